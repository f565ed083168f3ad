// A single house rule, and a game's length, in words.

import { humanised } from "../lib/words.js";
import { t } from "./texts.js";

/** @import { RuleValue } from "../lib/wire.js" */
/** @import { NamedGame } from "./rules-name.js" */

/**
 * A house rule's name, or one of its values. An own game has no texts, so there they are spelt out.
 * @param {NamedGame} game
 * @param {string} rule
 * @param {RuleValue} [value]
 */
export function ruleWord({ say }, rule, value) {
  const key = value === undefined ? `rule.${rule}` : `rule.${rule}.${value}`;
  if (say.has(key)) return say(key);
  return typeof value === "boolean" ? t(value ? "settings.on" : "settings.off") : humanised(String(value ?? rule));
}

/** "Pawns each: 2". @param {NamedGame} game @param {string} rule @param {RuleValue} value */
export const ruleInWords = (game, rule, value) => `${ruleWord(game, rule)}: ${ruleWord(game, rule, value)}`;

/** "about 1½ hours". @param {number} minutes as the server has rounded them */
export function lengthInWords(minutes) {
  if (minutes < 60) return t("length.minutes", { minutes });
  const hours = Math.floor(minutes / 60) + ["", "¼", "½", "¾"][Math.floor((minutes % 60) / 15)];
  return t("length.hours", { hours, count: minutes / 60 });
}
