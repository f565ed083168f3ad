// One puzzle, on the game's own screen.

import { serverInfo } from "../lib/api.js";
import { dialog } from "../lib/dialog.js";
import { h, patch } from "../lib/dom.js";
import { ignoreSecondTap } from "../lib/double-taps.js";
import { button } from "../lib/icons.js";
import { announce, dismissNotice, notifyError } from "../lib/notices.js";
import { confetti } from "../shell/celebration.js";
import { loadStyle, pageBar } from "../shell/frame.js";
import { applyTheme, loadGame } from "../shell/game-files.js";
import { copyable, sendButton } from "../shell/invite-dialogs.js";
import { addressForGuests } from "../shell/invite.js";
import { menuButton } from "../shell/menu-button.js";
import { describeButton, practicePlayers } from "../shell/practice.js";
import { openStage } from "../shell/stage.js";
import { loadWords, t } from "../shell/texts.js";
import { Attempt } from "./attempt.js";
import { today } from "./days.js";
import { panel, phaseOf, sentence } from "./panel.js";
import { nextPuzzle } from "./progress.js";
import { addressOf, OVERVIEW } from "./routes.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Puzzle } from "./types.js" */

/** @param {string} address */
async function share(address) {
  const link = addressForGuests(await serverInfo()) + address;
  dialog(
    () => t("puzzle.share"),
    () => [copyable(link), sendButton(link)],
  );
}

/**
 * @param {HTMLElement} page
 * @param {string} name the game's
 * @param {Puzzle} puzzle
 * @param {Puzzle[]} puzzles all of that game
 */
export async function openPuzzle(page, name, puzzle, puzzles) {
  const attempt = new Attempt(name, puzzle.id);
  const [game] = await Promise.all([
    loadGame(name),
    attempt.resume(),
    loadWords("shell-more", "shell-invite"),
    ...["table", "more", "end", "exercise"].map(loadStyle),
  ]);
  const root = page.appendChild(
    Object.assign(document.createElement("main"), { className: "play p-exercise pz-play" }),
  );
  const board = h("div", { key: "board", class: `p-board game-${name}`, keep: true });
  // The game's own prompt needs somebody to move, and once the turn is over nobody is.
  const described = { ...game, module: { ...game.module, prompt: () => sentence(attempt) } };
  let version = 0;
  let waiting = false;
  let closed = false;
  /** The panel is drawn again only once the board has finished its move. @type {Child} */
  let strip;
  /** @type {Child} */
  let cheers;
  /** The last step that the player has been told of. @type {Attempt["step"] | undefined} */
  let told;
  applyTheme(name);
  patch(root, board);
  const runner = openStage(/** @type {HTMLElement} */ (root.firstChild), game, { play, onScene: frame });

  /**
   * @param {"move" | "jump" | "same"} how the position follows from the one on the screen
   */
  function show(how) {
    const { view, seat, players, to_move: toMove, result, hint, events } = attempt.step;
    if (how !== "same") version++;
    if (how === "jump") runner.history = [];
    const scene = { version, view, seat, toMove, result, leanings: {}, extras: {}, suggested: hint };
    runner.push(() => ({ ...scene, players: practicePlayers(players, seat) }), how === "move" ? events : []);
  }

  /**
   * Changes the attempt and shows it, unless another change is under way.
   * @param {() => Promise<unknown>} action
   * @param {Parameters<typeof show>[0]} how
   */
  async function change(action, how) {
    if (waiting) return false;
    waiting = true;
    frame();
    const error = await action().then(
      () => null,
      (/** @type {Error} */ failure) => failure,
    );
    waiting = false;
    if (closed) return false;
    if (error) {
      notifyError(error);
      frame();
    } else show(how);
    return !error;
  }

  /** @param {string} move */
  function play(move) {
    return change(() => attempt.play(move), "move");
  }

  /** @type {(...what: Parameters<typeof change>) => () => void} */
  const onTap = (action, how) => () => {
    ignoreSecondTap();
    // While the board moves, the buttons are still those of the position before.
    if (runner.busy && told !== attempt.step) return;
    dismissNotice();
    change(action, how);
  };

  const actions = () => ({
    undo: onTap(() => attempt.stepBack(), "jump"),
    retry: onTap(() => attempt.restart(), "jump"),
    hint: onTap(() => attempt.hint(), "same"),
    solution: onTap(() => attempt.showSolution(), attempt.step.status === "open" ? "same" : "jump"),
    shownMove: onTap(() => attempt.playShownMove(), "move"),
    // A daily puzzle may be a hard one, so from there the list goes on at its easiest.
    next: addressOf(name, nextPuzzle(name, puzzles, attempt.day && attempt.solved ? undefined : puzzle.id).id),
  });

  function frame() {
    if (closed) return;
    const busy = runner.busy || waiting;
    const isNews = !busy && told !== attempt.step;
    if (!busy || !strip) strip = panel(attempt, actions());
    if (isNews) cheers = attempt.solved && runner.stage.animated() && confetti(runner.scene?.players ?? []);
    const title =
      attempt.day === today() ? t("puzzle.daily") : t("puzzle.numbered", { number: puzzles.indexOf(puzzle) + 1 });
    document.title = `${title} · Parlour`;
    patch(
      root,
      pageBar(
        `${title} · ${t(`puzzle.grade.${puzzle.grade}`)}`,
        OVERVIEW,
        describeButton({ game: described, runner }),
        button("share", t("puzzle.share"), () => share(addressOf(name, puzzle.id)).catch(notifyError), {
          icon: "link",
          kind: "round quiet",
        }),
        menuButton(),
      ),
      h("div", { key: "ticker", class: "p-ticker" }),
      strip,
      board,
      cheers,
    );
    Object.assign(root.dataset, { version, busy, seat: attempt.step.seat });
    if (isNews) tell();
  }

  /** Sounds the outcome, and puts the focus on what comes next. */
  function tell() {
    const before = told;
    told = attempt.step;
    const phase = phaseOf(attempt);
    // A screen reader reads the panel only when it changes.
    if (!before) announce(sentence(attempt));
    if (phase === "solved") runner.stage.sound("win");
    // Whoever plays on after a miss, to see why it is one, is left at the board.
    if (phase === "missed" && before?.status === "missed" && told.to_move.length) return;
    if (phase === "missed") runner.stage.sound("miss");
    const onward = /** @type {HTMLElement | null} */ (root.querySelector(".pz-actions .primary"));
    if (onward) onward.focus();
    else if (!root.querySelector(".p-board")?.contains(document.activeElement)) runner.focus();
  }

  show("jump");
  return {
    isDaily: () => Boolean(attempt.day),
    draw: runner.refresh,
    destroy() {
      closed = true;
      runner.destroy();
    },
  };
}
