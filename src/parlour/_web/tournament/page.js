// A tournament on a phone or the host's laptop. It shows the hall, and takes the device to its table each round.

import { exchangeBooks, endButton, lobbyPanel } from "../book/panel.js";
import { requiredGameInfo, serverInfo } from "../lib/api.js";
import { closeDialogs, redrawDialogs } from "../lib/dialog.js";
import { h, patch } from "../lib/dom.js";
import { remember } from "../lib/memory.js";
import { announce, dismissNotice, notice, notify } from "../lib/notices.js";
import { loadStyleSheet } from "../lib/styles.js";
import { displayButton } from "../shell/display-button.js";
import { loadStyle, pageBar } from "../shell/frame.js";
import { boxArt, loadTextsAndStyle } from "../shell/game-files.js";
import { invitation } from "../shell/invite.js";
import { loading, loadPart } from "../shell/lazy.js";
import { menuButton } from "../shell/menu-button.js";
import { loadPairs } from "../shell/pairs.js";
import { ringForTurn } from "../shell/sound.js";
import { draw as drawStrips } from "../shell/strips.js";
import { t } from "../shell/texts.js";
import { earningsInWords, roundParts, seatingInWords } from "./at-table.js";
import { BackButton } from "./back-button.js";
import { warningDue } from "./countdown.js";
import { hallPage } from "./hall-page.js";
import { RoundSessions } from "./round-sessions.js";
import { signUp } from "./sign-up.js";
import { isPlaying, ownTables, roundId, tournamentOf } from "./tournament.js";

/** @import { Session } from "../shell/session.js" */
/** @import { LobbyGame } from "../shell/types.js" */
/** @import { RoundTable } from "./wire.js" */
/** @typedef {{draw(): void, destroy(): void}} Part */
/** @typedef {{name: string, root: HTMLElement, play?: Part}} Screen With `play`, it shows a table. */

/** A screen that came by itself takes no taps for this long: they were meant for the one before. */
const SETTLE_MS = 700;

/** @param {string} name the game's */
export async function load(name) {
  const [say, info, server] = await Promise.all([
    loadTextsAndStyle(name),
    requiredGameInfo(name),
    serverInfo(),
    loadPairs(),
    loadStyle("end"),
    loadPart(loadStyle("podium"), "tournament", "shell-strips", "shell-end", "shell-confirm"),
  ]);
  // After the lobby's style, which it builds on.
  await loadStyleSheet(new URL("page.css", import.meta.url));
  return (/** @type {HTMLElement} */ root, /** @type {Session} */ hall) =>
    new TournamentPage(root, hall, { info, say, askedHouseRules: [] }, invitation(hall, server));
}

class TournamentPage {
  /** The number of the table that this device looks at, or null for the hall's own page. @type {number | null} */
  looking = null;
  round = "";
  /** The round whose table this device has been taken to. */
  seatedIn = "";
  /** @type {Screen | undefined} */
  screen;
  /** @type {((root: HTMLElement, session: Session) => Part) | undefined} */
  openPlay;
  /** Whether the next change of screen was asked for. */
  tapped = false;
  /** The round and the minutes of the warning that was given, while it holds. */
  warned = "";
  warningText = "";
  /** The tables for whose turn it has rung, while those turns last. @type {number[]} */
  rung = [];
  /** The codes of this device's tables that were playing when it last drew. @type {(string | null)[]} */
  underWay = [];
  closed = false;

  /**
   * @param {HTMLElement} root
   * @param {Session} hall
   * @param {LobbyGame} game
   * @param {() => import("../lib/dom.js").Child} invite
   */
  constructor(root, hall, game, invite) {
    this.root = root;
    this.hall = hall;
    this.game = game;
    this.invite = invite;
    this.sessions = new RoundSessions(hall, () => [this.draw(), redrawDialogs()]);
    this.back = new BackButton(() => this.goTo(this.ownGame()));
    this.warningTimer = setInterval(() => this.warn(), 1000);
    this.loadPlay();
    this.draw();
  }

  /** Fetched while people gather, so that a round does not begin with every phone waiting for it. */
  async loadPlay() {
    try {
      this.openPlay = await (await import("../shell/play.js")).load(this.game.info.name, false);
    } catch {
      // After an outage the page reloads by itself.
      loading.failed = true;
      if (this.hall.online && !this.closed) this.hall.emit("gone", t("failed"));
    }
    this.draw();
  }

  /** Where this device belongs, if not in the hall. */
  ownGame = () => ownTables(this.hall).find(isPlaying);

  /** @param {RoundTable} [table] */
  goTo = (table) => {
    if (table?.number !== this.ownGame()?.number) this.back.catchNext();
    this.looking = table?.number ?? null;
    this.tapped = true;
    this.draw();
  };

