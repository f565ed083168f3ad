// The guided first game: laying, the three formations, and the guess or else a block.

/** @import { Lesson } from "../../lib/screen.js" */
/** @typedef {{sun: string[], moon: string[]}} Cards */

/**
 * @param {string} name
 * @param {...string} moves
 */
const step = (name, ...moves) => ({ say: `lesson.${name}`, seat: 0, moves });

/** @type {import("../../lib/screen.js").LessonsModule["lessons"]} */
export function lessons({ houseRules }) {
  /**
   * The learner, who is the sun, is to move.
   * @type {(name: string, cards: Cards, points: number, steps: Lesson["steps"], more?: object) => Lesson}
   */
  const lesson = (name, { sun, moon }, points, steps, more) => ({
    name,
    position: {
      game: "strive",
      house_rules: houseRules,
      to_move: 0,
      // No lesson's point may be the winning one.
      scores: [Math.min(points, Number(houseRules.target) - 2), 0],
      board: Object.fromEntries([...sun.map((cell) => [cell, "0"]), ...moon.map((cell) => [cell, "1"])]),
      guessable: null,
      coverable: null,
      ...more,
    },
    steps,
    done: `lesson.${name}.done`,
  });
  const nearlyAFarm = ["1,1", "2,1", "2,2"];
  const secret = houseRules.guess === "rank" ? "Q" : "H";
  return [
    lesson("lay", { sun: [], moon: [] }, 0, [step("lay", "0,1", "-1,0", "0,-1")]),
    lesson("farm", { sun: ["0,1", "-1,1", "0,2"], moon: ["1,1", "2,1", "2,0"] }, 0, [
      step("farm", "-1,2"),
      step("extra", "1,2", "0,-1", "-1,0", "-2,1", "0,3"),
    ]),
    lesson("soldier", { sun: ["-1,1", "0,1", "1,1"], moon: ["1,-1", "2,0", "2,-1"] }, 1, [step("soldier", "2,1")]),
    lesson("athlete", { sun: ["0,1", "0,2", "1,2", "2,2"], moon: ["1,1", "2,0"] }, 2, [step("athlete", "2,1")]),
    houseRules.guess === "off"
      ? lesson("block", { sun: ["0,1", "0,2", "-1,0"], moon: nearlyAFarm }, 3, [step("block", "1,2")])
      : lesson(
          "cover",
          { sun: ["0,1", "-1,0", "0,-1"], moon: nearlyAFarm },
          3,
          [step("guess", `guess ${secret}`), step("cover", "2,2")],
          { guessable: "2,2", [String(houseRules.guess)]: secret },
        ),
  ];
}
