// Keeps the solved puzzles of linked devices the same. Those of any other device stay in its browser.

import { add, progress } from "../puzzles/progress.js";
import { ask, held } from "./secret.js";

/** The server refuses all of it for one key of another shape. */
const isWellFormed = (/** @type {string} */ key) => /^[a-z0-9_-]{1,32}\/[a-z0-9_]{1,32}$/.test(key);

/** @param {string} [password] the server's */
export async function exchangePuzzles(password) {
  const { marks, dailies } = progress();
  const secret = held()?.secret;
  const json = {
    marks: Object.fromEntries(Object.entries(marks).filter(([key]) => isWellFormed(key))),
    dailies: dailies.filter(isWellFormed),
    password,
  };
  const all = await ask("/puzzles", { json });
  // It may have been forgotten here meanwhile.
  if (held()?.secret === secret) add(all);
}

/** Never rejects: what does not get across now goes with the next exchange. */
export async function followLinkedDevices() {
  if (held()?.linked) await exchangePuzzles().catch(() => {});
}
