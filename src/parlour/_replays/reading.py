"""Reads a saved game, and plays it through to be sure of it. A refusal names the line."""

import re
import unicodedata
from collections import defaultdict
from dataclasses import replace

import orjson

from parlour._core.chance import checked_hex_seed
from parlour._core.definition import AnyDefinition
from parlour._core.game import AnyGame
from parlour._core.music import legible
from parlour._core.refusals import IllegalMove, Refusal
from parlour._core.spelling import plain, spelled
from parlour._core.types import HouseRules
from parlour._games import definition_of, game_names
from parlour._replays.lines import Line, lines_of
from parlour._replays.record import ON_TIME, Record
from parlour._replays.suspects import with_suspect

MOST_MOVES = 5000
LONGEST_NAME = 60

_MOVE = re.compile(r"([0-9]{1,9}) ?[.)]? ?seat ?([0-9]{1,9})")
# A dash straight after a score is a separator, as in "4-2", and no minus sign.
_SCORE = re.compile(r"(?<!\w)-?\w+")
_RESIGNER = re.compile(r"(?:seat ?)?([01])")
_PRACTICE = re.compile(r"after move ?([0-9]{1,9})")
_HEADING = re.compile(
    r"game|revision|date|key|scores|resigned|ended|practice|seat [0-9]{1,2}|(rule|deck) \w{1,40}"
)
#: What a wrong key, head count or house rule can lead to, though the moves are good.
_FAULTS_OF_PLAY = ("game_move", "game_turn", "game_overrun", "game_unfinished", "game_scores")


def read(data: bytes) -> Record:
    """The finished game in this file, or a `Refusal`."""
    lines = lines_of(data)
    headings: dict[str, Line] = {}
    decks: dict[str, list[Line]] = defaultdict(list)
    moves: list[Line] = []
    for line in lines[1:]:
        if _MOVE.fullmatch(line.label):
            moves.append(line)
            if len(moves) > MOST_MOVES:
                raise line.refusal("game_too_long", most=MOST_MOVES)
        elif not _HEADING.fullmatch(line.label):
            raise line._replace(value=f"{line.label}: {line.value}").refusal("game_line")
        elif line.label.startswith("deck "):
            decks[line.label.removeprefix("deck ")].append(line)
        elif headings.setdefault(line.label, line) is not line:
            raise line.refusal("game_twice", label=line.label)

    opening = _opening(headings, decks, moves[0] if moves else lines[-1])
    if practice := headings.get("practice"):
        opening = replace(opening, given=_given(practice, len(moves)))

    def play_out(record: Record, played: list[tuple[int, str]]) -> Record:
        game = _start(record, headings, decks)
        for number, line in enumerate(moves, 1):
            played.append(_play(game, number, line))
        return _ended(replace(record, moves=played), game, headings, (moves or lines)[-1])

    try:
        return play_out(opening, [])
    except Refusal as fault:
        if fault.code not in _FAULTS_OF_PLAY:
            raise
        raise with_suspect(fault, opening, play_out, headings["key"].number) from fault.__cause__


def _ended(record: Record, game: AnyGame, headings: dict[str, Line], last: Line) -> Record:
    """With how it ended. `game` is the one after the last move."""
    if line_of_resigning := headings.get("resigned"):
        record = replace(record, resigned=_resigner(line_of_resigning, record, game))
    if line_of_ending := headings.get("ended"):
        _check_time_up(line_of_ending, record, game)
        record = replace(record, timed_out=True)
    result = record.result_of(game)
    if result is None:
        raise last.refusal("game_unfinished")
    claimed = headings.get("scores")
    scores = [str(score) for score in result["scores"]]
    if claimed and _SCORE.findall(plain(claimed.value)) != scores:
        raise claimed.refusal("game_scores", scores=" ".join(scores))
    return replace(record, scores=result["scores"])


def _opening(headings: dict[str, Line], decks: dict[str, list[Line]], after: Line) -> Record:
    """A record without moves. A heading that is missing is reported at the line `after`."""
    for label in ("game", "revision", "seat 0", "key"):
        if label not in headings:
            raise after.refusal("game_lacks", label=label)
    name = plain(headings["game"].value).lower()
    if name not in game_names():
        raise headings["game"].refusal("game_value", what="game", known=", ".join(game_names()))
    newest = definition_of(name)
    releases: tuple[AnyDefinition, ...] = (newest, *newest.earlier)
    revisions = {str(each.revision): each for each in releases}
    if (definition := revisions.get(plain(headings["revision"].value))) is None:
        raise headings["revision"].refusal("game_revision", known=newest.revision)
    try:
        seed = checked_hex_seed(plain(headings["key"].value).replace(" ", "").lower())
    except ValueError:
        raise headings["key"].refusal("game_key") from None
    return Record(
        game=name,
        revision=definition.revision,
        date=plain(headings["date"].value)[:LONGEST_NAME] if "date" in headings else "",
        names=_names(headings, definition),
        house_rules=_house_rules(headings, definition),
        seed=seed,
        decks={deck: [_card(line, definition) for line in cards] for deck, cards in decks.items()},
        moves=[],
        scores=[],
    )


