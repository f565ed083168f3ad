// The pawns as they stand on this screen, which may be ahead of the server or behind it.

import { lap, pawnArt, piece, pose, shield } from "./art.js";
import { partnerOf } from "./choices.js";
import { pointOf } from "./geometry.js";

/** @import { Event as GameEvent } from "../../lib/wire.js" */
/** @import { Manner, Part, Pawn, Place, Point, Table, View } from "./types.js" */

const HOP_MS = 135;
export const FLIGHT_MS = 560;
export const SENT_BACK_MS = 800;
const LEAP_POSES = 8;

/** @param {number} ms */
export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));
/**
 * A point on a leap. It bows to one side, so that two pawns that switch pass each other.
 * @type {(from: Point, to: Point, share: number) => Point}
 */
export function arc(from, to, share) {
  const [dx, dy] = [to.x - from.x, to.y - from.y];
  const bow = share * (1 - share) * Math.max(0.7, 300 / Math.hypot(dx, dy));
  return { x: from.x + dx * share + dy * bow, y: from.y + dy * share - dx * bow };
}
/** @param {Place} place */
const sizeAt = (place) => (place === null ? 0.82 : typeof place === "string" ? 0.96 : 1.08);

/**
 * The pawns' moves that an event tells of.
 * @param {GameEvent} event
 * @param {GameEvent | undefined} next says whose pawn is taken, if any
 * @returns {Part[]}
 */
export function partsOf({ code, params }, next) {
  const takes = next?.code === "take" ? Number(next.params.victim) : null;
  if (code === "switch") {
    const { owners, fields } = params;
    return [0, 1].map((one) => ({
      seat: owners[one],
      from: fields[one],
      to: fields[1 - one],
      path: [],
      takes,
      owes: false,
    }));
  }
  if (code !== "start" && code !== "walk") return [];
  const { owner, from, to, path, owes } = params;
  return [{ seat: owner, from: from ?? null, to, path: path ?? [], takes, owes: Boolean(owes) }];
}

export class Pawns {
  /** @type {Pawn[]} The last is drawn on top. */
  all = [];
  /** Counts the resets. A walk that began before the latest one stops. */
  generation = 0;
  /** @type {Promise<unknown>} */
  walking = Promise.resolve();

  /** @param {Omit<Table, "pawns">} table */
  constructor(table) {
    this.table = table;
  }

  /**
   * Puts every pawn where the view has it, at once.
   * @param {View} view
   */
  reset(view) {
    this.stop();
    const before = this.all;
    this.all = view.pawns.flatMap((/** @type {Place[]} */ places, seat) => {
      const ids = Array.from({ length: places.length + view.waiting[seat] }, (_, id) => id);
      // A pawn keeps its id, and with it its place on the raft.
      const kept = ids.map((id) => before.find((pawn) => pawn.seat === seat && pawn.id === id)?.place ?? null);
      const unclaimed = places.filter((place) => !kept.includes(place));
      return ids.map((id) => {
        const place = places.includes(kept[id]) ? kept[id] : (unclaimed.shift() ?? null);
        // A pawn that is being sent back flies on while the game goes on.
        if (place !== null || kept[id] !== null)
          this.element({ seat, id })
            ?.getAnimations()
            .forEach((each) => each.cancel());
        return {
          id,
          seat,
          place,
          owes: view.owing.some((field) => field === place),
          safe: view.protected.some((field) => field === place),
        };
      });
    });
  }

  stop() {
    this.generation++;
    this.walking = Promise.resolve();
  }

  /** @param {Pick<Pawn, "seat" | "id">} pawn */
  element({ seat, id }) {
    return this.table.root.querySelector(`[data-id="${seat}-${id}"]`);
  }

  /** @param {boolean} marked whether to set the player's side apart, where that is hard to see */
  art(marked) {
    const { view, scene, follower } = this.table;
    const own = marked && scene.seat !== null && (view.house_rules.teams || follower?.follows) ? view.plays_for : null;
    const allied = own === null ? null : partnerOf(view, own);
    return this.all.map((pawn) =>
      piece(
        {
          key: `${pawn.seat}-${pawn.id}`,
          class: [
            "h11-pawn",
            typeof pawn.place === "number" && (pawn.seat === own ? "h11-ours" : pawn.seat === allied && "h11-allied"),
          ],
          "data-id": `${pawn.seat}-${pawn.id}`,
          "data-at": `${pawn.seat}-${pawn.place ?? "raft"}`,
          style: { transform: pose(this.point(pawn), sizeAt(pawn.place)) },
        },
        pawnArt(pawn.seat),
        pawn.safe && shield(),
        pawn.owes && lap(),
      ),
    );
  }

