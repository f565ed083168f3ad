// What the puzzles' routes answer, and what a browser keeps of them.

import type { Event, MatchResult } from "../lib/wire.js";

export interface Puzzle {
  id: string;
  grade: number;
  goal: number;
}

/** A puzzle after some moves. */
export interface Step extends Puzzle {
  seat: number;
  players: number;
  view: unknown;
  events: Event[];
  to_move: number[];
  result: MatchResult | null;
  gained: number;
  status: "open" | "reached" | "missed";
  hint: string | null;
}

/** "hinted" is a puzzle that has had help, and is not solved yet. */
export type Mark = "hinted" | "helped" | "alone";

export interface Progress {
  version: 1;
  /** By "GAME/ID". */
  marks: Record<string, Mark>;
  /** The daily puzzles that were solved, each as "YYYY-MM-DD/GAME". */
  dailies: string[];
}
