// The standings on a phone, with this device's own lines marked.

import { h } from "../lib/dom.js";
import { avatar } from "../lib/looks.js";
import { t } from "../shell/texts.js";
import { namesOf, ownStandings, scoringInWords, tournamentOf, winsInFigures } from "./tournament.js";

/** @import { Session } from "../shell/session.js" */
/** @import { Standing, Tournament } from "./wire.js" */

/** @param {Session} hall */
export function standingsCard(hall) {
  const tournament = tournamentOf(hall);
  const own = ownStandings(hall);
  return h(
    "section",
    { key: "standings", class: "p-card p-stack" },
    h("h2", { id: "standings" }, t(tournament.phase === "over" ? "tournament.final" : "tournament.standings")),
    h(
      "table",
      { class: "t-standings", "aria-labelledby": "standings" },
      h(
        "thead",
        null,
        h(
          "tr",
          null,
          heading("place", "#"),
          heading("name"),
          tournament.wins_first && heading("wins"),
          heading("points", t("tournament.column.points.short")),
          heading("opponents", t("tournament.column.opponents.short")),
        ),
      ),
      h(
        "tbody",
        null,
        tournament.standings.map((standing) => line(tournament, standing, own.includes(standing))),
      ),
    ),
    h("p", { class: "p-muted t-small" }, scoringInWords(hall), " ", t("tournament.ties")),
  );
}

/**
 * @param {string} column
 * @param {string} [short] what is seen, where the full word has no room
 */
function heading(column, short) {
  const full = t(`tournament.column.${column}`);
  const parts = [h("span", { "aria-hidden": true }, short), h("span", { class: "sr-only" }, full)];
  return h("th", { scope: "col", class: `t-${column}` }, short ? parts : full);
}

/**
 * @param {Tournament} tournament
 * @param {Standing} standing
 * @param {boolean} isOwn
 */
function line(
  { wins_first: winsFirst },
  { side, people, former, place, played, wins, points, opponents, results },
  isOwn,
) {
  const byRound = results.map((result) => result?.points ?? "–").join(" · ");
  return h(
    "tr",
    { key: side, class: isOwn && "own", "aria-current": isOwn ? "true" : null, "data-side": side },
    h("td", { class: "t-place" }, played ? place : "–"),
    h(
      "th",
      { scope: "row", class: "t-name" },
      people.map((person) =>
        h(
          "span",
          { class: "t-entrant" },
          avatar(person),
          h("span", null, h("bdi", null, person.name), person.left && h("small", null, ` ${t("tournament.left")}`)),
        ),
      ),
      former.length > 0 && h("small", null, t("tournament.former", { names: namesOf(former) })),
      results.length > 1 && h("small", null, h("span", { class: "sr-only" }, t("tournament.by_round")), byRound),
    ),
    winsFirst && h("td", { class: "t-wins t-decides" }, winsInFigures(wins)),
    h("td", { class: ["t-points", !winsFirst && "t-decides"] }, points),
    h("td", { class: "t-opponents" }, opponents),
  );
}
