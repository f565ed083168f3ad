// How much room a TV's lists have, and which part of a list that is too long has its turn.

import { h } from "../lib/dom.js";
import { t } from "../shell/texts.js";

/** @typedef {{width: number, height: number}} Size In rem. */

const PAGE_MS = 8000;
/** In rem. The gap is that of `.tt-cards`. */
const GAP = 0.6;
export const SMALLEST_TEXT = 1.17;
const LARGEST_NAME = 2.1;
/** Until an area has been measured. */
const WHOLE_SCREEN = { width: 80, height: 45 };

/** @type {(least: number, value: number, most: number) => number} */
export const clamp = (least, value, most) => Math.max(least, Math.min(value, most));

/**
 * Each way to share an area out among so many cards.
 * @param {Size} area
 * @param {number} count
 */
export const grids = (area, count) =>
  Array.from({ length: Math.max(count, 1) }, (_, index) => ({
    columns: index + 1,
    rows: Math.ceil(count / (index + 1)),
  })).map(({ columns, rows }) => ({
    columns,
    width: (area.width + GAP) / columns - GAP,
    height: (area.height + GAP) / rows - GAP,
  }));

/** @type {<Option extends {merit: number}>(options: Option[]) => Option} */
export const best = (options) => options.reduce((a, b) => (b.merit > a.merit ? b : a));

/**
 * The props of a list of cards, with names as large as their rows allow.
 * @param {string} name of its area
 * @param {Size & {columns: number}} card
 * @param {Size} row what one name has of a card
 * @param {Record<string, string>} [more] of its style
 */
export function cardsProps(name, { columns, width, height }, row, more) {
  const text = clamp(SMALLEST_TEXT, Math.min(row.width / 12, row.height / 1.7), LARGEST_NAME);
  const lines = clamp(1, Math.floor(row.height / text / 1.2), 3);
  const sizes = { "--width": `${width}rem`, "--height": `${height}rem`, "--text": `${text}rem` };
  return {
    key: name,
    class: ["tt-cards", `tt-${name}`],
    "data-space": name,
    "data-lines": lines,
    style: { ...sizes, "--columns": columns, "--lines": lines, ...more },
  };
}

export class Space {
  /** @type {Map<string, Size>} */
  sizes = new Map();
  /** How many pages have been turned in this scene. */
  turns = 0;
  timer = 0;

  /** @param {() => void} redraw */
  constructor(redraw) {
    this.redraw = redraw;
  }

  /** Of the element with this `data-space`, whose size must not depend on what is in it. @param {string} name */
  sizeOf = (name) => this.sizes.get(name) ?? WHOLE_SCREEN;

  /**
   * Tells whether any area has another size than it was drawn for.
   * @param {HTMLElement} root
   */
  measure(root) {
    const rem = parseFloat(getComputedStyle(document.documentElement).fontSize);
    let changed = false;
    for (const area of root.querySelectorAll("[data-space]")) {
      const name = String(area.getAttribute("data-space"));
      const [size, known] = [{ width: area.clientWidth / rem, height: area.clientHeight / rem }, this.sizeOf(name)];
      changed ||= size.width !== known.width || size.height !== known.height;
      this.sizes.set(name, size);
    }
    return changed;
  }

  /** @param {number} turns */
  turnTo(turns) {
    this.turns = turns;
    this.stop();
    this.timer = setTimeout(this.turn, PAGE_MS);
  }

  turn = () => {
    this.turnTo(this.turns + 1);
    this.redraw();
  };

  stop = () => clearTimeout(this.timer);

  /**
   * The items that have their turn, on pages of even length, and dots that show which page it is.
   * @template Item
   * @param {Item[]} items
   * @param {number} room for how many
   */
  page(items, room) {
    const pages = Math.max(1, Math.ceil(items.length / Math.max(1, Math.floor(room))));
    const [length, index] = [Math.ceil(items.length / pages), this.turns % pages];
    const label = t("hall_tv.page", { page: index + 1, pages });
    const dots = Array.from({ length: pages }, (_, each) => h("i", { class: each === index && "shown" }));
    return {
      length,
      items: items.slice(index * length, (index + 1) * length),
      dots:
        pages > 1 &&
        h("button", { class: "tt-pages", "data-do": "next-page", "aria-label": label, onclick: this.turn }, dots),
    };
  }
}
