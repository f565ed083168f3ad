// What the progress page and the end screen both draw.

import { h } from "../lib/dom.js";
import { OPPONENTS } from "../lib/ladder.js";
import { avatar } from "../lib/looks.js";
import { loadStyleSheet } from "../lib/styles.js";
import { listOf } from "../lib/words.js";
import { loadPart } from "../shell/lazy.js";
import { loadWords, t } from "../shell/texts.js";

/** @import { Mark } from "./types.js" */

export const loadParts = () =>
  Promise.all([loadWords("progress"), loadStyleSheet(new URL("parts.css", import.meta.url))]);

/** @param {string | null} level */
export const opponentAt = (level) => OPPONENTS.find((each) => each.level === level);

/** "Tilly (level 3)", "Expert", or an own bot's name. @param {string} level */
export function levelName(level) {
  const opponent = opponentAt(level);
  if (opponent) return t("progress.level", opponent);
  return t.has(`progress.bot.${level}`) ? t(`progress.bot.${level}`) : level;
}

/** @type {(level: string, numbered?: boolean) => import("../lib/dom.js").Tree} */
export const levelFace = (level, numbered = true) =>
  avatar({ face: "fox", colour: opponentAt(level)?.colour ?? "grey", bot: level, ...(!numbered && { level: null }) });

/** @param {Mark[]} marks */
export const whyUnrated = (marks) =>
  t("progress.unrated", { why: listOf(marks.map((mark) => t(`progress.mark.${mark}`))) });

/** @param {number | null} change */
export const changeBadge = (change) =>
  change !== null &&
  h(
    "span",
    { class: ["pr-change", change > 0 && "up"], "data-change": change },
    h("span", { "aria-hidden": true }, change < 0 ? "−" : "+", Math.abs(change)),
    h("span", { class: "sr-only" }, t(`progress.change.${change < 0 ? "down" : "up"}`, { points: Math.abs(change) })),
  );

/**
 * Starts a game against that level.
 * @param {string} game
 * @param {string} level
 * @param {string} [kind]
 */
export function nextButton(game, level, kind) {
  const start = () => loadPart(import("../shell/solo.js")).then(({ playLevel }) => playLevel(game, level));
  return h(
    "button",
    {
      key: "next",
      type: "button",
      class: ["button", "pr-next", kind],
      "data-do": "play-next",
      "data-next": level,
      onclick: start,
    },
    levelFace(level),
    h("span", null, h("small", null, t("progress.next")), " ", h("b", null, levelName(level))),
  );
}
