// The pawns, their badges, and the pictures on the cards. A field is 100 across.

import { cardArt, parseCard } from "../../lib/cards.js";
import { h } from "../../lib/dom.js";
import { seatShades } from "../../lib/looks.js";

/** @typedef {import("../../lib/dom.js").Child} Child */

const INK = "#12304a";

/** By seat. Each has a shape of its own, so that nobody needs the colours; `face` is how low the eyes sit in it. */
export const SEATS = [
  { face: -8, shape: "M0 44C-14 32-47 12-47-15A25 25 0 0 1 0-27 25 25 0 0 1 47-15C47 12 14 32 0 44Z" },
  { face: -4, shape: "M0-43A43 43 0 0 1 0 43 43 43 0 0 1 0-43Z" },
  { face: 0, shape: "M0-49 18-24 48-14 29 11 30 42 0 32-30 42-29 11-48-14-18-24Z" },
  { face: 8, shape: "M-8-43Q0-53 8-43L47 26Q52 38 39 38H-39Q-52 38-47 26Z" },
  { face: -4, shape: "M-7-47Q0-53 7-47L46-7Q51 0 46 7L7 47Q0 53-7 47L-46 7Q-51 0-46-7Z" },
  { face: -5, shape: "M-28-38H28Q38-38 38-28V28Q38 38 28 38H-28Q-38 38-38 28V-28Q-38-38-28-38Z" },
  { face: -4, shape: "M-19-46H19V-19H46V19H19V46H-19V19H-46V-19H-19Z" },
  { face: -3, shape: "M0-19C24-58 66-44 35 1 62 42 22 56 0 26-22 56-62 42-35 1-66-44-24-58 0-19Z" },
].map((pawn, seat) => ({ ...pawn, ...seatShades(seat) }));

/** Line drawings in a box from -12 to 12. */
const SIGNS = {
  forward: "M-9 0H9M2-7 9 0 2 7",
  back: "M9 0H-9M-2-7-9 0-2 7",
  switch: "M-9-5H9M5-9 9-5 5-1M9 5H-9M-5 1-9 5-5 9",
  split: "M-10 0H-4L7-7M-4 0 7 7M2-9 8-8 7-2M2 9 8 8 7 2",
  start: "M-9 8Q-8-6 7-4M2-9 8-4 3 2",
  lap: "M7 4A8 8 0 1 1 7-4M8-10V-3H1",
  home: "M-10 0 0-9 10 0M-7-2V9H7V-2",
  undo: "M-3-9-9-3-3 3M-9-3H3A6 6 0 0 1 3 9H-1",
  tick: "M-6 0-2 5 6-5",
  cross: "M-6-6 6 6M6-6-6 6",
  whole: "M-9-3V-9H-3M3-9H9V-3M9 3V9H3M-3 9H-9V3",
  closer: "M4 4 10 10M-2-10A8 8 0 1 0-2 6 8 8 0 1 0-2-10",
};

/** @type {(point: {x: number, y: number}, more?: string) => string} */
export const at = ({ x, y }, more = "") => `translate(${Math.round(x)} ${Math.round(y)}) ${more}`;

/** @type {(point: {x: number, y: number}, scale?: number, turn?: number) => string} A `piece`'s transform. */
export const pose = ({ x, y }, scale = 1, turn = 0) =>
  `translate(${Math.round(x)}%, ${Math.round(y)}%) scale(${scale}) rotate(${turn}deg)`;

/** @type {(props: Record<string, any>, ...art: Child[]) => Child} A drawing that can move over the board. */
export const piece = (props, ...art) =>
  h("div", { ...props, class: ["h11-piece", props.class].flat() }, h("svg", { viewBox: "-50 -50 100 100" }, art));

/** @type {(name: keyof SIGNS, transform?: string, stroke?: string) => Child} */
export const sign = (name, transform, stroke = "currentColor") =>
  h("path", { class: "h11-sign", d: SIGNS[name], transform, stroke });

