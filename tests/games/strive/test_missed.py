"""Whatever a move is said to overlook is true, and so is its drawing, by the reference rules."""

from random import Random

import pytest

from parlour._core.words import LANGUAGES, catalogue, say_reason
from parlour._games.strive.bots.missed import HABIT_OF, _Comparison, missed
from tests.games.strive import reference
from tests.games.strive.boards import game as drawn
from tests.games.strive.test_coach import sampled_turns
from tests.games.strive.test_reasons import Facts, forks, scoring_cells


def most_points(game, seat):
    """In the rest of this turn, without a guess."""
    if game.to_move() != [seat]:
        return 0
    moves = (move for move in game.legal_moves(seat) if "," in move)
    return max((points_from(Facts(game, seat, move)) for move in moves), default=0)


def points_from(facts):
    scored = facts.after["scores"][facts.seat] - facts.before["scores"][facts.seat]
    return scored and scored + most_points(facts.played, facts.seat)


def steps(one, other):
    return abs(one[0] - other[0]) + abs(one[1] - other[1])


class Overlooked:
    """Has a method for each reason, which says whether it is true of the two moves."""

    def __init__(self, game, seat, played, better, sketch):
        self.game, self.seat, self.other = game, seat, 1 - seat
        self.played, self.better = Facts(game, seat, played), Facts(game, seat, better)
        self.before, self.old = self.played.before, self.played.old
        self.cells = [reference.place(cell) for cell in sketch["cells"]]
        self.shapes = [
            (each["formation"], *({*map(reference.place, each[k])} for k in ("cells", "missing")))
            for each in sketch["shapes"]
        ]

    def completes(self, board, seat, xy, shape):
        found = [(kind, set(cells)) for kind, cells in reference.formations(board, seat, xy)]
        return shape[:2] in found and xy in shape[2]

    def scores_as_drawn(self, game, seat, formation):
        """The drawn cells can be played in their order, and each scores its drawn formation."""
        for xy, shape in zip(self.cells, self.shapes, strict=True):
            name, (kind, cells, _) = reference.name(xy), shape
            named = f"{name} {kind} {reference.name(min(cells))}..{reference.name(max(cells))}"
            facts = Facts(game, seat, named if named in game.legal_moves(seat) else name)
            assert facts.point(kind)
            assert self.completes(facts.old, seat, xy, shape)
            game = facts.played
        assert formation == self.shapes[0][0]
        return game

    def missed_points(self, points, formation):
        self.scores_as_drawn(self.game, self.seat, formation)
        return len(self.cells) == points == points_from(self.better) > points_from(self.played)

    def missed_point(self, points, formation):
        return points == 1 and self.missed_points(points, formation)

    def missed_win(self, points, formation):
        end = self.scores_as_drawn(self.game, self.seat, formation)
        return end.result()["winners"] == [self.seat] and self.missed_points(points, formation)

    def allows_points(self, points, formation):
        self.scores_as_drawn(self.played.played, self.other, formation)
        now, then = (most_points(each.played, self.other) for each in (self.played, self.better))
        return len(self.cells) == points == now > then

    def allows_point(self, points, formation):
        return points == 1 and self.allows_points(points, formation)

    def allows_win(self, points, formation):
        end = self.scores_as_drawn(self.played.played, self.other, formation)
        return end.result()["winners"] == [self.other] and self.allows_points(points, formation)

    def allows_reach(self, formation):
        own = [
            reference.DECKS[self.seat],
            *(xy for xy in self.old if self.old[xy] == str(self.seat)),
        ]
        # A card that scores is turned over, and then gives no reach.
        if not points_from(self.better):
            own.append(self.better.xy)
        reached = [
            shape[0]
            for xy, shape in zip(self.cells, self.shapes, strict=True)
            if steps(xy, self.played.xy) <= 3 < min(steps(xy, each) for each in own)
        ]
        return formation in reached and self.allows_points(len(self.cells), self.shapes[0][0])

    def allows_reach_win(self, formation):
        return self.allows_reach(formation) and self.allows_win(len(self.cells), self.shapes[0][0])

    def allows_cover_point(self, formation):
        after, game = self.played.after, self.played.played.copy()
        game.play(self.other, f"guess {after[after['house_rules']['guess']]}")
        self.scores_as_drawn(game, self.other, formation)
        return self.cells == [self.played.xy]

    def missed_cover(self):
        return self.better.cover() and not self.played.cover() and self.cells == [self.better.xy]

    def threatens_as_drawn(self, board, seat):
        cells = scoring_cells(board, seat)
        return len(cells) == len(self.shapes) and all(
            any(self.completes(board, seat, xy, shape) for shape in self.shapes) for xy in cells
        )

    def missed_threat(self, formation):
        now = len(scoring_cells(self.played.new, self.seat)) if self.played.my_cards else 0
        drawn_right = self.threatens_as_drawn(self.better.new, self.seat)
        return drawn_right and self.better.my_cards and len(self.shapes) > now

    def missed_fork(self, formation):
        return self.missed_threat(formation) and len(self.shapes) > 1

    def allows_fork(self, formation):
        (xy,), board = self.cells, self.played.new
        return (
            self.played.their_cards > 1
            and xy in forks(board, self.other)
            and self.threatens_as_drawn(board | {xy: str(self.other)}, self.other)
        )

    def half_built(self, board, seat):
        return self.cells == [self.better.xy] and all(
            self.better.xy in cells
            and 0 < len(missing) <= 2
            and all(board.get(xy) == (None if xy in missing else str(seat)) for xy in cells)
            for _, cells, missing in self.shapes
        )

    def missed_build(self, formation):
        return self.half_built(self.better.new, self.seat)

    def allows_build(self, formation):
        return self.half_built(self.played.new, self.other)

    def room(self, seat):
        return [reference.open_cells(each.new, seat) for each in (self.better, self.played)]

    def missed_room(self, cells_then, cells_now):
        return [cells_then, cells_now] == [
            *map(len, self.room(self.seat))
        ] and cells_then > cells_now

    def allows_room(self, cells_then, cells_now):
        then, now = self.room(self.other)
        return cells_then == len(then) < len(now) == cells_now and {*self.cells} == {*now} - {*then}

    def missed_place(self):
        return self.cells == [self.better.xy]

    def missed_guess(self, unseen, total):
        own, counts = self.better.guess_counts()
        cell = reference.place(self.before["guessable"])
        return (unseen, total) == (own, sum(counts)) and self.cells == [cell]

    def missed_guess_point(self, unseen, total, formation):
        scores = self.completes(self.old, self.seat, self.cells[0], self.shapes[0])
        return scores and self.missed_guess(unseen, total)

    def missed_count(self, unseen, most, total, formation=None):
        return self.played.guess_counts()[0] == unseen < most and self.missed_guess(most, total)

    def missed_pass(self):
        return "pass" in self.game.legal_moves(self.seat)


