// What the server shows of a game of Strive, and what the screen keeps beside it.

import type { Scene } from "../../lib/screen.js";

export type Formation = "farm" | "soldier" | "athlete";

export interface Move {
  move: string;
  formation: Formation | null;
  cells: string[];
}

/** A legal cell. It has several moves where its card would complete several formations. */
export interface Offer {
  cell: string;
  cover: boolean;
  moves: Move[];
}

/** The part of a view that changes step by step while a move is animated. */
export interface Layout {
  board: Record<string, string>;
  faces: Record<string, string | null>;
  scores: number[];
  cards_left: number[];
}

export interface View extends Layout {
  house_rules: { target: number; guess: "suit" | "rank" | "off" };
  guessable: string | null;
  coverable: string | null;
  extra: boolean;
  cells: Offer[];
  guesses: { move: string; value: string; unseen: number }[];
  can_pass: boolean;
  /** In a replay: the cards that nobody had seen. */
  hidden?: Record<string, string>;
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
  /** The card laid last, and the owner of the card that it is covering just now. */
  last: string | null;
  under: string | null;
  /** The formation that has just scored. */
  scored: string[];
  /** This turn's guess. */
  verdict: { card: string; right: boolean } | null;
}

export interface Actions {
  play(move: string): void;
  /** `pointed` is true where a finger or a mouse was aimed at the cell itself. */
  pick(offer: Offer, pointed?: boolean): void;
  /** Changes the state, and draws it. */
  set(change: Partial<State>): void;
}

export interface Box {
  left: number;
  top: number;
  right: number;
  bottom: number;
}
