// The rules page, for a table's house rules and head count.

import { h } from "../../lib/dom.js";
import { ruling } from "../../lib/prose.js";
import { houseRule, ruleTexts } from "../../lib/rule-texts.js";
import { loadStyleSheet } from "../../lib/styles.js";
import { cardIcon, lap, pawnArt, shield } from "./art.js";
import { boardFigure, exampleFigure, trackFor } from "./diagrams.js";

/** @import { Child } from "../../lib/dom.js" */

loadStyleSheet(new URL("rules.css", import.meta.url));

const CARDS = { AS: "ace", KH: "king", QC: "queen", JD: "jack", "7S": "seven", "4H": "four", "9C": "number" };

/** @param {Child} badges */
const pawnWith = (badges) => h("svg", { viewBox: "-62 -62 132 132", "aria-hidden": true }, pawnArt(0), badges);

/** @type {import("../../lib/screen.js").RulesModule["rules"]} */
export function rules(t, game, { houseRules, players: seated, preset }) {
  const chosen = /** @type {import("./view.js").HouseRules} */ (/** @type {unknown} */ (houseRules));
  const { say, passage, line } = ruleTexts(t, game, houseRules);
  // A lobby that is set to pairs may still be waiting for somebody.
  const players = chosen.teams && seated && (seated < 4 || seated % 2) ? null : seated;
  const owesLaps = chosen.shortcut === "from_start";

  /** @type {(tag: string, name: string) => Child} */
  const headed = (tag, name) => [h(tag, null, say(`rules.${name}`)), passage(`rules.${name}.text`)];
  const section = (/** @type {string} */ name) => headed("h2", name);
  const part = (/** @type {string} */ name) => headed("h3", name);
  /** @type {(name: string, params?: object) => Child} */
  const ourRuling = (name, params) => ruling(t, say(`ruling.${name}`, params));
  /** @param {...(string | false)} names */
  const figures = (...names) =>
    h(
      "div",
      { class: "h11-diagrams" },
      names.map((name) => name && exampleFigure(chosen, name, say(`figure.${name}`))),
    );
  /** @type {(picture: Child, key: string) => Child} */
  const item = (picture, key) => h("li", null, picture, h("span", null, line(key)));

  return [
    h("h2", null, t("rules.goal")),
    passage(["rules.goal.text", "rules.goal.win"]),
    chosen.teams && !players && h("p", null, say("rules.goal.alone")),
    h("div", { class: "h11-diagrams" }, boardFigure(chosen, players ?? 4, t("figure.board"))),
    players ? ourRuling("track.here", { players, track: trackFor(players) }) : ourRuling("track"),
    chosen.teams && [
      h("h2", null, t("rules.pairs")),
      houseRule(t, `${t("rules.pairs.text")} ${t("rules.pairs.helping")}`),
    ],
    section("turn"),
    h("p", null, t("rules.turn.forced")),
    ourRuling("fold"),
    section("cards"),
    h(
      "ul",
      { class: "h11-legend" },
      Object.entries(CARDS).map(([card, name]) => item(cardIcon(card), `rules.card.${name}`)),
    ),
    section("moving"),
    figures("start", "take"),
    part("safe"),
    figures("safe"),
    ourRuling("safe"),
    part("home"),
    passage(["rules.home.too_high", ...(chosen.home === "wait" && owesLaps ? ["rules.home.owing"] : [])]),
    figures("home"),
    ourRuling("home"),
    part("four"),
    figures("shortcut", "owing"),
    owesLaps ? ourRuling("four") : preset === "keezen" && ourRuling("four.keezen"),
    part("seven"),
    figures("seven", chosen.seven === "one_or_two" && "whole_seven"),
    ourRuling("seven"),
    h("h3", null, t("rules.jack")),
    passage(["rules.jack.text", "rules.jack.shield"]),
    chosen.start_trade && figures("start_trade"),
    chosen.jack === "any" && ourRuling("jack"),
    h("h2", null, t("rules.signs")),
    h(
      "ul",
      { class: "h11-legend" },
      item(pawnWith(shield()), "rules.signs.safe"),
      owesLaps && item(pawnWith(lap()), "rules.signs.owing"),
    ),
    h("h2", null, t("rules.dealing")),
    players
      ? passage("rules.deck.here", { players, cards: players > 4 ? 104 : 52, dealt: 13 * players })
      : passage("rules.deck"),
    passage("rules.dealing.text"),
    ourRuling("dealing"),
    h("h2", null, t("rules.sizes")),
    passage(["rules.sizes.text", ...(chosen.deck === "full" ? ["rules.sizes.packs"] : [])]),
    (players ?? 2) === 2 && ourRuling("sizes"),
    section("keys"),
  ];
}
