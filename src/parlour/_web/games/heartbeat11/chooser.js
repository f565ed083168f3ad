// How far the player has got in choosing a move, and what each tap and key does to that.

import { ignoreSecondTap } from "../../lib/double-taps.js";
import { pressOf } from "../../lib/press.js";
import { choicesOf, hurtsOwnSide, obstacleTo, stepBack } from "./choices.js";
import { origin, spotOf } from "./marks.js";
import { aimOf, targetsOf } from "./taps.js";

/** @import { Choice, Refused, Selection, Table } from "./types.js" */

export class Chooser {
  /** @type {Selection | null} */
  selection = null;
  /** The choice whose outcome is shown, and that waits for a second tap. */
  pending = /** @type {Choice | null} */ (null);
  /** The pawn that was tapped in vain. */
  refused = /** @type {Refused | null} */ (null);
  /** The choice whose button has the focus or the mouse. */
  highlighted = /** @type {string | null} */ (null);
  /** Whether the last thing that the player did was to press a key. */
  byKeyboard = false;

  /** @param {Table} table */
  constructor(table) {
    this.table = table;
  }

  get choices() {
    return this.table.ready ? choicesOf(this.table.view, this.selection) : [];
  }

  /** @param {Selection | null} selection */
  reset(selection) {
    this.selection = selection;
    this.pending = this.refused = this.highlighted = null;
    this.frame();
  }

  frame() {
    const { camera, sketch, layout, scene, follower } = this.table;
    // A camera that follows finds the sketch by itself.
    const shown = !follower && !scene.toMove.length && sketch?.points(layout);
    camera.frame(shown || this.inSightFor(this.selection ? this.choices : []));
  }

  /** @param {Choice[]} choices */
  inSightFor(choices) {
    const { layout } = this.table;
    const { pawn, half } = this.selection ?? {};
    const points = choices.flatMap((choice) => [origin(layout, choice.part), spotOf(layout, choice)]);
    return points.length && pawn && !half ? [...points, origin(layout, pawn)] : points;
  }

  /** @param {Selection | null} selection */
  select(selection) {
    const { table } = this;
    if (this.selection?.half) table.pawns.reset(table.view);
    if (selection?.half) table.pawns.move([selection.half], "trial");
    const card = this.selection?.card;
    this.reset(selection);
    table.draw();
    if (!this.byKeyboard) return;
    if (selection) table.focus(".h11-choice.h11-suggested", ".h11-choice");
    else if (card !== undefined) table.focus(`.h11-card:nth-child(${card + 1})`);
  }

  /** @param {number} card */
  pick(card) {
    ignoreSecondTap();
    this.select(card === this.selection?.card ? null : { card });
  }

  back() {
    ignoreSecondTap();
    const { table, selection, pending, refused } = this;
    if (!pending && !refused) return this.select(selection && stepBack(selection));
    this.reset(selection);
    table.draw();
    if (this.byKeyboard) table.focus(`[data-choice="${pending?.key}"]`, ".h11-choice");
  }

  /**
   * Goes ahead, or first shows the outcome if the choice is in doubt or hurts the player's own side.
   * @param {Choice} choice
   */
  choose(choice, clear = true) {
    const { table } = this;
    if (!table.ready) return;
    ignoreSecondTap();
    const sure = clear && (this.pending?.key === choice.key || !hurtsOwnSide(table.view, choice));
    if (sure && choice.play) return table.send(choice.play);
    table.stage.sound("tap");
    if (sure) return this.select(choice.next ?? null);
    this.pending = choice;
    this.refused = this.highlighted = null;
    table.draw();
    if (this.byKeyboard) table.focus(".h11-confirm");
  }

  /** @param {MouseEvent} event on the board */
  tap(event) {
    const { table, selection, choices, pending } = this;
    const { view, layout, camera, follower } = table;
    const box = table.root.querySelector(".h11-world")?.getBoundingClientRect();
    const { x, y, under } = pressOf(event);
    // The turn may come between the halves of a double tap.
    if (!table.ready) ignoreSecondTap();
    if (!box || !under?.closest(".h11-board")) return;
    const scale = box.width / layout.width;
    const point = { x: (x - box.left - box.width / 2) / scale, y: (y - box.top - box.height / 2) / scale };
    const apart = follower?.tags(choices.length).apart ?? 1;
    const targets = targetsOf({ view, layout, pawns: table.pawns.all, selection, choices }, apart);
    const aim = table.ready && aimOf(targets, point, scale, pending);
    if (!aim) return follower?.look(point);
    const { choice, pawn } = aim.target;
    if (choice) {
      const clear = aim.clear && !camera.moving;
      if (!aim.clear && !camera.moving) camera.closeIn(aim.target.point, this.inSightFor([choice]));
      return this.choose(choice, clear);
    }
    ignoreSecondTap();
    if (pawn?.held) return this.select(selection && stepBack(selection));
    if (!pawn) return;
    this.pending = null;
    this.refused = { point: aim.target.point, reason: selection && obstacleTo(view, selection, pawn) };
    table.stage.sound("tap");
    table.draw();
  }

  /** @param {KeyboardEvent} event */
  press(event) {
    this.byKeyboard = true;
    if (event.key === "Escape" && this.selection) return this.back();
    const way = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const row = [...(document.activeElement?.closest(".h11-hand, .h11-tray")?.querySelectorAll("button") ?? [])];
    if (!way || !row.length) return;
    event.preventDefault();
    row.at((row.findIndex((button) => button === document.activeElement) + way) % row.length)?.focus();
  }

  /** @param {string | null} key */
  highlight(key) {
    // A button loses the focus while it is being drawn away.
    queueMicrotask(() => {
      this.highlighted = key;
      this.table.draw();
    });
  }
}
