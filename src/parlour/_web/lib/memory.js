// What this device remembers. Where storage is blocked, the history entry still survives a reload.

/**
 * This device's tokens at one table: its people's, and the host's.
 * @typedef {{tokens: string[], host: string | null}} TableTokens
 */

const MOST_TABLES = 30;
/** @type {Record<string, any>} */
const inHistory = { ...history.state };
const saveFallback = () => history.replaceState(inHistory, "");
addEventListener("hashchange", saveFallback);

/**
 * @template T
 * @param {string} name
 * @param {T} fallback
 * @returns {T}
 */
export function recall(name, fallback) {
  try {
    return inHistory[name] ?? JSON.parse(localStorage.getItem(`parlour.${name}`) ?? "null") ?? fallback;
  } catch {
    return fallback;
  }
}

/**
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  try {
    localStorage.setItem(`parlour.${name}`, JSON.stringify(value));
    delete inHistory[name];
  } catch {
    inHistory[name] = value;
  }
  if (history.state || name in inHistory) saveFallback();
}

/**
 * The latest first.
 * @returns {(TableTokens & {code: string})[]}
 */
export const knownTables = () => recall("tables", []);

/**
 * @param {string} code
 * @returns {TableTokens}
 */
export const tokensOf = (code) => knownTables().find((table) => table.code === code) ?? { tokens: [], host: null };

/**
 * @param {string} code
 * @param {Partial<TableTokens>} change
 */
export function keepTokens(code, change) {
  const table = { ...tokensOf(code), ...change, code };
  const others = knownTables().filter((other) => other.code !== code);
  remember("tables", (table.host || table.tokens.length ? [table, ...others] : others).slice(0, MOST_TABLES));
}

/**
 * The round of a tournament that this device was last shown, with the codes of its hall and its tables.
 * @returns {{id: string, hall: string, tables: (string | null)[]}}
 */
export const lastRound = () => recall("round", { id: "", hall: "", tables: [] });
