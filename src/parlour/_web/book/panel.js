// The score book at a table: the host's choice in the lobby, and the way in from the end screen.
// The server chooses each game's book when it starts, among those that the host's devices offer.

import { api } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { notifyError } from "../lib/notices.js";
import { words } from "../lib/words.js";
import { fetchBook, forgetBook, heldBooks, holdBook, titleOf } from "./held-books.js";

/** @typedef {import("../shell/session.js").Session} Session */
/**
 * `ShownBook` in scorekeeper.py explains the fields.
 * @typedef {object} ShownBook
 * @property {string | null} id
 * @property {Record<string, number>} readers
 * @property {boolean} for_host
 * @property {boolean} due
 * @property {string | null} next
 */

const RETRY_MS = 5000;

/** @type {import("../lib/words.js").Say | undefined} */
let say;
/** By topic, the state in which a table last asked, so that a redraw does not ask again. */
const asked = /** @type {WeakMap<Session, Record<string, string>>} */ (new WeakMap());
let asking = Promise.resolve();

/** @type {(session: Session) => ShownBook | undefined} */
const bookOf = (session) => session.table.extras.book;
/** @param {string | null | undefined} id */
const held = (id) => heldBooks().find((book) => book.id === id);
const heldSecrets = () => heldBooks().map((book) => book.key);

/**
 * Offers this device's books if it hosts, and fetches a secret for each book that it may open.
 * @param {Session} session
 */
export function exchangeBooks(session) {
  const { phase, people } = session.table;
  const book = bookOf(session);
  if (session.hosting && (phase === "lobby" || book))
    askOnce(session, "offer", String(people.find(({ host }) => host)?.id), () => offer(session));
  askOnce(session, "secret", JSON.stringify([session.game?.number, book?.id, book?.due, book?.readers]), async () => {
    if (!book?.id) return;
    /** @type {Record<string, number | "host">} */
    const readers = { ...(book.for_host && { [book.id]: "host" }), ...book.readers };
    const bookSecret = held(book.id)?.key;
    if (bookSecret) await fetchBook(bookSecret);
    for (const [id, as] of Object.entries(readers)) {
      if (held(id)) continue;
      const given = await session.call("book/key", { json: { id }, as });
      holdBook(given);
      await fetchBook(given.key);
    }
  });
  // So that the lobby calls it by the names that are in it now.
  const next = held(book?.next);
  if (next) askOnce(session, "title", next.id, () => fetchBook(next.key));
}

/** @param {Session} session */
export function lobbyPanel(session) {
  const { id: latest, next, for_host: isForHost } = bookOf(session) ?? {};
  const books = heldBooks().filter(({ names }) => names.length);
  // A book that this host has just begun is not held until its secret has come.
  const isTheirs = Boolean(next && !held(next)) && !(isForHost && next === latest);
  const t = (books.length > 0 || isTheirs) && textsFor(session);
  if (!t) return null;

  /** @param {{target: HTMLSelectElement}} event */
  const onchange = ({ target }) => choose(session, held(target.value)?.key).catch(notifyError);

  return h(
    "section",
    { key: "book", class: "p-card p-stack" },
    h(
      "label",
      { class: "p-label" },
      t("book"),
      h(
        "select",
        {
          class: "field",
          name: "book",
          value: isTheirs || books.some(({ id }) => id === next) ? next : "",
          onchange,
          "aria-describedby": "book-help",
        },
        isTheirs && h("option", { key: next, value: next }, t("book.theirs")),
        books.map((book) => h("option", { key: book.id, value: book.id }, titleOf(book, t))),
        h("option", { key: "new", value: "" }, t("book.new")),
      ),
    ),
    h("p", { id: "book-help", class: "p-muted" }, t("book.help")),
  );
}

/** @param {Session} session */
export function endButton(session) {
  const book = bookOf(session);
  const t = textsFor(session);
  // A practice game goes into no book.
  if (!t || session.table.given !== null) return null;
  const bookSecret = held(book?.id)?.key;
  if (bookSecret)
    return button("book", t("book"), `#/book/${bookSecret}/${session.code}`, { icon: "book", kind: "quiet" });
  const keep = () => offer(session).catch(notifyError);
  return !book && session.hosting && button("keep-score", t("book.keep"), keep, { icon: "book", kind: "quiet" });
}

/**
 * Nothing until they have loaded. The lobby of a device without books never asks for them.
 * @param {Session} session
 */
function textsFor(session) {
  if (!say) askOnce(session, "texts", "", async () => (say = await words("book")));
  return say;
}

/**
 * @param {Session} session
 * @param {string} topic
 * @param {string} state
 * @param {() => Promise<unknown>} ask
 */
function askOnce(session, topic, state, ask) {
  const states = asked.get(session) ?? {};
  if (states[topic] === state) return;
  asked.set(session, Object.assign(states, { [topic]: state }));
  asking = asking
    .then(async () => void (await ask().finally(() => session.emit("change"))))
    .catch((error) => {
      setTimeout(() => {
        delete states[topic];
        // A whole room asks at once when a tournament ends, and nothing else draws its podium again.
        if (error.code === "too_fast") session.emit("change");
      }, RETRY_MS);
    });
}

/**
 * @param {Session} session
 * @param {string} path
 * @param {object} json
 */
const postAsHost = (session, path, json) =>
  api(`tables/${session.code}/${path}`, { json, token: session.tokenOf.get("host") }, ["book"]);

/** @param {Session} session */
const offer = (session) => postAsHost(session, "book/offer", { keys: heldSecrets() });

/**
 * @param {Session} session
 * @param {string} [bookSecret] without one, a new book is started
 */
async function choose(session, bookSecret) {
  try {
    holdBook(await postAsHost(session, "book", { key: bookSecret }));
  } catch (error) {
    // The server at this address has another store now.
    if (bookSecret && /** @type {import("../lib/api.js").Refusal} */ (error).code === "no_book") forgetBook(bookSecret);
    throw error;
  } finally {
    session.emit("change");
  }
}
