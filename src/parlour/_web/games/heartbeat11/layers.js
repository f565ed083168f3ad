// The board's layers. Whatever moves is an element of its own, so that no drawing is painted again for it.

import { h } from "../../lib/dom.js";
import { at, piece, pose } from "./art.js";
import { viewBox } from "./board.js";
import { pileScale } from "./flights.js";
import { marksOver, marksUnder } from "./marks.js";
import { pile } from "./players.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Dock, Table } from "./types.js" */

/**
 * @param {Table & {art: Child, top: Parameters<typeof pile>[0]}} table
 * @param {Pick<Dock, "chooser" | "choices" | "suggested">} choosing
 */
export function boardLayers({ scene, view, layout, camera, art, pawns, top, extras }, { chooser, choices, suggested }) {
  const box = viewBox(layout);
  const { selection, pending, refused, highlighted } = chooser;
  const held = selection?.half ? undefined : selection?.pawn;
  const rest = choices.filter(({ key }) => key !== pending?.key);
  return h(
    "div",
    { class: "h11-world", style: camera.style, "data-moving": camera.moving },
    h("svg", { viewBox: box }, art),
    h(
      "svg",
      { viewBox: box },
      (selection ? [] : scene.toMove).map((seat) =>
        [0, 1].map(() => h("circle", { class: "h11-turn", r: 122, transform: at(layout.seats[seat].raft) })),
      ),
      h("g", null, extras.pairs?.raftStripes(layout, view)),
      h("g", null, camera.trace()),
      h("g", { class: (pending || refused) && "h11-faint" }, marksUnder(layout, rest)),
      h("g", null, marksUnder(layout, pending ? [pending] : [], held)),
    ),
    piece(
      { class: top && "h11-pile", "data-cards": top?.cards.join(" "), style: { transform: pose(layout.hub) } },
      h("g", { transform: `scale(${top ? pileScale(layout) : Math.min(1.5, pileScale(layout))})` }, pile(top)),
    ),
    h("div", { key: "effects", class: "h11-effects", keep: true }),
    h("div", { key: "pawns" }, pawns.art(choices.length === 0)),
    h(
      "svg",
      { viewBox: box },
      marksOver(layout, choices, pawns.all, { suggested, highlighted, pending, refused }, camera.tags(choices.length)),
    ),
  );
}
