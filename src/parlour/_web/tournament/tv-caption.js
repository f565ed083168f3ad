// The caption of a tournament's TV: where the evening stands, the time left, and the host's buttons.

import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { noticePlace } from "../lib/notices.js";
import { choose } from "../shell/questions.js";
import { requestStrip } from "../shell/requests.js";
import { storeStrip } from "../shell/strips.js";
import { t } from "../shell/texts.js";
import { caption } from "../shell/tv-caption.js";
import { countdown } from "./countdown.js";
import { hostChoices, nextButton, nextRoundInWords, obstacle } from "./host-controls.js";
import { roundInWords, tournamentOf } from "./tournament.js";
import { leadersInWords } from "./tv-announcer.js";

/** @import { Session } from "../shell/session.js" */
/** @import { Scene } from "./tv-scenes.js" */

/**
 * @param {Session} hall
 * @param {Scene} scene
 * @param {string} remark
 * @param {() => void} skip ends a scene that would pass by itself
 */
export function hallCaption(hall, scene, remark, skip) {
  const clock = countdown(hall);
  const asked = strips(hall);
  const { prompt, status } = wording(hall, scene);
  // The sign-up has its own heading.
  const tag = scene === "gathering" ? "p" : "h1";
  return caption(
    [],
    h(tag, { class: ["p-prompt", asked.children.length > 0 && "p-beside-strip"] }, prompt),
    remark || status,
    asked,
    noticePlace(),
    hall.hosting && !asked.children.length && hostButtons(hall, scene, skip),
    clock && h("p", { key: "clock", class: "tt-clock" }, t("tournament.time_left"), clock),
  );
}

/** Somebody who asks to be let in on a new phone, or a store that cannot save. @param {Session} hall */
export const strips = (hall) => h("div", { key: "strips", class: "p-strips" }, storeStrip(hall), requestStrip(hall));

/**
 * @param {Session} hall
 * @param {Scene} scene
 * @returns {{prompt: string, status: string}}
 */
function wording(hall, scene) {
  const tournament = tournamentOf(hall);
  if (scene === "gathering") return { prompt: obstacle(hall) || t("tv.ready"), status: nextRoundInWords(hall) };
  if (scene === "seating") return { prompt: roundInWords(tournament), status: t("tournament.taken_there") };
  if (scene === "tables") {
    const count = tournament.tables.filter(({ state }) => state === "playing" || state === "opening").length;
    return { prompt: roundInWords(tournament), status: t("tournament.tables_left", { count }) };
  }
  const status = scene === "standings" ? obstacle(hall) || leadersInWords(tournament) : "";
  return { prompt: t("tournament.round_over", tournament), status };
}

/**
 * @param {Session} hall
 * @param {Scene} scene
 * @param {() => void} skip
 */
function hostButtons(hall, scene, skip) {
  if (scene === "gathering")
    return [button("manage", t("tv.settings"), `#/${hall.code}`, { icon: "list" }), nextButton(hall)];
  if (scene === "results") {
    const label = t(tournamentOf(hall).phase === "over" ? "tournament.to_podium" : "tournament.standings");
    return button("skip", label, skip, { icon: "skip" });
  }
  const openChoices = () =>
    choose(
      () => t("tournament.controls"),
      () => [...hostChoices(hall), ["manage", t("tv.settings"), "list", () => (location.hash = `#/${hall.code}`)]],
    );
  return [
    scene === "seating" && button("skip", t("hall_tv.show_tables"), skip, { icon: "eye" }),
    button("run", t("hall_tv.manage"), openChoices, { icon: "list" }),
    nextButton(hall),
  ];
}
