// The cards on the felt, and the cells where the next one may go.

import { h } from "../../lib/dom.js";
import { back, boxOf, deck, DECKS, face, icon, picture, place, QUESTION_MARK, STAR_ICON, tag } from "./art.js";
import { offerLabel } from "./telling.js";

/** @typedef {import("./types.js").State} State */
/** @typedef {import("./types.js").Actions} Actions */
/** @typedef {import("./types.js").Offer} Offer */
/** @typedef {import("./types.js").Move} Move */
/** @typedef {import("../../lib/words.js").Say} Say */

const PLUS = icon("M12 7v10M7 12h10");
const POINTER = h(
  "svg",
  { class: "sv-pointer", viewBox: "0 0 24 24", "aria-hidden": true },
  h("path", { d: "M8 2h8v9h6L12 22 2 11h6Z" }),
);

/**
 * Whether the screen takes a move now.
 * @param {State} state
 */
export const ready = ({ pending, animating, scene }) =>
  !pending && !animating && !scene.result && scene.toMove.length > 0;

/** @param {State} state */
export const offersOf = (state) => (ready(state) && !state.choosing ? state.scene.view.cells : []);

/**
 * The cell that the keyboard is on: where it was left, or else the most promising one.
 * @param {State} state
 * @returns {Offer | undefined}
 */
export function offerAtCursor(state) {
  const offers = offersOf(state);
  return (
    offers.find((offer) => offer.cell === state.cursor) ??
    offers.find((offer) => isSuggested(offer, state)) ??
    offers.find((offer) => offer.moves[0].formation) ??
    offers.find((offer) => offer.cover) ??
    offers[0]
  );
}

/**
 * Left and right go through the legal cells in reading order, so that they reach every one; up
 * and down go to the nearest that way.
 * @param {State} state
 * @param {number} right
 * @param {number} down
 */
export function neighbour(state, right, down) {
  const offers = offersOf(state);
  const from = offerAtCursor(state);
  if (!from) return null;
  if (right) return offers[(offers.indexOf(from) + right + offers.length) % offers.length].cell;
  const [x, y] = place(from.cell);
  const distance = (/** @type {string} */ cell) => 1.5 * Math.abs(place(cell)[0] - x) + Math.abs(place(cell)[1] - y);
  const beyond = offers.map((offer) => offer.cell).filter((cell) => (place(cell)[1] - y) * down > 0);
  return beyond.sort((a, b) => distance(a) - distance(b))[0] ?? from.cell;
}

/**
 * @param {State} state
 * @param {Actions} actions
 * @param {Say} t
 */
export function drawTable(state, actions, t) {
  const { layout, choosing, scene } = state;
  const offers = offersOf(state);
  const cursor = offerAtCursor(state);
  const scoringMoves = offers.flatMap((offer) => offer.moves).filter((move) => move.formation);
  return [
    DECKS.map((cell, seat) =>
      h(
        "div",
        {
          key: cell,
          class: ["sv-card", "sv-deck", !layout.cards_left[seat] && "empty"],
          style: over([cell]),
          "data-card": cell,
          "aria-hidden": true,
        },
        picture(deck(seat, layout.cards_left[seat])),
      ),
    ),
    state.under &&
      state.last &&
      h("div", { key: "under", class: "sv-card", style: over([state.last]) }, picture(back(state.under))),
    Object.keys(layout.board).map((cell) => drawCard(cell, state)),
    scoringMoves.map((move) => outline(move.cells, move.move, "promised")),
    state.scored.length > 0 && outline(state.scored, "scored", "scored"),
    offers.map((offer) =>
      h(
        "button",
        {
          key: offer.cell,
          class: [
            "sv-cell",
            offer.moves[0].formation && "scores",
            offer.cover && "covers",
            offer === cursor && "cursor",
            offer.cell === state.aimed && "aimed",
          ],
          style: over([offer.cell]),
          tabindex: offer === cursor ? 0 : -1,
          "data-cell": offer.cell,
          "data-suggested": isSuggested(offer, state),
          "aria-label": offerLabel(offer, scene, t),
          onclick: (/** @type {MouseEvent} */ event) => event.detail || actions.pick(offer),
        },
        (offer.cover || offer.cell === state.aimed) && picture(back(scene.seat ?? 0)),
        offer.moves[0].formation ? STAR_ICON : !offer.cover && PLUS,
        isSuggested(offer, state) && POINTER,
      ),
    ),
    !choosing && !state.pending && scene.sketch?.art,
    choosing && [
      h("div", { key: "chosen", class: "sv-card last", style: over([choosing.cell]) }, picture(back(scene.seat ?? 0))),
      choosing.moves.map((move, index) =>
        outline(move.cells, move.move, `option tint-${index % 4}`, move === state.preview),
      ),
      choosing.moves.map((move, index) => drawHandle(move, index, choosing.cell, state, actions)),
    ],
  ];
}

/**
 * @param {string} cell
 * @param {State} state
 */
function drawCard(cell, state) {
  const { view } = state.scene;
  const owner = state.layout.board[cell];
  const settled = state.layout === view;
  const known = state.layout.faces[cell] ?? view.hidden?.[cell];
  // A guessed card shows its label only while it matters, or the table would fill with labels.
  const labelled = view.hidden || cell === state.last || cell === view.coverable;
  const query = settled && cell === view.guessable && !state.choosing;
  const aside = state.choosing && !state.choosing.moves.some((move) => move.cells.includes(cell));
  return h(
    "div",
    {
      key: cell,
      class: [
        "sv-card",
        owner === "*" && !state.scored.includes(cell) && "spent",
        cell === state.last && owner !== "*" && "last",
        aside && "aside",
      ],
      style: over([cell]),
      "data-card": cell,
      "data-owner": owner,
    },
    picture(owner === "*" ? face(known) : [back(owner), labelled && known && tag(known), query && QUESTION_MARK]),
  );
}

/**
 * A formation's number, on the part of it that the new card does not share with the others. The
 * tray has the same choices, for the keyboard and for screen readers.
 * @param {Move} move
 * @param {number} index
 * @param {string} cell
 * @param {State} state
 * @param {Actions} actions
 */
function drawHandle(move, index, cell, state, actions) {
  const [x, y] = place(cell);
  const distance = (/** @type {string} */ other) => Math.abs(place(other)[0] - x) + Math.abs(place(other)[1] - y);
  const [farthest] = [...move.cells].sort((a, b) => distance(b) - distance(a));
  return h(
    "div",
    {
      key: `handle ${move.move}`,
      class: ["sv-handle", `tint-${index % 4}`],
      style: over([farthest]),
      "aria-hidden": true,
    },
    h(
      "span",
      {
        "data-handle": move.move,
        "data-suggested": move.move === state.scene.suggested,
        onpointerenter: () => actions.set({ preview: move }),
      },
      index + 1,
    ),
  );
}

/**
 * @param {string[]} cells
 * @param {string} key
 * @param {string} kind
 */
function outline(cells, key, kind, lit = false) {
  return h("div", { key: `outline ${key}`, class: ["sv-outline", kind, lit && "lit"], style: over(cells) });
}

/**
 * @param {Offer} offer
 * @param {State} state
 */
const isSuggested = (offer, state) => offer.moves.some(({ move }) => move === state.scene.suggested);

/**
 * The style that puts an element on these cells.
 * @param {string[]} cells
 */
export function over(cells) {
  const { left, top, right, bottom } = boxOf(cells);
  return { left: `${left}px`, top: `${top}px`, width: `${right - left}px`, height: `${bottom - top}px` };
}
