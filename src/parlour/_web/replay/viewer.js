// Steps through a saved game on the game's own screen.

import { dialog, redrawDialogs } from "../lib/dialog.js";
import { h, patch } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { announce, notifyError, notify } from "../lib/notices.js";
import { pageBar } from "../shell/frame.js";
import { loadPart } from "../shell/lazy.js";
import { openStage } from "../shell/stage.js";
import { drawChart, sidesOf } from "./chart.js";
import { drawRemark, openMoments, remarksOn } from "./moments.js";
import { playOnButton } from "./play-on.js";
import { addressOf } from "./opening.js";
import { reviewedSeat } from "./retried.js";
import { sceneWith } from "./scene.js";
import { verdict } from "./verdict.js";

/** @import { Scene } from "../lib/screen.js" */
/** @import { Frame } from "./replay.js" */

/** How long autoplay stays on a move: a plain one, and one with a remark to read. */
const PAUSE_MS = { plain: 800, remarked: 3500 };
const ICONS = {
  previous_moment: "M12 6l-6 6 6 6M19 6l-6 6 6 6",
  previous: "M15 5l-7 7 7 7",
  play: "M8 5v14l11-7z",
  pause: "M8 5v14M16 5v14",
  next: "M9 5l7 7-7 7",
  next_moment: "M12 6l6 6-6 6M5 6l6 6-6 6",
  moments: "M6 21V4h12l-3 4 3 4H6",
  save: "M12 4v11M7 10l5 5 5-5M5 20h14",
};

export class Viewer {
  /** How many moves have been asked for, and how many are on the screen. */
  at = 0;
  shown = -1;
  /** @type {Frame | null} */
  frame = null;
  playing = false;
  /** Whether the better move stands on the screen, instead of the one that was played. */
  showingBetter = false;
  timer = 0;
  closed = false;

  /**
   * @param {HTMLElement} root
   * @param {import("./sources.js").Saved} saved
   * @param {import("../lib/words.js").Say} t
   * @param {number} start how many moves have been played at first
   */
  constructor(root, saved, t, start) {
    const { recording, game, back, players } = saved;
    this.saved = saved;
    /** Whose costliest moves are marked. */
    this.seat = reviewedSeat(recording) ?? saved.ownSeat;
    this.recording = recording;
    this.game = game;
    this.t = t;
    this.back = back;
    this.players = players;
    this.sides = sidesOf(recording.outline, this.players);
    this.board = h("div", { key: "board", class: `p-board game-${recording.outline.game}`, keep: true });
    patch(root, h("main", { key: "viewer", class: "play rp-viewer", keep: true }));
    this.main = /** @type {HTMLElement} */ (root.firstChild);
    patch(this.main, this.board);
    this.runner = openStage(/** @type {HTMLElement} */ (this.main.firstChild), game, {
      play: async () => {
        notify(t("replay.only_looking"));
        return false;
      },
      onScene: () => this.onScene(),
    });
    addEventListener("keydown", this.onKey);
    this.draw();
    this.go(start);
    this.review().catch(notifyError);
  }

  destroy() {
    this.closed = true;
    clearTimeout(this.timer);
    removeEventListener("keydown", this.onKey);
    this.runner.destroy();
  }

  async review() {
    if (this.recording.coached && this.seat !== undefined) {
      await this.recording.summarise(
        this.seat,
        (summary) => this.closed || Boolean(summary?.play),
        () => this.draw(),
      );
    }
    while (this.recording.coached && this.recording.judged < this.recording.length && !this.closed) {
      await this.recording.judge();
      this.draw();
      redrawDialogs();
    }
  }

  /**
   * Shows the table after so many moves. Only a step forward is animated.
   * @param {number} moves
   */
  async go(moves) {
    const at = (this.at = Math.max(0, Math.min(moves, this.recording.length)));
    clearTimeout(this.timer);
    try {
      const frame = await this.recording.frame(at);
      if (this.closed || at !== this.at || (at === this.shown && !this.showingBetter)) return;
      const jumped = at !== this.shown + 1 || this.showingBetter;
      Object.assign(this, { frame, shown: at, showingBetter: false });
      const result = at === this.recording.length ? this.recording.outline.result : null;
      this.runner.push(
        () => this.scene({ version: at, view: frame.view, toMove: frame.to_move, result }),
        frame.events,
        jumped,
      );
      remarksOn(this, at).forEach(({ title, text }) => announce(`${title}. ${text}`));
    } catch (error) {
      Object.assign(this, { at: Math.max(this.shown, 0), playing: false });
      notifyError(/** @type {Error} */ (error));
    }
    this.draw();
  }

  /** @param {number | undefined} moves */
  jump(moves) {
    this.playing = false;
    if (moves !== undefined) this.go(moves);
    this.draw();
  }

  togglePlaying() {
    this.playing = !this.playing;
    if (this.playing) this.go(this.at === this.recording.length ? 0 : this.at + 1);
    this.draw();
  }

  /** Goes back to just before this move, and points the better one out. */
  toggleBetter() {
    const better = this.recording.better.get(this.shown);
    if (this.showingBetter || !better) return this.jump(this.shown);
    const [seat] = this.recording.outline.moves[better.number - 1];
    Object.assign(this, { showingBetter: true, playing: false });
    this.runner.push(
      () => this.scene({ version: -better.number, view: better.view, seat, toMove: [seat], suggested: better.move }),
      [],
    );
    this.draw();
  }

