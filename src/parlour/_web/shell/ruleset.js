// Which rules a rules page or a lesson follows: a table's, a saved game's or a preset's.

import { completeRules, rulesInForce } from "../lib/house-rules.js";

/** @import { Chosen } from "../lib/house-rules.js" */
/** @import { Ruleset } from "../lib/screen.js" */
/** @import { GameInfo } from "../lib/wire.js" */

const PATIENCE_MS = 5000;

/**
 * @param {GameInfo} game
 * @param {Chosen & {children?: boolean | null}} settings
 * @param {number} seated
 * @param {number | null} [namedFor] the head count for `rulesInForce`
 * @returns {Ruleset}
 */
export const rulesetOf = (game, settings, seated, namedFor = seated) => ({
  ...rulesInForce(game, settings, namedFor),
  houseRules: completeRules(game, settings.house_rules),
  players: game.player_counts.includes(seated) ? seated : null,
  adultsOnly: settings.children === false,
  atTable: true,
});

/**
 * In a tournament's hall, these are the rules of the rounds' tables.
 * @param {GameInfo} game
 * @param {import("./session.js").Session} session
 */
export function tableRuleset(game, { table: { settings, extras }, seated }) {
  const { tournament, round } = extras;
  const rules = { ...settings.house_rules, ...tournament?.fixed_rules };
  const players = tournament?.table_size ?? seated.length;
  return rulesetOf(game, { ...settings, house_rules: rules }, players, tournament || round ? null : players);
}

/**
 * For a reader who is at no table. A switch that follows the head count is on.
 * @param {GameInfo} game
 * @param {string | undefined} name anything but a preset's name gives the printed rules
 * @returns {Ruleset}
 */
export function presetRuleset(game, name) {
  const preset = name !== undefined && Object.hasOwn(game.presets, name) ? name : null;
  const switches = Object.keys(game.preset_switches[preset ?? ""] ?? {}).map((option) => [option, true]);
  const houseRules = completeRules(game, { ...game.presets[preset ?? ""], ...Object.fromEntries(switches) });
  return {
    preset: preset ?? rulesInForce(game, { house_rules: houseRules }, null).preset,
    changes: [],
    houseRules,
    players: null,
    adultsOnly: false,
    atTable: false,
  };
}

/**
 * Tells of a table's rules whenever it changes, for as long as it plays this game.
 * @param {GameInfo} game
 * @param {import("./session.js").Session} session
 * @param {(ruleset: Ruleset) => void} listener
 * @returns {Promise<unknown>} resolves once the table has answered, or will not do so soon
 */
export function followTable(game, session, listener) {
  session.on("change", () => session.table?.settings.game === game.name && listener(tableRuleset(game, session)));
  session.on("gone", () => session.connection.close());
  return new Promise((resolve) => {
    ["change", "gone"].forEach((name) => session.on(name, resolve));
    setTimeout(resolve, PATIENCE_MS);
  });
}
