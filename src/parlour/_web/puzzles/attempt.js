// One person's go at one puzzle: the moves so far, the help taken, and what the server made of them.

import { Refusal } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";
import { followLinkedDevices } from "../progress/puzzle-exchange.js";
import { addDays, today } from "./days.js";
import { noteHelp, noteSolved } from "./progress.js";
import { fetchDaily, fetchStep } from "./routes.js";

/** @import { Step } from "./types.js" */

/** The statuses with which the server refuses the moves themselves. */
const BAD_MOVES = [400, 409, 413, 422];

/** Each method that asks the server rejects if that fails, and then leaves the attempt as it was. */
export class Attempt {
  /** Set by `resume`. */
  step = /** @type {Step} */ (/** @type {unknown} */ (null));
  /** @type {string[]} */
  moves = [];
  /** The moves up to the last position from which the goal could be reached. @type {string[]} */
  goodMoves = [];
  /** Whether the solution is being shown, so that each next move is pointed out. */
  guided = false;
  /** Whether a move was played for the solver. Reaching the goal is then no solve. */
  watched = false;
  /** Whether help was taken since the page opened. */
  helped = false;
  /** @type {"alone" | "helped" | null} */
  solved = null;
  /** The day whose daily puzzle this is. @type {string | null} */
  day = null;
  /** The last day whose daily puzzle was asked for. */
  checkedDay = "";

  /**
   * @param {string} game
   * @param {string} id
   */
  constructor(game, id) {
    this.game = game;
    this.id = id;
  }

  /** Goes on where this browser left this puzzle, or else begins it. */
  async resume() {
    const kept = recall("puzzle-attempt", /** @type {any} */ ({}));
    if (kept.game !== this.game || kept.id !== this.id) return this.restart();
    this.day = kept.day;
    try {
      await this.goTo(kept.moves);
      if (this.step.status === "open" && Array.isArray(this.moves)) return;
    } catch (error) {
      // If the server is only busy or away, the moves may be fine.
      if (!(error instanceof Refusal && BAD_MOVES.includes(error.status))) throw error;
    }
    await this.restart();
  }

  restart() {
    return this.goTo([], { guided: false, watched: false });
  }

  /** Takes back the last move, or after a miss all moves since it went wrong. */
  stepBack() {
    return this.goTo(this.step.status === "missed" ? this.goodMoves : this.moves.slice(0, -1));
  }

  hint() {
    return this.goTo(this.moves, { hint: true });
  }

  showSolution() {
    return this.goTo(this.goodMoves, { guided: true });
  }

  playShownMove() {
    return this.goTo([...this.moves, String(this.step.hint)], { watched: true });
  }

  /** @param {string} move */
  async play(move) {
    await this.goTo([...this.moves, move]);
    if (this.step.status !== "reached" || this.watched) return;
    const mark = noteSolved(this.game, this.id, this.day);
    this.solved = this.helped ? "helped" : mark;
    followLinkedDevices();
  }

  /**
   * @param {string[]} moves
   * @param {{guided?: boolean, watched?: boolean, hint?: boolean}} [how]
   */
  async goTo(moves, { guided = this.guided, watched = this.watched, hint = guided } = {}) {
    const { game, id } = this;
    const [step] = await Promise.all([fetchStep(game, id, moves, hint), this.checkDay()]);
    Object.assign(this, { step, moves, guided, watched, solved: null });
    if (step.status === "open") this.goodMoves = moves;
    if (step.hint) {
      this.helped = true;
      noteHelp(game, id);
    }
    const unfinished = step.status !== "reached" && !watched;
    remember("puzzle-attempt", { game, id, moves: unfinished ? this.goodMoves : [], day: this.day });
  }

  /** A daily puzzle that was begun before midnight stays its own day's for one day more. */
  async checkDay() {
    const day = today();
    if (day === this.checkedDay) return;
    const daily = await fetchDaily(this.game, day);
    this.checkedDay = day;
    if (daily.id === this.id) this.day = day;
    else if (this.day !== addDays(day, -1) && this.day !== addDays(day, 1)) this.day = null;
  }
}
