// The rules page's pictures, cut from the real board.

import { h } from "../../lib/dom.js";
import { at, cardIcon, pawnArt, shield } from "./art.js";
import { boardArt, line, viewBox } from "./board.js";
import { layOut, pointOf } from "./geometry.js";
import { landing, route } from "./marks.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Layout, Part, Place } from "./types.js" */
/** @import { HouseRules } from "./view.js" */
/** @typedef {{pawns: Place[][], parts?: Part[], switched?: number[], card?: string}} Diagram */

/** @param {number} players */
export const trackFor = (players) => (players === 2 ? 64 : 16 * players);

/** @type {Map<number, {layout: Layout, art: Child}>} */
const boards = new Map();

/** The same tree each time, which `patch` skips when the page is drawn again. @param {number} players */
function boardFor(players) {
  const track = trackFor(players);
  const starts = Array.from({ length: players }, (_, seat) => (seat * track) / players);
  const layout = layOut({ track, starts }, 0, 1);
  const board = boards.get(players) ?? { layout, art: boardArt(layout) };
  boards.set(players, board);
  return board;
}

/** @type {(from: Place, path: Part["path"], more?: Partial<Part>) => Part} */
const redMove = (from, path, more) => ({
  seat: 0,
  from,
  to: path[path.length - 1],
  path,
  takes: null,
  owes: false,
  ...more,
});

/** @type {(rules: HouseRules) => Record<string, Diagram>} All are in the corner with Red's start and home. */
const examples = ({ pawns, shortcut, quick_start: quickStart }) => ({
  start: { pawns: [Array(pawns - Number(quickStart)).fill(null)], parts: [redMove(null, [0])], card: "KS" },
  take: { pawns: [[2], [7]], parts: [redMove(2, [3, 4, 5, 6, 7], { takes: 1 })], card: "5H" },
  safe: { pawns: [[0], [61]] },
  home: { pawns: [[60, "h4"]], parts: [redMove(60, [61, 62, 63, "h1", "h2", "h3"])], card: "6C" },
  shortcut: { pawns: [[0]], parts: [redMove(0, [63, 62, 61, 60])], card: "4D" },
  owing: { pawns: [[2]], parts: [redMove(2, [1, 0, 63, 62], { owes: shortcut === "from_start" })], card: "4S" },
  seven: { pawns: [[62, 4]], parts: [redMove(62, [63, "h1", "h2", "h3"]), redMove(4, [5, 6, 7])], card: "7H" },
  whole_seven: { pawns: [[60]], parts: [redMove(60, [61, 62, 63, "h1", "h2", "h3", "h4"])], card: "7S" },
  start_trade: { pawns: [[0], [59]], switched: [0, 59], card: "JD" },
});

/**
 * A game under way, on the whole board.
 * @type {(rules: HouseRules, players: number, caption: string) => Child}
 */
export function boardFigure(rules, players, caption) {
  const { layout } = boardFor(players);
  const pawns = layout.seats.map(({ start }, seat) => {
    /** @type {Place[][]} */
    const samples = [
      [start + 6, null, "h4", null],
      [start, null, null, null],
      [start + 9, null, start - 5, null],
      [start + 9, "h4", null, "h3"],
    ];
    return samples[seat % samples.length].slice(0, rules.pawns);
  });
  return figure(players, viewBox(layout), { pawns }, caption);
}

/** @type {(rules: HouseRules, name: string, caption: string) => Child} */
export function exampleFigure(rules, name, caption) {
  const { width, height } = boardFor(4).layout;
  return figure(4, `-260 130 ${width / 2 + 290} ${height / 2 - 100}`, examples(rules)[name], caption);
}

/** @type {(players: number, shown: string, diagram: Diagram, caption: string) => Child} */
function figure(players, shown, { pawns, parts = [], switched, card }, caption) {
  const { layout, art } = boardFor(players);
  const pieces = pawns.map((places, seat) =>
    places.map((place, raftPlace) =>
      h(
        "g",
        {
          "data-piece": seat,
          transform: at(pointOf(layout, seat, place, raftPlace), `scale(${place === null ? 0.82 : 1.08})`),
        },
        pawnArt(seat),
        place === layout.seats[seat].start && shield(),
      ),
    ),
  );
  return h(
    "figure",
    { class: "h11-diagram" },
    h(
      "svg",
      { viewBox: shown, "aria-hidden": true },
      art,
      parts.map((part) => [route(layout, part), landing(layout, part)]),
      switched && h("path", { class: "h11-link", d: line(switched.map((field) => layout.fields[field])) }),
      pieces,
    ),
    h("figcaption", null, card && cardIcon(card), caption),
  );
}
