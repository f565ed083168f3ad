// Each side's chance to win through the game, as a chart that is also the slider for the moves.

import { h } from "../lib/dom.js";
import { COLOURS } from "../lib/looks.js";

/** @import { Recording } from "./recording.js" */
/** @import { Say } from "../lib/words.js" */
/** @typedef {{seat: number, name: string, pen: object, line: import("../lib/dom.js").Tree}} Side */

const DASHES = ["none", "7 4", "2 4", "12 4", "8 4 2 4", "4 7", "2 3 2 8", "16 3 4 3"];

/** @type {(share: number, options?: Intl.NumberFormatOptions) => string} */
export const percent = (share, options) =>
  share.toLocaleString(document.documentElement.lang, { style: "percent", ...options });

/**
 * A line for each seat, but one for partners, whose chances are always equal.
 * @param {import("./replay.js").Outline} outline
 * @param {import("../lib/looks.js").Looks[]} players
 * @returns {Side[]}
 */
export function sidesOf({ chances, names, team_size: teamSize }, players) {
  const sides = chances.length ? names.length / teamSize : 0;
  return Array.from({ length: sides }, (_, seat) => {
    const points = chances.map((step, moves) => `${moves},${(100 - 100 * step[seat]).toFixed(1)}`).join(" ");
    const name = names.filter((_, each) => each % sides === seat).join(" + ");
    const pen = penFor(seat, players[seat].colour);
    return { seat, name, pen, line: h("polyline", { points, ...pen }) };
  });
}

/**
 * A game's style may give a seat a colour of its own, or a stronger shade of a player's.
 * @param {number} seat
 * @param {import("../lib/wire.js").Colour} colour
 */
const penFor = (seat, colour) => ({
  class: "rp-line",
  "stroke-dasharray": DASHES[seat % DASHES.length],
  style: { stroke: `var(--seat-${seat}, var(--chart-${colour}, ${COLOURS[colour].fill}))` },
});

/**
 * @param {Recording} recording
 * @param {Side[]} sides
 * @param {number} at
 * @param {(moves: number) => void} go
 * @param {Say} t
 * @param {number} [reviewed] the seat whose costliest moves are marked
 */
export function drawChart(recording, sides, at, go, t, reviewed) {
  const { percents, names, turning_points: turningPoints } = recording.outline;
  // More rows leave each name some room on a phone.
  const columns = sides.length > 4 ? 3 : 2;
  // A game may have ended before its first move.
  const width = Math.max(recording.length, 1);
  const left = (/** @type {number} */ moves) => ({ left: `${(100 * moves) / width}%` });
  const standing = sides.map(({ seat, name }) => `${name} ${percent(percents[at][seat] / 100)}`);
  const moveOf = t("replay.move_of", { number: at, total: recording.length });
  return h(
    "div",
    { class: ["rp-chart", !recording.coached && "plain"] },
    recording.coached &&
      h(
        "ul",
        {
          class: ["rp-legend", names.length > 4 && "crowded"],
          style: { "--columns": columns },
          "aria-label": t("replay.chances"),
        },
        sides.map(({ seat, name, pen }) =>
          h(
            "li",
            null,
            h("svg", { viewBox: "0 0 20 6", "aria-hidden": true }, h("path", { d: "M0 3h20", ...pen })),
            h("span", null, name),
            h("b", null, percent(percents[at][seat] / 100)),
          ),
        ),
      ),
    h(
      "div",
      { class: "rp-plot" },
      h("input", {
        type: "range",
        min: 0,
        max: recording.length,
        value: at,
        "aria-label": t("replay.slider"),
        "aria-valuetext": [moveOf, ...standing].join(", "),
        oninput: (/** @type {Event} */ event) => go(Number(/** @type {HTMLInputElement} */ (event.target).value)),
      }),
      h(
        "div",
        { "aria-hidden": true },
        h(
          "svg",
          { viewBox: `0 0 ${width} 100`, preserveAspectRatio: "none" },
          h("path", { class: "rp-half", d: `M0 50H${width}` }),
          sides.map((side) => side.line),
        ),
        turningPoints.map((moves) => h("i", { class: "rp-mark turning", style: left(moves) })),
        [...recording.better.keys()].map((moves) => h("i", { class: "rp-mark better", style: left(moves) })),
        recording.mistakesOf(reviewed).map(({ number }) => h("i", { class: "rp-mark costly", style: left(number) })),
        h("span", { class: "rp-cursor", style: left(at) }),
      ),
    ),
  );
}
