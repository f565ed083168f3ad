// Keeps somebody at their table while they are in a lesson, a replay or a score book, and calls them back.

import { h, patch } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { noticePlace } from "../lib/notices.js";
import { Session } from "./session.js";
import { ringForTurn } from "./sound.js";
import { t } from "./texts.js";

/**
 * @param {string} code
 * @param {boolean} cameFromIt if not, a game that is under way already is no news
 * @param {Session} [session] the page's own, which saves a second connection
 * @returns {() => void} ends it
 */
export function watchTable(code, cameFromIt, session = new Session(code, false)) {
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
    if (game.number !== oldMatch) return "started";
    return game.to_move.some((seat) => seats.includes(seat)) ? "turn" : null;
  }

  function draw() {
    if (!session.table) return;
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
        button("to-table", t("lesson.to_table"), `#/${code}`, { kind: "primary" }),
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
    session.connection.close();
    banner.remove();
  };
}
