"""Whatever the coach says of a move is true, judged from the positions before and after it."""

import re
from random import Random

import pytest

import parlour
from parlour._core.words import LANGUAGES, catalogue, say_reason
from parlour._games.heartbeat11.bots.missed import HABIT_OF
from parlour._games.heartbeat11.bots.reasons import _Explanation
from tests.games.heartbeat11.kit import DEFINITION, RULE_SETS, at, crowded_position

KEEZEN = DEFINITION.presets["keezen"]
RANKS = ["A", "2", "3", "4", "5", "6", "7", "8", "9", "10", "Q", "K"]


def game_at(position, seat, ranks):
    """Another seat holds a card too, so that no deal follows."""
    hands = [[] for _ in position["pawns"]]
    hands[seat], hands[seat - 1] = [rank + "S" for rank in ranks], ["2H"]
    board = {key: position[key] for key in ("game", "house_rules", "pawns", "owing")}
    return parlour.from_position({**board, "hands": hands, "to_move": seat}, seed=0)


def outcomes(position, seat, ranks):
    for rank in ranks:
        game = game_at(position, seat, [rank])
        for move in set(game.legal_moves(seat)) - {"fold"}:
            after = game.copy()
            after.play(seat, move)
            yield after.position()


def home(position, seat):
    return {place for place in position["pawns"][seat] if isinstance(place, str)}


def fields(position, seat):
    return set(position["pawns"][seat]) - home(position, seat)


