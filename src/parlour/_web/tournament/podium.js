// A tournament's best three, on the steps that a game's ending has.

import { h } from "../lib/dom.js";
import { drawPodium } from "../shell/podium.js";
import { t } from "../shell/texts.js";
import { namesOf, scoreInWords, winsInWords } from "./tournament.js";

/** @import { Tournament } from "./wire.js" */

const LAST_PLACE_ON_STEPS = 3;
/** With more winners than this, their names make no headline. */
const MOST_NAMED = 4;

/** "Ann wins the tournament!" @param {Tournament} tournament */
export function winnersInWords({ standings }) {
  const winners = standings.flatMap(({ place, people }) => (place === 1 ? people : []));
  const isNamed = standings.some(({ place }) => place > 1) && winners.length <= MOST_NAMED;
  return isNamed ? t("tournament.won", { names: namesOf(winners), count: winners.length }) : t("tournament.over");
}

/**
 * Needs `shell/podium.css` and the catalogue `shell-end`. Nothing, if too many share the first place.
 * @param {Tournament} tournament
 * @param {{tv?: boolean}} [options]
 */
export function tournamentPodium(tournament, { tv = false } = {}) {
  const best = tournament.standings.filter(({ place }) => place <= LAST_PLACE_ON_STEPS);
  const people = best.flatMap((standing) => standing.people.map((person) => ({ person, standing })));
  const players = people.map(({ person }) => ({ ...person, bot: false, online: true, here: false }));
  const sides = best.map((standing) => ({
    seats: [...people.keys()].filter((index) => people[index].standing === standing),
    score: standing.points,
    won: standing.place === 1,
    place: standing.place,
  }));
  /** @type {import("../lib/screen.js").Podium["score"]} */
  function score(points, [first]) {
    const { standing } = people[first];
    const mark = tournament.wins_first ? winsInWords(standing.wins) : t("tournament.points", { count: points });
    return { mark: h("b", null, mark), label: scoreInWords(tournament, standing) };
  }
  return drawPodium(sides, players, { score }, tv).steps;
}
