// The replay page: #/replay opens a file, #/replay/CODE a table's last finished game, and
// #/replay/file the one that `parlour replay` was started with.

import { api } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { loadGame, applyTheme } from "../shell/game-files.js";
import { tokensOf } from "../lib/memory.js";
import { loadStyleSheet } from "../lib/styles.js";
import { words } from "../lib/words.js";
import { loadStyle, pageBar } from "../shell/frame.js";
import { menuButton } from "../shell/menu-button.js";
import { Recording } from "./recording.js";
import { Viewer } from "./viewer.js";

/** One byte more than the server takes, which is enough for it to say so. */
const MOST_BYTES = 500_001;
const OPENED = "parlour.replay";

/**
 * @param {HTMLElement} root
 * @param {string[]} parts
 */
export async function mount(root, [source]) {
  const [t] = await Promise.all([
    words("replay", "common"),
    loadStyleSheet(new URL("replay.css", import.meta.url)),
    loadStyle("table"),
  ]);
  const code = source && !["file", "opened"].includes(source) ? source : "";
  const back = `#/${code}`;
  /** @type {Viewer | undefined} */
  let viewer;
  let status = { loading: false, errorText: "" };
  let closed = false;

  /**
   * @param {Blob | Promise<Blob>} file
   * @param {boolean} [picked] from this device's files
   */
  async function open(file, picked) {
    if (status.loading) return;
    status = { loading: true, errorText: "" };
    draw();
    try {
      const recording = await Recording.open((await file).slice(0, MOST_BYTES));
      const [game, people] = await Promise.all([loadGame(recording.outline.game), code ? peopleAt(code) : []]);
      if (closed || (picked && keepAcrossReload(recording.outline.text))) return;
      applyTheme(recording.outline.game);
      viewer = new Viewer(root, recording, game, t, back, people);
    } catch (error) {
      status = { loading: false, errorText: /** @type {Error} */ (error).message };
      draw();
    }
  }

  function draw() {
    if (closed) return;
    if (viewer) {
      viewer.runner.refresh();
      return viewer.draw();
    }
    document.title = `${t("replay.title")} · Parlour`;
    patch(
      root,
      drawPicker(status, back, (file) => open(file, true), t),
    );
  }

  const file = fileOf(source);
  if (file) open(file);
  else draw();
  return {
    draw,
    destroy() {
      closed = true;
      viewer?.destroy();
    },
  };
}

/**
 * Moves on to an address under which the file survives a reload, where the browser has room for it.
 * @param {string} text
 */
function keepAcrossReload(text) {
  try {
    sessionStorage.setItem(OPENED, text);
  } catch {
    return false;
  }
  if (location.hash === "#/replay/opened") return false;
  location.hash = "#/replay/opened";
  return true;
}

/** @param {string} code */
function tokenFor(code) {
  const { tokens, host } = tokensOf(code.toUpperCase());
  return tokens[0] ?? host;
}

/**
 * They are only wanted for their colours, so a replay can do without them.
 * @param {string} code
 * @returns {Promise<import("../lib/wire.js").Person[]>}
 */
const peopleAt = (code) =>
  api(`tables/${encodeURIComponent(code)}`, { token: tokenFor(code) }).then(
    (table) => table.people,
    () => [],
  );

/**
 * @param {string | undefined} source
 * @returns {Blob | Promise<Blob> | null}
 */
function fileOf(source) {
  if (!source) return null;
  if (source === "file") return api("replay/file", { blob: true }, ["replay"]);
  if (source !== "opened") {
    return api(`tables/${encodeURIComponent(source)}/replay`, { blob: true, token: tokenFor(source) }, ["replay"]);
  }
  try {
    const text = sessionStorage.getItem(OPENED);
    return text ? new Blob([text]) : null;
  } catch {
    return null;
  }
}

/**
 * @param {{loading: boolean, errorText: string}} status
 * @param {string} back
 * @param {(file: File) => void} open
 * @param {import("../lib/words.js").Say} t
 */
function drawPicker({ loading, errorText }, back, open, t) {
  return h(
    "main",
    {
      class: "rp-picker",
      ondragover: (/** @type {DragEvent} */ event) => event.preventDefault(),
      ondrop(/** @type {DragEvent} */ event) {
        event.preventDefault();
        if (event.dataTransfer?.files[0]) open(event.dataTransfer.files[0]);
      },
    },
    pageBar(t("replay.title"), back, menuButton()),
    h(
      "div",
      { class: "rp-drop" },
      h(
        "svg",
        { viewBox: "0 0 120 50", "aria-hidden": true },
        h("path", { d: "M2 25 18 20 32 31 48 27 62 40 76 18 96 14 118 3" }),
        h("path", { d: "M2 25 18 30 32 19 48 23 62 10 76 32 96 36 118 47", "stroke-dasharray": "1 6" }),
      ),
      h("h2", null, t(loading ? "replay.loading" : "replay.pick")),
      h("p", { class: "rp-error", role: "alert" }, errorText),
      h(
        "div",
        { hidden: loading },
        h("p", null, t("replay.pick.help")),
        h(
          "label",
          { class: "button primary" },
          t("replay.pick.file"),
          h("input", {
            class: "sr-only",
            type: "file",
            onchange(/** @type {Event & {target: HTMLInputElement}} */ { target }) {
              if (target.files?.[0]) open(target.files[0]);
              // So that the same file can be chosen again once it is mended.
              target.value = "";
            },
          }),
        ),
        h("p", { class: "rp-help" }, t("replay.pick.drop")),
      ),
    ),
  );
}
