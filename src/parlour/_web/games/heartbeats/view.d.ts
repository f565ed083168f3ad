// What the rules send to a screen, and what the screen's parts share.

import type { Scene as AnyScene, Stage } from "../../lib/screen.js";
import type { Song } from "./music/links.js";
import type { createPlayer } from "./music/player.js";

export type { Song };

export interface Moment {
  /** The word after `vibe` that picks it. */
  vibe: string;
  side: "everyday" | "spice";
  text: string;
  /** Empty for a text that somebody at the table wrote. */
  translations?: Record<string, string>;
  brought_by?: string | null;
}

export interface Turn {
  maincharacter: number;
  moment: Moment;
  songs: Song[];
  pick: number;
  guess: number;
  hearts: number;
}

export interface Chart {
  /** The hit list's songs, counted from 1, best first. */
  chart: number[];
  guess: number[];
  hearts: number;
  near_miss: boolean;
}

export interface View {
  seat: number | null;
  players: number;
  house_rules: { first: number; rounds: number; spice: boolean; chart_scoring: string };
  legal_moves: string[];
  phase: "vibe" | "pick" | "guess" | "begin" | "chart" | "rank" | "over";
  /** Turns and charts that are done. */
  turn: number;
  round: number;
  maincharacter: number | null;
  hearts: number;
  most_hearts: number;
  moments: Moment[];
  vibe: string | null;
  face_up: Song[];
  hit_lists: Song[][];
  charts: (Chart | null)[];
  hearts_by_seat: number[];
  secret: number | number[] | null;
  last: Turn | (Chart & { maincharacter: number }) | null;
}

export type Scene = AnyScene<View>;

/** A turn's outcome, which stays on this screen for a while after the game has moved on. */
export interface Reveal {
  view: View;
  /** Whether the markers are still on their way over. */
  turning: boolean;
  animated: boolean;
}

/** All that a step is drawn from. */
export interface Desk {
  scene: Scene;
  stage: Stage;
  player: ReturnType<typeof createPlayer>;
  /** The move that this seat has marked, but not confirmed. */
  choice: string | null;
  /** The songs ranked so far, best first. */
  order: number[];
  /** Whether a card has been tapped here in this step. */
  touched: boolean;
  /** The move on its way to the server. */
  sent: string | null;
  peeking: boolean;
  choose(move: string | null, order?: number[]): void;
  send(move: string, seat?: number): void;
  peek(): void;
  /** False once the last reveal is all that is left to look at. */
  canMoveOn: boolean;
  moveOn(): void;
}
