// A group's score book, or the list of those that this device holds.

import { api, serverInfo } from "../lib/api.js";
import { dialog } from "../lib/dialog.js";
import { h, patch } from "../lib/dom.js";
import { download } from "../lib/download.js";
import { field, form } from "../lib/forms.js";
import { button } from "../lib/icons.js";
import { colourStyle } from "../lib/looks.js";
import { notifyError } from "../lib/notices.js";
import { loadStyleSheet } from "../lib/styles.js";
import { words } from "../lib/words.js";
import { pageBar } from "../shell/frame.js";
import { chart, percent } from "./chart.js";
import { entry, gameTitle, heart, named } from "./entries.js";
import { fetchBook, forgetBook, heldBooks, titleOf } from "./held-books.js";

/** @import { Book, BookPerson, Played, PlayedTournament } from "./held-books.js" */
/** @import { Say } from "../lib/words.js" */

/** A longer title is set smaller, to leave the scores in sight. */
const SHORT_TITLE = 16;

/** @param {string} title */
const coverTitle = (title) => h("h2", { class: [title.length > SHORT_TITLE && "bk-long"], title }, title);

/**
 * @param {HTMLElement} root
 * @param {string[]} parts the book's secret, and the table to go back to
 */
export async function mount(root, [bookSecret, code]) {
  const [t] = await Promise.all([words("book", "common"), loadStyleSheet(new URL("book.css", import.meta.url))]);
  /** @param {import("../lib/dom.js").Child} body */
  const show = (body) =>
    patch(
      root,
      pageBar(t(bookSecret ? "book" : "books"), /^\w+$/.test(code ?? "") ? `#/${code}` : "#/"),
      h("main", { class: "bk-page" }, body),
    );

  /** @param {Played | PlayedTournament} played */
  function askToRemove(played) {
    function remove() {
      modal.close();
      api("book/remove", { token: bookSecret, json: { game: played.id } }, ["book"])
        .then(load)
        // The button that had the focus has gone with the game.
        .then(() => document.getElementById("played")?.focus({ preventScroll: true }), notifyError);
    }
    const question = "lines" in played ? "remove.tournament" : "remove";
    const modal = dialog(
      () => t(question),
      () => [
        h("ol", { class: "bk-games" }, entry(played, t)),
        h("p", null, t(`${question}.help`)),
        h(
          "div",
          { class: "p-row" },
          button("keep", t("remove.no"), () => modal.close()),
          button("confirm", t("remove.yes"), remove, { kind: "primary" }),
        ),
      ],
      { kind: "bk-dialog" },
    );
  }

  async function load() {
    try {
      show(bookContents(await fetchBook(bookSecret), bookTools(bookSecret, t, load), askToRemove, t));
    } catch (error) {
      const { message, code: cause } = /** @type {import("../lib/api.js").Refusal} */ (error);
      if (cause === "no_book") forgetBook(bookSecret);
      show(h("p", { class: "p-error", role: "alert" }, message));
    }
  }

  document.title = `${t("book")} · Parlour`;
  if (bookSecret) await load();
  else show(bookshelf(t));
  return { destroy() {} };
}

/** @param {Say} t */
function bookshelf(t) {
  const books = heldBooks().filter(({ names }) => names.length);
  if (!books.length) return h("p", { class: "p-card p-stack bk-wide" }, t("empty"));
  return books.map((book) =>
    h("a", { class: "bk-cover", href: `#/book/${book.key}` }, heart, coverTitle(titleOf(book, t))),
  );
}

/**
 * @param {Book} book
 * @param {import("../lib/dom.js").Child} actions
 * @param {(played: Played | PlayedTournament) => void} onRemove
 * @param {Say} t
 */
