// A scene of a saved game, which has no table to make one.

/** @import { Player, Scene } from "../lib/screen.js" */

/** @type {(players: Player[], parts: Partial<Scene>) => Scene} */
export const sceneWith = (players, parts) => ({
  version: 0,
  view: null,
  seat: null,
  players,
  toMove: [],
  result: null,
  leanings: {},
  suggested: null,
  extras: {},
  ...parts,
});
