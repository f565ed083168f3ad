// One turn, seen from the team and then from the Maincharacter.

/** @type {import("../../lib/screen.js").LessonsModule["lessons"]} */
export function lessons({ houseRules, adultsOnly }) {
  // A child may be learning, so the purple side waits until the host has said that none plays.
  const spice = Boolean(houseRules.spice) && adultsOnly;
  const vibes = spice ? ["vibe everyday", "vibe spice"] : ["vibe 1", "vibe 2"];
  const position = {
    game: "heartbeats",
    players: 3,
    key: "b".repeat(64),
    house_rules: { ...houseRules, first: 0, spice },
  };
  return [
    {
      name: "team",
      position,
      steps: [
        { say: "lesson.vibe", seat: 1, moves: vibes },
        { say: "lesson.listen", seat: 0, moves: ["pick 2"], auto: true },
        { say: "lesson.guess", seat: 1, moves: ["guess 2", "guess 1"] },
      ],
      done: "lesson.revealed",
    },
    {
      name: "maincharacter",
      position: { ...position, moves: [vibes[0], "pick 2", "guess 2", vibes[0]] },
      steps: [{ say: "lesson.pick", seat: 1, moves: ["pick 1", "pick 2"] }],
      done: "lesson.done",
    },
  ];
}
