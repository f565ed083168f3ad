// A saved game, whose frames and review are fetched from the server as they are needed.

import { api, Refusal } from "../lib/api.js";
import { download } from "../lib/download.js";
import { words } from "../lib/words.js";
import { loadReasons } from "../shell/game-files.js";

/** @import { Better, Frame, Outline } from "./replay.js" */

const BUSY = [429, 503];
const TRIES = 8;

/**
 * Asks again, more slowly each time, while the server is busy.
 * @param {string} job
 * @param {Blob} body
 */
async function ask(job, body, start = 0) {
  for (let tries = 1; ; tries++) {
    try {
      return await api(`replay/${job}?start=${start}`, { body }, ["replay"]);
    } catch (error) {
      if (tries === TRIES || !(error instanceof Refusal && BUSY.includes(error.status))) throw error;
      await new Promise((resolve) => setTimeout(resolve, 500 * tries));
    }
  }
}

export class Recording {
  /** @type {Map<number, Better>} By the number of the move that each would have replaced. */
  better = new Map();
  /** How many moves the coach has looked at. */
  judged = 0;
  /** @type {Map<number, Promise<Frame[]>>} */
  #pages = new Map();

  /** @param {Blob} file */
  static async open(file) {
    /** @type {Outline} */
    const outline = await ask("outline", file);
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
    const { better, judged } = await ask("better", this.file, this.judged);
    better.forEach((each) => this.better.set(each.number, each));
    this.judged = judged;
  }

  /** The numbers of the moves that turned the game or could have been better, in order. */
  moments() {
    return [...new Set([...this.outline.turning_points, ...this.better.keys()])].sort((a, b) => a - b);
  }

  save() {
    const name = ["parlour", this.outline.game, this.outline.date.replace(/[^\d-]/g, "")].filter(Boolean).join("-");
    download(this.file, `${name}.txt`);
  }

  /** @param {number} moves */
  #page(moves) {
    const start = moves - (moves % this.outline.page);
    const loading = this.#pages.get(start) ?? ask("frames", this.file, start);
    this.#pages.set(start, loading);
    loading.catch(() => this.#pages.delete(start));
    return loading;
  }
}
