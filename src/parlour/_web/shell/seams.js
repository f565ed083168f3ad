// Where other parts of Parlour (the score book, the replay) show up in the shell. Each function
// gives elements, and runs on every drawing. This file is part of every first load, so fetch a
// panel with `later("../book/panel", session)?.draw(session)`, and redraw it with
// `session.tell("change")`.

/** @typedef {import("./session.js").Session} Session */
/** @typedef {import("../lib/dom.js").Child} Child */

/** @type {() => Child} under the code field */
export const homeLinks = () => [];

/** @type {(session: Session) => Child} under the house rules; not on a TV */
export const lobbyPanels = () => [];

/** @type {(session: Session) => Child} under the end screen's buttons; not on a TV */
export const endPanels = () => [];
