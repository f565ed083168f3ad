// The rules page. Its diagrams use the table's own cards.

import { h } from "../../lib/dom.js";
import { ruling } from "../../lib/prose.js";
import { houseRule, ruleTexts } from "../../lib/rule-texts.js";
import { diagram, icon } from "./art.js";

const THEN = icon("M4 12h16m-6-6 6 6-6 6");

/** @type {import("../../lib/screen.js").RulesModule["rules"]} */
export function rules(t, game, { houseRules }) {
  const texts = ruleTexts(t, game, houseRules);
  const guessing = houseRules.guess !== "off";
  /** @param {string} name */
  const say = (name) => texts.say(`rules.${name}`);
  /** @param {...string} names */
  const text = (...names) => names.map((name) => h("p", null, say(name)));
  /** @param {...string} names */
  const rulings = (...names) => names.map((name) => ruling(t, say(name)));
  /** @param {string} name */
  const section = (name) => h("h2", null, say(name));
  /** @type {(name: string, ...tables: string[][]) => import("../../lib/dom.js").Tree} */
  const figure = (name, ...tables) =>
    h(
      "figure",
      null,
      h(
        "div",
        { class: "sv-figure" },
        tables.map((rows, index) => [index > 0 && THEN, diagram(rows)]),
      ),
      h("figcaption", null, say(name)),
    );

  return [
    text("goal"),
    texts.passage("rules.goal.target"),
    section("turn"),
    text("setup"),
    h(
      "ol",
      null,
      ["turn.guess", "turn.lay", "turn.score"].slice(guessing ? 0 : 1).map((name) => h("li", null, say(name))),
    ),
    !guessing && houseRule(t, say("no_guessing")),
    section("laying"),
    text("laying.touch", "laying.reach"),
    figure("laying.figure", ["..+.", ".+AB", "+001", ".++1"]),
    rulings("laying.blind", "laying.sides"),
    section("scoring"),
    text("scoring.point"),
    h("h3", null, t("shape.farm")),
    figure("farm", ["00", "0!"], ["**", "**"]),
    h("h3", null, t("shape.soldier")),
    figure("soldier", ["000!"], ["****"]),
    h("h3", null, t("shape.athlete")),
    figure("athlete", ["01!"], [houseRules.athlete_flips === 2 ? "*1*" : "***"]),
    texts.rulingOrHouseRule("rules.scoring.middle"),
    rulings("scoring.cards", "scoring.one", "scoring.athlete"),
    guessing && [
      section("guessing"),
      text("guessing.when", "guessing.outcome"),
      figure("guessing.figure", ["11", ".?"], ["11", ".0"]),
      texts.rulingOrHouseRule("rules.guessing.suit"),
      rulings("guessing.shown", "guessing.cover"),
    ],
    section("end"),
    texts.passage("rules.end.target"),
    rulings("end.pass"),
    section("controls"),
    text("controls.touch", "controls.keys"),
  ];
}
