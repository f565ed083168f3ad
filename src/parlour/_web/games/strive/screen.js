// Strive's screen: keeps what is shown, and plays each move's events in order.

import { h, patch } from "../../lib/dom.js";
import { ignoreSecondTap } from "../../lib/double-taps.js";
import { boxOf, DECKS } from "./art.js";
import { Camera } from "./camera.js";
import { handleKey, keepFocus } from "./keyboard.js";
import { Motion } from "./motion.js";
import { cramped, distant, drawPlayer, drawTools, drawTray } from "./panels.js";
import { drawTable, ready } from "./table.js";
import { handleTap } from "./taps.js";

export { comment, describe, prompt, tell } from "./telling.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("../../lib/screen.js").Scene<import("./types.js").View>} Scene */
/** @typedef {import("../../lib/screen.js").Stage} Stage */
/** @typedef {import("../../lib/wire.js").Event} GameEvent */

/** How far the pointer at a suggested cell sticks out above it. */
const POINTER_ROOM = 30;

const AT_REST = {
  pending: null,
  animating: false,
  choosing: null,
  preview: null,
  cursor: null,
  aimed: null,
  under: null,
};

/** Nobody knows a face-down card, not even its owner. */
export const hasSecret = () => false;

/**
 * @param {HTMLElement} root
 * @param {Stage} stage
 */
export const mount = (root, stage) => new StriveScreen(root, stage);

class StriveScreen {
  state = /** @type {State} */ (/** @type {unknown} */ (null));
  /** @type {string[]} The cells last on offer stay in sight, so that the table keeps still between turns. */
  offeredCells = [];
  /** @type {Promise<void> | null} The animation of a card that was laid before the server answered. */
  flight = null;
  byKeyboard = false;
  destroyed = false;

  /**
   * @param {HTMLElement} root
   * @param {Stage} stage
   */
  constructor(root, stage) {
    this.root = root;
    this.stage = stage;
    const part = (/** @type {string} */ name) => /** @type {HTMLElement} */ (root.querySelector(`.sv-${name}`));
    patch(
      root,
      h(
        "div",
        {
          class: ["sv-screen", stage.tv && "tv"],
          onkeydown: this.onKey.bind(this),
          onkeyup: () => this.useKeyboard(true),
          onpointerdown: () => this.useKeyboard(false),
        },
        h("div", { class: "sv-players" }),
        h("div", { class: "sv-tray" }),
        h(
          "div",
          { class: "sv-felt" },
          h(
            "div",
            {
              class: "sv-frame",
              role: "group",
              tabindex: stage.tv ? null : 0,
              "data-autofocus": !stage.tv,
              onclick: (/** @type {MouseEvent} */ event) => handleTap(event, this),
              onfocusin: this.onFocus.bind(this),
            },
            h("div", { class: "sv-world" }),
          ),
          !stage.tv && h("div", { class: "sv-tools" }),
          h("div", { class: "sv-overlay", "aria-hidden": true }),
        ),
      ),
    );
    this.parts = {
      screen: part("screen"),
      players: part("players"),
      tray: part("tray"),
      frame: part("frame"),
      world: part("world"),
      tools: part("tools"),
    };
    this.motion = new Motion(root, part("overlay"));
    this.camera = new Camera(this.parts.frame, this.parts.world, () => this.drawTools());
  }

  destroy() {
    this.destroyed = true;
    this.camera.destroy();
  }

