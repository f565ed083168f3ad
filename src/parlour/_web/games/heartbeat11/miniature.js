// A whole board in little, for a screen that shows many tables.

import { h } from "../../lib/dom.js";
import { icon } from "../../lib/icons.js";
import { at, pawnArt } from "./art.js";
import { boardArt, viewBox } from "./board.js";
import { layOut, pointOf } from "./geometry.js";
import { homeCount } from "./telling.js";

/** @import { Place, View } from "./types.js" */
/** @typedef {import("../../lib/screen.js").MiniatureModule<View>} Module */

/** On the real board, and how much that grows on the smallest, to be seen from across the room. */
const PAWN_SIZE = { track: [1.1, 1], home: [1, 0.5], raft: [0.85, 0.4] };

/** @type {Module["figure"]} */
export const figure = (seat) => h("svg", { viewBox: "-60 -62 120 124", "aria-hidden": true }, pawnArt(seat));

/** @type {Module["score"]} */
export const score = (view, seats) => [icon("home"), seats.reduce((sum, seat) => sum + homeCount(view, seat), 0)];

/** @type {Module["open"]} */
export function open(first) {
  const layout = layOut(first, 0, 1);
  const box = viewBox(layout);
  const board = h("svg", { viewBox: box }, boardArt(layout));
  /** By seat, the place of each pawn. @type {Place[][]} */
  let places = [];

  /** @type {(seat: number, place: Place, id: number) => import("../../lib/dom.js").Child} */
  function pawn(seat, place, id) {
    const { x, y } = pointOf(layout, seat, place, id);
    const [real, growth] = PAWN_SIZE[place === null ? "raft" : typeof place === "number" ? "track" : "home"];
    const size = `calc(${real} + ${growth} * var(--little, 0))`;
    const style = { transform: `translate(${Math.round(x)}px, ${Math.round(y)}px) scale(${size})` };
    return h("g", { class: "h11-mini-pawn", "data-at": `${seat}-${place ?? "raft"}`, style }, pawnArt(seat));
  }

  return (view, toMove) => {
    places = view.pawns.map((now, seat) => followed(places[seat] ?? [], now, view.house_rules.pawns));
    return h(
      "div",
      { class: "h11-mini" },
      board,
      h(
        "svg",
        { viewBox: box },
        toMove.map((seat) => h("circle", { class: "h11-mini-turn", r: 140, transform: at(layout.seats[seat].raft) })),
        places.map((own, seat) => own.map((place, id) => pawn(seat, place, id))),
      ),
    );
  };
}

/**
 * Gives each pawn its new place, so that only those that have moved slide.
 * @param {Place[]} before
 * @param {Place[]} now without those on the raft
 * @param {number} count
 */
function followed(before, now, count) {
  const reached = now.filter((place) => !before.includes(place));
  const all = Array.from({ length: count }, (_, id) => before[id] ?? null);
  // A new place goes to a pawn that has left its own, and only then to one from the raft.
  const moved = all.map((place) => (place === null || now.includes(place) ? place : reached.shift()));
  return moved.map((place) => (place === null ? reached.shift() : place) ?? null);
}
