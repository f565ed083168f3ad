// The house rules, and the host's other switches.

import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { toggle } from "./questions.js";
import { ruleWord } from "./rule-words.js";
import { t } from "./texts.js";

/** @import { Session } from "./session.js" */

const CLOCKS = [0, 15, 30, 60, 120];

/**
 * One of several values. For a guest it is a line of text.
 * @template Value
 * @param {object} choice
 * @param {string} choice.name
 * @param {string} choice.label
 * @param {string | false} [choice.help]
 * @param {Value[]} choice.values
 * @param {Value} choice.chosen
 * @param {(value: Value) => string} choice.word
 * @param {((value: Value) => unknown) | false} choose
 */
function options({ name, label, help, values, chosen, word }, choose) {
  return h(
    "div",
    { key: name, class: "p-option", role: "group", "aria-label": label, "data-rule": name },
    h("p", null, h("b", null, label), !choose && `: ${word(chosen)}`),
    help && h("small", { class: "p-muted" }, help),
    choose &&
      h(
        "div",
        { class: "p-choices" },
        values.map((value) =>
          button(`value-${value}`, word(value), () => choose(value), { "aria-pressed": value === chosen }),
        ),
      ),
  );
}

/**
 * @param {Session} session
 * @param {import("./types.js").LobbyGame} game
 */
export function houseRules(session, game) {
  const { info, say, askedHouseRules } = game;
  const chosen = session.table.settings.house_rules;
  return h(
    "div",
    { class: "p-stack p-unfolded" },
    Object.entries(info.house_rules).map(
      ([name, values]) =>
        !askedHouseRules.includes(name) &&
        options(
          {
            name,
            values: typeof values[0] === "number" ? [...values].sort((a, b) => Number(a) - Number(b)) : values,
            label: ruleWord(game, name),
            help: say.has(`rule.${name}.help`) && say(`rule.${name}.help`),
            chosen: chosen[name] ?? values[0],
            word: (value) => ruleWord(game, name, value),
          },
          session.hosting && ((value) => session.act("configure", { house_rules: { [name]: value } })),
        ),
    ),
    tableSettings(session, info.coached),
  );
}

/**
 * @param {Session} session
 * @param {boolean} coached
 */
export function tableSettings(session, coached) {
  const { clock, hints, locked } = session.table.settings;
  return [
    options(
      {
        name: "clock",
        label: t("settings.clock"),
        help: t("settings.clock.help"),
        values: CLOCKS,
        chosen: clock,
        word: (seconds) => (seconds ? t("settings.seconds", { seconds }) : t("settings.off")),
      },
      session.hosting && ((seconds) => session.act("configure", { clock: seconds })),
    ),
    session.hosting && [
      coached && toggle("hints", t("settings.hints"), hints, (on) => session.act("configure", { hints: on })),
      toggle("lock", t("settings.lock"), locked, (on) => session.act("configure", { locked: on })),
    ],
  ];
}
