// Keeps somebody at their table while they are in a lesson, a replay or a score book, and calls them back.

import { h, patch } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { lastRound } from "../lib/memory.js";
import { noticePlace } from "../lib/notices.js";
import { isPlaying, ownTables, roundId, tournamentOf } from "../tournament/tournament.js";
import { Session } from "./session.js";
import { ringForTurn } from "./sound.js";
import { t } from "./texts.js";

/**
 * @param {string} code
 * @param {boolean} cameFromIt if not, a game that is under way already is no news
 * @param {Session} [session] the page's own, which saves a second connection
 * @param {string} [home] the code to go back to: for one of a tournament's tables, its hall's
 * @returns {() => void} ends it
 */
export function watchTable(code, cameFromIt, session = new Session(code, false), home = code) {
  /** In a hall: what ends the watch on each of this device's tables, by its code. @type {Map<string, () => void>} */
  const roundTables = new Map();
  const banner = document.createElement("div");
  /** The match that was running when this page opened. @type {number | undefined} */
  let oldMatch;
  let dismissed = "";
  let rung = "";
  banner.setAttribute("role", "alert");
  document.body.prepend(banner);

  function reason() {
    const { table, game, people } = session;
    if (table.requests.some((request) => request.answer_with !== null)) return "asked";
    const seats = people.flatMap(({ seat, stand_in: standIn }) => (seat === null || standIn ? [] : [seat]));
    if (table.phase !== "playing" || !game || game.result || !seats.length) return null;
    if (table.take_back?.waiting.some((seat) => seats.includes(seat))) return "asked";
    // Nobody waits for whoever has left a practice game against bots, say for the next mistake.
    if (table.given !== null && session.seated.every((each) => each.bot || seats.includes(each.seat ?? -1)))
      return null;
    if (game.number !== oldMatch) return "started";
    return game.to_move.some((seat) => seats.includes(seat)) ? "turn" : null;
  }

  /** A new round takes the device to its table. One that it has seen begin calls it back like any game. */
  function followRound() {
    const own = tournamentOf(session) ? ownTables(session).filter(isPlaying) : [];
    if (own.length && roundId(session) !== lastRound().id) return void (location.hash = `#/${code}`);
    for (const [table, stopWatching] of roundTables) {
      if (own.some((each) => each.code === table)) continue;
      stopWatching();
      roundTables.delete(table);
    }
    for (const { code: table } of own) {
      if (!table || roundTables.has(table)) continue;
      roundTables.set(table, watchTable(table, false, new Session(table, false, undefined, code), code));
    }
  }

  function draw() {
    if (!session.table) return;
    followRound();
    if (!cameFromIt) oldMatch ??= session.table.phase === "playing" ? session.game?.number : 0;
    const why = reason();
    const call = why ? `${why} ${session.game?.number}` : "";
    if (!why) dismissed = "";
    if (!why || call === dismissed) return patch(banner);
    if (call !== rung) ringForTurn();
    rung = call;
    const dismiss = () => {
      dismissed = call;
      draw();
    };
    patch(
      banner,
      h(
        "div",
        { class: "p-summons" },
        h("p", null, t(`summons.${why}`)),
        button("to-table", t("lesson.to_table"), `#/${home}`, { kind: "primary" }),
        button("dismiss", t("close"), dismiss, { icon: "close", kind: "round quiet" }),
        noticePlace(),
      ),
    );
  }

  draw();
  const stop = session.on("change", draw);
  session.on("gone", () => session.connection.close());
  return () => {
    stop();
    roundTables.forEach((stopWatching) => stopWatching());
    session.connection.close();
    banner.remove();
  };
}
