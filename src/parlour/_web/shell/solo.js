// Playing alone: the ladder to pick an opponent from, with how far this device's owner has come.

import { requiredGameInfo, serverInfo } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { notifyError } from "../lib/notices.js";
import { standingIn } from "../progress/standing.js";
import { openTable } from "./open-table.js";
import { askForOpponent } from "./opponent-dialog.js";
import { loadWords, t } from "./texts.js";

let opening = false;

/**
 * @param {string} name a game that has a ladder
 * @param {{level?: string, password?: string, preset?: string}} [options] `level` is marked, in place of the next
 */
export async function pickOpponent(name, { level, password, preset } = {}) {
  const [game, standing] = await Promise.all([requiredGameInfo(name), standingIn(name), loadWords("shell-solo")]);
  const { rated, rating, uncertainty, beaten } = standing;
  const next = level ?? standing.next;
  // A high level is out of sight on a phone.
  const ref = (/** @type {Element} */ element) =>
    setTimeout(() => element.closest("button")?.scrollIntoView({ block: "nearest" }));
  await askForOpponent(game, {
    title: () => t("solo.title"),
    above: () =>
      h(
        "div",
        { class: "p-own-rating" },
        h("p", null, rated ? [t("solo.rating"), " ", h("b", null, rating), ` ± ${uncertainty}`] : t("solo.unrated")),
        button("progress", t("solo.progress"), `#/progress/${name}`, { icon: "cup" }),
      ),
    usual: next,
    mark: (each) =>
      each === next
        ? h("span", { class: "p-opponent-mark next", ref }, t(rated || level ? "solo.next" : "solo.start"))
        : beaten.includes(each) && h("span", { class: "p-opponent-mark" }, t("solo.beaten")),
    password,
    open: (bot, given) => openTable(game, bot, given, preset),
  });
}

/**
 * Goes to a new game against this level, or to the ladder where the server wants its password.
 * @param {string} name
 * @param {string} level
 */
export async function playLevel(name, level) {
  if (opening) return;
  opening = true;
  try {
    const [game, server] = await Promise.all([requiredGameInfo(name), serverInfo()]);
    if (server.needs_password) await pickOpponent(name, { level });
    else location.hash = `#/${await openTable(game, level, undefined)}`;
  } catch (error) {
    notifyError(/** @type {Error} */ (error));
  } finally {
    opening = false;
  }
}
