// The replay page. #/replay asks for a file. #/replay/SOURCE shows a game: a table's last finished one by its code,
// the one that this tab has "opened", or the "file" that `parlour replay` was started with.
// After that, /move/NUMBER begins at a move, and /review leads to the pages in `review/`.

import { patch } from "../lib/dom.js";
import { loadStyleSheet } from "../lib/styles.js";
import { words } from "../lib/words.js";
import { loadStyle } from "../shell/frame.js";
import { applyTheme } from "../shell/game-files.js";
import { addressOf, keptInTab, openSaved } from "./opening.js";
import { drawPicker } from "./picker.js";
import { isPassing } from "./recording.js";
import { backFrom, loadSaved, readSaved } from "./sources.js";
import { Viewer } from "./viewer.js";

/**
 * Handed from one page of a game to the next. So they need not wait for the server, and stay with
 * their game when its table finishes another.
 * @type {import("./sources.js").Saved | undefined}
 */
let handedOn;

/**
 * @param {HTMLElement} root
 * @param {string[]} parts
 */
export async function mount(root, [source = "", section, ...rest]) {
  let saved = handedOn?.source === source ? handedOn : undefined;
  if (source === "opened" && saved?.recording.outline.text !== keptInTab("replay")) saved = undefined;
  const [t, review] = await Promise.all([
    words("replay", "common"),
    section === "review" ? import("../review/page.js") : null,
    loadStyleSheet(new URL("replay.css", import.meta.url)),
    loadStyle("table"),
  ]);
  /** @type {{draw(): void, destroy(): void} | undefined} */
  let shown;
  /** @type {Parameters<typeof drawPicker>[0]} */
  let status = { loading: false, errorText: "" };
  let closed = false;

  /** @param {Blob} [picked] from this device's files, in place of the address's game */
  async function open(picked) {
    if (status.loading) return;
    status = { loading: true, errorText: "" };
    if (picked || !saved) draw();
    try {
      if (picked) {
        const recording = await readSaved(picked);
        if (closed) return;
        // Under that address the file survives a reload.
        const isThere = location.hash === addressOf("opened");
        openSaved(recording.outline.text);
        if (!isThere) return;
        saved = await loadSaved("opened", recording);
      }
      saved ??= await loadSaved(source);
      const openReview = saved.recording.coached && (await review?.prepare(saved));
      if (closed) return;
      applyTheme(saved.recording.outline.game);
      if (openReview) shown = openReview(root, rest);
      else shown = new Viewer(root, saved, t, (section === "move" && Math.trunc(Number(rest[0]))) || 0);
    } catch (error) {
      const again = !picked && isPassing(error) ? () => open() : undefined;
      status = { loading: false, errorText: /** @type {Error} */ (error).message, again };
      draw();
    }
  }

  function draw() {
    if (closed) return;
    if (shown) return shown.draw();
    document.title = `${t("replay.title")} · Parlour`;
    patch(root, drawPicker(status, source ? backFrom(source) : "#/", open, t));
  }

  if (source && (source !== "opened" || keptInTab("replay"))) open();
  else draw();
  return {
    // Back from a practice game, the table that may call is the one where the reviewed game was played.
    from: source === "opened" ? backFrom(source).split("/") : undefined,
    draw() {
      if (shown instanceof Viewer) shown.runner.refresh();
      draw();
    },
    destroy() {
      closed = true;
      handedOn = saved && `${location.hash}/`.startsWith(addressOf(saved.source, "")) ? saved : undefined;
      shown?.destroy();
    },
  };
}
