// How the evening is run: alone or in pairs, how many rounds, and how long each may take.

import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { lengthInWords } from "../shell/rule-words.js";
import { t } from "../shell/texts.js";
import { run } from "./host-controls.js";
import { tournamentOf } from "./tournament.js";

/** @import { Session } from "../shell/session.js" */

const USUAL_MINUTES = [5, 10, 15, 20, 25, 30, 40, 50, 60, 75, 90];
/** For the standings, a drink and finding the next table. An assumption. */
const MINUTES_BETWEEN_ROUNDS = 5;
/** A round waits for its slowest table, which is assumed to take this much longer than the average game. */
const SLOWEST_TABLE = 1.25;

/**
 * "5 rounds of at most 50 min. In all: about 4 hours."
 * @param {Session} hall
 */
export function planInWords(hall) {
  const { rounds, minutes, game_minutes: gameMinutes } = tournamentOf(hall);
  const params = { rounds: t("tournament.rounds", { count: rounds }), minutes };
  const plan = t(minutes ? "tournament.plan.limited" : "tournament.plan", params);
  const round = Math.min(minutes || Infinity, (gameMinutes ?? Infinity) * SLOWEST_TABLE);
  if (round === Infinity) return plan;
  const total = rounds * round + (rounds - 1) * MINUTES_BETWEEN_ROUNDS;
  const step = total < 60 ? 5 : 30;
  return `${plan} ${t("tournament.length", { time: lengthInWords(Math.max(Math.round(total / step), 1) * step) })}`;
}

/** The host's choices. @param {Session} hall */
export function formatChoices(hall) {
  const tournament = tournamentOf(hall);
  const { phase, round, rounds, rounds_chosen: isChosen, minutes, limits } = tournament;
  const fewest = Math.max(limits.rounds[0], round + 1);
  const more = Array.from({ length: limits.rounds[1] - fewest + 1 }, (_, index) => fewest + index);
  const allowed = USUAL_MINUTES.filter((each) => each >= limits.minutes[0] && each <= limits.minutes[1]);
  const automatic = isChosen ? t("tournament.rounds.auto") : t("tournament.rounds.auto_now", { count: rounds });
  /** @param {boolean} pairs */
  function sideChoice(pairs) {
    const name = pairs ? "pairs" : "alone";
    const pressed = { "aria-pressed": pairs === tournament.pairs };
    return button(name, t(`tournament.${name}`), () => run(hall, "configure", { pairs }), pressed);
  }
  return [
    phase === "gathering" &&
      tournament.pairs_possible &&
      h(
        "div",
        { class: "p-choices", role: "group", "aria-label": t("tournament.sides") },
        [false, true].map(sideChoice),
      ),
    h(
      "div",
      { key: "numbers", class: "t-numbers" },
      numberChoice(hall, "rounds", t("tournament.rounds"), isChosen ? rounds : 0, more, (count) =>
        count ? String(count) : automatic,
      ),
      numberChoice(hall, "minutes", t("tournament.limit"), minutes, allowed, (count) =>
        count ? t("tournament.limit.minutes", { count }) : t("tournament.limit.none"),
      ),
    ),
    phase === "playing" && h("p", { class: "p-muted t-small" }, t("tournament.limit.later")),
  ];
}

/**
 * @param {Session} hall
 * @param {string} name
 * @param {string} label
 * @param {number} chosen
 * @param {number[]} values besides 0
 * @param {(value: number) => string} word
 */
function numberChoice(hall, name, label, chosen, values, word) {
  /** @param {{target: HTMLSelectElement}} event */
  async function onchange({ target }) {
    if (!(await run(hall, "configure", { [name]: Number(target.value) }))) target.value = String(chosen);
  }
  const options = [...new Set([0, chosen, ...values])]
    .sort((a, b) => a - b)
    .map((value) => h("option", { key: value, value }, word(value)));
  return h(
    "label",
    { class: "p-label" },
    label,
    h("select", { class: "field", name, value: chosen, onchange }, options),
  );
}