def _given(line: Line, moves: int) -> int:
    found = _PRACTICE.fullmatch(plain(line.value).lower())
    if not found or int(found[1]) > moves:
        raise line.refusal("game_practice", last=moves)
    return int(found[1])


def _names(headings: dict[str, Line], definition: AnyDefinition) -> list[str]:
    seats = [line for label, line in headings.items() if label.startswith("seat ")]
    names = []
    for seat in range(len(seats)):
        line = headings.get(f"seat {seat}")
        if line is None:
            raise seats[seat].refusal("game_lacks", label=f"seat {seat}")
        names.append(unicodedata.normalize("NFC", " ".join(line.value.split())))
        if not 0 < len(names[-1]) <= LONGEST_NAME:
            raise line.refusal("game_name", most=LONGEST_NAME)
    if len(names) not in definition.player_counts:
        raise seats[-1].refusal("game_seats", players=len(names))
    return names


def _house_rules(headings: dict[str, Line], definition: AnyDefinition) -> HouseRules:
    given = {}
    for label, line in headings.items():
        kind, _, option = label.partition(" ")
        if kind != "rule":
            continue
        if option not in definition.house_rule_values:
            known = ", ".join(definition.house_rule_values)
            raise line.refusal(
                "game_value", what="value" if known else "rule", found=option, known=known
            )
        values = {spelled(value): value for value in definition.house_rule_values[option]}
        spelling = spelled(line.value)
        if spelling not in values:
            raise line.refusal("game_value", what="value", known=", ".join(values))
        given[option] = values[spelling]
    return definition.checked_house_rules(given)


def _card(line: Line, definition: AnyDefinition) -> object:
    try:
        card = orjson.loads(line.value)
    except ValueError:
        raise line.refusal("game_card") from None
    if not isinstance(card, dict) or line.label.removeprefix("deck ") not in definition.deck_names:
        raise line.refusal("game_card")
    try:
        orjson.dumps(card)
    except TypeError:
        # Nested too deeply to be written again.
        raise line.refusal("game_card") from None
    return legible(card)


def _start(record: Record, headings: dict[str, Line], decks: dict[str, list[Line]]) -> AnyGame:
    try:
        return record.game_after(0)
    except ValueError as error:
        # A game names a bad card as in "songs[3]: …".
        card = re.match(r"(\w+)\[(\d+)\]", str(error))
        if card and card[1] in decks:
            raise decks[card[1]][int(card[2])].refusal("game_card") from error
        raise headings["game"].refusal("game_start") from error


def _resigner(line: Line, record: Record, game: AnyGame) -> int:
    if game.is_over() or not record.definition.can_be_resigned(len(record.names)):
        raise line.refusal("game_not_resignable")
    if not (seat := _RESIGNER.fullmatch(plain(line.value).lower())):
        raise line.refusal("game_value", what="value", known="seat 0, seat 1")
    return int(seat[1])


def _check_time_up(line: Line, record: Record, game: AnyGame) -> None:
    if plain(line.value).lower() != ON_TIME:
        raise line.refusal("game_value", what="value", known=ON_TIME)
    if record.definition.scores is None:
        raise line.refusal("game_untimed")
    if game.is_over() or record.resigned is not None:
        raise line.refusal("game_ended_before")


def _play(game: AnyGame, expected: int, line: Line) -> tuple[int, str]:
    number, seat = (int(digits) for digits in re.findall("[0-9]+", line.label))
    if number != expected:
        raise line.refusal("game_order", found=number, expected=expected)
    if game.is_over():
        raise line.refusal("game_overrun")
    if seat not in game.to_move():
        raise line.refusal("game_turn", seat=seat)
    try:
        game.play(seat, line.value)
    except IllegalMove:
        loose = _loosely_spelled(line.value)
        move = next(
            (each for each in game.legal_moves(seat) if _loosely_spelled(each) == loose), None
        )
        move = move or plain(line.value)
        try:
            game.play(seat, move)
        except IllegalMove as error:
            raise line.refusal("game_move") from error
        return seat, move
    return seat, line.value


def _loosely_spelled(move: str) -> str:
    """In small letters and without spaces around its signs, to match a move that was retyped."""
    return re.sub(r" ?([^\w ]) ?", r"\1", plain(move).lower())
