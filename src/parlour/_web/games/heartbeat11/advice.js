// What the tray says: what to do next, what a choice would do, or why it cannot be made.

import { withName } from "../../lib/words.js";
import { rankOf, splitsSeven } from "./choices.js";
import { consequences, headline, helpedBy, nameOf } from "./telling.js";

/** @import { Say } from "../../lib/words.js" */
/** @import { Choice, Dock, Scene, Unplayable, View } from "./types.js" */

/** @type {(dock: Dock, folding: boolean, t: Say) => string} */
export function advice({ scene, view, ready, choices, chooser: { selection, pending, refused } }, folding, t) {
  if (scene.result) return headline(scene, t);
  const partner = helpedBy(scene);
  if (pending) return outcome(pending, scene, t);
  if (refused?.reason) return refusal(refused.reason, scene, t);
  if (!selection) {
    // Nobody is to move once a puzzle has ended, and no turn or deal follows.
    if (!scene.toMove.length) return "";
    if (!ready && !view.hand.length) return t("advice.empty");
    const step = !ready ? "wait" : folding ? "fold" : refused ? "card_first" : "card";
    return t(partner && t.has(`helping.${step}`) ? `helping.${step}` : `advice.${step}`, { partner });
  }
  const rank = rankOf(view, selection);
  if (!ready) return does(rank, view, t);
  if (rank in view.unplayable) return refusal(view.unplayable[rank], scene, t);
  if (selection.half) {
    const { seat, path } = choices[0].part;
    const key = seat === selection.half.seat ? "advice.rest" : "helping.rest";
    return t(key, { count: path.length, partner: nameOf(scene, seat) });
  }
  if (rank === "J" || splitsSeven(view, selection)) return t(`advice.${rank}.${selection.pawn ? "second" : "first"}`);
  return t(choices.length > 1 ? "advice.pawn" : "advice.only");
}

/** @type {(rank: string, view: View, t: Say) => string} */
export function does(rank, view, t) {
  const { seven, jack, start_trade: startTrade } = view.house_rules;
  if (rank === "7") return t(`does.7.${seven}`);
  if (rank === "J") {
    const whose = view.plays_for === null || view.plays_for === view.seat ? "yours" : "partners";
    const pair = jack === "own" ? t(`does.J.${whose}`) : t("does.J");
    return startTrade ? `${pair} ${t(`does.J.start.${whose}`)}` : pair;
  }
  return t.has(`does.${rank}`) ? t(`does.${rank}`) : t("does.number", { count: rank === "Q" ? 12 : Number(rank) });
}

/** @type {(reason: Unplayable, scene: Scene, t: Say) => string} */
function refusal({ code, params }, scene, t) {
  const partner = helpedBy(scene);
  if (partner && t.has(`helping.${code}`)) return t(`helping.${code}`, { partner });
  // The library names a seat by a fixed colour. This game's catalogue puts its holder's name there.
  const own = params.seat === scene.seat && t.has(`own.${code}`);
  return t(own ? `own.${code}` : `refusal.${code}`, withName(params, scene.players));
}

/** @type {(choice: Choice, scene: Scene, t: Say) => string} */
function outcome(choice, scene, t) {
  const { shows, part, play } = choice;
  const kind = play?.kind ?? (shows === "pawn" ? "pawn" : "forward");
  const [one, other] = (play?.parts ?? []).map(({ seat }) => nameOf(scene, seat));
  return [t(`outcome.${kind}`, { count: part.path.length, one, other }), ...consequences(choice, scene, t)].join(" ");
}
