// Opens a private link: this device takes the progress over, and merges its own into it.

import { api, Refusal } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { form } from "../lib/forms.js";
import { button } from "../lib/icons.js";
import { notify } from "../lib/notices.js";
import { progress } from "../puzzles/progress.js";
import { keepInTab, keptInTab } from "../replay/opening.js";
import { pageBar } from "../shell/frame.js";
import { t } from "../shell/texts.js";
import { ask, held, hold, isSecret } from "./secret.js";

/** @import { Overview } from "./types.js" */

const KEPT = "progress-link";

/** @param {Overview | null} overview */
const gamesIn = (overview) => Object.values(overview?.standings ?? {}).reduce((sum, { played }) => sum + played, 0);

/**
 * @param {HTMLElement} root
 * @param {string | undefined} given the link's secret
 */
export async function openLink(root, given) {
  // The secret must not stay in the address bar, and a reload must still find it.
  if (given !== undefined) keepInTab(KEPT, given);
  history.replaceState(history.state, "", "#/progress/link");
  const secret = keptInTab(KEPT) ?? "";
  /** @type {{linked: number, games: number, puzzles: number} | undefined} */
  let question;
  let errorText = () => "";
  let isOffline = false;

  function leave() {
    keepInTab(KEPT, "");
    location.replace("#/progress");
  }

  async function takeOver() {
    const own = held()?.secret;
    if (own && own !== secret) await api("progress/merge", { token: secret, json: { secret: own } }, ["progress"]);
    hold({ secret, linked: true });
    leave();
    notify(t("progress.link.done"));
  }

  async function look() {
    if (!isSecret(secret)) return void (errorText = () => t("refusal.bad_progress_secret"));
    /** @type {Overview} */
    const linked = await api("progress", { token: secret }, ["progress"]);
    if (!linked.known) return void (errorText = () => t("refusal.no_progress"));
    if (held()?.secret === secret) return takeOver();
    // One that has been erased is dropped by now, and leaves nothing to merge.
    const own = held() && (await ask("").catch((error) => (held() ? Promise.reject(error) : null)));
    const [games, puzzles] = [gamesIn(own), Object.keys(progress().marks).length];
    if (!games && !puzzles) return takeOver();
    question = { linked: gamesIn(linked), games, puzzles };
  }

  /** @param {() => Promise<unknown>} step */
  async function attempt(step) {
    [errorText, isOffline] = [() => "", false];
    try {
      await step();
    } catch (error) {
      if (!(error instanceof Refusal)) throw error;
      errorText = () => error.message;
      isOffline = !error.status;
    }
    draw();
  }

  /** @param {NonNullable<typeof question>} counts */
  const mergeForm = ({ linked, games, puzzles }) =>
    form(
      { class: "p-card p-stack" },
      () => attempt(takeOver),
      h("h2", null, t("progress.merge")),
      h("p", null, t("progress.merge.linked", { count: linked })),
      h("p", null, t("progress.merge.own", { games, puzzles })),
      h("p", null, t("progress.merge.why")),
      button("merge", t("progress.merge.yes"), null, { kind: "primary" }),
      button("cancel", t("progress.merge.no"), leave),
    );

  const wayOn = () =>
    isOffline
      ? button("reload", t("try_again"), () => attempt(look))
      : button("own-progress", t("progress.link.own"), leave);

  function draw() {
    document.title = `${t("progress.title")} · Parlour`;
    patch(
      root,
      pageBar(t("progress.title"), "#/"),
      h(
        "main",
        { class: "pr-link p-stack" },
        h("p", { class: "p-error", role: "alert" }, errorText()),
        question ? mergeForm(question) : errorText() && wayOn(),
      ),
    );
  }

  await attempt(look);
  return { draw, destroy() {} };
}
