// The latest round's tables: those that can be watched, and the results of the others.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { t } from "../shell/texts.js";
import { isPlaying, namesOf, ownTables, scoreInWords, tournamentOf } from "./tournament.js";

/** @import { Session } from "../shell/session.js" */
/** @import { RoundTable, TableSide } from "./wire.js" */

/** More tables to watch would push the standings out of sight. */
const MOST_UNFOLDED = 4;

/** @type {(table: RoundTable, side: TableSide) => string} */
export const sideInWords = (table, side) => namesOf(side.seats.map((seat) => table.seats[seat]));

/**
 * @param {Session} hall
 * @param {(table: RoundTable) => void} goTo
 */
export function playingCard(hall, goTo) {
  const own = ownTables(hall);
  const tables = tournamentOf(hall).tables.filter((table) => isPlaying(table) && !own.includes(table));
  /** @param {RoundTable} table */
  const tile = (table) =>
    h(
      "button",
      { key: table.number, class: "button t-tile", "data-do": `watch-${table.number}`, onclick: () => goTo(table) },
      h("b", null, icon("eye"), t("tournament.table", { table: table.number })),
      h("small", null, table.sides.map((side) => sideInWords(table, side)).join(" · ")),
    );
  const tiles = h("div", { class: "t-tiles" }, tables.map(tile));
  const title = [t("tournament.watch"), h("small", null, t("tournament.tables", { count: tables.length }))];
  return tables.length > 0 && fold("watch", title, tiles, tables.length <= MOST_UNFOLDED);
}

/** @param {Session} hall */
export function resultsCard(hall) {
  const tournament = tournamentOf(hall);
  const ended = tournament.tables.filter(({ state }) => state === "over" || state === "lost");
  /** @param {RoundTable} table */
  const result = (table) =>
    h(
      "div",
      { key: table.number, class: "t-result" },
      h(
        "h3",
        null,
        t("tournament.table", { table: table.number }),
        table.timed_out && h("small", null, ` · ${t("tournament.timed_out")}`),
      ),
      table.state === "lost" && h("p", null, t("tournament.lost")),
      table.sides.map(
        (side) =>
          side.score &&
          h("p", null, h("bdi", null, sideInWords(table, side)), h("b", null, scoreInWords(tournament, side.score))),
      ),
    );
  return ended.length > 0 && fold("results", t("tournament.results", { round: tournament.round }), ended.map(result));
}

/**
 * A card that opens on a tap.
 * @param {string} name
 * @param {import("../lib/dom.js").Child} title
 * @param {import("../lib/dom.js").Child} content
 */
export const fold = (name, title, content, open = false) =>
  h(
    "section",
    { key: name, class: "p-card p-stack" },
    h(
      "details",
      { open },
      h("summary", { "data-do": name }, title),
      h("div", { class: "p-stack p-unfolded" }, content),
    ),
  );
