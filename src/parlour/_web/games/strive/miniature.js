// A whole table in little, for a screen that shows many. Its cards are too small for letters.

import { parseCard, suitShape } from "../../lib/cards.js";
import { h } from "../../lib/dom.js";
import { back, boxOf, CELL_HEIGHT, CELL_WIDTH, DECKS, picture, place, STAR_ICON } from "./art.js";

/** @typedef {import("../../lib/screen.js").MiniatureModule<import("./view.js").View>} Module */

/** The decks, and room for a card on every side of them. */
const LEAST_SHOWN = ["-1,-1", "2,1"];
/** In a box as low and wide as this, the table is seen from its side, which makes the cards larger. */
const SIDEWAYS_FROM = 1.6;
const CARD = { width: 100, height: 140, rx: 9 };

/** @type {Module["figure"]} */
export const figure = (seat) => picture(back(seat));

/** @type {Module["score"]} */
export const score = (view, [seat]) => [STAR_ICON, view.scores[seat]];

/** @type {Module["open"]} */
export function open(first) {
  let before = first.board;
  /** @type {string[]} */
  let latest = [];

  return ({ board, faces }, toMove, aspect) => {
    const cells = Object.keys(board);
    const changed = cells.filter((cell) => board[cell] !== before[cell]);
    if (changed.length) latest = changed;
    before = board;
    const { left, top, right, bottom } = boxOf([...LEAST_SHOWN, ...cells]);
    const [width, height, isSideways] = [right - left, bottom - top, aspect >= SIDEWAYS_FROM];
    const box = isSideways ? [top, -right, height, width] : [left, top, width, height];
    const cards = h(
      "g",
      { transform: isSideways && "rotate(-90)" },
      DECKS.map((cell, seat) => onCell(cell, {}, stack(seat))),
      cells.map((cell) =>
        onCell(
          cell,
          { "data-card": cell, "data-owner": board[cell] },
          board[cell] === "*" ? flipped(faces[cell]) : back(board[cell]),
        ),
      ),
      latest.map((cell) => onCell(cell, { key: `latest ${cell}` }, h("rect", { ...CARD, class: "sv-mini-latest" }))),
    );
    return h("div", { class: "sv-mini" }, h("svg", { viewBox: box.join(" ") }, cards));
  };
}

/** @type {(cell: string, props: object, art: import("../../lib/dom.js").Child) => import("../../lib/dom.js").Child} */
function onCell(cell, props, art) {
  const [x, y] = place(cell);
  return h("g", { key: cell, transform: `translate(${x * CELL_WIDTH - 50} ${y * CELL_HEIGHT - 70})`, ...props }, art);
}

/** @param {number} seat */
const stack = (seat) =>
  h(
    "g",
    { transform: "scale(.86)" },
    [18, 9].map((shift) => h("rect", { ...CARD, class: "sv-mini-paper", x: shift, y: shift })),
    back(seat),
  );

/** @param {string | undefined} card */
const flipped = (card) =>
  h(
    "g",
    { class: "sv-mini-flipped", transform: "translate(10 14) scale(.8)" },
    h("rect", { ...CARD, class: "sv-mini-paper" }),
    card && suitShape(parseCard(card).suit, 50, 70, 64),
  );
