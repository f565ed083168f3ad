// The rating after each rated game, with its uncertainty as a band, and the opponents at their own height.

import { h } from "../lib/dom.js";
import { OPPONENTS } from "../lib/ladder.js";
import { language } from "../lib/words.js";
import { t } from "../shell/texts.js";
import { levelFace } from "./parts.js";

/** @import { Point } from "./types.js" */

const MOST_DOTTED = 30;
const MOST_GRID_STEPS = 6;
/** In percent of the height: faces any closer would cover each other. */
const FACE_GAP = 11;

/** @type {(rating: number, uncertainty: number) => {low: number, high: number}} */
export const likelyRange = (rating, uncertainty) => ({
  low: Math.max(0, rating - uncertainty),
  high: rating + uncertainty,
});

/** @param {number} at */
const dayOf = (at) => new Date(at * 1000).toLocaleDateString(language(), { day: "numeric", month: "short" });

/**
 * Round numbers from below the band to above it.
 * @param {{low: number, high: number}[]} ranges
 */
function gridFor(ranges) {
  const [low, high] = [Math.min(...ranges.map(({ low }) => low)), Math.max(...ranges.map(({ high }) => high))];
  const step = [50, 100, 200, 500].find((each) => high - low <= each * (MOST_GRID_STEPS - 1)) ?? 1000;
  const first = Math.floor(low / step);
  return Array.from({ length: Math.ceil(high / step) - first + 1 }, (_, index) => (first + index) * step);
}

/**
 * Only the lines are SVG, which stretches. The labels are text, and follow the reader's size.
 * @param {Point[]} points the oldest first, and at least one
 * @param {number[]} ladder the levels' ratings
 */
export function chart(points, ladder) {
  const ranges = points.map(([, rating, uncertainty]) => likelyRange(rating, uncertainty));
  const grid = gridFor(ranges);
  const [bottom, top, last] = [grid[0], grid[grid.length - 1], points.length - 1];
  const x = (/** @type {number} */ index) => (last ? (100 * index) / last : 50);
  const y = (/** @type {number} */ rating) => (100 * (top - rating)) / (top - bottom);
  /** A single game is drawn right across. @param {number[]} ratings */
  const across = (ratings) =>
    last ? ratings.map((rating, index) => `${x(index)},${y(rating)}`) : [0, 100].map((at) => `${at},${y(ratings[0])}`);
  const ratings = points.map(([, rating]) => rating);
  const band = [...across(ranges.map(({ high }) => high)), ...across(ranges.map(({ low }) => low)).reverse()];
  const summary = t("progress.chart.summary", {
    count: points.length,
    first: ratings[0],
    latest: ratings[last],
    best: Math.max(...ratings),
  });

  let below = Infinity;
  const faces = ladder.map((rating, index) => {
    if (rating < bottom || rating > top || below - y(rating) < FACE_GAP) return null;
    below = y(rating);
    return h("span", { class: "pr-face", style: { top: `${below}%` } }, levelFace(OPPONENTS[index].level, false));
  });
  const dot = (/** @type {number} */ rating, /** @type {number} */ index) =>
    (last < MOST_DOTTED || index === last) && h("i", { style: { left: `${x(index)}%`, top: `${y(rating)}%` } });

  return h(
    "figure",
    { class: "pr-chart", "data-points": points.length },
    h(
      "div",
      { class: "pr-plot", role: "img", "aria-label": summary },
      h(
        "svg",
        { viewBox: "0 0 100 100", preserveAspectRatio: "none" },
        h("path", { class: "pr-grid", d: grid.map((rating) => `M0 ${y(rating)}H100`).join("") }),
        h("polygon", { class: "pr-band", points: band.join(" ") }),
        h("polyline", { class: "pr-line", points: across(ratings).join(" ") }),
      ),
      grid.map((rating) => h("small", { style: { top: `${y(rating)}%` } }, rating)),
      faces,
      ratings.map(dot),
    ),
    h(
      "p",
      { class: "pr-days p-muted", "aria-hidden": true },
      [...new Set([dayOf(points[0][0]), dayOf(points[last][0])])].map((day) => h("small", null, day)),
    ),
    h("figcaption", { class: "p-muted" }, t("progress.chart.help")),
  );
}