  draw() {
    const { hall, sessions } = this;
    if (this.closed) return;
    // Another page is on its way.
    if (!tournamentOf(hall) || hall.table.settings.game !== this.game.info.name) return closeDialogs();
    this.followRound();
    const table = tournamentOf(hall).tables.find(
      ({ number, code }) => number === this.looking && code && !sessions.gone.has(code),
    );
    sessions.follow(table);
    const session = sessions.at(table);
    if (table && session?.game && this.openPlay) this.showTable(table, session, this.openPlay);
    else this.showHall();
    this.ringForOtherTables(table);
    this.tellOtherResults(table);
    if (hall.hosting || hall.table.extras.book) exchangeBooks(hall);
  }

  followRound() {
    const { hall } = this;
    const round = roundId(hall);
    if (round !== this.round) this.looking = null;
    this.round = round;
    const { tables } = tournamentOf(hall);
    if (round === this.seatedIn || tables.some(({ state }) => state === "opening")) return;
    // Somebody who was away for a moment finds a game that is over among the results.
    const own = this.ownGame();
    this.seatedIn = round;
    remember("round", { id: round, hall: hall.code, tables: tables.map(({ code }) => code) });
    if (!own) return;
    this.looking = own.number;
    announce(seatingInWords(hall, own));
    ringForTurn();
  }

  /**
   * Gives the screen of this name, in place of any other.
   * @param {string} name
   */
  switchTo(name) {
    if (this.screen?.name === name) return this.screen;
    const root = document.createElement("div");
    if (!this.tapped) {
      root.dataset.settling = "true";
      setTimeout(() => delete root.dataset.settling, SETTLE_MS);
    }
    this.tapped = false;
    closeDialogs();
    this.screen?.play?.destroy();
    this.root.replaceChildren(root);
    return (this.screen = /** @type {Screen} */ ({ name, root }));
  }

  /**
   * @param {RoundTable} table
   * @param {Session} session
   * @param {NonNullable<typeof this.openPlay>} openPlay
   */
  showTable(table, session, openPlay) {
    const screen = this.switchTo(`table ${session.code}`);
    session.round ??= roundParts(this, session, table);
    screen.play ??= openPlay(screen.root, session);
    screen.root.dataset.table = session.code;
    screen.play.draw();
  }

  showHall() {
    const { hall } = this;
    const { id, phase } = tournamentOf(hall);
    const isGathering = phase === "gathering";
    // A table that was asked for is on its way, and the page that it was asked from stays until then.
    const isWaiting = this.tapped && this.looking !== null;
    const { root } = this.switchTo(`hall ${id} ${isGathering} ${phase === "over"}`);
    this.tapped = isWaiting;
    const { body, foot } = isGathering
      ? signUp(this, hall.hosting && lobbyPanel(hall))
      : hallPage(this, endButton(hall));
    root.className = "p-lobby t-hall";
    root.classList.toggle("p-inviting", hall.hosting && hall.people.length > 0);
    root.dataset.phase = phase;
    document.title = `${t("tournament")} ${hall.code} · Parlour`;
    patch(
      root,
      pageBar(t("tournament"), "#/", displayButton(), menuButton(hall)),
      drawStrips(hall),
      boxArt(this.game.info.name, "p-backdrop"),
      body,
      h("div", { class: "p-go" }, foot),
    );
  }

  /** The game on the screen rings by itself. @param {RoundTable} [shown] */
  ringForOtherTables(shown) {
    const waiting = ownTables(this.hall).filter((table) => this.sessions.isWaiting(table));
    if (waiting.some((table) => table !== shown && !this.rung.includes(table.number))) {
      ringForTurn();
      announce(t("summons.turn"));
    }
    this.rung = waiting.map(({ number }) => number);
  }

  /** A game that ends out of sight shows no end screen. @param {RoundTable} [shown] */
  tellOtherResults(shown) {
    const own = ownTables(this.hall);
    const ended = own.filter((table) => table !== shown && this.underWay.includes(table.code));
    const earnings = ended.flatMap((table) => earningsInWords(this.hall, table));
    if (earnings.length) notify(earnings.join(" · "));
    this.underWay = own.filter(isPlaying).map(({ code }) => code);
  }

  warn() {
    const count = warningDue(this.hall);
    const warning = `${this.round} ${count}`;
    const isDue = count > 0 && ownTables(this.hall).some(isPlaying);
    if (isDue && warning !== this.warned) notify((this.warningText = t("tournament.warning", { count })));
    // By then the notice may be another, such as the points of a game that ended out of sight.
    else if (!isDue && this.warned && notice.textContent === this.warningText) dismissNotice();
    this.warned = isDue ? warning : "";
  }

  destroy() {
    this.closed = true;
    clearInterval(this.warningTimer);
    this.back.release();
    this.screen?.play?.destroy();
    this.sessions.close();
  }
}
