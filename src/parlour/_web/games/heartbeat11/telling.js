// The game in words: for the bar, the ticker and screen readers.

import { cardName, parseCard } from "../../lib/cards.js";
import { listOf as inWords } from "../../lib/words.js";
import { pairsOf, partnerOf } from "./choices.js";

/** @import { Say } from "../../lib/words.js" */
/** @import { Choice, Place, Scene, View } from "./types.js" */

/** @type {(scene: Scene, seat: number) => string} */
export const nameOf = (scene, seat) => scene.players[seat]?.name ?? "";
/** @type {(cards: string[], t: Say) => string} */
export const listOf = (cards, t) => cards.map((card) => cardName(parseCard(card).rank, t)).join(", ");
/** @type {(view: View, seat: number) => number} */
export const homeCount = (view, seat) => view.pawns[seat].filter((place) => typeof place === "string").length;
/** @type {(view: View, seat: number) => boolean} Whether a seat is all home, and moves its partner's pawns. */
export const helps = (view, seat) => view.house_rules.teams && homeCount(view, seat) === view.house_rules.pawns;
/** @type {(scene: Scene) => string | null} The partner whose pawns this seat moves, once its own are home. */
export const helpedBy = ({ view, seat, players }) =>
  view.plays_for === null || view.plays_for === seat ? null : players[view.plays_for].name;
/** @type {(place: Place, t: Say) => string} */
export const placeName = (place, t) =>
  typeof place === "string" ? t("place.home", { slot: place[1] }) : t("place.field", { field: place });

/** @type {(scene: Scene, t: Say) => string} */
export function headline(scene, t) {
  const winners = scene.result?.winners ?? [];
  const names = winners.map((seat) => nameOf(scene, seat));
  if (scene.result?.timed_out)
    return t(names.length ? "ahead" : "level", { names: inWords(names), count: names.length });
  const [name, partner] = names;
  return t(winners.length > 1 ? "won.team" : "won.alone", { name, partner });
}

/** @type {(scene: Scene, seat: number, t: Say) => string} */
function theirTurn(scene, seat, t) {
  const [name, partner] = [seat, partnerOf(scene.view, seat) ?? seat].map((each) => nameOf(scene, each));
  if (helps(scene.view, seat)) return t("helping.theirs", { name, partner });
  const isPartner = scene.seat !== null && partnerOf(scene.view, scene.seat) === seat;
  return t(isPartner ? "turn.partner" : "turn.theirs", { name });
}

/** @type {(scene: Scene, seats: number[], t: Say) => string} */
export function pairInWords(scene, seats, t) {
  const { view } = scene;
  const [name, partner] = seats.map((seat) => nameOf(scene, seat));
  const count = homeCount(view, seats[0]) + homeCount(view, seats[1]);
  return t("described.pair", { name, partner, count, of: 2 * view.house_rules.pawns });
}

/** @type {(scene: Scene, t: Say) => string} */
export function prompt(scene, t) {
  if (scene.result) return headline(scene, t);
  const [mover] = scene.toMove;
  const name = nameOf(scene, mover);
  if (mover !== scene.seat || scene.players[mover]?.bot) return theirTurn(scene, mover, t);
  const turn = scene.players.filter(({ here }) => here).length > 1 ? "named" : "yours";
  const partner = helpedBy(scene);
  return t(`${partner ? "helping" : "turn"}.${turn}`, { name, partner });
}

/** @type {(event: import("../../lib/wire.js").Event, scene: Scene, t: Say) => string | null} */
export function tell({ code, params }, scene, t) {
  /** @param {number} seat */
  const who = (seat) => nameOf(scene, seat);
  const { seat, owner = seat } = params;
  const name = owner === seat ? who(seat) : t("told.for", { name: who(seat), partner: who(owner) });
  switch (code) {
    case "start":
      return t("told.start", { name });
    case "walk":
      if (params.home) return t("told.home", { name });
      return t(params.backward ? (params.owes ? "told.owes" : "told.back") : "told.forward", {
        name,
        count: params.count,
      });
    case "switch":
      return t("told.switch", { name, one: who(params.owners[0]), other: who(params.owners[1]) });
    case "take":
      return t(params.victim === partnerOf(scene.view, seat) ? "told.take_partner" : "told.take", {
        name: who(params.victim),
      });
    case "fold":
      return t("told.fold", { name, cards: listOf(params.cards, t) });
    case "all_home":
      return t("told.all_home", { name, partner: who(params.partner) });
    case "deal":
      return t("told.deal", { count: params.count });
    default:
      return null;
  }
}

