// What stands beside the board while a move is tried again: the coach's words, and what to do next.

import { badge } from "../lib/badges.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { costInWords, sceneOf } from "./telling.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Attempt } from "./attempt.js" */
/** @import { Review } from "./types.js" */
/** @typedef {{kind: import("../lib/badges.js").Badge, text: string, where: string}} Line `where` is only spoken. */
/** @typedef {Record<"again" | "hint" | "answer" | "playOn", () => void> & {next: string, isLast: boolean}} Actions */

/** @type {(review: Review, attempt: Attempt) => string} */
export function headline({ t }, { phase, begun, tried, mistake }) {
  if (phase === "asking") return t(begun ? "retry.goes_on" : "retry.ask");
  if (phase === "hinted") return t(`retry.${mistake.missed.kind}`);
  if (!tried) return t("retry.answer");
  if (phase === "solved") return t(tried.move === mistake.better ? "verdict.the_best" : "verdict.best");
  return t(`verdict.${tried.move === mistake.played ? "played" : tried.judged.verdict}`);
}

/**
 * A sentence for each thing that is drawn.
 * @type {(review: Review, attempt: Attempt) => Line[]}
 */
export function linesOf(review, { picture, mistake, tried, phase }) {
  const { t, say, module, recording } = review;
  const playedName = module.nameMove(mistake.played, sceneOf(review, mistake.view), say);
  const lines = picture.moves.map(({ kind, move, view }) => {
    const scene = sceneOf(review, view);
    const reason = kind === "best" && (tried ? tried.judged.reason : mistake.reason);
    let name = module.nameMove(move, scene, say);
    // "3 forward with the 3" may be true of both moves.
    if (kind === "best" && name === playedName && say.has("move.otherwise")) name = say("move.otherwise");
    const named = t(`retry.${kind === "best" && tried ? "tried" : kind}`, { move: name });
    let more = reason ? recording.say(reason) : "";
    if (phase === "asking") more = costInWords(mistake, t);
    else if (kind === "tried" && tried && !picture.missed) more = costInWords(tried.judged, t, "retry.leaves");
    else if (kind === "best" && tried) more += ` ${module.badLuck?.(tried.judged.events, say) ?? ""}`;
    return { kind, text: `${named} ${more}`.trim(), where: module.locateMove(move, scene, say) };
  });
  const { missed } = picture;
  const told = missed && {
    kind: missed.kind,
    text: recording.say(missed.reason),
    where: module.locateMissed(missed.sketch, sceneOf(review, picture.view), say),
  };
  // What was missed belongs to the first move. The better one is the news, and goes on top.
  return [...lines.slice(1), ...lines.slice(0, 1), ...(told ? [told] : [])];
}

/** @type {(review: Review, attempt: Attempt, actions: Actions) => Child} */
function buttons({ t }, { phase, begun }, actions) {
  /** @type {(kind: string, key?: string) => Child} */
  const again = (kind, key = "retry.again") => button("again", t(key), actions.again, { icon: "again", kind });
  /** @param {string} [kind] */
  const hint = (kind) => button("missed", t("retry.hint"), actions.hint, { icon: "bulb", kind });
  const answer = button("answer", t("retry.show"), actions.answer, { icon: "eye" });
  /** @type {(kind: string, key?: string) => Child} */
  const next = (kind, key = actions.isLast ? "retry.finish" : "retry.next") =>
    button("next", t(key), actions.next, { icon: "skip", kind });
  if (phase === "asking") return [hint(), answer, begun ? again("round") : next("round", "retry.skip")];
  if (phase === "hinted") return [again("primary", "retry.try"), answer];
  if (phase === "short") return [again("primary"), answer, hint("round")];
  const playOn = button("play-on", t("retry.play_on"), actions.playOn, { icon: "person", title: t("play_on") });
  return [again("round"), playOn, next("primary")];
}

/** @type {(review: Review, attempt: Attempt, actions: Actions, judging: boolean) => Child} */
export function panel(review, attempt, actions, judging) {
  return h(
    "div",
    { key: "panel", class: "rv-panel", "data-phase": attempt.phase, "data-verdict": attempt.tried?.judged.verdict },
    h(
      "div",
      { key: attempt.phase, class: "rv-words", tabindex: 0, role: "group", "aria-labelledby": "rv-headline" },
      h("h2", { id: "rv-headline" }, judging ? review.t("retry.judging") : headline(review, attempt)),
      linesOf(review, attempt).map(({ kind, text, where }) =>
        h("p", { "data-line": kind }, badge(kind), h("span", null, text, h("span", { class: "sr-only" }, " ", where))),
      ),
    ),
    h("div", { key: "actions", class: "rv-actions" }, buttons(review, attempt, actions)),
  );
}
