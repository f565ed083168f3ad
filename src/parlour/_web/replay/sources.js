// Fetches the game that an address names, with its players and its screen.

import { api } from "../lib/api.js";
import { tokensOf } from "../lib/memory.js";
import { loadGame } from "../shell/game-files.js";
import { aboutOf, keptInTab } from "./opening.js";
import { playersOf } from "./players.js";
import { Recording } from "./recording.js";

/** One byte more than the server takes, which is enough for it to say so. */
const MOST_BYTES = 500_001;

/**
 * A game as the replay's and the review's pages share it.
 * @typedef {object} Saved
 * @property {string} source as in the address
 * @property {Recording} recording
 * @property {import("../lib/screen.js").LoadedGame} game
 * @property {import("../lib/screen.js").Player[]} players
 * @property {number | undefined} ownSeat
 * @property {string} back the page that led here
 */

/** @param {string} source */
const isTable = (source) => !["file", "opened"].includes(source);

/** @param {string} source */
export const backFrom = (source) => aboutOf(source).back ?? (isTable(source) ? `#/${source}` : "#/");

/** @param {Blob} file */
export const readSaved = (file) => Recording.open(file.slice(0, MOST_BYTES));

/**
 * @param {string} source
 * @param {Recording} [read] its game, if that has been read already
 * @returns {Promise<Saved>}
 */
export async function loadSaved(source, read) {
  const recording = read ?? (await readSaved(await fileOf(source)));
  const { names, game: name } = recording.outline;
  const [game, people] = await Promise.all([loadGame(name), isTable(source) ? peopleAt(source) : []]);
  const about = aboutOf(source);
  // Since this tab saw its end screen, the table may have played again with other seats.
  const holds = !isTable(source) || names.every((each, seat) => about.players?.[seat]?.name === each);
  const players = playersOf(names, people).map((player, seat) => ({
    ...player,
    ...(holds && about.players?.[seat]),
    online: true,
    here: false,
  }));
  return { source, recording, game, players, ownSeat: holds ? about.seat : undefined, back: backFrom(source) };
}

/** @param {string} code */
function tokenFor(code) {
  const { tokens, host } = tokensOf(code.toUpperCase());
  return tokens[0] ?? host;
}

/**
 * They are only wanted for their colours, so a replay can do without them.
 * @param {string} code
 * @returns {Promise<import("../lib/wire.js").Person[]>}
 */
const peopleAt = (code) =>
  api(`tables/${encodeURIComponent(code)}`, { token: tokenFor(code) }).then(
    (table) => table.people,
    () => [],
  );

/**
 * @param {string} source
 * @returns {Promise<Blob>}
 */
async function fileOf(source) {
  if (source === "opened") return new Blob([keptInTab("replay") ?? ""]);
  if (source === "file") return api("replay/file", { blob: true }, ["replay"]);
  return api(`tables/${encodeURIComponent(source)}/replay`, { blob: true, token: tokenFor(source) }, ["replay"]);
}
