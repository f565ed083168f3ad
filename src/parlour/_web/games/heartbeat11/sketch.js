// What the coach draws on the board: a hint's move, and in a review the moves, the threats and the chances.

import { badgeArt, badgeColour } from "../../lib/badges.js";
import { h } from "../../lib/dom.js";
import { at } from "./art.js";
import { line } from "./board.js";
import { distance, pointOf } from "./geometry.js";
import { landing, origin } from "./marks.js";

/** @import { Badge } from "../../lib/badges.js" */
/** @import { Drawing } from "../../lib/screen.js" */
/** @import { Layout, Missed, Part, Point, Sketch, View } from "./types.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @typedef {{kind: Badge | "hint", part: Part}} Arrow */
/** @typedef {Missed["pawns"][number] & {kind: Badge}} Ring */

const HINT_COLOUR = "#e0147a";
/** In the drawing's units: how far before the middle of its last field an arrow ends. */
const GAP = 44;
const RING_WIDTH = 32;
/** Where each badge stands, from the middle of its field, so that several fit on one. */
const CORNERS = { played: [-1, -1], tried: [-1, -1], best: [1, -1], threat: [1, 1], chance: [-1, 1] };

/**
 * The pawns' moves that make up a legal move.
 * @type {(view: View, move: string | null | undefined) => Part[]}
 */
export function partsOfMove({ moves, sevens }, wanted) {
  const splits = sevens.flatMap(({ first, seconds }) =>
    seconds.map(({ move, part }) => ({ move, parts: [first, part] })),
  );
  return [...moves, ...splits].find(({ move }) => move === wanted)?.parts ?? [];
}

/** @type {(view: View, move: string) => Sketch} */
export const hint = (view, move) => sketchOf(partsOfMove(view, move).map((part) => ({ kind: "hint", part })));

/** @type {(drawing: Drawing<View, Missed>) => Sketch} */
export function sketch({ moves, missed }) {
  const made = moves.flatMap(({ kind, move, view }) => partsOfMove(view, move).map((part) => ({ kind, part })));
  if (!missed) return sketchOf(made);
  const { parts, pawns } = missed.sketch;
  return sketchOf(
    [...parts.map((part) => ({ kind: missed.kind, part })), ...made],
    pawns.map((pawn) => ({ kind: missed.kind, ...pawn })),
  );
}

/** @type {(arrows: Arrow[], rings?: Ring[]) => Sketch} */
const sketchOf = (arrows, rings = []) => ({
  points: (layout) => [
    ...arrows.flatMap(({ part }) => wayOf(layout, part)),
    ...rings.map(({ seat, place }) => pointOf(layout, seat, place)),
    // A badge stands beside its field, and has to be in sight too.
    ...signsOf(arrows, rings).map((each) => spotOf(layout, each, 1)),
  ],
  under: (layout) => [
    arrows.map((arrow) => shaft(layout, arrow)),
    arrows.map(({ kind, part }) => kind !== "threat" && landing(layout, part)),
    rings.map((each) => markedPawn(layout, each)),
  ],
  over: (layout, size) => [
    arrows.map((arrow) => head(layout, arrow)),
    signsOf(arrows, rings).map((each) =>
      h(
        "g",
        { "data-badge": each.kind, transform: at(spotOf(layout, each, size), `scale(${4.4 * size})`) },
        badgeArt(each.kind),
      ),
    ),
  ],
});

/** The places that get a badge. @type {(arrows: Arrow[], rings: Ring[]) => Ring[]} */
const signsOf = (arrows, rings) => [
  ...arrows.flatMap(({ kind, part }) => (kind === "hint" ? [] : [{ kind, seat: part.seat, place: part.to }])),
  ...rings,
];

/** A start and a switch have no path, and go straight. @type {(layout: Layout, part: Part) => Point[]} */
const wayOf = (layout, { seat, from, to, path }) =>
  [from, ...(path.length ? path : [to])].map((place) => pointOf(layout, seat, place));

/** @param {Arrow["kind"]} kind */
const colourOf = (kind) => (kind === "hint" ? HINT_COLOUR : badgeColour(kind));

/**
 * Where an arrow's point is, and its direction in degrees.
 * @param {Point[]} way
 */
function headOf(way) {
  const [before, end] = way.slice(-2);
  const share = GAP / (distance(before, end) || 1);
  const [dx, dy] = [end.x - before.x, end.y - before.y];
  return { point: { x: end.x - dx * share, y: end.y - dy * share }, turn: (Math.atan2(dy, dx) * 180) / Math.PI };
}

/** @type {(point: Point, r: number, kind: Arrow["kind"]) => Child} */
const ring = (point, r, kind) =>
  h(
    "g",
    { fill: "none", transform: at(point) },
    h("circle", { r, stroke: "#fff", "stroke-width": RING_WIDTH }),
    h("circle", { r, stroke: colourOf(kind), "stroke-width": 18 }),
  );

/** The ring is smaller at the board's edge, which may be the screen's. @type {(layout: Layout, ring: Ring) => Child} */
function markedPawn(layout, { kind, seat, place }) {
  const point = pointOf(layout, seat, place);
  const room = Math.min(layout.width / 2 - Math.abs(point.x), layout.height / 2 - Math.abs(point.y)) - RING_WIDTH / 2;
  return h(
    "g",
    { "data-sketch": kind, "data-to": place },
    ring(point, place === null ? 128 : Math.min(84, room), kind),
  );
}

/** A ring round the pawn, and its way. @type {(layout: Layout, arrow: Arrow) => Child} */
function shaft(layout, { kind, part }) {
  const way = wayOf(layout, part);
  const d = line([...way.slice(0, -1), headOf(way).point]);
  const dashes = kind === "threat" ? "44 18" : null;
  return h(
    "g",
    { fill: "none", "stroke-linejoin": "round", "data-sketch": kind, "data-from": part.from, "data-to": part.to },
    h("path", { d, stroke: "#fff", "stroke-width": 44 }),
    h("path", { d, stroke: colourOf(kind), "stroke-width": 28, "stroke-dasharray": dashes }),
    ring(origin(layout, part), part.from === null ? 128 : 64, kind),
  );
}

/** @type {(layout: Layout, arrow: Arrow) => Child} */
function head(layout, { kind, part }) {
  const { point, turn } = headOf(wayOf(layout, part));
  return h("path", {
    d: "M14 0-46-42V42Z",
    fill: colourOf(kind),
    stroke: "#fff",
    "stroke-width": 8,
    "stroke-linejoin": "round",
    transform: at(point, `rotate(${Math.round(turn)})`),
  });
}

/** Where a place's badge stands. @type {(layout: Layout, ring: Ring, size: number) => Point} */
function spotOf(layout, { kind, seat, place }, size) {
  const { x, y } = pointOf(layout, seat, place);
  const [right, down] = CORNERS[kind].map((way) => 72 * way * size);
  /** @type {(spot: number, room: number) => number} It stays on the board. */
  const within = (spot, room) => Math.max(56 * size - room / 2, Math.min(room / 2 - 56 * size, spot));
  return { x: within(x + right, layout.width), y: within(y + down, layout.height) };
}
