// What this device remembers. Where storage is blocked, the history entry still survives a reload.

/** @typedef {{tokens: string[], host: string | null}} Keys */

const MOST_TABLES = 30;
/** @type {Record<string, any>} */
const spare = { ...history.state };
const keepSpare = () => history.replaceState(spare, "");
addEventListener("hashchange", keepSpare);

/**
 * @template T
 * @param {string} key
 * @param {T} fallback
 * @returns {T}
 */
export function recall(key, fallback) {
  try {
    return spare[key] ?? JSON.parse(localStorage.getItem(`parlour.${key}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} key
 * @param {unknown} value
 */
export function remember(key, value) {
  try {
    localStorage.setItem(`parlour.${key}`, JSON.stringify(value));
    delete spare[key];
  } catch {
    spare[key] = value;
  }
  if (history.state || key in spare) keepSpare();
}

/**
 * The latest first.
 * @returns {(Keys & {code: string})[]}
 */
export const knownTables = () => recall("tables", []);

/**
 * @param {string} code
 * @returns {Keys}
 */
export const keysOf = (code) => knownTables().find((table) => table.code === code) ?? { tokens: [], host: null };

/**
 * @param {string} code
 * @param {Partial<Keys>} change
 */
export function keepKeys(code, change) {
  const table = { ...keysOf(code), ...change, code };
  const others = knownTables().filter((other) => other.code !== code);
  remember("tables", (table.host || table.tokens.length ? [table, ...others] : others).slice(0, MOST_TABLES));
}
