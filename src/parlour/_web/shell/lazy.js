// Parts of the shell that are fetched only when they are needed, to keep the first load small.

import { ignoreSecondTap, isHandlingTap } from "../lib/double-taps.js";
import { notify } from "../lib/notices.js";
import { loadStyle } from "./frame.js";
import { loadWords, t } from "./texts.js";

/** A browser does not ask again for a module that failed to load, short of a reload. */
export const loading = { failed: false };

/** @type {(() => void)[] | null} The prefetches that wait for an outage to end, or null if there is none. */
let postponed = null;

/** @param {boolean} online */
export function setOnline(online) {
  if (online) postponed?.forEach((fetchPart) => fetchPart());
  postponed = online ? null : (postponed ?? []);
}

/** Any part may use these, whichever page it is opened from. */
const loadShared = () => Promise.all([loadWords("shell-more", "shell-lobby"), loadStyle("lobby"), loadStyle("more")]);

/**
 * Fetches a part before it is asked for, so that it opens during an outage too.
 * @param {() => Promise<unknown>} importPart
 * @param {number} [afterMs] leaves the link to what is needed sooner
 */
export function prefetch(importPart, afterMs = 0) {
  const fetchPart = () => Promise.all([importPart(), loadShared()]).catch(() => (loading.failed = true));
  setTimeout(() => (postponed ? postponed.push(fetchPart) : fetchPart()), afterMs);
}

/**
 * For a part that the game can do without. It is fetched quietly when it is first asked for, or after an outage.
 * @template Module
 * @param {() => Promise<Module>} importPart
 * @returns {() => Promise<Module>} never rejects
 */
export function onDemand(importPart) {
  /** @type {Promise<Module> | undefined} */
  let part;
  return () => (part ??= new Promise((resolve) => prefetch(() => importPart().then(resolve))));
}

/**
 * Waits for a module, and for the texts and the styles that all such parts share.
 * @template Module
 * @param {Promise<Module>} importing
 * @param {...string} catalogues of its own
 */
export async function loadPart(importing, ...catalogues) {
  // Until the part has come, its button stays under the finger and would open it twice.
  if (isHandlingTap()) ignoreSecondTap();
  try {
    return (await Promise.all([importing, loadShared(), loadWords(...catalogues)]))[0];
  } catch (error) {
    loading.failed = true;
    notify(t("unreachable"));
    throw error;
  }
}

/**
 * For a part that is needed while drawing, which cannot wait. The function that this returns gives
 * nothing until the part has loaded, and has the session drawn again when it has.
 * @template Module
 * @param {() => Promise<Module>} importPart
 * @param {...string} catalogues of its own
 * @returns {(session: import("./session.js").Session) => Module | undefined}
 */
export function lazyPart(importPart, ...catalogues) {
  /** @type {Module | undefined} */
  let part;
  /** @type {Promise<void> | undefined} */
  let started;
  return (session) => {
    started ??= loadPart(importPart(), ...catalogues).then((loaded) => {
      part = loaded;
      session.emit("change");
    });
    return part;
  };
}
