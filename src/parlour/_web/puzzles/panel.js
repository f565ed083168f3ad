// The strip above a puzzle's board: the goal or the outcome, what has been gained, and what to do next.

import { dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { t } from "../shell/texts.js";
import { markIcon } from "./marks.js";
import { progress, solvedAs, streak } from "./progress.js";

/** @import { Attempt } from "./attempt.js" */
/** @typedef {"open" | "guided" | "missed" | "watched" | "solved"} Phase */
/** @typedef {Record<"undo" | "retry" | "hint" | "solution" | "shownMove", () => void> & {next: string}} Actions */

/**
 * @param {Attempt} attempt
 * @returns {Phase}
 */
export function phaseOf({ step, solved, guided }) {
  if (step.status === "reached") return solved ? "solved" : "watched";
  if (step.status === "missed") return "missed";
  return guided ? "guided" : "open";
}

/** The goal, or how things stand. @param {Attempt} attempt */
export function sentence(attempt) {
  const { game, step, solved, day } = attempt;
  const phase = phaseOf(attempt);
  if (phase === "solved") {
    const count = day ? streak().current : 0;
    return `${t(`puzzle.solved.${solved}`)} ${count ? `${t("puzzle.streak", { count })}.` : t("puzzle.well_done")}`;
  }
  if (phase === "missed" || phase === "watched") return t(`puzzle.${phase}`);
  return step.hint ? t("puzzle.hinted") : t(`puzzle.goal.${game}`, { count: step.goal });
}

/** For whoever has come straight from a link, or has never played the game. @param {Attempt} attempt */
function explain({ game, step }) {
  dialog(
    () => t("rules"),
    () => [
      h("p", null, h("b", null, t(`puzzle.goal.${game}`, { count: step.goal })), " ", t(`puzzle.about.${game}`)),
      button("learn", t("learn"), `#/learn/${game}`, { icon: "bulb" }),
      button("game-rules", t("puzzle.game_rules"), `#/rules/${game}`, { icon: "book" }),
    ],
  );
}

/** A solved puzzle opens at its start, which would look as if the solve was lost. @param {Attempt} attempt */
function earlierSolve({ game, id, moves }) {
  const mark = !moves.length && solvedAs(progress(), game, id);
  if (!mark) return null;
  const label = t(`puzzle.mark.${mark}`);
  return h("span", { class: "pz-earlier", role: "img", "aria-label": label, title: label }, markIcon(mark));
}

/**
 * @param {Attempt} attempt
 * @param {Actions} actions
 */
function buttons(attempt, actions) {
  /** @type {(kind: string, label?: string) => import("../lib/dom.js").Tree} */
  const retry = (kind, label = t("puzzle.retry")) => button("retry", label, actions.retry, { icon: "again", kind });
  /** @param {string} kind */
  const undo = (kind) => button("undo", t("puzzle.undo"), actions.undo, { icon: "back", kind });
  /** @param {string} [kind] */
  const solution = (kind) => button("solution", t("puzzle.solution"), actions.solution, { icon: "eye", kind });
  /** @param {string} kind */
  const next = (kind) => button("next", t("puzzle.next"), actions.next, { icon: "skip", kind });
  switch (phaseOf(attempt)) {
    case "open":
      return [
        ...(attempt.moves.length
          ? [undo("round"), retry("round")]
          : [button("rules", t("rules"), () => explain(attempt), { icon: "book" })]),
        button("hint", t("hint"), actions.hint, { icon: "bulb" }),
        solution(),
      ];
    case "guided":
      return [
        retry("round"),
        button("shown-move", t("puzzle.solution.next"), actions.shownMove, { icon: "play", kind: "primary" }),
      ];
    case "missed":
      return [undo("primary"), retry(""), solution("round")];
    case "watched":
      return [retry("primary", t("puzzle.solution.try")), next("")];
    case "solved":
      return [retry("round"), next("primary")];
  }
}

/**
 * @param {Attempt} attempt
 * @param {Actions} actions
 */
export function panel(attempt, actions) {
  const { gained, goal } = attempt.step;
  return h(
    "div",
    { key: "panel", class: "pz-panel", "data-phase": phaseOf(attempt) },
    h(
      "div",
      { class: "pz-status", role: "status" },
      earlierSolve(attempt),
      h("p", { class: "pz-sentence" }, sentence(attempt)),
      h(
        "p",
        { class: "pz-gained" },
        h(
          "span",
          { class: "pz-pips", "aria-hidden": true },
          Array.from({ length: goal }, (_, index) => h("i", { class: [index < gained && "won"] })),
        ),
        h("span", { class: "sr-only" }, t("puzzle.so_far"), " "),
        h("b", null, t("puzzle.gained", { gained, goal })),
      ),
    ),
    h("div", { class: "pz-actions" }, buttons(attempt, actions)),
  );
}
