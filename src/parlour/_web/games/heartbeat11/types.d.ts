// What the modules of this screen hand each other.

import type { Child } from "../../lib/dom.js";
import type { Scene as AnyScene, Stage } from "../../lib/screen.js";
import type { Say } from "../../lib/words.js";
import type { OfferedMove as Move, Part, Place as PlaceInPlay, Unplayable, View } from "./view.js";

export type { Move, Part, Unplayable, View };

/** A field of the track, "h1" to "h4" at home, or null while waiting. */
export type Place = PlaceInPlay | null;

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
  /** The letter or step count that marks it on the board and on its button. */
  tag: string;
  /** Whether the pawn itself stands for this choice, as well as its landing. */
  byPawn: boolean;
  /** The moves that it can lead to. */
  moves: string[];
  next?: Selection;
  play?: Pick<Move, "move" | "kind" | "parts">;
}

/** A pawn as it stands on this screen. */
export interface Pawn {
  id: number;
  seat: number;
  place: Place;
  owes: boolean;
  safe: boolean;
}

/** How parts move: one after another, trading places, or as half a 7 that may yet be undone. */
export type Manner = "walk" | "switch" | "trial";

/** Something on the board that a finger may aim at. */
export interface Target {
  point: Point;
  radius?: number;
  choice?: Choice;
  /** `held` is the one that a 7 or a Jack has already. */
  pawn?: { id: string; seat: number; held: boolean };
}

/** A pawn that was tapped in vain. It has no reason while no card is chosen. */
export interface Refused {
  point: Point;
  reason: Unplayable | null | undefined;
}

export interface Missed {
  parts: Part[];
  pawns: { seat: number; place: Place }[];
  ranks: string[];
}

/** A hint's move, or this game's `Scene.sketch`. */
export interface Sketch {
  /** What must be in sight. */
  points(layout: Layout): Point[];
  /** What lies under the pawns, and what lies over them with its signs enlarged so many times. */
  under(layout: Layout): Child;
  over(layout: Layout, size: number): Child;
}

/** The modules that only some tables load. */
export interface Extras {
  pairs?: {
    pairFrames(table: { scene: Scene; view: View; bottomSeat: number }, plates: Child[], t: Say): Child;
    raftStripes(layout: Layout, view: View): Child;
  };
  following?: { FollowingCamera: new (table: Table) => Follower & Camera };
}

/** What a camera that follows the player's pawns can do beside framing. */
export interface Follower {
  follows: boolean;
  tags(count: number): { apart: number; size: number };
  watch(parts: Part[], own?: boolean): void;
  look(point: Point): void;
  trace(): Child;
}

export interface Camera {
  moving: boolean;
  zoomed: boolean;
  hasCloseUp: boolean;
  style: Record<string, string>;
  fit(box: { width: number; height: number }, layout: Layout): void;
  frame(points: Point[]): void;
  closeIn(anchor: Point, points: Point[]): void;
  toggle(): void;
}

/** The screen, as its parts see it. */
export interface Table {
  root: HTMLElement;
  stage: Stage;
  scene: Scene;
  /** The scene's, less what has been played since. */
  view: View;
  layout: Layout;
  /** Whether the player may move now. */
  ready: boolean;
  /** Whether a move is being shown. */
  walking: boolean;
  extras: Extras;
  sketch?: Sketch;
  /** The camera again, if it is one that can follow the player's pawns. */
  follower?: Follower;
  camera: Camera;
  pawns: {
    all: Pawn[];
    art(marked: boolean): Child;
    reset(view: View): void;
    move(parts: Part[], manner?: Manner): unknown;
  };
  send(move: NonNullable<Choice["play"]>): unknown;
  celebrate(parts: Part[]): void;
  focus(...selectors: string[]): void;
  draw(): void;
}

/** What the tray and the marks on the board are drawn from. */
export interface Dock extends Pick<Table, "scene" | "view" | "ready" | "camera" | "follower"> {
  choices: Choice[];
  suggested?: Choice;
  chooser: {
    selection: Selection | null;
    pending: Choice | null;
    refused: Refused | null;
    highlighted: string | null;
    pick(card: number): void;
    choose(choice: Choice): void;
    highlight(key: string | null): void;
    tap(event: MouseEvent): void;
    back(): void;
  };
  fold(): void;
  toggleZoom(): void;
}
