// Before the first round: the way in, how the evening will go, and everyone who has come.

import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { avatar } from "../lib/looks.js";
import { boxArt } from "../shell/game-files.js";
import { rulesName } from "../shell/rules-name.js";
import { t } from "../shell/texts.js";
import { scoringInWords, tournamentOf } from "./tournament.js";
import { best, cardsProps, fittedName, grids } from "./tv-space.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Session } from "../shell/session.js" */
/** @import { Space } from "./tv-space.js" */
/** @typedef {Parameters<typeof rulesName>[0]} Game */

/** In rem. */
const TALLEST_ROW = 5;
/** In em. */
const BESIDE_A_NAME = 2.5;

/**
 * @param {Session} hall
 * @param {Game} game
 * @param {Child} invite
 * @param {Space} space
 */
export function gathering(hall, game, invite, space) {
  const { rounds, minutes, limits } = tournamentOf(hall);
  const { settings } = hall.table;
  const plan = { rounds: t("tournament.rounds", { count: rounds }), minutes };
  return h(
    "div",
    { key: "gathering", class: "p-welcome-body" },
    invite,
    h(
      "div",
      { class: "p-welcome-stage" },
      h(
        "div",
        { class: "tt-poster" },
        boxArt(game.info.name),
        h(
          "div",
          null,
          h("h1", null, t("hall_tv.title", { game: game.info.title })),
          h(
            "p",
            { class: "p-facts" },
            h("b", { class: "p-kind", "data-rules": true }, rulesName(game, settings, null)),
            t(minutes ? "tournament.plan.limited" : "tournament.plan", plan),
          ),
          h("p", { class: "p-muted" }, scoringInWords(hall)),
        ),
      ),
      h(
        "div",
        { class: "tt-heading" },
        h("h2", null, t(tournamentOf(hall).pairs ? "tournament.pairs" : "tournament.people")),
        settings.locked && [icon("lock"), t("seats.locked")],
        h("p", null, t("tournament.people.count", { count: hall.seated.length, most: limits.people[1] })),
      ),
      entrants(hall, space),
    ),
  );
}

/**
 * A card for each person or pair, and empty ones until there are enough.
 * @param {Session} hall
 * @param {Space} space
 */
function entrants(hall, space) {
  const { pairs, next, limits } = tournamentOf(hall);
  const size = pairs ? 2 : 1;
  const sides = next?.sides ?? [];
  const count = Math.max(sides.length, Math.ceil(limits.people[0] / size));
  const { columns, width, row } = best(
    grids(space.sizeOf("entrants"), count).map(({ columns, width, height }) => {
      const row = Math.min(height / size, TALLEST_ROW);
      return { columns, width, row, merit: Math.min(width / 7, row) };
    }),
  );

  /** @param {number | undefined} id */
  function place(id) {
    const person = hall.table.people.find((each) => each.id === id);
    return person
      ? h(
          "p",
          { key: id, class: "tt-player", "data-person": id },
          avatar(person),
          fittedName(person.name, { width, height: row }, BESIDE_A_NAME),
        )
      : h("p", { class: "tt-player empty" }, icon("person"), h("span", { class: "tt-name" }, t("seats.empty")));
  }

  return h(
    "ol",
    cardsProps("entrants", { columns, width, height: row * size }, { width, height: row }),
    Array.from({ length: count }, (_, index) => sides[index]?.people ?? []).map((people) =>
      h("li", { key: people[0] }, ...Array.from({ length: size }, (_, seat) => place(people[seat]))),
    ),
  );
}
