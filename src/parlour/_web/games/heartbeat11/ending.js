// The end screen: the pawns on a podium in the lake.

import { h } from "../../lib/dom.js";
import { SEATS, pawnArt } from "./art.js";
import { pairsOf } from "./choices.js";
import { headline } from "./telling.js";

/** @typedef {import("../../lib/screen.js").EndingModule<import("./view.js").View>} Module */

const WAVES = "M2 7q2.5-3 5 0t5 0 5 0 5 0M2 13q2.5-3 5 0t5 0 5 0 5 0M2 19q2.5-3 5 0t5 0 5 0 5 0";
const SPLASH = "M12 1l2.5 6.5L21 4l-3 6.5 5 3.5-6.5 1.5L17 22l-5-4.5L7 22l.5-6.5L1 14l5-3.5L3 4l6.5 3.5z";
const DIVE = "M4 14C5 3 16 1 17 14M13 11l4 4 4-4M2 20q2.5-3 5 0t5 0 5 0 5 0";

export const emblems = {
  captures: SPLASH,
  bumped:
    "M12 2a10 10 0 1 0 0 20 10 10 0 0 0 0-20M12 8a4 4 0 1 0 0 8 4 4 0 0 0 0-8M5 5l4 4M19 5l-4 4M5 19l4-4M19 19l-4-4",
  first_home: "M2 12l10-9 10 9M5 10v11h14V10M10 21v-6h4v6",
  switches: "M3 7h17l-4-4M20 7l-4 4M21 17H4l4 4M4 17l4-4",
  fields: WAVES,
  backward: "M11 5v14l-9-7zM21 5v14l-9-7z",
  splits: "M12 22v-9L4 4M12 13l8-9M3 9V3h6M21 9V3h-6",
  starts: DIVE,
  folds: "M5 2h14M5 22h14M7 2c0 11 10 9 10 20M17 2c0 11-10 9-10 20",
  paddled: WAVES,
  splashed: SPLASH,
  dived: DIVE,
};

/** @type {Module["ending"]} */
export function ending(scene, { t }) {
  const { pawns, teams } = scene.view.house_rules;
  const scores = scene.result?.scores ?? [];

  /** A seat's pawns, those at home filled in. @param {number} seat */
  const home = (seat) =>
    Array.from({ length: pawns }, (_, index) =>
      h(
        "svg",
        { class: ["h11-end-pawn", index < scores[seat] && "home"], viewBox: "-58 -58 116 116" },
        h("path", { d: SEATS[seat].shape, fill: SEATS[seat].fill }),
      ),
    );

  return {
    title: headline(scene, t),
    podium: {
      sides: teams ? pairsOf(scene.view) : undefined,
      figure: (seat) => h("svg", { viewBox: "-60 -64 120 124", "aria-hidden": true }, pawnArt(seat)),
      score: (count, seats) => ({
        mark: h(
          "span",
          { class: "h11-end-homes" },
          seats.map((seat) => h("span", null, home(seat))),
        ),
        label: t("end.home", { count, of: pawns * seats.length }),
      }),
    },
  };
}
