// A match: feeds the game's own screen, and decides what the frame around it says.

import { requiredGameInfo, serverInfo } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { loadGame, loadReasons } from "./game-files.js";
import { announce, clearNotices, dismissNotice, notify } from "../lib/notices.js";
import { withName } from "../lib/words.js";
import { cover, passOn } from "./cover.js";
import { lazyPart, loadPart } from "./lazy.js";
import { frame as phoneFrame } from "./play-bar.js";
import { Viewpoint } from "./viewpoint.js";
import { ringForTurn } from "./sound.js";
import { earlyEnd, openStage } from "./stage.js";
import { t } from "./texts.js";

/** @import { GameInfo, GameMessage } from "../lib/wire.js" */
/** @import { LoadedGame, Scene } from "../lib/screen.js" */
/** @import { Session } from "./session.js" */

const strips = lazyPart(() => import("./strips.js"), "shell-strips");

/**
 * @param {string} name
 * @param {boolean} tv
 */
export async function load(name, tv) {
  const [game, info] = await Promise.all([loadGame(name, tv), requiredGameInfo(name)]);
  const { local } = await serverInfo();
  const tvFrame = tv ? await loadPart(import("./tv-caption.js"), "shell-tv") : null;
  await tvFrame?.loadStage(name);
  return (/** @type {HTMLElement} */ root, /** @type {Session} */ session) =>
    new Play(root, session, info, game, tvFrame?.frame ?? phoneFrame, local);
}

export class Play {
  /** @type {{version: number, seat: number, move: string} | null} */
  hint = null;
  /** Put aside, to look at the table. */
  endScreenHidden = false;
  /**
   * Null while it is on its way.
   * @type {Awaited<ReturnType<typeof import("./end.js").loadEndScreen>> | null | undefined}
   */
  drawEndScreen;
  sending = false;
  closed = false;
  announcedPrompt = "";
  drawnState = "";
  /** The seat for whose turn this device last rang, while that turn lasts. */
  rungSeat = /** @type {number | null} */ (null);
  /** @type {Scene["players"] | undefined} */
  players;
  /** @type {number | undefined} */
  number;
  lastVersion = -1;

  /**
   * @param {HTMLElement} root
   * @param {Session} session
   * @param {GameInfo} info
   * @param {LoadedGame} game
   * @param {import("./types.js").Frame} drawFrame
   * @param {boolean} isLocal whether the server runs on this machine, which must then stay awake
   */
  constructor(root, session, info, game, drawFrame, isLocal) {
    const { name, title, coached } = info;
    this.info = info;
    this.root = root;
    this.session = session;
    this.name = name;
    this.title = title;
    this.game = game;
    this.drawFrame = drawFrame;
    this.coached = coached;
    this.viewpoint = new Viewpoint(game.module.hasSecret);
    root.className = "play";
    // Where `inert` is unknown, the focus can still reach the board under the end screen.
    const onfocusin = () => document.getElementById("verdict")?.focus();
    this.board = h("div", { key: "board", class: `p-board game-${name}`, keep: true, onfocusin });
    patch(root, this.board);
    this.runner = openStage(/** @type {HTMLElement} */ (root.firstChild), game, {
      tv: session.tv,
      play: (move, seat) => this.play(move, seat),
      lean: (move) =>
        session.connection.send({
          type: "lean",
          seat: this.runner.scene?.seat,
          move,
          version: this.runner.scene?.version,
        }),
      table: {
        code: session.code,
        call: session.call,
        online: () => session.online,
        signal: (topic, data) => session.connection.send({ type: "signal", topic, data }),
        onSignal: (listener) => session.on("signal", listener),
      },
      onScene: () => this.frame(),
    });
    this.stop = session.on("game", (message) => this.receive(message));
    this.awake =
      isLocal && isSecureContext && !session.tv ? import("./awake.js").then(({ stayAwake }) => stayAwake()) : null;
    this.receive(/** @type {GameMessage} */ (session.game));
    this.runner.focus();
    // A laptop that hosts without playing is the table's big screen.
    if (!session.tv && !session.round && !session.people.length && innerWidth >= 900)
      location.replace(`#/${session.code}/tv`);
  }

