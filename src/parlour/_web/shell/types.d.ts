// What the shell's modules hand each other.

import type { Child, Tree } from "../lib/dom.js";
import type { EndingModule, LoadedGame, Scene } from "../lib/screen.js";
import type { GameInfo } from "../lib/wire.js";
import type { Say } from "../lib/words.js";
import type { Session } from "./session.js";
import type { openStage } from "./stage.js";

/** The match on this device's screen, as the menu and the end screen need it. */
export interface Match {
  session: Session;
  info: GameInfo;
  game: LoadedGame;
  runner: ReturnType<typeof openStage>;
  coached: boolean;
  /** Shows a seat's view on a shared device, or with null covers every secret. */
  lookAs(seat: number | null): void;
  endScreenHidden: boolean;
  hideEndScreen(hidden: boolean): void;
  askHint(): void;
}

/** Lays out what is around the game's screen, and `board` itself. A phone has one, and a TV another. */
export type Frame = (
  match: Match,
  parts: {
    board: Child;
    scene: Scene;
    /** The scene that the prompt is about, which lags while a move is being shown. */
    prompted: Scene;
    prompt: string;
    /** The last moves in words, the latest first. */
    news: string[];
    strips: Tree | false | undefined;
    /** Whether the seat in view is to move. */
    yours: boolean;
    /** Whether this device holds several seats. */
    shared: boolean;
    /** Whether the end screen lies over the frame. */
    ending: boolean;
  },
) => Child;

export interface LoadedEnding {
  name: string;
  module: EndingModule;
  /** Speaks the catalogues of the game and of its ending. */
  t: Say;
}

/** The game that a lobby is for. */
export interface LobbyGame {
  info: GameInfo;
  /** Speaks the game's catalogue. */
  say: Say;
  /** Those that the game's own lobby panel asks for. */
  askedHouseRules: string[];
  /** Whether that panel says how long the game takes. */
  tellsLength?: boolean;
}

/** What every lobby has. A phone and a TV lay it out differently. */
export interface LobbyParts {
  invite: Child;
  /** The game's own. */
  panel: Child;
  strips: Child;
  whyNoPairs: Child;
  /** A button, where pairs keep the table from starting. */
  wayOut: Child;
  /** For the host, when a choice has switched pairs off. */
  lostPairs: Child;
  /** The offer of a shorter game. */
  shorter: Child;
  /** Whom or what the table is waiting for. */
  status: string;
  start: Child;
}

/** How other devices get to this table. */
export interface Invite {
  addresses: string[];
  /** The one in the QR code. */
  address: string;
  wifi: { name: string; rows: string[] } | null;
}
