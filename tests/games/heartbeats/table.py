"""Small decks in a known order, and shorthand for playing through them."""

import parlour


def songs(count):
    return [{"title": f"Song {n:03}", "artist": f"Band {n:03}"} for n in range(count)]


def situations(count):
    return [
        {"id": f"card-{n:03}", "everyday": f"Plain {n:03}", "spice": f"Purple {n:03}"}
        for n in range(count)
    ]


def table(players=3, deck=None, cards=None, **house_rules):
    """A game whose decks are dealt as they are listed."""
    return parlour.from_position(
        {
            "game": "heartbeats",
            "players": players,
            "house_rules": house_rules,
            "songs": deck or songs(90),
            "situations": cards or situations(90),
        },
        seed=0,
    )


def play(game, *moves):
    for move in moves:
        game.play(game.to_move()[0], move)
    return game


def turn(game, pick=1, guess=1):
    return play(game, game.legal_moves(game.to_move()[0])[0], f"pick {pick}", f"guess {guess}")


def to_chartdown(game):
    """Plays every turn without winning a heart."""
    while game.view(None)["phase"] == "vibe":
        turn(game, pick=1, guess=2)
    return game


def titles(listed):
    return [song["title"] for song in listed]


def random_steps(game, chance):
    """Yields each seat and move for the caller to play."""
    while not game.is_over():
        seat = chance.choice(game.to_move())
        yield seat, chance.choice(sorted(game.legal_moves(seat)))
