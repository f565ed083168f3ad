// Where this device's owner stands on a game's ladder.

import { ask, held } from "./secret.js";

/** @import { Overview, Standing } from "./types.js" */

/** @type {Standing} */
const NEWCOMER = {
  played: 0,
  rated: 0,
  rating: null,
  uncertainty: null,
  provisional: true,
  next: "level1",
  beaten: [],
};

/**
 * Never rejects: without an answer, what holds for a newcomer will do.
 * @param {string} game
 * @returns {Promise<Standing>}
 */
export async function standingIn(game) {
  /** @type {Overview | null} */
  const overview = held() && (await ask("").catch(() => null));
  return overview?.standings[game] ?? NEWCOMER;
}
