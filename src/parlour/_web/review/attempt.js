// One person's second go at one move: what has been tried, and what the board shows for it.

import { noteStep } from "../replay/retried.js";

/** @import { Drawing } from "../lib/screen.js" */
/** @import { Missed, Mistake, Retry } from "../replay/replay.js" */
/**
 * A move is asked for; what was missed is shown; a try fell short, or was right; the answer is shown.
 * @typedef {"asking" | "hinted" | "short" | "solved" | "answer"} Phase
 */

export class Attempt {
  /** @type {Phase} */
  phase = "asking";
  /** The moves of a turn that goes on, and the view that they lead to. */
  begun = /** @type {{moves: string[], view: unknown} | null} */ (null);
  /** The last try, with the view that offered it. */
  tried = /** @type {{move: string, view: unknown, judged: Retry} | null} */ (null);

  /**
   * @param {import("../replay/recording.js").Recording} recording
   * @param {Mistake} mistake
   */
  constructor(recording, mistake) {
    this.recording = recording;
    this.mistake = mistake;
  }

  /** @param {"asking" | "hinted" | "answer"} phase */
  goTo(phase) {
    Object.assign(this, { phase, begun: null, tried: null });
    if (phase !== "asking") noteStep(this.recording, this.mistake.number, phase === "answer" ? "shown" : phase);
  }

  /**
   * Leaves all as it was if the server cannot be asked.
   * @param {string} move
   */
  async play(move) {
    const { recording, mistake, begun } = this;
    const moves = [...(begun?.moves ?? []), move];
    const judged = await recording.retry(mistake.number, moves);
    this.tried = { move, view: begun?.view ?? mistake.view, judged };
    this.begun = judged.goes_on ? { moves, view: judged.view } : null;
    this.phase = judged.goes_on ? "asking" : judged.solved ? "solved" : "short";
    if (judged.solved) noteStep(recording, mistake.number, "solved");
    return judged.events;
  }

  /** @returns {{view: unknown, moves: Drawing["moves"], missed?: Missed | null}} */
  get picture() {
    const { phase, mistake, begun, tried } = this;
    const { view, after, missed } = mistake;
    const played = /** @type {const} */ ({ kind: "played", move: mistake.played, view });
    if (phase === "asking") return { view: begun?.view ?? view, moves: begun ? [] : [played] };
    if (phase === "hinted") return { view: missed.kind === "threat" ? after : view, moves: [played], missed };
    if (!tried) return { view, moves: [played, { kind: "best", move: mistake.better, view }], missed };
    const { judged, ...made } = tried;
    if (phase === "solved") return { view: judged.view, moves: [played, { kind: "best", ...made }], missed };
    // A chance would give the answer away, so that is drawn only when it is asked for.
    const threat = judged.missed?.kind === "threat" ? judged.missed : null;
    return { view: judged.view, moves: [{ kind: "tried", ...made }], missed: threat };
  }
}
