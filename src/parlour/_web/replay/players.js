// Who played a saved game. Its file has their names, but not their looks.

import { defaultLooks } from "../lib/looks.js";

/**
 * In the colours that they have at their table, if all are still there and no two share one.
 * @param {string[]} names by seat
 * @param {import("../lib/wire.js").Person[]} people
 * @returns {import("../lib/screen.js").Scene["players"]}
 */
export function playersOf(names, people) {
  const found = names.flatMap((name) => people.find((person) => person.name === name) ?? []);
  const allDiffer = new Set(found.map(({ colour }) => colour)).size === names.length;
  return names.map((name, seat) => {
    const { face, colour } = allDiffer ? found[seat] : defaultLooks(seat);
    const level = allDiffer ? found[seat].level : null;
    return { name, face, colour, bot: level ? `level${level}` : false, level, online: true, here: false };
  });
}
