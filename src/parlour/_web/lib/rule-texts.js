// The texts of a rules page or a lesson, under a table's house rules.

import { h } from "./dom.js";
import { completeRules } from "./house-rules.js";
import { ruling } from "./prose.js";

/** @import { Child } from "./dom.js" */
/** @import { HouseRules } from "./house-rules.js" */
/** @import { Say } from "./words.js" */

/**
 * Speaks `KEY@OPTION=VALUE` in place of `KEY` where the catalogue has that, and fills a blank that is
 * named after an option. Of several such texts, the earliest option's is taken.
 * @param {Say} t
 * @param {HouseRules} houseRules complete
 * @returns {Say}
 */
export function underRules(t, houseRules) {
  /** @type {(key: string, params?: Record<string, any>) => string} */
  const say = (key, params) => {
    const variants = Object.entries(houseRules).map(([option, value]) => `${key}@${option}=${value}`);
    return t(variants.find(t.has) ?? key, { ...houseRules, ...params });
  };
  return Object.assign(say, { has: t.has });
}

/** @param {Say} t */
const houseRuleTag = (t) => [h("strong", { class: "p-house-rule-tag" }, t("shell.house_rule")), " "];

/**
 * Marks a passage as differing from the printed rules.
 * @param {Say} t
 * @param {string} text
 */
export const houseRule = (t, text) => h("p", { class: "p-house-rule" }, houseRuleTag(t), text);

/**
 * The parts of a rules page. Each is marked if the printed rules would word it otherwise.
 * @param {Say} t
 * @param {import("./wire.js").GameInfo} game
 * @param {HouseRules} houseRules complete
 */
export function ruleTexts(t, game, houseRules) {
  const say = underRules(t, houseRules);
  const printed = underRules(t, completeRules(game, {}));
  /** @type {(keys: string | string[], params: object | undefined, plain: (text: string) => Child) => Child} */
  function markedOr(keys, params, plain) {
    const [text, original] = [say, printed].map((each) =>
      [keys]
        .flat()
        .map((key) => each(key, params))
        .join(" "),
    );
    return text === original ? plain(text) : houseRule(t, text);
  }
  return {
    say,
    /** A paragraph of one or more texts. @type {(keys: string | string[], params?: object) => Child} */
    passage: (keys, params) => markedOr(keys, params, (text) => h("p", null, text)),
    /** Our ruling, unless a house rule has taken its place. @type {(key: string) => Child} */
    rulingOrHouseRule: (key) => markedOr(key, undefined, (text) => ruling(t, text)),
    /** For an item of a list. @type {(key: string) => Child} */
    line: (key) => [say(key) !== printed(key) && houseRuleTag(t), say(key)],
  };
}
