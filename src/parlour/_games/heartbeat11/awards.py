"""Who did what most in a finished race."""

from collections import Counter

from parlour._core.awards import GameLog, award, for_most, hand_out
from parlour._core.types import Award


def of_game(log: GameLog) -> list[Award]:
    players, walks = log.players, log.events("walk")
    sides = players // 2 if log.house_rules["teams"] else players
    captures = Counter(
        each["seat"] for each in log.events("take") if (each["seat"] - each["victim"]) % sides
    )
    fields = Counter[int]()
    for each in walks:
        fields[each["seat"]] += each["count"]
    parts = Counter((each["move"], each["seat"]) for each in walks)
    splits = Counter(seat for (_, seat), count in parts.items() if count > 1)
    backward = Counter(each["seat"] for each in walks if each["backward"])
    starts = log.tally("start")
    first = next((each for each in walks if each["home"]), None)
    earned = [
        for_most("captures", captures, players),
        for_most("bumped", log.tally("take", by="victim"), players),
        award("first_home", [first["owner"]], move=first["move"]) if first else None,
        for_most("switches", log.tally("switch"), players),
        for_most("fields", fields, players),
        for_most("backward", backward, players, least=2),
        for_most("splits", splits, players, least=2),
        for_most("starts", starts, players, least=2),
        for_most("folds", log.tally("fold"), players, least=2),
    ]
    personal = [
        award(code, [seat], count=count)
        for code, counts in (("paddled", fields), ("splashed", captures), ("dived", starts))
        for seat, count in counts.items()
    ]
    return hand_out(earned, personal, most=max(4, players))
