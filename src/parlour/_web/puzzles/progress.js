// What this browser has solved. It only ever grows, so two copies can be merged in any order.

import { recall, remember } from "../lib/memory.js";
import { isDay, streakOf, today } from "./days.js";

/** @import { Mark, Progress, Puzzle } from "./types.js" */

const VERSION = 1;
/** In a merge, the later of two wins. @type {Mark[]} */
const MARKS = ["hinted", "helped", "alone"];

/**
 * All that any of the copies holds. Whatever is damaged in one is left out, and the rest is kept.
 * @param {...any} copies
 * @returns {Progress}
 */
export function merged(...copies) {
  /** @type {Progress["marks"]} */
  const marks = {};
  const dailies = new Set();
  for (const copy of copies.filter((each) => each?.version === VERSION)) {
    for (const [key, mark] of Object.entries(copy.marks ?? {}))
      if (key.includes("/") && MARKS.indexOf(mark) > MARKS.indexOf(marks[key])) marks[key] = mark;
    for (const daily of Array.isArray(copy.dailies) ? copy.dailies : [])
      if (typeof daily === "string" && isDay(dayOf(daily))) dailies.add(daily);
  }
  return { version: VERSION, marks, dailies: [...dailies].sort() };
}

/** @param {string} daily */
const dayOf = (daily) => daily.split("/")[0];
const stored = () => recall("puzzles", /** @type {any} */ (null));
/** A later Parlour's progress must not be overwritten. */
const isFromLater = () => stored()?.version > VERSION;
/** What is solved meanwhile. @type {Progress | undefined} */
let unsaved;

/** Read anew each time, since another tab may have added to it. */
export const progress = () => merged(stored(), unsaved);

/** @param {Partial<Progress>} news */
export function add(news) {
  const all = merged(progress(), { version: VERSION, ...news });
  if (isFromLater()) unsaved = all;
  else remember("puzzles", all);
}

export function forgetPuzzles() {
  unsaved = undefined;
  remember("puzzles", null);
  remember("puzzle-attempt", null);
}

/** Whether progress outlasts this tab. */
export function canSave() {
  try {
    localStorage.setItem("parlour.probe", "true");
    localStorage.removeItem("parlour.probe");
    return !isFromLater();
  } catch {
    return false;
  }
}

/** @type {(game: string, id: string) => void} */
export const noteHelp = (game, id) => add({ marks: { [`${game}/${id}`]: "hinted" } });

/**
 * Gives the puzzle's mark. Help stays with a puzzle, since its answer is known from then on.
 * @param {string} game
 * @param {string} id
 * @param {string | null} day on which it is the daily puzzle
 */
export function noteSolved(game, id, day) {
  const key = `${game}/${id}`;
  const mark = (progress().marks[key] ?? "alone") === "alone" ? "alone" : "helped";
  add({ marks: { [key]: mark }, dailies: day ? [`${day}/${game}`] : [] });
  return mark;
}

/**
 * How a puzzle was solved, if it was.
 * @param {Progress} known
 * @param {string} game
 * @param {string} id
 */
export function solvedAs({ marks }, game, id) {
  const mark = marks[`${game}/${id}`];
  return mark === "alone" || mark === "helped" ? mark : null;
}

/** @param {Progress} known */
export const solvedDays = ({ dailies }) => dailies.map(dayOf);

export const streak = () => streakOf(solvedDays(progress()), today());

/**
 * The first unsolved puzzle after this one, going round. Once all are solved, simply the next.
 * @param {string} game
 * @param {Puzzle[]} puzzles
 * @param {string} [after] an id; without it, from the first
 */
export function nextPuzzle(game, puzzles, after) {
  const known = progress();
  const start = puzzles.findIndex(({ id }) => id === after) + 1;
  const inTurn = [...puzzles.slice(start), ...puzzles.slice(0, start)];
  return inTurn.find(({ id }) => id !== after && !solvedAs(known, game, id)) ?? inTurn[0];
}
