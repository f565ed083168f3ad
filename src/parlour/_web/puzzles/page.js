// #/puzzles is the overview, #/puzzles/GAME the same at that game's list, and #/puzzles/GAME/ID one puzzle.

import { Refusal } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { loadStyleSheet } from "../lib/styles.js";
import { errorPage } from "../shell/frame.js";
import { loadWords, t } from "../shell/texts.js";
import { openOverview } from "./overview.js";
import { fetchGames, fetchPuzzles, OVERVIEW } from "./routes.js";
import { openPuzzle } from "./solving.js";

/** The puzzle that this tab has just come from, so that the overview opens at its place. */
let last = { game: "", id: "" };

const unknownPage = () =>
  h(
    "main",
    { class: "p-error-page p-stack" },
    h("h1", null, t("puzzle.unknown")),
    button("all", t("puzzle.all"), OVERVIEW, { kind: "primary" }),
  );

/**
 * @param {HTMLElement} root
 * @param {string[]} parts
 */
export async function mount(root, [game = "", id = ""]) {
  await Promise.all([
    loadWords("puzzles"),
    loadStyleSheet(new URL(id ? "solving.css" : "overview.css", import.meta.url)),
  ]);
  const from = last;
  last = { game: "", id: "" };
  try {
    const games = await fetchGames();
    if (!id && (!game || games.includes(game))) return await openOverview(root, games, game ? { game, id } : from);
    const puzzles = games.includes(game) ? await fetchPuzzles(game) : [];
    const puzzle = puzzles.find((each) => each.id === id);
    if (puzzle) {
      const page = await openPuzzle(root, game, puzzle, puzzles);
      if (!page.isDaily()) last = { game, id };
      return page;
    }
    patch(root, unknownPage());
  } catch (error) {
    if (!(error instanceof Refusal)) throw error;
    patch(root, errorPage(error.message));
  }
  return { destroy() {} };
}
