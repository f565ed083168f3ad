import { listOf } from "../lib/words.js";

/**
 * Who won, in a sentence.
 * @param {import("./replay.js").Outline} outline
 * @param {import("../lib/words.js").Say} t
 */
export function verdict({ result, names, shared_score: sharedScore }, t) {
  const { winners, resigned, timed_out: timedOut } = result;
  if (resigned !== undefined) return t("replay.resigned", { name: names[resigned], winner: names[1 - resigned] });
  if (sharedScore) return t("replay.together", sharedScore);
  if (!winners.length) return t(timedOut ? "replay.level" : names.length === 1 ? "replay.lost" : "replay.draw");
  const named = { names: listOf(winners.map((seat) => names[seat])), count: winners.length };
  return t(timedOut ? "replay.ahead" : "replay.won", named);
}
