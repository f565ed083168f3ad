// The review of a game, under a replay's address. /review asks whose, /review/SEAT is the summary,
// /review/SEAT/NUMBER tries that move again, and /review/SEAT/done closes it.

import { cataloguesOf, entryOf, fileOf } from "../games/index.js";
import { h, patch } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { avatar, seatColours } from "../lib/looks.js";
import { announce } from "../lib/notices.js";
import { loadStyleSheet } from "../lib/styles.js";
import { words } from "../lib/words.js";
import { addressOf } from "../replay/opening.js";
import { noteSeat } from "../replay/retried.js";
import { loadStyle, pageBar } from "../shell/frame.js";
import { menuButton } from "../shell/menu-button.js";
import { loadWords } from "../shell/texts.js";
import { openRetry } from "./retry.js";
import { closing, summary } from "./summary.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Review } from "./types.js" */

/**
 * Fetches all that the pages need, and gives what opens one of them.
 * @param {import("../replay/sources.js").Saved} saved
 */
export async function prepare(saved) {
  const name = saved.recording.outline.game;
  const entry = entryOf(name);
  if (!entry.review) return null;
  const { screen, refusals } = cataloguesOf(name);
  const [module, miniature, t, say] = await Promise.all([
    entry.review(),
    entry.miniature?.(),
    words("review", "replay"),
    words(`${name}-review`, ...screen, ...refusals),
    loadWords("shell-more"),
    ...["more", "exercise"].map(loadStyle),
    entry.miniature && loadStyleSheet(fileOf(name, "miniature.css")),
    ...["summary.css", "retry.css"].map((file) => loadStyleSheet(new URL(file, import.meta.url))),
  ]);
  await module.load?.();
  /** @type {(root: HTMLElement, parts: string[]) => {draw(): void, destroy(): void}} */
  return (root, [seatPart, step]) => {
    const seat = saved.players.findIndex((_, each) => String(each) === seatPart);
    const review = { ...saved, t, say, module, miniature, seat };
    if (seat >= 0) return openSeat(root, review, step);
    const draw = () => drawPage(root, review, exitOf(review), seatChoice(review));
    draw();
    return { draw, destroy() {} };
  };
}

/** A file has no page of its own to go back to, but its replay. @param {Review} review */
const exitOf = ({ back, source }) => (back === "#/" ? addressOf(source) : back);

/**
 * @param {HTMLElement} root
 * @param {Review} review
 * @param {string | undefined} step
 */
function openSeat(root, review, step) {
  const { recording, seat, source, t } = review;
  const home = addressOf(source, "review", seat);
  /** @type {ReturnType<typeof openRetry> | undefined} */
  let retry;
  let [closed, waiting, errorText] = [false, false, ""];

  function draw() {
    if (closed) return;
    if (retry) return retry.draw();
    const found = recording.summaries.get(seat);
    const mistake = found?.play?.mistakes.find(({ number }) => String(number) === step);
    if (mistake) return void (retry = openRetry(root, review, mistake));
    if (found?.play && step && step !== "done") return location.replace(home);
    const status = errorText
      ? h("p", { class: "p-error", role: "alert" }, errorText)
      : !found?.done && thinking(found ? found.judged / (found.total || 1) : 0, waiting, t);
    if (found?.play && step) drawPage(root, review, home, closing(review, found.play));
    else drawPage(root, review, exitOf(review), summary(review, found, status));
  }

  noteSeat(recording, seat);
  draw();
  recording
    .summarise(
      seat,
      // The worker is left free for judging the tries.
      (found) => closed || Boolean(step && found?.play),
      (isWaiting) => {
        waiting = isWaiting;
        draw();
        if (!closed && !step && recording.summaries.get(seat)?.done) announce(t("review.ready"));
      },
    )
    .catch((error) => {
      errorText = error.message;
      draw();
    });
  return {
    draw,
    destroy() {
      closed = true;
      retry?.destroy();
    },
  };
}

/** @type {(root: HTMLElement, review: Review, back: string, body: Child) => void} */
function drawPage(root, { t, players }, back, body) {
  document.title = `${t("review.title")} · Parlour`;
  patch(
    root,
    h(
      "main",
      { key: "review", class: "rv-page", style: seatColours(players) },
      pageBar(t("review.title"), back, menuButton()),
      body,
    ),
  );
}

/** @type {(share: number, waiting: boolean, t: Review["t"]) => Child} */
const thinking = (share, waiting, t) =>
  h(
    "div",
    { key: "thinking", class: "rv-thinking", "data-waiting": waiting },
    h("p", { id: "rv-thinking", role: "status" }, t(waiting ? "review.waiting" : "review.thinking")),
    h("progress", { max: 1, value: share, "aria-labelledby": "rv-thinking" }),
  );

/** People come before bots. @param {Review} review */
function seatChoice({ players, source, t }) {
  const seats = [...players.keys()].sort((a, b) => Number(Boolean(players[a].bot)) - Number(Boolean(players[b].bot)));
  return h(
    "div",
    { class: "rv-body narrow" },
    h("h2", null, t("review.whose")),
    h(
      "div",
      { class: "rv-seats" },
      seats.map((seat) =>
        h(
          "a",
          { class: "button", href: addressOf(source, "review", seat), "data-do": `seat-${seat}` },
          avatar(players[seat]),
          h("span", null, players[seat].name),
        ),
      ),
    ),
    button("replay", t("review.replay"), addressOf(source), { icon: "play", kind: "quiet" }),
  );
}
