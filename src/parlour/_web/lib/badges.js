// The signs that tie what the coach draws on a board to the sentences about it. No two have one shape.

import { h } from "./dom.js";

const DISC = "M0-11A11 11 0 1 0 0 11 11 11 0 1 0 0-11Z";
const BADGES = {
  played: { fill: "#434b55", shape: "M-10-10H10V10H-10Z", sign: "M-4.5-4.5 4.5 4.5M4.5-4.5-4.5 4.5" },
  tried: { fill: "#562399", shape: "M0-13 13 0 0 13-13 0Z", sign: "M-3-3C-3-7 4-7 3-2.5Q0-1 0 1.5M0 6v.1" },
  best: { fill: "#0f7a3a", shape: DISC, sign: "M-5 0-1.5 4 5-4" },
  threat: { fill: "#c81e2b", shape: "M0-13 13 10H-13Z", sign: "M0-4V1.5M0 6v.1" },
  chance: { fill: "#b36b00", shape: "M0-13 4-5 13-4 6.5 2.5 8 11.5 0 7-8 11.5-6.5 2.5-13-4-4-5Z", sign: "" },
};

/** @typedef {keyof typeof BADGES} Badge */

/** Dark enough for a white sign. @param {Badge} kind */
export const badgeColour = (kind) => BADGES[kind].fill;

/** About 26 across, round the origin. @param {Badge} kind */
export function badgeArt(kind) {
  const { fill, shape, sign } = BADGES[kind];
  return h(
    "g",
    { stroke: "#fff", "stroke-linejoin": "round", "stroke-linecap": "round" },
    h("path", { d: shape, fill, "stroke-width": 2 }),
    sign && h("path", { d: sign, fill: "none", "stroke-width": 2.6 }),
  );
}

/** @param {Badge} kind */
export const badge = (kind) =>
  h("svg", { class: "p-badge-sign", viewBox: "-14 -14 28 28", "aria-hidden": true }, badgeArt(kind));
