// Opens a tournament from the home page.

import { dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { boxArt } from "../shell/game-files.js";
import { openTable, passwordField } from "../shell/open-table.js";
import { t } from "../shell/texts.js";

/**
 * Asks for the game, and opens a hall.
 * @param {import("../lib/wire.js").ServerInfo} server
 */
export function askForGame({ games, needs_password: needsPassword }) {
  const offered = games.filter(({ tournament }) => tournament);
  let game = offered[0];
  let errorText = "";

  /** @param {Error} refusal */
  function showError({ message }) {
    errorText = message;
    modal.draw();
  }

  /** @param {Record<string, string>} fields */
  const open = ({ password }) =>
    openTable(game, "tournament", password).then((code) => (location.hash = `#/${code}`), showError);

  /** @param {import("../lib/wire.js").GameInfo} info */
  const choice = (info) =>
    h(
      "button",
      { class: "p-pick", "data-do": `tournament-${info.name}`, onclick: () => (game = info) },
      boxArt(info.name),
      h("span", null, h("b", null, info.title), t(info.tournament?.pairs ? "tournament.sides" : "tournament.alone")),
    );

  const fields = () => [
    h("p", null, t("tournament.about")),
    needsPassword && passwordField(),
    h("p", { class: "p-error", role: "alert" }, errorText),
    offered.map(choice),
  ];
  const title = () => t("tournament");
  const modal = dialog(title, () => form({ class: "p-stack" }, open, fields()));
}