/** @type {(viewBox: string, ...children: Child[]) => Child} */
const icon = (viewBox, ...children) => h("svg", { class: "h11-icon", viewBox, "aria-hidden": true }, children);
/** @param {keyof SIGNS} name */
export const signIcon = (name) => icon("-13 -13 26 26", sign(name));
/** @type {(seat: number, ...badges: Child[]) => Child} */
export const pawnIcon = (seat, ...badges) => icon("-62 -64 124 124", pawnArt(seat), badges);

/** Drawn once, so that updating a page skips them. */
const PAWNS = SEATS.map(drawPawn);
/** @param {number} seat */
export const pawnArt = (seat) => PAWNS[seat];

/** @param {(typeof SEATS)[number]} looks */
function drawPawn({ fill, dark, shape: d, face }) {
  return h(
    "g",
    { "stroke-linejoin": "round" },
    [6, -6].map((y) => h("path", { d, transform: `translate(0 ${y})`, stroke: "#fff", "stroke-width": 17 })),
    h("path", { d, transform: "translate(0 6)", fill: dark, stroke: dark, "stroke-width": 7 }),
    h("path", { d, transform: "translate(0 -6)", fill, stroke: dark, "stroke-width": 6 }),
    h(
      "g",
      { transform: `translate(0 ${face - 6})` },
      [-13, 13].map((cx) => [h("circle", { cx, r: 10, fill: "#fff" }), h("circle", { cx, cy: 1, r: 5.5, fill: INK })]),
      h("path", { d: "M-8 16Q0 23 8 16", fill: "none", stroke: INK, "stroke-width": 4, "stroke-linecap": "round" }),
    ),
  );
}

/** The badge of a pawn on its own start. */
export const shield = () =>
  h(
    "g",
    { class: "h11-shield", transform: "translate(36 28)" },
    h("path", {
      d: "M0-29 25-20V0Q25 20 0 31-25 20-25 0V-20Z",
      fill: INK,
      stroke: "#fff",
      "stroke-width": 6,
      "stroke-linejoin": "round",
    }),
    sign("tick", "scale(1.8)", "#ffe066"),
  );

/** The badge of a pawn that owes a lap. */
export const lap = () =>
  h(
    "g",
    { class: "h11-lap", transform: "translate(36 28)" },
    h("circle", { r: 29, fill: "#fff", stroke: INK, "stroke-width": 5 }),
    sign("lap", "scale(1.9)", INK),
  );

/** @param {number} radius */
export function burst(radius) {
  const corners = Array.from({ length: 20 }, (_, index) => {
    const far = radius * (index % 2 ? 0.72 : 1);
    return [Math.sin(index * 0.314) * far, Math.cos(index * 0.314) * far].map(Math.round);
  });
  return h("polygon", {
    points: corners.join(" "),
    fill: "#ffe066",
    stroke: "#c81e2b",
    "stroke-width": 9,
    "stroke-linejoin": "round",
  });
}

/** @type {Record<string, [keyof SIGNS, string?]>} */
const PICTURES = { A: ["start", "+1"], K: ["start"], Q: ["forward", "12"], J: ["switch"], 7: ["split"], 4: ["back"] };

/**
 * A playing card, 100 by 140, that shows what it does in this game.
 * @param {string} card
 */
export function playingCard(card) {
  const [name, note] = PICTURES[parseCard(card).rank] ?? ["forward"];
  const fill =
    { back: "#c81e2b", start: "#17803d", switch: "#7336c4", split: "#b85400" }[/** @type {string} */ (name)] ??
    "#0b6d94";
  return cardArt(card, [
    h("rect", { x: 10, y: 66, width: 80, height: 62, rx: 16, fill }),
    sign(name, note ? "translate(29 97) scale(1.35)" : "translate(50 97) scale(2.1)", "#fff"),
    note && h("text", { class: "h11-figure", x: 68, y: 108, "font-size": 32, fill: "#fff" }, note),
  ]);
}

/** @param {string} card */
export const cardIcon = (card) =>
  h("svg", { class: "h11-face", viewBox: "0 0 100 140", "aria-hidden": true }, playingCard(card));
