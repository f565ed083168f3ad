// What a TV says of a tournament as it goes: in its caption, with a sound, and by its voice.

import { announce } from "../lib/notices.js";
import { speak } from "../lib/voice.js";
import { sound } from "../shell/sound.js";
import { shortListOf } from "../shell/strip.js";
import { t } from "../shell/texts.js";
import { warningDue } from "./countdown.js";
import { roundInWords, tournamentOf } from "./tournament.js";

/** @import { Session } from "../shell/session.js" */
/** @import { RoundTable, Tournament } from "./wire.js" */

/** How long a remark stays in the caption. */
const REMARK_MS = 20_000;

/**
 * Remarks on what changes from now on.
 * @param {Session} hall
 */
export function openAnnouncer(hall) {
  let before = { tournament: tournamentOf(hall), people: hall.table.people, warning: warningDue(hall) };
  let latest = { say: () => "", until: 0 };

  /**
   * @param {() => string} say asked again for the caption, since the language may change
   * @param {import("../lib/screen.js").Sound} [tune]
   */
  function remark(say, tune) {
    latest = { say, until: Date.now() + REMARK_MS };
    if (tune) sound(tune);
    speak(say());
    announce(say());
  }

  function follow() {
    const now = { tournament: tournamentOf(hall), people: hall.table.people, warning: warningDue(hall) };
    const [was, { tournament, warning }] = [before.tournament, now];
    const arrived = now.people.filter(({ id }) => !before.people.some((each) => each.id === id));
    const isNewWarning = warning > 0 && warning !== before.warning;
    before = now;
    if (arrived.length) remark(() => t("tv.welcome", { names: shortListOf(arrived.map(({ name }) => name)) }), "join");
    if (tournament.id !== was.id) return;
    if (tournament.round !== was.round) {
      latest.until = 0;
      sound("reveal");
      speak(`${roundInWords(tournament)}. ${t("tournament.taken_there")}`);
      return;
    }
    const ended = tournament.tables.filter(
      ({ state }, index) => state === "over" && was.tables[index]?.state !== "over",
    );
    // When the time is up, all end at once.
    if (ended.length > 1) remark(() => t("hall_tv.games_over", { count: ended.length }), "home");
    else if (ended.length) remark(() => resultInWords(ended[0]), "home");
    else if (isNewWarning) remark(() => t("tournament.warning", { count: warning }), "turn");
  }

  return { follow, remark: () => (Date.now() < latest.until ? latest.say() : "") };
}

/** @param {RoundTable} table */
function resultInWords({ number, seats, sides }) {
  const names = sides.flatMap((side) => (side.score?.wins === 1 ? side.seats.map((seat) => seats[seat].name) : []));
  return names.length
    ? t("hall_tv.table_won", { table: number, names: shortListOf(names), count: names.length })
    : t("hall_tv.table_over", { table: number });
}

/** "Ann leads." @param {Tournament} tournament */
export function leadersInWords({ standings }) {
  const names = standings.flatMap(({ place, played, people }) => (place === 1 && played ? people : []));
  return names.length
    ? t("hall_tv.leads", { names: shortListOf(names.map(({ name }) => name)), count: names.length })
    : "";
}
