// A tournament's TV: one page for the whole evening, from the first guest to the podium.

import { entryOf, fileOf } from "../games/index.js";
import { requiredGameInfo, serverInfo } from "../lib/api.js";
import { closeDialogs } from "../lib/dialog.js";
import { h, patch } from "../lib/dom.js";
import { loadStyleSheet } from "../lib/styles.js";
import { speak } from "../lib/voice.js";
import { loadStyle } from "../shell/frame.js";
import { loadTextsAndStyle } from "../shell/game-files.js";
import { invitation } from "../shell/invite.js";
import { lazyPart, loadPart } from "../shell/lazy.js";
import { loadWords, t } from "../shell/texts.js";
import { loadStage } from "../shell/tv-caption.js";
import { controls } from "../shell/tv-controls.js";
import { roundInWords, tournamentOf } from "./tournament.js";
import { leadersInWords, openAnnouncer } from "./tv-announcer.js";
import { hallCaption } from "./tv-caption.js";
import { followFeed } from "./tv-feed.js";
import { gathering } from "./tv-gathering.js";
import { nextRound, wayIn } from "./tv-latecomers.js";
import { openPodium } from "./tv-podium.js";
import { openScenes } from "./tv-scenes.js";
import { Space } from "./tv-space.js";
import { pagedStandings } from "./tv-standings.js";
import { liveTables, seating } from "./tv-tables.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { MiniatureModule } from "../lib/screen.js" */
/** @import { Session } from "../shell/session.js" */
/** @import { Game } from "./tv-gathering.js" */
/** @import { Scene } from "./tv-scenes.js" */

/** Scenes pass, pages turn, remarks lapse and warnings fall due without a word from the server. */
const REDRAW_MS = 1000;
/** For a game without a miniature, whose tables show only their names and results. @type {MiniatureModule} */
const NO_MINIATURE = { open: () => () => null, figure: () => null, score: () => null };

const scoreBook = lazyPart(() => import("../book/panel.js"));

/** @param {string} name the game's */
export async function load(name) {
  const { miniature: importMiniature } = entryOf(name);
  const [say, info, server, miniature] = await loadPart(
    Promise.all([
      loadTextsAndStyle(name),
      requiredGameInfo(name),
      serverInfo(),
      importMiniature?.() ?? NO_MINIATURE,
      importMiniature && loadStyleSheet(fileOf(name, "miniature.css")),
      loadWords("tournament", "tournament-tv", "shell-tv", "shell-end", "shell-strips"),
      loadStage(name),
      ...["tv-lobby", "tv-places", "end", "podium"].map(loadStyle),
      loadStyleSheet(fileOf(name, "ending.css")),
      loadStyleSheet(new URL("tv.css", import.meta.url)),
    ]),
  );
  return (/** @type {HTMLElement} */ root, /** @type {Session} */ hall) =>
    open(root, hall, { info, say }, miniature, invitation(hall, server));
}

/**
 * @param {HTMLElement} root
 * @param {Session} hall
 * @param {Game} game
 * @param {MiniatureModule} miniature
 * @param {() => Child} invite
 */
function open(root, hall, game, miniature, invite) {
  const space = new Space(draw);
  const feed = followFeed(hall, miniature, draw);
  const announcer = openAnnouncer(hall);
  const scenes = openScenes(tournamentOf(hall));
  /** @type {Scene | undefined} */
  let shown;
  /** @type {ReturnType<typeof openPodium> | undefined} */
  let podium;
  root.className = "p-welcome";

  function skip() {
    scenes.skip();
    draw();
  }

  /** @param {Scene} scene */
  function body(scene) {
    const tournament = tournamentOf(hall);
    if (scene === "gathering") return gathering(hall, game, invite(), space);
    const stage = (/** @type {Child[]} */ ...parts) =>
      h("div", { key: "body", class: "tt-body", "data-scene": scene }, parts);
    const aside = (/** @type {Child} */ part) => h("div", { class: "tt-aside" }, part, wayIn(hall));
    if (scene === "seating") {
      const heading = h("h2", null, t("hall_tv.seating", { round: tournament.round }));
      return stage(h("div", { class: "tt-heading" }, heading), seating(tournament, space));
    }
    return scene === "standings"
      ? stage(pagedStandings(tournament, space, "changes"), aside(nextRound(hall)))
      : stage(liveTables(tournament, feed, space), aside(pagedStandings(tournament, space, "brief")));
  }

  /** @param {Scene} scene */
  function enter(scene) {
    const tournament = tournamentOf(hall);
    if (shown && scene === "standings")
      speak(`${t("tournament.round_over", tournament)}. ${leadersInWords(tournament)}`);
    podium = scene === "podium" ? openPodium(hall, game, space) : undefined;
    // The standings beside the tables stay on their page when the last game ends.
    if (scene !== "results") space.turnTo(0);
    root.dataset.scene = shown = scene;
  }

  function draw() {
    const tournament = tournamentOf(hall);
    // The next page may still be loading.
    if (!tournament || hall.table.settings.game !== game.info.name) return closeDialogs();
    if (hall.hosting) scoreBook(hall)?.exchangeBooks(hall);
    announcer.follow();
    const scene = scenes.of(tournament);
    if (scene !== shown) enter(scene);
    document.title = `${tournament.round ? roundInWords(tournament) : t("tournament")} · Parlour`;
    const page = () => podium?.() ?? [body(scene), hallCaption(hall, scene, announcer.remark(), skip)];
    patch(root, page(), controls(hall));
    if (space.measure(root)) patch(root, page(), controls(hall));
  }

  const redrawing = setInterval(draw, REDRAW_MS);
  addEventListener("resize", draw);
  draw();
  return {
    draw,
    destroy() {
      clearInterval(redrawing);
      removeEventListener("resize", draw);
      feed.stop();
    },
  };
}
