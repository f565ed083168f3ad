// The router. Each page is a module with `mount(root, parts)`, loaded when it is first needed.

import { closeDialogs } from "../lib/dialog.js";
import { patch } from "../lib/dom.js";
import "../lib/double-taps.js";
import { applyDisplay } from "./display.js";
import { applyTheme } from "./game-files.js";
import { recall, tokensOf } from "../lib/memory.js";
import { placeNotices } from "../lib/notices.js";
import { bestLanguage, setLanguage } from "../lib/words.js";
import { errorPage, loadStyle } from "./frame.js";
import { loadPart, prefetch } from "./lazy.js";
// Loaded at once: sound needs a tap first, and the one that joins a table may be the last before the first turn.
import "./sound.js";
import { loadWords, t } from "./texts.js";

/**
 * A page without `draw` is mounted anew in a new language. `session` is its connection to a table, if it has one.
 * `from` stands in for an address that does not name the table.
 * @typedef {{destroy(): void, draw?(): void, session?: import("./session.js").Session, from?: string[]}} Page
 */

/** @typedef {() => Promise<{mount(root: HTMLElement, parts: string[]): Promise<Page>}>} PageImport */

/** By the first part of the address. Any other is a table's code. @type {Record<string, PageImport>} */
const PAGES = {
  "": () => import("./home-page.js"),
  rules: () => import("./rules-page.js"),
  learn: () => import("./lesson-page.js"),
  host: () => import("./recover-page.js"),
  replay: () => import("../replay/page.js"),
  book: () => import("../book/page.js"),
  progress: () => import("../progress/page.js"),
  puzzles: () => import("../puzzles/page.js"),
};
/** Pages on which somebody may pass the time while their table gets ready. */
const ASIDES = ["rules", "learn", "replay", "book", "progress", "puzzles"];
const app = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {Page | undefined} */
let page;
/** The code of the table that this tab was last at. */
let lastTable = "";
/** @type {(() => void) | undefined} */
let stopWatching;
let routing = Promise.resolve();

async function open() {
  const [first = "", ...rest] = location.hash.replace(/^#\/?/, "").split("/");
  const known = Object.hasOwn(PAGES, first);
  const root = document.createElement("div");
  try {
    const [{ mount }] = await Promise.all([known ? PAGES[first]() : import("./table-page.js"), loadWords()]);
    leave(root);
    page = await mount(root, known ? rest : [first, ...rest]);
    if (!known) lastTable = first.toUpperCase();
    else if (ASIDES.includes(first)) await watchOwnTable(page.from ?? rest);
  } catch (error) {
    console.error(error);
    leave(root);
    patch(root, errorPage(t("failed")));
  }
}

/** @param {string[]} parts of the address, which may name the table to go back to */
async function watchOwnTable(parts) {
  const code = [...parts, lastTable].find((part) => tokensOf(part).tokens.length > 0);
  if (!code) return;
  // The page itself works without it.
  const loading = Promise.all([loadPart(import("./summons.js"), "shell-strips"), loadStyle("summons")]);
  const [summons] = await loading.catch(() => []);
  stopWatching = summons?.watchTable(
    code,
    parts.includes(code),
    page?.session?.code === code ? page.session : undefined,
  );
}

/** @param {HTMLElement} root the next page's */
function leave(root) {
  closeDialogs();
  stopWatching?.();
  stopWatching = undefined;
  page?.destroy();
  page = undefined;
  applyTheme(null);
  document.title = "Parlour";
  app.replaceChildren(root);
  placeNotices();
  scrollTo(0, 0);
}

const route = () => (routing = routing.then(open).catch(console.error));

// An iPhone's voice needs a tap first, too.
if (recall("voice", false)) prefetch(() => import("../lib/voice.js"));
addEventListener("hashchange", route);
addEventListener("keydown", () => (document.documentElement.dataset.keyboard = ""), true);
addEventListener("parlour:language", () => (page?.draw ? page.draw() : route()));
Promise.all([
  setLanguage(bestLanguage([recall("language", ""), ...navigator.languages])),
  applyDisplay().catch(console.error),
]).then(route);
