// Reactions on a phone. They show over a line of text, so that they never cover anything to tap.

import { h, patch } from "../lib/dom.js";

const SHOWN_MS = 3000;
const MOST_SHOWN = 3;

/** @type {{id: number, emoji: string, name: string}[]} */
let shown = [];
let count = 0;

/**
 * @param {HTMLElement} layer
 * @param {string} emoji
 * @param {string} name
 */
export function showReaction(layer, emoji, name) {
  const reaction = { id: ++count, emoji, name };
  shown = [...shown, reaction].slice(-MOST_SHOWN);
  draw(layer);
  setTimeout(() => {
    shown = shown.filter((other) => other !== reaction);
    draw(layer);
  }, SHOWN_MS);
}

/** @param {HTMLElement} layer */
function draw(layer) {
  // The end screen lies over the ticker, and a lobby has none.
  const ticker = document.querySelector(".p-end") ? null : document.querySelector(".p-ticker");
  const line = (ticker ?? document.querySelector(".p-bar h1"))?.getBoundingClientRect();
  if (!line || !shown.length) return patch(layer);
  // On a phone, the ticker leaves its end to the rules' button.
  const room = line.width - (ticker ? parseFloat(getComputedStyle(ticker).paddingRight) : 0);
  const [top, left, width, height] = [line.top, line.left, room, line.height].map((pixels) => `${pixels}px`);
  patch(
    layer,
    h(
      "div",
      { class: "p-cheers", style: { top, left, width, height } },
      shown.map(({ id, emoji, name }) => h("p", { key: id }, h("span", null, emoji), h("b", null, name))),
    ),
  );
}
