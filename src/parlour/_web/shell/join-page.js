// Where the QR code leads: the page that asks a newcomer for their name, and lets a known guest say so.

import { api } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { form, nameField } from "../lib/forms.js";
import { button } from "../lib/icons.js";
import { recall, tokensOf } from "../lib/memory.js";
import { listOf } from "../lib/words.js";
import { absentGamePage, pageBar } from "./frame.js";
import { boxArt } from "./game-files.js";
import { askToBe, idempotencyKey, join, namesake } from "./joining.js";
import { displayButton } from "./display-button.js";
import { menuButton } from "./menu-button.js";
import { LooksDraft } from "./own-looks.js";
import { GAME_ABSENT } from "./session.js";
import { t } from "./texts.js";

const RETRY_MS = 3000;

/**
 * @param {HTMLElement} root
 * @param {string} code
 * @param {() => void} enter
 */
export async function openJoinPage(root, code, enter) {
  let errorText = "";
  let open = true;
  let absent = false;
  /** @type {import("../lib/wire.js").TableSummary | undefined} */
  let table;
  /** @type {import("../lib/api.js").Refusal | undefined} */
  let refused;
  const draft = new LooksDraft(() => table?.people ?? [], true, draw);
  // Made now, so that two tabs have the same one even if both are sent at once.
  idempotencyKey(`${code} people`);
  /** Whether another tab has joined meanwhile. */
  const isIn = () => tokensOf(code).tokens.length > 0;
  const followOtherTab = () => open && isIn() && enter();

  async function lookUp() {
    if (!open) return;
    try {
      table = await api(`tables/${code || "-"}`);
      [errorText, absent] = [table?.round ? t("join.round") : "", false];
    } catch (error) {
      const refusal = /** @type {import("../lib/api.js").Refusal} */ (error);
      // The server does not answer while it is being started again with the game.
      if (refusal.status || !absent) [errorText, absent] = [refusal.message, refusal.code === GAME_ABSENT];
      if (absent) setTimeout(lookUp, RETRY_MS);
    }
    draw();
  }

  /** @param {Record<string, string>} fields */
  async function sit({ name }) {
    if (isIn()) return enter();
    const { looks } = draft;
    try {
      await join(code, name, looks);
      draft.joinedAs(name, looks);
      if (open) enter();
    } catch (error) {
      refused = /** @type {import("../lib/api.js").Refusal} */ (error);
      // Whoever has the name may have come after this page was opened.
      if (refused.status) table = await api(`tables/${code}`).catch(() => table);
      errorText = refused.message;
      draw();
    }
  }

  function draw() {
    if (!open) return;
    if (absent) return patch(root, absentGamePage(errorText));
    const alert = h("p", { class: "p-error", role: "alert" }, errorText);
    const known = namesake(refused, table?.people ?? []);
    patch(
      root,
      pageBar(table?.tournament ? t("tournament") : t("table", { code }), "#/", displayButton(), menuButton()),
      table && boxArt(table.game, "p-backdrop"),
      h(
        "main",
        { class: "p-join" },
        table && !table.round
          ? h(
              "div",
              { class: "p-card" },
              boxArt(table.game),
              form(
                { class: "p-stack" },
                sit,
                h("h2", null, table.title),
                h(
                  "p",
                  { class: "p-muted" },
                  table.names.length > 0 && !table.tournament && t("join.with", { names: listOf(table.names) }),
                  " ",
                  stateInWords(table),
                ),
                h("div", { class: "p-inline" }, draft.button(), nameField(t("your_name"), recall("name", ""))),
                alert,
                known && button("thats-me", t("join.thats_me", { name: known.name }), () => askToBe(code, known.id)),
                button("join", t(table.tournament ? "join.tournament" : "join.submit"), null, { kind: "primary" }),
                !known &&
                  table.people.some(({ bot, program }) => !bot && !program) &&
                  button("known", t("join.known"), `#/${code}/me`, { icon: "phone", kind: "quiet" }),
                button("tv", t("use_as_tv"), `#/${code}/tv`, { icon: "tv", kind: "quiet" }),
              ),
            )
          : h(
              "div",
              { class: "p-error-page p-stack" },
              alert,
              button("home", t("join.other_code"), "#/", { kind: "primary" }),
              table && button("tv", t("use_as_tv"), `#/${code}/tv`, { icon: "tv" }),
            ),
      ),
    );
  }
  await lookUp();
  addEventListener("storage", followOtherTab);
  return {
    draw,
    destroy() {
      open = false;
      removeEventListener("storage", followOtherTab);
    },
  };
}

/** @param {import("../lib/wire.js").TableSummary} table */
function stateInWords({ locked, phase, tournament }) {
  if (locked) return t("join.locked");
  if (!tournament) return phase === "playing" && t("join.running");
  if (tournament.full) return t("join.full");
  if (tournament.phase === "gathering") return false;
  return t(tournament.round < tournament.rounds ? "join.late" : "join.too_late");
}
