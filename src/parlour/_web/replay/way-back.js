// The way from a practice game back to the review that it was begun from.

import { button } from "../lib/icons.js";
import { t } from "../shell/texts.js";
import { keepInTab, keptInTab, openSaved } from "./opening.js";
import { restoreRetried, retriedOf } from "./retried.js";

/**
 * It keeps the saved game itself, since its table may play another, or this tab open another file.
 * @param {string} code of the practice game's table
 * @param {import("../review/types.js").Review} review
 */
export function keepWayBack(code, { recording, seat, back, players }) {
  const way = { retried: retriedOf(recording), about: { seat, back, players } };
  keepInTab(`way-back.${code}`, JSON.stringify(way));
}

/**
 * Only the tab that came from the review has one.
 * @param {string} code
 */
export function wayBackButton(code) {
  const way = keptInTab(`way-back.${code}`);
  if (!way) return null;
  return button("to-review", t("practice.to_review"), () => {
    const { retried, about } = JSON.parse(way);
    restoreRetried(retried);
    openSaved(retried.text, { ...about, review: true });
  });
}
