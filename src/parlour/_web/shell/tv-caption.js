// A TV's frame: the game has the whole screen, and a caption says whose turn it is.

import { fileOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { avatar, colourStyle } from "../lib/looks.js";
import { noticePlace } from "../lib/notices.js";
import { loadStyleSheet } from "../lib/styles.js";
import { clock } from "./clock.js";
import { loadPart } from "./lazy.js";
import { describeRules } from "./rules-name.js";
import { loadMoments } from "./stage.js";
import { loadSounds } from "./sound.js";
import { loadWords, t } from "./texts.js";
import { controls } from "./tv-controls.js";

/** @import { Child } from "../lib/dom.js" */

const MOST_FACES = 3;

/**
 * The TV's texts and the game's stage colours. What makes the first moment heard and seen follows.
 * @param {string} game
 */
export async function loadStage(game) {
  await loadPart(Promise.all([loadWords("shell-tv"), loadStyleSheet(fileOf(game, "box.css"))]));
  loadSounds();
  loadMoments();
}

/**
 * @param {import("../lib/looks.js").Looks[]} awaited whom everyone is waiting for
 * @param {Child} prompt
 * @param {string | undefined} commentary
 * @param {...Child} rest
 */
export const caption = (awaited, prompt, commentary, ...rest) =>
  h(
    "header",
    { key: "caption", class: "p-caption", style: awaited.length === 1 && colourStyle(awaited[0].colour) },
    h(
      "div",
      { class: "p-caption-faces" },
      awaited.slice(0, MOST_FACES).map((person) => avatar(person, undefined, person.colour)),
    ),
    h("div", { class: "p-caption-words" }, prompt, commentary && h("p", { class: "p-commentary" }, commentary)),
    h("div", { key: "extras", class: "p-caption-extras", keep: true }),
    rest,
  );

/** @type {import("./types.js").Frame} */
export function frame(match, { board, scene, prompted, prompt, news: [latest], strips }) {
  const { session, info, game } = match;
  const rules = describeRules({ info, say: game.t }, session.table.settings, session.seated.length);
  const count = rules?.changes.length;
  return [
    board,
    caption(
      (prompted.result?.winners ?? prompted.toMove).flatMap((seat) => prompted.players[seat] ?? []),
      h("h1", { class: ["p-prompt", strips && strips.children.length > 0 && "p-beside-strip"] }, prompt),
      latest,
      strips,
      // An end screen lies over the caption.
      (!scene.result || match.endScreenHidden) && noticePlace(),
      match.endScreenHidden &&
        scene.result &&
        button("result", t("result"), () => match.hideEndScreen(false), { kind: "primary" }),
      rules &&
        h(
          "p",
          { key: "rules", class: "p-caption-rules" },
          h("b", null, rules.name),
          count ? t("tv.changes", { count }) : null,
        ),
      !session.table.settings.locked &&
        h("p", { class: "p-caption-code" }, t("tv.join"), h("b", { translate: "no" }, session.code)),
      clock(session),
    ),
    controls(session, match),
  ];
}
