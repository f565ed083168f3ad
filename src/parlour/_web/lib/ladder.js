// The ladder's opponents, as `_bots/ladder.py` names them. `avatar` draws a level's face.

/** @typedef {{level: string, number: number, name: string, colour: import("./wire.js").Colour}} Opponent */

/** Away from a table, from mild to fierce. @type {Opponent["colour"][]} */
const COLOURS = ["lime", "green", "teal", "blue", "purple", "yellow", "orange", "red"];

/**
 * The weakest first.
 * @type {Opponent[]}
 */
export const OPPONENTS = ["Bibi", "Momo", "Tilly", "Spike", "Jumbo", "Lupa", "Mako", "Ignis"].map((name, index) => ({
  level: `level${index + 1}`,
  number: index + 1,
  name,
  colour: COLOURS[index],
}));
