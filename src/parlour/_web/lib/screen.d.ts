// The contract between the shell and a game's folder.

import type { Child } from "./dom.js";
import type { Say } from "./words.js";
import type {
  Award,
  Colour,
  Event,
  Face,
  GameInfo,
  MatchResult,
  RuleValue,
  SignalMessage,
  TableMessage,
} from "./wire.js";

export interface Player {
  name: string;
  /** `lib/looks.js` draws these. No two seats have one colour. */
  face: Face;
  colour: Colour;
  /** A bot's level or name, or true for a stand-in. */
  bot: string | boolean;
  /** Its number on the ladder. */
  level?: number | null;
  online: boolean;
  /** Whether this device holds the seat. */
  here: boolean;
}

/** All that a screen draws. */
export interface Scene<View = any> {
  version: number;
  /** The game's `Definition.screen` for `seat`. */
  view: View;
  /** Whose view this is: null on a TV, for a watcher, and behind the cover. */
  seat: number | null;
  players: Player[];
  /** With nobody to move, the screen takes no move, whatever the view lists. */
  toMove: number[];
  /** After a resignation or a deadline the view still lists moves, which must not be offered. */
  result: MatchResult | null;
  /** The move that each team member leans to. Empty unless `seat` may move with others. */
  leanings: Record<string, string>;
  /** The seats that lean to some move, which anyone may know. */
  leaners?: number[];
  /** A move to point out, for a hint, a lesson or a replay. */
  suggested: string | null;
  /** What the coach draws on the board, from `ReviewModule.sketch`. A scene with another one has another version. */
  sketch?: any;
  /** `TableMessage.extras`; empty in a lesson, a puzzle or a replay. */
  extras: Record<string, any>;
}

/** "drumroll" swells for 1.6 s, and then ends on a cymbal. */
export type Sound =
  | ("turn" | "tap" | "step" | "card" | "take" | "score" | "miss" | "win")
  | ("capture" | "swap" | "home" | "formation" | "right" | "wrong" | "drumroll" | "reveal" | "join" | "fanfare");

/** A beat that marks what has just happened. */
export interface Moment {
  /** A word or two. */
  title: string;
  detail?: string;
  /** Whose face and colour it wears. */
  seat?: number;
  sound?: Sound;
  /** On a TV a small one, the default, is at the top, and a big one in the middle. */
  size?: "small" | "big";
  /** What it is about. On a TV it then takes the top or the bottom, whichever is further from that. */
  clearOf?: DOMRect;
}

/** A request under `api/_client/tables/CODE/`. Rejects with an Error whose message is translated. */
export type TableCall = (
  path: string,
  options?: {
    method?: string;
    json?: unknown;
    body?: Blob;
    /** Whose token to send: a person's id, or "host". By default this device's first. */
    as?: number | "host";
  },
) => Promise<any>;

export interface Stage {
  /** Speaks the game's catalogue. */
  t: Say;
  tv: boolean;
  /** Resolves to false if refused; the shell then says why, and shows the scene again. */
  play(move: string, /** Another of this device's seats. */ seat?: number): Promise<boolean>;
  lean(move: string | null): void;
  /** Shows a short sentence, and reads it out. */
  notify(text: string): void;
  sound(name: Sound): void;
  /** Returns at once. The moment takes no taps, and gives way when others follow quickly. */
  moment(moment: Moment): void;
  /** Reads a text aloud if this device has its voice on, so it must hold no secret. Resolves when it is over. */
  speak(text: string): Promise<void>;
  /** Resolves once the voice has nothing more to say: at once, if it is off. */
  voiceFinished(): Promise<void>;
  /** Has the bar ask for `prompt` again, when that changes between two scenes. */
  reprompt(): void;
  /** False with reduced motion, in a hidden tab, and while pushes are queueing up. */
  animated(): boolean;
  /** Whether pushes are queueing up, so that there is no time for a pause. */
  behind(): boolean;
  /** Null in a lesson, a puzzle or a replay. */
  table: null | {
    code: string;
    call: TableCall;
    online(): boolean;
    /** Every device hears it, this one too. It is lost while this one is offline. */
    signal(topic: string, data: Record<string, unknown>): void;
    /** Returns a function that stops listening. */
    onSignal(listener: (signal: SignalMessage) => void): () => void;
  };
}

