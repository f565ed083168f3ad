// The round's tables as the hall's feed tells of them, each with its little board.

/** @import { Child } from "../lib/dom.js" */
/** @import { MiniatureModule } from "../lib/screen.js" */
/** @import { Session } from "../shell/session.js" */
/** @import { FeedMessage, FeedReaction, FeedTable } from "./wire.js" */
/** @typedef {FeedTable & {board(aspect: number): Child, draw: ReturnType<MiniatureModule["open"]>}} LiveTable */
/** @typedef {ReturnType<typeof followFeed>} Feed */

const REACTION_MS = 3500;

/**
 * @param {Session} hall
 * @param {MiniatureModule} miniature
 * @param {() => void} onChange
 */
export function followFeed(hall, miniature, onChange) {
  /** By code. @type {Map<string, LiveTable>} */
  const tables = new Map();
  /** By the table's code. @type {Map<string, FeedReaction>} */
  const reactions = new Map();
  let asked = false;

  /** The server forgets the wish with the connection. */
  function ask() {
    if (hall.online && !asked) hall.connection.send({ type: "feed" });
    asked = hall.online;
  }

  /** @param {FeedMessage} message */
  function hear(message) {
    if (message.whole) tables.clear();
    for (const [code, news] of Object.entries(message.tables)) {
      const known = tables.get(code);
      const view = { ...known?.view, ...news.view };
      const draw = known?.draw ?? miniature.open(view);
      /** Kept, so that updating the page skips the boards that have not changed. */
      let drawn = /** @type {{aspect: number, board: Child} | null} */ (null);
      const board = (/** @type {number} */ aspect) => {
        if (drawn?.aspect !== aspect) drawn = { aspect, board: draw(view, news.to_move, aspect) };
        return drawn.board;
      };
      tables.set(code, { ...news, view, draw, board });
    }
    message.reactions.forEach(showForAWhile);
    onChange();
  }

  /** @param {FeedReaction} reaction */
  function showForAWhile(reaction) {
    reactions.set(reaction.code, reaction);
    setTimeout(() => {
      if (reactions.get(reaction.code) !== reaction) return;
      reactions.delete(reaction.code);
      onChange();
    }, REACTION_MS);
  }

  const stops = [hall.on("change", ask), hall.on("feed", hear)];
  ask();
  return {
    tables,
    reactions,
    miniature,
    stop() {
      stops.forEach((stop) => stop());
      reactions.clear();
    },
  };
}
