// How the host runs the evening: the next round, and what cuts one short.

import { wordRefusal } from "../lib/api.js";
import { closeDialogs } from "../lib/dialog.js";
import { button } from "../lib/icons.js";
import { notifyError } from "../lib/notices.js";
import { language } from "../lib/words.js";
import { confirm } from "../shell/questions.js";
import { t } from "../shell/texts.js";
import { tournamentOf } from "./tournament.js";

/** @import { Session } from "../shell/session.js" */

/** @type {WeakMap<Session, {refusal: string, text: string}>} */
const obstacles = new WeakMap();

/**
 * Resolves to the answer, or says why not and resolves to nothing.
 * @param {Session} hall
 * @param {string} action
 * @param {object} [details]
 */
export const run = (hall, action, details) =>
  hall.call("tournament", { json: { do: action, ...details }, as: "host" }).catch(notifyError);

/**
 * Why the next round cannot start. Empty until that has been worded; the hall is then drawn again.
 * @param {Session} hall
 */
export function obstacle(hall) {
  const body = tournamentOf(hall).next?.not_ready;
  if (!body) return "";
  const refusal = JSON.stringify([body, language()]);
  const known = obstacles.get(hall);
  if (known?.refusal === refusal) return known.text;
  const wording = { refusal, text: known?.text ?? "" };
  obstacles.set(hall, wording);
  wordRefusal(body, hall.catalogues).then((text) => {
    wording.text = text;
    hall.emit("change");
  });
  return wording.text;
}

/** Those who would play the next round, though their phone is not connected. @param {Session} hall */
export function awayPlayers(hall) {
  const players = tournamentOf(hall).next?.sides.flatMap(({ people }) => people) ?? [];
  return hall.table.people.filter((person) => person.away && players.includes(person.id));
}

/** "10 players · 3 tables · 2 bots". @param {Session} hall */
export function nextRoundInWords(hall) {
  const { next } = tournamentOf(hall);
  if (!next) return "";
  const players = next.sides.flatMap(({ people }) => people);
  const away = awayPlayers(hall).length;
  const counts = { players: players.length, tables: next.tables, bots: next.bots, away };
  return Object.entries(counts)
    .flatMap(([name, count]) => (count ? t(`tournament.${name}`, { count }) : []))
    .join(" · ");
}

/**
 * Only for the host, and while no round is being played.
 * @param {Session} hall
 */
export function nextButton(hall) {
  const { next, phase } = tournamentOf(hall);
  if (!hall.hosting || !next || phase === "playing") return null;
  const round = next.number;
  const label = round === 1 ? t("tournament.start") : t("tournament.start_round", { round });
  return button("start-round", label, () => run(hall, "start_round", { round }), {
    icon: "play",
    kind: "primary",
    disabled: Boolean(next.not_ready),
  });
}

/**
 * What cuts a round or the tournament short. Each asks first.
 * @param {Session} hall
 * @returns {import("../shell/questions.js").Offer[]}
 */
export function hostChoices(hall) {
  const { phase, round } = tournamentOf(hall);
  if (!hall.hosting) return [];
  /** @type {(action: string, details?: object) => () => unknown} */
  const asking = (action, details) => () =>
    confirm(action, { round: String(round) }, () => {
      closeDialogs();
      run(hall, action, details);
    });
  return [
    phase === "playing" && ["end-round", t("tournament.end_round"), "skip", asking("end_round", { round })],
    (phase === "playing" || phase === "between") && ["finish", t("tournament.finish"), "flag", asking("finish")],
  ];
}
