// What the summary and the board both say of a mistake.

import { percent } from "../replay/chart.js";
import { sceneWith } from "../replay/scene.js";

/** @import { Scene } from "../lib/screen.js" */
/** @import { Review } from "./types.js" */

/**
 * A position as the seat in review saw it.
 * @type {(review: Review, view: unknown, parts?: Partial<Scene>) => Scene}
 */
export const sceneOf = ({ players, seat }, view, parts) =>
  sceneWith(
    players.map((player, each) => ({ ...player, here: each === seat })),
    { view, seat, ...parts },
  );

/** @type {(move: {chance: number, cost: number}, t: Review["t"], key?: string) => string} */
export function costInWords({ chance, cost }, t, key = "mistake.cost") {
  // Whole percents could make a small cost look like none.
  const digits = { maximumFractionDigits: cost < 0.02 ? 1 : 0 };
  return t(key, { best: percent(chance, digits), left: percent(Math.max(0, chance - cost), digits) });
}
