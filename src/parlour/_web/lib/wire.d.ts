// Written by scripts/client_types.py. Each field is explained in _tables/devices/wire.py.

export interface RefusalBody {
  error: string;
  code: string;
  params: Record<string, any>;
}

export interface Award {
  code: string;
  seats: number[];
  params: Record<string, any>;
}

export interface Event {
  code: string;
  params: Record<string, any>;
}

export interface MatchResult {
  winners: number[];
  scores: number[];
  resigned?: number;
  timed_out?: boolean;
}

export type RuleValue = string | number | boolean;

export interface View {
  game: string;
  seat: number | null;
  house_rules: Record<string, RuleValue>;
  legal_moves: string[];
}

export type Colour =
  | "red"
  | "blue"
  | "green"
  | "yellow"
  | "purple"
  | "orange"
  | "pink"
  | "teal"
  | "brown"
  | "lime"
  | "navy"
  | "grey";

export type Face =
  | "fox"
  | "owl"
  | "cat"
  | "dog"
  | "bear"
  | "panda"
  | "frog"
  | "lion"
  | "tiger"
  | "koala"
  | "rabbit"
  | "penguin"
  | "monkey"
  | "pig"
  | "mouse"
  | "unicorn"
  | "octopus"
  | "whale"
  | "turtle"
  | "bee";

export type NoticeCode =
  | "seat_granted"
  | "seat_declined"
  | "seat_taken"
  | "device_added"
  | "take_back_declined"
  | "take_back_lapsed";

export type TournamentPhase = "gathering" | "playing" | "between" | "over";

export interface TournamentInfo {
  pairs: boolean;
  minutes: number;
}

export interface GameInfo {
  name: string;
  title: string;
  description: string;
  player_counts: number[];
  house_rules: Record<string, RuleValue[]>;
  presets: Record<string, Record<string, RuleValue>>;
  preset_switches: Record<string, Record<string, number[]>>;
  team_rule: string | null;
  personal_rules: string[];
  coached: boolean;
  skilled_bots: boolean;
  ladder: number[];
  has_puzzles: boolean;
  tournament: TournamentInfo | null;
}

export interface ServerInfo {
  games: GameInfo[];
  own_bots: string[];
  addresses: string[];
  needs_password: boolean;
  local: boolean;
}

export interface Person {
  id: number;
  name: string;
  face: Face;
  colour: Colour;
  seat: number | null;
  bot: string | null;
  level: number | null;
  stand_in: string | null;
  left: boolean;
  program: boolean;
  online: boolean;
  away: boolean;
  host: boolean;
  sent_to_watch: boolean;
}

export interface Finisher {
  id: number;
  name: string;
  face: Face;
  colour: Colour;
}

export interface TournamentSummary {
  phase: TournamentPhase;
  round: number;
  rounds: number;
  full: boolean;
}

export interface Round {
  hall: string | null;
  round: number;
  table: number;
  over: boolean;
}

export interface TableSummary {
  code: string;
  game: string;
  title: string;
  phase: "lobby" | "playing" | "over";
  names: string[];
  people: Person[];
  host: number | null;
  you: number | null;
  to_move: number[];
  result: MatchResult | null;
  finishers: Finisher[];
  practice: boolean;
  locked: boolean;
  tournament: TournamentSummary | null;
  round: Round | null;
}

export interface Settings {
  game: string;
  house_rules: Record<string, RuleValue>;
  preset: string | null;
  following: string[];
  most_seats: number;
  clock: number;
  hints: boolean;
  locked: boolean;
  children: boolean | null;
}

export interface Shorter {
  rule: string;
  value: RuleValue;
  minutes: number;
}

export interface Length {
  players: number;
  minutes: number;
  shorter: Shorter | null;
}

export interface Request {
  id: number;
  kind: "seat" | "device";
  name: string;
  target: number;
  asked_with: number | null;
  answer_with: number | null;
  granted_in_ms: number | null;
}

export interface Notice {
  id: number;
  person: number;
  code: NoticeCode;
  name: string;
}

export interface KnownDevice {
  id: number;
  person: number | null;
  label: string;
  added_at: number;
  online: boolean;
  this: boolean;
}

export interface TakeBack {
  by: number;
  waiting: number[];
}

export interface TableMessage {
  type: "table";
  code: string;
  phase: "lobby" | "playing" | "over";
  settings: Settings;
  people: Person[];
  take_back: TakeBack | null;
  finishers: Finisher[];
  can_resign: boolean;
  given: number | null;
  managers: number;
  team_size: number;
  teams: number[][];
  length: Length | null;
  not_ready: RefusalBody | null;
  store_fault: string | null;
  reached: boolean;
  tvs: number;
  extras: Record<string, any>;
  you: (number | null)[];
  valid: boolean[];
  host_token: number | null;
  requests: Request[];
  notices: Notice[];
  devices: KnownDevice[];
}

export interface GameStatus {
  type: "game";
  version: number;
  number: number;
  game: string;
  to_move: number[];
  events: Event[];
  fresh: boolean;
  result: MatchResult | null;
  can_take_back: number | null;
  clock_ms: number | null;
  deadline_ms: number | null;
}

export interface GameMessage {
  type: "game";
  version: number;
  number: number;
  game: string;
  to_move: number[];
  events: Event[];
  fresh: boolean;
  result: MatchResult | null;
  can_take_back: number | null;
  clock_ms: number | null;
  deadline_ms: number | null;
  views: Record<string, View>;
  public?: View;
}

export interface MatchAwards {
  number: number;
  awards: Award[];
}

export interface LeaningsMessage {
  type: "leanings";
  version: number;
  leanings: Record<string, string>;
}

export interface LeanersMessage {
  type: "leaners";
  version: number;
  seats: number[];
}

export interface SignalMessage {
  type: "signal";
  topic: string;
  person: number | null;
  data: Record<string, any>;
}

export interface MovedMessage {
  type: "moved";
  id: number;
  version: number;
}

export interface RefusalMessage {
  error: string;
  code: string;
  params: Record<string, any>;
  type: "refused";
  id: number | null;
}

export interface PongMessage {
  type: "pong";
  version: number;
}

export type ServerMessage =
  | TableMessage
  | GameMessage
  | LeaningsMessage
  | LeanersMessage
  | SignalMessage
  | MovedMessage
  | RefusalMessage
  | PongMessage;
