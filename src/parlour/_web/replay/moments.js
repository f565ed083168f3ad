// What the coach says about a move, and the list of all the moves that it has something to say about.

import { dialog } from "../lib/dialog.js";
import { h } from "../lib/dom.js";
import { percent } from "./chart.js";

/**
 * What this module needs of the viewer.
 * @typedef {object} Viewer
 * @property {import("./recording.js").Recording} recording
 * @property {import("./chart.js").Side[]} sides
 * @property {import("../lib/words.js").Say} t
 * @property {number | undefined} seat whose costliest moves are marked
 * @property {(moves: number) => void} jump
 */
/** @typedef {{kind: "turning" | "better" | "costly", title: string, text: string}} Remark */

/**
 * @param {Viewer} viewer
 * @param {number} number
 * @param {"played" | "listed" | "shown"} [where] Beside the move that was played, the better one's reason would read
 *   as praise for it. So that is given in the list, and once the better move is shown.
 * @returns {Remark[]}
 */
export function remarksOn({ recording, sides, seat: reviewed, t }, number, where = "played") {
  const { percents, moves, names, turning_points: turningPoints } = recording.outline;
  /** @type {Remark[]} */
  const remarks = [];
  if (turningPoints.includes(number) && where !== "shown") {
    const [before, after] = [number - 1, number].map((at) => percents[at].map((each) => each / 100));
    const gain = (/** @type {{seat: number}} */ { seat }) => after[seat] - before[seat];
    // With two sides, the one that gained; with more, the one that it mattered to most.
    const weight = (/** @type {{seat: number}} */ side) => Math.abs(gain(side)) + (gain(side) > 0 ? 0.01 : 0);
    const [{ name, seat }] = [...sides].sort((a, b) => weight(b) - weight(a));
    remarks.push({
      kind: "turning",
      title: t("replay.turning"),
      text: t("replay.swing", { name, before: percent(before[seat]), after: percent(after[seat]) }),
    });
  }
  const better = recording.better.get(number);
  const mistake = recording.mistakesOf(reviewed).find((each) => each.number === number);
  if (mistake && where !== "shown") {
    const title = t("replay.costly", { name: names[moves[number - 1][0]] });
    remarks.push({ kind: "costly", title, text: recording.say(mistake.missed.reason) });
  } else if (better) {
    const reason = recording.say(better.reason);
    const gain = percent(better.gain, { signDisplay: "always" });
    remarks.push({
      kind: "better",
      title: t(where === "shown" ? "replay.better.instead" : "replay.better"),
      text: t(`replay.better.${where}`, { name: names[moves[number - 1][0]], gain, reason }),
    });
  }
  return remarks;
}

/** @param {Remark} remark */
export const drawRemark = ({ kind, title, text }) =>
  h(
    "span",
    { class: "rp-remark", "data-remark": kind },
    h("i", { class: `rp-mark ${kind}` }),
    h("b", null, title, ". "),
    text,
  );

/** @param {Viewer} viewer */
export function openMoments(viewer) {
  const { recording } = viewer;
  const modal = dialog(
    () => viewer.t("replay.moments"),
    () => {
      const { t } = viewer;
      const moments = recording.moments(viewer.seat);
      const visit = (/** @type {number} */ number) => {
        modal.close();
        viewer.jump(number);
      };
      return [
        h(
          "ol",
          { class: "rp-moments" },
          moments.map((number) =>
            h(
              "li",
              { key: number },
              h(
                "button",
                { "data-moment": number, onclick: () => visit(number) },
                h("small", null, t("replay.move", { number })),
                remarksOn(viewer, number, "listed").map(drawRemark),
              ),
            ),
          ),
        ),
        recording.judged < recording.length
          ? h("p", null, t("replay.judging", { number: recording.judged + 1, total: recording.length }))
          : !moments.length && h("p", null, t("replay.moments.none")),
        h("p", { class: "rp-help" }, t("replay.moments.help")),
      ];
    },
  );
}
