// The lobby's list of seats, and of those who watch.

import { h } from "../lib/dom.js";
import { button, icon } from "../lib/icons.js";
import { lazyPart, loadPart } from "./lazy.js";
import { personRow } from "./person-row.js";
import { sitDown } from "./sit-down.js";
import { t } from "./texts.js";

/** @import { Session } from "./session.js" */

const pairs = lazyPart(() => import("./pairs.js").then((part) => part.loadPairs().then(() => part)));

/**
 * @param {Session} session
 * @param {import("../lib/wire.js").GameInfo} game
 * @param {import("../lib/dom.js").Child} [note] under the seats
 */
export function seats(session, game, note) {
  const { table, seated, hosting, people } = session;
  const most = table.settings.most_seats;
  const watchers = table.people.filter(({ seat }) => seat === null);
  const hasFreeSeat = seated.length < most;
  const empty = Math.max(game.player_counts[0] - seated.length, 0);
  const addBot = () => loadPart(import("./add-dialogs.js")).then((dialogs) => dialogs.addBot(session, game));
  const addPlayer = () => loadPart(import("./add-dialogs.js")).then((dialogs) => dialogs.addPlayer(session));
  return h(
    "section",
    { class: "p-card p-stack p-seats" },
    h(
      "h2",
      null,
      t("seats.title"),
      h(
        "small",
        null,
        table.settings.locked && [icon("lock"), t("seats.locked"), " · "],
        t("seats.count", { taken: seated.length, most }),
      ),
    ),
    !people.length && sitDown(session),
    (table.teams.length > 0 && pairs(session)?.tablePairs(session)) ||
      h(
        "ol",
        { class: "p-people" },
        seated.map((person) => personRow(session, person)),
        Array.from({ length: empty }, () =>
          h("li", { class: "p-person p-empty" }, h("span", { class: "p-face" }, icon("person")), t("seats.empty")),
        ),
      ),
    note,
    table.managers > 0 &&
      h(
        "p",
        { class: "p-muted p-managers" },
        icon("tv"),
        hosting && !people.length && table.managers === 1
          ? t("seats.this_manages")
          : t("seats.managers", { count: table.managers }),
      ),
    hasFreeSeat &&
      h(
        "div",
        { class: "p-choices" },
        hosting && button("add-bot", t("seats.add_bot"), addBot, { icon: "bot" }),
        people.length > 0 && button("add-player", t("seats.add_player"), addPlayer, { icon: "plus" }),
      ),
    watchers.length > 0 && [
      h("h3", null, t("seats.watching")),
      h(
        "ul",
        { class: "p-people" },
        watchers.map((person) => personRow(session, person)),
      ),
    ],
  );
}
