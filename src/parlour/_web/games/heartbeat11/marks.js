// Shows the choices on the board: which pawns can go, their routes, their landings and whom they take.

import { h } from "../../lib/dom.js";
import { SEATS, at, burst, lap, sign } from "./art.js";
import { line } from "./board.js";
import { distance, onward, pointOf } from "./geometry.js";

/** @import { Choice, Layout, Part, Pawn, Point, Refused } from "./types.js" */

/** @type {(layout: Layout, choice: Choice) => Point} Where a choice is shown. */
export const spotOf = (layout, { shows, part }) => pointOf(layout, part.seat, shows === "go" ? part.to : part.from);
/** @type {(layout: Layout, part: Part) => Point} */
export const origin = (layout, { seat, from }) => pointOf(layout, seat, from);

/**
 * A pawn's way, with a dot for each step.
 * @param {Layout} layout
 * @param {Part} part
 */
export function route(layout, part) {
  const { dark, fill } = SEATS[part.seat];
  const points = [part.from, ...part.path].map((place) => pointOf(layout, part.seat, place));
  return h(
    "g",
    { class: "h11-route" },
    h("path", {
      d: line(points),
      stroke: dark,
      "stroke-width": 12,
      "stroke-dasharray": (part.from === null && "1 26") || null,
    }),
    points
      .slice(1, -1)
      .map((point) => h("circle", { r: 17, fill, stroke: dark, "stroke-width": 6, transform: at(point) })),
  );
}

/**
 * The outline of the pawn where it would land, or a burst under the pawn that it would take.
 * @param {Layout} layout
 * @param {Part} part
 */
export function landing(layout, { seat, to, takes, owes }) {
  const { shape: d, dark, pale } = SEATS[seat];
  return h(
    "g",
    { transform: at(pointOf(layout, seat, to)) },
    takes !== null
      ? burst(98)
      : [
          halo(52),
          h("path", {
            d,
            fill: pale,
            stroke: dark,
            "stroke-width": 9,
            "stroke-linejoin": "round",
            transform: "scale(.8)",
          }),
        ],
    owes && takes === null && lap(),
  );
}

/** @type {(layout: Layout, one: Part, other: Part) => import("../../lib/dom.js").Child} Two pawns that would switch. */
const link = (layout, one, other) =>
  h("path", { class: "h11-link", d: line([origin(layout, one), origin(layout, other)]) });

/** @param {number} r */
const halo = (r) => [0, 1].map(() => h("circle", { class: "h11-halo", r }));

/**
 * What lies under the pawns.
 * @param {Layout} layout
 * @param {Choice[]} choices
 * @param {Part} [held] the pawn that was chosen first
 */
export function marksUnder(layout, choices, held) {
  const moveChoice = choices.filter(({ shows }) => shows === "go");
  return [
    moveChoice.map(({ part }) => route(layout, part)),
    held && choices.map(({ shows, part, play }) => shows === "pawn" && play && link(layout, held, part)),
    choices
      .filter(({ byPawn }) => byPawn)
      .map(({ key, part }) =>
        h("g", { "data-pawn": key, transform: at(origin(layout, part)) }, halo(part.from === null ? 130 : 60)),
      ),
    held && h("circle", { class: "h11-held", r: 70, transform: at(origin(layout, held)) }),
    moveChoice.filter(({ byPawn, part }) => byPawn || part.takes !== null).map(({ part }) => landing(layout, part)),
  ];
}

/** @type {(choice: Choice) => boolean} A step count lies on its field, unless a pawn stands there. */
const tagIsOnField = ({ byPawn, part }) => !byPawn && part.takes === null;

/**
 * Where each choice's tag is: beside the track, and as far as can be from all else that can be tapped.
 * @param {Layout} layout
 * @param {Choice[]} choices
 * @param {Pawn[]} pawns
 * @param {number} apart how many times the usual room each tag needs
 */