  /** @param {GameMessage} message */
  receive(message) {
    this.number ??= message.number;
    if (message.number !== this.number) return;
    this.runner.push(
      () => this.sceneOf(message),
      message.version === this.lastVersion ? [] : message.events,
      message.fresh,
    );
    this.lastVersion = message.version;
  }

  /**
   * @param {GameMessage} game
   * @returns {Scene}
   */
  sceneOf(game) {
    const { session, viewpoint, hint } = this;
    const { seated, leanings } = session;
    viewpoint.follow(
      game,
      seated.flatMap(({ seat, stand_in }) => (stand_in && seat !== null ? [seat] : [])),
    );
    const { seat } = viewpoint;
    if (seat !== (this.runner.scene?.seat ?? seat) && Object.keys(game.views).length > 1) clearNotices();
    if (!game.to_move.includes(this.rungSeat ?? -1)) this.rungSeat = null;
    // Whoever resigns after a hint would find it on the end screen.
    if (game.result && hint?.version === game.version - 1) {
      this.hint = null;
      dismissNotice();
    }
    return {
      version: game.version,
      view: seat === null ? game.public : game.views[seat],
      seat,
      players: (this.players = session.table.phase === "lobby" ? (this.players ?? []) : session.players),
      toMove: game.to_move,
      result: game.result,
      leanings: leanings?.version === game.version && game.to_move.includes(seat ?? -1) ? leanings.leanings : {},
      leaners: session.leaners?.version === game.version ? session.leaners.seats : [],
      suggested: hint?.version === game.version && hint.seat === seat ? hint.move : null,
      extras: session.table.extras,
    };
  }

  /**
   * @param {string} move
   * @param {number} [seat]
   */
  async play(move, seat) {
    const { scene } = this.runner;
    if (!scene || scene.seat === null) return false;
    this.sending = true;
    this.frame();
    const played = await this.session.play(seat ?? scene.seat, move, scene.version);
    this.sending = false;
    this.frame();
    return played;
  }

  async askHint() {
    const { seat, version, view } = /** @type {Scene} */ (this.runner.scene);
    if (seat === null) return;
    notify(t("hint.thinking"));
    // The same hint again is then news to the screen, which moves the table back to it.
    this.hint = null;
    this.runner.refresh();
    const wasRated = this.session.table.extras.progress?.marks.length === 0;
    const hint = await this.session.act("hint", {}, this.session.seated[seat].id);
    const say = hint && (await loadPart(loadReasons(view.game)));
    if (!hint || this.runner.scene?.version !== version || this.viewpoint.seat !== seat) return;
    this.hint = { version, seat, move: hint.move };
    const reason = say(`reason.${hint.reason.code}`, withName(hint.reason.params, this.runner.scene.players));
    notify(wasRated ? `${reason} ${t("hint.unrated")}` : reason);
    this.runner.refresh();
  }

  /** @param {number | null} seat whoever says that they hold this device; null to cover it */
  lookAs(seat) {
    this.viewpoint.show(seat, seat !== null);
    this.runner.focus();
    this.runner.refresh();
  }

  draw() {
    const { table, leanings, leaners } = this.session;
    const state = JSON.stringify([table.people, table.extras, leanings, leaners, document.documentElement.lang]);
    if (state !== this.drawnState) this.runner.refresh();
    this.drawnState = state;
    this.frame();
  }

