// The secret under which the server keeps this browser's progress.

import { api } from "../lib/api.js";
import { recall, remember } from "../lib/memory.js";

/**
 * As this device stores it. `linked` says that another device may hold the same secret.
 * @typedef {{secret: string, linked?: boolean}} Held
 */

/** @param {unknown} text */
export const isSecret = (text) => typeof text === "string" && /^[0-9a-f]{32}$/.test(text);

export function held() {
  const stored = recall("progress", /** @type {Held | null} */ (null));
  return stored && isSecret(stored.secret) ? stored : null;
}

/** @param {Held | null} progress */
export const hold = (progress) => remember("progress", progress);

/** It is made here, so that an answer which gets lost can never lose it. */
export function ownSecret() {
  const bytes = crypto.getRandomValues(new Uint8Array(16));
  const own = held() ?? { secret: [...bytes].map((byte) => byte.toString(16).padStart(2, "0")).join("") };
  hold(own);
  return own.secret;
}

/**
 * Runs a request that sends this device's secret. One that was erased on another device is dropped.
 * @template T
 * @param {() => Promise<T>} request
 */
export async function droppingErased(request) {
  const secret = held()?.secret;
  try {
    return await request();
  } catch (error) {
    const isErased = /** @type {import("../lib/api.js").Refusal} */ (error).code === "progress_erased";
    if (isErased && held()?.secret === secret) hold(null);
    throw error;
  }
}

/**
 * @param {string} path under `progress`
 * @param {import("../lib/api.js").Options} [options]
 */
export const ask = (path, options) =>
  droppingErased(() => api(`progress${path}`, { token: held()?.secret, ...options }, ["progress"]));
