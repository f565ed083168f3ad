"""A table of people with pages, and its score book."""

from itertools import count
from typing import get_args

from parlour._core.tournament import Entrant, FinalLine, FinishedTournament
from parlour._tables.state.looks import Colour, Face
from tests.server.kit import ok
from tests.support.server import wait_until

BOOK = "/api/_client/book"
RULES = {"strive": {"target": 3}, "heartbeats": {"rounds": 1}}


class Evening:
    def __init__(self, api, game, *names, keys=(), **rules):
        """`keys`: of the books that the host's device holds; None if it never says."""
        self.api = api
        self.table = api.table(game, house_rules=RULES[game] | rules)
        self.host, self.tokens, self.ids = self.table.host, {}, {}
        if keys is not None:
            self.offer(keys)
        self.join(*names)

    def offer(self, keys, token=None):
        path = f"{self.table.private}/book/offer"
        ok(self.api.post(path, {"keys": list(keys)}, token or self.host))

    def choose(self, key=None):
        return ok(self.api.post(f"{self.table.private}/book", {"key": key}, self.host))["key"]

    def join(self, *names):
        for name in names:
            self.tokens[name] = self.table.join(name)["token"]
            self.ids[name] = self.shown(self.tokens[name])["you"][0]

    def act(self, do, by=None, **more):
        return ok(self.table.act(self.tokens[by] if by else self.host, do, **more))

    def leave(self, *names):
        for name in names:
            self.act("leave", name)
            del self.tokens[name]

    def shown(self, token=None):
        with self.table.device(token or self.host) as device:
            return device.last["table"]

    def step(self, *names):
        """One move by the first of these who has one, or else a wait for the bots."""
        for name in names or self.tokens:
            state = self.table.look(self.tokens[name])
            if moves := state["legal_moves"]:
                move = moves[state["version"] * 7 % len(moves)]
                answer = self.table.move(self.tokens[name], move, state["version"])
                return name, move if answer.is_success else None
        state = self.table.look()
        if not state["result"] and state["version"] == self.table.look(self.host)["version"]:
            wait_until(lambda: self._can_go_on(names), "a bot's move")
        return None, None

    def _can_go_on(self, names):
        states = [self.table.look(self.tokens[name]) for name in names or self.tokens]
        return any(each["result"] or each["legal_moves"] for each in states)

    def finish(self, *names):
        while not (result := self.table.look()["result"]):
            self.step(*names)
        return result

    def duel(self, loser):
        """The shortest game there is. Gives a key to its book."""
        self.act("start")
        return self.resign(loser)

    def resign(self, loser):
        with self.table.device(self.host) as device:
            number = device.settle()["game"]["number"]
        self.act("resign", loser, number=number)
        return self.key_of(loser)

    def ask_for_key(self, token):
        return self.api.post(f"{self.table.private}/book/key", {}, token)

    def key_of(self, name):
        wait_until(lambda: self.ask_for_key(self.tokens[name]).is_success, "the score")
        return ok(self.ask_for_key(self.tokens[name]))["key"]

    def book(self, key, games=None):
        if games is not None:
            wait_until(lambda: ok(self.api.get(BOOK, key))["count"] == games, "the score")
        return ok(self.api.get(BOOK, key))


def finished(sides, game="strive", places=None, ended_at=1_800_000_000):
    """A tournament of five rounds. `sides` has the names of each, the best first."""
    ids = count()

    def entrant(name):
        number = next(ids)
        return Entrant(number, name, get_args(Face)[number % 20], get_args(Colour)[number % 12])

    lines = [
        FinalLine(place, list(map(entrant, names)), 5, max(0, 5 - place / 2), 70 - 2 * place, 140)
        for place, names in zip(places or count(1), sides, strict=False)
    ]
    return FinishedTournament(1, game, {}, 5, ended_at, lines)