  /**
   * @param {Partial<Scene>} parts
   * @returns {Scene}
   */
  scene(parts) {
    return sceneWith(this.players, parts);
  }

  onScene() {
    clearTimeout(this.timer);
    this.playing &&= this.at < this.recording.length;
    if (this.playing && !this.runner.busy) {
      const pause = remarksOn(this, this.at).length ? PAUSE_MS.remarked : PAUSE_MS.plain;
      this.timer = setTimeout(() => this.playing && this.go(this.at + 1), pause);
    }
    this.draw();
  }

  /** The arrow keys step, unless something else on the page has a use for them. */
  onKey = (/** @type {KeyboardEvent} */ event) => {
    const step = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken =
      event.defaultPrevented ||
      event.altKey ||
      event.metaKey ||
      /** @type {Element} */ (event.target).closest("input, dialog");
    if (step && !taken) this.jump(this.at + step);
  };

  async showRules() {
    const { openSavedRules } = await loadPart(import("../shell/rules-dialog.js"));
    await openSavedRules(this.recording.outline);
  }

  describe() {
    const lines = () => (this.runner.scene ? this.game.module.describe(this.runner.scene, this.game.t) : []);
    dialog(
      () => this.t("replay.words"),
      () => lines().map((line) => h("p", null, line)),
    );
  }

  /**
   * @param {keyof typeof ICONS} name
   * @param {() => void} onclick
   * @param {Record<string, unknown>} [props]
   */
  control(name, onclick, props) {
    const label = this.t(`replay.${name}`);
    return h(
      "button",
      { class: "button round quiet", "data-do": name, "aria-label": label, title: label, onclick, ...props },
      h("svg", { class: "p-icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] })),
    );
  }

  drawStory() {
    const { t, game, shown, frame } = this;
    const { scene } = this.runner;
    const told = scene && frame ? frame.events.map((event) => game.module.tell(event, scene, game.t)) : [];
    const isAtAnEnd = (shown <= 0 || shown === this.recording.length) && !this.showingBetter;
    const remarks = remarksOn(this, shown, this.showingBetter ? "shown" : "played");
    const isCostly = remarks.some(({ kind }) => kind === "costly");
    const hasBetter = this.recording.better.has(shown) && !isCostly;
    return h(
      "div",
      { class: ["rp-story", remarks.length > 0 && "remarked"] },
      h(
        "div",
        { tabindex: 0, role: "group", "aria-label": t("replay.move", { number: Math.max(shown, 0) }) },
        isAtAnEnd && h("b", { class: "rp-verdict", role: "status" }, verdict(this.recording.outline, t)),
        !this.showingBetter &&
          h(
            "span",
            { class: "rp-move" },
            shown > 0 ? [h("b", null, `${shown}. `), told.filter(Boolean).join(" ")] : t("replay.start"),
          ),
        remarks.map(drawRemark),
      ),
      // A narrow bar has no room for the rules, so they stand where a better move would.
      !hasBetter &&
        !isCostly &&
        button("rules", t("replay.rules"), () => this.showRules(), { key: "rules", icon: "book", kind: "round quiet" }),
      isCostly &&
        button("retry", t("replay.retry"), addressOf(this.saved.source, "review", this.seat, shown), {
          icon: "again",
          kind: "round primary",
        }),
      hasBetter &&
        button("better", t(`replay.better.${this.showingBetter ? "hide" : "show"}`), () => this.toggleBetter(), {
          icon: this.showingBetter ? "close" : "bulb",
          kind: "round primary",
        }),
    );
  }

  draw() {
    if (this.closed) return;
    const { t, recording, at } = this;
    const moments = recording.moments(this.seat);
    const judging = recording.coached && recording.judged < recording.length;
    const title = t("replay.of", { title: recording.outline.title });
    patch(
      this.main,
      pageBar(
        title,
        this.back,
        recording.coached &&
          button("review", t("replay.review"), addressOf(this.saved.source, "review", this.saved.ownSeat), {
            icon: "bulb",
            kind: "primary rp-review",
            "aria-label": t("replay.review"),
          }),
        button("words", t("replay.words"), () => this.describe(), { icon: "list", kind: "round quiet" }),
        this.control("save", () => recording.save()),
      ),
      this.board,
      h(
        "div",
        { class: "rp-panel" },
        judging &&
          h("progress", {
            max: recording.length,
            value: recording.judged,
            "aria-label": t("replay.judging", { number: recording.judged + 1, total: recording.length }),
          }),
        this.drawStory(),
        drawChart(recording, this.sides, at, (moves) => this.jump(moves), t, this.seat),
        h(
          "div",
          { class: "rp-controls", key: "controls" },
          recording.coached &&
            this.control("previous_moment", () => this.jump(moments.filter((number) => number < at).pop() ?? 0)),
          this.control("previous", () => this.jump(this.at - 1), { "aria-disabled": at === 0 }),
          this.control(this.playing ? "pause" : "play", () => this.togglePlaying(), { class: "button round primary" }),
          this.control("next", () => this.jump(this.at + 1), { "aria-disabled": at === recording.length }),
          recording.coached &&
            this.control("next_moment", () => this.jump(moments.find((number) => number > at) ?? recording.length)),
          recording.coached && this.control("moments", () => openMoments(this)),
          playOnButton(this),
        ),
      ),
    );
    Object.assign(this.main.dataset, { move: this.shown, busy: this.runner.busy, judging, better: this.showingBetter });
    document.title = `${title} · Parlour`;
  }
}
