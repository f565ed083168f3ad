"""A tournament on a real server, as its phones see it."""

import random

from tests.server.kit import Table, ok

SHORT = {"heartbeat11": {"pawns": 2, "quick_start": True}, "strive": {"target": 3}}


class Hall(Table):
    def __init__(self, api, code, token):
        super().__init__(api, code, token)
        #: By person's id.
        self.token_of = {}

    def through(self, api):
        """The same hall at another server process."""
        other = Hall(api, self.code, self.host)
        other.token_of = self.token_of
        return other

    def arrive(self, name, token=None, **more):
        joined = self.join(name, token, **more)
        self.token_of[joined["person"]] = joined["token"]
        return joined["person"]

    def ask(self, do, token=None, **more):
        return self.api.post(f"{self.private}/tournament", {"do": do, **more}, token or self.host)

    def until(self, condition=lambda _: True, *tokens):
        """The tournament as a device is shown it, once it meets the condition."""
        with self.device(*tokens) as device:
            if not condition(shown(device.last["table"])):
                device.until("table", lambda message: condition(shown(message)))
            return shown(device.last["table"])

    def start_round(self, number):
        ok(self.ask("start_round", round=number))
        return self.until(lambda now: now["round"] == number and now["tables"][0]["code"])

    def round_table(self, shown_table):
        """Its `tokens` are by seat, and None for a bot."""
        table = Table(self.api, shown_table["code"], None)
        table.tokens = [self.token_of.get(each["person"]) for each in shown_table["seats"]]
        return table


def shown(message):
    return message["extras"].get("tournament")


def hall_of(api, game="strive", people=4, **choices):
    body = {"game": game, "house_rules": SHORT[game]}
    hall = Hall(api, **ok(api.post("/api/_client/tournaments", body), 201))
    for number in range(people):
        hall.arrive(f"Player {number}")
    ok(hall.ask("configure", **choices))
    return hall


def play(table, moves=float("inf")):
    """Plays for its people, to the end or for so many moves. Gives the result, if there is one."""
    choose = random.Random(1).choice
    with table.device(*filter(None, table.tokens)) as device:
        game = device.until("game")
        while game["result"] is None and moves > 0:
            for seat, view in game["views"].items():
                if view["legal_moves"]:
                    move, moves = choose(view["legal_moves"]), moves - 1
                    device.say("move", id=1, seat=int(seat), move=move, version=game["version"])
                    break
            game = device.until("game")
        return game["result"]
