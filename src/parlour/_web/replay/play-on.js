// Plays on from a replay's position, at a new table against bots.

import { entryOf } from "../games/index.js";
import { api, requiredGameInfo } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { OPPONENTS } from "../lib/ladder.js";
import { avatar } from "../lib/looks.js";
import { keepTokens, recall } from "../lib/memory.js";
import { loadPart } from "../shell/lazy.js";
import { ownLooks } from "../shell/own-looks.js";
import { t } from "../shell/texts.js";
import { playersOf } from "./players.js";

/** @import { Player } from "../lib/screen.js" */
/** @import { Say } from "../lib/words.js" */
/** @import { Recording } from "./recording.js" */

/** @param {Recording} recording */
export const canPlayOn = ({ outline }) => !entryOf(outline.game).needsCompany;

/**
 * For the replay's controls.
 * @param {{recording: Recording, at: number, players: Player[], t: Say, jump(moves: undefined): void}} viewer
 */
export function playOnButton(viewer) {
  const { recording, players, t: say } = viewer;
  function open() {
    viewer.jump(undefined);
    return playOn(recording, viewer.at, undefined, players);
  }
  const options = { icon: /** @type {const} */ ("person"), kind: "quiet rp-play-on", title: say("play_on") };
  return canPlayOn(recording) && button("play-on", say("play_on.short"), open, options);
}

/**
 * Asks for a seat and an opponent. From the end of a game that was played out, it goes back a move.
 * @param {Recording} recording
 * @param {number} played how many moves stand
 * @param {number} [wanted] the seat to offer first
 * @param {Player[]} [players] as the replay shows them
 * @param {(code: string) => void} [onOpened] hears of the new table, before the page goes there
 */
export async function playOn({ outline }, played, wanted, players = playersOf(outline.names, []), onOpened) {
  const [game, { askForOpponent }] = await Promise.all([
    requiredGameInfo(outline.game),
    loadPart(import("../shell/opponent-dialog.js"), "shell-solo"),
  ]);
  const { text, names, result } = outline;
  const endedEarly = result.resigned !== undefined || result.timed_out;
  const moves = Math.max(0, Math.min(played, outline.moves.length - (endedEarly ? 0 : 1)));
  const mover = outline.moves[moves]?.[0];
  const name = recall("name", t("guest"));
  let seat = wanted ?? (names.includes(name) ? names.indexOf(name) : (mover ?? result.resigned ?? 0));
  const earlier = OPPONENTS.find((each) => names.includes(each.name))?.level;

  /** @type {(player: Player, index: number, draw: () => void) => import("../lib/dom.js").Tree} */
  function seatButton(player, index, draw) {
    function onclick() {
      seat = index;
      draw();
    }
    return h(
      "button",
      { type: "button", class: "button", "data-do": `seat-${index}`, "aria-pressed": index === seat, onclick },
      avatar(player),
      h("span", null, h("bdi", null, player.name), index === mover && h("small", null, ` ${t("play_on.moves")}`)),
    );
  }

  /** @type {(bot: string, password: string | undefined) => Promise<string>} */
  async function open(bot, password) {
    const colours = players.map(({ colour }) => colour);
    const json = { text, moves, seat, name, face: ownLooks().face, colours, bot, password };
    const { code, token } = await api("play-on", { json }, ["replay"]);
    keepTokens(code, { tokens: [token] });
    onOpened?.(code);
    return code;
  }

  const isAlone = names.length === 1;
  await askForOpponent(game, {
    title: () => t("play_on.title", { number: moves + 1 }),
    above: (draw) => [
      h("p", { class: "p-muted" }, t("play_on.about")),
      !isAlone && [
        h("h3", null, t("play_on.seat")),
        h(
          "div",
          { class: "p-seat-choice", role: "group", "aria-label": t("play_on.seat") },
          players.map((player, index) => seatButton(player, index, draw)),
        ),
        h("h3", null, t(names.length > 2 ? "play_on.with" : "play_on.against")),
      ],
    ],
    usual: earlier ?? "casual",
    mark: (level) => level === earlier && h("span", { class: "p-opponent-mark next" }, t("play_on.before")),
    instead: isAlone ? () => button("play-on-alone", t("play_on.go"), null, { kind: "primary" }) : undefined,
    open,
  });
}
