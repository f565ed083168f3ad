// The end screen: the result as a little show, and what to play next.

import { cataloguesOf, entryOf, fileOf, isBuiltIn } from "../games/index.js";
import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { seatColours } from "../lib/looks.js";
import { noticePlace } from "../lib/notices.js";
import { loadStyleSheet } from "../lib/styles.js";
import { words } from "../lib/words.js";
import { addressOf, keepAbout } from "../replay/opening.js";
import { awardsOf, drawAwards } from "./awards.js";
import { confetti, isNews } from "./celebration.js";
import { loadStyle } from "./frame.js";
import { lazyPart, loadPart } from "./lazy.js";
import { drawPodium, placeInWords, standingsOf } from "./podium.js";
import { earlyEnd } from "./stage.js";
import { loadWords, t } from "./texts.js";

/** @import { Child } from "../lib/dom.js" */
/** @import { Scene } from "../lib/screen.js" */
/** @import { Award, MatchResult } from "../lib/wire.js" */
/** @import { LoadedEnding, Match } from "./types.js" */

const scoreBook = lazyPart(() => import("../book/panel.js"));
const progress = lazyPart(() => import("../progress/at-table.js"));
/** Whether the ending builds up, or stands there at once. @type {WeakMap<Match, boolean>} */
const buildsUp = new WeakMap();

/** @param {string} name the game's */
export async function loadEndScreen(name) {
  const { screen, ending } = cataloguesOf(name);
  const [module, say] = await Promise.all([
    entryOf(name).ending(),
    words(...ending, ...screen, "shell-end", "common"),
    loadWords("shell-end"),
    import("../book/panel.js"),
    words("book"),
    ...["end", "podium", "awards"].map(loadStyle),
    loadStyleSheet(fileOf(name, "ending.css")),
  ]);
  return (/** @type {Match} */ match, /** @type {Child} */ strips) => draw(match, { name, module, t: say }, strips);
}

/**
 * @param {Match} match
 * @param {LoadedEnding} game
 * @param {Child} strips
 */
function draw(match, game, strips) {
  const { session, runner } = match;
  const { tv } = session;
  const scene = /** @type {Scene & {result: MatchResult}} */ (runner.scene);
  const { players, result } = scene;
  const ending = game.module.ending(scene, { t: game.t, tv });
  const standings = ending.podium ? standingsOf(result, ending.podium.sides) : [];
  const podium = ending.podium && drawPodium(standings, players, ending.podium, tv);
  const ownSeats = tv ? [] : [...players.keys()].filter((seat) => players[seat].here);
  const celebrating = result.winners.some((seat) => !ownSeats.length || ownSeats.includes(seat));
  const translated = awardsOf(session).map((award) => game.module.translatedAward?.(award, scene.view) ?? award);
  const isSolo = Boolean(session.table.extras.progress);
  const awards = sortAwards(translated, ownSeats, !isSolo, game.module.privateAwards);
  if (!buildsUp.has(match)) buildsUp.set(match, isNews(`${session.code} ${scene.version} ${tv}`));
  const showing = buildsUp.get(match);
  if ((!tv || session.hosting) && !session.table.extras.round) scoreBook(session)?.exchangeBooks(session);

  /** @param {AnimationEvent} event */
  function onDawn({ target, currentTarget }) {
    // With a TV in the room, the fanfare is its job.
    const cheer = tv || !session.table.tvs ? "fanfare" : "win";
    if (target === currentTarget) runner.stage.sound(celebrating ? cheer : "score");
  }
  const onShown = () => tv && runner.stage.animated() && runner.stage.sound("reveal");

  return h(
    "section",
    {
      key: "end",
      class: [
        "p-end",
        `${isBuiltIn(game.name) ? game.name : "generic"}-ending`,
        showing && "showing",
        podium?.list && "listed",
        isSolo && "solo",
      ],
      style: seatColours(players),
      "aria-labelledby": "verdict",
      onanimationstart: onDawn,
    },
    h(
      "div",
      { key: "body", class: "p-end-body", tabindex: 0, role: "group", "aria-label": t("result") },
      h(
        "div",
        { class: "p-end-stage" },
        headline(ending.title, earlyEnd(scene) || ending.detail, ownVerdict(standings, ownSeats, result)),
        drawAwards(awards.own, players, game, { own: true }),
        podium ? podium.steps : ending.hero,
      ),
      h(
        "div",
        { class: "p-end-rest" },
        isSolo && progress(session)?.endCard(session),
        podium?.list,
        ending.before,
        drawAwards(awards.others, players, game, { onShown }),
        ending.after,
      ),
    ),
    showing && celebrating && confetti(players, ending.confetti),
    whatNext(match, strips, ownSeats),
  );
}

