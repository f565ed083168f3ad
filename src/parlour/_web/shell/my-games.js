// The home page's lists of this device's tables: those that go on, and those that have ended.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { icon } from "../lib/icons.js";
import { keepTokens, knownTables, tokensOf } from "../lib/memory.js";
import { listOf } from "../lib/words.js";
import { loadStyle } from "./frame.js";
import { boxArt } from "./game-files.js";
import { loadPart } from "./lazy.js";
import { t } from "./texts.js";

/** @import { Person, TableSummary } from "../lib/wire.js" */
/**
 * `movers` are on this device. With `hasCompany`, a person plays on another.
 * @typedef {TableSummary & {movers: Person[], isShared: boolean, hasCompany: boolean}} MyTable
 */

const MOST_FINISHED = 6;

/**
 * The latest first.
 * @param {MyTable[]} earlier these stay listed while the server does not answer
 * @returns {Promise<MyTable[]>}
 */
export async function findMyTables(earlier) {
  const tables = await Promise.all(
    knownTables().map(async ({ code, tokens, host }) => {
      // Each answer names the person of one token.
      const answers = await Promise.all((tokens.length ? tokens : [host]).map((token) => summary(code, token)));
      const table = answers.find(Boolean);
      if (!table) return isKnown(code) ? earlier.find((each) => each.code === code) : null;
      const own = table.people.filter(({ id }) => answers.some((answer) => answer?.you === id));
      const movers = own.filter(({ seat, stand_in: standIn }) => !standIn && table.to_move.includes(seat ?? -1));
      const hasCompany = table.people.some((each) => each.seat !== null && !each.bot && !own.includes(each));
      return { ...table, movers, isShared: own.length > 1, hasCompany };
    }),
  );
  // Of the tables between games, only the latest is likely to be wanted again.
  return tables.flatMap((table, index) =>
    table && (table.phase !== "lobby" || !index || isRunning(table)) ? [table] : [],
  );
}

/** A tournament's hall is a lobby all evening. @param {TableSummary} table */
const isRunning = ({ tournament }) => tournament?.phase === "playing" || tournament?.phase === "between";

/**
 * Keeps this device in its latest tournament, so that the next round takes it to its table.
 * @param {MyTable[]} tables
 * @returns {Promise<(() => void) | undefined>} ends that
 */
export async function stayInTournament(tables) {
  const hall = tables.find(({ tournament, you }) => tournament && tournament.phase !== "over" && you !== null);
  if (!hall) return;
  const summons = await loadPart(import("./summons.js"), "shell-strips").catch(() => null);
  await loadStyle("summons").catch(() => {});
  return summons?.watchTable(hall.code, false);
}

/** @param {string} code */
const isKnown = (code) => knownTables().some((table) => table.code === code);

/**
 * Forgets a token that no longer works.
 * @param {string} code
 * @param {string | null} token
 * @returns {Promise<TableSummary | undefined>}
 */
const summary = (code, token) =>
  api(`tables/${code}`, { token }).catch((error) => {
    const { tokens, host } = tokensOf(code);
    if (error.status === 404) keepTokens(code, { tokens: [], host: null });
    if (error.status === 401) {
      keepTokens(code, { tokens: tokens.filter((other) => other !== token), host: host === token ? null : host });
    }
  });

/** @param {MyTable[]} tables */
export function unfinishedList(tables) {
  const links = tables
    .filter(({ phase }) => phase !== "over")
    .sort((a, b) => Number(isUrgent(b)) - Number(isUrgent(a)))
    .map((table) => link(table, turnInWords(table)));
  return links.length > 0 && h("nav", { key: "unfinished", class: "p-resume", "aria-label": t("unfinished") }, links);
}

/** @param {MyTable[]} tables */
export function finishedList(tables) {
  const links = tables
    .filter(({ phase }) => phase === "over")
    .slice(0, MOST_FINISHED)
    .map((table) => link(table, resultInWords(table)));
  return (
    links.length > 0 &&
    h(
      "nav",
      { key: "finished", class: "p-resume p-finished", "aria-labelledby": "finished" },
      h("h2", { id: "finished" }, t("finished")),
      links,
    )
  );
}

/** A practice game against bots can wait. @param {MyTable} table */
const isUrgent = ({ movers, practice, hasCompany }) => movers.length > 0 && (hasCompany || !practice);

/** @param {MyTable} table */
function headingOf(table) {
  if (table.practice) return t("resume.practice", table);
  if (table.phase === "over") return table.title;
  return t(table.tournament ? "resume.tournament" : "resume", table);
}

/** @param {MyTable} table */
function turnInWords({ movers, isShared, names, to_move: toMove, title, tournament }) {
  if (tournament) return tournament.round ? t("turn.round", { title, ...tournament }) : title;
  if (!movers.length)
    return toMove.length > 0 && t("turn.theirs", { names: listOf(toMove.map((seat) => names[seat])) });
  return isShared ? t("turn.named", { names: listOf(movers.map(({ name }) => name)) }) : t("your_turn");
}

/** @param {MyTable} table */
function resultInWords({ result, finishers }) {
  const names = finishers.map(({ name }) => name);
  const { winners = [], resigned } = result ?? {};
  if (!winners.length) return t("finished.no_winner");
  if (winners.length > 1 && winners.length === names.length) return t("finished.together");
  const won = t("finished.won", { names: listOf(winners.map((seat) => names[seat])), count: winners.length });
  return resigned === undefined ? won : `${t("event.resigned", { name: names[resigned] })} ${won}`;
}

/**
 * @param {MyTable} table
 * @param {string | false} status
 */
function link(table, status) {
  const { code, game, names } = table;
  return h(
    "a",
    { key: code, href: `#/${code}`, class: [isUrgent(table) && "p-my-turn"] },
    boxArt(game),
    h(
      "span",
      null,
      h("b", null, headingOf(table)),
      status && h("small", { class: "p-status" }, status),
      h("small", null, names.length ? `${code} · ${listOf(names)}` : code),
    ),
    icon("play"),
  );
}
