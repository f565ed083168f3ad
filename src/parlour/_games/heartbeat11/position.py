"""Writes a state as a position, and reads one back: checked, and with its gaps filled in."""

from collections import Counter
from collections.abc import Sequence

from parlour._core.chance import HexSeed, shuffled
from parlour._core.definition import Setup
from parlour._core.positions import Unchecked, check_fields, checked_number, wrong_field
from parlour._core.refusals import brief, refusal
from parlour._games.heartbeat11 import cards, view
from parlour._games.heartbeat11.board import HOME, Board, Layout, board_from, layout_for
from parlour._games.heartbeat11.cards import Cards
from parlour._games.heartbeat11.house_rules import TEAM_COUNTS
from parlour._games.heartbeat11.refusals import CATALOGUE
from parlour._games.heartbeat11.state import State
from parlour._games.heartbeat11.types import Place, Position

_FIELDS = tuple(Position.__annotations__)


def opening(setup: Setup) -> State:
    return read({}, setup)


def write(state: State) -> Position:
    position: Position = {
        **view.public(state),  # type: ignore[typeddict-item]  # `folded` follows below
        "hands": [*map(list, state.hands)],
        "deck": [*state.deck],
        "key": state.seed,
    }
    if state.folded:
        position["folded"] = [len(state.folded.get(seat, ())) for seat in range(len(state.hands))]
    return position


def implied_players(position: Unchecked) -> int | None:
    lists = (position.get(name) for name in ("pawns", "hands", "seen"))
    return next((len(each) for each in lists if isinstance(each, list | tuple)), None)


def read(position: Unchecked, setup: Setup) -> State:
    """The seed deals whatever cards the position leaves out. Raises `ValueError`."""
    players, seed, house_rules, _ = setup
    if house_rules["teams"] and players not in TEAM_COUNTS:
        # Programs may test for this code, so it keeps its name although six and eight will do too.
        raise refusal(CATALOGUE, "teams_need_four", players=players)
    check_fields(position, _FIELDS)
    layout = layout_for(players, house_rules)
    board = _board(position, layout)
    round_number = checked_number(position.get("round", 0), "round", cards.ROUND_CYCLE - 1)
    # A real game shows at most 13 cards a seat, but one that began at a position may show more.
    most_seen = len(layout.deck)
    seen = _cards_by_seat(position.get("seen", [()] * players), "seen", players, most_seen)
    hands, deck = _hands_and_deck(position, layout, seed, round_number, seen)
    mover = _mover(position, layout, board, round_number, hands)
    last_seat = _optional_seat(position, "last_seat", players)
    if last_seat is not None and not seen[last_seat]:
        raise wrong_field("last_seat", f"is {last_seat}, but that seat has shown no card")
    folded = _folded(position, hands, seen)
    return State(layout, seed, board, round_number, mover, hands, deck, seen, last_seat, folded)


def _folded(position: Unchecked, hands: list[Cards], seen: list[Cards]) -> dict[int, Cards]:
    counts = _list(position.get("folded", [0] * len(hands)), "folded")
    if len(counts) != len(hands):
        raise wrong_field("folded", f"needs a number for each of the {len(hands)} seats")
    folded = {}
    for seat, given in enumerate(counts):
        count = checked_number(given, "folded", min(len(seen[seat]), max(cards.HAND_SIZES)))
        # A position whose hands were changed by hand may give a seat that had folded new cards.
        if count and not hands[seat]:
            folded[seat] = seen[seat][-count:]
    return folded


def _board(position: Unchecked, layout: Layout) -> Board:
    if "pawns" in position:
        given = _by_seat(position["pawns"], "pawns", layout.players)
    else:
        first = zip(layout.places, layout.first_board(), strict=True)
        given = [[places[pawn] for pawn in pawns] for places, pawns in first]
    checked: list[list[Place]] = [[] for _ in given]
    owners: dict[int, int] = {}
    for seat, places in enumerate(given):
        if len(places) > layout.pawns:
            raise wrong_field(
                "pawns", f"gives seat {seat} {len(places)} pawns; it has {layout.pawns}"
            )
        for place in places:
            if (
                not (type(place) is int or type(place) is str)
                or place not in layout.progress_at[seat]
            ):
                known = f"fields 0 to {layout.track - 1} and {', '.join(HOME)}"
                raise wrong_field("pawns", f"has {brief(place)}, but the places are {known}")
            if place in owners or (place in HOME and places.count(place) > 1):
                raise wrong_field("pawns", f"has two pawns on {place}")
            if isinstance(place, int):
                owners[place] = seat
            checked[seat].append(place)
    return board_from(layout, checked, _debts(position.get("owing", []), layout, owners))


