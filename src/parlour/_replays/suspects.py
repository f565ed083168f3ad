"""When a file's moves do not play out, finds out whether a heading may be at fault instead.

A file has no checksum, so the only evidence is how its moves fare under other headings.
"""

from collections.abc import Callable, Iterator
from dataclasses import replace

from parlour._core.chance import hex_seed
from parlour._core.refusals import IllegalMove, Refusal, refusal
from parlour._core.spelling import spelled
from parlour._core.words import say
from parlour._replays.record import Record

#: The most work, in moves, for trying other seats and house rules, and for trying other keys.
_MOST_FOR_RULES, _MOST_FOR_KEYS = 100_000, 20_000
#: When this many keys get to a line and none gets past it, the line is wrong in any deal.
_ENOUGH_KEYS = 60

#: Plays the file's moves from this opening into the list, and raises where they do not fit.
PlayOut = Callable[[Record, list[tuple[int, str]]], object]


def with_suspect(fault: Refusal, opening: Record, play_out: PlayOut, key_line: int) -> Refusal:
    """The same refusal, or one that goes on to name the heading that may have caused it."""

    def suspecting(what: str, **params: object) -> Refusal:
        return refusal(
            "replay", "game_suspect", **fault.params, fault=fault.code, suspect=what, **params
        )

    work = 0
    for other, what, params in _near_openings(opening):
        if (reached := _moves_played(other, play_out)) is None:
            return suspecting(what, **params)
        work += _work(opening, reached)
        if work > _MOST_FOR_RULES:
            break
    if _key_is_in_doubt(fault, opening, play_out):
        return suspecting("key", key_line=key_line)
    return fault


def with_cause(fault: Refusal) -> str:
    """The sentence, with the rule that a move broke put before any suspect."""
    suspect = fault.params.get("suspect")
    suspicion = say("replay", f"suspect.{suspect}", fault.params) if suspect else ""
    parts = (str(fault).removesuffix(suspicion).rstrip(), str(fault.__cause__ or ""), suspicion)
    return " ".join(filter(None, parts))


def _near_openings(opening: Record) -> Iterator[tuple[Record, str, dict[str, object]]]:
    """Those that differ in the head count or in one house rule."""
    for players in opening.definition.player_counts:
        if players != len(opening.names):
            yield replace(opening, names=[""] * players), "seats", {"players": players}
    for option, values in opening.definition.house_rule_values.items():
        for value in values:
            if value != opening.house_rules[option]:
                other = replace(opening, house_rules={**opening.house_rules, option: value})
                yield other, "rule", {"rule": f"rule {option}: {spelled(value)}"}


def _key_is_in_doubt(fault: Refusal, opening: Record, play_out: PlayOut) -> bool:
    """Whether another deal could mend the fault, and the moves before it do not prove the key."""
    codes, cause = opening.definition.deal_refusals, fault.__cause__
    due_to_deal = False
    if codes is not None and isinstance(cause, IllegalMove):
        if cause.code not in codes:
            return False
        due_to_deal = True
    stuck_at, work, arrived = _moves_played(opening, play_out), 0, 0
    assert stuck_at is not None
    while work < _MOST_FOR_KEYS and arrived < _ENOUGH_KEYS:
        # `work` only grows, so each try has another key.
        reached = _moves_played(replace(opening, seed=hex_seed(work)), play_out)
        if reached is None or reached > stuck_at or (due_to_deal and reached == stuck_at):
            return True
        arrived += reached == stuck_at
        work += _work(opening, reached)
    return False


def _work(opening: Record, moves: int) -> int:
    """Of one try, in moves. Setting up counts as ten, and one more for each card in the file."""
    return 10 + sum(map(len, opening.decks.values())) + moves


def _moves_played(opening: Record, play_out: PlayOut) -> int | None:
    """How many moves come before the first fault; `None` if there is no fault."""
    moves: list[tuple[int, str]] = []
    try:
        play_out(opening, moves)
    except ValueError:
        return len(moves)
    return None
