// What stands around the felt: the players' scores, the tray of choices, and the camera's buttons.

import { cardFace, cardName, suitIcon } from "../../lib/cards.js";
import { h } from "../../lib/dom.js";
import { avatar, colourStyle } from "../../lib/looks.js";
import {
  back,
  CELL_WIDTH,
  CROSS,
  formationDiagram,
  FORMATIONS,
  icon,
  picture,
  SMALLEST_LETTERS,
  STAR_ICON,
  TICK,
} from "./art.js";
import { neighbour, offerAtCursor, ready } from "./table.js";
import { choiceLabel, offerLabel } from "./telling.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("./types.js").Actions} Actions */
/** @typedef {import("../../lib/words.js").Say} Say */

const FINGER = 44;
const ZOOM_STEP = 1.4;
/** In rem, the smallest text on a TV. */
const SOFA_TEXT = 1.17;

/**
 * @param {number} seat
 * @param {import("../../lib/screen.js").Scene} scene
 * @param {import("./types.js").Layout} layout
 * @param {Say} t
 */
export function drawPlayer(seat, scene, layout, t) {
  const { target } = scene.view.house_rules;
  const { name, level } = scene.players[seat];
  const score = layout.scores[seat];
  const lit = scene.result ? scene.result.winners : scene.toMove;
  return h(
    "div",
    {
      class: ["sv-player", lit.includes(seat) && "lit"],
      style: colourStyle(scene.players[seat].colour),
      "data-player": seat,
      "data-score": score,
    },
    picture(back(seat)),
    h("b", { class: ["sv-name", name.length > 10 && "long"] }, avatar(scene.players[seat]), name),
    level && h("span", { class: "sr-only" }, t("bot_level", { level })),
    h(
      "span",
      { class: "sv-points", role: "img", "aria-label": t("player.points", { count: score, target }) },
      Array.from({ length: target }, (_, point) => h("i", { class: [point < score && "won"] }, STAR_ICON)),
    ),
    h(
      "span",
      { class: "sv-left" },
      t(seat === scene.seat && !scene.view.hidden ? "player.you" : "player.cards", { count: layout.cards_left[seat] }),
    ),
    h("span", { class: "sv-score", "aria-hidden": true }, score),
  );
}

/**
 * @param {State} state
 * @param {Actions} actions
 * @param {Say} t
 */
export function drawTray(state, actions, t) {
  const { view, seat, suggested } = state.scene;
  if (state.choosing) return drawChoices(state.choosing, state, actions, t);
  const pass =
    ready(state) &&
    view.can_pass &&
    h(
      "button",
      {
        class: "button primary",
        "data-move": "pass",
        "data-suggested": suggested === "pass",
        onclick: () => actions.play("pass"),
      },
      t("tray.pass"),
    );
  const guessing = state.pending?.startsWith("guess");
  if (view.guesses.length && (ready(state) || guessing)) return drawGuesses(pass, state, actions, t);

  const covered = view.coverable && view.faces[view.coverable];
  const verdict = state.verdict ?? (ready(state) && covered ? { card: covered, right: true } : null);
  if (verdict) {
    const mine = seat !== null && state.scene.toMove.includes(seat);
    return h(
      "div",
      { key: "verdict", class: ["sv-note", verdict.right ? "right" : "wrong"] },
      cardFace(verdict.card),
      h(
        "p",
        null,
        h("b", null, verdict.right ? TICK : CROSS, t(verdict.right ? "tray.right" : "tray.wrong")),
        mine && !pass ? t(verdict.right ? "tray.cover" : "tray.lay") : cardName(verdict.card, t),
      ),
      pass,
    );
  }
  if (pass) return h("div", { key: "pass", class: "sv-note" }, h("p", null, t("tray.stuck")), pass);
  return h(
    "ul",
    { class: "sv-legend", "aria-label": t("tray.legend") },
    FORMATIONS.map((formation) => h("li", null, formationDiagram(formation, seat ?? 0), t(`shape.${formation}`))),
  );
}

/**
 * @param {import("../../lib/dom.js").Child} pass
 * @param {State} state
 * @param {Actions} actions
 * @param {Say} t
 */
