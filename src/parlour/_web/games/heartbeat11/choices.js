// Turns the legal moves into things to tap, one question at a time.

import { parseCard } from "../../lib/cards.js";
import { LARGE_TABLE } from "./geometry.js";

/** @import { Choice, Part, Selection, View } from "./types.js" */

/** @param {Pick<Part, "seat" | "from">} part names its pawn */
export const pawnId = ({ seat, from }) => `${seat}-${from ?? "raft"}`;
/** @type {(a: Part, b: Part) => boolean} */
const samePawn = (a, b) => pawnId(a) === pawnId(b);
/** @type {(view: View, selection: Selection) => string} */
export const rankOf = (view, { card }) => parseCard(view.hand[card]).rank;
/** @type {(view: View, selection: Selection) => boolean} A 7 that only one pawn can take is a card like any other. */
export const splitsSeven = (view, selection) => rankOf(view, selection) === "7" && view.sevens.length > 0;
/** @type {(view: View, seat: number) => number | null} */
export const partnerOf = ({ house_rules: rules, players }, seat) =>
  rules.teams ? (seat + players / 2) % players : null;
/** @type {(view: View) => number[][]} The seats of each pair, if the table plays in pairs. */
export const pairsOf = ({ house_rules: rules, players }) =>
  Array.from({ length: rules.teams ? players / 2 : 0 }, (_, seat) => [seat, seat + players / 2]);
/** @type {(view: View, choice: Choice) => boolean} */
export const hurtsOwnSide = (view, { shows, part: { seat, takes } }) =>
  shows === "go" && takes !== null && (takes === seat || takes === partnerOf(view, seat));
/** @type {(view: View, half: Part) => View["sevens"][number] | undefined} */
const splitOf = (view, half) => view.sevens.find(({ first }) => samePawn(first, half) && first.to === half.to);

/**
 * @param {View} view
 * @param {Selection | null} selection
 * @returns {Choice[]}
 */
export function choicesOf(view, selection) {
  const all = everyChoiceOf(view, selection);
  // A Jack that needs an own pawn asks for that first, or it would mark every pawn of a large board.
  const ownFirst = view.players >= LARGE_TABLE && view.house_rules.jack === "own" && !selection?.pawn;
  const own = all.filter(({ part }) => part.seat === view.plays_for);
  return ownFirst ? withLetters(view, own) : all;
}

/**
 * Also those that are not marked, but work when they are tapped.
 * @param {View} view
 * @param {Selection | null} selection
 * @returns {Choice[]}
 */
export function everyChoiceOf(view, selection) {
  if (!selection) return [];
  const { card, pawn } = selection;
  const rank = rankOf(view, selection);
  const moves = view.moves.filter((move) => move.rank === rank);
  if (splitsSeven(view, selection)) return sevens(view, selection);
  if (rank !== "J")
    return withLetters(
      view,
      moves.map((move) => moveChoice(move.parts[0], [move.move], { play: move })),
    );
  const pairs = moves.flatMap((move) =>
    move.parts.map((part, index) => ({ move, part, other: move.parts[1 - index] })),
  );
  if (!pawn)
    return pawnsAmong(
      view,
      card,
      pairs.map(({ move, part }) => ({ part, moves: [move.move] })),
    );
  const partners = pairs.filter(({ part }) => samePawn(part, pawn));
  return withLetters(
    view,
    partners.map(({ move, other }) => ({ ...moveChoice(other, [move.move], { play: move }), shows: "pawn" })),
  );
}

/**
 * @param {View} view
 * @param {Selection} selection
 * @returns {Choice[]}
 */
function sevens(view, { card, pawn, half }) {
  if (half) {
    return withLetters(
      view,
      (splitOf(view, half)?.seconds ?? []).map(({ move, part }) =>
        moveChoice(part, [move], { play: { move, kind: "forward", parts: [part] } }),
      ),
    );
  }
  const firsts = [
    ...view.sevens.map(({ first, seconds }) =>
      moveChoice(
        first,
        seconds.map(({ move }) => move),
        { next: { card, pawn: first, half: first } },
      ),
    ),
    ...view.moves
      .filter(({ rank }) => rank === "7")
      .map((move) => moveChoice(move.parts[0], [move.move], { play: move })),
  ];
  if (!pawn) return pawnsAmong(view, card, firsts);
  return firsts
    .filter(({ part }) => samePawn(part, pawn))
    .sort((a, b) => a.part.path.length - b.part.path.length)
    .map((choice) => ({
      ...choice,
      key: `steps-${choice.part.path.length}`,
      tag: String(choice.part.path.length),
      byPawn: false,
    }));
}

/** @type {(part: Part, moves: string[], then: Pick<Choice, "next" | "play">) => Choice} */
const moveChoice = (part, moves, then) => ({
  key: pawnId(part),
  shows: "go",
  part,
  tag: "",
  byPawn: true,
  moves,
  ...then,
});

/**
 * A choice for each pawn that can go first.
 * @param {View} view
 * @param {number} card
 * @param {{part: Part, moves: string[]}[]} options
 */
function pawnsAmong(view, card, options) {
  /** @type {Map<string, Choice>} */
  const pawns = new Map();
  for (const { part, moves } of options) {
    const before = pawns.get(pawnId(part))?.moves ?? [];
    pawns.set(pawnId(part), {
      ...moveChoice(part, [...before, ...moves], { next: { card, pawn: part } }),
      shows: "pawn",
    });
  }
  return withLetters(view, [...pawns.values()]);
}

/**
 * Orders the choices, the player's own pawns first and each colour's from its start to its home.
 * @param {View} view
 * @param {Choice[]} choices
 */
function withLetters({ plays_for: own, starts, track }, choices) {
  /** @param {Choice} choice */
  const order = ({ part: { seat, from } }) =>
    (seat === own ? 0 : seat + 1) * 1000 +
    (typeof from === "number" ? (from - starts[seat] + track) % track : from ? track + Number(from[1]) : -1);
  return choices
    .sort((a, b) => order(a) - order(b))
    .map((choice, index) => ({ ...choice, tag: choices.length > 1 ? letters(index) : "" }));
}

/** @type {(index: number) => string} After z comes aa. */
const letters = (index) => (index < 26 ? "" : "a") + String.fromCharCode(97 + (index % 26));

/**
 * Why a pawn is not among the choices. The reason for the latest step goes before those for the card.
 * @param {View} view
 * @param {Selection} selection
 * @param {{id: string, seat: number}} pawn
 */
export function obstacleTo(view, selection, { id, seat }) {
  const { obstacles } = view;
  const rank = rankOf(view, selection);
  const { pawn, half } = selection;
  const asked =
    rank === "J"
      ? [obstacles.J, pawn && obstacles[`J ${pawn.seat}`]]
      : [half && splitOf(view, half)?.obstacles, obstacles[rank], obstacles.any];
  return asked.map((each) => each?.[id] ?? each?.[seat]).find(Boolean) ?? view.unplayable[rank];
}

/**
 * The selection one step back.
 * @param {Selection} selection
 * @returns {Selection | null}
 */
export const stepBack = ({ card, pawn, half }) => (half ? { card, pawn } : pawn ? { card } : null);

/**
 * The choice that leads to a move. Of a 7's two orders, it follows the one that is written.
 * @param {Choice[]} choices
 * @param {string | null} move
 */
export function leadingTo(choices, move) {
  const leading = choices.filter(({ moves }) => moves.includes(move ?? ""));
  return leading.find(({ part }) => move?.startsWith(`7:${part.from}+`)) ?? leading[0];
}
