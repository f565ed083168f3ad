// A first game: five moves as printed, and a lesson more for each house rule that needs one.
// The learner is Red, whose start is field 0. Blue is the rival, and in pairs Yellow the partner.

/** @import { Lesson } from "../../lib/screen.js" */
/** @typedef {(number | string)[][]} Pawns */

/** @type {(name: string, move: string) => Lesson["steps"][number]} */
const step = (name, move) => ({ say: `lesson.${name}`, seat: 0, moves: [move] });

/** The deepest slots of a home. @param {number} count */
const atHome = (count) => ["h1", "h2", "h3", "h4"].slice(4 - count);

/** @type {import("../../lib/screen.js").LessonsModule["lessons"]} */
export function lessons({ houseRules }) {
  const rules = /** @type {import("./view.js").HouseRules} */ (/** @type {unknown} */ (houseRules));
  const players = rules.teams ? 4 : 2;
  const blueStart = 64 / players;

  /**
   * Only Red has cards while it has steps to go, so it plays them in a row. A duel may be played with
   * spades and hearts alone, so those are the only suits here.
   * @type {(name: string, pawns: Pawns, hand: string[], steps: Lesson["steps"], done?: string) => Lesson}
   */
  function lesson(name, pawns, hand, steps, done = `${name}_done`) {
    const hands = [hand, steps.length === 1 ? ["9H"] : []];
    /** @param {unknown[][]} lists */
    const bySeat = (lists) => Array.from({ length: players }, (_, seat) => lists[seat] ?? []);
    return {
      name,
      position: {
        game: "heartbeat11",
        players,
        house_rules: houseRules,
        to_move: 0,
        pawns: bySeat(pawns),
        hands: bySeat(hands),
      },
      steps,
      done: `lesson.${done}`,
    };
  }

  const [start, back, exact] = [step("start", "A:start"), step("back", "4:0"), step("exact", "5:60")];
  const firstHand = ["AS", "4H", "5H", "9S"];
  // As printed, one sentence at the very end explains the Jack.
  const teachesJack = rules.jack === "own" || rules.start_trade || rules.teams;
  return [
    rules.quick_start
      ? lesson("home", [[0], [14]], firstHand, [back, exact, start], "start_done")
      : lesson("home", [[], [14]], firstHand, [start, back, exact]),
    rules.shortcut === "any" &&
      lesson("across", [[2], [14]], ["4H", "3S", "9S"], [step("across", "4:2"), step("across_home", "3:62")]),
    lesson(
      "protected",
      [
        [blueStart - 3, 50],
        [blueStart, 56],
      ],
      ["6H"],
      [step("protected", "6:50")],
    ),
    teachesJack &&
      (rules.start_trade
        ? lesson(
            "jack",
            [
              [0, 5],
              [44, 58],
            ],
            ["JS", "JH", "2S"],
            [step("jack", "J:5x44"), step("start_trade", "J:0x58")],
          )
        : lesson("jack", [[5], [58]], ["JS"], [step("jack", "J:5x58")])),
    rules.seven === "one_or_two" && lesson("whole_seven", [[58], [20]], ["7S"], [step("whole_seven", "7:58")]),
    lesson(
      "seven",
      [
        [60, 62, ...atHome(rules.pawns - 2)],
        [20, "h4"],
      ],
      ["7H"],
      [step("seven", "7:62+3,60+4")],
      teachesJack ? "all_home" : "seven_done",
    ),
    rules.teams &&
      lesson(
        "partner",
        [atHome(rules.pawns), [20], [29, ...atHome(rules.pawns - 1)]],
        ["3S"],
        [step("partner", "3:29")],
      ),
  ].filter((each) => each !== false);
}
