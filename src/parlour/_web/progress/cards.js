// One game's part of the progress page: the rating, the results by level, and the games.

import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { OPPONENTS } from "../lib/ladder.js";
import { language, listOf } from "../lib/words.js";
import { t } from "../shell/texts.js";
import { chart, likelyRange } from "./chart.js";
import { changeBadge, levelFace, levelName, nextButton, whyUnrated } from "./parts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { GameInfo } from "../lib/wire.js" */
/** @import { History, ListedGame, Outcome, Standing } from "./types.js" */

/** @type {Outcome[]} */
const OUTCOMES = ["won", "drawn", "lost"];
/** A rating this far beyond an end of the ladder is no longer like that opponent's. */
const BEYOND = 100;

/** @type {(name: string, title: string, ...body: Child[]) => import("../lib/dom.js").Tree} */
export const card = (name, title, ...body) =>
  h("section", { key: name, class: ["p-card", "p-stack", `pr-${name}`] }, h("h2", null, title), body);

/**
 * @param {number} rating
 * @param {number[]} ladder
 */
function comparison(rating, ladder) {
  const gaps = ladder.map((each) => Math.abs(each - rating));
  const nearest = gaps.indexOf(Math.min(...gaps));
  const how = rating < ladder[0] - BEYOND ? "below" : rating > ladder[ladder.length - 1] + BEYOND ? "above" : "like";
  return t(`progress.compared.${how}`, { opponent: levelName(OPPONENTS[nearest].level) });
}

/**
 * @param {GameInfo} game
 * @param {Standing} standing
 */
export const ratingCard = ({ name, ladder }, { rating, uncertainty, provisional, played, next }) =>
  card(
    "rating",
    t("progress.rating"),
    rating === null
      ? h("p", null, t(played ? "progress.rating.only_unrated" : "progress.rating.none"))
      : [
          h("p", { class: "pr-number", "data-rating": rating }, h("b", null, rating), ` ± ${uncertainty}`),
          h("p", null, h("b", null, comparison(rating, ladder))),
          h(
            "p",
            { class: "p-muted" },
            t(`progress.rating.${provisional ? "provisional" : "settled"}`, likelyRange(rating, uncertainty ?? 0)),
          ),
        ],
    nextButton(name, next, "primary"),
    h("details", null, h("summary", null, t("progress.how")), h("p", null, t("progress.how.text"))),
  );

/**
 * @param {GameInfo} game
 * @param {History} history
 */
export const chartCard = ({ ladder }, { chart: points }) =>
  points.length > 0 && card("course", t("progress.chart"), chart(points, ladder));

/** @param {History} history */
export function levelsCard({ levels, chart: points }) {
  /** @param {string} level */
  function row(level) {
    const tally = levels[level] ?? {};
    const met = OUTCOMES.filter((outcome) => tally[outcome]);
    const counts = met.map((outcome) => t(`progress.count.${outcome}`, { games: tally[outcome] }));
    return h(
      "li",
      { "data-opponent": level },
      levelFace(level),
      h(
        "div",
        null,
        h("b", null, levelName(level)),
        " ",
        h("small", { class: "p-muted" }, counts.join(", ") || t("progress.count.none")),
        met.length > 0 &&
          h(
            "span",
            { class: "pr-bar" },
            met.map((outcome) => h("i", { class: outcome, style: { "flex-grow": tally[outcome] } })),
          ),
      ),
    );
  }
  const all = new Set([...OPPONENTS.map(({ level }) => level), ...Object.keys(levels)]);
  return points.length > 0 && card("levels", t("progress.levels"), h("ul", null, [...all].map(row)));
}

/**
 * @param {History} history
 * @param {{open(game: ListedGame, review: boolean): void, more(): void}} actions
 */
export const gamesCard = ({ games, has_older: hasOlder }, { open, more }) =>
  games.length > 0 &&
  card(
    "games",
    t("progress.games"),
    h(
      "ol",
      null,
      games.map((game) => gameRow(game, open)),
    ),
    hasOlder && button("older", t("progress.games.older"), more, { icon: "down" }),
  );

/**
 * @param {ListedGame} game
 * @param {(game: ListedGame, review: boolean) => void} open
 */
function gameRow(game, open) {
  const { id, seats, seat, opponent, result, outcome, marks, rating, change } = game;
  const level = seats[opponent].bot ?? "";
  const when = new Date(game.at * 1000).toLocaleString(language(), { dateStyle: "medium", timeStyle: "short" });
  const others = seats.length - game.team_size - 1;
  const against = listOf([levelName(level), ...(others ? [t("progress.games.others", { count: others })] : [])]);
  const facts = [
    when,
    "resigned" in result ? t("progress.games.resigned") : `${result.scores[seat]}–${result.scores[opponent]}`,
    game.team_size > 1 && t("progress.games.pairs"),
  ];
  const about = { kind: "quiet", "aria-describedby": `game-${id}` };
  return h(
    "li",
    { key: id, "data-outcome": outcome, "data-marks": marks.join(" ") },
    levelFace(level),
    h(
      "div",
      { id: `game-${id}` },
      h("p", null, h("b", null, t(`progress.games.${outcome}`, { against }))),
      h("p", { class: "p-muted" }, h("small", null, facts.filter(Boolean).join(" · "))),
      rating === null
        ? h("p", null, h("small", { class: "pr-unrated" }, whyUnrated(marks)))
        : h("p", null, h("small", null, t("progress.games.rating", { rating }), " ", changeBadge(change))),
    ),
    h(
      "div",
      { class: "p-row" },
      button("review", t("progress.games.review"), () => open(game, true), { icon: "bulb", ...about }),
      button("replay", t("progress.games.replay"), () => open(game, false), { icon: "play", ...about }),
    ),
  );
}
