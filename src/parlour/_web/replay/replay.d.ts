// What the server says about a saved game.

import type { Event, MatchResult, RuleValue } from "../lib/wire.js";

export interface Outline {
  /** The file, tidied. */
  text: string;
  game: string;
  title: string;
  date: string;
  names: string[];
  house_rules: Record<string, RuleValue>;
  /** Partners are spread evenly round the table. */
  team_size: number;
  moves: [seat: number, move: string][];
  result: MatchResult;
  /** Only for a game that everyone wins together. */
  shared_score: { hearts: number; most_hearts: number } | null;
  /** By seat, at the start and after each move. Empty for a game without a coach. */
  chances: number[][];
  /** The same by side, in whole percents that add up to 100. */
  percents: number[][];
  turning_points: number[];
  /** How many frames come at a time. */
  page: number;
}

/** The table after a move, and what that move did. */
export interface Frame {
  view: unknown;
  events: Event[];
  to_move: number[];
}

export interface Better {
  /** The move that it would have replaced, counted from 1. */
  number: number;
  move: string;
  reason: Event;
  gain: number;
  /** The mover's screen just before. */
  view: unknown;
}

/** How one seat played, as far as the coach has come. */
export interface Summary {
  seat: number;
  /** In moves, of which the seat's own come first. */
  judged: number;
  total: number;
  done: boolean;
  /** There once the seat's own moves are judged. */
  play: Play | null;
  /** There once all are. */
  split: Split | null;
}

export interface Play {
  /** From 0 to 100, or null if the seat never had a choice that mattered. */
  accuracy: number | null;
  choices: number;
  mistake_count: number;
  /** The kind of mistake that kept coming back. */
  habit: Event | null;
  /** At most three, the costliest first. */
  mistakes: Mistake[];
}

/** In points of the chance to win: `start`, `own`, `others` and `luck` add up to `result`. */
export interface Split {
  start: number;
  own: number;
  others: number;
  luck: number;
  result: number;
  /** From 0 to 100. The rest is play. */
  luck_share: number;
}

export interface Mistake {
  /** Counted from 1. */
  number: number;
  played: string;
  better: string;
  /** The chance to win with the best move, and how much less the played one left. */
  chance: number;
  cost: number;
  /** Why the better move is good. */
  reason: Event;
  missed: Missed;
  /** The seat's own screen before the move, and after it. */
  view: unknown;
  after: unknown;
}

/** A threat is true of the board after the move, and a chance of the board before it. */
export interface Missed {
  kind: "threat" | "chance";
  reason: Event;
  sketch: unknown;
}

/** What the coach makes of another move. */
export interface Retry {
  verdict: "best" | "better" | "same" | "worse";
  solved: boolean;
  /** The move was good, and the mistake lies in the rest of the turn. */
  goes_on: boolean;
  chance: number;
  cost: number;
  reason: Event | null;
  missed: Missed | null;
  view: unknown;
  events: Event[];
}
