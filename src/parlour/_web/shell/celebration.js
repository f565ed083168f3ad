// The confetti of an ending, and whether it is due. Its style is in end.css.

import { h } from "../lib/dom.js";
import { COLOURS } from "../lib/looks.js";
import { recall, remember } from "../lib/memory.js";

const MOST_REMEMBERED = 20;
const CONFETTI = { pieces: 32, outlines: ["M7 1h10v22H7z", "M3 5h18v14H3z"] };

/**
 * True only the first time, so that a reload or a look at the replay brings no second fanfare.
 * @param {string} ending
 */
export function isNews(ending) {
  const seen = recall("endings", /** @type {string[]} */ ([]));
  if (seen.includes(ending)) return false;
  remember("endings", [ending, ...seen].slice(0, MOST_REMEMBERED));
  return true;
}

/**
 * @param {import("../lib/looks.js").Looks[]} players
 * @param {string[]} outlines
 */
export function confetti(players, outlines = CONFETTI.outlines) {
  const colours = ["#ffd84d", "#fff", ...players.map(({ colour }) => COLOURS[colour].fill)];
  const pieces = Array.from({ length: CONFETTI.pieces }, (_, index) => {
    const style = {
      left: `${(index * 37) % 100}%`,
      "--wait": `${((index * 13) % 23) / 10}s`,
      "--drift": `${((index * 7) % 9) - 4}rem`,
      "--fall": `${2.6 + (index % 5) * 0.3}s`,
    };
    const outline = h("path", { d: outlines[index % outlines.length], fill: colours[index % colours.length] });
    return h("i", { style }, h("svg", { viewBox: "0 0 24 24" }, outline));
  });
  return h("div", { key: "confetti", class: "p-confetti", "aria-hidden": true }, pieces);
}
