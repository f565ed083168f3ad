// A saved game, whose frames and review are fetched from the server as they are needed.

import { api, Refusal } from "../lib/api.js";
import { download } from "../lib/download.js";
import { words } from "../lib/words.js";
import { loadReasons } from "../shell/game-files.js";

/** @import { Better, Frame, Outline, Retry, Summary } from "./replay.js" */

const BUSY = [429, 503];
const TRIES = 8;
const OUTAGE_PAUSE_MS = 2000;

/** @param {number} ms */
const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

/** Whether the server was busy or away, so that asking again may help. @param {unknown} error */
export const isPassing = (error) => error instanceof Refusal && [0, ...BUSY].includes(error.status);

/**
 * Asks again, more slowly each time, while the server is busy.
 * @param {string} job with its query
 * @param {Blob} body
 */
async function ask(job, body) {
  for (let tries = 1; ; tries++) {
    try {
      return await api(`replay/${job}`, { body }, ["replay"]);
    } catch (error) {
      if (tries === TRIES || !(error instanceof Refusal && BUSY.includes(error.status))) throw error;
      await pause(500 * tries);
    }
  }
}

export class Recording {
  /** @type {Map<number, Better>} By the number of the move that each would have replaced. */
  better = new Map();
  /** How many moves the coach has looked at. */
  judged = 0;
  /** @type {Map<number, Summary>} By seat, as far as the coach has come. */
  summaries = new Map();
  /** @type {Map<number, Promise<Frame[]>>} */
  #pages = new Map();

  /** @param {Blob} file */
  static async open(file) {
    /** @type {Outline} */
    const outline = await ask("outline?start=0", file);
    return new Recording(outline, await (outline.chances.length ? loadReasons(outline.game) : words()));
  }

  /**
   * @param {Outline} outline
   * @param {import("../lib/words.js").Say} reasons the coach's texts
   */
  constructor(outline, reasons) {
    this.reasons = reasons;
    this.outline = outline;
    this.length = outline.moves.length;
    this.coached = outline.chances.length > 0;
    this.file = new Blob([outline.text], { type: "text/plain;charset=utf-8" });
  }

  /** @param {number} moves how many have been played */
  async frame(moves) {
    const { page } = this.outline;
    const frames = await this.#page(moves);
    // The next page is on its way before playing reaches it.
    this.#page(Math.min(moves + 10, this.length)).catch(() => {});
    return frames[moves % page];
  }

  /** Has the coach look at the next few moves. */
  async judge() {
    /** @type {{better: Better[], judged: number}} */
    const { better, judged } = await ask(`better?start=${this.judged}`, this.file);
    better.forEach((each) => this.better.set(each.number, each));
    this.judged = judged;
  }

  /**
   * Has the coach work on a seat's summary, and waits for a server that is busy or away.
   * @param {number} seat
   * @param {(summary: Summary | undefined) => boolean} isEnough
   * @param {(waiting: boolean) => void} onStep
   */
  async summarise(seat, isEnough, onStep) {
    for (let summary; !(summary = this.summaries.get(seat))?.done && !isEnough(summary);) {
      try {
        /** @type {Summary} */
        const further = await ask(`summary?seat=${seat}`, this.file);
        // The first `play` is final, and the pages keep their pictures by its mistakes.
        this.summaries.set(seat, { ...further, play: summary?.play ?? further.play });
        onStep(false);
      } catch (error) {
        if (!isPassing(error)) throw error;
        onStep(true);
        await pause(OUTAGE_PAUSE_MS);
      }
    }
  }

  /**
   * Has the coach judge other moves in the place of one that was played.
   * @param {number} number
   * @param {string[]} moves
   * @returns {Promise<Retry>}
   */
  retry(number, moves) {
    const query = moves.map((move) => `&move=${encodeURIComponent(move)}`).join("");
    return ask(`retry?number=${number}${query}`, this.file);
  }

  /** A coach's reason in words. @param {import("../lib/wire.js").Event} reason */
  say({ code, params }) {
    return this.reasons(`reason.${code}`, { name: this.outline.names[Number(params.seat)], ...params });
  }

  /** @param {number | undefined} seat */
  mistakesOf(seat) {
    return this.summaries.get(seat ?? -1)?.play?.mistakes ?? [];
  }

  /** The moves that turned the game or could have been better, by number. @param {number} [seat] in review */
  moments(seat) {
    const costly = this.mistakesOf(seat).map(({ number }) => number);
    return [...new Set([...this.outline.turning_points, ...this.better.keys(), ...costly])].sort((a, b) => a - b);
  }

  save() {
    const name = ["parlour", this.outline.game, this.outline.date.replace(/[^\d-]/g, "")].filter(Boolean).join("-");
    download(this.file, `${name}.txt`);
  }

  /** @param {number} moves */
  #page(moves) {
    const start = moves - (moves % this.outline.page);
    const loading = this.#pages.get(start) ?? ask(`frames?start=${start}`, this.file);
    this.#pages.set(start, loading);
    loading.catch(() => this.#pages.delete(start));
    return loading;
  }
}
