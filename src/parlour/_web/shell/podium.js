// Who finished where: the best on steps, and the others in a list.

import { h } from "../lib/dom.js";
import { avatar, colourStyle } from "../lib/looks.js";
import { t } from "./texts.js";

/** @import { Player, Podium } from "../lib/screen.js" */
/** @typedef {{seats: number[], score: number, won: boolean, place: number}} Standing */

/** How many steps fit side by side. On a TV the list of the others stands beside them. */
const MOST_STEPS = { phone: 4, tv: 6, besideList: 3 };
/** Each step's height, from the highest down. */
const HEIGHTS = [1, 0.74, 0.58, 0.5, 0.44, 0.4];
const CROWN = h(
  "svg",
  { class: "p-crown", viewBox: "0 0 48 34", "aria-hidden": true },
  h("path", { d: "M8 31 4 9l12 9 8-14 8 14 12-9-4 22z" }),
  h("path", { d: "M9 25h30" }),
);

/**
 * The sides from first to last. Those that are level share a place, and in a draw all do.
 * @param {import("../lib/wire.js").MatchResult} result
 * @param {number[][]} [sides]
 * @returns {Standing[]}
 */
export function standingsOf({ winners, scores, timed_out: timedOut }, sides = scores.map((_, seat) => [seat])) {
  const totals = sides.map((seats) => ({
    seats,
    score: seats.reduce((sum, seat) => sum + scores[seat], 0),
    won: winners.includes(seats[0]),
  }));
  // Only the winners show whether this game's scores are better high or low.
  const highest = Math.max(...totals.map(({ score }) => score));
  const direction = timedOut || totals.some(({ won, score }) => won && score === highest) ? 1 : -1;
  // When time is up, two who share the lead make no winner, but the others are still behind.
  const isDraw = !winners.length && !timedOut;
  /** @type {(a: typeof totals[0], b: typeof totals[0]) => number} */
  const compare = (a, b) =>
    a.won || b.won || isDraw ? Number(b.won) - Number(a.won) : direction * (b.score - a.score);
  return totals
    .map((side) => ({ ...side, place: 1 + totals.filter((other) => compare(other, side) < 0).length }))
    .sort((a, b) => a.place - b.place);
}

/**
 * "2nd place".
 * @param {number} place
 */
export function placeInWords(place, shared = false) {
  const form = new Intl.PluralRules(document.documentElement.lang, { type: "ordinal" }).select(place);
  return t(shared ? "end.shared" : "end.place", { place: t(`end.ordinal_${form}`, { place }) });
}

/**
 * @param {Standing[]} standings
 * @param {Player[]} players
 * @param {Podium} podium
 * @param {boolean} tv
 */
export function drawPodium(standings, players, { figure, score: scoreOf }, tv) {
  // Those who share a place stand on the steps together, or not at all.
  const room = !tv ? "phone" : standings.length > MOST_STEPS.tv ? "besideList" : "tv";
  const firstLeftOff = standings[MOST_STEPS[room]]?.place ?? Infinity;
  const onSteps = standings.filter(({ place }) => place < firstLeftOff);
  const inList = standings.slice(onSteps.length);
  const places = [...new Set(standings.map(({ place }) => place))];

  /** @param {Standing} standing */
  function parts({ seats, score, won, place }) {
    const { mark, label } = scoreOf(score, seats);
    return {
      props: {
        key: seats.join(),
        class: ["p-standing", won && "won", !tv && seats.some((seat) => players[seat].here) && "own"],
        "data-place": place,
        "data-seats": seats.length,
      },
      colours: colourStyle(players[seats[0]].colour),
      name: seats.map((seat) => {
        const { name, level } = players[seat];
        return h(
          "bdi",
          { class: ["p-standing-name", seats.length > 1 && "team"], style: { "--letters": name.length } },
          name,
          level && h("span", { class: "sr-only" }, `, ${t("bot_level", { level })}`),
        );
      }),
      medal: h("span", { class: "p-medal", role: "img", "aria-label": placeInWords(place) }, place),
      score: h("span", { class: "p-standing-score", role: "img", "aria-label": label }, mark),
    };
  }

  /** @type {(standing: Standing, index: number) => import("../lib/dom.js").Child} */
  function step(standing, index) {
    const { props, colours, name, medal, score } = parts(standing);
    // The winner is in the middle, with the second on the left. A duel reads from left to right.
    const order = onSteps.length > 2 && index % 2 ? -index : index;
    const height = HEIGHTS[places.indexOf(standing.place)];
    return h(
      "li",
      { ...props, style: { ...colours, order, "--turn": index, "--height": height } },
      h(
        "div",
        { class: "p-figures", style: { "--figures": standing.seats.length } },
        standing.seats.map((seat) =>
          h(
            "div",
            { class: ["p-figure", figure && "badged"] },
            standing.won && CROWN,
            figure?.(seat),
            avatar(players[seat]),
          ),
        ),
      ),
      h("div", { class: "p-step" }, name, score, medal),
    );
  }

  /** @type {(standing: Standing, index: number) => import("../lib/dom.js").Child} */
  function row(standing, index) {
    const { props, name, medal, score } = parts(standing);
    const faces = standing.seats.map((seat) => avatar(players[seat]));
    return h("li", { ...props, style: { "--turn": index } }, medal, faces, name, score);
  }

  return {
    steps: onSteps.length > 0 && h("ol", { class: "p-podium", "data-steps": onSteps.length }, onSteps.map(step)),
    list: inList.length > 0 && h("ol", { key: "standings", class: "p-standings" }, inList.map(row)),
  };
}