function bookContents(book, actions, onRemove, t) {
  const together = book.games.flatMap(({ at, read }) =>
    read?.[1] ? [{ at, hearts: read[0], most_hearts: read[1] }] : [],
  );
  const botsPicked = book.games.some(({ read, shared_score: all }) => read && all && read[1] < all.most_hearts);
  // The wins also count games that are too old to be listed.
  const titleOfGame = (/** @type {string} */ name) =>
    gameTitle(book.games.find(({ game }) => game === name) ?? { game: name, title: name });
  const readable = book.people.filter(({ read }) => read[1]).map((who) => ({ who, tally: who.read }));
  const contestedGames = [...new Set(book.people.flatMap(({ wins }) => Object.keys(wins)))];
  const champions = book.people.flatMap((who) => (who.tournaments?.[0] ? [{ who, tally: who.tournaments }] : []));
  const latestFirst = [...book.games, ...book.tournaments].sort((a, b) => a.at - b.at).reverse();
  const counts = [
    (book.count > 0 || !book.tournament_count) && t("games", { count: book.count }),
    book.tournament_count > 0 && t("tournaments", { count: book.tournament_count }),
  ];
  /** @param {number[]} tally */
  const outOf = ([won, most]) => t("of", { won, most });
  /** @type {(title: string, ...body: import("../lib/dom.js").Child[]) => import("../lib/dom.js").Tree} */
  const card = (title, ...body) => h("section", { class: "p-card p-stack" }, h("h3", null, title), body);
  return [
    h(
      "div",
      { class: "bk-cover bk-wide" },
      heart,
      coverTitle(titleOf({ name: book.name, names: book.people.map(({ name }) => name) }, t)),
      h("p", null, counts.filter(Boolean).join(" · ")),
    ),
    book.full && h("p", { class: "p-error bk-wide" }, t("refusal.book_full")),
    together.length > 0 &&
      card(t("chart"), chart(together, t), botsPicked && h("p", { class: "p-muted" }, t("chart.bots"))),
    readable.length > 0 &&
      card(
        t("easiest"),
        bars(readable, ([won, most]) => percent(won / most)),
        h("p", { class: "p-muted" }, t("easiest.help")),
      ),
    champions.length > 0 && card(t("tournaments.won"), bars(champions, outOf)),
    contestedGames.map((game) =>
      card(
        t("wins", { title: titleOfGame(game) }),
        bars(
          book.people.flatMap((who) => (who.wins[game] ? [{ who, tally: who.wins[game] }] : [])),
          outOf,
        ),
      ),
    ),
    h("div", { class: "p-row bk-wide bk-tools" }, actions),
    h(
      "section",
      { class: "p-card p-stack bk-wide" },
      h("h3", { id: "played", tabindex: -1 }, t("played")),
      latestFirst.length
        ? h(
            "ol",
            { class: "bk-games" },
            latestFirst.map((played) => entry(played, t, () => onRemove(played))),
          )
        : h("p", null, t("empty")),
      book.count + book.tournament_count > latestFirst.length && h("p", { class: "p-muted" }, t("older")),
    ),
  ];
}

/**
 * @param {{who: BookPerson, tally: number[]}[]} rows
 * @param {(tally: number[]) => string} label
 */
function bars(rows, label) {
  const share = (/** @type {{tally: number[]}} */ { tally }) => tally[0] / tally[1];
  return h(
    "ol",
    { class: "bk-bars" },
    [...rows]
      .sort((a, b) => share(b) - share(a) || b.tally[1] - a.tally[1])
      .map((row) =>
        h(
          "li",
          null,
          named(row.who),
          h("b", null, label(row.tally)),
          h("i", { style: { ...(row.who.colour && colourStyle(row.who.colour)), "--share": `${100 * share(row)}%` } }),
        ),
      ),
  );
}

/**
 * @param {string} bookSecret
 * @param {Say} t
 * @param {() => Promise<void>} reload
 */
function bookTools(bookSecret, t, reload) {
  const save = () =>
    api("book/csv", { token: bookSecret, blob: true }, ["book"]).then(
      (file) => download(file, "parlour-scores.csv"),
      notifyError,
    );

  async function share() {
    const { local, addresses } = await serverInfo();
    const link = `${(local && addresses[0]) || location.href.split("#")[0]}#/book/${bookSecret}`;
    const select = (/** @type {{target: HTMLInputElement}} */ { target }) => target.select();
    dialog(
      () => t("share"),
      () => [h("p", null, t("share.help")), field(t("share.link"), { value: link, readonly: true, onfocus: select })],
    );
  }

  function rename() {
    const send = (/** @type {object} */ json) =>
      api("book/name", { token: bookSecret, json }, ["book"]).then(reload).then(modal.close, notifyError);
    const value = heldBooks().find((book) => book.key === bookSecret)?.name;
    const modal = dialog(
      () => t("rename"),
      () =>
        form(
          { class: "p-inline" },
          send,
          field(t("rename.label"), { name: "name", value, maxlength: 60, required: false }),
          h("button", { class: "button primary" }, t("rename.save")),
        ),
    );
  }

  return [
    button("share", t("share"), () => share().catch(notifyError), { icon: "link" }),
    button("csv", t("csv"), save, { icon: "list" }),
    button("rename", t("rename"), rename),
  ];
}
