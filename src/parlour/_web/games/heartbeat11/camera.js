// Zooms a board whose fields are too small for a finger.

import { STEP } from "./geometry.js";

/** @import { Layout, Point } from "./types.js" */

/** From field to field, in pixels: what zooming aims for, and below which any board needs it. */
const ROOMY = 42;
const CRAMPED = 19;
const MANY_RACERS = 5;
/** Round each point, in the drawing's units: room for a raft, or a pawn and its letter. */
const MARGIN = 135;
/** A smaller gain is not worth moving the board for. */
const LEAST_GAIN = 1.15;
/** For this long after the board sets off, a finger may still be heading for where things were. */
const SETTLE_MS = 450;
const WHOLE = { x: 0, y: 0, zoom: 1 };

export class Camera {
  /** The point in the middle of the box, and the magnification. */
  shot = WHOLE;
  /** Whether the player has asked for the whole board. */
  overview = false;
  moving = false;
  timer = 0;
  box = { width: 1, height: 1 };
  board = { width: 1, height: 1 };
  /** Pixels to a unit of the drawing, before zooming. */
  scale = 1;
  mostZoom = 1;
  /** Pixels along the box's edges that framing leaves free. */
  inset = 0;

  /** @param {() => void} onSettled */
  constructor(onSettled) {
    this.onSettled = onSettled;
  }

  /**
   * @param {{width: number, height: number}} box
   * @param {Layout} layout
   */
  fit(box, layout) {
    this.box = box;
    this.board = layout;
    this.scale = Math.min(box.width / layout.width, box.height / layout.height) || 1;
    const field = this.scale * STEP;
    this.mostZoom = layout.seats.length >= MANY_RACERS || field < CRAMPED ? Math.max(1, ROOMY / field) : 1;
  }

  get zoomed() {
    return !this.overview && this.shot !== WHOLE;
  }

  get style() {
    const { x, y, zoom } = this.overview ? WHOLE : this.shot;
    const { scale, board } = this;
    return {
      "--width": `${board.width * scale}px`,
      "--height": `${board.height * scale}px`,
      "--field": `${STEP * scale}px`,
      transform: `translate(${-x * zoom * scale}px, ${-y * zoom * scale}px) scale(${zoom})`,
    };
  }

  /** Whether there is a closer look than the whole board. */
  get hasCloseUp() {
    return this.shot !== WHOLE;
  }

  /**
   * Shows all these points as large as they fit, or without any the whole board.
   * @param {Point[]} points
   */
  frame(points) {
    if (!points.length) {
      this.moveTo(WHOLE);
      this.overview = false;
      return;
    }
    const [xs, ys] = [points.map(({ x }) => x), points.map(({ y }) => y)];
    const [left, right, top, bottom] = [Math.min(...xs), Math.max(...xs), Math.min(...ys), Math.max(...ys)];
    const middle = { x: (left + right) / 2, y: (top + bottom) / 2 };
    const zoom = this.zoomAbout(middle, { x: 0, y: 0 }, points);
    const { shot, box, board, scale } = this;
    const inSight = this.zoomAbout(shot, { x: 0, y: 0 }, points) >= shot.zoom - 0.01;
    if (inSight && zoom < shot.zoom * LEAST_GAIN) return;
    /** @type {(at: number, side: "width" | "height") => number} As little open water as can be. */
    const inland = (at, side) => {
      const most = Math.max(0, board[side] / 2 + MARGIN / 2 - box[side] / 2 / zoom / scale);
      return Math.max(-most, Math.min(most, at));
    };
    this.moveTo(zoom < LEAST_GAIN ? WHOLE : { x: inland(middle.x, "width"), y: inland(middle.y, "height"), zoom });
  }

  /**
   * Zooms in while the anchor stays under the finger, as far as keeps the points in sight.
   * @param {Point} anchor
   * @param {Point[]} points
   */
  closeIn(anchor, points) {
    const { shot, scale } = this;
    const offset = { x: (anchor.x - shot.x) * shot.zoom * scale, y: (anchor.y - shot.y) * shot.zoom * scale };
    const zoom = this.zoomAbout(anchor, offset, points, MARGIN / 2);
    if (this.overview || zoom < shot.zoom * LEAST_GAIN) return;
    this.moveTo({ x: anchor.x - offset.x / zoom / scale, y: anchor.y - offset.y / zoom / scale, zoom });
  }

  toggle() {
    this.overview = !this.overview;
    this.setOff();
  }

  /**
   * The most zoom at which the points are in the box, with the anchor `offset` pixels from its middle.
   * @param {Point} anchor
   * @param {Point} offset
   * @param {Point[]} points
   */
  zoomAbout(anchor, offset, points, margin = MARGIN) {
    /** @type {(far: number, off: number, size: number) => number} */
    const most = (far, off, size) =>
      (size / 2 - this.inset - Math.sign(far) * off) / (Math.abs(far) + margin) / this.scale;
    const limits = points.flatMap(({ x, y }) => [
      most(x - anchor.x, offset.x, this.box.width),
      most(y - anchor.y, offset.y, this.box.height),
    ]);
    return Math.min(this.mostZoom, ...limits);
  }

  /** @param {typeof WHOLE} shot */
  moveTo(shot) {
    if (shot !== this.shot && !this.overview) this.setOff();
    this.shot = shot;
  }

  setOff() {
    this.moving = true;
    clearTimeout(this.timer);
    this.timer = setTimeout(() => {
      this.moving = false;
      this.onSettled();
    }, SETTLE_MS);
  }
}
