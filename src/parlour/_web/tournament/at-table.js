// What a tournament adds to one of its games: where you sit and for how long, your points, and the way on.

import { dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { listOf } from "../lib/words.js";
import { requestStrip } from "../shell/requests.js";
import { t } from "../shell/texts.js";
import { namedCountdown } from "./countdown.js";
import { openEntrant } from "./entrants.js";
import { openControls } from "./hall-page.js";
import { ownTableButtons } from "./own-tables.js";
import { sideInWords } from "./tables.js";
import { scoreInWords, tournamentOf } from "./tournament.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Icon } from "../lib/icons.js" */
/** @import { Session } from "../shell/session.js" */
/** @import { Evening } from "./types.js" */
/** @import { RoundTable } from "./wire.js" */

/**
 * The sides at this table with somebody of this device.
 * @param {Session} hall
 * @param {RoundTable} table
 */
const ownSides = (hall, table) =>
  table.sides.filter(({ seats }) => seats.some((seat) => hall.tokenOf.has(table.seats[seat].person ?? -1)));

/**
 * "Round 2, table 3, with Ann, against Bob and Cleo".
 * @param {Session} hall
 * @param {RoundTable} table
 */
export function seatingInWords(hall, table) {
  const where = t("tournament.round_table", { round: tournamentOf(hall).round, table: table.number });
  const own = ownSides(hall, table);
  const seats = [...table.seats.keys()].filter((seat) => !hall.tokenOf.has(table.seats[seat].person ?? -1));
  const isPartner = (/** @type {number} */ seat) => own.some((side) => side.seats.includes(seat));
  const others = { with: seats.filter(isPartner), against: seats.filter((seat) => !isPartner(seat)) };
  const company = Object.entries(own.length ? others : {}).flatMap(([key, group]) =>
    group.length ? t(`tournament.${key}`, { names: listOf(group.map((seat) => table.seats[seat].name)) }) : [],
  );
  return [where, ...company].join(", ");
}

/**
 * @param {Evening} evening
 * @param {Session} session
 * @param {RoundTable} opened as it was when it came on the screen
 * @returns {import("../shell/round-parts.js").RoundParts}
 */
export function roundParts(evening, session, opened) {
  const { hall } = evening;
  // The game may still be drawing itself when the hall has gone on to something else.
  const latest = () => tournamentOf(hall)?.tables.find(({ code }) => code === opened.code);
  /** @type {(draw: (table: RoundTable) => Child) => Child} */
  const whileOpen = (draw) => {
    const table = latest();
    return table && draw(table);
  };
  return {
    band: () => whileOpen((table) => band(evening, session, table)),
    whatNext: () => whileOpen((table) => whatNext(evening, table)),
    menuItems: (close) => whileOpen(() => menuItems(evening, close)),
    isOnTv: () => hall.table.tvs > 0,
  };
}

/**
 * @param {Evening} evening
 * @param {Session} session
 * @param {RoundTable} table
 */
function band(evening, session, table) {
  const { hall } = evening;
  const isOwn = ownSides(hall, table).length > 0;
  // Once everyone has had a turn, the board needs the room more than the names do.
  const isBeginning = (session.game?.version ?? 0) <= table.seats.length;
  const where = { round: tournamentOf(hall).round, table: table.number };
  let text = t(isOwn ? "tournament.round_table" : "tournament.watching", where);
  if (isOwn && isBeginning) text = seatingInWords(hall, table);
  if (hall.online && !session.online) text = t("connecting");
  return h(
    "div",
    { key: "band", class: "t-band" },
    h(
      "div",
      { class: ["t-where", isOwn && isBeginning && "t-beginning"] },
      !isOwn && button("standings", t("tournament.standings"), () => evening.goTo(), { icon: "back", kind: "quiet" }),
      h("p", null, text),
      namedCountdown(hall),
    ),
    h("div", { class: "p-choices" }, ownTableButtons(evening, table)),
    requestStrip(hall),
  );
}

/**
 * What a game gave to each side of this device. Empty until it has been counted.
 * @param {Session} hall
 * @param {RoundTable} table
 */
export const earningsInWords = (hall, table) =>
  ownSides(hall, table).flatMap((side) => {
    if (!side.score) return [];
    const params = { names: sideInWords(table, side), score: scoreInWords(tournamentOf(hall), side.score) };
    return t(hall.people.length > 1 ? "tournament.earned.named" : "tournament.earned", params);
  });

/**
 * @param {Evening} evening
 * @param {RoundTable} table
 */
function whatNext(evening, table) {
  const { hall } = evening;
  const tournament = tournamentOf(hall);
  const earned = earningsInWords(hall, table).map((text) => h("p", null, text));
  const isAwaited = hall.hosting && tournament.phase === "between";
  const reminder = isAwaited && t("tournament.yours_to_start", { round: tournament.round + 1 });
  const label = t(tournament.phase === "over" ? "tournament.to_podium" : "tournament.standings");
  return h(
    "div",
    { key: "round", class: "t-what-next" },
    requestStrip(hall),
    h("div", { key: "earned", class: "t-earned", role: "status" }, earned, reminder && h("small", null, reminder)),
    h(
      "div",
      { key: "ways", class: "p-choices" },
      ownTableButtons(evening, table),
      button("standings", label, () => evening.goTo(), { icon: "list", kind: "primary" }),
    ),
  );
}

/**
 * @param {Evening} evening
 * @param {() => void} close
 */
function menuItems(evening, close) {
  const { hall } = evening;
  /** @type {(name: string, label: string, icon: Icon, open: () => unknown) => Child} */
  const item = (name, label, icon, open) => button(name, label, () => [close(), open()], { icon });
  const ownLabel = (/** @type {string} */ name) => (hall.people.length > 1 ? name : t("tournament.me"));
  return [
    item("standings", t("tournament.standings"), "list", () => evening.goTo()),
    hall.hosting && item("controls", t("tournament.controls"), "cup", () => openControls(hall)),
    item("invite", t("menu.invite"), "link", () => dialog(() => t("menu.invite"), evening.invite)),
    hall.people.map(({ id, name }) => item(`me-${id}`, ownLabel(name), "person", () => openEntrant(hall, id))),
  ];
}
