// The big moments: a capture, a Jack and a pawn home. Nothing waits for them.

import { h, patch } from "../../lib/dom.js";
import { SEATS, burst, piece, pose } from "./art.js";
import { partnerOf } from "./choices.js";
import { onward, pointOf } from "./geometry.js";
import { arc, FLIGHT_MS, SENT_BACK_MS } from "./pawns.js";
import { nameOf } from "./telling.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Say } from "../../lib/words.js" */
/** @import { Part, Point, Table } from "./types.js" */

/** @type {(fill: string, r: number) => Child} */
const dot = (fill, r) => h("circle", { r, fill, stroke: "#fff", "stroke-width": 5 });
/** @param {number} seat */
const token = (seat) => h("path", { d: SEATS[seat].shape, fill: SEATS[seat].fill, stroke: "#fff", "stroke-width": 12 });

/**
 * Marks what these parts of a move have done, if it is worth a moment.
 * @param {Table} table
 * @param {number} seat who played the card
 * @param {Part[]} parts one, or the two of a Jack
 * @param {Say} t
 */
export function celebrate(table, seat, parts, t) {
  const { stage, scene, layout, view } = table;
  const [{ seat: owner, from, to, takes }] = parts;
  const spot = pointOf(layout, owner, to);
  if (parts.length > 1) {
    const [one, other] = parts.map((part) => nameOf(scene, part.seat));
    const detail = t("moment.switch.who", { one, other });
    // The words would hide the pawns as they cross the lagoon.
    const crossing = stage.animated() ? FLIGHT_MS * 0.7 : 0;
    setTimeout(() => stage.moment({ title: t("moment.switch"), detail, seat, sound: "swap" }), crossing);
    parts.forEach((part) => trail(table, part));
  } else if (takes !== null) {
    const kind = takes === partnerOf(view, seat) ? "partner" : takes === owner ? "own" : "take";
    const name = nameOf(scene, takes);
    stage.moment({ title: t(`moment.${kind}`), detail: t(`moment.${kind}.who`, { name }), seat, sound: "capture" });
    knock(table, spot, takes);
  } else if (typeof to === "string" && typeof from === "number") {
    stage.moment({ ...homecoming(table, owner, t), seat: owner, sound: "home" });
    [0, 180].forEach((delay) => ring(table, spot, SEATS[owner].fill, delay));
    scatter(table, spot, token(owner), 12, 330);
  }
}

/**
 * @param {Table} table
 * @param {number} owner of the pawn that has come home
 * @param {Say} t
 * @returns {{title: string, detail: string, size: "small" | "big"}}
 */
function homecoming({ scene, view, pawns }, owner, t) {
  /** @param {number} seat */
  const atHome = (seat) => pawns.all.filter((pawn) => pawn.seat === seat && typeof pawn.place === "string").length;
  const [name, count, of] = [nameOf(scene, owner), atHome(owner), view.house_rules.pawns];
  const detail = t("moment.home.who", { name, count, of });
  if (count < of) return { title: t("moment.home"), detail, size: "small" };
  const other = partnerOf(view, owner);
  if (other === null) return { title: t("moment.all_home"), detail, size: "big" };
  const partner = nameOf(scene, other);
  return atHome(other) < of
    ? { title: t("moment.all_home"), detail: t("moment.helps", { name, partner }), size: "big" }
    : { title: t("moment.both_home"), detail: t("moment.switch.who", { one: name, other: partner }), size: "big" };
}

/**
 * A bang where the pawn stood, and a splash where it comes down.
 * @param {Table} table
 * @param {Point} spot
 * @param {number} victim
 */
function knock(table, spot, victim) {
  const bang = [pose(spot, 0.2, -30), pose(spot, 1.1), pose(spot, 0.95, 6), pose(spot, 1.15, 14)];
  effect(table, burst(210), { transform: bang, opacity: [1, 1, 1, 0], offset: [0, 0.18, 0.65, 1] }, 760);
  scatter(table, spot, dot(SEATS[victim].fill, 34), 8, 340);
  const { raft } = table.layout.seats[victim];
  ring(table, raft, "#fff", SENT_BACK_MS - 80);
  scatter(table, raft, dot("#bdf3ff", 32), 8, 260, SENT_BACK_MS - 80);
}

/**
 * Sparks in a pawn's colour along its leap.
 * @param {Table} table
 * @param {Part} part
 */
function trail(table, { seat, from, to }) {
  const [start, end] = [from, to].map((place) => pointOf(table.layout, seat, place));
  for (let spark = 1; spark < 9; spark++) {
    const point = arc(start, end, spark / 9);
    const frames = { transform: [pose(point, 0.7), pose(point, 0.55), pose(point, 0.1, 90)], opacity: [1, 1, 0] };
    effect(table, token(seat), frames, 900, FLIGHT_MS * (0.15 + spark / 12));
  }
  ring(table, end, SEATS[seat].fill, FLIGHT_MS - 60);
}

/** @type {(table: Table, point: Point, stroke: string, delay: number) => void} */
function ring(table, point, stroke, delay) {
  const art = [
    h("circle", { r: 240, fill: "none", stroke: "#fff", "stroke-width": 44 }),
    h("circle", { r: 240, fill: "none", stroke, "stroke-width": 26 }),
  ];
  const transform = [pose(point, 0.2), pose(point, 0.8), pose(point, 1)];
  effect(table, art, { transform, opacity: [1, 0.9, 0] }, 700, delay);
}

/** @type {(table: Table, point: Point, art: Child, count: number, reach: number, delay?: number) => void} */
function scatter(table, point, art, count, reach, delay = 0) {
  for (let index = 0; index < count; index++) {
    const far = onward(point, (index * 2 * Math.PI) / count + 0.3, reach * (index % 2 ? 0.7 : 1));
    const spin = index % 2 ? 40 : -40;
    const transform = [pose(point, 0.3), pose(far, 0.7, spin), pose({ x: far.x, y: far.y + 50 }, 0.4, spin * 2)];
    effect(table, art, { transform, opacity: [1, 1, 0], offset: [0, 0.7, 1] }, 1000, delay);
  }
}

/**
 * Puts a drawing on the board for as long as its animation runs.
 * @type {(table: Table, art: Child, frames: PropertyIndexedKeyframes, duration: number, delay?: number) => void}
 */
function effect({ root, stage }, art, frames, duration, delay = 0) {
  if (!stage.animated()) return;
  const holder = document.createElement("div");
  patch(holder, piece({ style: { opacity: 0 } }, art));
  root.querySelector(".h11-effects")?.append(holder);
  const animation = holder.children[0].animate(frames, { duration, delay, easing: "ease-out" });
  animation.onfinish = animation.oncancel = () => holder.remove();
}
