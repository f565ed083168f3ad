// A round's tables side by side: who sits where at its start, and then every game as it goes.

import { h } from "../lib/dom.js";
import { icon, iconOf } from "../lib/icons.js";
import { avatar, colourStyle, seatColours } from "../lib/looks.js";
import { t } from "../shell/texts.js";
import { scoreInWords } from "./tournament.js";
import { best, cardsProps, clamp, fittedName, grids } from "./tv-space.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Feed } from "./tv-feed.js" */
/** @import { Size, Space } from "./tv-space.js" */
/** @import { RoundTable, TableSide, Tournament } from "./wire.js" */

/** All in rem. */
const NAME_ROW = { height: 1.6, width: 11 };
const SEATING_HEADING = 2.4;
/** A board of this size or more needs no larger pieces than the real one. */
const FULL_BOARD = 36;
/** In em: the faces, figures and scores that share a row with a name. */
const BESIDE_A_NAME = { seating: 2.5, playing: 4.2, over: 5.4 };
const CROWN = iconOf("M5 19 3 7l5.5 5L12 4l3.5 8L21 7l-2 12z");

/**
 * The grid with the largest boards, with the names under them or beside them.
 * @param {Size} area
 * @param {Tournament} tournament
 */
function liveLayout(area, { tables, table_size: seats }) {
  const options = grids(area, tables.length).flatMap((card) => {
    const { width, height } = card;
    const under = clamp(seats * NAME_ROW.height, height - width, seats * 3.2);
    const beside = clamp(NAME_ROW.width, width - height, 24);
    const tooNarrow = Math.max(0, NAME_ROW.width - width);
    return [
      {
        card,
        names: { place: "under", size: under, row: { width, height: under / seats } },
        aspect: width / (height - under),
        merit: Math.min(width, height - under) - 4 * tooNarrow,
      },
      {
        card,
        names: { place: "beside", size: beside, row: { width: beside, height: height / seats } },
        aspect: (width - beside) / height,
        merit: Math.min(width - beside, height),
      },
    ];
  });
  return best(options);
}

/**
 * @param {Tournament} tournament
 * @param {Feed} feed
 * @param {Space} space
 */
export function liveTables(tournament, feed, space) {
  const { card, names, aspect, merit: board } = liveLayout(space.sizeOf("tables"), tournament);
  const style = { "--names": `${names.size}rem`, "--little": clamp(0, 1 - board / FULL_BOARD, 1) };
  return h(
    "ol",
    { ...cardsProps("tables", card, names.row, style), "data-names": names.place },
    tournament.tables.map((table) => liveTable(tournament, table, feed, names.row, aspect)),
  );
}

/**
 * @param {Tournament} tournament
 * @param {RoundTable} table
 * @param {Feed} feed
 * @param {Size} row what each player has
 * @param {number} aspect of the board
 */
function liveTable(tournament, table, { tables, reactions, miniature }, row, aspect) {
  const { number, code, state, seats, sides } = table;
  const [live, reaction] = [tables.get(code ?? ""), reactions.get(code ?? "")];
  const outcome = state === "lost" ? "lost" : state === "over" && (table.timed_out ? "timed_out" : "finished");

  /** @param {number} seat */
  function player(seat) {
    const { name, colour, person } = seats[seat];
    const toMove = state === "playing" && live?.to_move.includes(seat);
    return h(
      "p",
      { class: ["tt-player", toMove && "to-move"], style: colourStyle(colour), "data-seat": seat },
      h("span", { class: "tt-figure" }, miniature.figure(seat)),
      fittedName(name, row, BESIDE_A_NAME[state === "playing" ? "playing" : "over"]),
      (person === null || live?.bots.includes(seat)) && [icon("bot"), unseen(t("hall_tv.bot"))],
      toMove && unseen(t("hall_tv.to_move")),
    );
  }

  /** @param {TableSide} side */
  function scoreOf({ seats: own, score }) {
    if (!score) return live && h("p", { class: "tt-score" }, miniature.score(live.view, own));
    const label = scoreInWords(tournament, score);
    return h(
      "p",
      { key: "earned", class: "tt-score earned", role: "img", "aria-label": label },
      score.wins === 1 && CROWN,
      `+${score.points}`,
    );
  }

  return h(
    "li",
    {
      key: `${tournament.round} ${number}`,
      class: "tt-table",
      style: seatColours(seats),
      "data-table": number,
      "data-state": state,
      "data-version": live?.version,
    },
    h(
      "div",
      { class: "tt-board" },
      h("div", { "aria-hidden": true }, live?.board(aspect)),
      h("h2", { class: "tt-number", "aria-label": t("tournament.table", { table: number }) }, number),
      outcome && h("p", { key: "outcome", class: "tt-outcome" }, t(`hall_tv.${outcome}`)),
      reaction &&
        h(
          "p",
          { key: `${reaction.seat} ${reaction.emoji}`, class: "p-reaction" },
          h("span", null, reaction.emoji),
          h("b", null, seats[reaction.seat].name),
        ),
    ),
    sideList(sides, player, scoreOf),
  );
}

/** @param {string} text */
const unseen = (text) => h("span", { class: "sr-only" }, text);

/**
 * @param {TableSide[]} sides
 * @param {(seat: number) => Child} player
 * @param {(side: TableSide) => Child} [score]
 */
const sideList = (sides, player, score) =>
  h(
    "ul",
    { class: "tt-sides" },
    sides.map((side) =>
      h(
        "li",
        { class: [side.seats.length > 1 && "pair", side.score?.wins === 1 && "won"] },
        h("div", null, side.seats.map(player)),
        score?.(side),
      ),
    ),
  );

/**
 * Who sits at which table, as large as the screen allows.
 * @param {Tournament} tournament
 * @param {Space} space
 */
export function seating({ tables, table_size: seatCount }, space) {
  const { columns, width, row } = best(
    grids(space.sizeOf("seating"), tables.length)
      .reverse()
      .map((grid) => {
        const row = Math.min((grid.height - SEATING_HEADING) / seatCount, 6);
        return { columns: grid.columns, width: Math.min(grid.width, 40), row, merit: Math.min(grid.width / 6, row) };
      }),
  );
  return h(
    "ol",
    cardsProps("seating", { columns, width, height: SEATING_HEADING + row * seatCount }, { width, height: row }),
    tables.map(({ number, seats, sides }, index) =>
      h(
        "li",
        { key: number, class: "tt-table", "data-table": number, style: { "--turn": index } },
        h("h2", null, t("tournament.table", { table: number })),
        sideList(sides, (seat) =>
          h(
            "p",
            { class: "tt-player" },
            avatar({ ...seats[seat], bot: seats[seat].person === null }),
            fittedName(seats[seat].name, { width, height: row }, BESIDE_A_NAME.seating),
          ),
        ),
      ),
    ),
  );
}
