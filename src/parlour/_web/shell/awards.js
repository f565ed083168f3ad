// The awards of a finished game, which the server reads from its log.

import { h } from "../lib/dom.js";
import { avatar } from "../lib/looks.js";
import { listOf } from "../lib/words.js";

/** @import { Award, MatchAwards } from "../lib/wire.js" */
/** @import { Session } from "./session.js" */

const RETRY_MS = 3000;

/** @type {WeakMap<Session, MatchAwards>} */
const known = new WeakMap();

/**
 * None until they have come; the session is then drawn again. After an outage they are asked again.
 * @param {Session} session
 */
export function awardsOf(session) {
  const number = session.game?.result ? session.game.number : 0;
  const kept = known.get(session);
  if (kept && (kept.number === number || !number)) return kept.awards;
  /** @type {MatchAwards} */
  const asked = { number, awards: [] };
  known.set(session, asked);
  session.call("awards").then(
    (/** @type {MatchAwards} */ answer) => {
      if (answer.number === number) asked.awards = answer.awards;
      session.emit("change");
    },
    () =>
      setTimeout(() => {
        if (known.get(session) === asked) known.delete(session);
        session.emit("change");
      }, RETRY_MS),
  );
  return asked.awards;
}

/**
 * @param {Award[]} awards
 * @param {import("../lib/screen.js").Player[]} players
 * @param {import("./types.js").LoadedEnding} game
 * @param {{own?: boolean, onShown?: () => void}} options `own` is for the reader's, which need no names
 */
export function drawAwards(awards, players, { module, t }, { own = false, onShown }) {
  /** @type {(award: Award, index: number) => import("../lib/dom.js").Child} */
  function card({ code, seats, params }, index) {
    const winners = seats.map((seat) => players[seat]);
    return h(
      "li",
      { key: `${code} ${seats}`, "data-award": code, style: { "--turn": index }, onanimationstart: onShown },
      h(
        "svg",
        { class: "p-emblem", viewBox: "-6 -6 36 36", "aria-hidden": true },
        h("path", { d: module.emblems?.[code] }),
      ),
      h(
        "div",
        null,
        h("h3", null, t(`award.${code}`)),
        (!own || seats.length > 1) &&
          h(
            "p",
            { class: "p-award-winners" },
            winners.map((player) => avatar(player)),
            h("bdi", { class: own && "sr-only" }, listOf(winners.map(({ name }) => name))),
          ),
        h("p", { class: "p-award-why" }, t(`award.${code}.why`, params)),
      ),
    );
  }
  const props = {
    key: "awards",
    class: ["p-awards", own && "own"],
    "data-many": awards.length > 6,
    "aria-label": t(own ? "end.yours" : "end.awards"),
  };
  return awards.length > 0 && h("ul", props, awards.map(card));
}