/**
 * One person's phone leads with their best award. A shared one lists its people's first.
 * @param {Award[]} awards
 * @param {number[]} ownSeats
 * @param {boolean} mayLead false where the rating needs the room
 * @param {string[]} privateCodes
 */
function sortAwards(awards, ownSeats, mayLead, privateCodes = []) {
  const here = awards.filter(({ seats }) => seats.some((seat) => ownSeats.includes(seat)));
  const elsewhere = awards.filter((award) => !here.includes(award) && !privateCodes.includes(award.code));
  const own = here.slice(0, Number(mayLead && ownSeats.length === 1));
  return { own, others: [...here.slice(own.length), ...elsewhere] };
}

/**
 * How it went for the one person whose phone this is. Nobody is told that they came last.
 * @param {import("./podium.js").Standing[]} standings
 * @param {number[]} ownSeats
 * @param {MatchResult} result
 * @returns {{text: string, saysAll?: boolean} | undefined}
 */
function ownVerdict(standings, ownSeats, result) {
  const own = ownSeats.length === 1 && standings.find(({ seats }) => seats.includes(ownSeats[0]));
  const last = standings.at(-1)?.place;
  if (!own || last === 1) return undefined;
  const shared = standings.some((other) => other !== own && other.place === own.place);
  // Whether a lead at the deadline is a win is for the game to say.
  if (own.won && !result.timed_out) return { text: t("end.you_won"), saysAll: !shared && own.seats.length === 1 };
  return { text: own.place === last ? t("end.well_played") : placeInWords(own.place, shared) };
}

/**
 * @param {string} title
 * @param {string | undefined} detail
 * @param {ReturnType<typeof ownVerdict>} own
 */
function headline(title, detail, own) {
  const ref = (/** @type {HTMLElement} */ heading) => heading.focus({ preventScroll: true });
  return h(
    "header",
    { style: { "--letters": (own?.text ?? title).length } },
    own && h("p", { key: "own", class: "p-end-title" }, own.text),
    h("h2", { id: "verdict", class: [!own && "p-end-title", own?.saysAll && "sr-only"], tabindex: -1, ref }, title),
    detail && h("p", { class: "p-end-detail" }, detail),
  );
}

/**
 * Always in sight, however long the result is.
 * @param {Match} match
 * @param {Child} strips
 * @param {number[]} ownSeats
 */
function whatNext(match, strips, ownSeats) {
  const { session } = match;
  const host = session.table.people.find((person) => person.host);
  const pickAnother = () => loadPart(import("./game-picker.js")).then(({ pickGame }) => pickGame(session));
  const isInRound = Boolean(session.table.extras.round);
  const reviewed = match.coached && ownSeats.length > 0;
  const seat = ownSeats.length === 1 ? ownSeats[0] : undefined;
  const onclick = () => keepAbout(session.code, { seat, players: match.runner.scene?.players });
  function peek() {
    buildsUp.set(match, false);
    match.hideEndScreen(true);
  }
  return h(
    "footer",
    { key: "next", class: ["p-end-next", reviewed && "reviewed"] },
    !session.tv && noticePlace(),
    strips,
    session.round?.whatNext(),
    !isInRound &&
      h(
        "div",
        { key: "choice", class: "p-end-choice" },
        session.hosting
          ? [
              button("rematch", t("end.rematch"), () => session.startMatch("rematch"), {
                icon: "again",
                kind: "primary",
              }),
              button("another", t("other_game"), pickAnother, { icon: "swap" }),
            ]
          : h("p", null, host ? t("end.wait_for", { name: host.name }) : t("end.wait")),
      ),
    reviewed &&
      button(
        "review",
        t(session.table.given === null ? "end.review" : "end.review_practice"),
        addressOf(session.code, "review", seat),
        {
          icon: "bulb",
          kind: "p-end-review",
          onclick,
        },
      ),
    h(
      "div",
      { key: "tools", class: "p-end-tools" },
      !session.tv && [
        button("replay", t("end.replay"), addressOf(session.code), { icon: "play", kind: "quiet", onclick }),
        scoreBook(session)?.endButton(session),
      ],
      (!session.tv || session.hosting) && button("peek", t("end.peek"), peek, { icon: "eye", kind: "quiet" }),
    ),
    session.tv &&
      !isInRound &&
      !session.table.settings.locked &&
      h("p", { class: "p-caption-code" }, t("end.code"), h("b", { translate: "no" }, session.code)),
  );
}
