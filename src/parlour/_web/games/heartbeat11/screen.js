// Heartbeat11's table: it shows each scene, and plays the viewer's own move before the server answers.

import { patch } from "../../lib/dom.js";
import { boardArt } from "./board.js";
import { Camera } from "./camera.js";
import { leadingTo } from "./choices.js";
import { Chooser } from "./chooser.js";
import { loadExtras, loadFlights, loadMoments, loadSketches } from "./extras.js";
import { layOut } from "./geometry.js";
import { tableElement } from "./layers.js";
import { partsOf, pause, Pawns } from "./pawns.js";

export { comment, describe, prompt, tell } from "./telling.js";

/** @import { Stage } from "../../lib/screen.js" */
/** @import { Event as GameEvent } from "../../lib/wire.js" */
/** @import { Choice, Extras, Layout, Part, Scene, Table, View } from "./types.js" */

/** @param {View} view */
export const hasSecret = (view) => view.hand.length > 0;
/** @type {(root: HTMLElement, stage: Stage) => Heartbeat11Screen} */
export const mount = (root, stage) => new Heartbeat11Screen(root, stage);

class Heartbeat11Screen {
  /** The move that is shown, and not yet confirmed. */
  sent = /** @type {string | null} */ (null);
  /** Whether events are being acted out. */
  acting = false;
  /** The seat that the board is turned to. Behind a shared device's cover it stays as it was. */
  bottomSeat = 0;
  /** @type {{seat: number, cards: string[]} | null} */
  top = null;
  closed = false;
  shape = "h11-tall";
  /** Whether the plates have to be as small as can be. */
  tight = false;
  /** @type {Extras} */
  extras = {};
  /** The kind of table that those were loaded for. */
  kind = "";
  /** @type {(Table["follower"] & Table["camera"]) | undefined} */
  follower;
  /** @type {Table["sketch"]} */
  sketch;

  /**
   * @param {HTMLElement} root
   * @param {Stage} stage
   */
  constructor(root, stage) {
    this.root = root;
    this.stage = stage;
    // These four are set by the first scene.
    this.scene = /** @type {Scene} */ (/** @type {unknown} */ (null));
    this.view = /** @type {View} */ (/** @type {unknown} */ (null));
    this.layout = /** @type {Layout} */ (/** @type {unknown} */ (null));
    /** @type {import("../../lib/dom.js").Child} */
    this.art = null;
    /** @type {Pawns} */
    this.pawns = new Pawns(this);
    /** @type {Table["camera"]} */
    this.camera = new Camera(() => this.draw());
    /** @type {Chooser} */
    this.chooser = new Chooser(this);
    this.observer = new ResizeObserver(() => this.scene && requestAnimationFrame(() => this.fit()));
    this.observer.observe(root);
    this.listening = new AbortController();
    const { signal } = this.listening;
    root.addEventListener("keydown", (event) => this.chooser.press(event), { signal });
    // A click without a pointer comes from a keyboard or a screen reader.
    root.addEventListener("click", ({ detail }) => (this.chooser.byKeyboard = !detail), { signal, capture: true });
  }

  get walking() {
    return Boolean(this.sent) || this.acting;
  }

  get ready() {
    const { scene, view } = this;
    return !this.walking && !scene.result && scene.toMove.length > 0 && view.moves.length + view.sevens.length > 0;
  }

  /**
   * @param {Scene} scene
   * @param {GameEvent[]} events
   */
  async show(scene, events) {
    const kind = `${scene.view.players} ${scene.view.house_rules.teams} ${scene.seat === null}`;
    if (kind !== this.kind) {
      this.extras = await loadExtras(scene);
      this.kind = kind;
      this.follower = this.extras.following && new this.extras.following.FollowingCamera(this);
      this.camera = this.follower ?? new Camera(() => this.draw());
    }
    this.sketch = scene.suggested ? (await loadSketches())?.hint(scene.view, scene.suggested) : scene.sketch;
    const { chooser } = this;
    const before = /** @type {Scene | null} */ (this.scene);
    const same =
      before &&
      !events.length &&
      before.version === scene.version &&
      JSON.stringify(before.view) === JSON.stringify(scene.view);
    if (same) {
      // A new hint starts from the card again, in case the choices made so far lead elsewhere.
      this.scene = scene;
      if (scene.suggested !== before.suggested && !this.sent) chooser.select(null);
      return this.draw();
    }
    const halfWalked = chooser.selection?.half;
    if (before) chooser.reset(this.ready ? null : chooser.selection);
    if (before && events.length) {
      if (before.seat !== scene.seat) this.setView({ ...this.view, hand: [] });
      this.scene = { ...before, seat: scene.seat };
      const shown = this.sent === (events[0].code === "fold" ? "fold" : events[0].params.move);
      if (!shown && (this.sent || halfWalked)) this.resetTo(before.view);
      await this.act(events, shown);
    }
    if (this.closed) return;
    const dealt = events.some(({ code }) => code === "deal");
    const laid = events[0]?.code === "fold" && this.top;
    this.scene = scene;
    this.bottomSeat = scene.seat ?? (this.bottomSeat < scene.view.players ? this.bottomSeat : 0);
    this.resetTo(scene.view);
    if (!events.length) this.follower?.watch([]);
    if (laid) this.top = laid;
    this.fit();
    if (chooser.byKeyboard && this.ready && !chooser.selection && document.activeElement?.closest(".h11-hand"))
      this.focus("[data-autofocus]");
    if (dealt) this.stage.sound("card");
    if (dealt && this.stage.animated()) await (await loadFlights())?.dealCards(this.root);
    if (scene.result && events.length && this.stage.animated()) await pause(2200);
  }

