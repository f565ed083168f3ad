// Reads the tournament that a hall shows, and words its names and scores.

import { listOf } from "../lib/words.js";
import { t } from "../shell/texts.js";

/** @import { Session } from "../shell/session.js" */
/** @import { RoundTable, Score, Standing, Tournament } from "./wire.js" */

/** @type {(hall: Session) => Tournament} */
export const tournamentOf = (hall) => hall.table.extras.tournament;

/** "Ann", or "Ann and Bob". @param {{name: string}[]} people */
export const namesOf = (people) => listOf(people.map(({ name }) => name));

/** "2", or "2½" with a draw. @param {number} wins */
export const winsInFigures = (wins) => (wins % 1 ? `${Math.floor(wins) || ""}½` : String(wins));

/** "2 wins", and "½ win". @param {number} wins */
export const winsInWords = (wins) => t("tournament.wins", { count: Math.ceil(wins), wins: winsInFigures(wins) });

/**
 * "14 points", or "2 wins, 14 points" where wins count first.
 * @param {Tournament} tournament
 * @param {Score} score
 */
export function scoreInWords({ wins_first: winsFirst }, { wins, points }) {
  const inPoints = t("tournament.points", { count: points });
  return winsFirst ? `${winsInWords(wins)}, ${inPoints}` : inPoints;
}

/** How the standings come about, in a sentence. @param {Session} hall */
export function scoringInWords(hall) {
  const own = `tournament.scoring.${hall.table.settings.game}`;
  return t(t.has(own) ? own : tournamentOf(hall).wins_first ? "tournament.by_wins" : "tournament.by_points");
}

/** "Round 2 of 5". @param {Tournament} tournament */
export const roundInWords = ({ round, rounds }) => t("tournament.round_of", { round, rounds });

/**
 * The lines of the people on this device.
 * @param {Session} hall
 * @returns {Standing[]}
 */
export const ownStandings = (hall) =>
  tournamentOf(hall).standings.filter(({ people }) => people.some(({ id }) => hall.tokenOf.has(id)));

/**
 * The latest round's tables at which somebody on this device sits.
 * @param {Session} hall
 * @returns {RoundTable[]}
 */
export function ownTables(hall) {
  const { tables, mine } = tournamentOf(hall);
  return tables.filter(({ number }) => mine.some(({ table }) => table === number));
}

/** @type {(table: RoundTable) => boolean} */
export const isPlaying = ({ state }) => state === "playing";

/** Tells a round from every other, of any hall. @param {Session} hall */
export const roundId = (hall) => `${hall.code} ${tournamentOf(hall).id} ${tournamentOf(hall).round}`;
