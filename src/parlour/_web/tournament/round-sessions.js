// This device's connections to a round's tables: each one where it plays, and the one that it looks at.

import { notify } from "../lib/notices.js";
import { Session } from "../shell/session.js";
import { isPlaying, ownTables } from "./tournament.js";

/** @import { RoundTable } from "./wire.js" */

export class RoundSessions {
  /** By the table's code. @type {Map<string, Session>} */
  open = new Map();
  /** The codes of tables that the server cannot show. @type {Set<string>} */
  gone = new Set();
  hallTokens = "";

  /**
   * @param {Session} hall
   * @param {() => void} onChange
   */
  constructor(hall, onChange) {
    this.hall = hall;
    this.onChange = onChange;
  }

  /**
   * Opens and closes connections as the hall's latest message asks. A table takes a player who is not
   * connected to it for gone, so those to one's own tables stay open whatever is on the screen.
   * @param {RoundTable} [shown]
   */
  follow(shown) {
    const { hall, open } = this;
    const own = ownTables(hall);
    const wanted = [...own.filter(isPlaying), ...(shown ? [shown] : [])];
    for (const [code, session] of open) {
      if (wanted.some((table) => table.code === code)) continue;
      open.delete(code);
      session.connection.close();
    }
    const tokensChanged = this.hallTokens !== hall.tokens.join();
    this.hallTokens = hall.tokens.join();
    if (tokensChanged) open.forEach(({ connection }) => connection.reopen());
    for (const table of wanted) {
      if (table.code && !open.has(table.code) && !this.gone.has(table.code))
        this.connect(table.code, own.includes(table));
    }
  }

  /**
   * @param {string} code
   * @param {boolean} isOwn if not, it brings no tokens and sees what any spectator sees
   */
  connect(code, isOwn) {
    const session = new Session(code, false, undefined, isOwn ? this.hall.code : "");
    this.open.set(code, session);
    session.on("change", this.onChange);
    // The hall's page shows reactions, and people have the same ids there.
    session.on("signal", (signal) => signal.topic === "reaction" && this.hall.emit("signal", signal));
    session.on("gone", (why) => {
      this.gone.add(code);
      this.open.delete(code);
      session.connection.close();
      notify(why);
      this.onChange();
    });
  }

  /** @param {RoundTable | undefined} table */
  at = (table) => this.open.get(table?.code ?? "");

  /** Whether the table waits for a move from this device. @param {RoundTable} table */
  isWaiting(table) {
    const session = this.at(table);
    const movers = session?.game?.to_move ?? [];
    return (
      movers.length > 0 &&
      Boolean(session?.people.some(({ seat, stand_in: bot }) => !bot && movers.includes(seat ?? -1)))
    );
  }

  close() {
    this.open.forEach(({ connection }) => connection.close());
    this.open.clear();
  }
}
