// Calendar days as "YYYY-MM-DD", and streaks of them.

const DAY_MS = 86_400_000;

/** @param {number} time */
const dayAt = (time) => new Date(time).toISOString().slice(0, 10);

/** By this device's own clock and time zone. */
export function today() {
  const now = new Date();
  return dayAt(Date.UTC(now.getFullYear(), now.getMonth(), now.getDate()));
}

/**
 * Counted in UTC, where summer time makes no day longer or shorter.
 * @param {string} day
 * @param {number} count
 */
export const addDays = (day, count) => dayAt(Date.parse(day) + count * DAY_MS);

/** @param {string} text */
export const isDay = (text) => /^\d{4}-\d\d-\d\d$/.test(text) && Date.parse(text) > 0 && addDays(text, 0) === text;

/**
 * A streak lasts through the day after its last. One that ends tomorrow counts too, for whoever has
 * travelled west. Days further ahead come from a wrong clock, and wait.
 * @param {string[]} solved
 * @param {string} day today
 */
export function streakOf(solved, day) {
  /** @type {Map<string, number>} The length of the streak that ends on each day. */
  const lengths = new Map();
  for (const each of solved.filter((other) => other <= addDays(day, 1)).sort())
    lengths.set(each, (lengths.get(addDays(each, -1)) ?? 0) + 1);
  const current = Math.max(...[-1, 0, 1].map((count) => lengths.get(addDays(day, count)) ?? 0));
  return { current, best: Math.max(0, ...lengths.values()) };
}
