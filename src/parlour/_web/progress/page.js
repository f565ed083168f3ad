// #/progress/GAME is how this device's owner has fared against the bots, and #/progress/link/SECRET
// brings that here from another device.

import { Refusal, serverInfo } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { notifyError } from "../lib/notices.js";
import { loadStyleSheet } from "../lib/styles.js";
import { progress, solvedAs, streak } from "../puzzles/progress.js";
import { openSaved } from "../replay/opening.js";
import { pageBar } from "../shell/frame.js";
import { menuButton } from "../shell/menu-button.js";
import { t } from "../shell/texts.js";
import { card, chartCard, gamesCard, levelsCard, ratingCard } from "./cards.js";
import { devicesCard } from "./devices.js";
import { openLink } from "./link-page.js";
import { loadParts, opponentAt } from "./parts.js";
import { followLinkedDevices } from "./puzzle-exchange.js";
import { ask, held } from "./secret.js";

/** @import { GameInfo } from "../lib/wire.js" */
/** @import { History, ListedGame, Overview } from "./types.js" */

/** @typedef {{overview: Overview, game: GameInfo, history: History}} Shown */

/** @type {History} */
const NO_HISTORY = { chart: [], levels: {}, games: [], has_older: false };

/**
 * @param {HTMLElement} root
 * @param {string[]} parts the game, and the table to go back to
 */
export async function mount(root, [name, rest]) {
  const [info] = await Promise.all([serverInfo(), loadParts(), loadStyleSheet(new URL("page.css", import.meta.url))]);
  if (name === "link") return openLink(root, rest);
  const code = /^\w+$/.test(rest ?? "") ? rest : "";
  const games = info.games.filter(({ ladder }) => ladder.length);
  const addressOf = (/** @type {GameInfo} */ game) => `#/progress/${game.name}${code && `/${code}`}`;
  /** @type {Shown | undefined} */
  let shown;
  let errorText = "";
  /** The page then looks empty, and must not offer to forget what is only out of reach. */
  let isOffline = false;
  let closed = false;

  /** @returns {Promise<Shown>} */
  async function fetchShown() {
    /** @type {Overview} */
    const overview = await ask("");
    const played = (/** @type {GameInfo} */ game) => overview.standings[game.name].played;
    const game = games.find((each) => each.name === name) ?? [...games].sort((a, b) => played(b) - played(a))[0];
    const [history] = await Promise.all([
      played(game) ? ask(`/history/${game.name}`) : NO_HISTORY,
      followLinkedDevices(),
    ]);
    return { overview, game, history };
  }

  async function load() {
    try {
      shown = await fetchShown();
      errorText = "";
      isOffline = false;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      // After an erasure on another device, this one begins anew.
      shown = held() ? undefined : await fetchShown().catch(() => undefined);
      errorText = error.message;
      isOffline = !error.status;
    }
    draw();
  }

  /** @param {Shown} before */
  async function showOlder({ game, history }) {
    /** @type {History} */
    const older = await ask(`/history/${game.name}?skip=${history.games.length}`);
    const added = older.games.filter(({ id }) => !history.games.some((each) => each.id === id));
    Object.assign(history, { games: [...history.games, ...added], has_older: older.has_older });
    draw();
    /** @type {HTMLElement | null} */ (root.querySelector(`[aria-describedby="game-${added[0]?.id}"]`))?.focus();
  }

  /** @type {(kept: ListedGame, review: boolean, back: string) => Promise<void>} */
  async function openGame({ id, seat, seats }, review, back) {
    const text = await (await ask(`/games/${id}`, { blob: true })).text();
    const players = seats.map(({ face, colour, bot }) => ({
      face,
      colour,
      bot: bot ?? false,
      level: opponentAt(bot)?.number ?? null,
    }));
    if (!closed) openSaved(text, { seat, review, back, players });
  }

  /** @param {Shown} now */
  function contents(now) {
    const { overview, game, history } = now;
    const tab = (/** @type {GameInfo} */ each) =>
      button(`progress-${each.name}`, each.title, addressOf(each), { "aria-current": each === game && "page" });
    return [
      h("nav", { class: "pr-tabs", "aria-label": t("progress.which") }, games.map(tab)),
      overview.full && h("p", { class: "p-error" }, t("refusal.progress_full")),
      ratingCard(game, overview.standings[game.name]),
      chartCard(game, history),
      levelsCard(history),
      gamesCard(history, {
        open: (kept, review) => openGame(kept, review, addressOf(game)).catch(notifyError),
        more: () => showOlder(now).catch(notifyError),
      }),
      puzzlesCard(),
    ];
  }

  function draw() {
    if (closed) return;
    document.title = `${t("progress.title")} · Parlour`;
    patch(
      root,
      pageBar(t("progress.title"), `#/${code}`, menuButton()),
      h(
        "main",
        { class: ["pr-page", Boolean(shown?.history.chart.length) && "pr-rated"] },
        h("p", { key: "error", class: "p-error", role: "alert" }, errorText),
        shown ? contents(shown) : button("reload", t("try_again"), load),
        !isOffline && devicesCard(load),
      ),
    );
  }

  await load();
  return { draw, destroy: () => void (closed = true) };
}

function puzzlesCard() {
  const known = progress();
  const solved = Object.keys(known.marks).filter((key) => solvedAs(known, key.split("/")[0], key.split("/")[1])).length;
  const { current } = streak();
  return card(
    "puzzles",
    t("progress.puzzles"),
    h(
      "p",
      { "data-solved": solved, "data-streak": current },
      solved ? t("progress.puzzles.solved", { count: solved }) : t("progress.puzzles.none"),
      current > 0 && [" ", t("progress.puzzles.streak", { count: current })],
    ),
    h("div", { class: "p-row" }, button("puzzles", t("progress.puzzles.go"), "#/puzzles", { icon: "puzzle" })),
  );
}
