// A TV's lobby: the game's box, the way in, and a face for everyone who has come.

import { h } from "../lib/dom.js";
import { button, icon } from "../lib/icons.js";
import { colourStyle } from "../lib/looks.js";
import { noticePlace } from "../lib/notices.js";
import { speak } from "../lib/voice.js";
import { listOf } from "../lib/words.js";
import { loadStyle } from "./frame.js";
import { blurbs } from "./game-box.js";
import { boxArt } from "./game-files.js";
import { loadPart } from "./lazy.js";
import { personRow } from "./person-row.js";
import { changesInWords, tableLength } from "./rules-card.js";
import { describeRules } from "./rules-name.js";
import { sound } from "./sound.js";
import { shortListOf } from "./strip.js";
import { loadWords, t } from "./texts.js";
import { caption, loadStage } from "./tv-caption.js";
import { controls } from "./tv-controls.js";

/** @import { GameInfo, Person } from "../lib/wire.js" */
/** @import { Session } from "./session.js" */

/** An empty table shows this many places, if the game has them. */
const FEWEST_PLACES = 4;
const MOST_IN_A_ROW = 6;
/** In a crowd, longer names go beside their faces, since they would not fit under them. */
const LONGEST_NAME_UNDER_A_FACE = 12;
const LONGEST_NAME_BESIDE_A_PARTNER = 9;
const LONGEST_NAME_IN_LARGE_TYPE = 22;
const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

/** @param {GameInfo} game */
export async function load(game) {
  await Promise.all([
    loadStage(game.name),
    ...["tv-lobby", "tv-places"].map(loadStyle),
    loadWords("shell-home", "shell-strips"),
  ]);
  return open;
}

/**
 * @param {Session} session
 * @param {import("./types.js").LobbyGame} lobbyGame
 */
function open(session, lobbyGame) {
  const game = lobbyGame.info;
  /** Those who sat here at the last drawing. Only somebody else is welcomed. */
  let known = session.seated;
  /** @type {Person[]} */
  let welcomed = [];
  const welcome = () => {
    const names = session.seated.filter(({ id }) => welcomed.some((each) => each.id === id)).map(({ name }) => name);
    return names.length ? t("tv.welcome", { names: shortListOf(names) }) : "";
  };

  /** @param {import("./types.js").LobbyParts} parts */
  return ({ invite, panel, strips, status, start, whyNoPairs, wayOut, shorter }) => {
    const { table, seated, hosting, code } = session;
    const arrived = seated.filter(({ id }) => !known.some((each) => each.id === id));
    known = seated;
    if (arrived.length) {
      welcomed = arrived;
      sound("join");
      speak(welcome(), "welcome");
    }
    const watchers = table.people.filter(({ seat }) => seat === null).map(({ name }) => name);
    const addBot = () => loadPart(import("./add-dialogs.js")).then((dialogs) => dialogs.addBot(session, game));
    const host = table.people.find((person) => person.host);
    return [
      h(
        "div",
        { class: "p-welcome-body" },
        invite,
        h(
          "div",
          { class: "p-welcome-stage" },
          heading(session, game),
          places(session, game, arrived),
          inForce(session, lobbyGame),
          whyNoPairs,
          shorter,
          watchers.length > 0 && h("p", { class: "p-watchers" }, t("seats.watching"), ": ", listOf(watchers)),
          panel && h("div", { key: "panel", class: "p-welcome-panel" }, panel),
          strips,
        ),
      ),
      caption(
        host && !table.not_ready ? [host] : [],
        h("p", { class: "p-prompt", id: "obstacle" }, status || (!table.not_ready && t("tv.ready"))),
        welcome(),
        noticePlace(),
        hosting && [
          button("manage", t("tv.settings"), `#/${code}`, { icon: "list" }),
          seated.length < table.settings.most_seats && button("add-bot", t("seats.add_bot"), addBot, { icon: "bot" }),
          wayOut || start,
        ],
      ),
      controls(session),
    ];
  };
}

/**
 * @param {Session} session
 * @param {GameInfo} game
 */