  /** @type {(pawn: Pawn, place?: Place) => Point} */
  point = (pawn, place = pawn.place) => pointOf(this.table.layout, pawn.seat, place, pawn.id);

  /**
   * Moves the pawns once earlier walks have ended.
   * @param {Part[]} parts
   * @param {Manner} [manner]
   */
  move(parts, manner = "walk") {
    const { generation } = this;
    for (const together of manner === "switch" ? [parts] : parts.map((part) => [part])) {
      this.walking = this.walking.then(() => (generation === this.generation ? this.step(together, manner) : null));
    }
    return this.walking;
  }

  /**
   * @param {Part[]} parts that move at the same time
   * @param {Manner} manner
   */
  async step(parts, manner) {
    const { generation, table } = this;
    const movers = parts.flatMap(
      (part) => this.all.find(({ seat, place }) => seat === part.seat && place === part.from) ?? [],
    );
    if (movers.length < parts.length) return;
    const [{ takes, to }] = parts;
    const victim = this.all.find(({ seat, place }) => seat === takes && place === to);
    const leaps = parts.length > 1 || parts[0].from === null;
    movers.forEach((pawn, index) => Object.assign(pawn, { place: parts[index].to, safe: false, owes: false }));
    this.all = [...this.all.filter((pawn) => !movers.includes(pawn)), ...movers];
    if (manner === "switch") table.celebrate(parts);
    if (table.stage.animated()) {
      table.draw();
      await Promise.all(
        movers.map((pawn, index) => (leaps ? this.leap(pawn, parts[index].from) : this.hop(pawn, parts[index]))),
      );
      if (generation !== this.generation) return;
    }
    movers.forEach((pawn, index) =>
      Object.assign(pawn, { owes: parts[index].owes, safe: pawn.place === table.layout.seats[pawn.seat].start }),
    );
    if (victim) Object.assign(victim, { place: null, owes: false });
    table.draw();
    if (manner === "walk") table.celebrate(parts);
    if (victim && table.stage.animated()) this.leap(victim, to, 720);
  }

  /** @type {(pawn: Pawn, part: Part) => Promise<unknown>} */
  hop(pawn, { from, path }) {
    const points = [from, ...path].map((place) => this.point(pawn, place));
    const poses = points.flatMap((point, index) => {
      const next = points[index + 1];
      return [
        pose(point, 1.08),
        ...(next ? [pose({ x: (point.x + next.x) / 2, y: (point.y + next.y) / 2 - 38 }, 1.36)] : []),
      ];
    });
    const { generation } = this;
    const each = HOP_MS * (path.length < 5 ? 1.4 : 1);
    path.forEach((_, index) =>
      setTimeout(() => generation === this.generation && this.table.stage.sound("step"), (index + 1) * each),
    );
    return this.animate(pawn, poses, path.length * each, "linear");
  }

  /** @type {(pawn: Pawn, from: Place, turn?: number) => Promise<unknown>} */
  leap(pawn, from, turn = 0) {
    const [a, b] = [this.point(pawn, from), this.point(pawn)];
    const poses = Array.from({ length: LEAP_POSES + 1 }, (_, index) => {
      const share = index / LEAP_POSES;
      const size = sizeAt(from) + (sizeAt(pawn.place) - sizeAt(from)) * share;
      return pose(arc(a, b, share), size + share * (1 - share) * (turn ? 6 : 4), turn * share);
    });
    return this.animate(pawn, poses, turn ? SENT_BACK_MS : FLIGHT_MS, turn ? "ease-out" : "ease-in-out");
  }

  /** @type {(pawn: Pawn, poses: string[], duration: number, easing: string) => Promise<unknown>} */
  animate(pawn, transform, duration, easing) {
    this.element(pawn)?.animate({ transform }, { duration, easing });
    return pause(duration);
  }
}