def checked(game, seat, played, better, found):
    code, params = found["reason"]["code"], found["reason"]["params"]
    facts = Overlooked(game, seat, played, better, found["sketch"])
    assert getattr(facts, code)(**params), (found, played, better, facts.before)
    assert found["sketch"]["cells"], (found, played, better)
    assert found["sketch"]["seat"] == (1 - seat if found["kind"] == "threat" else seat)
    assert len({say_reason("strive", found["reason"], to) for to in LANGUAGES}) == 3
    return code


def test_whatever_is_overlooked_is_true():
    chance, codes = Random(14), set()
    for game, view in sampled_turns():
        seat, moves = view["seat"], view["legal_moves"]
        cells = [move for move in moves if "," in move]
        if len(cells) > 1 and chance.random() < 0.25:
            played, better = chance.sample(cells, 2)
            # Not only the first finding, so that the rarer ones are tried often too.
            for found in _Comparison(view, played, better).findings():
                codes.add(checked(game, seat, played, better, found))
        if guesses := [move for move in moves if move.startswith("guess")]:
            counts = {move: Facts(game, seat, move).guess_counts()[0] for move in guesses}
            better, played = max(counts, key=counts.get), chance.choice(moves)
            if counts.get(played) != counts[better]:
                codes.add(checked(game, seat, played, better, missed(view, played, better)))
    # These are too rare for that, and are tried below.
    assert codes >= set(HABIT_OF) - {"missed_pass", "missed_cover", "allows_reach_win"}
    assert {f"reason.{habit}" for habit in HABIT_OF.values()} <= set(catalogue("strive-coach"))


@pytest.mark.parametrize(
    ("drawing", "keys", "played", "better", "code"),
    [
        (". A B\n0 0 1\n0 . .", {}, "-1,0", "0,2", "missed_point"),
        (". A B\n0 0 1\n0 . .", {"scores": [6, 0]}, "-1,0", "0,2", "missed_win"),
        ("A B .\n. 1 1\n0 . 1", {}, "-1,0", "1,2", "allows_point"),
        ("A B .\n. 1 1\n0 . 1", {"scores": [1, 6]}, "-1,0", "1,2", "allows_win"),
        (". . 1 .\nA B 1 1", {}, "0,-1", "-1,0", "allows_reach"),
        (". . 1 .\nA B 1 1", {"scores": [1, 6]}, "0,-1", "-1,0", "allows_reach_win"),
        # The lower farm is in reach anyway, and the upper one is the second point.
        (". . 1 .\nA B 1 1\n1 1 . .\n. 1 . .", {}, "0,-1", "-1,0", "allows_reach"),
        # The better move blocks the cell, so reach is not what sets the two apart.
        (". . 1 . *\nA B 1 1 .", {}, "0,-1", "3,-1", "allows_point"),
        ("A B .\n0 0 .", {}, "0,-1", "2,1", "missed_fork"),
        ("A B\n0 1", {"coverable": "1,1"}, "-1,0", "1,1", "missed_cover"),
        (". 1 .\n1 A B\n. 1 .", {"guessable": "0,1"}, "guess S", "pass", "missed_pass"),
    ],
)
def test_the_gravest_is_named(drawing, keys, played, better, code):
    game = drawn(drawing, **keys)
    assert checked(game, 0, played, better, missed(game.view(0), played, better)) == code
