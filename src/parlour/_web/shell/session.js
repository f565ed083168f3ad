// This device at one table: the server's latest messages, this device's tokens, and its requests.

import { cataloguesOf } from "../games/index.js";
import { api, wordRefusal } from "../lib/api.js";
import { keepTokens, recall, remember, tokensOf } from "../lib/memory.js";
import { notifyError, notify } from "../lib/notices.js";
import { words } from "../lib/words.js";
import { connect } from "./connection.js";
import { forgetMove, keepMove, keptMoves } from "./kept-moves.js";

/** @import { GameMessage, LeaningsMessage, Person, RefusalBody, ServerMessage, TableMessage } from "../lib/wire.js" */

/** Refusals that trying again would not change. */
const FINAL_REFUSALS = /^(no_table|table_damaged|table_too_new|game_changed|foreign_page|too_many_guesses)$/;

/** Refusals of a move that was fine when it was tapped. */
const LAPSED = /^(stale|players_only|game_over|not_started)$/;

/** The table is sound, but this server was started without its game. */
export const GAME_ABSENT = "game_absent";

/** A locked table knows its TVs again by this, and lets only those be its speaker. */
function tvSecret() {
  const secret = recall("tv-secret", crypto.getRandomValues(new Uint32Array(4)).join("-"));
  remember("tv-secret", secret);
  return secret;
}

/**
 * Emits `change` (anything), `game`, `signal`, `feed`, `dropped` (a token is no longer valid; with whom it
 * stood for, if known) and `gone` (the table cannot be shown; with why).
 */
export class Session extends EventTarget {
  /** Null only until the first message, before which nothing is drawn. */
  table = /** @type {TableMessage} */ (/** @type {unknown} */ (null));
  /** When `table` came, by `Date.now()`. */
  tableHeardAt = 0;
  /** Who got a seat and who lost one, when the last game gave way to this lobby. */
  lineUpChange = /** @type {{joined: Person[], gone: Person[]} | null} */ (null);
  /** Whether the last game that this page showed was a practice game. */
  wasPractice = false;
  /** @type {GameMessage | null} */
  game = null;
  /** @type {LeaningsMessage | null} */
  leanings = null;
  /** @type {import("../lib/wire.js").LeanersMessage | null} */
  leaners = null;
  online = false;
  /** The refusal with which the server said that it lacks this table's game, until it has it again. */
  absence = /** @type {RefusalBody | null} */ (null);
  /** When the turn clock runs out, by `Date.now()`. */
  deadline = 0;
  /** @type {string[]} */
  tokens = [];
  /** @type {Set<string>} */
  endedTokens = new Set();
  /** @type {Map<number | "host", string>} */
  tokenOf = new Map();
  /** @type {Map<number, {move: object, waited: boolean, settle(played: boolean): void}>} */
  unanswered = new Map();
  lastMoveId = 0;
  starting = false;
  /** What the tournament adds, at one of its tables. @type {import("./round-parts.js").RoundParts | null} */
  round = null;

  /**
   * @param {string} code
   * @param {boolean} tv a TV never uses a seat's token, even in a browser that holds one
   * @param {() => string | undefined} [waitingToken] one that is not stored yet, since it waits for a yes
   * @param {string} [tokensFrom] the code of the table whose tokens it uses: at a round's table, the hall's
   */
  constructor(code, tv, waitingToken, tokensFrom = code) {
    super();
    this.code = code;
    this.tv = tv;
    const hello = () => {
      const stored = tokensOf(tokensFrom);
      const held = [...(tv ? [] : stored.tokens), stored.host, waitingToken?.()];
      this.tokens = [...new Set(held)].flatMap((token) => token ?? []);
      return { code, tv, tokens: this.tokens, ...(tv && { tv_secret: tvSecret() }) };
    };
    this.connection = connect(
      hello,
      (message) => this.receive(message),
      () => {
        this.online = false;
        this.emit("change");
      },
    );
    if (!tv) keptMoves(code).forEach(({ seat, move, version }) => this.play(seat, move, version));
  }

