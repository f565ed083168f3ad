// The keys that zoom, pan, and walk through the legal cells and the tray's buttons, and where the focus goes.

import { neighbour, ready } from "./table.js";

/** @import { Actions, State } from "./types.js" */

/** @type {Record<string, number[]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/**
 * @param {KeyboardEvent} event
 * @param {{root: HTMLElement, state: State, set: Actions["set"], camera: import("./camera.js").Camera}} screen
 * @param {HTMLElement} frame the part of the page that the camera fills
 */
export function handleKey(event, screen, frame) {
  if (event.ctrlKey || event.metaKey || event.altKey) return;
  const target = /** @type {HTMLElement} */ (event.target);
  const [right, down] = ARROWS[event.key] ?? [];
  if (event.key === "Escape" && screen.state.choosing) screen.set({ choosing: null });
  else if (event.key === "+" || event.key === "=") screen.camera.zoom(1.4);
  else if (event.key === "-") screen.camera.zoom(1 / 1.4);
  else if (event.key === "0") screen.camera.fit();
  else if (right === undefined) return;
  else if (target.dataset.move) {
    /** @type {HTMLElement | null} */ (
      right + down > 0 ? target.nextElementSibling : target.previousElementSibling
    )?.focus();
  } else if (target.dataset.cell) {
    screen.state.cursor = target.dataset.cell;
    /** @type {HTMLElement | null} */ (
      screen.root.querySelector(`[data-cell="${neighbour(screen.state, right, down)}"]`)
    )?.focus({ preventScroll: true });
  } else if (target === frame && !screen.camera.fitting) screen.camera.pan(-60 * right, -60 * down, true);
  else return;
  event.preventDefault();
}

/**
 * The focus waits on the table between turns, and goes from there to the first thing to do.
 * @param {{root: HTMLElement, state: State, byKeyboard: boolean}} screen
 * @param {HTMLElement} frame
 * @param {boolean} onward whether there may be something new to do
 */
export function keepFocus({ root, state, byKeyboard }, frame, onward) {
  if (!root.contains(document.activeElement)) frame.focus({ preventScroll: true });
  if (!onward || !byKeyboard || !ready(state) || document.activeElement !== frame) return;
  const cell = /** @type {HTMLElement | null} */ (frame.querySelector(".cursor"));
  const button = /** @type {HTMLElement | null} */ (root.querySelector(".sv-tray button"));
  ((state.cursor && cell) || button || cell)?.focus({ preventScroll: true });
}
