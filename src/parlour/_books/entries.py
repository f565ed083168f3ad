"""A finished match or tournament as a book keeps it."""

from typing import cast

from parlour._books.storage import PlayedGame, PlayedLine, PlayedPerson, PlayedTournament
from parlour._core.tournament import FinishedTournament
from parlour._tables.state.credit import credits, people_who_played
from parlour._tables.state.looks import Colour, Face
from parlour._tables.state.match import Match
from parlour._tables.state.tokens import hashed


def played_game(code: str, match: Match) -> PlayedGame:
    assert match.result is not None
    assert match.ended_at is not None
    by_seat, people = credits(match), dict[int, PlayedPerson]()
    for person in people_who_played(match):
        name, face, colour, _ = match.players[person]
        seats = [number for number, each in enumerate(by_seat) if each.person == person]
        people[person] = PlayedPerson(name=name, face=face, colour=colour, seats=seats, read=[0, 0])
    if guessed_choices := match.definition.guessed_choices:
        for choice in guessed_choices(match.final_game()):
            if (mover := match.movers[choice.move]) is not None and mover in people:
                people[mover]["read"][0] += choice.hearts
                people[mover]["read"][1] += choice.most_hearts
    return {
        # Not the code itself, which would let a reader of the book walk in on the table.
        "id": hashed(f"{code} {match.number} {match.seed}"),
        "game": match.game,
        "at": match.ended_at,
        "house_rules": match.house_rules,
        "names": [each.player.name for each in by_seat],
        "bots": [each.player.bot for each in by_seat],
        "looks": [{"face": each.player.face, "colour": each.player.colour} for each in by_seat],
        "people": list(people.values()),
        "result": match.result,
    }


def played_tournament(id_in_book: str, finished: FinishedTournament) -> PlayedTournament:
    lines = [
        PlayedLine(
            place=line.place,
            people=[
                {"name": name, "face": cast(Face, face), "colour": cast(Colour, colour)}
                for _, name, face, colour in line.people
            ],
            played=line.played,
            wins=line.wins,
            points=line.points,
            opponents=line.opponents,
        )
        for line in finished.lines
    ]
    return {
        "id": id_in_book,
        "game": finished.game,
        "at": finished.ended_at,
        "house_rules": finished.house_rules,
        "rounds": finished.rounds,
        "lines": lines,
    }
