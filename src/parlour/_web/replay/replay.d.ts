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
