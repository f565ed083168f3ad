"""A replay for the terminal."""

from collections.abc import Iterator

from parlour._core.words import say, say_reason
from parlour._replays import review
from parlour._replays.record import Record


def heading(record: Record) -> str:
    title = ", ".join(filter(None, (record.definition.title, record.date)))
    scores = zip(record.names, record.scores, strict=True)
    line = f"{title}: {', '.join(f'{name} {score}' for name, score in scores)}"
    return f"{line}. {verdict(record)}"


def transcript(record: Record) -> Iterator[str]:
    """A line for each move with the chances after it, each as soon as the coach has judged it."""
    chances = review.chances(record)
    turning_points = review.turning_points(chances)
    name_width = max(map(len, record.names))
    move_width = max((len(move) for _, move in record.moves), default=0)
    team_size = record.definition.team_size(record.house_rules)
    count = len(record.names) // team_size
    sides = [" + ".join(record.names[side::count]) for side in range(count)]
    yield f"\nChances to win: {', '.join(sides)}" if chances else ""
    for number, (seat, move) in enumerate(record.moves, 1):
        line = f"{number:4}. {record.names[seat]:{name_width}}  {move:{move_width}} "
        if chances:
            line += "".join(f"{each:4}%" for each in review.percents(chances[number], team_size))
        yield f"{line}  turning point" if number in turning_points else line.rstrip()
        for better in review.better_moves(record, number - 1, seconds=0)[0]:
            reason = say_reason(record.game, better.reason)
            yield f"      Another move was better: {better.move} ({better.gain:+.0%}). {reason}"
    yield f"      {verdict(record)}"


def verdict(record: Record) -> str:
    """Who won, in a sentence."""
    names, result = record.names, record.result()
    if (seat := record.resigned) is not None:
        return say("replay", "replay.resigned", {"name": names[seat], "winner": names[1 - seat]})
    if shared_score := record.definition.shared_score:
        return say("replay", "replay.together", shared_score(result))
    if not (winners := [names[seat] for seat in result["winners"]]):
        if record.timed_out:
            return say("replay", "replay.level", {})
        return say("replay", "replay.lost" if len(names) == 1 else "replay.draw", {})
    listed = " and ".join(filter(None, [", ".join(winners[:-1]), winners[-1]]))
    text = "replay.ahead" if record.timed_out else "replay.won"
    return say("replay", text, {"names": listed, "count": len(winners)})
