// The time that a round has left.

import { h } from "../lib/dom.js";
import { t } from "../shell/texts.js";
import { tournamentOf } from "./tournament.js";

/** @import { Session } from "../shell/session.js" */

const MINUTE_MS = 60_000;
const TICK_MS = 250;

/**
 * In milliseconds, or null if no round with a time limit is being played.
 * @param {Session} hall
 */
function timeLeft(hall) {
  const left = tournamentOf(hall)?.ends_in_ms ?? null;
  return left === null ? null : Math.max(hall.tableHeardAt + left - Date.now(), 0);
}

/** "12:05". @param {number} ms */
function clockText(ms) {
  const seconds = Math.ceil(ms / 1000);
  return `${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}`;
}

/**
 * The last warning that is due, as the minutes that were left at it; 0 while none is.
 * @param {Session} hall
 */
export function warningDue(hall) {
  const left = timeLeft(hall) ?? Infinity;
  // A short round would spend most of its time under the first warning.
  const warnings = tournamentOf(hall)?.minutes > 10 ? [1, 5] : [1];
  return warnings.find((minutes) => left <= minutes * MINUTE_MS) ?? 0;
}

/**
 * A clock that runs by itself, and has the class `t-soon` near the end.
 * @param {Session} hall
 */
export function countdown(hall) {
  /** @param {HTMLElement} clock */
  function tick(clock) {
    const text = clockText(timeLeft(hall) ?? 0);
    if (clock.textContent !== text) clock.textContent = text;
    clock.classList.toggle("t-soon", warningDue(hall) > 0);
    setTimeout(() => clock.isConnected && tick(clock), TICK_MS);
  }
  return (
    timeLeft(hall) !== null &&
    h("span", { key: "countdown", class: "t-countdown", role: "timer", keep: true, ref: tick })
  );
}

/** For where only a screen reader needs to be told what the clock is. @param {Session} hall */
export function namedCountdown(hall) {
  const clock = countdown(hall);
  return clock && [h("span", { class: "sr-only" }, t("tournament.time_left")), clock];
}
