// Coming and going once a tournament has begun: the small QR code, and who is in the next round.

import { h } from "../lib/dom.js";
import { tableQr } from "../shell/invite.js";
import { shortListOf } from "../shell/strip.js";
import { t } from "../shell/texts.js";
import { nextRoundInWords } from "./host-controls.js";
import { tournamentOf } from "./tournament.js";

/** @import { Session } from "../shell/session.js" */

/** As at any table, the TV keeps the code to itself once the hall is locked. @param {Session} hall */
export function wayIn(hall) {
  const { next, limits } = tournamentOf(hall);
  const hasRoom = next && hall.seated.length < limits.people[1];
  return (
    !hall.table.settings.locked &&
    h(
      "div",
      { key: "join", class: "tt-join" },
      tableQr(hall),
      h("p", null, t(hasRoom ? "hall_tv.join" : "hall_tv.watch"), h("b", { translate: "no" }, hall.code)),
    )
  );
}

/** @param {Session} hall */
export function nextRound(hall) {
  const { next, standings } = tournamentOf(hall);
  if (!next) return null;
  const { people } = hall.table;
  const ranked = standings.flatMap((standing) => (standing.played ? standing.people.map(({ id }) => id) : []));
  const drawn = next.sides.flatMap((side) => side.people);
  const host = people.find((person) => person.host);

  /** @type {(key: string, fits: (id: number) => boolean) => import("../lib/dom.js").Child} */
  function about(key, fits) {
    const names = people.flatMap(({ id, name }) => (fits(id) ? name : []));
    return names.length > 0 && h("p", null, t(key, { names: shortListOf(names) }));
  }

  return h(
    "section",
    { key: "next", class: "tt-next" },
    h("div", { class: "tt-heading" }, h("h2", null, t("hall_tv.next", { round: next.number }))),
    h("p", null, nextRoundInWords(hall)),
    about("hall_tv.joining", (id) => drawn.includes(id) && !ranked.includes(id)),
    about("tournament.missing", (id) => next.missing.includes(id)),
    about("tournament.sitting_out", (id) => ranked.includes(id) && !drawn.includes(id) && !next.missing.includes(id)),
    !hall.hosting &&
      h(
        "p",
        { class: "p-muted" },
        t(host ? "tournament.wait_for" : "tournament.wait", { name: host?.name, round: next.number }),
      ),
  );
}
