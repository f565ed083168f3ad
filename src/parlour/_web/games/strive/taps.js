// Taps on the felt: what lies under the finger, and what is done with it.

import { ignoreSecondTap } from "../../lib/double-taps.js";
import { pressOf } from "../../lib/press.js";
import { CELL_HEIGHT, CELL_WIDTH, DECKS } from "./art.js";
import { offersOf } from "./table.js";

/** @import { Stage } from "../../lib/screen.js" */
/** @import { Camera } from "./camera.js" */
/** @import { Actions, State } from "./types.js" */
/** @typedef {{x: number, y: number}} Point */
/** @typedef {Actions & {state: State, stage: Stage, camera: Camera}} Screen */

/** On cells narrower than this many pixels a finger covers several. */
const SMALLEST_SURE_TAP = 30;
/** A tap within this many pixels of another legal cell may have been meant for that one. */
const CLOSE_CALL = 6;

/** @type {(point: Point, selector: string) => HTMLElement | null} */
const at = ({ x, y }, selector) => document.elementFromPoint(x, y)?.closest(selector) ?? null;

/**
 * A tap plays what is under it. Beside the marked cells it ends a choice, or is told why no card can go there.
 * @param {MouseEvent} event
 * @param {Screen} screen
 */
export function handleTap(event, screen) {
  // A key's click has no count, and its button answers it.
  if (!event.detail) return;
  const press = pressOf(event);
  const { cell, handle, close } = targetOf(press);
  const { choosing, aimed } = screen.state;
  const offer = offersOf(screen.state).find((each) => each.cell === cell);
  const formation = choosing?.moves.find(({ move }) => move === handle);
  const sure = !(close || screen.camera.gliding) || aimed === (cell ?? handle);
  if (offer || choosing) ignoreSecondTap();
  if (formation && sure) screen.play(formation.move);
  else if (formation) askAgain(screen, "tray.again_number", { preview: formation, aimed: handle });
  else if (choosing) screen.set({ choosing: null, aimed: null });
  else if (!offer) explain(screen, press);
  else if (sure) screen.pick(offer);
  else askAgain(screen, "tray.again", { cursor: cell, aimed: cell });
}

/** @type {(screen: Screen, key: string, outcome: Partial<State>) => void} */
function askAgain(screen, key, outcome) {
  screen.stage.notify(screen.stage.t(key));
  screen.set(outcome);
}

/**
 * @param {Screen} screen
 * @param {Point} point where no card can go
 */
function explain(screen, point) {
  const { state, stage, camera } = screen;
  const offers = offersOf(state);
  const { x, y } = camera.pointAt(point);
  const cell = `${Math.round(x / CELL_WIDTH)},${Math.round(y / CELL_HEIGHT)}`;
  if (!offers.length || offers.some((offer) => offer.cell === cell)) return;
  const { guessable, house_rules: houseRules } = state.scene.view;
  screen.set({ aimed: null });
  if (cell === guessable) stage.notify(stage.t(`tray.guess.${houseRules.guess}`));
  else if (DECKS.includes(cell)) stage.notify(stage.t("tray.lay"));
  else stage.play(cell);
}

/**
 * The legal cell or the formation's number that was pressed. It is `close` if the finger may have meant
 * another, or came down before this one was there.
 * @param {import("../../lib/press.js").Press} press
 * @returns {{cell?: string, handle?: string, close: boolean}}
 */
function targetOf(press) {
  const target = at(press, "[data-cell], [data-handle]");
  if (!target) return { close: false };
  const found = target.dataset.cell ? cellAt(press, target) : handleAt(press);
  return target.contains(press.under) ? found : { ...found, close: true };
}

/** @type {(point: Point, cell: HTMLElement) => {cell?: string, close: boolean}} */
function cellAt({ x, y }, cell) {
  const around = [-CLOSE_CALL, CLOSE_CALL].flatMap((off) => [
    { x: x + off, y },
    { x, y: y + off },
  ]);
  const close =
    cell.getBoundingClientRect().width < SMALLEST_SURE_TAP ||
    around.some((near) => (at(near, "[data-cell]") ?? cell) !== cell);
  return { cell: cell.dataset.cell, close };
}

/**
 * The nearest number. Each takes taps on a whole card's area, and those can overlap.
 * @type {(point: Point) => {handle?: string, close: boolean}}
 */
function handleAt({ x, y }) {
  const [nearest, next] = [.../** @type {NodeListOf<HTMLElement>} */ (document.querySelectorAll("[data-handle]"))]
    .map((element) => {
      const { left, top, width, height } = element.getBoundingClientRect();
      return { handle: element.dataset.handle, far: Math.hypot(left + width / 2 - x, top + height / 2 - y) };
    })
    .sort((a, b) => a.far - b.far);
  return { handle: nearest.handle, close: next.far - nearest.far < 2 * CLOSE_CALL };
}
