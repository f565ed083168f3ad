// A dialog in which a tap on an opponent opens a table against them.

import { Refusal, serverInfo } from "../lib/api.js";
import { dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { loadStyle } from "./frame.js";
import { loadPart } from "./lazy.js";
import { passwordField } from "./open-table.js";
import { loadOpponents, opponents } from "./opponents.js";
import { loadWords } from "./texts.js";

/** @import { Child } from "../lib/dom.js" */

/**
 * @typedef {object} Options
 * @property {() => string} title
 * @property {(draw: () => void) => Child} above
 * @property {string} usual the bot that Enter in the password's field chooses
 * @property {(level: string) => Child} [mark]
 * @property {() => Child} [instead] where there is nobody to choose
 * @property {string} [password] as far as it has been typed
 * @property {(bot: string, password: string | undefined) => Promise<string>} open gives the table's code
 */

/** On a slow link, an impatient tap asks a second time. @type {{close(): void} | undefined} */
let latest;

/**
 * @param {import("../lib/wire.js").GameInfo} game
 * @param {Options} options
 */
export async function askForOpponent(game, { title, above, usual, mark, instead, password, open }) {
  const [server] = await Promise.all([
    serverInfo(),
    loadOpponents(game),
    loadPart(loadStyle("opponent-dialog")),
    loadWords("shell-home", "shell-solo"),
  ]);
  let bot = usual;
  let errorText = "";
  const choose = (chosen = usual) => void (bot = chosen);

  /**
   * @param {Record<string, string>} fields
   * @param {HTMLFormElement} element
   */
  async function begin(fields, element) {
    try {
      location.hash = `#/${await open(bot, fields.password)}`;
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      errorText = error.message;
      modal.draw();
      element.querySelector(".p-error")?.scrollIntoView({ block: "center" });
    }
  }

  const modal = dialog(
    title,
    () =>
      form(
        { class: "p-stack" },
        begin,
        // Enter presses a form's first button.
        h("button", { hidden: true, onclick: () => choose() }),
        above(() => modal.draw()),
        server.needs_password && passwordField(password),
        h("p", { class: "p-error", role: "alert" }, errorText),
        instead?.() ?? opponents(game, server.own_bots, choose, mark),
      ),
    { kind: game.ladder.length ? "wide" : "" },
  );
  latest?.close();
  latest = modal;
}
