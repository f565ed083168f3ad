// A seat's accuracy, and how much of the game was luck and how much was play: each a picture and a sentence.

import { h } from "../lib/dom.js";
import { icon, iconOf } from "../lib/icons.js";
import { percent } from "../replay/chart.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Play, Split } from "../replay/replay.js" */
/** @import { Review } from "./types.js" */

/** The least accuracy for each word of praise. */
const GRADES = { superb: 95, strong: 85, sound: 65, learning: 0 };
/** From this share on, luck or play is said to have decided the game. */
const MOSTLY = 60;
/** In points: less luck than this has no side. */
const SOME_LUCK = 5;
const DIE = "M5 4h14l1 1v14l-1 1H5l-1-1V5zM8.5 8.5h.1M15.5 8.5h.1M12 12h.1M8.5 15.5h.1M15.5 15.5h.1";

/** @type {(review: Review, play: Play) => Child} */
export function accuracyCard({ t, recording }, { accuracy, choices, mistake_count: count, habit }) {
  if (accuracy === null) return h("p", { key: "accuracy", class: "rv-card" }, t("accuracy.none"));
  const [grade] = Object.entries(GRADES).find(([, least]) => accuracy >= least) ?? [];
  return h(
    "section",
    { key: "accuracy", class: "rv-card rv-accuracy", "data-accuracy": accuracy },
    h(
      "div",
      { class: "rv-dial" },
      h(
        "svg",
        { viewBox: "-20 -20 40 40", "aria-hidden": true },
        h("circle", { r: 17 }),
        h("circle", { r: 17, pathLength: 100, "stroke-dasharray": `${accuracy} 100`, transform: "rotate(-90)" }),
      ),
      h("b", null, percent(accuracy / 100)),
    ),
    h("div", null, h("h2", null, t("accuracy")), h("p", null, h("b", null, t(`accuracy.${grade}`)))),
    h("p", null, t("accuracy.choices", { count: choices }), " ", count > 0 && t("accuracy.mistakes", { count })),
    habit && h("p", { class: "rv-habit" }, recording.say(habit)),
  );
}

/** @type {(review: Review, split: Split) => Child} */
export function luckCard({ t }, split) {
  const { luck, own, others, luck_share: share } = split;
  // A practice game can be lost from its start, and then nothing swings.
  const gainer = own + others < 0 || !split.result ? "theirs" : "yours";
  const decided = share >= MOSTLY ? "luck" : share > 100 - MOSTLY ? "both" : gainer;
  const cards = Math.abs(luck) < SOME_LUCK && decided !== "luck" ? "even" : luck > 0 ? "good" : "bad";
  // Otherwise a game full of mistakes would be put down to the cards without a word about them.
  const cancelled = decided === "luck" && Math.min(-own, others) >= Math.max(SOME_LUCK, Math.abs(luck) / 2);
  /** @type {(name: string, picture: Child, points: number) => Child} */
  const label = (name, picture, points) =>
    h("span", null, picture, t(`split.${name}`), h("b", null, percent(points / 100)));
  return h(
    "section",
    { key: "luck", class: "rv-card rv-luck", "data-luck": share },
    h("h2", null, t("split")),
    h("p", { class: "rv-shares" }, label("luck", iconOf(DIE), share), " ", label("play", icon("bulb"), 100 - share)),
    h("div", { class: "rv-bar", "aria-hidden": true }, h("i", { style: { width: `${share}%` } })),
    h(
      "p",
      null,
      t(`split.decided.${decided}`),
      " ",
      t(`split.cards.${cards}`),
      cancelled && [" ", t("split.cancelled")],
    ),
    h("details", null, h("summary", { "data-do": "sum" }, t("split.sum")), sum(split, t)),
  );
}

/** @type {(split: Split, t: Review["t"]) => Child} */
function sum(split, t) {
  /** @type {(name: keyof Split, signed?: boolean) => Child} */
  const row = (name, signed) =>
    h(
      "tr",
      null,
      h("th", { scope: "row" }, t(`sum.${name}`)),
      h("td", null, percent(split[name] / 100, { signDisplay: signed ? "exceptZero" : "auto" })),
    );
  return [
    h(
      "table",
      null,
      h("tbody", null, row("start"), row("own", true), row("others", true), row("luck", true), row("result")),
    ),
    h("p", { class: "p-muted" }, t("sum.help")),
  ];
}
