// Strive's part of a review: its moves and the coach's marks, drawn on the felt and in words.

import { badge } from "../../lib/badges.js";
import { h } from "../../lib/dom.js";
import { loadStyleSheet } from "../../lib/styles.js";
import { back, boxOf, CELL_HEIGHT, CELL_WIDTH, picture } from "./art.js";
import { cramped } from "./panels.js";
import { over } from "./table.js";
import { where } from "./telling.js";

/** @import { Badge } from "../../lib/badges.js" */
/** @import { Child } from "../../lib/dom.js" */
/** @import { Drawing } from "../../lib/screen.js" */
/** @import { Say } from "../../lib/words.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Missed, View } from "./types.js" */
/** @typedef {import("../../lib/screen.js").Scene<View>} Scene */
/**
 * This game's `Scene.sketch`. `still` is whether no move is asked for.
 * @typedef {{art: Child, cells: string[], reveal(camera: Camera, frame: HTMLElement, still: boolean): void}} Sketch
 */

/** A closer look stops at cells this many pixels wide. */
const CLOSE_CELL = 56;

export const load = () => loadStyleSheet(new URL("review.css", import.meta.url));

/**
 * The cell that a move is about, and what it scores. A pass has none.
 * @param {View} view
 * @param {string} wanted
 * @returns {{cell: string | null, cover?: boolean, formation?: string | null, cells: string[]}}
 */
function find(view, wanted) {
  for (const { cell, cover, moves } of view.cells) {
    const found = moves.find(({ move }) => move === wanted);
    if (found) return { cell, cover, ...found };
  }
  return { cell: guessOf(view, wanted) ? view.guessable : null, cells: [] };
}

/** @type {(view: View, wanted: string) => string | undefined} */
const guessOf = (view, wanted) => view.guesses.find(({ move }) => move === wanted)?.value;

/** @type {(drawing: Drawing<View, Missed>) => Sketch} */
export function sketch({ view: shown, moves, missed }) {
  /** @type {{kind: Badge, cells: string[]}[]} */
  const outlines = [];
  /** Each with the seat whose card would lie there. @type {{kind: Badge, cell: string, seat?: number | null}[]} */
  let spots = [];
  /** The cells that a formation lacks after the next card. @type {string[]} */
  let gaps = [];
  if (missed) {
    const { kind } = missed;
    const { cells, shapes } = missed.sketch;
    outlines.push(...shapes.map((shape) => ({ kind, cells: shape.cells })));
    spots.push(...cells.map((cell) => ({ kind, cell })));
    gaps = [...new Set(shapes.flatMap((shape) => shape.missing))].filter((cell) => !cells.includes(cell));
  }
  for (const { kind, move, view } of moves) {
    const { cell, cells } = find(view, move);
    if (cells.length) outlines.push({ kind, cells });
    if (!cell) continue;
    // Once the move is made, its card is there to be seen, under one sign.
    const isMade = shown.board[cell] !== view.board[cell] || shown.faces[cell] !== view.faces[cell];
    if (isMade && kind === "best") spots = spots.filter((spot) => spot.cell !== cell);
    spots.push({ kind, cell, seat: isMade || guessOf(view, move) ? null : view.seat });
  }
  const cells = [...outlines.flatMap((outline) => outline.cells), ...spots.map(({ cell }) => cell)];
  /** @type {(classes: unknown[], cells: string[], props?: object, ...art: Child[]) => Child} */
  const mark = (classes, cells, props, ...art) =>
    h("div", { key: `${classes} ${cells}`, class: ["sv-sketch", ...classes], style: over(cells), ...props }, art);
  const art = [
    outlines.map(({ kind, cells }) => mark(["formation", kind], cells)),
    gaps.map((cell) => mark(["gap", missed?.kind], [cell])),
    spots.map(({ kind, cell, seat }) =>
      mark(
        ["spot", kind],
        [cell],
        { "data-sketch": kind, "data-to": cell },
        typeof seat === "number" && picture(back(seat)),
        badge(kind),
      ),
    ),
  ];
  return {
    art,
    cells,
    reveal(camera, frame, still) {
      if (!cells.length) return;
      const height = frame.clientHeight;
      reveal(cells, camera, frame, still);
      // The verdict on a try comes after its move, and takes room from the table.
      requestAnimationFrame(
        () => frame.isConnected && frame.clientHeight !== height && reveal(cells, camera, frame, still),
      );
    },
  };
}

/**
 * While a move is asked for, the whole table is in sight. Otherwise a large one closes in on the drawing.
 * @type {(cells: string[], camera: Camera, frame: HTMLElement, still: boolean) => void}
 */
function reveal(cells, camera, frame, still) {
  camera.fit();
  if (!still || !cramped(camera)) return;
  const { left, top, right, bottom } = boxOf(cells);
  const scale = Math.min(
    CLOSE_CELL / CELL_WIDTH,
    frame.clientWidth / (right - left + CELL_WIDTH),
    frame.clientHeight / (bottom - top + CELL_HEIGHT),
  );
  if (scale <= camera.scale) return;
  camera.zoom(scale / camera.scale);
  const [across, down] = [CELL_WIDTH / 2, CELL_HEIGHT / 2];
  camera.reveal({ left: left - across, top: top - down, right: right + across, bottom: bottom + down });
}

/** @type {(move: string, scene: Scene, t: Say) => string} */
export function nameMove(move, { view }, t) {
  const { cell, cover, formation } = find(view, move);
  const guess = guessOf(view, move);
  if (guess) return t("move.guess", { guess: t(`${view.house_rules.guess}.${guess}`) });
  if (!cell) return t("move.pass");
  return t(`move.${cover ? "cover" : "lay"}${formation ? ".scores" : ""}`, { formation });
}

/** @type {(events: import("../../lib/wire.js").Event[], t: Say) => string} */
export const badLuck = (events, t) =>
  events.some(({ code, params }) => code === "guess" && !params.right) ? t("guess_missed") : "";

/** @type {(move: string, scene: Scene, t: Say) => string} */
export function locateMove(move, { view }, t) {
  const { cell } = find(view, move);
  return cell ? t("on.cell", { cell: where(cell, t) }) : "";
}

/** @type {(sketch: Missed, scene: Scene, t: Say) => string} */
export const locateMissed = ({ seat, cells, shapes }, scene, t) =>
  [
    ...cells.map((cell) => t("on.cell", { cell: where(cell, t) })),
    ...shapes.map(({ formation, cells }) =>
      t("on.formation", {
        formation,
        name: scene.players[seat].name,
        from: where(cells[0], t),
        to: where(cells[cells.length - 1], t),
      }),
    ),
  ].join(" ");
