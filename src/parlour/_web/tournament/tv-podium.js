// The end of the evening: a game's end screen, with the tournament's winners and all the standings.

import { h } from "../lib/dom.js";
import { button } from "../lib/icons.js";
import { announce, noticePlace } from "../lib/notices.js";
import { speak } from "../lib/voice.js";
import { confetti, isNews } from "../shell/celebration.js";
import { boxArt } from "../shell/game-files.js";
import { confirm } from "../shell/questions.js";
import { sound } from "../shell/sound.js";
import { t } from "../shell/texts.js";
import { run } from "./host-controls.js";
import { tournamentPodium, winnersInWords } from "./podium.js";
import { tournamentOf } from "./tournament.js";
import { strips } from "./tv-caption.js";
import { pagedStandings } from "./tv-standings.js";

/** @import { Session } from "../shell/session.js" */

/**
 * Celebrates, unless this TV has done so before. Gives what draws it.
 * @param {Session} hall
 * @param {import("./tv-gathering.js").Game} game
 * @param {import("./tv-space.js").Space} space
 */
export function openPodium(hall, { info }, space) {
  const showing = isNews(`${hall.code} tournament ${tournamentOf(hall).id} tv`);
  if (showing) [speak, announce].forEach((say) => say(winnersInWords(tournamentOf(hall))));

  /** @param {AnimationEvent} event */
  const onDawn = ({ target, currentTarget }) => target === currentTarget && sound("fanfare");

  return () => {
    const tournament = tournamentOf(hall);
    const title = winnersInWords(tournament);
    const winners = tournament.standings.flatMap(({ place, people }) => (place === 1 ? people : []));
    return h(
      "section",
      { key: "end", class: ["p-end tt-final", `${info.name}-ending`, showing && "showing"], onanimationstart: onDawn },
      h(
        "div",
        { class: "p-end-body" },
        h(
          "div",
          { class: "p-end-stage" },
          h(
            "header",
            { style: { "--letters": title.length } },
            h("h1", { class: "p-end-title" }, title),
            h(
              "p",
              { class: "p-end-detail" },
              `${info.title} · ${t("tournament.rounds", { count: tournament.rounds })}`,
            ),
          ),
          // So many may share the first place that no podium holds them.
          tournamentPodium(tournament, { tv: true }) || boxArt(info.name),
        ),
        pagedStandings(tournament, space, "final"),
      ),
      showing && confetti(winners),
      footer(hall),
    );
  };
}

/** @param {Session} hall */
function footer(hall) {
  const leave = (/** @type {string} */ action) => () => confirm("after_podium", {}, () => run(hall, action));
  return h(
    "footer",
    { key: "next", class: "p-end-next" },
    h(
      "div",
      { class: "p-end-choice" },
      hall.hosting
        ? [
            button("again", t("tournament.again"), leave("open"), { icon: "again", kind: "primary" }),
            button("ordinary", t("tournament.ordinary.after"), leave("close"), { icon: "swap" }),
          ]
        : h("p", null, t("tournament.ties")),
    ),
    noticePlace(),
    strips(hall),
    h("div", { key: "extras", class: "p-caption-extras", keep: true }),
  );
}
