// Which scene a TV shows. Two of them pass by themselves: the seating, and a last look at the tables.

/** @import { Tournament } from "./wire.js" */
/** @typedef {"gathering" | "seating" | "tables" | "results" | "standings" | "podium"} Scene */

/** @type {Record<Tournament["phase"], Scene>} */
const LASTING = { gathering: "gathering", playing: "tables", between: "standings", over: "podium" };
const RESULTS_MS = 6000;
/** The more tables, the longer it takes to find one's name. @param {Tournament} tournament */
const seatingMs = ({ tables }) => 8000 + 1000 * tables.length;

/**
 * A TV that is switched on in mid-round goes straight to the tables.
 * @param {Tournament} first
 */
export function openScenes(first) {
  let before = first;
  /** @type {{scene: Scene, until: number} | null} */
  let passing = null;

  return {
    /** @param {Tournament} tournament */
    of(tournament) {
      const { phase, round } = tournament;
      if (phase !== before.phase || round !== before.round) {
        if (phase === "playing") passing = { scene: "seating", until: Date.now() + seatingMs(tournament) };
        else if (before.phase === "playing" && round === before.round)
          passing = { scene: "results", until: Date.now() + RESULTS_MS };
        else passing = null;
      }
      before = tournament;
      return passing && Date.now() < passing.until ? passing.scene : LASTING[phase];
    },
    skip() {
      passing = null;
    },
  };
}
