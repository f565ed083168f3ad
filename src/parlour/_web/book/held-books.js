// The score books whose secret this device holds.

import { api } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";

/**
 * A book as this device stores it.
 * @typedef {object} HeldBook
 * @property {string} id
 * @property {string} key the book's secret
 * @property {string} name
 * @property {string[]} names
 */
/** @typedef {{face: import("../lib/wire.js").Face | null, colour: import("../lib/wire.js").Colour | null}} Looks */
/**
 * @typedef {object} Played
 * @property {string} id
 * @property {string} game
 * @property {number} at
 * @property {string[]} names by seat, who is credited with it
 * @property {(string | null)[]} bots
 * @property {Looks[]} [looks] an old game lacks these two
 * @property {(Looks & {name: string, seats: number[]})[]} [people]
 * @property {string} title
 * @property {import("../lib/wire.js").MatchResult} result
 * @property {{hearts: number, most_hearts: number} | null} shared_score only where all won or lost together
 * @property {number[] | null} read for such a game: the hearts won on what people chose, and the most possible
 * @property {number} team_size
 */
/** @typedef {Looks & {name: string}} Named */
/** @typedef {{place: number, people: Named[], wins: number, points: number, opponents: number}} Line */
/**
 * @typedef {object} PlayedTournament
 * @property {string} id
 * @property {string} game
 * @property {string} title
 * @property {number} at
 * @property {number} rounds
 * @property {boolean} wins_first
 * @property {Line[]} lines the last standings
 */
/** @typedef {Named & {read: number[], wins: Record<string, number[]>, tournaments?: number[]}} BookPerson */
/**
 * `BookSummary` in reports.py explains the fields.
 * @typedef {object} Book
 * @property {string} id
 * @property {string} name
 * @property {number} count
 * @property {number} tournament_count
 * @property {boolean} full
 * @property {Played[]} games
 * @property {PlayedTournament[]} tournaments
 * @property {BookPerson[]} people
 */

const MOST_HELD = 30;

/** @returns {HeldBook[]} the latest first */
export const heldBooks = () => recall("books", []);

/** @param {Partial<HeldBook> & {id: string, key: string}} book */
export function holdBook(book) {
  const before = heldBooks().find(({ id }) => id === book.id);
  const others = heldBooks().filter(({ id }) => id !== book.id);
  remember("books", [{ name: "", names: [], ...before, ...book }, ...others].slice(0, MOST_HELD));
}

/** @param {string} bookSecret */
export const forgetBook = (bookSecret) =>
  remember(
    "books",
    heldBooks().filter((book) => book.key !== bookSecret),
  );

/**
 * @param {string} bookSecret
 * @returns {Promise<Book>}
 */
export async function fetchBook(bookSecret) {
  /** @type {Book} */
  const book = await api("book", { token: bookSecret }, ["book"]);
  holdBook({ id: book.id, key: bookSecret, name: book.name, names: book.people.map(({ name }) => name) });
  return book;
}

/**
 * @param {{name: string, names: string[]}} book
 * @param {import("../lib/words.js").Say} t
 */
export const titleOf = ({ name, names }, t) =>
  name || (names.length ? names.slice(0, 4).join(", ") + (names.length > 4 ? "…" : "") : t("book.new"));