  /**
   * @param {Scene} scene
   * @param {GameEvent[]} events
   */
  async show(scene, events) {
    const before = this.state?.scene;
    const sameTurn = before && !events.length && before.version === scene.version && before.seat === scene.seat;
    if (sameTurn && JSON.stringify(before.view) === JSON.stringify(scene.view)) {
      this.set({ scene, layout: this.state.pending ? this.state.layout : scene.view });
      return scene.suggested === before.suggested ? undefined : this.revealSuggested();
    }
    if (!before || (!events.length && before.version !== scene.version)) {
      this.offeredCells = [];
      this.state = { ...AT_REST, scene, layout: scene.view, last: scene.view.guessable, scored: [], verdict: null };
    }
    this.state.animating = true;
    this.state.choosing = null;
    for (const event of before ? events : []) await this.actOut(event);
    if (scene.view.cells.length) this.offeredCells = scene.view.cells.map((offer) => offer.cell);
    this.flight = null;
    this.set({ ...AT_REST, scene, layout: scene.view });
    this.revealSuggested();
    scene.sketch?.reveal(this.camera, this.parts.frame, !ready(this.state));
  }

  /** Brings the suggested cell into sight with what it scores, or the card that is to be guessed. */
  revealSuggested() {
    const { scene, choosing } = this.state;
    const { suggested, view } = scene;
    const offer = view.cells.find(({ moves }) => moves.some(({ move }) => move === suggested));
    const cell = offer?.cell ?? (view.guesses.some(({ move }) => move === suggested) && view.guessable);
    if (!cell || !ready(this.state) || this.destroyed) return;
    // The formations of another cell would hide this one.
    if (choosing?.cell !== cell) this.set({ choosing: null, cursor: offer?.cell ?? null, aimed: null });
    this.camera.reveal(boxOf([cell, ...(offer?.moves.find(({ move }) => move === suggested)?.cells ?? [])]));
    // Should the formation be too large for the frame, the cell and its pointer come first.
    const box = boxOf([cell]);
    this.camera.reveal({ ...box, top: box.top - POINTER_ROOM });
  }

  /** @param {GameEvent} event */
  async actOut({ code, params }) {
    const { stage, state } = this;
    const { seat, cell } = params;
    const motion = stage.animated() && !this.destroyed ? this.motion : null;
    if (code === "lay" || code === "cover") {
      const earlyFlight = state.last === cell ? this.flight : null;
      // The turn clock may have played another move than the one that is shown.
      if (!earlyFlight) state.layout = state.scene.view;
      await (earlyFlight ?? this.lay(cell, seat));
    } else if (code === "guess") {
      const shown = () => {
        stage.sound(params.right ? "right" : "wrong");
        this.set({ pending: null, verdict: { seat, card: params.card, right: params.right } });
      };
      await (motion ? motion.guess(/** @type {any} */ (params), shown) : shown());
    } else if (code === "score") {
      await this.score(/** @type {any} */ (params), motion);
    } else if (code === "extra") {
      motion?.extra(seat);
    } else if (code === "pass") {
      state.verdict = null;
      stage.moment({ title: stage.t("moment.pass"), seat, size: "small" });
    }
  }

  /**
   * Turns a formation over. Play goes on while its star is on the way to the score.
   * @param {import("./types.js").Score} score
   * @param {Motion | null} motion
   */
  async score({ seat, cell, cells, faces, formation, score }, motion) {
    const { stage, state } = this;
    const { layout } = state;
    const flipped = Object.keys(faces);
    const turned = {
      ...layout,
      board: { ...layout.board, ...Object.fromEntries(flipped.map((each) => [each, "*"])) },
      faces: { ...layout.faces, ...faces },
      scores: layout.scores.map((points, each) => (each === seat ? score : points)),
    };
    this.set({ scored: cells, under: null });
    stage.moment({
      title: stage.t("moment.score", { formation }),
      detail: stage.t("moment.point", { name: state.scene.players[seat].name }),
      seat,
      sound: "formation",
      size: "big",
      clearOf: this.parts.world.querySelector(".scored")?.getBoundingClientRect(),
    });
    if (!motion) return this.set({ layout: turned });
    await motion.flip(flipped, () => {
      this.set({ layout: turned });
      motion.point(cell, seat, score);
    });
  }