export interface Screen<View = any> {
  /**
   * Animates the events, and ends on the scene. The shell waits for it before the next version, and
   * calls it with no events whenever something else in the scene, or the language, changes.
   */
  show(scene: Scene<View>, events: Event[]): Promise<void> | void;
  /** Called the moment that the screen leaves the page. */
  destroy(): void;
}

/** A game's line in `games/index.js`: its modules, each fetched when it is first needed. */
export interface GameEntry {
  screen(): Promise<GameModule>;
  ending(): Promise<EndingModule>;
  rules(): Promise<RulesModule>;
  lessons?(): Promise<LessonsModule>;
  lobby?(): Promise<LobbyModule>;
  miniature?(): Promise<MiniatureModule>;
  review?(): Promise<ReviewModule>;
  /** Gives the host a button in the lobby that prints the game. */
  print?(): Promise<{ openPrint(code: string, hostToken: string | undefined): Promise<void> }>;
  /** The game is no fun against a bot, so the home page does not offer that. */
  needsCompany?: boolean;
}

export interface LoadedGame {
  module: GameModule;
  /** Speaks the game's catalogue. */
  t: Say;
}

/**
 * `games/NAME/screen.js`, which passes on `tell`, `prompt` and `describe` from `telling.js`.
 * The shell loads `screen.css` and the catalogue `NAME` with it, and on a TV `tv.css` too.
 */
export interface GameModule<View = any> {
  /**
   * The root has the class `game-NAME`, and fills the space under the shell's bar. On a TV it is the
   * whole screen, and the shell's `.p-caption` lies over its lowest `--caption-height`.
   */
  mount(root: HTMLElement, stage: Stage): Screen<View>;
  /** The exact sentence for screen readers, or null to say nothing. */
  tell(event: Event, scene: Scene<View>, t: Say): string | null;
  /** The event as people would tell it, for the ticker and a TV's caption. Without it, they use `tell`. */
  comment?(event: Event, scene: Scene<View>, t: Say): string | null;
  /** Whether the screen keeps people waiting for this outcome. Screen readers then hear it after `show`, not before. */
  isReveal?(event: Event): boolean;
  /** Whose turn it is and what to do, for the shell's bar. The voice may read it out. */
  prompt(scene: Scene<View>, t: Say): string;
  /** The table in words, a line each. */
  describe(scene: Scene<View>, t: Say): string[];
  /** The view with its cards named in this device's language. Every scene is made with it. */
  translated?(view: View): View;
  /** Whether the seat's view now holds a secret, so that a shared device must cover it first. */
  hasSecret(view: View): boolean;
}

/** `games/NAME/ending.js`. The shell loads `ending.css` and the catalogue `NAME-ending` with it. */
export interface EndingModule<View = any> {
  ending(scene: Scene<View>, stage: Pick<Stage, "t" | "tv">): Ending;
  /** A line drawing of 24 by 24 for each award's code. `award.CODE` and `award.CODE.why` word it. */
  emblems?: Record<string, string>;
  /** The awards that only their winner's device shows. */
  privateAwards?: string[];
  /** For an award that names something which each language has its own name for. */
  translatedAward?(award: Award, view: View): Award;
}

/** A game's part of the end screen. The shell adds this device's place, the awards and the buttons. */
export interface Ending {
  title: string;
  /** Why the game ended. A resignation or a deadline takes its place. */
  detail?: string;
  /** The shell ranks the sides by the result. */
  podium?: Podium;
  /** Stands in for the podium, where there is nobody to beat. */
  hero?: Child;
  /** What comes before the awards, and what comes after them. */
  before?: Child;
  after?: Child;
  /** The outlines of the confetti, 24 by 24. */
  confetti?: string[];
}

export interface Podium {
  /** The seats that play together. By default each plays alone. */
  sides?: number[][];
  /** Stands on the step, with the player's face as a badge. By default the face stands there. */
  figure?(seat: number): Child;
  /** A side's score, which is the sum of its seats': as a picture, and in words. */
  score(score: number, seats: number[]): { mark: Child; label: string };
}

/**
 * An optional `games/NAME/miniature.js`: a spectator's view in little, for a TV that shows a whole round.
 * Its board has no text. It needs `screen.css` and `miniature.css`.
 */
