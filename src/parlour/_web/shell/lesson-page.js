// The guided first game: a game's own screen, on positions that the server's real rules play out.
// #/learn/GAME has the printed rules, #/learn/GAME/PRESET a preset's, and #/learn/GAME/CODE a table's.

import { cataloguesOf, entryOf } from "../games/index.js";
import { api, requiredGameInfo, serverInfo } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { ignoreSecondTap } from "../lib/double-taps.js";
import { button } from "../lib/icons.js";
import { dismissNotice, notify, notifyError } from "../lib/notices.js";
import { underRules } from "../lib/rule-texts.js";
import { loadStyle, pageBar, redirectHome } from "./frame.js";
import { applyTheme, loadGame, loadLearningTexts } from "./game-files.js";
import { loadPart } from "./lazy.js";
import { menuButton } from "./menu-button.js";
import { describeButton, practicePlayers } from "./practice.js";
import { followTable, presetRuleset } from "./ruleset.js";
import { Session } from "./session.js";
import { openStage } from "./stage.js";
import { loadWords, t } from "./texts.js";

/** @import { Lesson, Ruleset, Scene } from "../lib/screen.js" */

/**
 * @param {HTMLElement} page
 * @param {string[]} parts the game, and a preset or the table to go back to
 */
export async function mount(page, [name, source = ""]) {
  const importLessons = entryOf(name).lessons;
  if (!importLessons) return redirectHome();
  const [info, game, { lessons: lessonsFor }, say] = await Promise.all([
    requiredGameInfo(name),
    loadGame(name),
    importLessons(),
    loadLearningTexts(name),
    loadWords("shell-more", "shell-learn"),
    loadStyle("table"),
    loadStyle("more"),
    loadStyle("lesson"),
  ]);
  const preset = Object.hasOwn(info.presets, source) ? source : undefined;
  const code = preset ? "" : source.toUpperCase();
  const session = code ? new Session(code, false) : undefined;
  /** Those of the latest rules. `lessons` has the one on the screen. */
  let wanted = lessonsFor(presetRuleset(info, preset));
  let lessons = wanted;
  let requests = 0;
  const root = page.appendChild(Object.assign(document.createElement("main"), { className: "play p-lesson" }));
  const board = h("div", { key: "board", class: `p-board game-${name}`, keep: true });
  let number = 0;
  /** @type {[number, string][]} */
  let moves = [];
  let version = 0;
  let waiting = false;
  let closed = false;
  let focusedPlace = "";
  applyTheme(name);
  patch(root, board);
  const runner = openStage(/** @type {HTMLElement} */ (root.firstChild), game, { play, onScene: frame });

  /**
   * Shows the position after these moves.
   * @param {number} index the lesson's
   * @param {[number, string][]} played
   * @param {Lesson[]} course
   */
  async function showPosition(index, played, course = lessons) {
    const { position, steps } = course[index];
    const own = steps.filter((step) => !step.auto);
    const step = steps[played.length];
    // The learner keeps the view of their last step while somebody else moves.
    const seat = (
      steps
        .slice(0, played.length + 1)
        .filter(({ auto }) => !auto)
        .pop() ??
      own[0] ??
      steps[0]
    ).seat;
    const request = ++requests;
    waiting = true;
    frame();
    const state = await api("practice", { json: { position, moves: played, seat } }).catch(notifyError);
    if (request !== requests) return false;
    waiting = false;
    if (!state || closed) {
      frame();
      return false;
    }
    const fresh = index !== number || !played.length;
    [lessons, number, moves] = [course, index, played];
    const learner = (own[0] ?? steps[0]).seat;
    const count = Number(position.players ?? 2);
    /** @type {Omit<Scene, "players">} */
    const scene = {
      version: ++version,
      view: state.view,
      seat,
      toMove: state.to_move,
      result: state.result,
      leanings: {},
      extras: {},
      suggested: step && !step.auto ? step.moves[0] : null,
    };
    if (fresh) runner.history = [];
    runner.push(() => ({ ...scene, players: practicePlayers(count, learner, seat) }), fresh ? [] : state.events);
    return true;
  }

  /** @param {string} move */
  async function play(move) {
    const { position, steps } = lessons[number];
    const step = steps[moves.length];
    if (waiting) return false;
    if (!step || step.auto) {
      notify(t("lesson.go_on"));
      return false;
    }
    const played = /** @type {[number, string][]} */ ([...moves, [step.seat, move]]);
    if (step.moves.includes(move)) return showPosition(number, played);
    // Only the rules know whether it is merely another move, or one that they refuse.
    const asked = version;
    const answer = await api("practice", { json: { position, moves: played } }, cataloguesOf(name).refusals).then(
      () => t("lesson.not_that"),
      (error) => error.message,
    );
    if (!closed && version === asked) notify(answer);
    return false;
  }

  /**
   * The button stays where it is for the next step, which a double tap would skip.
   * @param {() => unknown} action
   */
  const advance = (action) => () => {
    ignoreSecondTap();
    dismissNotice();
    if (!waiting) action();
  };

  async function startPlaying() {
    waiting = true;
    const [{ playGame }, server] = await Promise.all([
      loadPart(import("./game-box.js"), "shell-home"),
      serverInfo(),
      loadStyle("home"),
    ]);
    if (!closed) await playGame(info, server.needs_password, preset);
  }

  function frame() {
    if (closed) return;
    const { position, steps, done } = lessons[number];
    const step = steps[moves.length];
    const last = nextNumber() === wanted.length;
    const showNext = () => showPosition(nextNumber(), [], wanted);
    const busy = runner.busy || waiting;
    const place = `${number}.${step ? moves.length : "done"}`;
    /** @param {() => unknown} action */
    const next = (action) => button("next", t("lesson.next"), advance(action), { kind: "primary" });
    const finish = () =>
      code
        ? button("finish", t("lesson.to_table"), `#/${code}`, { kind: "primary" })
        : button(
            "finish",
            t("lesson.finish"),
            advance(() =>
              startPlaying()
                .catch(notifyError)
                .finally(() => (waiting = false)),
            ),
            { kind: "primary" },
          );
    patch(
      root,
      pageBar(
        t("lesson.title", { number: number + 1, total: number + 1 + wanted.length - nextNumber() }),
        `#/${code}`,
        describeButton({ game, runner }),
        !last &&
          button("skip", t("lesson.skip"), advance(showNext), {
            icon: "skip",
            kind: "round quiet",
          }),
        menuButton(),
      ),
      h(
        "div",
        { class: "p-coach", "data-step": place },
        h("p", { "aria-live": "polite" }, underRules(say, position.house_rules)(step?.say ?? done)),
        step?.auto && next(() => showPosition(number, [...moves, [step.seat, step.moves[0]]])),
        !step && (last ? finish() : next(showNext)),
      ),
      board,
    );
    Object.assign(root.dataset, { version, busy, seat: runner.scene?.seat ?? "none" });
    if (busy || place === focusedPlace || !runner.scene) return;
    focusedPlace = place;
    const onward = /** @type {HTMLElement | null} */ (root.querySelector(".p-coach .button"));
    if (onward) onward.focus();
    else if (document.activeElement === document.body) runner.focus();
  }

  /** Where the latest rules go on after the first so many of `lessons`. @param {number} count */
  function placeAfter(count) {
    const names = wanted.map(({ name }) => name);
    return Math.max(-1, ...lessons.slice(0, count).map(({ name }) => names.indexOf(name))) + 1;
  }

  const nextNumber = () => placeAfter(number + 1);

  /** @param {Ruleset} ruleset */
  async function follow(ruleset) {
    // Teams come and go as people sit down, so that change waits for the next lesson.
    const rulesOf = () => JSON.stringify({ ...wanted[0].position.house_rules, [info.team_rule ?? ""]: null });
    const before = rulesOf();
    wanted = lessonsFor(ruleset);
    if (!requests) return;
    if (rulesOf() === before) return frame();
    const index = Math.min(placeAfter(number), wanted.length - 1);
    if (await showPosition(index, [], wanted)) notify(t("lesson.rules_changed"));
  }

  if (session) await followTable(info, session, follow);
  await showPosition(0, [], wanted);
  return {
    session,
    draw: runner.refresh,
    destroy() {
      closed = true;
      session?.connection.close();
      runner.destroy();
    },
  };
}
