// Written by scripts/client_types.py. Each field is explained in _games/heartbeat11/types.py.

export interface HouseRules {
  jack: "any" | "own";
  seven: "two" | "one_or_two";
  teams: boolean;
  pawns: number;
  quick_start: boolean;
  home: "lap" | "wait";
  shortcut: "from_start" | "any";
  start_trade: boolean;
  deck: "full" | "thirteen";
}

export type Place = number | string;

export interface LastCard {
  seat: number;
  card: string;
}

export interface Result {
  winners: number[];
  scores: number[];
}

export type MoveKind = "start" | "forward" | "back" | "split" | "switch" | "fold";

export interface Part {
  seat: number;
  from: number | string | null;
  to: Place;
  path: Place[];
  takes: number | null;
  owes: boolean;
}

export interface OfferedMove {
  move: string;
  rank: string | null;
  kind: MoveKind;
  parts: Part[];
}

export interface SecondPart {
  move: string;
  part: Part;
}

export interface Unplayable {
  code: string;
  params: Record<string, any>;
}

export interface Seven {
  first: Part;
  seconds: SecondPart[];
  obstacles: Record<string, Unplayable>;
}

export interface ScreenView {
  game: string;
  players: number;
  house_rules: HouseRules;
  to_move: number | null;
  pawns: Place[][];
  owing: number[];
  round: number;
  seen: string[][];
  last_seat: number | null;
  dealer: number;
  hand_sizes: number[];
  track: number;
  starts: number[];
  waiting: number[];
  protected: number[];
  last: LastCard | null;
  folded: string[][];
  result: Result | null;
  seat: number | null;
  hand: string[];
  plays_for: number | null;
  legal_moves: string[];
  moves: OfferedMove[];
  sevens: Seven[];
  unplayable: Record<string, Unplayable>;
  obstacles: Record<string, Record<string, Unplayable>>;
}

export interface OnlyInReplay {
  hands: string[][];
}

export type View = ScreenView & Partial<OnlyInReplay>;
