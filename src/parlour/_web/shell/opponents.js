// The bots to choose from for a game: its ladder, if it has one, and the others.

import { entryOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { OPPONENTS } from "../lib/ladder.js";
import { avatar } from "../lib/looks.js";
import { loadStyle } from "./frame.js";
import { loadPart } from "./lazy.js";
import { loadWords, t } from "./texts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { GameInfo } from "../lib/wire.js" */

/** @param {GameInfo} game */
export const loadOpponents = (game) =>
  loadPart(Promise.all(game.ladder.length ? [loadWords("ladder"), loadStyle("opponents")] : []));

/**
 * In a form, each of these buttons also submits it.
 * @param {GameInfo} game
 * @param {string[]} ownBots
 * @param {(bot: string) => void} choose
 * @param {(level: string) => Child} [mark] beside a name
 */
export function opponents({ name: game, ladder, skilled_bots: skilled }, ownBots, choose, mark) {
  /** @type {(bot: string, kind: string, ...content: Child[]) => Child} */
  const choice = (bot, kind, ...content) =>
    h("button", { class: kind, "data-do": `bot-${bot}`, onclick: () => choose(bot) }, content);
  const other = (/** @type {string} */ bot, label = bot) => choice(bot, "button", icon("bot"), h("span", null, label));
  const rungs = ladder.map((rating, index) => {
    const { level, name, number, colour } = OPPONENTS[index];
    return choice(
      level,
      "p-opponent",
      avatar({ face: "fox", colour, bot: level }),
      h("b", null, name, h("span", { class: "sr-only" }, `, ${t("bot_level", { level: number })} `), mark?.(level)),
      h("i", null, h("span", { class: "sr-only" }, t("rating")), ` ${rating} `),
      h("small", null, t(`style.${game}.${level}`)),
    );
  });
  return [
    !skilled && h("p", { class: "p-muted" }, t(entryOf(game).needsCompany ? "bot.no_taste" : "bot.no_skill")),
    rungs.length > 0 && [h("div", { class: "p-ladder" }, rungs), h("h3", null, t("other_bots"))],
    h(
      "div",
      { key: "others", class: "p-menu p-single" },
      skilled
        ? ["random", "casual", "expert"].map((level) => other(level, t(`bot.${level}`)))
        : other("casual", t(ownBots.length ? "bot.built_in" : "seats.add_bot")),
      ownBots.map((name) => other(name)),
    ),
  ];
}