export function tagSpots(layout, choices, pawns, apart) {
  const taken = [
    ...pawns.map(({ seat, place, id }) => pointOf(layout, seat, place, id)),
    ...choices.map((choice) => spotOf(layout, choice)),
  ];
  /** @type {(point: Point) => boolean} On a small board the tray's buttons reach into the lower corners. */
  const cornered = ({ x, y }) => layout.width / 2 - Math.abs(x) < 420 && layout.height / 2 - y < 150;
  return choices.map((choice) => {
    const spot = spotOf(layout, choice);
    if (!choice.tag) return null;
    if (tagIsOnField(choice)) return spot;
    /** @type {(points: Point[], point: Point) => number} */
    const room = (points, point) =>
      Math.min(170 * apart, ...points.map((each) => (each === spot ? Infinity : distance(each, point))));
    const [{ point }] = Array.from({ length: 12 }, (_, hour) => onward(spot, (hour * Math.PI) / 6, 43 + 37 * apart))
      .filter(({ x, y }) => Math.min(layout.width / 2 - Math.abs(x), layout.height / 2 - Math.abs(y)) > 30 * apart)
      .map((point) => ({ point, score: cornered(point) ? 0 : 2 * room(taken, point) + room(layout.fields, point) }))
      .sort((a, b) => b.score - a.score);
    taken.push(point);
    return point;
  });
}

/**
 * What lies over the pawns: each choice's tag, a cross on a pawn that it takes, and the pointers.
 * @param {Layout} layout
 * @param {Choice[]} choices
 * @param {Pawn[]} pawns
 * @param {{suggested?: Choice, highlighted: string | null, pending: Choice | null, refused: Refused | null}} pointed
 * @param {{apart: number, size: number}} [enlarged] the tags' room and size, as factors
 */
export function marksOver(
  layout,
  choices,
  pawns,
  { suggested, highlighted, pending, refused },
  { apart, size } = { apart: 1, size: 1 },
) {
  const tags = tagSpots(layout, choices, pawns, apart);
  const marks = choices.map((choice, index) => {
    const { key, tag, shows, part } = choice;
    const spot = spotOf(layout, choice);
    const tagSpot = tags[index];
    return h(
      "g",
      { key, class: (refused || (pending && pending.key !== key)) && "h11-faint" },
      h(
        "g",
        { transform: at(spot) },
        h("circle", { "data-spot": key, class: key === highlighted && "h11-highlighted", r: 78, fill: "none" }),
        shows === "go" &&
          part.takes !== null &&
          h(
            "g",
            { class: "h11-cross", transform: "translate(36 28)" },
            h("circle", { r: 29 }),
            sign("cross", "scale(2)", "#fff"),
          ),
        // The pointer turns inwards at the board's edge.
        choice === suggested &&
          h(
            "g",
            { transform: `scale(1 ${spot.y < 200 - layout.height / 2 ? -1 : 1})` },
            h("path", { class: "h11-pointer", d: "M0-62 46-116H20V-164H-20V-116H-46Z" }),
          ),
      ),
      tagSpot &&
        h(
          "g",
          {
            class: "h11-tag",
            "data-tag": key,
            transform: at(tagSpot, `scale(${tagIsOnField(choice) ? 1.5 : 1.15 * size})`),
          },
          h("circle", { r: 32 }),
          h("text", { class: "h11-figure", y: 15 }, tag),
        ),
    );
  });
  const ringed = pending?.byPawn ? origin(layout, pending.part) : pending && spotOf(layout, pending);
  return [
    marks,
    ringed &&
      h("circle", { class: "h11-highlighted", r: pending?.part.from === null ? 150 : 82, transform: at(ringed) }),
    refused &&
      h("path", {
        class: "h11-refused",
        d: "M-51-51A72 72 0 1 1 51 51 72 72 0 1 1-51-51L51 51",
        transform: at(refused.point),
      }),
  ];
}
