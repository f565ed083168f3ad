// What the routes of a progress answer. `_progress/reports.py` and `entries.py` explain the fields.

import type { Colour, Face, MatchResult } from "../lib/wire.js";

export type Mark = "practice" | "hint" | "take_back" | "stand_in" | "swapped" | "own_bot" | "bot_failed";
export type Outcome = "won" | "lost" | "drawn";

export interface Standing {
  played: number;
  rated: number;
  rating: number | null;
  uncertainty: number | null;
  provisional: boolean;
  next: string;
  beaten: string[];
}

export interface Overview {
  known: boolean;
  full: boolean;
  standings: Record<string, Standing>;
}

export interface KeptSeat {
  name: string;
  face: Face;
  colour: Colour;
  bot: string | null;
  rating: number | null;
}

export interface ListedGame {
  id: string;
  game: string;
  at: number;
  team_size: number;
  seat: number;
  seats: KeptSeat[];
  result: MatchResult;
  marks: Mark[];
  outcome: Outcome;
  opponent: number;
  rating: number | null;
  change: number | null;
}

export type Point = [at: number, rating: number, uncertainty: number];

export interface History {
  chart: Point[];
  levels: Record<string, Partial<Record<Outcome, number>>>;
  games: ListedGame[];
  has_older: boolean;
}

/** The answer to a claim. `game` is null while it runs, and if this progress does not have it. */
export interface Claimed {
  game: ListedGame | null;
  standing: Standing;
  full: boolean;
}

/** `extras.progress` in a table's message. */
export interface ShownSolo {
  person: number;
  marks: Mark[];
}
