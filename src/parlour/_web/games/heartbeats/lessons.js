// One turn, seen from the team and then from the Maincharacter. A child may be learning, so no spice.

const table = { game: "heartbeats", players: 3, key: "b".repeat(64) };

/** @type {import("../../lib/screen.js").Lesson[]} */
export const lessons = [
  {
    position: { ...table, house_rules: { spice: false } },
    steps: [
      { say: "lesson.vibe", seat: 1, moves: ["vibe 1", "vibe 2"] },
      { say: "lesson.listen", seat: 0, moves: ["pick 2"], auto: true },
      { say: "lesson.guess", seat: 1, moves: ["guess 2", "guess 1"] },
    ],
    done: "lesson.revealed",
  },
  {
    position: { ...table, house_rules: { spice: false }, moves: ["vibe 1", "pick 2", "guess 2", "vibe 1"] },
    steps: [{ say: "lesson.pick", seat: 1, moves: ["pick 1", "pick 2"] }],
    done: "lesson.done",
  },
];
