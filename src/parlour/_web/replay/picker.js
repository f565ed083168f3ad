// Where a saved game's file is chosen. It also shows that a game is being laid out, or why it cannot be.

import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { pageBar } from "../shell/frame.js";
import { menuButton } from "../shell/menu-button.js";

/**
 * @param {{loading: boolean, errorText: string, again?: () => void}} status `again` is for when the server was away
 * @param {string} back
 * @param {(file: File) => void} open
 * @param {import("../lib/words.js").Say} t
 */
export function drawPicker({ loading, errorText, again }, back, open, t) {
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
      again && button("again", t("replay.again"), again, { icon: "again", kind: "primary" }),
      h(
        "div",
        { hidden: loading || Boolean(again) },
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
