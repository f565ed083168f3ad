// Runs a game's screen. One queue feeds the animation, the ticker and the screen reader.

import { seatColours } from "../lib/looks.js";
import { recall } from "../lib/memory.js";
import { announce, dismissNotice, notify, releaseNoticeRoom } from "../lib/notices.js";
import { loadStyle } from "./frame.js";
import { onDemand } from "./lazy.js";
import { sound } from "./sound.js";
import { t as say } from "./texts.js";

/** @import { LoadedGame, Scene, Stage } from "../lib/screen.js" */
/** @import { Event } from "../lib/wire.js" */

/** With more versions than this waiting, the screen catches up without animating. */
const MOST_QUEUED_TO_ANIMATE = 3;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");
export const loadMoments = onDemand(async () => (await Promise.all([import("./moments.js"), loadStyle("moments")]))[0]);
const voicePart = onDemand(() => import("../lib/voice.js"));
const voice = async () => (recall("voice", false) ? voicePart() : null);

/**
 * Whether the table caused the event, as with a take-back. A game knows nothing of those.
 * @param {Event} event
 */
const isTableEvent = ({ code }) => say.has(`event.${code}`);

/**
 * Why the game ended early, in words, if it did. A game's own texts do not say.
 * @param {Scene} scene
 */
export function earlyEnd({ result, players }) {
  if (result?.timed_out) return say("event.time_up");
  return result?.resigned === undefined ? "" : say("event.resigned", { name: players[result.resigned].name });
}

/**
 * @param {HTMLElement} root
 * @param {LoadedGame} game
 * @param {Pick<Stage, "play"> & Partial<Stage> & {onScene(): void}} host `onScene` is called as each
 *   scene begins and ends
 */
export function openStage(root, { module, t }, { onScene, ...host }) {
  /** @type {{make: () => Scene, events: Event[], fresh: boolean}[]} */
  const queue = [];
  /** @type {(() => Scene) | undefined} */
  let latest;
  let closed = false;
  /** @type {ReturnType<typeof import("./moments.js").openMoments> | undefined} */
  let moments;
  /** @type {Stage} */
  const stage = {
    t,
    tv: false,
    table: null,
    lean() {},
    notify,
    sound,
    async moment(moment) {
      const player = runner.scene?.players[moment.seat ?? -1];
      const { openMoments } = await loadMoments();
      if (!closed && !document.hidden) (moments ??= openMoments(stage.tv, stage.sound)).show({ ...moment, player });
    },
    speak: (text) => runner.speak(text),
    voiceFinished: async () => (await voice())?.voiceFinished(),
    reprompt: onScene,
    ...host,
    animated: () => !reducedMotion.matches && !document.hidden && !stage.behind(),
    behind: () => queue.length > MOST_QUEUED_TO_ANIMATE,
    async play(move, seat) {
      sound("tap");
      dismissNotice();
      const played = await host.play(move, seat);
      if (!played) runner.refresh();
      return played;
    },
  };
  const screen = module.mount(root, stage);
  root.tabIndex = -1;

  /**
   * @param {Event} event
   * @param {Scene} scene
   * @param {typeof module.tell} [inWords]
   */
  const tell = (event, scene, inWords = module.tell) =>
    isTableEvent(event)
      ? say(`event.${event.code}`, { ...event.params, name: scene.players[event.params.seat]?.name })
      : inWords(event, scene, t);

  async function run() {
    runner.busy = true;
    for (let next; !closed && (next = queue.shift());) {
      const scene = (runner.scene = next.make());
      scene.view = module.translated?.(scene.view) ?? scene.view;
      const focused = root.contains(document.activeElement);
      const suspense = next.events.some((event) => module.isReveal?.(event));
      try {
        for (const [name, value] of Object.entries(seatColours(scene.players))) root.style.setProperty(name, value);
        if (next.events.length) {
          releaseNoticeRoom();
          runner.history = [...runner.history.slice(-29), { events: next.events, scene }];
          if (!suspense) announce(runner.told(1).join(""));
          const replaced = next.events.find(({ code }) => code === "bot_replaced");
          if (replaced && !next.fresh) notify(tell(replaced, scene) ?? "");
        }
        onScene();
        await screen.show(scene, next.fresh ? [] : next.events.filter((event) => !isTableEvent(event)));
        if (suspense && !closed) announce(runner.told(1).join(""));
      } catch (error) {
        // A failed animation must not end the game.
        console.error(error);
      }
      runner.settled = scene;
      if (focused && (document.activeElement === document.body || document.activeElement === root)) runner.focus();
    }
    runner.busy = false;
    if (!closed) onScene();
  }

  const runner = {
    stage,
    busy: false,
    /** The scene on the screen, or on its way there. */
    scene: /** @type {Scene | null} */ (null),
    /** The last scene whose animation has ended. */
    settled: /** @type {Scene | null} */ (null),
    history: /** @type {{events: Event[], scene: Scene}[]} */ ([]),

    /**
     * @param {() => Scene} make called when its turn comes, and again on a refresh
     * @param {Event[]} events
     * @param {boolean} [fresh] tell the events without animating them
     */
    push(make, events, fresh = false) {
      latest = make;
      queue.push({ make, events, fresh });
      if (!runner.busy) run();
    },
    refresh() {
      if (latest && !queue.length) runner.push(latest, []);
    },
    /**
     * The last moves in words, the latest first.
     * @param {number} most
     * @param {typeof module.tell} [inWords] by default the game's exact sentences
     */
    told: (most, inWords) =>
      runner.history
        .slice(-most)
        .reverse()
        .map(({ events, scene }) =>
          events
            .map((event) => tell(event, scene, inWords))
            .filter(Boolean)
            .join(" "),
        ),
    /** @type {typeof import("../lib/voice.js").speak} */
    speak: async (text, topic) => (await voice())?.speak(closed ? "" : text, topic),
    focus() {
      /** @type {HTMLElement} */ (root.querySelector("[data-autofocus]") ?? root).focus({ preventScroll: true });
    },
    destroy() {
      closed = true;
      screen.destroy();
      moments?.destroy();
      voice().then((loaded) => loaded?.hush());
    },
  };
  return runner;
}
