import { h } from "./dom.js";

const PATHS = {
  back: "M15 5l-7 7 7 7",
  close: "M6 6l12 12M18 6L6 18",
  menu: "M4 7h16M4 12h16M4 17h16",
  more: "M5 12h.5M12 12h.5M19 12h.5",
  plus: "M12 5v14M5 12h14",
  up: "M6 14l6-6 6 6",
  down: "M6 10l6 6 6-6",
  skip: "M6 6l7 6-7 6M17 6v12",
  play: "M8 5v14l11-7z",
  again: "M5 12a7 7 0 1 1 3 5.7M5 6v6h6",
  tv: "M3 5h18v12H3zM8 21h8",
  phone: "M7 3h10v18H7zM11 17h2",
  bot: "M5 8h14v11H5zM12 8V4M9 12v2M15 12v2M2 12v3M22 12v3",
  person: "M12 4a4 4 0 1 0 0 8 4 4 0 0 0 0-8M4 21c1-7 15-7 16 0",
  swap: "M4 8h15l-4-4M20 16H5l4 4",
  eye: "M2 12c5-9 15-9 20 0-5 9-15 9-20 0M12 10a2 2 0 1 0 0 4 2 2 0 0 0 0-4",
  bulb: "M9 17c0-3-3-4-3-8a6 6 0 0 1 12 0c0 4-3 5-3 8zM10 21h4",
  book: "M12 6C9 4 6 4 3 5v14c3-1 6-1 9 1 3-2 6-2 9-1V5c-3-1-6-1-9 1v14",
  link: "M10 14l4-4M9 10l-4 4a3.5 3.5 0 0 0 5 5l4-4M15 14l4-4a3.5 3.5 0 0 0-5-5l-4 4",
  wifi: "M2 9c6-5 14-5 20 0M6 13.5c4-3 8-3 12 0M12 18v.5",
  lock: "M5 11h14v10H5zM8 11V7a4 4 0 0 1 8 0v4",
  home: "M4 11l8-7 8 7v9H4z",
  smile: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18M8 14c2 3 6 3 8 0M9 9v1M15 9v1",
  text: "M2 19L7.5 5 13 19M4 14.5h7M22 19v-7M22 15.5a3.2 3.5 0 1 0 0 .1",
  flag: "M6 21V4h12l-3 4.5 3 4.5H6",
  cup: "M7 4h10v6a5 5 0 0 1-10 0zM7 6H3c0 4 2 6 4 6M17 6h4c0 4-2 6-4 6M12 15v5M8 20h8",
  puzzle: "M4 8h4a2.6 2.6 0 1 1 4 0h4v4a2.6 2.6 0 1 1 0 4v4H4z",
  list: "M9 6h11M9 12h11M9 18h11M4 6h.5M4 12h.5M4 18h.5",
};

/** @typedef {keyof typeof PATHS} Icon */

/** @param {string} d a path on a grid of 24 */
export const iconOf = (d) => h("svg", { class: "p-icon", viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d }));

/** @param {Icon} name */
export const icon = (name) => iconOf(PATHS[name]);

/**
 * @param {string} name what it does, kept in `data-do`
 * @param {string} label
 * @param {string | ((event: Event) => unknown) | null} action a link, a listener, or null to submit
 * @param {{icon?: Icon, kind?: string} & Record<string, any>} [options] a `round` kind shows only its icon
 */
export function button(name, label, action, { icon: picture, kind, ...props } = {}) {
  const round = kind?.includes("round");
  const common = {
    key: name,
    class: ["button", kind],
    "data-do": name,
    ...(round && { "aria-label": label, title: label }),
    ...props,
  };
  const content = [picture && icon(picture), !round && h("span", null, label)];
  if (typeof action === "string") return h("a", { ...common, href: action }, content);
  return h("button", { ...common, type: action ? "button" : "submit", onclick: action }, content);
}
