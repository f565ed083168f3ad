// The router. Each page is a module with `mount(root, parts)`, loaded when it is first needed.

import { closeDialogs } from "../lib/dialog.js";
import { patch } from "../lib/dom.js";
import { wear } from "../lib/games.js";
import { recall } from "../lib/memory.js";
import { bestLanguage, setLanguage } from "../lib/words.js";
import { apology, loadWords, t } from "./frame.js";
// From the first page on, since the tap that joins a table may be the last before the turn comes.
import "./sound.js";

/** @typedef {{destroy(): void, draw?(): void}} Page A page without `draw` is mounted anew in a new language. */

const PAGES = new Map([
  ["", "./home.js"],
  ["rules", "./rules.js"],
  ["learn", "./lesson.js"],
  ["host", "./recover.js"],
  ["replay", "../replay/page.js"],
  ["book", "../book/page.js"],
]);
const app = /** @type {HTMLElement} */ (document.getElementById("app"));
/** @type {Page | undefined} */
let page;
let turn = Promise.resolve();

async function open() {
  const [first = "", ...rest] = location.hash.replace(/^#\/?/, "").split("/");
  const known = PAGES.get(first);
  const root = document.createElement("div");
  try {
    const [{ mount }] = await Promise.all([import(known ?? "./room.js"), loadWords()]);
    leave(root);
    page = await mount(root, known ? rest : [first, ...rest]);
  } catch (error) {
    console.error(error);
    leave(root);
    patch(root, apology(t("failed")));
  }
}

/** @param {HTMLElement} root the next page's */
function leave(root) {
  closeDialogs();
  page?.destroy();
  page = undefined;
  wear(null);
  document.title = "Parlour";
  app.replaceChildren(root);
  scrollTo(0, 0);
}

const route = () => (turn = turn.then(open).catch(console.error));

addEventListener("hashchange", route);
addEventListener("parlour:language", () => (page?.draw ? page.draw() : route()));
setLanguage(bestLanguage([recall("language", ""), ...navigator.languages])).then(route);
