// The puzzles' routes on the server, and their addresses in the browser.

import { cataloguesOf } from "../games/index.js";
import { api } from "../lib/api.js";

/** @import { Puzzle, Step } from "./types.js" */

/** @type {() => Promise<string[]>} */
export const fetchGames = async () =>
  (await api("puzzles")).games.map((/** @type {{game: string}} */ { game }) => game);

/** The easiest first. @type {(game: string) => Promise<Puzzle[]>} */
export const fetchPuzzles = async (game) => (await api(`puzzles/${game}`)).puzzles;

/** @type {(game: string, day: string) => Promise<Puzzle>} */
export const fetchDaily = (game, day) => api(`puzzles/${game}/daily/${day}`, {}, ["puzzle-refusals"]);

/** @type {(game: string, id: string, moves: string[], hint: boolean) => Promise<Step>} */
export const fetchStep = (game, id, moves, hint) =>
  api(`puzzles/${game}/${id}`, { json: { moves, hint } }, [...cataloguesOf(game).refusals, "puzzle-refusals"]);

export const OVERVIEW = "#/puzzles";

/** @type {(game: string, id: string) => string} */
export const addressOf = (game, id) => `${OVERVIEW}/${game}/${id}`;
