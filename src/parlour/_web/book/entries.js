// The lines of a book's list: a game with its result, or a tournament with its podium and standings.

import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { avatar } from "../lib/looks.js";
import { humanised, listOf } from "../lib/words.js";
import { HEART } from "./chart.js";

/** @import { Line, Looks, Played, PlayedTournament } from "./held-books.js" */
/** @import { Say } from "../lib/words.js" */

const MEDALS = 3;
/** Shared places can make more. The rest are then only in the standings. */
const MOST_ON_PODIUM = 5;

export const heart = h(
  "svg",
  { class: "bk-mark", viewBox: "-9 -9 18 18", "aria-hidden": true },
  h("path", { class: "bk-heart", d: HEART }),
);

/**
 * A name, after its face if the book has one. No bot wears a level here, since in some games it has none.
 * @param {Partial<Looks> & {name: string, bot?: string | null}} who
 */
export const named = ({ name, face, colour, bot }) =>
  h("span", { class: "bk-who" }, face && colour && avatar({ face, colour, bot, level: null }), h("span", null, name));

/**
 * The server gives a game that it no longer has its name for a title.
 * @param {{game: string, title: string}} played
 */
export const gameTitle = ({ game, title }) => (title === game ? humanised(game) : title);

/**
 * @param {Played | PlayedTournament} played
 * @param {Say} t
 * @param {() => void} [onRemove] without it, the entry is only a reminder of which one is meant
 */
export function entry(played, t, onRemove) {
  const isTournament = "lines" in played;
  const title = isTournament ? t("tournament.of", { title: gameTitle(played) }) : gameTitle(played);
  const day = new Date(played.at * 1000).toLocaleDateString(document.documentElement.lang, { dateStyle: "medium" });
  return h(
    "li",
    { key: played.id },
    h("div", null, h("b", null, title), " ", h("time", { class: "p-muted" }, day)),
    isTournament ? [tournamentResult(played, t), onRemove && standings(played, t)] : gameResult(played, t),
    onRemove &&
      button("remove-game", t("remove.named", { title, day }), onRemove, { icon: "close", kind: "round quiet" }),
  );
}

/** @type {(names: string[], t: Say) => string} */
const whoWon = (names, t) => (names.length ? t("won", { names: listOf(names), count: names.length }) : t("draw"));

/** @type {(played: Played, t: Say) => import("../lib/dom.js").Child} */
function gameResult(played, t) {
  const { names, bots, looks, people = [], result, shared_score: shared, team_size: teamSize } = played;
  const { winners, scores, resigned } = result;
  const verdict = whoWon(
    winners.map((seat) => names[seat]),
    t,
  );
  const players = names.map((name, seat) => [
    named({ ...looks?.[seat], bot: bots[seat], name: shared ? name : `${name} ${scores[seat]}` }),
    " ",
  ]);
  const teams = names.length / teamSize;
  /** @param {number} team */
  const teamOf = (team) => players.filter((_, seat) => seat % teams === team);
  const others = people.filter(({ seats }) => !seats.length).map(({ name }) => name);
  return [
    h("strong", null, shared ? [heart, t("hearts", { won: shared.hearts, most: shared.most_hearts })] : verdict),
    h(
      "p",
      { class: "bk-players" },
      teamSize > 1
        ? Array.from({ length: teams }, (_, team) => h("span", { class: "bk-team" }, teamOf(team)))
        : players,
    ),
    resigned !== undefined && h("p", { class: "p-muted" }, t("resigned", { name: names[resigned] })),
    others.length > 0 && h("p", { class: "p-muted" }, t("also", { names: listOf(others), count: others.length })),
  ];
}

/** @param {number} value */
const inFigures = (value) => value.toLocaleString(document.documentElement.lang);

/** @type {(played: PlayedTournament, t: Say) => import("../lib/dom.js").Child} */
function tournamentResult({ lines, rounds, wins_first: winsFirst }, t) {
  const isLevel = lines.every(({ place }) => place === 1);
  const winners = isLevel ? [] : lines.filter(({ place }) => place === 1).flatMap(({ people }) => people);
  const firstLeftOff = Math.min(MEDALS + 1, lines[MOST_ON_PODIUM]?.place ?? Infinity);
  const podium = isLevel ? [] : lines.filter(({ place }) => place < firstLeftOff);
  const players = lines.flatMap(({ people }) => people).length;

  /** @param {Line} line */
  const step = ({ place, people, wins, points }) =>
    h(
      "li",
      { "data-place": place },
      h("span", { class: "bk-medal", role: "img", "aria-label": t("tournament.place", { place }) }, place),
      h("span", { class: "bk-side" }, people.map(named)),
      h(
        "b",
        null,
        winsFirst
          ? t("tournament.wins", { count: wins, wins: inFigures(wins) })
          : t("tournament.points", { count: points }),
      ),
    );

  return [
    h(
      "strong",
      null,
      whoWon(
        winners.map(({ name }) => name),
        t,
      ),
    ),
    h(
      "p",
      { class: "p-muted" },
      `${t("tournament.players", { count: players })} · ${t("tournament.rounds", { count: rounds })}`,
    ),
    podium.length > 0 && h("ol", { class: "bk-podium" }, podium.map(step)),
  ];
}

/** @type {(played: PlayedTournament, t: Say) => import("../lib/dom.js").Child} */
function standings({ lines, wins_first: winsFirst }, t) {
  /** @type {("wins" | "points" | "opponents")[]} */
  const figures = winsFirst ? ["wins", "points", "opponents"] : ["points", "opponents"];
  /** @param {string} column */
  const heading = (column) =>
    h(
      "th",
      { scope: "col" },
      h("span", { "aria-hidden": true }, t(`column.${column}.short`)),
      h("span", { class: "sr-only" }, t(`column.${column}`)),
    );
  /** @param {Line} line */
  const row = (line) =>
    h(
      "tr",
      null,
      h("td", null, line.place),
      h("th", { scope: "row" }, h("span", { class: "bk-side" }, line.people.map(named))),
      figures.map((each) => h("td", null, inFigures(line[each]))),
    );
  const name = h("th", { scope: "col", class: "bk-name" }, t("column.name"));
  return h(
    "details",
    { class: "bk-standings" },
    h("summary", { "data-do": "standings" }, t("tournament.standings")),
    h(
      "table",
      null,
      h("thead", null, h("tr", null, heading("place"), name, figures.map(heading))),
      h("tbody", null, lines.map(row)),
    ),
    h("p", { class: "p-muted" }, t("tournament.ties")),
  );
}
