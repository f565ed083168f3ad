// A game's box on the home page, and the dialog that starts a table from it.

import { entryOf, isBuiltIn } from "../games/index.js";
import { Refusal } from "../lib/api.js";
import { dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { button } from "../lib/icons.js";
import { notifyError } from "../lib/notices.js";
import { paragraphsOf } from "../lib/prose.js";
import { boxArt } from "./game-files.js";
import { loadPart } from "./lazy.js";
import { openTable, passwordField } from "./open-table.js";
import { headCounts, playersInWords, t } from "./texts.js";

/** @import { GameInfo } from "../lib/wire.js" */

/**
 * The texts on a box. An own game has only its description.
 * @param {GameInfo} game
 */
export function blurbs({ name, description, player_counts: counts }) {
  if (isBuiltIn(name)) {
    const facts = t(`facts.${name}`, { players: headCounts(counts) });
    return { kind: t(`kind.${name}`), pitch: t(`pitch.${name}`), about: t(`about.${name}`), facts };
  }
  const [opening = ""] = paragraphsOf(description);
  return { kind: "", pitch: opening, about: opening, facts: playersInWords(counts) };
}

/**
 * @param {GameInfo} game
 * @param {boolean} needsPassword
 */
export function gameBox(game, needsPassword) {
  const { name, title } = game;
  const { kind, pitch, facts } = blurbs(game);
  return h(
    "button",
    {
      class: ["p-box", !isBuiltIn(name) && "p-own-game"],
      "data-box": name,
      onclick: () => openBox(game, needsPassword),
    },
    boxArt(name),
    h(
      "span",
      null,
      h("strong", null, title),
      kind && h("b", null, kind),
      h("span", null, pitch),
      h("small", null, facts),
    ),
  );
}

/**
 * For whoever has just learnt a game: opens its table, and asks only if there is something to ask.
 * @param {GameInfo} game
 * @param {boolean} needsPassword
 * @param {string} [preset] the one that they have learnt
 */
export async function playGame(game, needsPassword, preset) {
  if (needsPassword || !entryOf(game.name).needsCompany) openBox(game, needsPassword, { learnt: true, preset });
  else location.hash = `#/${await openTable(game, "friends", undefined, preset)}`;
}

/**
 * @param {GameInfo} game
 * @param {boolean} needsPassword
 * @param {{learnt?: boolean, preset?: string}} [options]
 */
function openBox(game, needsPassword, { learnt = false, preset } = {}) {
  const { name, title, player_counts: counts, skilled_bots: skilled } = game;
  const { lessons, needsCompany } = entryOf(name);
  const forSeveral = counts.some((count) => count > 1);
  let company = forSeveral ? "friends" : "alone";
  let errorText = "";

  /** @param {Record<string, string>} fields */
  async function begin({ password }) {
    try {
      location.hash = `#/${await openTable(game, company, password, preset)}`;
    } catch (error) {
      if (!(error instanceof Refusal)) return notifyError(/** @type {Error} */ (error));
      errorText = error.message;
      modal.draw();
    }
  }

  /** @param {Event} event */
  async function pickOpponent({ currentTarget }) {
    const password = /** @type {HTMLButtonElement} */ (currentTarget).form?.password?.value;
    await (await loadPart(import("./solo.js"))).pickOpponent(name, { password, preset });
  }

  /** @type {(value: string, picture: import("../lib/icons.js").Icon, kind?: string) => import("../lib/dom.js").Tree} */
  const choice = (value, picture, kind) =>
    button(value === "friends" ? "host" : value, t(`begin.${value}`), null, { icon: picture, kind, value });

  const modal = dialog(
    () => title,
    () => [
      boxArt(name, "p-lid"),
      !learnt && h("p", null, blurbs(game).about),
      form(
        {
          class: "p-stack",
          onclick: (/** @type {Event} */ { target }) =>
            (company = /** @type {Element} */ (target).closest("button")?.value || company),
        },
        begin,
        needsPassword && passwordField(),
        h("p", { class: "p-error", role: "alert" }, errorText),
        forSeveral && choice("friends", "person", "primary"),
        counts[0] === 1 && choice("alone", "play", forSeveral ? "" : "primary"),
        forSeveral &&
          !needsCompany &&
          h(
            "div",
            { class: "p-row p-halves" },
            game.ladder.length
              ? button("solo", t("begin.alone"), pickOpponent, { icon: "bot" })
              : [choice("casual", "bot"), skilled && choice("expert", "bot")],
            game.has_puzzles && button("game-puzzles", t("puzzles"), `#/puzzles/${name}`, { icon: "puzzle" }),
          ),
        game.tournament && !learnt && choice("tournament", "cup"),
      ),
      !learnt &&
        h(
          "div",
          { class: "p-row p-halves" },
          lessons && button("learn", t("learn"), `#/learn/${name}`, { icon: "bulb", kind: "quiet" }),
          button("rules", t("rules"), `#/rules/${name}`, { icon: "book", kind: "quiet" }),
        ),
    ],
  );
}
