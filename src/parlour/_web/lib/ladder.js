// The ladder's opponents, as `_bots/ladder.py` names them. `avatar` draws a level's face.

/** @typedef {{level: string, number: number, name: string}} Opponent */

/**
 * The weakest first.
 * @type {Opponent[]}
 */
export const OPPONENTS = ["Bibi", "Momo", "Tilly", "Spike", "Jumbo", "Lupa", "Mako", "Ignis"].map((name, index) => ({
  level: `level${index + 1}`,
  number: index + 1,
  name,
}));
