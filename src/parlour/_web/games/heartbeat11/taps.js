// Works out what a tap on the board means, and whether the finger could have meant something else.

import { everyChoiceOf, pawnId, rankOf } from "./choices.js";
import { distance, pointOf, STEP } from "./geometry.js";
import { spotOf, tagSpots } from "./marks.js";

/** @import { Choice, Layout, Pawn, Point, Selection, Target, View } from "./types.js" */

/** How many pixels from its aim a finger may land. */
const SLIP = 14;
/** The same for a finger that has been shown the outcome, and takes more care. */
const CAREFUL_SLIP = 11.5;
/** Beyond this many pixels a tap means nothing. */
const REACH = 26;
const RAFT_RADIUS = 70;

/**
 * All that a finger may aim at, also the pawns that cannot move. Of two on one spot, the first is on top.
 * @param {{view: View, layout: Layout, pawns: Pawn[], selection: Selection | null, choices: Choice[]}} table
 * @param {number} apart as for `tagSpots`
 * @returns {Target[]}
 */
export function targetsOf({ view, layout, pawns, selection, choices }, apart) {
  const { pawn: first, half } = selection ?? {};
  const held = first && pawnId({ ...first, from: half ? half.to : first.from });
  // Until a 7 has walked, another pawn can take the first one's place. A Jack may begin with either pawn.
  const open = selection && (first ? !half && rankOf(view, selection) === "7" : rankOf(view, selection) === "J");
  const others = open ? everyChoiceOf(view, { card: selection.card }) : [];
  const rafts = layout.seats.map((_, seat) => ({ seat, place: null }));
  const standing = [...pawns.filter(({ place }) => place !== null), ...rafts].map(({ seat, place }) => {
    const id = pawnId({ seat, from: place });
    const choice = [...choices, ...others].find(({ key }) => key === id && id !== held);
    const point = pointOf(layout, seat, place);
    return { point, radius: place === null ? RAFT_RADIUS : 0, choice, pawn: { id, seat, held: id === held } };
  });
  const landings = choices
    .filter(({ shows }) => shows === "go")
    .map((choice) => ({ point: spotOf(layout, choice), choice }));
  // A pawn that would be taken stands for that move, unless it is one that the player might want to move.
  const shown = standing.filter(({ point, pawn }) => {
    const taker = landings.find((landing) => landing.point === point)?.choice;
    return !taker || (taker.byPawn && taker.part.seat === pawn.seat && !pawn.held);
  });
  const tags = tagSpots(layout, choices, pawns, apart).flatMap((point, index) =>
    point ? { point, choice: choices[index] } : [],
  );
  return [...shown, ...landings, ...tags];
}

/**
 * The target under a tap. It is `clear` if no finger that meant something else would have landed there.
 * @param {Target[]} targets
 * @param {Point} tap
 * @param {number} scale pixels to a unit of the drawing
 * @param {Choice | null} pending the choice that waits for a second tap
 */
export function aimOf(targets, tap, scale, pending) {
  const [nearest, ...rest] = targets
    .map((target) => ({ target, far: Math.max(0, distance(tap, target.point) - (target.radius ?? 0)) * scale }))
    .sort((a, b) => a.far - b.far);
  const { target, far } = nearest;
  if (far > Math.max(REACH, 0.8 * STEP * scale)) return null;
  const again = Boolean(pending) && target.choice?.key === pending?.key;
  const rivals = rest.filter(
    (other) =>
      other.target.choice?.key !== target.choice?.key &&
      other.far < Math.max(again ? CAREFUL_SLIP : SLIP, again ? 0 : far + 4) &&
      // No aim can part two targets on one spot, so there the second tap has to decide.
      !(again && other.target.point === target.point),
  );
  return { target, clear: !rivals.length && (again || far <= Math.max(CAREFUL_SLIP, 0.62 * STEP * scale)) };
}
