// What the modules of the tournament's page hand each other.

import type { Child } from "../lib/dom.js";
import type { Session } from "../shell/session.js";
import type { LobbyGame } from "../shell/types.js";
import type { RoundSessions } from "./round-sessions.js";
import type { RoundTable } from "./wire.js";

/** The tournament on this device. */
export interface Evening {
  hall: Session;
  game: LobbyGame;
  sessions: RoundSessions;
  /** The card with the QR code. */
  invite(): Child;
  /** Shows a table of the latest round, or without one the hall's own page. */
  goTo(table?: RoundTable): void;
}