  frame() {
    const { session, runner, viewpoint, root } = this;
    if (!runner?.scene || this.closed) return;
    const { scene, settled, busy } = runner;
    const { game } = session;
    // The prompt and the cover wait until everyone has seen the move.
    const shown = settled ?? scene;
    const current = shown.version === scene.version && shown.seat === scene.seat;
    const shared = Object.keys(game?.views ?? {}).length > 1;
    const covered = current && viewpoint.covered !== null ? viewpoint.covered : null;
    const yours = current && scene.toMove.includes(scene.seat ?? -1) && !scene.players[scene.seat ?? -1]?.bot;
    const justMoved = shown.toMove.includes(shown.seat ?? -1) && !scene.result;
    const prompted = justMoved ? scene : shown;
    const prompt = [earlyEnd(prompted), this.game.module.prompt(prompted, this.game.t)].filter(Boolean).join(" ");
    // Else the ticker would give away a card or a marker that is still turning over.
    const news = runner
      .told(3, this.game.module.comment)
      .slice(shown.version === scene.version ? 0 : 1)
      .filter(Boolean);
    const ended = Boolean(current && scene.result && !this.endScreenHidden);
    const asked = session.mayNeedStrips && strips(session)?.draw(session);
    if (ended && this.drawEndScreen === undefined) this.fetchEndScreen();
    const ending = ended && this.drawEndScreen?.(this, asked);

    patch(
      root,
      this.drawFrame(this, {
        board: this.board,
        scene,
        prompted,
        prompt,
        news,
        strips: !ended && asked,
        yours,
        shared,
        ending: Boolean(ending),
      }),
      shared && scene.seat === null && !scene.result && cover(this, scene, covered),
      scene.seat !== null && covered !== null && passOn(this, scene, covered),
      ending,
    );
    this.lockBoard(ended);
    Object.assign(root.dataset, {
      version: scene.version,
      seat: scene.seat ?? "none",
      turn: yours ? "yours" : "theirs",
      busy,
      sending: this.sending,
      over: Boolean(scene.result),
      ending: Boolean(ending),
    });
    document.title = `${yours ? `${t("your_turn")} · ` : ""}${this.title} · Parlour`;
    if (!busy) this.announceTurn(prompt, covered ?? (yours ? scene.seat : null));
  }

  /**
   * Keeps the keyboard and screen readers off the board while the end screen lies over it.
   * @param {boolean} locked
   */
  lockBoard(locked) {
    const board = /** @type {HTMLElement} */ (this.root.querySelector(".p-board"));
    // browser-support: optional
    board.toggleAttribute("inert", locked);
    board.setAttribute("aria-hidden", String(locked));
  }

  /**
   * Says the prompt when it changes, and rings when the turn comes to this device.
   * @param {string} prompt
   * @param {number | null} mover
   */
  announceTurn(prompt, mover) {
    const { toMove, players, result } = /** @type {Scene} */ (this.runner.scene);
    const isNews = prompt !== this.announcedPrompt;
    if (isNews) announce((this.announcedPrompt = prompt));
    const isAloud = this.session.tv ? result || toMove.some((seat) => !players[seat].bot) : mover !== null;
    // Silence, too, takes the place of a turn that is still waiting to be read out.
    if (isNews || mover !== this.rungSeat) this.runner.speak(isAloud ? prompt : "", "turn");
    if (mover === this.rungSeat) return;
    this.rungSeat = mover;
    if (mover === null) return;
    ringForTurn();
    /** @type {HTMLElement | null} */ (this.root.querySelector("[data-do=uncover]"))?.focus();
  }

  async fetchEndScreen() {
    this.drawEndScreen = null;
    try {
      this.drawEndScreen = await loadPart(import("./end.js").then(({ loadEndScreen }) => loadEndScreen(this.name)));
    } catch {
      // It holds the way to the next game. After an outage the page reloads by itself.
      if (this.session.online && !this.closed) this.session.emit("gone", t("failed"));
    }
    this.frame();
  }

  /** @param {boolean} hidden */
  hideEndScreen(hidden) {
    this.endScreenHidden = hidden;
    this.frame();
    /** @type {HTMLElement | null} */ (this.root.querySelector("[data-do=result]"))?.focus();
  }

  destroy() {
    this.closed = true;
    this.stop();
    this.runner.destroy();
    this.awake?.then((release) => release());
  }
}
