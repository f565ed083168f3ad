// The players' plates.

import { h } from "../../lib/dom.js";
import { avatar } from "../../lib/looks.js";

/** @import { Say } from "../../lib/words.js" */
/** @import { Scene } from "./types.js" */

const CROWN = h(
  "svg",
  { class: "gn-crown", viewBox: "0 0 24 24", "aria-hidden": true },
  h("path", { d: "M4 19 2 7l6 5 4-8 4 8 6-5-2 12z" }),
);

/**
 * @param {Scene} scene
 * @param {number} seat
 * @param {Say} t
 */
export function plate({ players, toMove, result, seat: ownSeat }, seat, t) {
  const { name, online, level } = players[seat];
  const moving = toMove.includes(seat);
  const won = result?.winners.includes(seat);
  const notes = [
    seat === ownSeat && t("you"),
    level && t("bot_level", { level }),
    moving && t("to_move"),
    won && t("winner"),
    !online && !result && t("away"),
  ];
  return h(
    "li",
    {
      key: seat,
      class: ["gn-player", (moving || won) && "gn-lit"],
      "data-player": seat,
      "aria-current": moving || null,
    },
    avatar(players[seat], "gn-face"),
    h("span", { class: "gn-name" }, h("bdi", null, name), " ", h("small", null, notes.filter(Boolean).join(" · "))),
    won && CROWN,
    result && h("b", { class: "gn-score" }, h("span", { class: "sr-only" }, ` ${t("score")} `), result.scores[seat]),
  );
}