  /**
   * Puts a seat's card on a cell.
   * @param {string} cell
   * @param {number} seat
   */
  async lay(cell, seat) {
    const { board, faces, scores, cards_left: left } = this.state.layout;
    const under = board[cell] ?? null;
    const layout = {
      board: { ...board, [cell]: String(seat) },
      faces: { ...faces, [cell]: null },
      scores,
      cards_left: left.map((count, each) => (each === seat ? count - 1 : count)),
    };
    this.set({ layout, under, last: cell, scored: [], verdict: null });
    this.camera.reveal(boxOf([cell]));
    this.stage.sound("card");
    if (this.stage.animated()) await this.motion.lay(cell, seat, Boolean(under));
  }

  /** @param {import("./types.js").Offer} offer */
  pick(offer) {
    if (offer.moves.length === 1) return this.play(offer.moves[0].move);
    this.stage.sound("tap");
    this.set({ choosing: offer, preview: null, cursor: offer.cell, aimed: null });
    this.camera.reveal(boxOf(offer.moves.flatMap((move) => move.cells)));
  }

  /**
   * Shows the move at once, and takes it back if the server refuses it.
   * @param {string} move
   */
  async play(move) {
    if (!ready(this.state)) return;
    ignoreSecondTap();
    const { scene, last, scored, verdict } = this.state;
    const offer = scene.view.cells.find((each) => each.moves.some((option) => option.move === move));
    this.set({ pending: move, choosing: null, aimed: null });
    if (offer) this.flight = this.lay(offer.cell, scene.seat ?? 0);
    else if (scene.view.guessable && move !== "pass" && this.stage.animated())
      this.motion.tremble(scene.view.guessable);
    const accepted = await this.stage.play(move);
    if (accepted || this.state.pending !== move || this.state.animating) return;
    this.flight = null;
    this.set({ ...AT_REST, layout: this.state.scene.view, last, scored, verdict });
  }

  /** @param {Partial<State>} change */
  set(change) {
    if (this.destroyed) return;
    const { parts, stage, root } = this;
    const state = Object.assign(this.state, change);
    const hadFocus = root.contains(document.activeElement);
    parts.screen.dataset.guess = state.scene.view.house_rules.guess;
    parts.tray.dataset.guesser = String(state.verdict?.seat);
    parts.screen.classList.toggle("replayed", Boolean(state.scene.view.hidden));
    parts.frame.setAttribute("aria-label", stage.t("table"));
    patch(
      parts.players,
      [0, 1].map((seat) => drawPlayer(seat, state.scene, state.layout, stage.t)),
    );
    patch(parts.tray, drawTray(state, this, stage.t));
    patch(parts.world, drawTable(state, this, stage.t));
    const first = !parts.world.style.transform;
    const inSight = state.choosing?.moves.flatMap((move) => move.cells) ?? [
      ...DECKS,
      ...Object.keys(state.layout.board),
      ...this.offeredCells,
      ...(state.scene.sketch?.cells ?? []),
    ];
    this.camera.follow(boxOf(inSight), !first && stage.animated());
    if (change.cursor) this.camera.reveal(boxOf([change.cursor]));
    this.drawTools();
    if (hadFocus) keepFocus(this, parts.frame, "scene" in change || "choosing" in change);
  }

  drawTools() {
    this.parts.screen.classList.toggle("distant", this.stage.tv && distant(this.camera));
    if (!this.state || !this.parts.tools) return;
    this.parts.screen.classList.toggle("cramped", cramped(this.camera));
    patch(this.parts.tools, drawTools(this.state, this, this.camera, this.stage.t));
  }

  /** @param {boolean} used */
  useKeyboard(used) {
    this.byKeyboard = this.parts.screen.classList.toggle("by-keyboard", used);
  }

  /** @param {FocusEvent} event */
  onFocus(event) {
    const { cell } = /** @type {HTMLElement} */ (event.target).dataset;
    // A press that pans the table would slide the cell from under the finger.
    if (cell && this.byKeyboard) this.set({ cursor: cell });
  }

  /** @param {KeyboardEvent} event */
  onKey(event) {
    this.useKeyboard(true);
    handleKey(event, this, this.parts.frame);
  }
}
