// Whose review of a game this tab has opened, and how each mistake went the second time.

import { keepInTab, keptInTab } from "./opening.js";

/** @import { Recording } from "./recording.js" */
/** @typedef {"hinted" | "shown" | "helped" | "found"} Outcome The last two are solved: after help, or without. */
/** @typedef {{text: string, seat?: number, outcomes: Record<number, Outcome>}} Retried */

/** Only the last game is kept. @type {(text: string) => Retried | undefined} */
function keptFor(text) {
  const last = JSON.parse(keptInTab("retried") ?? "null");
  return last?.text === text ? last : undefined;
}

/** @type {(recording: Recording) => Retried} */
export const retriedOf = ({ outline: { text } }) => keptFor(text) ?? { text, outcomes: {} };

/** Brings them back, if another game has been reviewed since. @param {Retried} earlier */
export const restoreRetried = (earlier) => keepInTab("retried", JSON.stringify(keptFor(earlier.text) ?? earlier));

/** @param {Recording} recording */
export const reviewedSeat = (recording) => retriedOf(recording).seat;

/** @type {(recording: Recording, seat: number) => void} */
export const noteSeat = (recording, seat) => keepInTab("retried", JSON.stringify({ ...retriedOf(recording), seat }));

/** @type {(recording: Recording, number: number) => Outcome | undefined} */
export const outcomeOf = (recording, number) => retriedOf(recording).outcomes[number];

/**
 * What has been solved stays so, and an answer that has been seen cannot be found without help.
 * @type {(recording: Recording, number: number, step: "hinted" | "shown" | "solved") => void}
 */
export function noteStep(recording, number, step) {
  const game = retriedOf(recording);
  const before = game.outcomes[number];
  if (isSolved(before) || (before && step === "hinted")) return;
  game.outcomes[number] = step !== "solved" ? step : before ? "helped" : "found";
  keepInTab("retried", JSON.stringify(game));
}

/** @param {Outcome | undefined} outcome */
export const isSolved = (outcome) => outcome === "found" || outcome === "helped";
