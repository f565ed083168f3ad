// What lessons and puzzles share: a game's screen without a table.

import { button } from "../lib/icons.js";
import { defaultLooks } from "../lib/looks.js";
import { recall } from "../lib/memory.js";
import { loadPart } from "./lazy.js";
import { ownLooks } from "./own-looks.js";
import { t } from "./texts.js";

/** Others at the practice table, and enough of them for any lesson. */
const OTHER_NAMES = ["Robin", "Sam", "Kim", "Alex", "Noa", "Luca"];

/**
 * The learner looks as at any table. Whoever would have had that face or colour gets the learner's default.
 * @param {number} seat
 * @param {number} learner
 */
function looksAt(seat, learner) {
  const [usual, spare] = [defaultLooks(seat), defaultLooks(learner)];
  const { face = spare.face, colour = spare.colour } = ownLooks();
  if (seat === learner) return { face, colour };
  return {
    face: usual.face === face ? spare.face : usual.face,
    colour: usual.colour === colour ? spare.colour : usual.colour,
  };
}

/**
 * @param {number} count
 * @param {number} learner the seat that has this device's name and looks
 * @param {number} [inView]
 * @returns {import("../lib/screen.js").Player[]}
 */
export const practicePlayers = (count, learner, inView = learner) =>
  Array.from({ length: count }, (_, seat) => ({
    name: seat === learner ? recall("name", t("guest")) : OTHER_NAMES[seat % OTHER_NAMES.length],
    ...looksAt(seat, learner),
    bot: false,
    online: true,
    here: seat === inView,
  }));

/** @param {Pick<import("./types.js").Match, "game" | "runner">} match */
export const describeButton = (match) =>
  button(
    "describe",
    t("menu.describe"),
    () => loadPart(import("./menu.js")).then(({ openDescription }) => openDescription(match)),
    { icon: "list", kind: "round quiet" },
  );
