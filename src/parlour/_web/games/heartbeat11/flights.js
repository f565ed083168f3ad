// Cards on their way: played on to the pile, laid down, and dealt.

import { pose } from "./art.js";
import { pileScale } from "./layers.js";
import { pause } from "./pawns.js";

/** @import { Layout } from "./types.js" */

/** @param {Element} element */
function centreOf(element) {
  const { left, top, width, height } = element.getBoundingClientRect();
  return { x: left + width / 2, y: top + height / 2 };
}

/**
 * Throws the pile's top card there from a player's raft. A hand that is laid down is held up first.
 * @param {HTMLElement} root
 * @param {Layout} layout
 * @param {number} seat
 * @param {boolean} folded
 */
export function throwCard(root, layout, seat, folded) {
  const { hub, seats } = layout;
  const from = pose(seats[seat].raft, 0.25, -70);
  const held = pose(hub, (folded ? 3 : 2.6) / pileScale(layout));
  const duration = folded ? 1700 : 520;
  const frames = [
    { transform: from, easing: "ease-out" },
    { transform: held, offset: 300 / duration },
    { transform: held, offset: 0.8 },
    { transform: pose(hub) },
  ];
  root.querySelector(".h11-pile")?.animate(frames, duration);
  return pause(folded ? duration : 380);
}

/**
 * Flies every card that is now drawn from the middle of the board to its place.
 * @param {HTMLElement} root
 */
export function dealCards(root) {
  const middle = centreOf(root.querySelector(".h11-board") ?? root);
  for (const holder of root.querySelectorAll(".h11-hand, .h11-holds")) {
    [...holder.children].forEach((card, index) => {
      const { x, y } = centreOf(card);
      const from = {
        transform: `translate(${middle.x - x}px, ${middle.y - y}px) rotate(160deg) scale(.7)`,
        opacity: 0,
        offset: 0,
      };
      card.animate([from, { opacity: 1, offset: 0.15 }], {
        duration: 420,
        delay: index * 90,
        easing: "ease-out",
        fill: "backwards",
      });
    });
  }
  return pause(780);
}
