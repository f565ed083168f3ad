// The game in words, for the prompt, the commentary and screen readers.

import { cardName } from "../../lib/cards.js";
import { DECKS, place } from "./art.js";

/** @typedef {import("../../lib/screen.js").Scene<import("./types.js").View>} Scene */
/** @typedef {import("../../lib/words.js").Say} Say */

/**
 * @param {string} cell
 * @param {Say} t
 */
export function where(cell, t) {
  // A real minus sign, which screen readers do not skip as a hyphen.
  const [x, y] = place(cell).map((number) => String(number).replace("-", "−"));
  return t("cell", { x, y });
}

/**
 * @param {import("../../lib/wire.js").Event} event
 * @param {Scene} scene
 * @param {Say} t
 */
export function tell({ code, params }, scene, t) {
  const name = scene.players[params.seat]?.name;
  switch (code) {
    case "guess": {
      const guess = t(`${scene.view.house_rules.guess}.${params.guess}`);
      return t(params.right ? "tell.right" : "tell.wrong", { name, guess, card: cardName(params.card, t) });
    }
    case "lay":
    case "cover":
      return t(`tell.${code}`, { name, cell: where(params.cell, t) });
    case "score":
      return t("tell.score", { name, formation: params.formation, count: params.score });
    case "extra":
      return t("tell.extra", { name });
    case "pass":
      return t(`tell.${params.why}`, { name });
    default:
      return null;
  }
}

/**
 * As `tell`, but for people who see the table.
 * @param {import("../../lib/wire.js").Event} event
 * @param {Scene} scene
 * @param {Say} t
 */
export function comment(event, scene, t) {
  const { code, params } = event;
  const { scores, house_rules: houseRules } = scene.view;
  const [name, other] = [params.seat, 1 - params.seat].map((seat) => scene.players[seat]?.name);
  if (code === "cover") return t("comment.cover", { name, other });
  if (code === "extra") return null;
  // A card that scores has better news after it.
  if (code === "lay") return scene.view.board[params.cell] === "*" ? null : t("comment.lay", { name });
  if (code !== "score") return tell(event, scene, t);
  const [own, theirs] = [params.score, scores[1 - params.seat]];
  let standing = own > theirs ? "leads" : own < theirs ? "trails" : "level";
  if (own === houseRules.target - 1) standing = "one_more";
  if (own === houseRules.target) standing = "wins";
  return t(`comment.${standing}`, { name, formation: params.formation, own, theirs });
}

/**
 * @param {Scene} scene
 * @param {Say} t
 */
export function prompt(scene, t) {
  const { view, seat, toMove, players } = scene;
  if (scene.result) return headline(scene, t);
  const { name } = players[toMove[0]];
  if (seat !== toMove[0]) return t(view.extra ? "prompt.their_extra" : "prompt.theirs", { name });
  let step = "lay";
  if (view.can_pass) step = view.guesses.length ? "guess_or_pass" : "pass";
  else if (view.coverable) step = view.cells.length > 1 ? "cover" : "must_cover";
  else if (view.extra) step = "extra";
  else if (view.guesses.length) step = "guess";
  const shared = players.every((player) => player.here);
  return t(shared ? "prompt.named" : "prompt.yours", { name, step });
}

/**
 * @param {Scene} scene
 * @param {Say} t
 */
export function headline({ result, players }, t) {
  return result?.winners.length ? t("end.winner", { name: players[result.winners[0]].name }) : t("end.draw");
}

/**
 * @param {Scene} scene
 * @param {Say} t
 */
export function describe(scene, t) {
  const { view, players } = scene;
  const lines = players.map(({ name }, seat) =>
    t("describe.player", {
      name,
      points: t("player.points", { count: view.scores[seat], target: view.house_rules.target }),
      cards: t("player.cards", { count: view.cards_left[seat] }),
      cell: where(DECKS[seat], t),
    }),
  );
  lines.push(t("describe.grid"));
  const cells = [...DECKS, ...Object.keys(view.board)].map(place).sort((a, b) => a[1] - b[1] || a[0] - b[0]);
  for (const row of new Set(cells.map(([, y]) => y))) {
    const cards = cells
      .filter(([, y]) => y === row)
      .map(([x]) => t("describe.column", { x: String(x).replace("-", "−"), card: content(`${x},${row}`, scene, t) }));
    lines.push(t("describe.row", { y: String(row).replace("-", "−"), cards: cards.join("; ") }));
  }
  if (view.guessable) lines.push(t("describe.guessable", { cell: where(view.guessable, t) }));
  if (view.coverable) lines.push(t("describe.coverable", { cell: where(view.coverable, t) }));
  return lines;
}

/**
 * @param {string} cell
 * @param {Scene} scene
 * @param {Say} t
 */
function content(cell, { view, players }, t) {
  if (DECKS.includes(cell)) return t("describe.deck", { name: players[DECKS.indexOf(cell)].name });
  if (view.board[cell] === "*") return t("describe.flipped");
  const { name } = players[Number(view.board[cell])];
  const card = view.faces[cell] ?? view.hidden?.[cell];
  return card ? `${name} (${cardName(card, t)})` : name;
}

/**
 * Says what a card on this cell would do, and what lies around it.
 * @param {import("./types.js").Offer} offer
 * @param {Scene} scene
 * @param {Say} t
 */
export function offerLabel({ cell, cover, moves }, scene, t) {
  const [x, y] = place(cell);
  const sides = { above: [x, y - 1], left: [x - 1, y], right: [x + 1, y], below: [x, y + 1] };
  const around = Object.entries(sides)
    .map(([side, other]) => [side, other.join()])
    .filter(([, other]) => other in scene.view.board || DECKS.includes(other))
    .map(([side, other]) => t(`side.${side}`, { card: content(other, scene, t) }));
  const { formation } = moves[0];
  return [
    t(cover ? "offer.cover" : "offer.lay", { cell: where(cell, t) }),
    formation && (moves.length > 1 ? t("offer.several") : t("offer.scores", { formation })),
    moves.some(({ move }) => move === scene.suggested) && t("offer.suggested"),
    ...around,
  ]
    .filter(Boolean)
    .join(". ");
}

/**
 * @param {import("./types.js").Move} move
 * @param {number} index
 * @param {Say} t
 */
export function choiceLabel({ formation, cells }, index, t) {
  return t("offer.choice", {
    number: index + 1,
    formation,
    from: where(cells[0], t),
    to: where(cells[cells.length - 1], t),
  });
}
