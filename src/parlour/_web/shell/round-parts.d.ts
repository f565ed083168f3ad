import type { Child } from "../lib/dom.js";

/** What a tournament puts in place of all that leads away from a table's one game. */
export interface RoundParts {
  /** Above the board. */
  band(): Child;
  /** At the foot of the end screen. */
  whatNext(): Child;
  menuItems(close: () => void): Child;
  /** Whether the hall has a TV, which shows all its tables. */
  isOnTv(): boolean;
}
