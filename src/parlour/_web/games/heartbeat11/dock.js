// The player's own corner: what to do next, a button for each choice on the board, and the hand.

import { cardName, parseCard } from "../../lib/cards.js";
import { h } from "../../lib/dom.js";
import { advice, does } from "./advice.js";
import { burst, cardIcon, lap, pawnArt, pawnIcon, signIcon } from "./art.js";
import { hurtsOwnSide } from "./choices.js";
import { choiceLabel } from "./telling.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Say } from "../../lib/words.js" */
/** @import { Choice, Dock } from "./types.js" */

/** @type {(dock: Dock, t: Say) => Child} */
export function dockPanel(dock, t) {
  return h(
    "div",
    { key: "dock", class: ["h11-dock", dock.ready && "h11-ready"] },
    h(
      "div",
      { class: "h11-hand", role: "group", "aria-label": t("hand"), tabindex: -1 },
      dock.view.hand.map((_, index) => cardButton(dock, index, t)),
    ),
    h("div", { class: "h11-tray-slot" }, tray(dock, t)),
  );
}

/** @type {(dock: Dock, t: Say) => Child} */
function tray(dock, t) {
  const { view, ready, choices, chooser, scene, camera, follower } = dock;
  const { selection, pending, refused } = chooser;
  const folding = ready && view.moves[0]?.kind === "fold";
  const text = advice(dock, folding, t);
  const choosing = choices.length > 0 && !pending && !refused;
  const following = follower?.follows && !choices.length && !refused;
  const answers = Boolean(selection || refused);
  return h(
    "div",
    {
      class: [
        "h11-tray",
        !text && "h11-blank",
        choosing && "h11-choosing",
        following && "h11-following",
        (folding || pending || refused) && "h11-wordy",
        pending && hurtsOwnSide(view, pending) && "h11-warning",
      ],
    },
    choices.length > 0 &&
      h(
        "button",
        {
          key: "back",
          class: "h11-back",
          "aria-label": t(choosing && selection?.half ? "undo" : "back"),
          onclick: () => chooser.back(),
        },
        signIcon("undo"),
      ),
    !choices.length && !folding && pawnIcon(view.plays_for ?? scene.seat ?? 0),
    h("p", { class: "h11-advice", "aria-hidden": answers }, text),
    // Only the answer to a tap is read out: the shell announces the turns.
    h("span", { class: "sr-only", "aria-live": "polite" }, answers && text),
    folding &&
      h(
        "button",
        {
          key: "fold",
          class: ["h11-fold", scene.suggested && "h11-suggested"],
          "data-autofocus": true,
          onclick: dock.fold,
        },
        t("fold"),
      ),
    pending &&
      h(
        "button",
        {
          key: `confirm ${pending.key}`,
          class: ["h11-confirm", pending.key === dock.suggested?.key && "h11-suggested"],
          "data-pending": pending.key,
          "aria-label": `${t("confirm")}: ${choiceLabel({ ...pending, tag: "" }, scene, t)}`,
          onclick: () => chooser.choose(pending),
        },
        signIcon("tick"),
        t("confirm"),
      ),
    choosing &&
      h(
        "div",
        { class: "h11-options", role: "group", "aria-label": t("choices") },
        choices.map((choice) => choiceButton(dock, choice, t)),
      ),
    (following || (choosing && camera.hasCloseUp)) &&
      h(
        "button",
        {
          key: "zoom",
          class: "h11-zoom",
          "aria-label": t(camera.zoomed ? "zoom.out" : "zoom.in"),
          onclick: dock.toggleZoom,
        },
        signIcon(camera.zoomed ? "whole" : "closer"),
      ),
  );
}

/** @type {(dock: Dock, index: number, t: Say) => Child} */
function cardButton({ scene, view, ready, chooser }, index, t) {
  const { selection } = chooser;
  const card = view.hand[index];
  const { rank } = parseCard(card);
  const ranks = view.hand.map((each) => parseCard(each).rank);
  const stuck = ready && rank in view.unplayable;
  const hinted = ready ? ranks.indexOf(scene.suggested?.split(":")[0] ?? "") : -1;
  const suggested = index === hinted && (!selection || ranks[selection.card] !== rank);
  const label = `${cardName(card, t)}. ${stuck ? t("stuck") : does(rank, view, t)}`;
  return h(
    "button",
    {
      key: `${card} ${view.hand.indexOf(card) === index}`,
      class: ["h11-card", stuck && "h11-stuck", suggested && "h11-suggested"],
      style: { "--lean": index - (view.hand.length - 1) / 2 },
      "data-rank": rank,
      "data-autofocus": ready && index === ranks.findIndex((each) => !(each in view.unplayable)),
      "aria-pressed": selection?.card === index,
      "aria-label": suggested ? `${label} ${t("suggested")}` : label,
      onclick: () => chooser.pick(index),
    },
    cardIcon(card),
  );
}

/** @type {(dock: Dock, choice: Choice, t: Say) => Child} */
function choiceButton({ scene, choices, suggested, chooser }, choice, t) {
  const { key, tag, shows, part, byPawn, play } = choice;
  const goes = shows === "go";
  const alone = choices.length === 1 && byPawn && t(play ? "go" : "this_pawn");
  const point = () => chooser.highlight(key);
  const leave = () => chooser.highlight(null);
  const victim =
    goes &&
    part.takes !== null &&
    h(
      "svg",
      { class: "h11-icon", viewBox: "-70 -70 140 140" },
      burst(84),
      h("g", { transform: "scale(.9)" }, pawnArt(part.takes)),
    );
  const outcome =
    victim ||
    (goes && typeof part.to === "string" && signIcon("home")) ||
    (goes && part.from === null && signIcon("start"));
  return h(
    "button",
    {
      key,
      class: ["h11-choice", !byPawn && "h11-steps", choice === suggested && "h11-suggested"],
      "data-choice": key,
      "data-move": play?.move,
      "aria-label": [alone && `${alone}:`, choiceLabel(choice, scene, t), choice === suggested && t("suggested")]
        .filter(Boolean)
        .join(" "),
      onclick: () => chooser.choose(choice),
      onfocus: point,
      onmouseenter: point,
      onblur: leave,
      onmouseleave: leave,
    },
    tag && h("b", null, tag),
    byPawn && (choices.length < 4 || !outcome) && pawnIcon(part.seat, goes && part.owes && lap()),
    alone,
    outcome,
  );
}
