// The hall's own page once the tournament has begun: how things stand, and what comes next.

import { dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { confetti } from "../shell/celebration.js";
import { placeInWords } from "../shell/podium.js";
import { confirm } from "../shell/questions.js";
import { t } from "../shell/texts.js";
import { namedCountdown } from "./countdown.js";
import { entrants, onlookers, peopleOf, toggleSeat } from "./entrants.js";
import { formatChoices } from "./format.js";
import { awayPlayers, hostChoices, nextButton, nextRoundInWords, obstacle, run } from "./host-controls.js";
import { ownTableButtons } from "./own-tables.js";
import { tournamentPodium, winnersInWords } from "./podium.js";
import { standingsCard } from "./standings.js";
import { fold, playingCard, resultsCard } from "./tables.js";
import { isPlaying, namesOf, ownStandings, roundInWords, scoreInWords, tournamentOf } from "./tournament.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Person } from "../lib/wire.js" */
/** @import { Session } from "../shell/session.js" */
/** @import { Evening } from "./types.js" */

/**
 * @param {Evening} evening
 * @param {Child} bookButton
 * @returns {{body: Child, foot: Child}}
 */
export function hallPage(evening, bookButton) {
  const { hall } = evening;
  const isOver = tournamentOf(hall).phase === "over";
  const column = (/** @type {Child[]} */ ...cards) => h("div", { class: "p-stack p-arrange" }, cards);
  return {
    body: h(
      "div",
      { key: "begun", class: "p-lobby-body t-columns", tabindex: 0, role: "group", "aria-labelledby": "state" },
      column(isOver ? podiumCard(hall, bookButton) : stateCard(hall), playingCard(hall, evening.goTo)),
      column(standingsCard(hall)),
      column(
        resultsCard(hall),
        fold("people", t("tournament.people"), entrants(hall)),
        !isOver && fold("invite", t("menu.invite"), evening.invite()),
      ),
    ),
    foot: isOver ? afterwards(hall) : whatNext(evening),
  };
}

/** It takes the focus, so that a screen reader begins here. @param {string} text */
const heading = (text) =>
  h("h2", { id: "state", tabindex: -1, ref: (/** @type {HTMLElement} */ each) => each.focus() }, text);

/** @param {Session} hall */
function stateCard(hall) {
  const tournament = tournamentOf(hall);
  const { round, rounds, phase, next } = tournament;
  const title = phase === "playing" ? roundInWords(tournament) : t("tournament.round_over", { round, rounds });
  const absent = {
    drawn_away: awayPlayers(hall),
    sitting_out: onlookers(hall),
    missing: peopleOf(hall, next?.missing ?? []),
  };
  return h(
    "section",
    { key: "state", class: "p-card p-stack t-state" },
    h("header", null, heading(title), namedCountdown(hall)),
    ownPlaces(hall),
    hall.people.map((person) => ownPlan(hall, person)),
    hall.hosting && [
      phase === "between" &&
        Object.entries(absent).map(
          ([key, people]) => people.length > 0 && h("p", null, t(`tournament.${key}`, { names: namesOf(people) })),
        ),
      button("controls", t("tournament.controls"), () => openControls(hall), { icon: "cup" }),
    ],
  );
}

/** @param {Session} hall */
function ownPlaces(hall) {
  const tournament = tournamentOf(hall);
  return ownStandings(hall).map((own) => {
    const isShared = tournament.standings.some((other) => other !== own && other.place === own.place);
    const score = t("tournament.earned.named", { names: namesOf(own.people), score: scoreInWords(tournament, own) });
    const line = [h("b", null, placeInWords(own.place, isShared)), " ", score];
    return own.played > 0 && h("p", { key: own.side, class: "t-own-place" }, line);
  });
}

/**
 * Whether they play the next round, and the button that changes that.
 * @param {Session} hall
 * @param {Person} person
 */
function ownPlan(hall, person) {
  const { next, mine } = tournamentOf(hall);
  const { id, name, seat } = person;
  const isInRound = mine.some((own) => own.person === id);
  if (!next) return !isInRound && h("p", { key: id }, t("tournament.own.too_late", { name }));
  const params = { name, round: next.number };
  const news = seat === null ? "sits_out" : !isInRound && "joins";
  const label = t(seat === null ? "tournament.play" : "tournament.sit_out");
  const named = hall.people.length > 1 ? `${name}: ${label}` : label;
  return h(
    "div",
    { key: id, class: "t-plan" },
    h("p", { role: "status" }, news && t(`tournament.own.${news}`, params)),
    button(seat === null ? "seat" : "unseat", named, () => toggleSeat(hall, person), {
      icon: seat === null ? "play" : "eye",
      kind: seat === null ? "" : "quiet",
    }),
  );
}

/** @param {Evening} evening */
function whatNext(evening) {
  const { hall } = evening;
  const { phase, tables } = tournamentOf(hall);
  if (phase === "between") return beforeRound(hall);
  const ways = ownTableButtons(evening);
  const count = tables.filter(isPlaying).length;
  return ways.length ? ways : count > 0 && h("p", { role: "status" }, t("tournament.tables_left", { count }));
}

/** The foot of the page while the next round waits for the host. @param {Session} hall */
export function beforeRound(hall) {
  const host = hall.table.people.find((person) => person.host);
  const params = { name: host?.name, round: tournamentOf(hall).next?.number };
  const waiting = [
    t(host ? "tournament.wait_for" : "tournament.wait", params),
    hall.people.some(({ seat }) => seat !== null) ? t("tournament.taken_there") : "",
  ].join(" ");
  const status = obstacle(hall) || (hall.hosting ? nextRoundInWords(hall) : waiting);
  return [h("p", { id: "obstacle", role: "status" }, status), nextButton(hall)];
}

/**
 * @param {Session} hall
 * @param {Child} bookButton
 */
function podiumCard(hall, bookButton) {
  const tournament = tournamentOf(hall);
  const steps = tournamentPodium(tournament);
  const cheers = steps && confetti(tournament.standings[0].people);
  return h(
    "section",
    { key: "podium", class: "p-card" },
    h("div", { class: "t-podium" }, heading(winnersInWords(tournament)), steps, cheers),
    h("div", { class: "p-stack t-state" }, ownPlaces(hall), bookButton),
  );
}

/** @param {Session} hall */
function afterwards(hall) {
  const host = hall.table.people.find((person) => person.host);
  if (!hall.hosting) return h("p", null, host ? t("end.wait_for", { name: host.name }) : t("end.wait"));
  const goOn = (/** @type {string} */ action) => () => confirm("after_podium", {}, () => run(hall, action));
  return h(
    "div",
    { class: "p-choices t-afterwards" },
    button("another-tournament", t("tournament.again"), goOn("open"), { kind: "primary" }),
    button("ordinary", t("tournament.ordinary.after"), goOn("close")),
  );
}

/** All that the host can change while the tournament runs. @param {Session} hall */
export function openControls(hall) {
  dialog(
    () => t("tournament.controls"),
    () => [
      h(
        "div",
        { class: "p-menu p-single" },
        hostChoices(hall).map((offer) => offer && button(offer[0], offer[1], offer[3], { icon: offer[2] })),
      ),
      formatChoices(hall),
      h("h3", null, t("tournament.people")),
      entrants(hall),
    ],
  );
}
