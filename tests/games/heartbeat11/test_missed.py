"""Whatever a move is said to overlook is true, and so is its drawing, judged by playing it out."""

from collections import Counter
from math import comb
from random import Random

import pytest

from parlour._core.words import LANGUAGES, catalogue, say_reason
from parlour._games.heartbeat11.bots.missed import HABIT_OF, _Comparison, missed
from tests.games.heartbeat11.kit import at
from tests.games.heartbeat11.test_reasons import RANKS, Facts, crowded_game, game_at, home, outcomes


def rank_of(move):
    return move.partition(":")[0]


def playable(facts):
    """The ranks left in the hand that have a move."""
    moves = game_at(facts.after, facts.seat, set(facts.hand_left)).legal_moves(facts.seat)
    return {rank_of(move) for move in moves} - {"fold"}


def homed(facts):
    return sum(len(home(facts.after, seat)) for seat in facts.side)


def leaps_back(facts):
    return (
        rank_of(facts.move) == "4" and facts.gain(facts.owner) > 0 and not facts.lost(facts.owner)
    )


class Overlooked:
    """Has a method for each reason, which says whether it is true of the two moves."""

    def __init__(self, game, seat, played, better, sketch):
        self.game, self.seat, self.sketch = game, seat, sketch
        self.played, self.better = Facts(game, seat, played), Facts(game, seat, better)
        for each in (self.played, self.better):
            # After the round's last card, the position has the next deal's.
            each.hand_left = [card[:-1] for card in each.before["hands"][seat]]
            each.hand_left.remove(rank_of(each.move))

    def is_drawn(self, before, after):
        """The parts lead from the one position to the other."""
        pawns = [set(each) for each in before["pawns"]]
        for part in self.sketch["parts"]:
            pawns[part["seat"]].discard(part["from"])
        for part in self.sketch["parts"]:
            if part["takes"] is not None:
                pawns[part["takes"]].discard(part["to"])
            pawns[part["seat"]].add(part["to"])
        return pawns == [set(each) for each in after["pawns"]]

    def draws_a_move(self):
        return any(self.is_drawn(each.before, each.after) for each in (self.played, self.better))

    def taking_ranks(self, seat):
        pawn = self.sketch["pawns"][-1]
        assert seat not in self.played.side
        assert pawn["seat"] == self.played.owner
        after, owner = self.played.after, self.played.owner
        assert pawn["place"] in after["pawns"][owner]
        return {
            rank
            for rank in RANKS
            if any(
                pawn["place"] not in each["pawns"][owner] for each in outcomes(after, seat, [rank])
            )
        }

    def allows_take(self, seat, percent):
        view = self.game.view(self.seat)
        players, suit_each = view["players"], view["house_rules"]["deck"] == "thirteen"
        suits = players if suit_each else 8 if players > 4 else 4
        unseen = Counter(dict.fromkeys([*RANKS, "J"], suits))
        unseen.subtract(card[:-1] for pile in (view["hand"], *view["seen"]) for card in pile)
        ranks, held = (
            {rank for rank in self.taking_ranks(seat) if unseen[rank]},
            view["hand_sizes"][seat],
        )
        harmless = unseen.total() - sum(unseen[rank] for rank in ranks)
        odds = 1 - comb(harmless, held) / comb(unseen.total(), held)
        return set(self.sketch["ranks"]) == ranks and abs(100 * odds - percent) <= 1

    def allows_take_later(self, seat):
        dealt_first = not self.played.hand_left and not self.played.before["hands"][seat]
        return dealt_first and set(self.sketch["ranks"]) == self.taking_ranks(seat)

    def pawns_left(self, seat):
        return [len(each.after["pawns"][seat]) for each in (self.played, self.better)]

    def missed_own_pawn(self):
        return self.sent_back(self.seat)

    def missed_partner(self):
        return self.sent_back(self.played.partner)

    def sent_back(self, seat):
        return self.played.lost(seat) and self.is_drawn(self.played.before, self.played.after)

    def missed_take(self, seat):
        return self.better.takes(seat) and not self.played.takes(seat)

    def missed_win(self):
        return self.better.wins()

    def missed_turning(self):
        return any(
            self.played.gain(seat) < self.better.gain(seat) for seat in self.played.side
        ) and any(self.played.start(part["seat"]) in part["path"] for part in self.sketch["parts"])

    def missed_shortcut(self):
        return leaps_back(self.better) and not leaps_back(self.played)

    def missed_shortcut_next(self):
        then = game_at(self.better.after, self.seat, set(self.better.hand_left))
        fours = [move for move in then.legal_moves(self.seat) if rank_of(move) == "4"]
        return any(leaps_back(Facts(then, self.seat, move)) for move in fours)

    def missed_home(self):
        return homed(self.better) > homed(self.played)

    def missed_home_next(self, rank):
        return self.better.prepares_home(rank) and not self.played.enters_home()

    def missed_switch(self, fields):
        owner = self.better.owner
        return rank_of(self.better.move) == "J" and self.better.gain(owner) == fields > 1

    def missed_setback(self, seat, fields):
        return self.better.switch_hurts(seat) and -self.better.gain(seat) == fields > 1

    def allows_fold(self):
        after = self.played.after
        (seat,) = {pawn["seat"] for pawn in self.sketch["pawns"]}
        ringed = {pawn["place"] for pawn in self.sketch["pawns"]}
        pawns, count = set(after["pawns"][seat]), after["house_rules"]["pawns"]
        on_track = pawns - set(home(after, seat))
        assert seat == (self.seat if len(home(after, self.seat)) < count else self.played.partner)
        assert on_track <= ringed - {None} <= pawns
        assert (None in ringed) == (not on_track and len(pawns) < count)
        return self.played.hand_left and not playable(self.played) and playable(self.better)

    def missed_stranded(self, rank):
        usable = {rank_of(self.better.move), *playable(self.better)}
        return rank in (set(self.played.hand_left) - playable(self.played)) & usable

    def missed_start(self):
        return self.better.move.endswith("start") and not self.played.move.endswith("start")

    def missed_room(self):
        return self.better.makes_room()

    def missed_pawn(self):
        return rank_of(self.played.move) == rank_of(self.better.move)

    def missed_keep(self, rank):
        return rank == rank_of(self.played.move) and rank in self.better.hand_left

    def missed_card(self, rank):
        return rank == rank_of(self.better.move) != rank_of(self.played.move)


