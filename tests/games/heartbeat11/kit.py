"""Small positions, written on one line, and random ones crowded where the rules bite."""

from itertools import product

import pytest

import parlour
from parlour._games import definition_of

DEFINITION = definition_of("heartbeat11")
RULE_SETS = [
    dict(zip(DEFINITION.house_rule_values, values, strict=True))
    for values in product(*DEFINITION.house_rule_values.values())
]


def at(pawns, ranks, /, owing=(), **house_rules):
    """Seat 0 is to move and holds these ranks. Seat 1 holds a card, so that no deal follows."""
    hands = [[rank + "S" for rank in ranks.split()], ["2D"]] + [[]] * (len(pawns) - 2)
    return parlour.from_position(
        {
            "game": "heartbeat11",
            "house_rules": house_rules,
            "pawns": pawns,
            "owing": list(owing),
            "hands": hands,
        },
        seed=0,
    )


def played(pawns, move, /, owing=(), **house_rules):
    game = at(pawns, move.partition(":")[0], owing, **house_rules)
    game.play(0, move)
    return game


def board_of(game):
    position = game.position()
    return position["pawns"], position["owing"]


def refusal_of(game, move, seat=0):
    before = game.position()
    with pytest.raises(parlour.IllegalMove) as caught:
        game.play(seat, move)
    assert game.position() == before
    return caught.value


def crowded_position(chance, players, house_rules):
    """Pawns bunch around a few start fields, and homes are often nearly or wholly full."""
    track = 64 if players == 2 else 16 * players
    starts = list(range(0, track, track // players))
    seat = chance.randrange(players)
    hubs = [
        starts[seat],
        starts[seat],
        starts[(seat + players // 2) % players],
        chance.choice(starts),
    ]
    most = house_rules["pawns"]
    pawns, owing, taken = [], [], set()
    for owner, start in enumerate(starts):
        may_be_done = house_rules["teams"] and owner < players // 2
        home = chance.randint(0, most - 1 + may_be_done) if chance.random() < 0.7 else 0
        places = chance.sample(["h1", "h2", "h3", "h4"], home)
        for _ in range(most - home):
            near = (chance.choice(hubs) + chance.randint(-9, 7)) % track
            field = chance.choice([start, near, near, near, near, chance.randrange(track), None])
            if field is not None and field not in taken:
                taken.add(field)
                places.append(field)
                if field != start and chance.random() < 0.2:
                    owing.append(field)
        pawns.append(places)
    ranks = ["7", "J", "4", *chance.sample(["A", "2", "3", "5", "6", "8", "9", "10", "Q", "K"], 2)]
    hands = [[rank + "S" for rank in ranks] if each == seat else [] for each in range(players)]
    hands[seat - 1] = ["2D"]
    return {
        "game": "heartbeat11",
        "players": players,
        "house_rules": house_rules,
        "to_move": seat,
        "pawns": pawns,
        "owing": owing,
        "hands": hands,
    }


def crowded_positions(chance, players, each):
    """So many for each combination of the house rules that bear on a move."""
    for house_rules in RULE_SETS:
        bears_on_moves = not house_rules["quick_start"] and house_rules["deck"] == "full"
        if bears_on_moves and (players in (4, 6, 8) or not house_rules["teams"]):
            for _ in range(each):
                yield crowded_position(chance, players, house_rules)
