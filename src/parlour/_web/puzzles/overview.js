// Today's puzzles, the streak, and every puzzle by its grade.

import { entryOf } from "../games/index.js";
import { requiredGameInfo } from "../lib/api.js";
import { h, patch } from "../lib/dom.js";
import { button, icon } from "../lib/icons.js";
import { language } from "../lib/words.js";
import { followLinkedDevices } from "../progress/puzzle-exchange.js";
import { pageBar } from "../shell/frame.js";
import { boxArt } from "../shell/game-files.js";
import { menuButton } from "../shell/menu-button.js";
import { t } from "../shell/texts.js";
import { addDays, streakOf, today } from "./days.js";
import { flame, markIcon, tick } from "./marks.js";
import { canSave, nextPuzzle, progress, solvedAs, solvedDays } from "./progress.js";
import { addressOf, fetchDaily, fetchPuzzles } from "./routes.js";

/** @import { Progress, Puzzle } from "./types.js" */
/** @typedef {{game: string, title: string, puzzles: Puzzle[], openGrade: number}} Collection */

/** How often the page looks whether the day has changed. A timer set for midnight would miss a changed clock. */
const WATCH_MS = 2000;

/** @type {(day: string, options: Intl.DateTimeFormatOptions) => string} */
const dayInWords = (day, options) => new Date(day).toLocaleDateString(language(), { ...options, timeZone: "UTC" });

/**
 * @param {Progress} known
 * @param {string} day
 */
function streakCard(known, day) {
  const solved = solvedDays(known);
  const { current, best } = streakOf(solved, day);
  const week = Array.from({ length: 7 }, (_, index) => addDays(day, index - 6)).map((each) => {
    const done = solved.includes(each);
    const label = t(`puzzle.week.${done ? "solved" : "unsolved"}`, { day: dayInWords(each, { weekday: "long" }) });
    return h(
      "li",
      { class: [done && "done"] },
      h("i", null, done && tick()),
      h("span", { "aria-hidden": true }, dayInWords(each, { weekday: "short" }).slice(0, 2)),
      h("span", { class: "sr-only" }, label),
    );
  });
  return h(
    "section",
    { class: "p-card p-stack pz-streak", "data-streak": current },
    h("h2", null, flame(), current ? t("puzzle.streak", { count: current }) : t("puzzle.streak.none")),
    h("ol", { class: "pz-week", "aria-label": t("puzzle.week") }, week),
    best > current && h("p", { class: "pz-best" }, t("puzzle.streak.best", { count: best })),
    h("p", { class: "p-muted pz-rule" }, t("puzzle.streak.rule")),
  );
}

/**
 * @param {Collection} collection
 * @param {Puzzle} daily
 * @param {boolean} solved today
 */
const dailyCard = ({ game, title }, { id, grade, goal }, solved) =>
  h(
    "a",
    { class: "p-card pz-daily", href: addressOf(game, id), "data-daily": game, "data-solved": solved },
    boxArt(game),
    h(
      "div",
      null,
      h("h3", null, title, " ", h("small", null, t(`puzzle.grade.${grade}`))),
      h("p", null, t(`puzzle.goal.${game}`, { count: goal })),
      h(
        "span",
        { class: ["button", solved ? "quiet" : "primary"] },
        solved ? tick() : icon("play"),
        t(solved ? "puzzle.daily.solved" : "puzzle.daily.play"),
      ),
    ),
  );

/**
 * @param {Collection} collection
 * @param {number} grade
 * @param {Progress} known
 */
function gradeList({ game, puzzles, openGrade }, grade, known) {
  const own = puzzles.filter((puzzle) => puzzle.grade === grade);
  const solved = own.filter(({ id }) => solvedAs(known, game, id)).length;
  const tiles = own.map((puzzle) => {
    const mark = solvedAs(known, game, puzzle.id);
    const number = puzzles.indexOf(puzzle) + 1;
    const label = [t("puzzle.numbered", { number }), mark && t(`puzzle.mark.${mark}`)].filter(Boolean).join(": ");
    const props = { href: addressOf(game, puzzle.id), "aria-label": label, title: label, "data-mark": mark };
    return h(
      "li",
      null,
      h("a", { ...props, class: "pz-tile", "data-puzzle": puzzle.id }, number, mark && markIcon(mark)),
    );
  });
  return h(
    "details",
    { open: grade === openGrade, "data-grade": grade },
    h(
      "summary",
      { style: { "--solved": `${(100 * solved) / own.length}%` } },
      h("b", null, t(`puzzle.grade.${grade}`)),
      h("span", null, t("puzzle.tally", { solved, total: own.length })),
      icon("down"),
    ),
    h("ul", { class: "pz-tiles" }, tiles),
  );
}