def checked(game, seat, played, better, found):
    code, params = found["reason"]["code"], found["reason"]["params"]
    facts = Overlooked(game, seat, played, better, found["sketch"])
    assert getattr(facts, code)(**params), (found, played, better, facts.played.before)
    assert found["sketch"]["parts"] or found["sketch"]["pawns"], (found, played, better)
    assert found["kind"] == "threat" or facts.draws_a_move(), (found, played, better)
    assert len({say_reason("heartbeat11", found["reason"], to) for to in LANGUAGES}) == 3
    return code


def test_whatever_is_overlooked_is_true():
    chance, codes = Random(14), set()
    for _ in range(400):
        game, seat = crowded_game(chance)
        view = game.view(seat)
        for _ in range(2 if len(view["legal_moves"]) > 1 else 0):
            played, better = chance.sample(view["legal_moves"], 2)
            if Facts(game, seat, played).wins():
                continue
            # Not only the first finding, so that the rarer ones are tried often too.
            for found in _Comparison(view, played, better).findings():
                codes.add(code := checked(game, seat, played, better, found))
                # The findings after these take for granted that they do not hold.
                if code in ("missed_win", "missed_shortcut", "missed_pawn"):
                    break
    # A win is too rare for that, and is tried below.
    assert codes == set(HABIT_OF) - {"missed_win"}
    assert {f"reason.{habit}" for habit in HABIT_OF.values()} <= set(catalogue("heartbeat11-coach"))


@pytest.mark.parametrize(
    ("pawns", "ranks", "played", "better", "code"),
    [
        ([[5, 20], [29]], "9", "9:5", "9:20", "missed_take"),
        ([[5, 14], []], "9", "9:5", "9:14", "missed_own_pawn"),
        ([[5, 18], [25]], "9", "9:18", "9:5", "allows_take"),
        ([[0, 20], []], "4", "4:20", "4:0", "missed_shortcut"),
        ([[5, 62], []], "3", "3:5", "3:62", "missed_home"),
        ([[5, 62], []], "9", "9:62", "9:5", "missed_turning"),
        ([[62, "h2", "h3", "h4"], []], "2 9", "9:62", "2:62", "missed_win"),
    ],
)
def test_the_gravest_is_named(pawns, ranks, played, better, code):
    game = at(pawns, ranks)
    assert checked(game, 0, played, better, missed(game.view(0), played, better)) == code


@pytest.mark.parametrize(
    ("pawns", "ranks", "played", "better", "ringed"),
    [
        # The pawn runs up to a rival's on its start, which nobody may pass.
        ([[20, "h4"], [32]], "10 5 3", "10:20", "5:20", [30]),
        # The only pawn on the track goes home, where a 4 cannot move it.
        ([[63], []], "4 A", "A:63", "A:start", ["h1", None]),
    ],
)
def test_a_fold_is_drawn_as_the_pawns_that_are_stuck(pawns, ranks, played, better, ringed):
    game = at(pawns, ranks)
    findings = _Comparison(game.view(0), played, better).findings()
    (found,) = (each for each in findings if each["reason"]["code"] == "allows_fold")
    checked(game, 0, played, better, found)
    assert found["sketch"]["pawns"] == [{"seat": 0, "place": place} for place in ringed]


@pytest.mark.parametrize(
    ("pawns", "ranks", "played", "better", "ringed"),
    [
        # The seat plays for its partner already.
        ([["h1", "h2", "h3", "h4"], [], [36], [48]], "10 5 3", "10:36", "5:36", [46]),
        # The move brings its last pawn home, and all its partner's are waiting.
        ([[62, "h2", "h3", "h4"], [], [], []], "2 9", "2:62", "9:62", [None]),
    ],
)
def test_the_stuck_pawns_are_the_partners_once_a_seat_is_home(pawns, ranks, played, better, ringed):
    game = at(pawns, ranks, teams=True)
    findings = _Comparison(game.view(0), played, better).findings()
    (found,) = (each for each in findings if each["reason"]["code"] == "allows_fold")
    checked(game, 0, played, better, found)
    assert found["sketch"]["pawns"] == [{"seat": 2, "place": place} for place in ringed]