class Facts:
    """Has a method for each reason, which says whether its sentence is true of the move."""

    def __init__(self, game, seat, move):
        self.game, self.seat, self.move, self.before = game, seat, move, game.position()
        self.played = game.copy()
        self.played.play(seat, move)
        self.after, self.rules = self.played.position(), self.before["house_rules"]
        self.players = players = self.before["players"]
        self.track = 64 if players == 2 else 16 * players
        self.partner = (seat + players // 2) % players if self.rules["teams"] else None
        self.side = {seat, self.partner} - {None}
        self.owner = self.partner if len(home(self.before, seat)) == self.rules["pawns"] else seat
        self.hand_left = [card[:-1] for card in self.after["hands"][seat]]
        self.left = fields(self.before, self.owner) - fields(self.after, self.owner)
        self.reached = fields(self.after, self.owner) - fields(self.before, self.owner)

    def start(self, seat):
        return seat * self.track // self.players

    def to_go(self, position, seat):
        laps = [1 + (field in position["owing"]) for field in fields(position, seat)]
        run = [(field - self.start(seat)) % self.track for field in fields(position, seat)]
        slots = [int(slot[1]) - 1 for slot in home(position, seat)]
        return self.track * sum(laps) - sum(run) - sum(slots)

    def gain(self, seat):
        return self.to_go(self.before, seat) - self.to_go(self.after, seat)

    def lost(self, seat, after=None):
        return len((after or self.after)["pawns"][seat]) < len(self.before["pawns"][seat])

    def brings_home(self, before, after):
        return any(len(home(after, seat)) > len(home(before, seat)) for seat in self.side)

    def in_reach(self, position, field):
        return any(
            field not in after["pawns"][self.owner]
            for rival in set(range(self.players)) - self.side
            for after in outcomes(position, rival, RANKS)
        )

    def wins(self):
        return self.played.is_over() and self.seat in self.played.result()["winners"]

    def only_move(self):
        return self.game.legal_moves(self.seat) == [self.move]

    def takes(self, seat):
        return seat not in self.side and self.lost(seat)

    def enters_home(self):
        return self.brings_home(self.before, self.after)

    def shortcut(self):
        return self.move == f"4:{self.start(self.owner)}"

    def shortcut_over_start(self):
        beyond = (int(self.move[2:]) - self.start(self.owner)) % self.track
        return self.move[0] == "4" and beyond in (1, 2, 3) and self.rules["shortcut"] == "any"

    def switch_gains(self, fields):
        return self.move[0] == "J" and self.gain(self.seat) == fields

    def switch_helps(self):
        return self.move[0] == "J" and self.gain(self.partner) > 0

    def switch_hurts(self, seat):
        return self.move[0] == "J" and seat not in self.side and self.gain(seat) < 0

    def starts(self):
        return self.reached == {self.start(self.owner)} and not self.left

    def prepares_shortcut(self):
        moves = game_at(self.after, self.seat, self.hand_left).legal_moves(self.seat)
        return self.starts() and f"4:{self.start(self.owner)}" in moves

    def prepares_home(self, rank):
        afters = outcomes(self.after, self.seat, [rank])
        return rank in self.hand_left and any(self.brings_home(self.after, each) for each in afters)

    def escapes(self):
        # In a 7 one pawn may step onto the field that the other has left.
        stayed = fields(self.before, self.owner) - self.left if self.move[0] == "7" else set()
        ends = self.reached | stayed
        return any(self.in_reach(self.before, field) for field in self.left | stayed) and (
            self.enters_home() or not all(self.in_reach(self.after, field) for field in ends)
        )

    def unblocks_partner(self):
        start = self.start(self.seat)
        behind = [(start - field) % self.track for field in fields(self.after, self.partner)]
        return self.owner == self.seat and start in self.left and min(behind) <= 12

    def spares_partner(self):
        ranks = [card[:-1] for card in self.before["hands"][self.seat]]
        afters = outcomes(self.before, self.seat, ranks)
        return not self.lost(self.partner) and any(self.lost(self.partner, a) for a in afters)

    def makes_room(self):
        return "h" in self.move and any(
            home(self.before, seat) != home(self.after, seat) for seat in self.side
        )

    def keeps_playing(self):
        return game_at(self.after, self.seat, self.hand_left).legal_moves(self.seat) != ["fold"]

    def pays_debt(self):
        debts = [fields(p, self.owner) & set(p["owing"]) for p in (self.before, self.after)]
        return len(debts[1]) < len(debts[0]) and not self.lost(self.owner)

    def awaits_home(self):
        new = fields(self.after, self.owner) if self.move[0] == "7" else self.reached
        near = [field for field in new if 0 < (self.start(self.owner) - field) % self.track <= 12]
        return self.rules["home"] == "wait" and set(near) - set(self.after["owing"])

    def keeps_card(self, rank):
        return rank in self.hand_left

    def advances(self):
        return self.hand_left and self.gain(self.owner) > 0

    def least_harm(self):
        return any(self.lost(seat) or self.gain(seat) <= 0 for seat in self.side)

    def alternatives(self):
        (card,) = self.before["hands"][self.seat]
        return list(outcomes(self.before, self.seat, [card[:-1]]))

    def is_best(self, measure):
        values = [measure(each) for each in self.alternatives()]
        return min(values) < measure(self.after) == max(values)

    def ranks_that(self, position, test):
        return sum(any(map(test, outcomes(position, self.seat, [rank]))) for rank in RANKS)

    def spares_own(self):
        return not self.lost(self.owner) and any(
            self.lost(self.owner, each) for each in self.alternatives()
        )

    def safest(self):
        return self.is_best(lambda p: -sum(self.in_reach(p, f) for f in fields(p, self.owner)))

    def lines_up(self):
        return self.is_best(lambda p: self.ranks_that(p, lambda then: self.brings_home(p, then)))

    def stalks(self):
        def rivals(position):
            return sum(len(p) for seat, p in enumerate(position["pawns"]) if seat not in self.side)

        return self.is_best(lambda p: self.ranks_that(p, lambda then: rivals(then) < rivals(p)))

    def on_start(self, position):
        return self.start(self.owner) in fields(position, self.owner)

    def holds_start(self):
        return self.on_start(self.before) and self.is_best(self.on_start)

    def clears_start(self):
        waiting = len(self.after["pawns"][self.owner]) < self.rules["pawns"]
        return waiting and self.on_start(self.before) and not self.on_start(self.after)

    def moves_front(self):
        def run(field):
            owed = self.track * (field in self.before["owing"])
            return (field - self.start(self.owner)) % self.track - owed

        front = max(fields(self.before, self.owner), key=run)
        return str(front) in re.findall(r"[:,](\w+)", self.move)

    def backs_cheapest(self):
        return self.move[0] == "4" and self.gain(self.owner) < 0 and len(self.alternatives()) > 1

    def front_pawn(self):
        return self.moves_front() and self.gain(self.owner) > 0

    def rear_pawn(self):
        return not self.moves_front() and self.gain(self.owner) > 0

    def best_plan(self):
        return self.hand_left

    def best_place(self):
        return not self.hand_left


def crowded_game(chance):
    house_rules = chance.choice(RULE_SETS)
    players = chance.choice((4, 6, 8) if house_rules["teams"] else range(2, 9))
    position = crowded_position(chance, players, house_rules)
    seat = position["to_move"]
    game = game_at(position, seat, chance.sample([*RANKS, "J"], chance.randint(1, 5)))
    return game, seat


def test_every_reason_is_true():
    chance, codes = Random(13), set()
    for _ in range(400):
        game, seat = crowded_game(chance)
        view = game.view(seat)
        moves = [move for move in view["legal_moves"] if move != "fold"]
        for move in chance.sample(moves, min(4, len(moves))):
            facts = Facts(game, seat, move)
            # Not only the first reason, so that the rarer ones are tried often too.
            for reason in _Explanation(view, move).reasons():
                code, params = reason["code"], reason["params"]
                assert getattr(facts, code)(**params), (reason, move, facts.before)
                for language in LANGUAGES:
                    assert say_reason("heartbeat11", reason, language)
                codes.add(code)
                if code in ("wins", "least_harm", "best_place"):
                    break
    words = catalogue("heartbeat11-coach")
    others = {"fold", *HABIT_OF, *HABIT_OF.values()}
    assert codes | others == {key[7:] for key in words if key.startswith("reason.")}


PAIRS = {**KEEZEN, "teams": True}
FULL = ["h1", "h2", "h3", "h4"]


@pytest.mark.parametrize(
    ("pawns", "ranks", "house_rules", "move", "code"),
    [
        ([[2], []], "4 9", KEEZEN, "4:2", "shortcut_over_start"),
        ([[2], []], "4 9", {}, "4:2", "best_plan"),
        ([[50], []], "9 Q", KEEZEN, "9:50", "awaits_home"),
        ([[0], [60]], "J 3", KEEZEN, "J:0x60", "switch_gains"),
        ([[0], [], [], [92], [], []], "5 6", PAIRS, "5:0", "unblocks_partner"),
        ([[8], [], [], [14], [], []], "5 6", PAIRS, "5:8", "spares_partner"),
        ([[8], [], [], [14], [], []], "5 6", PAIRS, "6:8", "least_harm"),
        ([FULL, [44], [], [50], [], []], "J 6", PAIRS, "J:44x50", "switch_helps"),
        ([[5, 20], []], "9", {}, "9:5", "rear_pawn"),
        ([[5, 20], []], "9", {}, "9:20", "front_pawn"),
        ([[5, 14], []], "9", {}, "9:14", "spares_own"),
        ([[5, 18], [25]], "9", {}, "9:5", "safest"),
        ([[5, 48], []], "9", {}, "9:48", "lines_up"),
        ([[0, 20], []], "9", {}, "9:20", "holds_start"),
        ([[0, 20], []], "9", {}, "9:0", "clears_start"),
        ([[5, 25], [30]], "9", {}, "9:5", "stalks"),
        ([[], []], "K A", {}, "K:start", "starts"),
    ],
)
def test_the_coach_knows_the_options(pawns, ranks, house_rules, move, code):
    assert DEFINITION.coach.reason(at(pawns, ranks, **house_rules).view(0), move)["code"] == code


def test_a_hint_for_the_last_card_says_why_this_pawn():
    chance, codes = Random(14), set()
    for _ in range(300):
        position = crowded_position(chance, 4, chance.choice(RULE_SETS))
        seat = position["to_move"]
        view = game_at(position, seat, [chance.choice(RANKS)]).view(seat)
        if len(view["legal_moves"]) > 1:
            move = parlour.bot("expert", 0, nodes=50).choose(view)
            codes.add(DEFINITION.coach.reason(view, move)["code"])
    assert {"safest", "front_pawn", "rear_pawn"} <= codes
    assert not codes & {"best_place", "best_plan", "advances", "keeps_card", "keeps_playing"}
