// Opens a new table for this device.

import { api } from "../lib/api.js";
import { field } from "../lib/forms.js";
import { keepTokens, recall } from "../lib/memory.js";
import { join } from "./joining.js";
import { ownLooks } from "./own-looks.js";
import { t } from "./texts.js";

/** @import { GameInfo } from "../lib/wire.js" */

/** @param {string} [value] */
export const passwordField = (value) =>
  field(t("password"), { name: "password", type: "password", autocomplete: "current-password", value });

/**
 * Opens a table, and gives its code. Against bots or alone, the game begins at once.
 * @param {GameInfo} game
 * @param {string} company "friends", "tournament", "alone", or the level of the bots that fill the seats
 * @param {string | undefined} password
 * @param {string} [preset]
 */
export async function openTable({ name, player_counts: counts }, company, password, preset) {
  const route = company === "tournament" ? "tournaments" : "tables";
  const { code, token } = await api(route, { json: { game: name, password } });
  keepTokens(code, { host: token });
  const act = (/** @type {object} */ json) => api(`tables/${code}/actions`, { token, json });
  if (preset) await act({ do: "configure", preset });
  if (company === "friends" || company === "tournament") return code;
  const players = company === "alone" ? 1 : (counts.find((count) => count > 1) ?? 1);
  await join(code, recall("name", t("guest")), ownLooks());
  for (let seat = 1; seat < players; seat++) await act({ do: "add_bot", level: company });
  await act({ do: "start" });
  return code;
}
