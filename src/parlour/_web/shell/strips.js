// All that a table asks or tells this device besides a move. The strips stack, so none hides another.

import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { listOf } from "../lib/words.js";
import { lazyPart, loadPart } from "./lazy.js";
import { ownRequestStrips, requestStrip, takeBackStrip } from "./requests.js";
import { shortListOf, strip, stripButton } from "./strip.js";
import { t } from "./texts.js";

/** @import { Session } from "./session.js" */

const wayBack = lazyPart(() => import("../replay/way-back.js"));

/** @param {Session} session */
export function draw(session) {
  const { phase, extras } = session.table;
  return h(
    "div",
    { key: "strips", class: "p-strips" },
    storeStrip(session),
    requestStrip(session),
    phase === "playing" && [takeBackStrip(session), awayStrip(session), standInStrips(session)],
    phase === "lobby" && session.hosting && !extras.tournament && lineUpStrip(session),
    ownRequestStrips(session),
    !extras.round && !extras.tournament && watcherStrip(session),
    practiceStrip(session),
  );
}

/**
 * A practice game that is ended from the menu leaves a lobby, which keeps the way back to the review.
 * @param {Session} session
 */
function practiceStrip(session) {
  const { phase, given } = session.table;
  if (phase !== "lobby") session.wasPractice = given !== null;
  if (!session.wasPractice) return null;
  const back = !session.tv && wayBack(session)?.wayBackButton(session.code);
  if (given === null) return back && strip("practice", t("practice.ended"), back);
  return strip("practice", t("practice", { number: given + 1 }), back);
}

/** @type {(key: string, people: {name: string}[]) => string} */
const about = (key, people) => t(key, { names: listOf(people.map(({ name }) => name)), count: people.length });

/** @param {Session} session */
export function storeStrip({ table: { store_fault: fault } }) {
  return fault && strip("store", t(fault === "store_displaced" ? "store.displaced" : "store.away"));
}

/**
 * For those who are away while the game waits for their move, or for their yes to a take-back.
 * @param {Session} session
 */
function awayStrip(session) {
  const { table, game, seated, people, hosting } = session;
  const awaited = [...(game?.to_move ?? []), ...(table.take_back?.waiting ?? [])];
  const away = seated.filter((each) => each.away && !each.bot && !each.stand_in && awaited.includes(each.seat ?? -1));
  if (!away.length) return null;
  const caller = hosting ? "host" : people.find(({ seat }) => seat !== null)?.id;
  const callBots = () =>
    Promise.all(away.map(({ seat }) => session.act("stand_in", { seat, level: "casual" }, caller)));
  return strip(
    "away",
    t("away.waiting", { names: shortListOf(away.map(({ name }) => name)), count: away.length }),
    caller !== undefined && stripButton(session, "call-bot", t("people.stand_in"), callBots, "primary"),
  );
}

/** @param {Session} session */
const standInStrips = (session) =>
  session.people
    .filter((person) => person.stand_in)
    .map(({ id, name, seat }) =>
      strip(
        "stand-in",
        t("stand_in.playing", { name }),
        stripButton(
          session,
          "resume",
          t("stand_in.resume"),
          () => session.act("stand_in", { seat, level: null }, id),
          "primary",
        ),
      ),
    );

/**
 * Tells the host how the company differs from the last game's, which is why a rematch has not begun.
 * @param {Session} session
 */
function lineUpStrip(session) {
  const { seated, lineUpChange: change } = session;
  const away = seated.filter((person) => person.away);
  const lines = [
    change?.joined.length && about("line_up.joined", change.joined),
    change?.gone.length && about("line_up.gone", change.gone),
    away.length && about("line_up.away", away),
  ].filter(Boolean);
  if (!lines.length) return null;
  const freeSeats = async () => {
    for (const { id } of away) await session.act("unseat", { person: id });
  };
  return strip(
    "line-up",
    [t("line_up.check"), ...lines, seated.length > 0 ? about("line_up.seated", seated) : ""].join(" "),
    away.length
      ? stripButton(session, "free-seats", t("line_up.free", { count: away.length }), freeSeats)
      : stripButton(session, "noted", t("line_up.noted"), () => (session.lineUpChange = null)),
  );
}

/** @param {Session} session */
function watcherStrip(session) {
  const { table, people, seated, hosting } = session;
  const [watcher] = people.every(({ seat }) => seat === null) ? people : [];
  if (!watcher || table.requests.some((request) => request.asked_with !== null)) return null;
  const hasFreeSeat = seated.length < table.settings.most_seats;
  if (table.phase === "lobby" && hasFreeSeat) {
    const sit = () => session.act("seat", { person: watcher.id }, hosting ? "host" : watcher.id);
    return watcher.sent_to_watch && !hosting
      ? strip("watching", t("claim.sent_to_watch"))
      : strip(
          "watching",
          t("claim.watching"),
          stripButton(session, "take-seat", t("people.take_seat"), sit, "primary"),
        );
  }
  const askForSeat = () => loadPart(import("./seat-offers.js")).then(({ openClaim }) => openClaim(session, watcher.id));
  return strip("watching", t("claim.watching"), button("claim", t("claim.open"), askForSeat));
}
