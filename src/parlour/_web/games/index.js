// Which modules show which game. Outside a game's folder, only this file names one.

/** @import { GameEntry } from "../lib/screen.js" */

/** @type {Record<string, GameEntry>} */
const BUILT_IN = {
  heartbeat11: {
    screen: () => import("./heartbeat11/screen.js"),
    ending: () => import("./heartbeat11/ending.js"),
    rules: () => import("./heartbeat11/rules.js"),
    lessons: () => import("./heartbeat11/lessons.js"),
    miniature: () => import("./heartbeat11/miniature.js"),
    review: () => import("./heartbeat11/review.js"),
  },
  strive: {
    screen: () => import("./strive/screen.js"),
    ending: () => import("./strive/ending.js"),
    rules: () => import("./strive/rules.js"),
    lessons: () => import("./strive/lessons.js"),
    miniature: () => import("./strive/miniature.js"),
    review: () => import("./strive/review.js"),
  },
  heartbeats: {
    screen: () => import("./heartbeats/screen.js"),
    ending: () => import("./heartbeats/ending.js"),
    rules: () => import("./heartbeats/rules.js"),
    lessons: () => import("./heartbeats/lessons.js"),
    lobby: () => import("./heartbeats/lobby.js"),
    print: () => import("./heartbeats/print.js"),
    needsCompany: true,
  },
};

/** For every other game. @type {GameEntry} */
const GENERIC = {
  screen: () => import("./generic/screen.js"),
  ending: () => import("./generic/ending.js"),
  rules: () => import("./generic/rules.js"),
};

/** @param {string} name */
export const isBuiltIn = (name) => Object.hasOwn(BUILT_IN, name);

/** @param {string} name */
export const entryOf = (name) => (isBuiltIn(name) ? BUILT_IN[name] : GENERIC);

/**
 * The address of a file in a game's folder.
 * @param {string} name
 * @param {"screen.css" | "tv.css" | "ending.css" | "miniature.css" | "box.css" | "box.svg"} file
 */
export const fileOf = (name, file) => new URL(`${isBuiltIn(name) ? name : "generic"}/${file}`, import.meta.url);

/**
 * The catalogues that word a game's screen, its refusals, its ending, and its rules page and lessons.
 * @param {string} name
 */
export const cataloguesOf = (name) =>
  isBuiltIn(name)
    ? { screen: [name], refusals: [`${name}-rules`, "cards"], ending: [`${name}-ending`], learning: [`${name}-learn`] }
    : { screen: ["generic"], refusals: [], ending: [], learning: [] };
