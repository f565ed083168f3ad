// Who is playing, with their cards; and the pile in the middle of the lagoon.

import { parseCard, suitColour } from "../../lib/cards.js";
import { h } from "../../lib/dom.js";
import { avatar } from "../../lib/looks.js";
import { SEATS, at, pawnArt, pawnIcon, playingCard, signIcon } from "./art.js";
import { partnerOf } from "./choices.js";
import { LARGE_TABLE } from "./geometry.js";
import { helps, homeCount, listOf, nameOf } from "./telling.js";

/** @import { Child } from "../../lib/dom.js" */
/** @import { Stage } from "../../lib/screen.js" */
/** @import { Extras, Scene, View } from "./types.js" */

/** A name of more letters is set smaller on a TV. */
const LONG_NAME = 10;
/** Names that share this many first letters may look alike when cut short. */
const ALIKE = 4;

/** @type {Record<number, string[]>} On a big screen: each seat's row and column, beside its arm. */
const CORNERS = {
  2: ["3/3", "1/1"],
  3: ["3/1", "1/1", "1/3"],
  4: ["3/3", "3/1", "1/1", "1/3"],
  5: ["3/3", "3/1", "2/1", "1/3", "2/3"],
  6: ["3/1", "2/1", "1/1", "1/3", "2/3", "3/3"],
  7: ["4/1", "3/1", "2/1", "1/1", "1/3", "2/3", "4/3"],
  8: ["4/1", "3/1", "2/1", "1/1", "1/3", "2/3", "3/3", "4/3"],
};

/**
 * @param {{scene: Scene, view: View, bottomSeat: number, extras: Extras}} table
 * @param {Stage} stage
 */
export function playerList({ scene, view, bottomSeat, extras: { pairs } }, { t }) {
  const count = view.players;
  const compact = count >= (pairs ? 6 : LARGE_TABLE);
  const names = scene.players.map(({ name }) => name);
  // On a device that is passed round, "you" could be anyone.
  const alone = scene.players.filter(({ here }) => here).length === 1;
  const plates = view.pawns.map((_, turn) => {
    const seat = (bottomSeat + turn) % count;
    const { fill, dark, pale } = SEATS[seat];
    const name = nameOf(scene, seat);
    const moving = scene.toMove.includes(seat);
    const away = scene.players[seat]?.online === false;
    const open = view.hands?.[seat].length ? view.hands[seat] : undefined;
    const faces = open ?? (view.folded[seat].length ? view.folded[seat] : undefined);
    const size = view.hand_sizes[seat];
    const partner = partnerOf(view, seat);
    const helping = partner !== null && !scene.result && helps(view, seat);
    const you = alone && seat === scene.seat && scene.players[seat].here;
    const home = t("home", { count: homeCount(view, seat), of: view.house_rules.pawns });
    const spoken = [t(`pawn.${seat}`), open ? listOf(open, t) : t("cards", { count: size }), home];
    const { level } = scene.players[seat];
    if (level) spoken.unshift(t("bot_level", { level }));
    if (faces && !open) spoken.push(t("laid_down", { cards: listOf(faces, t) }));
    if (partner !== null) spoken.push(t(helping ? "helps" : "partner", { name: nameOf(scene, partner) }));
    if (away) spoken.push(t("away"));
    return h(
      "li",
      {
        key: seat,
        class: [
          "h11-player",
          you && "h11-own",
          away && "h11-away",
          scene.result?.winners.includes(seat) && "h11-winner",
        ],
        style: { "--fill": fill, "--dark": dark, "--pale": pale, "--corner": CORNERS[count][turn] },
        "data-seat": seat,
        "aria-current": moving || null,
      },
      pawnIcon(seat),
      h(
        "span",
        { class: "h11-name" },
        avatar(scene.players[seat]),
        you && h("em", { class: "h11-you" }, t("you")),
        h("bdi", { class: name.length > LONG_NAME - (compact ? 2 : 0) && "h11-long" }, splitName(name, names)),
      ),
      h("span", { class: "sr-only" }, spoken.join(", ")),
      h(
        "span",
        { class: ["h11-holds", faces && !open && "h11-folded"], "aria-hidden": true },
        faces ? faces.map(smallCard) : Array.from({ length: size }, () => h("i", { class: "h11-back-of-card" })),
      ),
      helping
        ? h(
            "span",
            { class: "h11-helps", "aria-hidden": true },
            signIcon("forward"),
            pawnIcon(partner),
            h("span", null, t("for", { name: nameOf(scene, partner) })),
          )
        : h(
            "span",
            { class: "h11-score", "aria-hidden": true },
            !pairs && homeMarks(view, seat),
            away && h("span", null, t("away")),
          ),
    );
  });
  return h(
    "ul",
    {
      key: "players",
      class: ["h11-players", view.hands && "h11-open", pairs && "h11-paired", compact && "h11-compact"],
      style: {
        "--columns": count === 4 && !pairs && !view.hands ? 4 : Math.ceil(count / 2),
        "--rows": pairs ? 2 : compact ? 4 : 3,
      },
      "data-count": count,
      "aria-label": t("players"),
    },
    pairs ? pairs.pairFrames({ scene, view, bottomSeat }, plates, t) : plates,
  );
}

