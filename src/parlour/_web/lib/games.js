import { sheet } from "./sheet.js";
import { words } from "./words.js";

/**
 * A game's words and style, without its screen.
 * @param {string} name
 */
export async function loadLook(name) {
  const style = sheet(new URL(`../games/${name}/screen.css`, import.meta.url));
  return (await Promise.all([words(name, `${name}-rules`, "cards", "common"), style]))[0];
}

/**
 * @param {string} name
 * @returns {Promise<{module: import("./screen.js").GameModule, t: import("./words.js").Say}>}
 */
export async function loadGame(name) {
  const [module, t] = await Promise.all([import(`../games/${name}/screen.js`), loadLook(name)]);
  return { module, t };
}

/**
 * Dresses the page in a game's colours, or in Parlour's own.
 * @param {string | null} name
 */
export function wear(name) {
  document.documentElement.dataset.game = name ?? "";
}
