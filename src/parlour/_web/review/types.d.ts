// What the review's pages share.

import type { MiniatureModule, ReviewModule } from "../lib/screen.js";
import type { Say } from "../lib/words.js";
import type { Saved } from "../replay/sources.js";

export interface Review extends Saved {
  t: Say;
  /** The game's part, and its texts. */
  module: ReviewModule;
  say: Say;
  miniature: MiniatureModule | undefined;
  seat: number;
}
