// The front page: a box for each game, a code to join with, and this device's own games.

import { fileOf } from "../games/index.js";
import { serverInfo } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { field, form } from "../lib/forms.js";
import { button } from "../lib/icons.js";
import { knownTables, recall } from "../lib/memory.js";
import { loadStyleSheet } from "../lib/styles.js";
import { loadStyle } from "./frame.js";
import { gameBox } from "./game-box.js";
import { displayButton } from "./display-button.js";
import { loadPart } from "./lazy.js";
import { menuButton } from "./menu-button.js";
import { loadWords, t } from "./texts.js";

/** On a wide screen, more boxes than this take several rows. */
const MOST_IN_A_ROW = 5;
const REFRESH_MS = 60_000;

/** @param {HTMLElement} root */
export async function mount(root) {
  const [info, myGames] = await Promise.all([
    serverInfo(),
    knownTables().length ? import("./my-games.js") : null,
    loadWords("shell-home"),
    loadStyle("home"),
  ]);
  await Promise.all(info.games.map(({ name }) => loadStyleSheet(fileOf(name, "box.css"))));
  /** @type {import("./my-games.js").MyTable[]} */
  let tables = [];
  const columns = Math.ceil(info.games.length / Math.ceil(info.games.length / MOST_IN_A_ROW));

  function draw() {
    patch(
      root,
      h(
        "div",
        { class: "p-home" },
        h(
          "div",
          { class: "p-salon" },
          h(
            "header",
            { class: "p-hero" },
            h("img", { src: "web/shell/art/lamp.svg", alt: "", width: 160, height: 110 }),
            h("h1", null, "Parlour"),
            h("p", null, t("tagline")),
            displayButton(),
            button("puzzles", t("puzzles"), "#/puzzles", { icon: "puzzle", kind: "quiet" }),
            menuButton(),
          ),
          h(
            "main",
            null,
            myGames?.unfinishedList(tables),
            h(
              "ul",
              { class: "p-shelf", style: { "--columns": columns } },
              info.games.map((game) => h("li", null, gameBox(game, info.needs_password))),
            ),
            myGames?.finishedList(tables),
          ),
        ),
        h(
          "aside",
          { class: "p-floor", "aria-label": t("have_code") },
          form(
            { class: "p-inline" },
            ({ code }) => (location.hash = `#/${codeIn(code)}`),
            field(t("have_code"), {
              name: "code",
              class: "field p-code-field",
              autocapitalize: "characters",
              autocorrect: "off",
              spellcheck: "false",
              enterkeyhint: "go",
            }),
            button("enter", t("enter"), null, { kind: "primary" }),
            button("tv", t("as_tv"), openTv, { icon: "tv" }),
          ),
          h(
            "div",
            { class: "p-row" },
            button("progress", t("progress"), "#/progress", { icon: "flag" }),
            info.games.some(({ tournament }) => tournament) &&
              button("tournament", t("tournament"), openTournament, { icon: "cup" }),
            recall("books", []).length > 0 && button("books", t("books"), "#/book", { icon: "book", kind: "quiet" }),
            button("open-saved", t("open_saved"), "#/replay", { icon: "again", kind: "quiet" }),
          ),
        ),
        h("footer", { class: "p-small-print" }, t("unofficial")),
      ),
    );
  }

  const openTournament = () =>
    loadPart(import("../tournament/opening.js"), "tournament").then(({ askForGame }) => askForGame(info));

  /** @param {Event} event */
  function openTv(event) {
    const entry = /** @type {HTMLFormElement} */ (/** @type {HTMLButtonElement} */ (event.currentTarget).form);
    if (entry.reportValidity()) location.hash = `#/${codeIn(String(new FormData(entry).get("code")))}/tv`;
  }

  async function refresh() {
    if (document.hidden || !myGames) return;
    tables = await myGames.findMyTables(tables);
    draw();
  }

  draw();
  const staying = refresh().then(() => myGames?.stayInTournament(tables));
  const refreshing = setInterval(refresh, REFRESH_MS);
  document.addEventListener("visibilitychange", refresh);
  return {
    draw,
    destroy() {
      staying.then((leave) => leave?.());
      clearInterval(refreshing);
      document.removeEventListener("visibilitychange", refresh);
    },
  };
}

/** @param {string} typed a code in any case, with spaces or dashes, or a whole link */
const codeIn = (typed) =>
  typed
    .replace(/.*#\/|\/.*/g, "")
    .replace(/[^a-z0-9]/gi, "")
    .toUpperCase() || "-";