  /** The people on this device. */
  get people() {
    return this.table.people.filter(({ id }) => this.tokenOf.has(id));
  }

  /** Everyone with a seat, in seat order. */
  get seated() {
    return this.table.people.filter(({ seat }) => seat !== null).sort((a, b) => Number(a.seat) - Number(b.seat));
  }

  /** The seats as a game's screen names them. A result stays with those who got it. */
  get players() {
    return this.seated.map((person, seat) => {
      const { id, name, face, colour, bot, level, stand_in, online, program } = {
        ...person,
        ...this.table.finishers[seat],
      };
      const playing = id === person.id && (bot ?? Boolean(stand_in));
      return {
        name,
        face,
        colour,
        bot: playing,
        level: playing ? level : null,
        online: online || program || Boolean(bot),
        here: this.tokenOf.has(id),
      };
    });
  }

  get hosting() {
    return this.tokenOf.has("host");
  }

  /** Whether a reaction from this device would be seen on another. */
  get hasAudience() {
    const { people, tvs } = this.table;
    const others = people.some(({ id, bot, online }) => online && !bot && !this.tokenOf.has(id));
    return this.people.length > 0 && (tvs > 0 || others || Boolean(this.round?.isOnTv()));
  }

  /** Most of the time it is false, and the strips need not be loaded. */
  get mayNeedStrips() {
    const { requests, take_back: takeBack, people, store_fault: storeFault } = this.table;
    if (storeFault || this.table.given !== null || this.wasPractice) return true;
    const isAsking = requests.length > 0 || takeBack !== null || this.lineUpChange !== null;
    return isAsking || people.some(({ away, stand_in: standIn, seat }) => away || standIn || seat === null);
  }

  /** Where the refusals at this table are worded. */
  get catalogues() {
    return this.table
      ? [...cataloguesOf(this.table.settings.game).refusals, ...("music" in this.table.extras ? ["music"] : [])]
      : [];
  }

  /**
   * @param {string} name
   * @param {unknown} [detail]
   */
  emit(name, detail) {
    this.dispatchEvent(new CustomEvent(name, { detail }));
  }

  /**
   * @param {string} name
   * @param {(detail: any) => void} listener
   * @returns {() => void} stops listening
   */
  on(name, listener) {
    const relay = (/** @type {Event} */ event) => listener(/** @type {CustomEvent} */ (event).detail);
    this.addEventListener(name, relay);
    return () => this.removeEventListener(name, relay);
  }

  /** @param {ServerMessage | import("../tournament/wire.js").FeedMessage} message */
  receive(message) {
    switch (message.type) {
      case "table":
        // The server plays a repeated move only once.
        if (!this.online) this.unanswered.forEach(({ move }) => this.connection.send(move));
        this.setTable(message);
        this.online = true;
        this.absence = null;
        if (message.phase === "lobby") this.game = null;
        this.matchTokens();
        break;
      case "game":
        this.game = message;
        this.deadline = message.clock_ms === null ? 0 : Date.now() + message.clock_ms;
        this.emit("game", message);
        break;
      case "leanings":
        this.leanings = message;
        break;
      case "leaners":
        this.leaners = message;
        break;
      case "signal":
      case "feed":
        return this.emit(message.type, message);
      case "pong":
        if (this.absence || (this.game && message.version > this.game.version)) this.connection.reopen();
        return;
      case "moved":
        return this.unanswered.get(message.id)?.settle(true);
      case "refused":
        if (message.code === GAME_ABSENT) {
          // An unanswered move stays so, and is sent again when the table is back.
          this.absence = message;
          this.online = false;
          break;
        }
        if (message.id !== null) {
          const refused = this.unanswered.get(message.id);
          refused?.settle(false);
          // That tap may be long ago, so say what became of it.
          if (refused?.waited && LAPSED.test(message.code))
            return void words("shell").then((t) => notify(t("move_lapsed")));
        }
        wordRefusal(message, this.catalogues).then((text) =>
          FINAL_REFUSALS.test(message.code) ? this.emit("gone", text) : notify(text),
        );
        return;
    }
    this.emit("change");
  }

