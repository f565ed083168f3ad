// The standings on a TV, a page at a time: brief beside the tables, and in full between the rounds.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { avatar, defaultLooks } from "../lib/looks.js";
import { t } from "../shell/texts.js";
import { winsInFigures } from "./tournament.js";
import { clamp, fittedName, SMALLEST_TEXT } from "./tv-space.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Space } from "./tv-space.js" */
/** @import { Standing, Tournament } from "./wire.js" */
/** @typedef {"brief" | "changes" | "final"} Kind */
/** @typedef {{name: string, width: number, heading: Child, cell(standing: Standing): Child}} Column In em, roughly. */

/** In rem: the row of headings, the least for a line of names, and the most for a row. */
const HEADINGS = 1.7;
const LINE = { alone: 1.9, stacked: 3.1 };
const TALLEST_ROW = { brief: 4, changes: 6.5, final: 5 };
const LARGEST_TEXT = { brief: 1.3, changes: 2.2, final: 1.4 };
/** In em. */
const BESIDE_A_NAME = 2.2;
const BOT = avatar({ ...defaultLooks(0), colour: "grey", bot: true });

/**
 * @param {Tournament} tournament
 * @param {Space} space
 * @param {Kind} kind
 */
export function pagedStandings(tournament, space, kind) {
  const { width, height } = space.sizeOf(kind);
  // Partners stand side by side only where that is wide enough, and their rows are too low for both.
  const leastRow = LINE[tournament.pairs && kind !== "changes" ? "stacked" : "alone"];
  const { items, length, dots } = space.page(tournament.standings, (height - HEADINGS) / leastRow);
  const row = Math.min((height - HEADINGS) / length, TALLEST_ROW[kind]);
  const stacked = tournament.pairs && row >= LINE.stacked;
  const text = clamp(SMALLEST_TEXT, row / (stacked ? 2.6 : 1.75), LARGEST_TEXT[kind]);

  /** @param {string} name */
  function fit(name) {
    const forNames = width - columns.reduce((sum, column) => sum + column.width * text, 0);
    const own = { width: forNames / (tournament.pairs && !stacked ? 2 : 1), height: row / (stacked ? 2 : 1) };
    return fittedName(name, own, BESIDE_A_NAME, text);
  }

  /** @type {Column[]} */
  const columns = columnsOf(tournament, kind, (standing) => names(standing, tournament, fit));
  const title = t(kind === "final" ? "tournament.final" : "tournament.standings");

  /** @param {Standing} standing */
  const line = (standing) =>
    h(
      "tr",
      {
        key: standing.side,
        "data-side": standing.side,
        "data-place": standing.played > 0 && standing.place,
        style: { "--climbed": clamp(-length, climbed(standing), length) },
      },
      columns.map(({ name, cell }) =>
        h(name === "name" ? "th" : "td", { class: `tt-${name}-cell`, scope: name === "name" && "row" }, cell(standing)),
      ),
    );

  const headings = columns.map(({ name, heading }) => h("th", { class: `tt-${name}-cell`, scope: "col" }, heading));
  return h(
    "section",
    { key: kind, class: ["tt-standings", stacked && "stacked"], "data-kind": kind },
    h("div", { class: "tt-heading" }, h("h2", null, title), dots),
    h(
      "div",
      { class: "tt-area", "data-space": kind },
      h(
        "table",
        { "aria-label": title, style: { "--row": `${row}rem`, "--text": `${text}rem` } },
        h("thead", null, h("tr", null, headings)),
        h("tbody", { key: items[0]?.side }, items.map(line)),
      ),
    ),
  );
}

/** How many places a side has gone up in the latest round. @param {Standing} standing */
const climbed = ({ place, place_before: before }) => (before ?? place) - place;

/**
 * @param {Tournament} tournament
 * @param {Kind} kind
 * @param {Column["cell"]} namesCell
 * @returns {Column[]}
 */
function columnsOf(tournament, kind, namesCell) {
  const { wins_first: winsFirst, round } = tournament;
  const isWide = kind === "changes";
  const unseen = (/** @type {string} */ key) => h("span", { class: "sr-only" }, t(key));
  /** @type {(Column | false)[]} */
  const columns = [
    {
      name: "place",
      width: 2.2,
      heading: unseen("tournament.column.place"),
      cell: ({ place, played }) => h("span", { class: "tt-place" }, played ? place : "–"),
    },
    isWide && round > 1 && { name: "change", width: 1.9, heading: unseen("hall_tv.change"), cell: change },
    { name: "name", width: 0, heading: unseen("tournament.column.name"), cell: namesCell },
    isWide && {
      name: "earned",
      width: winsFirst ? 6 : 3.5,
      heading: t("hall_tv.round", { round }),
      cell({ results }) {
        const result = results[round - 1];
        if (!result) return "–";
        const outcome = winsFirst && t(`hall_tv.${result.wins === 1 ? "won" : result.wins ? "drew" : "lost_game"}`);
        return [outcome && h("small", null, outcome, " "), `+${result.points}`];
      },
    },
    winsFirst && {
      name: "wins",
      width: isWide ? 3.2 : 2,
      heading: t(isWide ? "tournament.column.wins" : "hall_tv.wins"),
      cell: ({ wins }) => winsInFigures(wins),
    },
    {
      name: "points",
      width: isWide ? 3.6 : 2.3,
      heading: t(`tournament.column.points${isWide ? "" : ".short"}`),
      cell: ({ points }) => points,
    },
    kind !== "brief" && {
      name: "opponents",
      width: isWide ? 3 : 2.6,
      heading: t("tournament.column.opponents.short"),
      cell: ({ opponents }) => opponents,
    },
  ];
  return columns.flatMap((column) => column || []);
}

/** @param {Standing} standing */
function change(standing) {
  const places = climbed(standing);
  if (!places) return null;
  const [way, count] = [places > 0 ? "up" : "down", Math.abs(places)];
  const label = t(`hall_tv.${way}`, { count });
  return h(
    "span",
    { class: ["tt-change", way], role: "img", "aria-label": label },
    icon(places > 0 ? "up" : "down"),
    count,
  );
}

/** @type {(standing: Standing, tournament: Tournament, fit: (name: string) => Child) => Child} */
const names = ({ people }, { pairs }, fit) =>
  h(
    "div",
    { class: "tt-names" },
    people.map((person) =>
      h(
        "p",
        { class: ["tt-player", person.left && "left"] },
        avatar(person),
        fit(person.name),
        person.left && h("span", { class: "sr-only" }, t("tournament.left")),
      ),
    ),
    pairs &&
      people.length === 1 &&
      h("p", { class: "tt-player left" }, BOT, h("span", { class: "tt-name" }, t("tournament.with_bot"))),
  );
