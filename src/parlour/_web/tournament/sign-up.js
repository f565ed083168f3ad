// The hall before the first round: the code, who has come, and what will be played.

import { entryOf } from "../games/index.js";
import { serverInfo } from "../lib/api.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { boxArt } from "../shell/game-files.js";
import { choose } from "../shell/questions.js";
import { rulesCard } from "../shell/rules-card.js";
import { rulesName } from "../shell/rules-name.js";
import { sitDown } from "../shell/sit-down.js";
import { t } from "../shell/texts.js";
import { entrants } from "./entrants.js";
import { formatChoices, planInWords } from "./format.js";
import { beforeRound } from "./hall-page.js";
import { run } from "./host-controls.js";
import { scoringInWords, tournamentOf } from "./tournament.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Session } from "../shell/session.js" */

/**
 * @param {import("./types.js").Evening} evening
 * @param {Child} bookPanel
 * @returns {{body: Child, foot: Child}}
 */
export function signUp({ hall, game, invite }, bookPanel) {
  const { hosting } = hall;
  const { limits, pairs, pairs_possible: pairsPossible, fixed_rules: fixedRules } = tournamentOf(hall);
  const count = t("tournament.people.count", { count: hall.seated.length, most: limits.people[1] });
  const people = h(
    "section",
    { key: "people", class: "p-card p-stack p-seats t-people" },
    h("h2", null, t("tournament.people"), h("small", null, count)),
    entrants(hall),
  );
  const format = h(
    "section",
    { key: "format", class: "p-card p-stack t-format" },
    h("h2", null, t("tournament.format")),
    hosting ? formatChoices(hall) : pairsPossible && h("p", null, t(pairs ? "tournament.pairs" : "tournament.alone")),
    h("p", { class: "t-length" }, h("b", null, planInWords(hall))),
    h("p", { class: "p-muted t-small" }, scoringInWords(hall), " ", t("tournament.drawing")),
  );
  // A tournament has no hints, and decides some of the house rules itself.
  const info = { ...game.info, coached: false };
  const rules = rulesCard(hall, { ...game, info, askedHouseRules: Object.keys(fixedRules) });
  const sitting = !hall.people.length && h("section", { key: "sit", class: "p-card p-stack p-seats" }, sitDown(hall));
  const ordinary = button("ordinary", t("tournament.ordinary"), () => run(hall, "close"));
  // The host's choices come before the people, whose arrival would push them from under the finger.
  const cards = hosting ? [sitting, format, rules, bookPanel, ordinary] : [people, format, rules];
  const arranged = h("div", { class: "p-stack p-arrange" }, cards);
  const body = h(
    "div",
    { key: "sign-up", class: ["p-lobby-body", hosting && "t-hosting"] },
    banner(hall, game),
    invite(),
    arranged,
    hosting && people,
  );
  return { body, foot: beforeRound(hall) };
}

/**
 * @param {Session} hall
 * @param {import("../shell/types.js").LobbyGame} game
 */
function banner(hall, game) {
  const { name, title } = game.info;
  const rules = h("p", { class: "p-in-force" }, rulesName(game, hall.table.settings, null));
  const tools = [
    entryOf(name).lessons &&
      button("learn", t("learn"), `#/learn/${name}/${hall.code}`, { icon: "bulb", kind: "quiet" }),
    hall.hosting && button("change", t("other_game"), () => pickGame(hall), { icon: "swap", kind: "quiet" }),
  ];
  const words = h("div", null, h("h2", null, title), rules, h("div", { class: "p-row" }, tools));
  return h("div", { class: "p-card p-banner" }, boxArt(name), words);
}

/** @param {Session} hall */
async function pickGame(hall) {
  const games = (await serverInfo()).games.filter(({ tournament }) => tournament);
  choose(
    () => t("pick.title"),
    () => games.map(({ name, title }) => [`game-${name}`, title, "play", () => hall.act("configure", { game: name })]),
  );
}
