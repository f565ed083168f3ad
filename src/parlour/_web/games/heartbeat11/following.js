// The view of a board that is too large for its screen: it stays with the player's pawns.

import { h } from "../../lib/dom.js";
import { at, burst } from "./art.js";
import { line } from "./board.js";
import { Camera } from "./camera.js";
import { STEP, pointOf } from "./geometry.js";
import { route } from "./marks.js";

/** @import { Part, Point, Table } from "./types.js" */

/** From field to field, in pixels. A board with more is shown whole between turns. */
const READABLE = 26;
/** The least that a choice's tag measures across, in pixels, and what it does in the drawing's units. */
const TAG = { pixels: 25, units: 74 };
/** More tags than this would cover each other at their full size. */
const MANY_TAGS = 8;
/** The fields round a pawn that stay in sight with it. */
const SURROUNDINGS = [-3, 0, 4, 8];

export class FollowingCamera extends Camera {
  /** Room for the larger tags. */
  inset = 16;
  /** Whether the player has asked to see the whole board between turns. */
  prefersWhole = false;
  /** Where the player has asked for a closer look. It lasts until their own pawns need the view. */
  peek = /** @type {Point | null} */ (null);
  peeks = 0;
  /** The latest move, if it moved or took a pawn of the player's. */
  incident = /** @type {Part[]} */ ([]);
  /** Whether that move was somebody else's. */
  suffered = false;
  /** Whether the view is on a card's choices. */
  choosing = false;
  /** The suggested move or the sketch that the view has gone to. */
  suggested = /** @type {unknown} */ (null);
  /** The magnification that the choices were framed at. */
  framedZoom = 1;

  /** @param {Table} table */
  constructor(table) {
    super(() => table.draw());
    this.table = table;
  }

  get follows() {
    return this.scale * STEP < READABLE && !this.table.stage.tv;
  }

  /** The seat whose pawns the player moves. Somebody who only watches has none. */
  get followed() {
    return this.table.scene.seat === null ? null : this.table.view.plays_for;
  }

  get style() {
    const field = this.scale * STEP * (this.zoomed ? this.shot.zoom : 1);
    return { ...super.style, "--grow": Math.min(1.45, Math.max(1, 21 / field)).toFixed(2) };
  }

  /** @param {number} count of choices */
  tags(count) {
    /** @param {number} zoom */
    const sizeAt = (zoom) =>
      Math.min(
        count > MANY_TAGS ? 1.8 : 3,
        Math.max(1, TAG.pixels / (TAG.units * this.scale * (this.overview ? 1 : zoom))),
      );
    // Closing in on a doubtful tap must leave each tag where it is, for the second tap.
    return { apart: sizeAt(this.framedZoom), size: sizeAt(this.shot.zoom) };
  }

  /** @param {Point[]} points what a card can do, if one is chosen */
  frame(points) {
    const suggested = this.table.scene.suggested ?? this.table.scene.sketch;
    if (suggested && suggested !== this.suggested) this.peek = null;
    this.suggested = suggested;
    this.choosing = points.length > 0;
    if (this.choosing) this.peek = null;
    else this.overview = false;
    super.frame(this.choosing || !this.follows ? points : this.inSight());
    this.framedZoom = this.shot.zoom;
  }

  /** What to show while no card is chosen. Nothing stands for the whole board. */
  inSight() {
    if (this.peek) return [this.peek];
    if (this.prefersWhole || this.table.scene.result) return [];
    const { layout, walking, sketch, scene } = this.table;
    /** @param {Part[]} parts */
    const pointsOf = (parts) =>
      parts.flatMap(({ seat, from, to, path, takes }) => [
        ...[from, ...path, to].map((place) => pointOf(layout, seat, place)),
        ...(takes !== null && takes === this.followed && !walking ? [layout.seats[takes].raft] : []),
      ]);
    const moved = pointsOf(this.incident);
    if (walking && moved.length) return moved;
    const drawn = (!walking && sketch?.points(layout)) || [];
    // Whoever is asked for a better move has to see all of their pawns.
    if (drawn.length && (scene.suggested || !scene.toMove.length)) return drawn;
    return [...drawn, ...this.pawnsInSight().flat(), ...(this.suffered ? moved : [])];
  }

  /** For each followed pawn on the track, its place and those round it. Without any, the raft and the home. */
  pawnsInSight() {
    const { followed: own, table } = this;
    if (own === null) return [];
    const { fields, seats } = table.layout;
    const { start, home, raft } = seats[own];
    const racing = table.pawns.all.flatMap(({ seat, place }) => {
      if (seat !== own || typeof place !== "number") return [];
      const round = SURROUNDINGS.map((ahead) => fields[(place + ahead + fields.length) % fields.length]);
      const nearHome = (start - place - 1 + fields.length) % fields.length < 12;
      return [nearHome ? [...round, home[3]] : round];
    });
    return racing.length ? racing : [[raft, fields[start], home[3]]];
  }

  /**
   * @param {Part[]} parts of a move that is about to be shown; none if the board is set up anew
   * @param {boolean} [own] whether the player made it
   */
  watch(parts, own = false) {
    const { followed } = this;
    const involved = followed !== null && parts.some(({ seat, takes }) => seat === followed || takes === followed);
    this.incident = involved ? parts : [];
    this.suffered = involved && !own;
    if (involved) this.peek = null;
  }

  /** What somebody else has just done to the player's pawns, for whoever looked away or has motion off. */
  trace() {
    const { layout, walking } = this.table;
    if (!this.follows || !this.suffered || this.choosing || walking) return null;
    return h(
      "g",
      { class: "h11-trace" },
      this.incident.map((part) => {
        const [from, to] = [part.from, part.to].map((place) => pointOf(layout, part.seat, place));
        return [
          part.path.length ? route(layout, part) : h("path", { class: "h11-link", d: line([from, to]) }),
          part.takes !== null && [
            h("path", { class: "h11-link", d: line([to, layout.seats[part.takes].raft]) }),
            h("g", { transform: at(to) }, burst(110)),
          ],
        ];
      }),
    );
  }

  /** @param {Point} point of a tap that chose nothing */
  look(point) {
    if (!this.follows || this.choosing) return;
    this.peek = this.peek ? null : point;
    this.frame([]);
    this.table.draw();
  }

  toggle() {
    if (this.choosing) return super.toggle();
    const { zoomed, peek } = this;
    this.peek = null;
    this.prefersWhole = zoomed && !peek;
    this.frame([]);
    if (zoomed !== this.zoomed) return;
    // Pawns that are far apart are visited in turn.
    const pawns = this.pawnsInSight();
    if (zoomed) this.prefersWhole = true;
    else this.peek = pawns[this.peeks++ % pawns.length]?.[1] ?? null;
    this.frame([]);
  }
}
