// What only some tables need. It is fetched when they do, to keep the first load small.

import { loadStyleSheet } from "../../lib/styles.js";
import { words } from "../../lib/words.js";
import { LARGE_TABLE } from "./geometry.js";

/** @import { Extras, Scene } from "./types.js" */

/** @param {string} name */
const style = (name) => loadStyleSheet(new URL(`${name}.css`, import.meta.url));

// The game can do without these, should they fail to load.
export const loadSketches = () => import("./sketch.js").catch(() => null);
export const loadFlights = () => import("./flights.js").catch(() => null);
export const loadMoments = () =>
  Promise.all([import("./moments.js"), words("heartbeat11-moments")]).then(
    ([{ celebrate }, t]) => ({ celebrate, t }),
    () => null,
  );

/**
 * The game can be played without any of these, too.
 * @param {Scene} scene
 * @returns {Promise<Extras>}
 */
export async function loadExtras({ view: { players, house_rules: rules }, seat }) {
  const [pairs, following] = await Promise.all([
    rules.teams ? import("./pairs.js").catch(() => undefined) : undefined,
    players >= LARGE_TABLE ? import("./following.js").catch(() => undefined) : undefined,
    Promise.allSettled([players > 3 && style("crowd"), seat === null && style("spectator")]),
  ]);
  return { pairs, following };
}