/**
 * @param {Collection} collection
 * @param {Progress} known
 */
function collectionCard(collection, known) {
  const { game, title, puzzles } = collection;
  return h(
    "section",
    { class: "p-card p-stack pz-collection", "data-collection": game },
    h("h3", null, title),
    h("p", { class: "p-muted" }, t(`puzzle.about.${game}`)),
    h(
      "div",
      { class: "p-row" },
      button("next", t("puzzle.next"), addressOf(game, nextPuzzle(game, puzzles).id), {
        icon: "play",
        kind: "primary",
      }),
      entryOf(game).lessons && button("learn", t("learn"), `#/learn/${game}`, { icon: "bulb" }),
    ),
    [...new Set(puzzles.map(({ grade }) => grade))].map((grade) => gradeList(collection, grade, known)),
  );
}

const legend = () =>
  h(
    "p",
    { class: "p-row pz-legend" },
    /** @type {const} */ (["alone", "helped"]).map((mark) =>
      h("span", null, h("i", { "data-mark": mark }, markIcon(mark)), t(`puzzle.mark.${mark}`)),
    ),
  );

/**
 * @param {HTMLElement} root
 * @param {string[]} games
 * @param {{game: string, id: string}} place where to open; either may be empty
 */
export async function openOverview(root, games, place) {
  /** @type {(game: string) => Promise<Collection>} */
  async function collect(game) {
    const [{ title }, puzzles] = await Promise.all([requiredGameInfo(game), fetchPuzzles(game)]);
    const inView = puzzles.find(({ id }) => game === place.game && id === place.id) ?? nextPuzzle(game, puzzles);
    return { game, title, puzzles, openGrade: inView.grade };
  }
  /** @param {string} day */
  const fetchDay = async (day) => ({ day, dailies: await Promise.all(games.map((game) => fetchDaily(game, day))) });

  let [shown, ...collections] = await Promise.all([fetchDay(today()), ...games.map(collect)]);
  const saves = canSave();
  let asking = false;
  let closed = false;

  function draw() {
    if (closed) return;
    const known = progress();
    const { day, dailies } = shown;
    document.title = `${t("puzzle.title")} · Parlour`;
    patch(
      root,
      pageBar(t("puzzle.title"), "#/", menuButton()),
      h(
        "main",
        { class: "pz-overview", "data-day": day },
        !saves && h("p", { class: "p-error" }, t("puzzle.not_kept")),
        h(
          "h2",
          null,
          t("puzzle.today"),
          " ",
          h("small", null, dayInWords(day, { weekday: "long", day: "numeric", month: "long" })),
        ),
        h(
          "div",
          { class: "pz-columns" },
          h(
            "div",
            { class: "pz-dailies" },
            collections.map((each, index) =>
              dailyCard(each, dailies[index], known.dailies.includes(`${day}/${each.game}`)),
            ),
          ),
          streakCard(known, day),
        ),
        h("h2", null, t("puzzle.all")),
        legend(),
        h(
          "div",
          { class: "pz-columns pz-collections" },
          collections.map((each) => collectionCard(each, known)),
        ),
        saves && h("p", { class: "p-muted" }, t("puzzle.kept")),
      ),
    );
  }

  async function followDay() {
    if (asking || document.hidden || shown.day === today()) return;
    asking = true;
    // Without an answer the page keeps the day that it has, and asks again.
    shown = await fetchDay(today()).catch(() => shown);
    asking = false;
    draw();
  }

  draw();
  followLinkedDevices().then(draw);
  const list = root.querySelector(`[data-collection="${place.game}"]`);
  const tile = /** @type {HTMLElement | null | undefined} */ (list?.querySelector(`[data-puzzle="${place.id}"]`));
  (tile ?? list)?.scrollIntoView({ block: tile ? "center" : "start" });
  tile?.focus({ preventScroll: true });
  const watching = setInterval(followDay, WATCH_MS);
  addEventListener("storage", draw);
  return {
    draw,
    destroy() {
      closed = true;
      clearInterval(watching);
      removeEventListener("storage", draw);
    },
  };
}
