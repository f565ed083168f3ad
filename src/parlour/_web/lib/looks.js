// A person's face and colour, as every page and game draws them.

import { h } from "./dom.js";

/** @import { Colour, Face } from "./wire.js" */
/** @typedef {{face: Face, colour: Colour}} Looks */
/** @typedef {{fill: string, dark: string, pale: string, ink: string}} Shades */

/** @type {Record<Face, string>} */
export const FACES = {
  fox: "🦊",
  owl: "🦉",
  cat: "🐱",
  dog: "🐶",
  bear: "🐻",
  panda: "🐼",
  frog: "🐸",
  lion: "🦁",
  tiger: "🐯",
  koala: "🐨",
  rabbit: "🐰",
  penguin: "🐧",
  monkey: "🐵",
  pig: "🐷",
  mouse: "🐭",
  unicorn: "🦄",
  octopus: "🐙",
  whale: "🐳",
  turtle: "🐢",
  bee: "🐝",
};
const BOT_FACE = "🤖";
/** Of the ladder's opponents, from level1 up. */
const LADDER_FACES = [..."🐣🐹🦆🦔🐘🐺🦈🐲"];

/**
 * `fill` is for shapes, and `ink` for signs on those. For text, take `dark` on a light ground and `pale` on a dark one.
 * @type {Record<Colour, Shades>}
 */
export const COLOURS = {
  red: { fill: "#f0433f", dark: "#9c1c22", pale: "#ffd9d2", ink: "#fff" },
  blue: { fill: "#2f7bf5", dark: "#123f9c", pale: "#d3e4ff", ink: "#fff" },
  yellow: { fill: "#ffcf24", dark: "#825900", pale: "#fff3bd", ink: "#825900" },
  green: { fill: "#2fb457", dark: "#0f6130", pale: "#d2f3d6", ink: "#06361a" },
  purple: { fill: "#a55cf0", dark: "#562399", pale: "#ecdcff", ink: "#fff" },
  orange: { fill: "#ff8a1f", dark: "#9a4500", pale: "#ffe2c2", ink: "#5c2900" },
  pink: { fill: "#ff85c2", dark: "#a01a63", pale: "#ffdff0", ink: "#a01a63" },
  teal: { fill: "#14b8b0", dark: "#075e5c", pale: "#c9f4f0", ink: "#04403e" },
  brown: { fill: "#a9703f", dark: "#57321a", pale: "#eedcc9", ink: "#fff" },
  lime: { fill: "#b4e02c", dark: "#4a6400", pale: "#edf9c4", ink: "#4a6400" },
  navy: { fill: "#4553a8", dark: "#151c52", pale: "#d6daf3", ink: "#fff" },
  grey: { fill: "#9aa3ad", dark: "#434b55", pale: "#e6e9ec", ink: "#2b3138" },
};

export const FACE_NAMES = /** @type {Face[]} */ (Object.keys(FACES));
export const COLOUR_NAMES = /** @type {Colour[]} */ (Object.keys(COLOURS));

/**
 * For a seat whose holder has chosen none, as in a replay.
 * @param {number} seat
 * @returns {Looks}
 */
export const defaultLooks = (seat) => ({
  face: FACE_NAMES[seat % FACE_NAMES.length],
  colour: COLOUR_NAMES[seat % COLOUR_NAMES.length],
});

/**
 * A style that sets `--fill`, `--dark` and `--pale`.
 * @param {Colour} colour
 */
export function colourStyle(colour) {
  const { fill, dark, pale } = COLOURS[colour];
  return { "--fill": fill, "--dark": dark, "--pale": pale };
}

/**
 * A seat's shades, for a drawing. They follow `seatColours` on an ancestor, and without one, as on
 * a rules page, they are the seat's default.
 * @param {number} seat
 */
export function seatShades(seat) {
  const shades = Object.entries(COLOURS[defaultLooks(seat).colour]);
  return /** @type {Shades} */ (
    Object.fromEntries(shades.map(([name, value]) => [name, `var(--${name}-${seat}, ${value})`]))
  );
}

/**
 * A style that gives each seat its player's colour. The shell sets it on a screen's root.
 * @param {Looks[]} players
 */
export const seatColours = (players) =>
  Object.fromEntries(
    players.flatMap(({ colour }, seat) =>
      Object.entries(COLOURS[colour]).map(([name, value]) => [`--${name}-${seat}`, value]),
    ),
  );

/**
 * A face in its colour, `--avatar-size` across. Screen readers skip it, so put the name beside it.
 * One of the ladder's opponents wears its number, unless `level` is null.
 * @param {Looks & {bot?: string | boolean | null, level?: number | null}} who a `Person` or a scene's `Player`
 * @param {string} [kind] a further class
 * @param {string | number} [key]
 */
export function avatar({ face, colour, bot, level }, kind, key) {
  const number = Number(/^level(\d)$/.exec(String(bot))?.[1]);
  return h("span", {
    key,
    class: ["p-avatar", kind],
    style: colourStyle(colour),
    "aria-hidden": true,
    "data-face": number ? bot : bot ? "bot" : face,
    "data-level": number && level !== null ? number : null,
    "data-colour": colour,
    "data-emoji": bot ? (LADDER_FACES[number - 1] ?? BOT_FACE) : FACES[face],
  });
}
