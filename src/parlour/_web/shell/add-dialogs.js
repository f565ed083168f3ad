// The lobby's dialogs that add a bot, or another player on this device.

import { serverInfo } from "../lib/api.js";
import { dialog } from "../lib/dialog.js";
import { loadOpponents, opponents } from "./opponents.js";
import { note } from "./questions.js";
import { sitDown } from "./sit-down.js";
import { t } from "./texts.js";

/** @import { Session } from "./session.js" */

/**
 * @param {Session} session
 * @param {import("../lib/wire.js").GameInfo} game
 */
export async function addBot(session, game) {
  const [{ own_bots: ownBots }] = await Promise.all([serverInfo(), loadOpponents(game)]);
  /** @param {string} level */
  function add(level) {
    modal.close();
    session.act("add_bot", { level });
  }
  const modal = dialog(
    () => t("seats.add_bot"),
    () => opponents(game, ownBots, add),
    { kind: game.ladder.length ? "wide" : "" },
  );
}

/** @param {Session} session */
export function addPlayer(session) {
  const modal = dialog(
    () => t("seats.add_player"),
    () => [note("people.shared")(), sitDown(session, modal.close)],
  );
}
