// Loads what is in a game's folder and catalogues.

import { cataloguesOf, entryOf, fileOf } from "../games/index.js";
import { h } from "../lib/dom.js";
import { loadStyleSheet } from "../lib/styles.js";
import { words } from "../lib/words.js";

/**
 * A game's texts and style, without its screen.
 * @param {string} name
 */
export async function loadTextsAndStyle(name) {
  const style = loadStyleSheet(fileOf(name, "screen.css"));
  const { screen, refusals } = cataloguesOf(name);
  return (await Promise.all([words(...screen, ...refusals, "common"), style]))[0];
}

/**
 * The texts of a game's rules page and lessons.
 * @param {string} name
 */
export function loadLearningTexts(name) {
  const { learning, screen, refusals } = cataloguesOf(name);
  return words(...learning, ...screen, ...refusals, "common", "shell-learn", "shell-more");
}

/**
 * The texts of a game's coach. They are fetched with the first hint, to keep the first load small.
 * @param {string} name
 */
export const loadReasons = (name) => words(`${name}-coach`, ...cataloguesOf(name).refusals);

/**
 * @param {string} name
 * @param {boolean} [tv]
 * @returns {Promise<import("../lib/screen.js").LoadedGame>}
 */
export async function loadGame(name, tv) {
  const [module, t] = await Promise.all([
    entryOf(name).screen(),
    loadTextsAndStyle(name),
    tv && loadStyleSheet(fileOf(name, "tv.css")),
  ]);
  return { module, t };
}

/**
 * Gives the page a game's colours, or with null Parlour's own.
 * @param {string | null} name
 */
export function applyTheme(name) {
  document.documentElement.dataset.game = name ?? "";
}

/**
 * The picture on a game's box.
 * @param {string} name
 * @param {string} [kind] a further class
 */
export const boxArt = (name, kind) =>
  h("img", {
    key: `${name} ${kind}`,
    class: ["p-art", kind],
    src: fileOf(name, "box.svg").href,
    alt: "",
    width: 400,
    height: 300,
  });