export interface MiniatureModule<View = any> {
  /**
   * Gives what draws each view of one game. The drawing fills its positioned parent, in the `seatColours`.
   * `--little` goes from 0, as high as the screen, towards 1.
   */
  open(first: View): (view: View, toMove: number[], /** Its width over its height. */ aspect: number) => Child;
  /** What a seat plays with, to stand beside its player's name. */
  figure(seat: number): Child;
  /** How far the side with these seats has come: a number, and an icon for what it counts. */
  score(view: View, seats: number[]): Child;
}

/** What the coach points out in one position. */
export interface Drawing<View = any, Missed = any> {
  /** The position on the board, which may be the one after a move below. */
  view: View;
  /** Legal moves: the one that was played in the game, one that was tried since, or the best. `view` offers each. */
  moves: { kind: "played" | "tried" | "best"; move: string; view: View }[];
  /** What was overlooked, as the game's coach gives it. */
  missed?: { kind: "threat" | "chance"; sketch: Missed } | null;
}

/** `games/NAME/review.js`, for a game with a coach. `t` speaks the catalogues `NAME-review` and `NAME`. */
export interface ReviewModule<View = any, Missed = any> {
  /** Fetches its style, if it has one. */
  load?(): Promise<unknown>;
  /** For `Scene.sketch`. The screen brings it into sight, and each thing in it wears its sign from `lib/badges.js`. */
  sketch(drawing: Drawing<View, Missed>): unknown;
  /**
   * A few words that follow a colon, for people who see the drawing. A better move with the same words as the one
   * played is called `move.otherwise`, if the catalogue has that.
   */
  nameMove(move: string, scene: Scene<View>, t: Say): string;
  /** A sentence for a right move that turned out badly, from the events of the try. */
  badLuck?(events: Event[], t: Say): string;
  /** Where the drawing has a move or what was missed, in sentences for people who do not see it. */
  locateMove(move: string, scene: Scene<View>, t: Say): string;
  locateMissed(sketch: Missed, scene: Scene<View>, t: Say): string;
}

export interface LobbyStage {
  t: Say;
  tv: boolean;
  call: TableCall;
  /** For the host alone. Resolves to nothing if it is refused. */
  setHouseRules(houseRules: Record<string, RuleValue>): Promise<unknown>;
  notify(text: string): void;
}

/** An optional `games/NAME/lobby.js`, for what the game adds to the lobby. */
export interface LobbyModule {
  /** House rules that this panel asks for itself, and the folded list leaves out. */
  askedHouseRules: string[];
  /** The panel says how long the game takes, so the lobby does not. */
  tellsLength?: boolean;
  mount(
    root: HTMLElement,
    stage: LobbyStage,
  ): {
    show(table: TableMessage): void;
    /** Asks what the host has yet to answer, and resolves to whether the game can start. */
    beforeStart?(): Promise<boolean>;
    destroy(): void;
  };
}

/** The rules that a rules page or a lesson follows. */
export interface Ruleset {
  /** Complete. */
  houseRules: Record<string, RuleValue>;
  /** Null away from a table, and while too few have sat down. */
  players: number | null;
  /** The preset to call them by, and the house rules that differ from it. */
  preset: string | null;
  changes: string[];
  /** Whether the host has said that no children play. */
  adultsOnly: boolean;
  /** Whether they are a table's or a saved game's, and not a reader's choice. */
  atTable: boolean;
}

/** `games/NAME/rules.js`; `t` speaks the catalogues `NAME-learn` and `NAME`. */
export interface RulesModule {
  rules(t: Say, game: GameInfo, ruleset: Ruleset): Child;
}

/** `games/NAME/lessons.js`. */
export interface LessonsModule {
  /** They are played in order, on the real rules. */
  lessons(ruleset: Ruleset): Lesson[];
}

export interface Lesson {
  /** The same under any house rules. */
  name: string;
  position: { house_rules: Ruleset["houseRules"] } & Record<string, unknown>;
  steps: {
    /** A key in the catalogue `NAME-learn`, spoken by `underRules` with the position's house rules. */
    say: string;
    /** The seat that moves. The learner sees its view, unless `auto`. */
    seat: number;
    /** The moves that pass the step; the first is pointed out. */
    moves: string[];
    /** The first move is played for somebody else. */
    auto?: boolean;
  }[];
  /** Said once the steps are done. */
  done: string;
}
