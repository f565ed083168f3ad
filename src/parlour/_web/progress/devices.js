// Where a progress is kept: the private link to another device, forgetting it here, and erasing it.

import { api, serverInfo } from "../lib/api.js";
import { dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { field, form } from "../lib/forms.js";
import { button } from "../lib/icons.js";
import { notify, notifyError } from "../lib/notices.js";
import { canSave, forgetPuzzles, progress } from "../puzzles/progress.js";
import { loadStyle } from "../shell/frame.js";
import { copyable } from "../shell/invite-dialogs.js";
import { addressForGuests, qr } from "../shell/invite.js";
import { loadPart } from "../shell/lazy.js";
import { confirm } from "../shell/questions.js";
import { t } from "../shell/texts.js";
import { card } from "./cards.js";
import { exchangePuzzles } from "./puzzle-exchange.js";
import { ask, held, hold, ownSecret } from "./secret.js";

/** @param {() => unknown} reload */
export function devicesCard(reload) {
  /** @param {"forgotten" | "erased"} how */
  async function forget(how) {
    hold(null);
    forgetPuzzles();
    await reload();
    notify(t(`progress.${how}`));
  }
  async function erase() {
    if (held()) await ask("/erase", { method: "POST" });
    await forget("erased");
  }
  const askToForget = () => confirm("forget_progress", {}, () => forget("forgotten"));
  const askToErase = () => confirm("erase_progress", {}, () => erase().catch(notifyError));
  const hasAny = held() || Object.keys(progress().marks).length > 0;
  return card(
    "devices",
    t("progress.devices"),
    canSave() ? h("p", null, t("progress.devices.kept")) : h("p", { class: "p-error" }, t("progress.devices.not_kept")),
    h(
      "div",
      { class: "p-row" },
      button("progress-link", t("progress.link"), () => showLink(reload), { icon: "phone" }),
      hasAny && [
        button("forget", t("progress.forget"), askToForget, { icon: "swap", kind: "quiet" }),
        button("erase", t("progress.erase"), askToErase, { icon: "close", kind: "quiet" }),
      ],
    ),
  );
}

/** @param {() => unknown} onclose */
async function showLink(onclose) {
  await loadPart(loadStyle("people"), "shell-invite", "shell-home");
  /** @type {{url: string, rows: string[]} | undefined} */
  let link;
  let errorText = "";
  let needsPassword = false;

  /** @param {Record<string, string>} fields */
  async function reveal({ password }) {
    try {
      const secret = ownSecret();
      // Also makes sure that the server knows the secret, before any game.
      await exchangePuzzles(password);
      hold({ secret, linked: true });
      const url = `${addressForGuests(await serverInfo())}#/progress/link/${secret}`;
      link = { url, rows: (await api("qr", { json: { text: url } })).rows };
    } catch (error) {
      const { code, message } = /** @type {import("../lib/api.js").Refusal} */ (error);
      errorText = message;
      needsPassword ||= code === "password_needed";
    }
    modal.draw();
  }

  const modal = dialog(
    () => t("progress.link"),
    () => [
      h("p", null, t("progress.link.about")),
      h("p", { class: "p-error" }, t("progress.link.warning")),
      link
        ? [h("div", { class: "p-private-qr" }, qr(link.rows, t("progress.link.qr"))), copyable(link.url)]
        : form(
            { class: "p-stack" },
            reveal,
            h("p", { class: "p-error", role: "alert" }, errorText),
            needsPassword && field(t("password"), { name: "password", type: "password" }),
            button("show-link", t("progress.link.show"), null, { icon: "eye", kind: "primary" }),
          ),
    ],
    { onclose },
  );
}
