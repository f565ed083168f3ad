// What a lobby says only now and then: why there are no pairs, that they are gone, and that the game will be long.

import { h } from "../lib/dom.js";
import { ignoreSecondTap } from "../lib/double-taps.js";
import { button } from "../lib/icons.js";
import { language } from "../lib/words.js";
import { lengthInWords, ruleInWords } from "./rule-words.js";
import { t } from "./texts.js";

/** @import { Session } from "./session.js" */
/** @import { LobbyGame } from "./types.js" */

/** How many had a seat when a table's pairs were last seen on. @type {WeakMap<Session, number>} */
const pairedAt = new WeakMap();

/**
 * For a preset whose pairs are off at this head count.
 * @param {Session} session
 * @param {LobbyGame} game
 */
export function whyNoPairs({ table: { settings, team_size: size } }, { info, say }) {
  const rule = info.team_rule ?? "";
  const counts = info.preset_switches[settings.preset ?? ""]?.[rule];
  if (size > 1 || !counts || !settings.following.includes(rule)) return null;
  const params = {
    name: say(`preset.${settings.preset}`),
    counts: new Intl.ListFormat(language(), { type: "disjunction" }).format(counts.map(String)),
  };
  return h("p", { key: "no-pairs", class: "p-muted p-no-pairs", role: "status" }, t("pairs.not_now", params));
}

/**
 * For pairs that went off while nobody came or left, as they do when another preset is chosen.
 * Call it at every draw, since it has to see them on first.
 * @param {Session} session
 * @param {LobbyGame} game
 */
export function lostPairs(session, { info: { team_rule: rule } }) {
  const { table, seated } = session;
  if (table.team_size > 1) pairedAt.set(session, seated.length);
  const isLost = table.team_size === 1 && pairedAt.get(session) === seated.length;
  if (!rule || !isLost || !session.hosting || table.settings.following.includes(rule)) return null;
  function restore() {
    ignoreSecondTap();
    session.act("configure", { house_rules: { [String(rule)]: true } });
  }
  return h(
    "div",
    { key: "lost-pairs", class: "p-help p-lost-pairs" },
    h("p", { role: "status" }, t("pairs.off")),
    button("keep-pairs", t("pairs.keep"), restore),
  );
}

/**
 * For pairs that were switched on by hand, and keep these people from starting.
 * @param {Session} session
 * @param {LobbyGame} game
 */
export function wayOut(session, { info }) {
  const { table, hosting, seated } = session;
  const isStuck = table.team_size > 1 && !table.teams.length && seated.length >= info.player_counts[0];
  const restore = () => session.act("configure", { restore: [info.team_rule] });
  return hosting && isStuck && info.team_rule && button("no-pairs", t("pairs.without"), restore);
}

/**
 * @param {Session} session
 * @param {LobbyGame} game
 */
export function shorterGame(session, game) {
  const { length } = session.table;
  if (!length?.shorter || game.tellsLength) return null;
  const { rule, value, minutes } = length.shorter;
  const params = { change: ruleInWords(game, rule, value), time: lengthInWords(minutes) };
  function shorten() {
    ignoreSecondTap();
    session.act("configure", { house_rules: { [rule]: value } });
  }
  return h(
    "div",
    { key: "long", class: "p-help p-long" },
    h("p", null, t("length.long", params)),
    session.hosting && button("shorter", t("length.shorten"), shorten),
  );
}