  /**
   * Someone who is reading a card while others move keeps it up, until their hand changes.
   * @param {View} view
   */
  setView(view) {
    if (String(view.hand) !== String(this.view?.hand)) this.chooser.reset(null);
    this.view = view;
  }

  /**
   * Shows this view, and drops any move that was shown before the server confirmed it.
   * @param {View} view
   */
  resetTo(view) {
    this.setView(view);
    this.sent = null;
    const { last, folded } = view;
    this.top = last && { seat: last.seat, cards: folded[last.seat].length ? folded[last.seat] : [last.card] };
    this.pawns.reset(view);
  }

  /**
   * Acts a move out.
   * @param {GameEvent[]} events
   * @param {boolean} shown whether that began when the player made it
   */
  async act(events, shown) {
    this.acting = true;
    try {
      const parts = events.map((event, index) => partsOf(event, events[index + 1]));
      if (!shown && parts.flat().length) {
        this.follower?.watch(parts.flat());
        this.chooser.frame();
      }
      for (const [index, { code, params }] of (shown ? [] : events).entries()) {
        if (code === "play" || code === "fold")
          await this.lay(params.seat, params.cards ?? [params.card], code === "fold");
        else this.pawns.move(parts[index], code === "switch" ? code : "walk");
      }
      await this.pawns.walking;
    } finally {
      this.acting = false;
    }
  }

  /**
   * Moves cards from a hand to the pile.
   * @param {number} seat
   * @param {string[]} cards
   * @param {boolean} folded
   */
  async lay(seat, cards, folded) {
    const { hand, hand_sizes: sizes } = this.view;
    const left =
      seat !== this.scene.seat ? hand : hand.filter((_, index) => !folded && index !== hand.indexOf(cards[0]));
    this.setView({
      ...this.view,
      hand: left,
      hand_sizes: sizes.map((size, each) => (each === seat ? size - cards.length : size)),
      folded: this.view.folded.map((laid, each) => (folded && each === seat ? cards : laid)),
    });
    this.top = { seat, cards };
    if (!folded) loadMoments();
    this.draw();
    this.stage.sound(folded ? "miss" : "card");
    if (this.stage.animated()) await (await loadFlights())?.throwCard(this.root, this.layout, seat, folded);
  }

  /** @param {NonNullable<Choice["play"]>} move */
  async send({ move, kind, parts }) {
    const { scene, view } = this;
    const { selection } = this.chooser;
    const seat = /** @type {number} */ (scene.seat);
    const folded = kind === "fold";
    this.sent = move;
    this.follower?.watch(parts, true);
    this.chooser.reset(null);
    this.focus(".h11-hand");
    const laying = this.lay(seat, folded || !selection ? view.hand : [view.hand[selection.card]], folded);
    if (folded) this.pawns.walking = laying;
    const half = selection?.half;
    if (half) this.pawns.walking.then(() => this.celebrate([half]));
    this.pawns.move(parts, kind === "switch" ? kind : "walk");
    if ((await this.stage.play(move)) || this.scene.version !== scene.version || this.acting) return;
    this.resetTo(this.scene.view);
    this.chooser.frame();
    this.draw();
    this.focus("[data-autofocus]");
  }

  /** @param {Part[]} parts that have just moved */
  async celebrate(parts) {
    const seat = this.top?.seat ?? parts[0].seat;
    const moments = await loadMoments();
    if (!this.closed) moments?.celebrate(this, seat, parts, moments.t);
  }

  /** @param {...string} selectors the first that matches gets the focus */
  focus(...selectors) {
    const found = selectors.map((selector) => this.root.querySelector(selector)).find(Boolean);
    /** @type {HTMLElement | undefined} */ (found)?.focus({ preventScroll: true });
  }

  /** Lays the board out for the room that there is, unless pawns are walking on it. */
  fit() {
    if (this.closed) return;
    const { clientWidth, clientHeight } = this.root;
    // A low screen has no room for columns of many plates, so a watcher gets a player's layout.
    const low = clientHeight < 480;
    const beside = this.scene.seat !== null || (low && this.view.players > 5 && !this.stage.tv);
    // Panels beside the board would leave it no room on an upright phone, however little height it has.
    const narrow = clientWidth < Math.max(clientHeight * 1.15, 480);
    this.shape = narrow ? "h11-tall" : beside ? "h11-wide" : "h11-spectator";
    const small = this.shape === "h11-tall" ? clientWidth <= 600 : beside && low;
    this.tight = small && this.view.players > 3;
    // The panels decide how much room is left, so they are drawn first.
    this.draw(false);
    const { width = 1, height = 1 } = this.root.querySelector(".h11-board")?.getBoundingClientRect() ?? {};
    const layout = this.layout && this.walking ? this.layout : layOut(this.view, this.bottomSeat, width / height);
    if (layout !== this.layout) this.art = boardArt((this.layout = layout));
    this.camera.fit({ width, height }, layout);
    this.chooser.frame();
    this.draw();
  }

  draw(withBoard = true) {
    if (this.closed) return;
    const { scene, view, chooser, camera, ready } = this;
    const { choices } = chooser;
    const dock = {
      scene,
      view,
      ready,
      camera,
      follower: this.follower,
      chooser,
      choices,
      suggested: leadingTo(choices, scene.suggested),
      fold: () => this.ready && this.send(view.moves[0]),
      toggleZoom: () => {
        camera.toggle();
        this.draw();
      },
    };
    patch(this.root, tableElement(this, dock, withBoard));
  }

  destroy() {
    this.closed = true;
    this.pawns.stop();
    this.observer.disconnect();
    this.listening.abort();
  }
}
