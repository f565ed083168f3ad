// Lays the track out as a belt round a ring of wheels: an arm for each home, and a cove between two
// arms. The folds make it longer than the screen's edge, so the fields can be larger.

/** @typedef {import("./types.js").Point} Point */
/** @typedef {import("./types.js").Layout} Layout */
/** @typedef {import("./types.js").Place} Place */

/** The distance from field to field, in the drawing's units. */
export const STEP = 100;
/** With this many racers a phone cannot show the whole board large enough, and its view follows the pawns. */
export const LARGE_TABLE = 7;
const FIELDS_AN_ARM = 16;
const MARGIN = 72;
const RAFT_ROOM = 178;
const PILE_ROOM = 225;
/** @type {Record<number, number>} The water between a home and the track, by the number of arms. */
const HOME_ROOM = { 3: 190, 4: 165, 5: 135, 6: 135, 7: 135, 8: 135 };

/** @type {Record<number, number[][]>} The arms' tips in a box from -1 to 1, clockwise from the viewer's. */
const TIPS = {
  3: [
    [0, 1],
    [-1, -1],
    [1, -1],
  ],
  4: [
    [1, 1],
    [-1, 1],
    [-1, -1],
    [1, -1],
  ],
  5: [
    [0.85, 1],
    [-0.85, 1],
    [-1, -0.35],
    [0, -1],
    [1, -0.35],
  ],
  6: [
    [0, 1],
    [-1, 0.6],
    [-1, -0.6],
    [0, -1],
    [1, -0.6],
    [1, 0.6],
  ],
  7: [
    [0, 1],
    [-0.96, 0.86],
    [-1, -0.2],
    [-0.49, -1],
    [0.49, -1],
    [1, -0.2],
    [0.96, 0.86],
  ],
  8: [
    [0, 1],
    [-0.88, 0.9],
    [-1, 0],
    [-0.88, -0.9],
    [0, -1],
    [0.88, -0.9],
    [1, 0],
    [0.88, 0.9],
  ],
};
/** The radii of an arm's tip and of a cove to try, the plumpest first. */
const WHEELS = [
  [350, 150],
  [290, 185],
  [245, 180],
  [205, 150],
  [175, 125],
  [150, 105],
];
/** Seven or eight arms stand so close that only these fit. */
const SLIM_WHEELS = [[175, 105]];

/** @type {(a: Point, b: Point) => number} */
export const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
/** @type {(from: Point, to: Point) => number} */
export const heading = (from, to) => Math.atan2(to.y - from.y, to.x - from.x);
/** @type {(from: Point, angle: number, length: number) => Point} */
export const onward = (from, angle, length) => ({
  x: from.x + length * Math.cos(angle),
  y: from.y + length * Math.sin(angle),
});
/** @type {(a: Point, b: Point, share?: number) => Point} */
export const between = (a, b, share = 0.5) => ({ x: a.x + (b.x - a.x) * share, y: a.y + (b.y - a.y) * share });

/** @type {Map<string, Layout>} */
const layouts = new Map();
/** @type {Map<string, ReturnType<typeof foldTrack>>} */
const boards = new Map();

/**
 * The board with the largest fields for a box of this shape, turned towards one seat.
 * @param {{track: number, starts: number[]}} board
 * @param {number} bottomSeat
 * @param {number} aspect width over height
 * @returns {Layout}
 */
export function layOut({ track, starts }, bottomSeat, aspect) {
  const stretch = starts.length === 3 ? 1.08 : starts.length >= LARGE_TABLE ? 1.44 : 1.24;
  const shape = Math.round(Math.min(stretch, Math.max(1 / stretch, aspect || 1)) * 25) / 25;
  const key = `${track} ${starts} ${bottomSeat} ${shape}`;
  let layout = layouts.get(key);
  if (!layout) {
    const { width, height, arms, hub } = smallestBoard(track / FIELDS_AN_ARM, shape);
    const ring = arms.flatMap((arm) => arm.fields);
    /** @param {number} field */
    const turned = (field) => (field - starts[bottomSeat] + track) % track;
    const own = starts.map((start) => arms[turned(start) / FIELDS_AN_ARM]);
    layout = {
      width,
      height,
      hub,
      clearing: Math.min(...[...ring, ...arms.flatMap((arm) => arm.home)].map((point) => distance(point, hub))),
      fields: ring.map((_, field) => ring[turned(field)]),
      shore: arms.flatMap((arm) => arm.shore),
      seats: own.map(({ home, raft }, seat) => ({ start: starts[seat], home, raft })),
      spare: arms.filter((arm) => !own.includes(arm)).map((arm) => arm.raft),
    };
    layouts.set(key, layout);
  }
  return layout;
}

/**
 * @param {Layout} layout
 * @param {number} seat
 * @param {Place} place
 * @param {number} [raftPlace] which of the raft's four places, for a waiting pawn
 * @returns {Point}
 */
export function pointOf(layout, seat, place, raftPlace) {
  if (typeof place === "number") return layout.fields[place];
  const { home, raft } = layout.seats[seat];
  if (place) return home[Number(place[1]) - 1];
  return raftPlace === undefined
    ? raft
    : { x: raft.x + (raftPlace % 2 ? 42 : -42), y: raft.y + (raftPlace < 2 ? -42 : 42) };
}

/**
 * @param {number} count of arms
 * @param {number} aspect
 */
