// What the rules send this screen, and what its modules hand each other.

import type { Scene as AnyScene } from "../../lib/screen.js";

/** A field of the track, "h1" to "h4" at home, or null while waiting. */
export type Place = number | string | null;

/** One pawn's share of a move. */
export interface Part {
  seat: number;
  from: Place;
  to: Place;
  /** Each place stepped on, ending on `to`. */
  path: Place[];
  takes: number | null;
  owes: boolean;
}

export interface Move {
  move: string;
  rank: string | null;
  kind: "start" | "forward" | "back" | "switch" | "fold";
  parts: Part[];
}

export interface View {
  players: number;
  house_rules: { teams: boolean; pawns: number };
  track: number;
  starts: number[];
  pawns: Place[][];
  waiting: number[];
  protected: number[];
  owing: number[];
  round: number;
  dealer: number;
  hand: string[];
  hand_sizes: number[];
  /** In a replay alone. */
  hands?: string[][];
  last: { seat: number; card: string } | null;
  plays_for: number | null;
  moves: Move[];
  sevens: { first: Part; seconds: { move: string; part: Part }[] }[];
  unplayable: Record<string, { code: string; params: Record<string, unknown> }>;
}

export type Scene = AnyScene<View>;

export interface Point {
  x: number;
  y: number;
}

export interface Layout {
  width: number;
  height: number;
  /** The middle of the lagoon, and how far it is from the nearest field. */
  hub: Point;
  clearing: number;
  /** By field number. */
  fields: Point[];
  /** The closed line through the fields. */
  shore: Point[];
  seats: { start: number; home: Point[]; raft: Point }[];
  /** Coves without a raft. */
  spare: Point[];
}

/** How far the player has got in choosing a move. */
export interface Selection {
  /** The card's index in the hand. */
  card: number;
  /** The first pawn of a 7 or a Jack. */
  pawn?: Part;
  /** The half of a 7 that has been walked. */
  half?: Part;
}

/** Something to tap: it plays a move, or leads on to further choices. */
export interface Choice {
  key: string;
  /** "go" shows a route and its landing; "pawn" only marks the pawn. */
  shows: "go" | "pawn";
  part: Part;
  /** The letter or step count that it wears on the board and on its button. */
  tag: string;
  /** Whether the pawn itself stands for this choice, as well as its landing. */
  byPawn: boolean;
  /** The moves that it can lead to. */
  moves: string[];
  next?: Selection;
  play?: Pick<Move, "move" | "kind" | "parts">;
}
