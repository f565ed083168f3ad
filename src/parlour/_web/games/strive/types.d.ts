// What the modules of this screen hand each other.

import type { Scene } from "../../lib/screen.js";
import type { FormationKind as Formation, Offer, OfferedMove as Move, View } from "./view.js";

export type { Formation, Move, Offer, View };

/** The part of a view that changes step by step while a move is animated. */
export interface Layout extends Pick<View, "board" | "scores" | "cards_left"> {
  faces: Record<string, string | null>;
}

export interface State {
  scene: Scene<View>;
  layout: Layout;
  /** The move that is shown already, though the server has yet to answer. */
  pending: string | null;
  animating: boolean;
  /** The cell whose formation is being chosen, and the choice under the pointer or focus. */
  choosing: Offer | null;
  preview: Move | null;
  /** The legal cell that the keyboard and the stepping buttons are on. */
  cursor: string | null;
  /** The cell or the formation's move of a tap that was a close call, which waits for a second one. */
  aimed: string | null;
  /** The card laid last, and the owner of the card that it is covering just now. */
  last: string | null;
  under: string | null;
  /** The formation that has just scored. */
  scored: string[];
  /** This turn's guess. */
  verdict: { seat: number; card: string; right: boolean } | null;
}

/** The params of a `score` event. */
export interface Score {
  seat: number;
  cell: string;
  cells: string[];
  faces: Record<string, string | null>;
  formation: Formation;
  score: number;
}

export interface Actions {
  play(move: string): void;
  pick(offer: Offer): void;
  /** Changes the state, and draws it. */
  set(change: Partial<State>): void;
}

export interface Missed {
  seat: number;
  cells: string[];
  shapes: { formation: Formation; cells: string[]; missing: string[] }[];
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}
