// The rules page, with pictures from the table's own drawing code.

import { h } from "../../lib/dom.js";
import { ruling } from "../../lib/prose.js";
import { ruleTexts } from "../../lib/rule-texts.js";
import { loadStyleSheet } from "../../lib/styles.js";
import { icon } from "./art.js";
import { situation, songCard } from "./cards.js";

/** @import { Child } from "../../lib/dom.js" */

const SONGS = [
  { title: "Dancing Queen", artist: "ABBA" },
  { title: "Three Little Birds", artist: "Bob Marley" },
  { title: "Respect", artist: "Aretha Franklin" },
];

loadStyleSheet(new URL("rules.css", import.meta.url)).catch(() => {});

/** @type {import("../../lib/screen.js").RulesModule["rules"]} */
export function rules(words, game, { houseRules }) {
  const { say: t, passage, line } = ruleTexts(words, game, houseRules);
  const rounds = Number(houseRules.rounds);
  const sides = houseRules.spice ? ["everyday", "spice"] : ["first", "second"];
  /** The places that the team gives the songs in the picture of a chart. */
  const guesses = rounds === 3 ? [1, 3, 2] : [1, 2];
  /** @type {(name: string, count: number) => Child} */
  const steps = (name, count) =>
    h(
      "ol",
      null,
      Array.from({ length: count }, (_, index) => h("li", null, line(`${name}.${index + 1}`))),
    );
  /** @type {(name: string, ...children: Child[]) => Child} */
  const figure = (name, ...children) =>
    h(
      "figure",
      { class: "hb-figure" },
      h("div", { "aria-hidden": true }, children),
      h("figcaption", null, t(`figure.${name}`)),
    );
  /** @type {(text: string, right: boolean) => Child} */
  const tag = (text, right) =>
    h("span", { class: ["hb-tag", right ? "right" : "wrong"] }, icon(right ? "yes" : "no"), text);

  return [
    h("h2", null, t("aim")),
    h("p", null, t("aim.text")),
    ruling(t, t("ruling.players")),

    h("h2", null, t("setup")),
    passage("setup.text"),
    figure(
      "sides",
      sides.map((vibe) =>
        situation(t, { vibe, side: vibe === "spice" ? vibe : "everyday", text: t(`sample.${vibe}`) }),
      ),
    ),
    h("p", null, t("setup.first")),

    h("h2", null, t("turn")),
    steps("turn", 6),
    figure(
      "match",
      songCard(t, SONGS[0], 0, { marker: { face: "play", label: t("play") }, tag: tag(t("team.guess"), true) }),
      songCard(t, SONGS[1], 1, { marker: { face: "skip", label: t("skip") } }),
    ),
    passage("turn.next"),
    ruling(t, t("ruling.team")),
    ruling(t, t("ruling.swap")),

    rounds > 1 && [
      h("h2", null, t("chartdown")),
      h("p", null, t("finale.text")),
      steps("finale", 3),
      figure(
        rounds === 3 ? "near" : "both",
        guesses.map((guessed, index) => {
          const place = index + 1;
          return songCard(t, SONGS[index], index, {
            marker: { face: place },
            tag: tag(t("team.place", { place: guessed }), place === guessed),
          });
        }),
      ),
      houseRules.chart_scoring === "exact" && ruling(t, t("ruling.exact")),
      ruling(t, t("ruling.order")),
    ],

    h("h2", null, t("end")),
    h("p", null, t("end.text")),

    h("h2", null, t("listening")),
    h("p", null, t("listening.text")),
    h("p", null, t("listening.bots")),
    h("p", null, t("source")),
  ];
}
