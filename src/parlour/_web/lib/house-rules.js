// A table's house rules, measured against the game's defaults and presets.

/** @import { GameInfo, RuleValue } from "./wire.js" */
/** @typedef {Record<string, RuleValue>} HouseRules */
/**
 * A table's `Settings` will do.
 * @typedef {{house_rules: HouseRules, preset?: string | null, following?: string[]}} Chosen
 */

/**
 * With the defaults for those that are left out.
 * @param {GameInfo} info
 * @param {HouseRules} houseRules
 * @returns {HouseRules}
 */
export const completeRules = (info, houseRules) =>
  Object.fromEntries(Object.entries(info.house_rules).map(([name, [first]]) => [name, houseRules[name] ?? first]));

/**
 * The names of the house rules that are not at their default.
 * @param {GameInfo} info
 * @param {HouseRules} houseRules
 */
export const changedRules = (info, houseRules) =>
  Object.entries(info.house_rules).flatMap(([name, [first]]) => ((houseRules[name] ?? first) === first ? [] : name));

/**
 * The preset to call these rules by, and the names of the house rules that differ from it.
 * @param {GameInfo} info
 * @param {Chosen} chosen
 * @param {number | null} players null where the teams are none of the rules' business, as in a tournament
 * @returns {{preset: string | null, changes: string[]}}
 */
export function rulesInForce(info, chosen, players) {
  const rules = completeRules(info, chosen.house_rules);
  const counted = Object.keys(rules).filter(
    (name) => !info.personal_rules.includes(name) && (players !== null || name !== info.team_rule),
  );
  const against = (/** @type {string | null} */ preset) => {
    const original = completeRules(info, info.presets[preset ?? ""] ?? {});
    const switches = info.preset_switches[preset ?? ""] ?? {};
    const differs = (/** @type {string} */ name) => {
      if (!switches[name]) return rules[name] !== original[name];
      // One that was switched off by hand is a change at any head count, since it will stay off.
      if (preset === chosen.preset && chosen.following?.includes(name) === false && !rules[name]) return true;
      return rules[name] !== switches[name].includes(players ?? 0);
    };
    return { preset, changes: counted.filter(differs) };
  };
  const all = Object.keys(info.presets).map(against);
  const [nearest = against(null)] = [...all].sort((a, b) => a.changes.length - b.changes.length);
  return (nearest.changes.length && all.find(({ preset }) => preset === chosen.preset)) || nearest;
}
