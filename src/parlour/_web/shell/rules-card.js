// The lobby's card with the presets, the rules in force and the fold of house rules.

import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { lazyPart } from "./lazy.js";
import { lengthInWords, ruleInWords } from "./rule-words.js";
import { describeRules } from "./rules-name.js";
import { t } from "./texts.js";

/** @import { Session } from "./session.js" */
/** @import { LobbyGame } from "./types.js" */

const settings = lazyPart(() => import("./settings.js"));
/** Those whose fold has been opened, which fetches what is in it. @type {WeakSet<Session>} */
const unfolded = new WeakSet();

/**
 * @param {Session} session
 * @param {LobbyGame} game its `askedHouseRules` are left out
 * @param {string} [length] in words, for the host to see what a choice does to it
 * @param {import("../lib/dom.js").Child} [advice] on what the last choice did besides
 */
export function rulesCard(session, game, length = "", advice = null) {
  const { table, hosting } = session;
  const { info, askedHouseRules: asked } = game;
  const rules = describeRules(
    game,
    table.settings,
    asked.includes(info.team_rule ?? "") ? null : session.seated.length,
  );
  // A preset that only answers the game's own panel would ask the same thing twice.
  const offered = Object.keys(info.presets).filter((name) => !asked.some((rule) => rule in info.presets[name]));
  const choice = (/** @type {string} */ preset) =>
    button(`preset-${preset}`, game.say(`preset.${preset}`), () => session.act("configure", { preset }), {
      "aria-pressed": preset === rules?.preset && !rules.changes.length,
    });
  function unfold() {
    unfolded.add(session);
    session.emit("change");
  }
  const changes = changesInWords(game, table.settings, rules?.changes ?? []);
  return h(
    "section",
    { key: "rules", class: "p-card p-stack p-rules-card" },
    hosting &&
      offered.length > 1 &&
      h("div", { class: "p-choices", role: "group", "aria-label": t("lobby.presets") }, offered.map(choice)),
    advice,
    hosting && length && h("p", { key: "length", class: "p-muted" }, t("length.takes", { time: length })),
    h(
      "details",
      { ontoggle: unfold },
      h(
        "summary",
        { "data-do": "house-rules" },
        rules ? [t("house_rules"), h("small", null, rules.text)] : t("lobby.settings"),
      ),
      unfolded.has(session) && settings(session)?.houseRules(session, game),
    ),
    changes && h("p", { class: "p-muted p-changes" }, changes),
  );
}

/**
 * @param {LobbyGame} game
 * @param {import("../lib/wire.js").Settings} settings
 * @param {string[]} changes
 */
export const changesInWords = (game, { house_rules: chosen }, changes) =>
  changes
    .filter((rule) => !game.askedHouseRules.includes(rule))
    .map((rule) => ruleInWords(game, rule, chosen[rule] ?? game.info.house_rules[rule][0]))
    .join(" · ");

/**
 * "about 45 minutes", or with too few at the table "about 20 minutes for 2 players".
 * @param {Session} session
 * @param {LobbyGame} game
 */
export function tableLength({ table: { length }, seated }, game) {
  if (!length || game.tellsLength) return "";
  const time = lengthInWords(length.minutes);
  return length.players > seated.length ? t("length.for", { time, players: length.players }) : time;
}
