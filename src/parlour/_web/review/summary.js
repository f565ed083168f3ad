// A seat's summary with its costliest moves, and the page that closes the review.

import { badge } from "../lib/badges.js";
import { h } from "../lib/dom.js";
import { button, icon } from "../lib/icons.js";
import { avatar } from "../lib/looks.js";
import { addressOf } from "../replay/opening.js";
import { isSolved, outcomeOf } from "../replay/retried.js";
import { verdict } from "../replay/verdict.js";
import { accuracyCard, luckCard } from "./scores.js";
import { costInWords } from "./telling.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Mistake, Play, Summary } from "../replay/replay.js" */
/** @import { Review } from "./types.js" */

/** Drawn once, so that the coach's progress does not lay each board out again. @type {WeakMap<Mistake, Child>} */
const pictures = new WeakMap();

/**
 * @param {Review} review
 * @param {Summary | undefined} found
 * @param {Child} status stands where the rest is yet to come
 */
export function summary(review, found, status) {
  const { t, players, seat, source, recording } = review;
  const { play, split } = found ?? {};
  // A game that was given up before any real choice has no luck or play to speak of.
  const wasPlayed = play?.accuracy !== null || recording.outline.result.resigned === undefined;
  return h(
    "div",
    { class: "rv-body", "data-done": String(Boolean(found?.done)) },
    h(
      "div",
      { class: "rv-who" },
      avatar(players[seat]),
      h("p", null, h("b", null, players[seat].name), h("span", null, verdict(recording.outline, t))),
      button("seats", t("review.other"), addressOf(source, "review"), { icon: "swap", kind: "round quiet" }),
    ),
    h(
      "div",
      { class: "rv-scores" },
      play && accuracyCard(review, play),
      split ? wasPlayed && luckCard(review, split) : h("div", { key: "status", class: "rv-card rv-status" }, status),
    ),
    play && h("section", { class: "rv-mistakes" }, mistakes(review, play)),
    play && [startButton(review, play), ways(review)],
  );
}

/** @type {(review: Review, play: Play) => Child} */
function mistakes(review, play) {
  const { t } = review;
  const { length: count } = play.mistakes;
  if (!count) return play.accuracy !== null && h("p", { class: "rv-card rv-clean" }, badge("best"), t("mistakes.none"));
  return [h("h2", null, t("mistakes", { count })), cards(review, play)];
}

/** Leads to the costliest move that is not solved yet. @type {(review: Review, play: Play) => Child} */
function startButton({ t, recording, source, seat }, play) {
  const open = play.mistakes.filter(({ number }) => !isSolved(outcomeOf(recording, number)));
  if (!open.length) return null;
  const address = addressOf(source, "review", seat, open[0].number);
  return button("retry-first", t("mistakes.start", { count: open.length }), address, {
    icon: "again",
    kind: "primary rv-start",
  });
}

/** @type {(review: Review, play: Play) => Child} */
const cards = (review, play) =>
  h(
    "ol",
    { class: "rv-cards" },
    play.mistakes.map((mistake) => h("li", { key: mistake.number }, card(review, mistake))),
  );

/**
 * What was missed is told only once the move has been tried, since it gives much away.
 * @type {(review: Review, mistake: Mistake) => Child}
 */
function card(review, mistake) {
  const { t, recording, source, seat, miniature } = review;
  const { number, view, missed } = mistake;
  const outcome = outcomeOf(recording, number);
  if (!pictures.has(mistake)) pictures.set(mistake, miniature?.open(view)(view, [], 1));
  return h(
    "a",
    {
      class: "rv-card rv-mistake",
      href: addressOf(source, "review", seat, number),
      "data-mistake": number,
      "data-outcome": outcome,
    },
    miniature && h("div", { class: "rv-picture", "aria-hidden": true }, pictures.get(mistake)),
    h(
      "div",
      null,
      h("h3", null, badge(missed.kind), t(`mistake.${missed.kind}`, { number })),
      outcome && h("p", null, recording.say(missed.reason)),
      h("p", { class: "p-muted" }, costInWords(mistake, t)),
      h("b", null, isSolved(outcome) ? badge("best") : icon("again"), t(`outcome.${outcome ?? "hinted"}`)),
    ),
  );
}

/** A table's address is its code alone. @param {string} address */
const isTableAddress = (address) => /^#\/\w+$/.test(address);

/** @type {(review: Review, kind?: string) => Child} */
const ways = ({ t, source, back }, kind) =>
  h(
    "div",
    { class: "rv-ways" },
    back !== "#/" && button("leave", t(isTableAddress(back) ? "review.to_table" : "review.done"), back, { kind }),
    button("replay", t("review.replay"), addressOf(source), { icon: "play" }),
    button("puzzles", t("review.puzzles"), "#/puzzles", { icon: "bulb" }),
  );

/** @type {(review: Review, play: Play) => Child} */
export function closing(review, play) {
  const { t, recording } = review;
  const total = play.mistakes.length;
  const count = play.mistakes.filter(({ number }) => isSolved(outcomeOf(recording, number))).length;
  const result = count === total ? "all" : count ? "some" : "none";
  const ref = (/** @type {HTMLElement} */ heading) => heading.focus({ preventScroll: true });
  return h(
    "div",
    { key: "closing", class: "rv-body narrow rv-closing", "data-solved": count },
    h("h2", { tabindex: -1, ref }, icon("cup"), t(`closing.${result}`)),
    h("p", null, !total ? t("mistakes.none") : t(`closing.${result}.text`, { count, total })),
    play.habit && h("p", { class: "rv-habit" }, recording.say(play.habit)),
    ways(review, "primary"),
    cards(review, play),
  );
}