/** @type {typeof tell} */
export function comment(event, scene, t) {
  const { seat, owner, victim, owners = [] } = event.params;
  const name = nameOf(scene, seat);
  switch (event.code) {
    case "take": {
      const whose = victim === seat ? "own" : victim === partnerOf(scene.view, seat) ? "partner" : "other";
      return t(`comment.take.${whose}`, { name, victim: nameOf(scene, victim) });
    }
    case "switch": {
      const [one, other] = [...owners]
        .sort((a, b) => Number(a === seat) - Number(b === seat))
        .map((each) => nameOf(scene, each));
      return t(owners.includes(seat) ? "comment.switch.own" : "comment.switch.others", { name, one, other });
    }
    case "walk":
      if (owner === seat || !event.params.home) break;
      return t("comment.home.partner", { name, partner: nameOf(scene, owner) });
    case "fold":
      return t("comment.fold", { name });
  }
  return tell(event, scene, t);
}

/** @type {(view: View, seat: number, place: Place, t: Say) => string} */
function pawnInWords(view, seat, place, t) {
  if (typeof place !== "number") return placeName(place, t);
  const owes = view.owing.includes(place);
  const count = view.track - ((place - view.starts[seat] + view.track) % view.track);
  const key = view.protected.includes(place) ? "stands.safe" : owes ? "stands.owing" : "stands.free";
  return t(key, { place: placeName(place, t), count });
}

/** @type {(scene: Scene, t: Say) => string[]} */
export function describe(scene, t) {
  const { view } = scene;
  const seats = view.pawns.map((places, seat) => {
    const pawns = [
      ...places.map((place) => pawnInWords(view, seat, place, t)),
      t("stands.waiting", { count: view.waiting[seat] }),
    ];
    const cards = view.hands?.[seat].length
      ? listOf(view.hands[seat], t)
      : t("cards", { count: view.hand_sizes[seat] });
    return t("described.seat", {
      name: nameOf(scene, seat),
      seat,
      start: view.starts[seat],
      cards,
      pawns: pawns.join("; "),
    });
  });
  return [
    scene.result || scene.toMove.length ? prompt(scene, t) : "",
    view.hand.length ? t("described.hand", { cards: listOf(view.hand, t) }) : "",
    t("described.track", { last: view.track - 1 }),
    ...pairsOf(view).flatMap((pair) => [
      pairInWords(scene, pair, t),
      ...pair.map((seat, index) =>
        !scene.result && helps(view, seat)
          ? t("told.all_home", { name: nameOf(scene, seat), partner: nameOf(scene, pair[1 - index]) })
          : "",
      ),
    ]),
    ...seats,
    view.last ? t("described.last", { name: nameOf(scene, view.last.seat), card: listOf([view.last.card], t) }) : "",
  ].filter(Boolean);
}

/**
 * All that the board shows of a choice, for its button.
 * @param {Choice} choice
 * @param {Scene} scene
 * @param {Say} t
 */
export function choiceLabel(choice, scene, t) {
  const { shows, part, play, tag } = choice;
  const { seat, from, to, path } = part;
  const kind = shows === "pawn" ? (play ? "switch" : "pawn") : (play?.kind ?? "forward");
  return [
    tag && `${tag}:`,
    t(`choice.${kind}`, { seat, from: placeName(from, t), to: placeName(to, t), count: path.length }),
    ...consequences(choice, scene, t),
  ]
    .filter(Boolean)
    .join(" ");
}

/** @type {(choice: Choice, scene: Scene, t: Say) => string[]} */
export function consequences({ shows, part: { takes, owes } }, scene, t) {
  if (shows !== "go") return [];
  const said = owes ? [t("choice.owes")] : [];
  if (takes === null) return said;
  const whose = takes === scene.seat ? "_own" : partnerOf(scene.view, takes) === scene.seat ? "_partner" : "";
  return [t(`choice.takes${whose}`, { name: nameOf(scene, takes) }), ...said];
}
