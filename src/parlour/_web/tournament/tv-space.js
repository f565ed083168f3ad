// How much room a TV's lists have, and which part of a list that is too long has its turn.

import { h } from "../lib/dom.js";
import { t } from "../shell/texts.js";

/** @typedef {{width: number, height: number}} Size In rem. */

const PAGE_MS = 8000;
/** In rem. The gap is that of `.tt-cards`. */
const GAP = 0.6;
export const SMALLEST_TEXT = 1.17;
const LARGEST_TEXT = 2.1;
const LINE_HEIGHT = 1.2;
/** A line that breaks between words is seldom full. */
const USABLE_WHEN_WRAPPED = 0.75;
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

/** The size of the text in a row of this size. @param {Size} row */
const textIn = ({ width, height }) => clamp(SMALLEST_TEXT, Math.min(width / 12, height / 1.7), LARGEST_TEXT);

/**
 * The props of a list of cards.
 * @param {string} name of its area
 * @param {Size & {columns: number}} card
 * @param {Size} row what one person has of a card
 * @param {Record<string, string | number>} [more] of its style
 */
export function cardsProps(name, { columns, width, height }, row, more) {
  const sizes = { "--width": `${width}rem`, "--height": `${height}rem`, "--text": `${textIn(row)}rem` };
  const style = { ...sizes, "--columns": columns, ...more };
  return { key: name, class: ["tt-cards", `tt-${name}`], "data-space": name, style };
}

const ruler = /** @type {CanvasRenderingContext2D} */ (document.createElement("canvas").getContext("2d"));
ruler.font = `700 100px ${getComputedStyle(document.body).fontFamily}`;

/** In em, on one line, with a little to spare. @param {string} name */
const lengthOf = (name) => ruler.measureText(name).width / 97;

/**
 * A name that is too long takes more lines, then smaller letters, and is cut short only after that.
 * @param {string} name
 * @param {Size} row
 * @param {number} besides how much of the row's width the face and the figures take, in em
 */
export function fittedName(name, row, besides, text = textIn(row)) {
  const [length, width] = [lengthOf(name), row.width - besides * text];
  const sizeOn = (/** @type {number} */ lines) => {
    const usable = lines > 1 ? lines * USABLE_WHEN_WRAPPED : 1;
    const fits = Math.min(text, (width * usable) / length, row.height / lines / LINE_HEIGHT);
    return Math.max(fits, SMALLEST_TEXT);
  };
  const mostLines = clamp(1, Math.floor(row.height / SMALLEST_TEXT / LINE_HEIGHT), 3);
  const fitsOnOne = length * SMALLEST_TEXT <= width;
  const options = Array.from({ length: mostLines }, (_, index) => ({ lines: index + 1, merit: sizeOn(index + 1) }));
  const { lines, merit: size } = best(fitsOnOne || mostLines === 1 ? options : options.slice(1));
  const style = { "font-size": `${size}rem`, "--lines": Math.floor(row.height / size / LINE_HEIGHT + 0.01) };
  return h("bdi", { class: ["tt-name", lines > 1 && "wraps"], style }, name);
}

export class Space {
  /** @type {Map<string, Size>} */
  sizes = new Map();
  /** When the first page had its turn. */
  pagingSince = Date.now();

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

  /** @param {number} index of the page, which then gets its full time */
  turnTo(index) {
    this.pagingSince = Date.now() - index * PAGE_MS;
  }

  /**
   * The items that have their turn, on pages of even length, and dots that show which page it is.
   * @template Item
   * @param {Item[]} items
   * @param {number} room for how many
   */
  page(items, room) {
    const turns = Math.max(0, Math.floor((Date.now() - this.pagingSince) / PAGE_MS));
    const pages = Math.max(1, Math.ceil(items.length / Math.max(1, Math.floor(room))));
    const [length, index] = [Math.ceil(items.length / pages), turns % pages];
    const turn = () => {
      this.turnTo(index + 1);
      this.redraw();
    };
    const label = t("hall_tv.page", { page: index + 1, pages });
    const dots = Array.from({ length: pages }, (_, each) => h("i", { class: each === index && "shown" }));
    return {
      length,
      items: items.slice(index * length, (index + 1) * length),
      dots:
        pages > 1 &&
        h("button", { class: "tt-pages", "data-do": "next-page", "aria-label": label, onclick: turn }, dots),
    };
  }
}
