"""Whatever the coach says of a move is true, judged by the slow reference rules."""

from tests.games.strive import reference
from tests.games.strive.test_coach import COACH, HINTS, sampled_turns

FARM = [(0, 0), (1, 0), (0, 1), (1, 1)]
SHAPES = [FARM, [(n, 0) for n in range(4)], [(0, n) for n in range(4)]]


def board_of(position):
    return {reference.place(cell): mark for cell, mark in position["board"].items()}


def scoring_cells(board, seat):
    cells = reference.open_cells(board, seat)
    return {xy for xy in cells if any(reference.formations(board, seat, xy))}


def forks(board, seat):
    quiet = set(reference.open_cells(board, seat)) - scoring_cells(board, seat)
    return {xy for xy in quiet if len(scoring_cells(board | {xy: str(seat)}, seat)) > 1}


def begun(board, seat, xy):
    """For each farm or soldier over this cell that is still possible, the seat's cards in it."""
    for shape in SHAPES:
        for sx, sy in shape:
            cells = [(xy[0] - sx + dx, xy[1] - sy + dy) for dx, dy in shape]
            marks = [board.get(each) for each in cells]
            if set(marks) <= {None, str(seat)} and not set(cells) & set(reference.DECKS):
                yield marks.count(str(seat))


class Facts:
    """Has a method for each reason, which says whether its sentence is true of the move."""

    def __init__(self, game, seat, move):
        self.seat, self.other, self.move, self.before = seat, 1 - seat, move, game.position()
        self.played = game.copy()
        self.played.play(seat, move)
        self.after = self.played.position()
        self.old, self.new = board_of(self.before), board_of(self.after)
        self.xy = reference.place(move.split()[0]) if "," in move else None
        self.my_cards, self.their_cards = (len(self.after["decks"][s]) for s in (seat, 1 - seat))

    def passes(self):
        return self.move == "pass"

    def guess_counts(self):
        rule = self.before["house_rules"]["guess"]
        seen = [c[-1] if rule == "suit" else c[:-1] for c in self.before["seen"][self.other]]
        kinds = reference.KINDS[rule]
        counts = {kind: 52 // len(kinds) - seen.count(kind) for kind in kinds}
        return counts[self.move.split()[1]], list(counts.values())

    def guess_even(self):
        return len(set(self.guess_counts()[1])) == 1

    def guess_counted(self, unseen, total):
        own, counts = self.guess_counts()
        return unseen == own == max(counts) and total == sum(counts)

    def guess_long_shot(self, unseen, total):
        own, counts = self.guess_counts()
        return unseen == own < max(counts) and total == sum(counts)

    def point(self, formation):
        kinds = [kind for kind, _ in reference.formations(self.old, self.seat, self.xy)]
        gained = self.after["scores"][self.seat] - self.before["scores"][self.seat]
        return gained == 1 and formation in (self.move.split()[1:] or kinds)

    def wins(self, formation):
        return self.point(formation) and self.played.result()["winners"] == [self.seat]

    def scores(self, formation):
        return self.point(formation) and self.after["extra"] and self.my_cards

    def scores_last(self, formation):
        return self.point(formation) and not self.my_cards

    def scores_twice(self, formation):
        return self.scores(formation) and scoring_cells(self.new, self.seat)

    def cover(self):
        return self.old.get(self.xy) == str(self.other)

    def cover_scores(self, formation):
        return self.cover() and self.point(formation)

    def cover_stops(self):
        gone = scoring_cells(self.old, self.other) - scoring_cells(self.new, self.other)
        broken = [xy for xy in gone if not any(reference.formations(self.new, self.other, xy))]
        return self.cover() and self.their_cards and broken

    def blocks(self):
        return self.their_cards and self.xy in scoring_cells(self.old, self.other)

    def threat(self):
        fresh = scoring_cells(self.new, self.seat) - scoring_cells(self.old, self.seat)
        return self.my_cards and fresh

    def blocks_and_threatens(self):
        return self.blocks() and self.threat()

    def double_threat(self):
        return self.threat() and len(scoring_cells(self.new, self.seat)) > 1

    def spoils_fork(self):
        return self.their_cards > 1 and forks(self.old, self.other) - forks(self.new, self.other)

    def builds(self):
        return any(1 < n >= 4 - self.my_cards for n in begun(self.new, self.seat, self.xy))

    def spoils(self):
        return any(0 < n >= 4 - self.their_cards for n in begun(self.old, self.other, self.xy))

    def builds_and_spoils(self):
        return self.builds() and self.spoils()

    def hems_in(self):
        then, now = (len(reference.open_cells(b, self.other)) for b in (self.old, self.new))
        return self.their_cards and now < then

    def waits(self):
        return self.my_cards and self.after["scores"] == self.before["scores"]

    def last_card(self):
        return not self.my_cards and self.after["scores"] == self.before["scores"]


def test_every_reason_is_true():
    codes = set()
    for game, view in sampled_turns():
        for move in view["legal_moves"]:
            reason, facts = COACH.reason(view, move), Facts(game, view["seat"], move)
            check = getattr(facts, "passes" if reason["code"] == "pass" else reason["code"])
            assert check(**reason["params"]), (reason, move, facts.before)
            codes.add(f"reason.{reason['code']}")
    assert codes == HINTS
