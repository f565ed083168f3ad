// The table's panels and the board's layers.
// Whatever moves is an element of its own, so that no drawing is painted again for it.

import { h } from "../../lib/dom.js";
import { at, piece, pose } from "./art.js";
import { viewBox } from "./board.js";
import { dockPanel } from "./dock.js";
import { LARGE_TABLE } from "./geometry.js";
import { marksOver, marksUnder } from "./marks.js";
import { pile, playerList } from "./players.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Dock, Layout, Table } from "./types.js" */

/** @typedef {Table & {art: Child, top: Parameters<typeof pile>[0]}} Drawn */

/** @type {(layout: Layout) => number} The pile is as large as the lagoon allows. */
export const pileScale = ({ clearing }) => Math.min(2.2, (clearing - 60) / 142);

/**
 * @param {Drawn & {shape: string, tight: boolean, sent: string | null, bottomSeat: number}} table
 * @param {Dock} dock
 * @param {boolean} withBoard false leaves the board as it is
 */
export function tableElement(table, dock, withBoard) {
  const { scene, view, stage, camera } = table;
  return h(
    "div",
    {
      class: ["h11-table", table.shape],
      "data-state": table.sent ? "sent" : table.ready ? "ready" : "waiting",
      "data-zoomed": camera.zoomed,
      "data-tight": table.tight,
      "data-large": view.players >= LARGE_TABLE,
    },
    playerList(table, stage),
    h(
      "div",
      {
        key: "board",
        class: "h11-board",
        "aria-hidden": true,
        keep: !withBoard,
        onclick: (/** @type {MouseEvent} */ event) => dock.chooser.tap(event),
      },
      withBoard && boardLayers(table, dock),
    ),
    scene.seat !== null && dockPanel(dock, stage.t),
  );
}

/**
 * @param {Drawn} table
 * @param {Pick<Dock, "chooser" | "choices" | "suggested">} choosing
 */
function boardLayers(
  { scene, view, layout, camera, art, pawns, top, extras, follower, sketch, walking },
  { chooser, choices, suggested },
) {
  const box = viewBox(layout);
  const { selection, pending, refused, highlighted } = chooser;
  const held = selection?.half ? undefined : selection?.pawn;
  const drawn = choices.length || walking ? undefined : sketch;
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
      h("g", null, follower?.trace(), drawn?.under(layout)),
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
      marksOver(
        layout,
        choices,
        pawns.all,
        { suggested, highlighted, pending, refused },
        follower?.tags(choices.length),
      ),
      drawn?.over(layout, follower?.tags(1).size ?? 1),
    ),
  );
}