/** @type {(view: View, seat: number) => Child} */
const homeMarks = (view, seat) => [
  signIcon("home"),
  Array.from({ length: view.house_rules.pawns }, (_, slot) =>
    h("i", { class: slot < homeCount(view, seat) && "h11-in" }),
  ),
];

/**
 * Parts a name where it starts to differ from the others, so that a narrow plate can keep that part.
 * @param {string} name
 * @param {string[]} names
 */
function splitName(name, names) {
  const letters = [...name];
  const shared = names
    .filter((other) => other !== name)
    .map((other) => {
      const theirs = [...other];
      return [...letters, ""].findIndex((letter, index) => letter !== theirs[index]);
    });
  const same = Math.max(0, ...shared);
  // A name that another begins with, such as "Momo" beside "Momo II", is too short to be parted.
  if (same < (same < letters.length ? ALIKE : ALIKE + 3)) return h("span", null, name);
  // Where a word begins just before, it reads better from there.
  const word = [0, 1, 2].find((back) => /[ -]/.test(letters[same - back - 1]));
  const cut = same < letters.length ? same - (word ?? 0) : same - 3;
  return [
    h("span", { class: "h11-alike" }, letters.slice(0, cut).join("")),
    h("span", null, letters.slice(cut).join("")),
  ];
}

/** @param {string} card */
function smallCard(card) {
  const { rank, suit } = parseCard(card);
  return h("b", { style: { color: suitColour(suit) } }, rank);
}

/**
 * The last card, or the hand that was just laid down, with the pawn of whoever played it.
 * @param {{seat: number, cards: string[]} | null} top
 * @returns {Child}
 */
export function pile(top) {
  if (!top) return h("path", { class: "h11-pulse", d: "M-125 10H-62L-42-26-14 62 18-78 44 34 60 10H125" });
  const { seat, cards } = top;
  const size = cards.length > 1 ? 1.15 : 1.65;
  const fan = cards.map((card, index) => {
    const lean = index - (cards.length - 1) / 2;
    return h(
      "g",
      {
        transform: `translate(${lean * 44} ${lean ** 2 * 4}) rotate(${lean * 5 - 4}) scale(${size}) translate(-50 -70)`,
      },
      h("rect", { x: -3, y: -3, width: 106, height: 146, rx: 13, fill: SEATS[seat].fill }),
      playingCard(card),
    );
  });
  const corner = cards.length > 1 ? { x: 0, y: 84 } : { x: 47, y: -31 };
  return [fan, h("g", { transform: at(corner, "scale(.36)") }, pawnArt(seat))];
}
