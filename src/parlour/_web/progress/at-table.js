// A solo game at its table: tells the server whose it is, and shows on the end screen what it did to the rating.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { t } from "../shell/texts.js";
import { changeBadge, loadParts, nextButton, whyUnrated } from "./parts.js";
import { droppingErased, ownSecret } from "./secret.js";

/** @import { Refusal } from "../lib/api.js" */
/** @import { Session } from "../shell/session.js" */
/** @import { Claimed, ShownSolo } from "./types.js" */

/** @typedef {{moment: string, answer?: Claimed, errorText?: string}} Asking */

const RETRY_MS = 5000;
/** So that a redraw does not ask again. @type {WeakMap<Session, Asking>} */
const askings = new WeakMap();

/**
 * Asks once while a game runs, so that it is kept even if this page has gone by its end, and once after it.
 * @param {Session} session
 */
export function claim(session) {
  const solo = /** @type {ShownSolo | undefined} */ (session.table.extras.progress);
  const moment = `${session.game?.number} ${Boolean(session.game?.result)}`;
  const earlier = askings.get(session);
  if (!solo || earlier?.moment === moment) return earlier;
  /** @type {Asking} */
  const asking = { moment };
  askings.set(session, asking);
  const token = session.tokenOf.get(solo.person);
  const send = () =>
    droppingErased(() =>
      api(`tables/${session.code}/progress`, { token, json: { secret: ownSecret() } }, ["progress"]),
    );

  async function ask() {
    try {
      // After an erasure, the second try has a new secret.
      const sent = send().catch((error) => (error.code === "progress_erased" ? send() : Promise.reject(error)));
      [asking.answer] = await Promise.all([sent, loadParts()]);
    } catch (error) {
      const { message, status, code } = /** @type {Refusal} */ (error);
      if (code) asking.errorText = message;
      const mayPass = !status || status === 429 || (status >= 500 && code !== "progress_damaged");
      if (mayPass) setTimeout(() => askings.get(session) === asking && ask(), RETRY_MS);
    }
    session.emit("change");
  }
  ask();
  return asking;
}

/**
 * Nothing until the server has answered.
 * @param {Session} session
 */
export function endCard(session) {
  const { answer, errorText } = claim(session) ?? {};
  if (!answer || !session.game) return errorText && h("p", { key: "progress", class: "p-error" }, errorText);
  const name = session.game.game;
  return h(
    "section",
    { key: "progress", class: "pr-end", "aria-label": t("progress.title") },
    verdict(answer),
    h(
      "div",
      { class: "p-row" },
      nextButton(name, answer.standing.next),
      button("progress", t("progress.title"), `#/progress/${name}/${session.code}`),
    ),
  );
}

/** @param {Claimed} answer */
function verdict({ game, full }) {
  if (!game) return h("p", null, t(full ? "refusal.progress_full" : "progress.not_here"));
  if (game.rating === null) return h("p", null, whyUnrated(game.marks));
  return h(
    "p",
    { class: "pr-end-rating", "data-rating": game.rating },
    t(game.change === null ? "progress.rating.first" : "progress.rating"),
    " ",
    h("b", null, game.rating),
    " ",
    changeBadge(game.change),
  );
}
