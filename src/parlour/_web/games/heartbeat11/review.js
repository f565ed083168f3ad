// Heartbeat11's part of a review: its moves and the coach's marks, drawn and in words.

import { cardName } from "../../lib/cards.js";
import { loadStyleSheet } from "../../lib/styles.js";
import { listOf } from "../../lib/words.js";
import { partsOfMove } from "./sketch.js";
import { nameOf, placeName } from "./telling.js";

export { sketch } from "./sketch.js";

/** @import { Say } from "../../lib/words.js" */
/** @import { Missed, Part, Scene } from "./types.js" */

export const load = () => loadStyleSheet(new URL("review.css", import.meta.url));

/** @type {(move: string, scene: Scene, t: Say) => string} */
export function nameMove(move, scene, t) {
  const parts = partsOfMove(scene.view, move);
  if (!parts.length) return t("move.fold");
  const [rank] = move.split(":");
  const [one, other] = parts.map(({ seat }) => nameOf(scene, seat));
  const steps = parts.map((part) => t(`step.${stepOf(part, rank)}`, { count: part.path.length }));
  return t("move", { card: cardName(rank, t), does: rank === "J" ? t("step.switch", { one, other }) : listOf(steps) });
}

/** @type {(part: Part, rank: string) => string} */
const stepOf = ({ from, to }, rank) =>
  from === null ? "start" : typeof to === "string" && typeof from === "number" ? "home" : rank === "4" ? "back" : "on";

/** @type {(move: string, scene: Scene, t: Say) => string} */
export const locateMove = (move, scene, t) =>
  partsOfMove(scene.view, move)
    .map((part) => wayInWords(part, scene, t))
    .join(" ");

/** @type {(sketch: Missed, scene: Scene, t: Say) => string} */
export const locateMissed = ({ parts, pawns }, scene, t) =>
  [
    ...parts.map((part) => wayInWords(part, scene, t)),
    ...pawns.map(({ seat, place }) =>
      t(place === null ? "ringed.waiting" : "ringed", { name: nameOf(scene, seat), place: placeName(place, t) }),
    ),
  ].join(" ");

/** @type {(part: Part, scene: Scene, t: Say) => string} */
function wayInWords({ seat, from, to, takes }, scene, t) {
  const way = t(from === null ? "way.start" : "way", {
    name: nameOf(scene, seat),
    from: placeName(from, t),
    to: placeName(to, t),
  });
  return takes === null ? way : `${way} ${t("choice.takes", { name: nameOf(scene, takes) })}`;
}
