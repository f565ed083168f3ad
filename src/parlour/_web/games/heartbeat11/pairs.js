// Who plays with whom: partners' plates share a frame, and their rafts share their colours.

import { h } from "../../lib/dom.js";
import { SEATS, at, signIcon } from "./art.js";
import { pairsOf, partnerOf } from "./choices.js";
import { heading, onward } from "./geometry.js";
import { homeCount, pairInWords } from "./telling.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Say } from "../../lib/words.js" */
/** @import { Layout, Scene, View } from "./types.js" */

/** @type {Record<number, string[]>} On a big screen: each pair's rows and column. The turn goes round clockwise. */
const CORNERS = {
  2: ["1/3/3/4", "1/1/3/2"],
  3: ["2/1", "1/1", "1/3/3/4"],
  4: ["2/1", "1/1", "1/3", "2/3"],
};

/**
 * @param {{scene: Scene, view: View, bottomSeat: number}} table
 * @param {Child[]} plates clockwise from the bottom seat's
 * @param {Say} t
 */
export function pairFrames({ scene, view, bottomSeat }, plates, t) {
  const { pawns } = view.house_rules;
  const pairs = pairsOf(view);
  return pairs.map((turns, index) => {
    const seats = turns.map((turn) => (bottomSeat + turn) % view.players);
    const home = seats.flatMap((seat) => Array(homeCount(view, seat)).fill(SEATS[seat].fill));
    const [first, second] = seats.map((seat) => SEATS[seat].fill);
    return h(
      "li",
      {
        key: seats.join(),
        class: "h11-pair",
        style: { "--first": first, "--second": second, "--corner": CORNERS[pairs.length][index] },
        "data-pair": seats.join(" "),
      },
      h("span", { class: "sr-only" }, pairInWords({ ...scene, view }, seats, t)),
      h(
        "ul",
        null,
        turns.map((turn) => plates[turn]),
      ),
      h(
        "span",
        { class: "h11-progress", "aria-hidden": true },
        signIcon("home"),
        Array.from({ length: 2 * pawns }, (_, slot) =>
          h("i", { class: home[slot] && "h11-in", style: { "--fill": home[slot] ?? "transparent" } }),
        ),
        h("b", null, `${home.length}/${2 * pawns}`),
      ),
    );
  });
}

/**
 * Stripes each raft in the partner's colour, and moors the partner's sign to it.
 * @param {Layout} layout
 * @param {View} view
 */
export const raftStripes = (layout, view) =>
  layout.seats.map(({ raft }, seat) => {
    const { fill, dark, shape } = SEATS[partnerOf(view, seat) ?? seat];
    // Between two of the waiting pawns, on the side of the lagoon.
    const quarters = Math.round(heading(raft, layout.hub) / (Math.PI / 2));
    const mooring = onward({ x: 0, y: 0 }, (quarters * Math.PI) / 2, 112);
    return h(
      "g",
      { class: "h11-stripes", transform: at(raft) },
      h("circle", { r: 99, fill: "none", stroke: fill, "stroke-width": 26, "stroke-dasharray": "55 100.5" }),
      h(
        "g",
        { transform: at(mooring) },
        h("circle", { r: 32, fill: "#fff" }),
        h("path", { d: shape, fill, stroke: dark, "stroke-width": 9, transform: "scale(.5)" }),
      ),
    );
  });
