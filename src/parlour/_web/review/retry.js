// One mistake, tried again on the game's own screen.

import { h, patch } from "../lib/dom.js";
import { ignoreSecondTap } from "../lib/double-taps.js";
import { button } from "../lib/icons.js";
import { announce, dismissNotice, notifyError } from "../lib/notices.js";
import { addressOf } from "../replay/opening.js";
import { playOn } from "../replay/play-on.js";
import { keepWayBack } from "../replay/way-back.js";
import { pageBar } from "../shell/frame.js";
import { describeButton } from "../shell/practice.js";
import { openStage } from "../shell/stage.js";
import { Attempt } from "./attempt.js";
import { headline, linesOf, panel } from "./panel.js";
import { sceneOf } from "./telling.js";

/**
 * @param {HTMLElement} page
 * @param {import("./types.js").Review} review
 * @param {import("../replay/replay.js").Mistake} mistake
 */
export function openRetry(page, review, mistake) {
  const { recording, game, seat, source, module, t } = review;
  const attempt = new Attempt(recording, mistake);
  const mistakes = recording.mistakesOf(seat);
  const index = mistakes.findIndex(({ number }) => number === mistake.number);
  const board = h("div", { key: "board", class: `p-board game-${recording.outline.game}`, keep: true });
  const inWords = () =>
    [headline(review, attempt), ...linesOf(review, attempt).flatMap(({ text, where }) => [text, where])].join(" ");
  // The game's own prompt needs somebody to move.
  const described = { ...game, module: { ...game.module, prompt: inWords } };
  let [version, told] = [0, 0];
  let [waiting, closed] = [false, false];
  /** The panel is drawn again only once the board has finished a move. @type {import("../lib/dom.js").Child} */
  let strip;
  patch(page, h("main", { key: "retry", class: "play p-exercise rv-retry", keep: true }));
  const root = /** @type {HTMLElement} */ (page.firstChild);
  patch(root, board);
  const runner = openStage(/** @type {HTMLElement} */ (root.firstChild), game, { play, onScene: frame });

  /** @param {import("../lib/wire.js").Event[]} [events] of a try, which are acted out first */
  function show(events = []) {
    const drawing = attempt.picture;
    const toMove = attempt.phase === "asking" ? [seat] : [];
    const scene = sceneOf(review, drawing.view, { version: ++version, toMove, sketch: module.sketch(drawing) });
    if (!events.length) {
      runner.history = [];
      strip = panel(review, attempt, actions, false);
    }
    runner.push(() => scene, events);
  }

  /** @param {string} move */
  async function play(move) {
    if (waiting) return false;
    waiting = true;
    frame();
    const events = await attempt.play(move).catch((error) => void (closed || notifyError(error)));
    waiting = false;
    if (events && !closed) show(events);
    return Boolean(events);
  }

  /** @param {Parameters<Attempt["goTo"]>[0]} phase */
  const goTo = (phase) => () => {
    ignoreSecondTap();
    if (waiting || runner.busy) return;
    dismissNotice();
    attempt.goTo(phase);
    show();
  };
  const actions = {
    again: goTo("asking"),
    hint: goTo("hinted"),
    answer: goTo("answer"),
    playOn: () =>
      playOn(recording, mistake.number - 1, seat, review.players, (code) => keepWayBack(code, review)).catch(
        notifyError,
      ),
    next: addressOf(source, "review", seat, mistakes[index + 1]?.number ?? "done"),
    isLast: index === mistakes.length - 1,
  };

  function frame() {
    if (closed) return;
    const busy = runner.busy || waiting;
    if (!runner.busy) strip = panel(review, attempt, actions, waiting);
    const title = t("retry.title", { index: index + 1, total: mistakes.length });
    document.title = `${title} · Parlour`;
    patch(
      root,
      pageBar(
        title,
        addressOf(source, "review", seat),
        describeButton({ game: described, runner }),
        button("in-replay", t("retry.in_replay"), addressOf(source, "move", mistake.number), {
          icon: "play",
          kind: "round quiet",
        }),
      ),
      h("div", { key: "ticker", class: "p-ticker" }),
      strip,
      board,
    );
    Object.assign(root.dataset, { version, busy, seat, mistake: mistake.number });
    if (!busy && told !== version) tell();
  }

  /** Says and sounds what has changed, and puts the focus on what comes next. */
  function tell() {
    told = version;
    announce(inWords());
    if (attempt.phase === "solved") runner.stage.sound("win");
    if (attempt.phase === "short") runner.stage.sound("miss");
    const onward = /** @type {HTMLElement | null} */ (root.querySelector(".rv-actions .primary"));
    if (onward) onward.focus();
    else runner.focus();
  }

  show();
  return {
    draw: runner.refresh,
    destroy() {
      closed = true;
      runner.destroy();
    },
  };
}
