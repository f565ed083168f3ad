// Who has come, and what can be done about one of them.

import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { avatar } from "../lib/looks.js";
import { loadPart } from "../shell/lazy.js";
import { pairsEditor } from "../shell/pairs.js";
import { profile } from "../shell/profile.js";
import { choose, confirm } from "../shell/questions.js";
import { sitDown } from "../shell/sit-down.js";
import { t } from "../shell/texts.js";
import { run } from "./host-controls.js";
import { isPlaying, tournamentOf } from "./tournament.js";

/** @import { Person } from "../lib/wire.js" */
/** @import { Offer } from "../shell/questions.js" */
/** @import { Session } from "../shell/session.js" */
/** @import { NextSide } from "./wire.js" */

/** @type {(hall: Session, id: number) => Person | undefined} */
const find = (hall, id) => hall.table.people.find((person) => person.id === id && !person.left);

/** @type {(hall: Session, ids: number[]) => Person[]} */
export const peopleOf = (hall, ids) => ids.flatMap((id) => find(hall, id) ?? []);

/** Those who do not play the next round by their own or the host's choice. @param {Session} hall */
export const onlookers = (hall) => hall.table.people.filter(({ seat, left }) => seat === null && !left);

/**
 * The host or the person themselves decide it.
 * @param {Session} hall
 * @param {Person} person
 */
export const toggleSeat = (hall, { id, seat }) =>
  hall.act(seat === null ? "seat" : "unseat", { person: id }, hall.hosting ? "host" : id);

/** @param {Session} hall */
export function entrants(hall) {
  const { phase, pairs, next } = tournamentOf(hall);
  const sides = (pairs && next?.sides) || [];
  const unpaired = hall.seated.filter(({ id, left }) => !left && !sides.some(({ people }) => people.includes(id)));
  const out = onlookers(hall);
  const rows = (/** @type {Person[]} */ people) => people.map((person) => row(hall, person));
  const addPlayer = () => loadPart(import("../shell/add-dialogs.js")).then((dialogs) => dialogs.addPlayer(hall));
  return [
    !hall.people.length && phase !== "gathering" && sitDown(hall),
    sides.length > 0 && pairsList(hall, sides),
    unpaired.length > 0 && h("ul", { key: "alone", class: "p-people" }, rows(unpaired)),
    h(
      "div",
      { key: "tools", class: "p-choices" },
      hall.people.length > 0 && button("add-player", t("seats.add_player"), addPlayer, { icon: "plus" }),
    ),
    out.length > 0 && [
      h("h3", null, t("tournament.people.out")),
      h("ul", { key: "out", class: "p-people" }, rows(out)),
    ],
  ];
}

/**
 * @param {Session} hall
 * @param {Person} person
 * @param {import("../lib/dom.js").Child} [tool]
 */
function row(hall, person, tool, hasBotPartner = false) {
  const { id, name } = person;
  const isHere = hall.tokenOf.has(id);
  const tags = { here: isHere, host: person.host, away: !person.online && !person.program };
  const said = Object.entries(tags).flatMap(([tag, holds]) => (holds ? t(`tag.${tag}`) : []));
  if (hasBotPartner) said.unshift(t("tournament.with_bot"));
  const options = { icon: /** @type {const} */ ("more"), kind: "round quiet" };
  return h(
    "li",
    { key: id, class: "p-person", "data-person": name },
    avatar(person, "p-face"),
    h("span", { class: "p-name" }, h("b", null, name), h("small", null, said.join(" · "))),
    tool,
    (hall.hosting || isHere) && button("person", t("seats.options", { name }), () => openEntrant(hall, id), options),
  );
}

/**
 * @param {Session} hall
 * @param {number} id
 */
export function openEntrant(hall, id) {
  choose(
    () => find(hall, id)?.name ?? t("tournament.people"),
    () => peopleOf(hall, [id]).flatMap((person) => offers(hall, person)),
    (close) => profile(hall, id, close),
  );
}

/**
 * @param {Session} hall
 * @param {Person} person
 * @returns {Offer[]}
 */
function offers(hall, person) {
  const { id, name, seat } = person;
  const { hosting } = hall;
  const { phase, next, tables } = tournamentOf(hall);
  const isHere = hall.tokenOf.has(id);
  const isAtTable = tables.some((table) => isPlaying(table) && table.seats.some((each) => each.person === id));
  const seatLabel = seat === null ? "play" : phase === "gathering" ? "only_watch" : "sit_out";
  /** @type {(question: string, action: string) => () => unknown} */
  const asHost = (question, action) => () => confirm(question, { name }, () => hall.act(action, { person: id }));
  const leave = () => confirm("leave_tournament", { name }, () => hall.act("leave", {}, id));
  const standIn = () => run(hall, "stand_in", { person: id, on: true });
  return [
    next &&
      (hosting || isHere) && [
        seat === null ? "seat" : "unseat",
        t(`tournament.${seatLabel}`),
        seat === null ? "play" : "eye",
        () => toggleSeat(hall, person),
      ],
    hosting && !isHere && isAtTable && ["stand_in", t("people.stand_in"), "bot", standIn],
    hosting &&
      !isHere &&
      !person.host &&
      !person.program && ["pass_host", t("people.pass_host"), "home", asHost("pass_host", "pass_host")],
    hosting && !isHere && ["remove", t("tournament.remove"), "close", asHost("remove_entrant", "remove")],
    isHere && ["leave", t("tournament.leave"), "close", leave],
  ];
}

/**
 * @param {Session} hall
 * @param {NextSide[]} sides
 */
function pairsList(hall, sides) {
  // A pair that has played stays as it is, but a newcomer may take a bot's place in one.
  const fixed = sides.flatMap(({ side, people }) => (side !== null && people.length > 1 ? people : []));
  /** Those whom the two leave behind play together. @param {Person[]} two */
  function pair(...two) {
    const ids = two.map(({ id }) => id);
    const before = sides.map(({ people }) => people);
    const parted = before.filter((people) => people.some((id) => ids.includes(id)));
    const leftBehind = parted.flat().filter((id) => !ids.includes(id));
    const pairs = [ids, leftBehind, ...before.filter((people) => !parted.includes(people))];
    return run(hall, "arrange", { pairs: pairs.filter((people) => people.length === 2) });
  }
  const alone = sides.flatMap(({ people }) => (people.length === 1 ? people : []));
  return pairsEditor({
    teams: sides.map(({ people }) => peopleOf(hall, people)),
    row: (person, tool) => row(hall, person, !fixed.includes(person.id) && tool, alone.includes(person.id)),
    editable: hall.hosting && sides.length > 1 && sides.some(({ side }) => side === null),
    own: hall.people.map(({ id }) => id),
    pair,
    draw: () => run(hall, "draw_pairs"),
    redraw: () => hall.emit("change"),
  });
}
