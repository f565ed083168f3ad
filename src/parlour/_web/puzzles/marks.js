// The small pictures of the puzzles' pages.

import { icon, iconOf } from "../lib/icons.js";

export const flame = () => iconOf("M12 2c1 5 7 7 7 13a7 7 0 0 1-14 0c0-2 1-4 2.5-5 0 2 1 3 2 3C9 9 9 5 12 2z");
export const tick = () => iconOf("M5 13l4.5 4.5L19 7");

/** @param {"alone" | "helped"} mark */
export const markIcon = (mark) => (mark === "alone" ? tick() : icon("bulb"));