function heading({ table: { settings }, seated }, game) {
  const { kind, pitch } = blurbs(game);
  return h(
    "div",
    { key: "heading", class: "p-welcome-heading" },
    boxArt(game.name),
    h(
      "div",
      null,
      h("h1", null, game.title),
      h("p", { class: "p-pitch" }, pitch),
      h(
        "p",
        { class: "p-facts" },
        kind && h("b", { class: "p-kind" }, kind),
        t("seats.count", { taken: seated.length, most: settings.most_seats }),
        settings.locked && [icon("lock"), t("seats.locked")],
      ),
    ),
  );
}

/**
 * @param {Session} session
 * @param {import("./types.js").LobbyGame} game
 */
function inForce(session, game) {
  const { settings } = session.table;
  const rules = describeRules(game, settings, session.seated.length);
  const changes = rules && changesInWords(game, settings, rules.changes);
  const length = tableLength(session, game);
  return (
    (rules || length) &&
    h(
      "p",
      { key: "rules", class: "p-in-force" },
      rules && h("b", null, rules.text),
      [length, changes].map((fact) => fact && h("span", null, fact)),
    )
  );
}

/**
 * @param {Session} session
 * @param {GameInfo} game
 * @param {Person[]} arrived
 */
function places(session, game, arrived) {
  const { seated, table } = session;
  const { most_seats: most, locked } = table.settings;
  const inTeams = table.team_size > 1 && (table.teams.length > 0 || seated.length < 2 * table.team_size);
  const offered = locked ? 0 : Math.min(Math.max(seated.length + 1, FEWEST_PLACES), most);
  const count = Math.max(seated.length, game.player_counts[0], inTeams ? 2 * table.team_size : offered);
  const all = Array.from({ length: count }, (_, seat) => {
    const person = seated[seat];
    if (!person) return emptyPlace();
    const { props, children } = personRow(session, person, true);
    return h(
      "li",
      {
        ...props,
        "data-long": person.name.length > LONGEST_NAME_IN_LARGE_TYPE,
        style: colourStyle(person.colour),
        ref: arrived.includes(person) ? popIn : null,
      },
      children,
    );
  });
  if (inTeams) {
    const teams = count / table.team_size;
    const hasLongName = seated.some(({ name }) => name.length > LONGEST_NAME_BESIDE_A_PARTNER);
    const team = (/** @type {unknown} */ _, /** @type {number} */ index) =>
      h(
        "div",
        { class: "p-team" },
        h("h2", null, t("tv.team", { number: index + 1 })),
        // Partners are spread evenly round the table.
        h("ol", null, ...all.filter((_, seat) => seat % teams === index)),
      );
    return h(
      "div",
      {
        key: "teams",
        class: "p-places",
        "data-layout": "teams",
        "data-many": teams > 2 && (hasLongName ? "stacked" : "wide"),
      },
      Array.from({ length: teams }, team),
    );
  }
  const isCrowd = count > MOST_IN_A_ROW;
  const asList = isCrowd && seated.some(({ name }) => name.length > LONGEST_NAME_UNDER_A_FACE);
  return h(
    "ol",
    {
      class: "p-places",
      "aria-label": t("seats.title"),
      "data-layout": asList ? "list" : isCrowd ? "crowd" : "row",
      style: { "--columns": asList ? 3 : Math.ceil(count / Math.ceil(count / MOST_IN_A_ROW)) },
    },
    all,
  );
}

const emptyPlace = () =>
  h(
    "li",
    { class: "p-person p-empty" },
    h("span", { class: "p-face" }, icon("person")),
    h("span", { class: "p-name" }, t("seats.empty")),
  );

/** Not in the style sheet, where it would play again whenever the seats change their order. @param {Element} place */
function popIn(place) {
  if (reducedMotion.matches) return;
  const transform = [
    "translateY(3rem) scale(0)",
    "translateY(-1.5rem) scale(1.25) rotate(-6deg)",
    "scale(0.94)",
    "none",
  ];
  place.animate({ transform, offset: [0, 0.45, 0.75, 1], easing: "ease-out" }, 650);
}