  /** @param {TableMessage} table */
  setTable(table) {
    const played = this.table && this.table.phase !== "lobby" ? this.seated : null;
    this.table = table;
    this.tableHeardAt = Date.now();
    if (table.phase !== "lobby" || !played) return;
    /** @type {(people: Person[], others: Person[]) => Person[]} */
    const without = (people, others) => people.filter(({ id }) => !others.some((other) => other.id === id));
    this.lineUpChange = { joined: without(this.seated, played), gone: without(played, this.seated) };
  }

  /** Notes whom each token stands for, and forgets those that the server no longer accepts. */
  matchTokens() {
    const { you, valid, host_token: host } = this.table;
    const before = [...this.tokenOf.keys()];
    this.tokenOf.clear();
    you.forEach((id, index) => id !== null && valid[index] && this.tokenOf.set(id, this.tokens[index]));
    if (host !== null) this.tokenOf.set("host", this.tokens[host]);
    const invalid = this.tokens.filter((token, index) => !valid[index] && !this.endedTokens.has(token));
    invalid.forEach((token) => this.endedTokens.add(token));
    const stored = tokensOf(this.code);
    if (stored.host && invalid.includes(stored.host)) keepTokens(this.code, { host: null });
    if (stored.tokens.some((token) => invalid.includes(token)))
      keepTokens(this.code, { tokens: stored.tokens.filter((token) => !invalid.includes(token)) });
    // Against the last message, and not the storage, which another tab may have cleaned already.
    const lost = before.filter((holder) => !this.tokenOf.has(holder));
    if (invalid.length && (lost.length || !before.length)) this.emit("dropped", lost);
  }

  /** @type {import("../lib/screen.js").TableCall} */
  call = (path, { as, ...options } = {}) => {
    const token = as === undefined ? [...this.tokenOf.values()][0] : this.tokenOf.get(as);
    return api(`tables/${this.code}/${path}`, { ...options, token }, this.catalogues);
  };

  /**
   * Answers a request, or with a no withdraws this device's own.
   * @param {import("../lib/wire.js").Request} request
   * @param {boolean} agree
   */
  answer({ id, answer_with: answerer, asked_with: asker }, agree) {
    const token = this.tokens[Number(agree ? answerer : (asker ?? answerer))];
    const json = { do: "answer", request: id, agree };
    return api(`tables/${this.code}/actions`, { json, token }).catch(notifyError);
  }

  /**
   * Resolves to the answer, or says why not and resolves to nothing.
   * @param {string} action
   * @param {object} [details]
   * @param {number | "host"} [as]
   */
  act(action, details, as = "host") {
    return this.call("actions", { json: { do: action, ...details }, as }).catch(notifyError);
  }

  /**
   * Starts a match. The second half of a double tap is dropped, since the server would refuse it.
   * @param {"start" | "rematch"} action
   */
  async startMatch(action) {
    // The button outlasts its phase while the next screen loads.
    if (this.starting || this.table.phase !== (action === "start" ? "lobby" : "over")) return;
    this.starting = true;
    await this.act(action);
    this.starting = false;
  }

  /**
   * Moves a person up or down the order of the seats.
   * @param {Person} person
   * @param {number} step
   */
  moveSeat({ id, seat }, step) {
    const people = this.seated.map((person) => person.id).filter((other) => other !== id);
    people.splice(Number(seat) + step, 0, id);
    return this.act("order", { people });
  }

  /**
   * @param {number} seat
   * @param {string} move
   * @param {number} version
   * @returns {Promise<boolean>}
   */
  play(seat, move, version) {
    const id = ++this.lastMoveId;
    const message = { type: "move", id, seat, move, version };
    if (this.online) this.connection.send(message);
    const kept = { code: this.code, seat, move, version };
    keepMove(kept);
    return new Promise((settle) => this.unanswered.set(id, { move: message, waited: !this.online, settle })).finally(
      () => {
        this.unanswered.delete(id);
        forgetMove(kept);
      },
    );
  }
}