def _debts(owing: object, layout: Layout, owners: dict[int, int]) -> list[int]:
    fields: list[int] = []
    for field in _list(owing, "owing"):
        if type(field) is not int or field not in owners:
            raise wrong_field(
                "owing", f"has {brief(field)}, which is not a field with a pawn on it"
            )
        if field == layout.starts[owners[field]]:
            raise wrong_field("owing", f"has {field}, but a pawn on its own start owes nothing")
        if field in fields:
            raise wrong_field("owing", f"has {field} twice")
        fields.append(field)
    return fields


def _hands_and_deck(
    position: Unchecked, layout: Layout, seed: HexSeed, round_number: int, seen: list[Cards]
) -> tuple[list[Cards], Cards]:
    players = layout.players
    hands: list[Cards] = []
    if "hands" in position:
        hands = _cards_by_seat(position["hands"], "hands", players, max(cards.HAND_SIZES))
    deck = _cards(position.get("deck", ()), "deck", len(layout.deck))
    unplaced = _unplaced(layout, [card for pile in (*hands, *seen, deck) for card in pile])
    if "deck" not in position:
        order = shuffled(layout.deck, seed, cards.shuffle_name(round_number))
        deck = _those_left(order, unplaced)
    # Until the next shuffle. This round is one of them unless its hands were given.
    rounds_to_deal = cards.HAND_SIZES[round_number % 3 + bool(hands) :]
    if len(deck) < (needed := sum(rounds_to_deal) * players):
        raise wrong_field("deck", f"has {len(deck)} cards, but {needed} are still to be dealt")
    return (hands, deck) if hands else cards.dealt(deck, round_number, players)


def _unplaced(layout: Layout, placed: list[str]) -> Counter[str]:
    """The deck without these cards. Raises `ValueError` if it has too few of one."""
    unplaced = Counter(layout.deck) - Counter(placed)
    for card in (Counter(placed) - Counter(layout.deck)).elements():
        if not layout.suit_each:
            most = "twice" if layout.players > 4 else "once"
            raise ValueError(f"The position has the card {card} more than {most}.")
        # The rules do not say which suits are in, so any suit may stand for another.
        rank = cards.RANK_OF[card]
        same_rank = [each for each in unplaced.elements() if cards.RANK_OF[each] == rank]
        if not same_rank:
            raise ValueError(
                f"The position has more than {layout.players} cards of the rank {rank},"
                " but its deck has one for each player."
            )
        unplaced[same_rank[0]] -= 1
    return unplaced


def _those_left(order: list[str], unplaced: Counter[str]) -> Cards:
    left = []
    for card in order:
        if unplaced[card]:
            unplaced[card] -= 1
            left.append(card)
    return tuple(left)


def _mover(
    position: Unchecked, layout: Layout, board: Board, round_number: int, hands: list[Cards]
) -> int | None:
    sides = {layout.side(seat) for seat in range(layout.players) if layout.has_won(board, seat)}
    if len(sides) > 1:
        raise wrong_field("pawns", "has more than one winner, but the game ends with the first")
    given = _optional_seat(position, "to_move", layout.players)
    if sides:
        return None
    if not any(hands):
        raise wrong_field("hands", "holds no card. Leave it out to have the round dealt")
    if "to_move" not in position:
        before_opener = cards.opener(round_number, layout.players) - 1
        return next(seat for seat in layout.clockwise_from[before_opener] if hands[seat])
    if given is None:
        raise wrong_field("to_move", "names no seat, but nobody has won")
    if not hands[given]:
        raise wrong_field("to_move", f"is {given}, but that seat's hand is empty")
    return given


def _optional_seat(position: Unchecked, name: str, players: int) -> int | None:
    seat = position.get(name)
    return None if seat is None else checked_number(seat, name, players - 1)


def _cards_by_seat(value: object, name: str, players: int, most: int) -> list[Cards]:
    return [_cards(pile, name, most) for pile in _by_seat(value, name, players)]


def _cards(value: object, name: str, most: int) -> Cards:
    pile = _list(value, name)
    if len(pile) > most:
        raise wrong_field(name, f"has a list of {len(pile)} cards, and {most} is the most")
    checked = []
    for card in pile:
        if not isinstance(card, str) or card not in cards.RANK_OF:
            raise wrong_field(name, f"has {brief(card)}, which is not a card such as 'AS' or '10H'")
        checked.append(card)
    return tuple(checked)


def _by_seat(value: object, name: str, players: int) -> list[Sequence[object]]:
    lists = _list(value, name)
    if len(lists) != players:
        raise wrong_field(
            name, f"needs a list for each of the {players} seats, but has {len(lists)}"
        )
    return [_list(each, name) for each in lists]


def _list(value: object, name: str) -> Sequence[object]:
    if not isinstance(value, list | tuple):
        raise wrong_field(name, f"has {brief(value)} where a list belongs")
    return value
