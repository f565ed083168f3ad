// How other pages lead to a replay or a review, and what this tab keeps for that.

/**
 * What a saved game's file does not hold.
 * @typedef {object} About
 * @property {number} [seat] the reader's own, if that is known
 * @property {string} [back] where the bar's arrow leads
 * @property {Partial<import("../lib/screen.js").Player>[]} [players] by seat
 */

/** Where the browser has no room for a value, it lasts until a reload. @type {Map<string, string>} */
const unstored = new Map();

/** @type {(name: string, text: string) => void} */
export function keepInTab(name, text) {
  try {
    sessionStorage.removeItem(`parlour.${name}`);
    sessionStorage.setItem(`parlour.${name}`, text);
    unstored.delete(name);
  } catch {
    unstored.set(name, text);
  }
}

/** @param {string} name */
export function keptInTab(name) {
  try {
    return unstored.get(name) ?? sessionStorage.getItem(`parlour.${name}`);
  } catch {
    return null;
  }
}

/**
 * @param {string} source a table's code, "opened" or "file"
 * @param {...(string | number | undefined)} parts
 */
export const addressOf = (source, ...parts) =>
  ["#/replay", source, ...parts].filter((part) => part !== undefined).join("/");

/** @type {(source: string, about: About) => void} */
export const keepAbout = (source, about) => keepInTab(`replay-about.${source}`, JSON.stringify(about));

/** @type {(source: string) => About} */
export const aboutOf = (source) => JSON.parse(keptInTab(`replay-about.${source}`) ?? "{}");

/**
 * Goes to a saved game's replay, or to the review of a seat.
 * @param {string} text
 * @param {About & {review?: boolean}} [options]
 */
export function openSaved(text, { review, ...about } = {}) {
  keepInTab("replay", text);
  keepAbout("opened", about);
  location.hash = review ? addressOf("opened", "review", about.seat) : addressOf("opened");
}
