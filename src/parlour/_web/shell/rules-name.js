// What a table's rules are called.

import { rulesInForce } from "../lib/house-rules.js";
import { t } from "./texts.js";

/** @typedef {Pick<import("./types.js").LobbyGame, "info" | "say">} NamedGame */

/**
 * The preset's name, the house rules that differ from it, and both in words. Null for a game without house rules.
 * @param {NamedGame} game
 * @param {import("../lib/house-rules.js").Chosen} settings
 * @param {number | null} players
 */
export function describeRules({ info, say }, settings, players) {
  if (!Object.keys(info.house_rules).length) return null;
  const { preset, changes } = rulesInForce(info, settings, players);
  const name = preset ? say(`preset.${preset}`) : t("in_force.standard");
  const count = changes.length;
  return { preset, changes, name, text: count ? t("in_force.changed", { name, count }) : name };
}

/** "Keezen, with 2 changes". @param {Parameters<typeof describeRules>} given */
export const rulesName = (...given) => describeRules(...given)?.text ?? "";
