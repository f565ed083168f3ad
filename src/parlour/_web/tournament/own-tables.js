// The way to this device's games, from wherever else in the tournament it is.

import { button } from "../lib/icons.js";
import { t } from "../shell/texts.js";
import { isPlaying, namesOf, ownTables } from "./tournament.js";

/**
 * @param {import("./types.js").Evening} evening
 * @param {import("./wire.js").RoundTable} [shown] which needs no button
 */
export function ownTableButtons({ hall, sessions, goTo }, shown) {
  return ownTables(hall)
    .filter((table) => isPlaying(table) && table !== shown)
    .map((table) => {
      const isWaiting = sessions.isWaiting(table);
      const names = namesOf(table.seats.filter(({ person }) => hall.tokenOf.has(person ?? -1)));
      const keys = hall.people.length > 1 ? ["to_table.named", "to_table.named_turn"] : ["to_table", "to_table.turn"];
      const label = t(`tournament.${keys[Number(isWaiting)]}`, { names, table: table.number });
      return button(`table-${table.number}`, label, () => goTo(table), { kind: isWaiting ? "primary" : "" });
    });
}