function smallestBoard(count, aspect) {
  let best = boards.get(`${count} ${aspect}`);
  if (best) return best;
  let lowest = 3000;
  for (const [thinness, [tip, cove]] of (count >= LARGE_TABLE ? SLIM_WHEELS : WHEELS).entries()) {
    // Plump arms are easier to follow, and worth a little of the fields' size.
    const cost = 1 + thinness * 0.04;
    let [tooSmall, fits] = [1400, Math.min(2400, lowest / cost)];
    for (let side = fits; fits - tooSmall > 16; side = (tooSmall + fits) / 2) {
      const board = foldTrack(count, side * Math.sqrt(aspect), side / Math.sqrt(aspect), tip, cove);
      if (board) [best, fits, lowest] = [board, side, side * cost];
      else tooSmall = side;
    }
  }
  if (!best) throw new Error(`No board has ${count} arms.`);
  boards.set(`${count} ${aspect}`, best);
  return best;
}

/**
 * Folds the track into a box, or gives null if things would touch.
 * @param {number} count
 * @param {number} width
 * @param {number} height
 * @param {number} tipRadius
 * @param {number} coveRadius
 */
function foldTrack(count, width, height, tipRadius, coveRadius) {
  const [right, bottom] = [width / 2, height / 2];
  const inset = MARGIN + tipRadius;
  const tips = TIPS[count].map(([x, y]) => ({ x: x * (right - inset), y: y * (bottom - inset) }));
  const hub = { x: 0, y: tips.reduce((sum, { y }) => sum + y, 0) / count };
  /** @param {Point} point */
  const inBox = (point) => Math.abs(point.x) < right - 122 && Math.abs(point.y) < bottom - 122;
  const arms = [];
  for (const [index, tip] of tips.entries()) {
    const next = tips[(index + 1) % count];
    const mouth = between(tip, next);
    const inward = heading(mouth, hub);
    let arm;
    // The cove deepens until it holds a raft, and the belt has room for its fields. Three arms make
    // a heart, whose sides stay straight.
    const straight = -coveRadius - tipRadius;
    const deepest = count === 3 && index !== 1 ? straight + 40 : distance(mouth, hub) - coveRadius - PILE_ROOM;
    for (let depth = straight; !arm && depth < deepest; depth += 12) {
      const cove = onward(mouth, inward, depth);
      const shore = belt(hub, tip, cove, next, tipRadius, coveRadius);
      const fields = shore && spaced(shore);
      if (!shore || !fields) continue;
      const raft = Array.from({ length: 40 }, (_, far) => onward(cove, inward, -15 * far))
        .filter((point) => inBox(point) && keepApart([point], fields, RAFT_ROOM))
        .sort((a, b) => distance(a, fields[0]) - distance(b, fields[0]))[0];
      const home = [1, 2, 3, 4].map((slot) => onward(shore[0], heading(tip, hub), 22 + slot * 96));
      if (raft) arm = { shore, fields, raft, home };
    }
    if (!arm) return null;
    arms.push(arm);
  }
  const fields = arms.flatMap((arm) => arm.fields);
  const homes = arms.flatMap((arm) => arm.home.slice(1));
  const apart = fields.every((field, index) =>
    keepApart([field], fields.slice(index + 3, index + fields.length - 2), 205),
  );
  return apart && keepApart(homes, fields, HOME_ROOM[count]) && keepApart([hub], homes, PILE_ROOM)
    ? { width, height, arms, hub }
    : null;
}

/** @type {(some: Point[], others: Point[], room: number) => boolean} */
const keepApart = (some, others, room) =>
  some.every((a) => others.every((b) => (a.x - b.x) ** 2 + (a.y - b.y) ** 2 >= room ** 2));

/**
 * The line from one arm's outermost point, round the cove, to the next arm's.
 * @param {Point} hub
 * @param {Point} tip
 * @param {Point} cove
 * @param {Point} next
 * @param {number} tipRadius
 * @param {number} coveRadius
 */
function belt(hub, tip, cove, next, tipRadius, coveRadius) {
  const reach = tipRadius + coveRadius;
  const down = heading(tip, cove) + Math.asin(reach / distance(tip, cove));
  const up = heading(cove, next) - Math.asin(reach / distance(cove, next));
  if (Number.isNaN(down + up)) return null;
  /** @type {(wheel: Point, radius: number, from: number, to: number) => Point[]} */
  const arc = (wheel, radius, from, to) => {
    const way = Math.sign(radius);
    const turn = way * (((way * (to - from) + 6.5 * Math.PI) % (2 * Math.PI)) - Math.PI / 2);
    return Array.from({ length: 13 }, (_, part) => onward(wheel, from + (turn * part) / 12 - Math.PI / 2, radius));
  };
  return [
    ...arc(tip, tipRadius, heading(hub, tip) + Math.PI / 2, down),
    ...arc(cove, -coveRadius, down, up),
    ...arc(next, tipRadius, up, heading(hub, next) + Math.PI / 2),
  ];
}

/**
 * An arm's fields, evenly along the line and the last on its end; null if it is too short.
 * @param {Point[]} line
 */
function spaced(line) {
  let length = 0;
  const along = line.map((point, index) => (length += index && distance(line[index - 1], point)));
  if (length < FIELDS_AN_ARM * STEP) return null;
  return Array.from({ length: FIELDS_AN_ARM }, (_, field) => {
    const far = (length * (field + 1)) / FIELDS_AN_ARM - 0.001;
    const end = along.findIndex((each) => each > far);
    return between(line[end - 1], line[end], (far - along[end - 1]) / (along[end] - along[end - 1]));
  });
}