function drawGuesses(pass, state, actions, t) {
  const { view, suggested } = state.scene;
  const kind = view.house_rules.guess;
  return h(
    "div",
    { key: "guess", class: ["sv-guess", kind], role: "group", "aria-labelledby": "sv-ask" },
    h("p", { id: "sv-ask" }, h("i", { "aria-hidden": true }, "?"), t(`tray.guess.${kind}`)),
    h(
      "div",
      null,
      view.guesses.map(({ move, value, unseen }) =>
        h(
          "button",
          {
            class: ["sv-suit", move === state.pending && "chosen"],
            "data-move": move,
            "data-suggested": move === suggested,
            "aria-label": t("tray.guess", { guess: t(`${kind}.${value}`), count: unseen }),
            "aria-disabled": !ready(state),
            onclick: () => actions.play(move),
          },
          kind === "suit" ? suitIcon(value) : value,
          h("sub", { title: t("tray.unseen") }, `×${unseen}`),
        ),
      ),
      pass,
    ),
  );
}

/**
 * @param {import("./types.js").Offer} offer
 * @param {State} state
 * @param {Actions} actions
 * @param {Say} t
 */
function drawChoices(offer, state, actions, t) {
  return h(
    "div",
    { key: "choose", class: "sv-guess sv-choose", role: "group", "aria-labelledby": "sv-ask" },
    h("p", { id: "sv-ask" }, t("tray.choose")),
    h(
      "div",
      null,
      offer.moves.map((move, index) =>
        h(
          "button",
          {
            class: ["sv-suit", `tint-${index % 4}`],
            "data-move": move.move,
            "data-suggested": move.move === state.scene.suggested,
            "aria-label": choiceLabel(move, index, t),
            onclick: () => actions.play(move.move),
            onfocus: () => actions.set({ preview: move }),
            onpointerenter: () => actions.set({ preview: move }),
          },
          h("b", null, index + 1),
          offer.moves.length < 4 && h("small", null, t(`shape.${move.formation}`)),
        ),
      ),
      h(
        "button",
        {
          class: "sv-tool",
          "data-tool": "cancel",
          "aria-label": t("tray.cancel"),
          onclick: () => actions.set({ choosing: null }),
        },
        CROSS,
      ),
    ),
  );
}

/**
 * Whether cells have become too small for a finger.
 * @param {import("./camera.js").Camera} camera
 */
export const cramped = (camera) => camera.scale * CELL_WIDTH < FINGER;

/**
 * Whether the cards' letters have become too small to read from a sofa.
 * @param {import("./camera.js").Camera} camera
 */
export const distant = (camera) =>
  camera.scale * SMALLEST_LETTERS < SOFA_TEXT * parseFloat(getComputedStyle(document.documentElement).fontSize);

/**
 * The zoom buttons and, on a cramped table, full-sized ones that step through the legal cells.
 * @param {State} state
 * @param {Actions} actions
 * @param {import("./camera.js").Camera} camera
 * @param {Say} t
 */
export function drawTools(state, actions, camera, t) {
  /** @type {(name: string, d: string, onclick: () => void, more?: object) => import("../../lib/dom.js").Tree} */
  const tool = (name, d, onclick, more) =>
    h(
      "button",
      {
        key: name,
        class: "sv-tool",
        "data-tool": name,
        "aria-label": t(`tool.${name}`),
        title: t(`tool.${name}`),
        onclick,
        ...more,
      },
      icon(d),
    );
  const offer = cramped(camera) && !state.scene.view.hidden && offerAtCursor(state);
  return [
    offer && [
      tool("previous", "m14 6-6 6 6 6", () => actions.set({ cursor: neighbour(state, -1, 0), aimed: null })),
      tool("lay", "m5 13 5 5 9-11", () => actions.pick(offer), {
        "aria-label": `${t("tool.lay")}. ${offerLabel(offer, state.scene, t)}`,
      }),
      tool("next", "m10 6 6 6-6 6", () => actions.set({ cursor: neighbour(state, 1, 0), aimed: null })),
    ],
    h("span", { key: "gap" }),
    tool("out", "M6 12h12", () => camera.zoom(1 / ZOOM_STEP)),
    tool("in", "M12 6v12M6 12h12", () => camera.zoom(ZOOM_STEP)),
    tool("fit", "M4 9V4h5m6 0h5v5m0 6v5h-5m-6 0H4v-5", () => camera.fit(), { "data-needed": !camera.fitting }),
  ];
}
