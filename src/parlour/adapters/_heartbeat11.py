"""Heartbeat11 as numbers, always as seen from the seat itself.

Actions name pawns by *slot*. Each seat, clockwise from one's own, has four slots for its pawns on
the track, nearest to their start first. The last four slots are h1 to h4.
"""

from collections import Counter
from collections.abc import Mapping
from random import Random

from parlour._core.cards import RANKS
from parlour._core.chance import hex_seed
from parlour._core.game import Game
from parlour._core.seats import seat_of
from parlour._core.types import HouseRules, Result
from parlour._games.heartbeat11.board import HOME, layout_for
from parlour._games.heartbeat11.cards import RANK_OF, STARTERS
from parlour._games.heartbeat11.definition import DEFINITION
from parlour._games.heartbeat11.game import Heartbeat11
from parlour._games.heartbeat11.notation import parse
from parlour._games.heartbeat11.types import Place, Public, SeatView
from parlour.adapters._codec import Codec


class Heartbeat11Codec(Codec[SeatView]):
    name = "heartbeat11"
    most_moves = 20_000

    def __init__(self, players: int, house_rules: HouseRules) -> None:
        super().__init__(players, house_rules)
        layout = layout_for(players, house_rules)
        self._track, self._starts, self._deck = layout.track, layout.starts, layout.deck
        self._slots = slots = 4 * players + len(HOME)
        # In order: fold, the two starts, one pawn by rank, the Jack, and the 7 by its first share.
        self._first_switch = 3 + len(RANKS) * slots
        self.action_count = self._first_switch + 7 * slots * slots
        self._seat_size = 4 * (self._track + 1) + len(HOME) + len(RANKS) + 3
        self.observation_size = players * self._seat_size + len(RANKS) + 3

    def _on_track(self, view: SeatView, owner: int) -> list[int]:
        fields = [place for place in view["pawns"][owner] if isinstance(place, int)]
        return sorted(fields, key=lambda field: (field - self._starts[owner]) % self._track)

    def new_game(self, seed: int) -> Heartbeat11:
        return DEFINITION.new_game(self.players, hex_seed(seed), self.house_rules)

    def actions(self, game: Game[SeatView, Result], seat: int) -> dict[int, str]:
        view = game.view(seat)
        slot: dict[Place, int] = {name: 4 * self.players + n for n, name in enumerate(HOME)}
        for turn in range(self.players):
            for n, field in enumerate(self._on_track(view, (seat + turn) % self.players)):
                slot[field] = 4 * turn + n
        return {self._action(move, slot): move for move in view["legal_moves"]}

    def _action(self, text: str, slot: Mapping[Place, int]) -> int:
        move = parse(text)
        if move.kind == "fold":
            return 0
        if move.kind == "start":
            return 1 + STARTERS.index(move.rank)
        if move.kind in ("forward", "back"):
            return 3 + RANKS.index(move.rank) * self._slots + slot[move.place]
        first, second = slot[move.place], slot[move.other]
        if move.kind == "switch":
            first, second = sorted((first, second))
        return self._first_switch + (move.steps * self._slots + first) * self._slots + second

    def observation(self, view: SeatView) -> dict[int, float]:
        seat, track = seat_of(view), self._track
        copies = len(self._deck) // len(RANKS)
        entries: dict[int, float] = {}
        for turn in range(self.players):
            owner, first = (seat + turn) % self.players, turn * self._seat_size
            for n, field in enumerate(self._on_track(view, owner)):
                entries[first + n * (track + 1) + (field - self._starts[seat]) % track] = 1.0
                entries[first + n * (track + 1) + track] = field in view["owing"]
            figures: list[float] = [name in view["pawns"][owner] for name in HOME]
            figures += _by_rank(view["seen"][owner], copies)
            figures += [view["hand_sizes"][owner] / 5, view["to_move"] == owner]
            figures.append(view["round"] % self.players == owner)
            entries.update(enumerate(figures, first + 4 * (track + 1)))
        figures = [*_by_rank(view["hand"], 5), *(view["round"] % 3 == deal for deal in range(3))]
        entries.update(enumerate(figures, self.players * self._seat_size))
        return entries

    def remembered(self, game: Game[SeatView, Result], seat: int, move: str) -> str:
        return " ".join([move, *game.view(seat)["hand"]]) if move == "fold" else move

    def resampled(self, view: SeatView, chance: Random) -> Heartbeat11:
        unseen = Counter(self._deck)
        for cards in (view["hand"], *view["seen"]):
            unseen.subtract(cards)
        pile = list(unseen.elements())
        chance.shuffle(pile)
        hands = [
            view["hand"] if seat == view["seat"] else [pile.pop() for _ in range(size)]
            for seat, size in enumerate(view["hand_sizes"])
        ]
        position = {name: value for name, value in view.items() if name in Public.__annotations__}
        position |= {"hands": hands, "deck": pile}
        return DEFINITION.from_position(position, hex_seed(chance.getrandbits(128)))


def _by_rank(cards: list[str], most: int) -> list[float]:
    counts = Counter(RANK_OF[card] for card in cards)
    return [counts[rank] / most for rank in RANKS]
