// Written by scripts/client_types.py. Each field is explained in _tournaments/wire.py.

import type { RefusalBody, Round, TournamentPhase, Colour, Face } from "../lib/wire.js";
export type { RefusalBody, Round, TournamentPhase, Colour, Face };

export type GameState = "opening" | "playing" | "over" | "lost";

export interface Entrant {
  id: number;
  name: string;
  face: Face;
  colour: Colour;
  left: boolean;
}

export interface Score {
  wins: number;
  points: number;
}

export interface RoundSeat {
  person: number | null;
  name: string;
  face: Face;
  colour: Colour;
}

export interface TableSide {
  side: number | null;
  seats: number[];
  score: Score | null;
}

export interface RoundTable {
  number: number;
  code: string | null;
  state: GameState;
  seats: RoundSeat[];
  sides: TableSide[];
  timed_out: boolean;
}

export interface RoundResult {
  wins: number;
  points: number;
  table: number;
}

export interface Standing {
  side: number;
  people: Entrant[];
  former: Entrant[];
  place: number;
  place_before: number | null;
  played: number;
  wins: number;
  points: number;
  opponents: number;
  results: (RoundResult | null)[];
}

export interface NextSide {
  side: number | null;
  people: number[];
}

export interface NextRound {
  number: number;
  sides: NextSide[];
  tables: number;
  bots: number;
  missing: number[];
  not_ready: RefusalBody | null;
}

export interface OwnSeat {
  person: number;
  table: number;
  seat: number;
}

export interface TournamentLimits {
  people: [number, number];
  rounds: [number, number];
  minutes: [number, number];
}

export interface Tournament {
  id: number;
  phase: TournamentPhase;
  round: number;
  rounds: number;
  rounds_chosen: boolean;
  minutes: number;
  game_minutes: number | null;
  pairs: boolean;
  pairs_possible: boolean;
  table_size: number;
  fixed_rules: Record<string, any>;
  wins_first: boolean;
  limits: TournamentLimits;
  ends_in_ms: number | null;
  tables: RoundTable[];
  standings: Standing[];
  next: NextRound | null;
  mine: OwnSeat[];
}

export interface FeedTable {
  version: number;
  to_move: number[];
  bots: number[];
  view: Record<string, any>;
}

export interface FeedReaction {
  code: string;
  seat: number;
  emoji: string;
}

export interface FeedMessage {
  type: "feed";
  whole: boolean;
  tables: Record<string, FeedTable>;
  reactions: FeedReaction[];
}
