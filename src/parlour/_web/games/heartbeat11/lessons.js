// A first game in five moves. The learner is Red, whose start is field 0; Blue starts on 32.

/** @type {(pawns: (number | string)[][], hands: string[][]) => Record<string, unknown>} */
const duel = (pawns, hands) => ({ game: "heartbeat11", players: 2, to_move: 0, pawns, hands });

/** @type {import("../../lib/screen.js").Lesson[]} */
export const lessons = [
  {
    position: duel([[], [14]], [["AS", "4H", "5D", "9C"], ["2C", "3C", "8D"]]),
    steps: [
      { say: "lesson.start", seat: 0, moves: ["A:start"] },
      { say: "lesson.blue", seat: 1, moves: ["2:14"], auto: true },
      { say: "lesson.back", seat: 0, moves: ["4:0"] },
      { say: "lesson.blue", seat: 1, moves: ["3:16"], auto: true },
      { say: "lesson.exact", seat: 0, moves: ["5:60"] },
    ],
    done: "lesson.home_done",
  },
  {
    position: duel([[29, 50], [32, 56]], [["6H"], ["9D"]]),
    steps: [{ say: "lesson.protected", seat: 0, moves: ["6:50"] }],
    done: "lesson.protected_done",
  },
  {
    position: duel([[60, 62, "h3", "h4"], [20, "h4"]], [["7D"], ["9D"]]),
    steps: [{ say: "lesson.seven", seat: 0, moves: ["7:62+3,60+4"] }],
    done: "lesson.seven_done",
  },
];
