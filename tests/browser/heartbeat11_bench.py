"""Heartbeat11's screen on any position, with the test in the server's place."""

import parlour
from parlour._games.heartbeat11.definition import DEFINITION
from parlour._tables.state.looks import COLOURS, FACES

NAMES = ["Ann", "Bob", "Maximiliane-Charlott", "Oma Wilhelmina", "Kees", "Zoë", "Fenna", "Opa Joop"]
MOUNT = """async (tv) => {
  const { loadGame, applyTheme } = await import("./web/shell/game-files.js");
  const { openStage } = await import("./web/shell/stage.js");
  const game = await loadGame("heartbeat11", tv);
  applyTheme("heartbeat11");
  document.getElementById("app").style.display = "none";
  const root = document.body.appendChild(document.createElement("main"));
  root.style.cssText = `position: fixed; inset: ${tv ? 0 : 82}px 0 0; overflow: hidden`;
  document.documentElement.classList.toggle("tv", tv);
  if (tv) await (await import("./web/shell/frame.js")).loadStyle("tv");
  const play = (move) => new Promise((answer) => Object.assign(window, { move, answer }));
  window.game = game;
  window.runner = openStage(root, game, { tv, play, onScene() {} });
}"""


class Bench:
    def __init__(self, device, seat=0, names=NAMES, tv=False):
        self.device = device
        self.page = device.page
        self.seat = seat
        self.names = names
        self.version = 0
        device.open()
        self.page.locator("[data-box]").first.wait_for()
        self.page.evaluate(MOUNT, tv)

    def set_up(self, pawns, hands, **more):
        position = {"game": "heartbeat11", "players": len(pawns), "to_move": 0}
        self.game = parlour.from_position(
            {**position, "pawns": pawns, "hands": hands, **more}, seed=1
        )
        self.push([])
        return self

    @property
    def view(self):
        return DEFINITION.screen(self.game, self.seat)

    def push(self, events, wait=True, **changes):
        self.version += 1
        view = self.view
        players = [
            {"name": name, "bot": False, "online": True, "here": seat == self.seat}
            | {"face": FACES[seat], "colour": COLOURS[seat]}
            for seat, name in enumerate(self.names[: view["players"]])
        ]
        scene = {
            "version": self.version,
            "view": view,
            "seat": self.seat,
            "players": players,
            "toMove": self.game.to_move(),
            "result": self.game.result(),
            "suggested": None,
            **changes,
        }
        self.page.evaluate("([scene, events]) => runner.push(() => scene, events)", [scene, events])
        if wait:
            self.settle()

    def settle(self):
        self.page.evaluate(
            "async () => { while (runner.busy) await new Promise(requestAnimationFrame); }"
        )

    def play(self, move, wait=True):
        """The seat to move plays this, on some other device."""
        self.push(DEFINITION.narrate(self.game, self.game.to_move()[0], move).events, wait)

    def sent(self):
        return self.page.evaluate("window.move ?? null")

    def accept(self):
        move = self.sent()
        self.page.evaluate("window.move = null; answer(true)")
        self.play(move)
        return move

    def refuse(self):
        self.page.evaluate("window.move = null; answer(false)")
        self.settle()

    def keys(self, attribute="choice"):
        found = self.page.locator(f"[data-{attribute}]")
        return found.evaluate_all(f"all => all.map(each => each.dataset.{attribute})")
