// A game's rules as text, and as a dialog over a table or a replay.

import { entryOf, isBuiltIn } from "../games/index.js";
import { requiredGameInfo } from "../lib/api.js";
import { dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { changedRules } from "../lib/house-rules.js";
import { ruling } from "../lib/prose.js";
import { houseRule } from "../lib/rule-texts.js";
import { loadStyle } from "./frame.js";
import { loadLearningTexts, loadTextsAndStyle } from "./game-files.js";
import { ruleWord } from "./rule-words.js";
import { rulesetOf, tableRuleset } from "./ruleset.js";
import { loadWords, t } from "./texts.js";

/** @import { Ruleset } from "../lib/screen.js" */
/** @import { GameInfo } from "../lib/wire.js" */
/** @import { Say } from "../lib/words.js" */

/** @param {GameInfo} game */
export async function loadRules(game) {
  const { name } = game;
  const [{ rules }, say] = await Promise.all([
    entryOf(name).rules(),
    loadLearningTexts(name),
    loadTextsAndStyle(name),
    loadWords("shell-more", "shell-lobby", "shell-learn"),
    loadStyle("more"),
    loadStyle("prose"),
  ]);
  /** @param {Ruleset} ruleset */
  function text(ruleset) {
    const changed = differences(game, say, ruleset);
    return h(
      "div",
      { class: "prose" },
      (changed.length > 0 || (ruleset.atTable && isBuiltIn(name))) && summary(game, say, ruleset, changed),
      rules(say, game, ruleset),
      isBuiltIn(name) && [
        !ruleset.atTable && listOfHouseRules(game, say),
        h("h2", null, t("rules.about")),
        ruling(say, t("rules.ruling")),
        changed.length > 0 && houseRule(say, t("rules.house_rule")),
        h("p", null, t(`credit.${name}`), " ", t("rules.unofficial")),
      ],
    );
  }
  return { say, text };
}

/**
 * The house rules that make this another game than the printed one. Who begins does not: a seat has no text.
 * @type {(game: GameInfo, say: Say, ruleset: Ruleset) => string[]}
 */
const differences = (game, say, { houseRules }) =>
  changedRules(game, houseRules).filter(
    (option) => !game.personal_rules.includes(option) || say.has(`rule.${option}.${houseRules[option]}`),
  );

/** @type {(game: GameInfo, say: Say, ruleset: Ruleset, changed: string[]) => import("../lib/dom.js").Child} */
function summary(game, say, { preset, changes, houseRules, atTable }, changed) {
  const isPrinted = !changedRules(game, game.presets[preset ?? ""] ?? {}).length;
  const name = preset ? say(`preset.${preset}`) : t("in_force.standard");
  // No preset counts a choice such as "children are playing", though that is not the printed game.
  const plainName = isPrinted && changed.length ? t("rules.house") : name;
  const named = { info: game, say };
  const about = `preset.${preset}.about`;
  return h(
    "section",
    { key: "summary", class: "p-rules-summary", "aria-live": "polite" },
    atTable && h("small", null, t("rules.at_table")),
    h("h2", null, changes.length ? t("in_force.changed", { name, count: changes.length }) : plainName),
    say.has(about) && !changes.length && h("p", null, say(about)),
    changed.length > 0 && [
      h("p", null, t(isBuiltIn(game.name) ? "rules.differences" : "rules.differences.own_game")),
      h(
        "ul",
        null,
        changed.map((option) =>
          h(
            "li",
            { "data-changed": option },
            h("b", null, `${ruleWord(named, option)}: `),
            ruleWord(named, option, houseRules[option]),
          ),
        ),
      ),
    ],
  );
}

/** @type {(game: GameInfo, say: Say) => import("../lib/dom.js").Child} */
const listOfHouseRules = (game, say) => [
  h("h2", null, t("rules.house")),
  h("p", null, t("rules.house.text")),
  h(
    "ul",
    { class: "p-house-rules" },
    Object.keys(game.house_rules).map((option) =>
      h("li", null, h("b", null, `${say(`rule.${option}`)}: `), say(`house.${option}`)),
    ),
  ),
];

/**
 * @param {string} name
 * @param {(game: GameInfo) => Ruleset} ruleset asked again whenever dialogs are redrawn
 */
async function openRules(name, ruleset) {
  const game = await requiredGameInfo(name);
  const { text } = await loadRules(game);
  dialog(
    () => t("rules.title", { title: game.title }),
    () => text(ruleset(game)),
    { kind: "wide" },
  );
}

/** @param {import("./session.js").Session} session */
export const openTableRules = (session) =>
  openRules(session.table.settings.game, (game) => tableRuleset(game, session));

/** @param {{game: string, house_rules: Ruleset["houseRules"], names: string[]}} saved */
export const openSavedRules = (saved) => openRules(saved.game, (game) => rulesetOf(game, saved, saved.names.length));
