"""A book as its readers get it: summed up for the screen, and as a spreadsheet."""

import csv
import io
from collections.abc import Iterator
from datetime import UTC, datetime
from heapq import merge
from typing import NotRequired, TypedDict

from parlour._books.storage import (
    Book,
    NamedLooks,
    PlayedGame,
    PlayedLine,
    PlayedPerson,
    PlayedTournament,
    name_as_known,
)
from parlour._core.refusals import Refusal
from parlour._core.text import with_formula_guard
from parlour._core.types import SharedScore
from parlour._games import definition_of

MOST_GAMES_SHOWN = 200
MOST_TOURNAMENTS_SHOWN = 50
HEADER = ["Date (UTC)", "Game number", "Game", "Player", "Bot", "Score", "Won"]
HEADER += ["Hearts", "Most hearts", "Hearts on own turns", "Most on own turns", "Resigned"]
#: Only a book with a tournament has these columns too.
TOURNAMENT_HEADER = ["Tournament number", "Place", "Partner", "Games played", "Games won"]
TOURNAMENT_HEADER += ["Opponents' points"]


class ShownGame(PlayedGame):
    title: str
    #: Only for a game that everyone wins together.
    shared_score: SharedScore | None
    #: For such a game: the hearts won on what people chose, not bots, and the most possible.
    read: list[int] | None
    #: Partners are spread evenly round the table.
    team_size: int


class ShownTournament(PlayedTournament):
    title: str
    #: Whether its standings went by wins before points.
    wins_first: bool


class PersonTotals(NamedLooks):
    """With the name and the looks of their latest game or tournament."""

    #: How well the others read them: the hearts won on their choices, and the most possible.
    read: list[int]
    #: By game: won, and played.
    wins: dict[str, list[int]]
    #: Won, and taken part in. Left out for somebody who was in none.
    tournaments: NotRequired[list[int]]


class BookSummary(TypedDict):
    id: str
    name: str
    #: Of its games, and of its tournaments.
    count: int
    tournament_count: int
    full: bool
    #: The latest ones, the oldest first.
    games: list[ShownGame]
    tournaments: list[ShownTournament]
    people: list[PersonTotals]


def summary(book: Book) -> BookSummary:
    games = [_shown(game) for game in book.games]
    tournaments = [_shown_tournament(each) for each in book.tournaments]
    people: dict[str, PersonTotals] = {}
    seen_at: dict[str, int] = {}

    def totals(who: NamedLooks, at: int) -> PersonTotals:
        key = name_as_known(who["name"])
        new = PersonTotals(name="", face=None, colour=None, read=[0, 0], wins={})
        person = people.setdefault(key, new)
        if at >= seen_at.get(key, at):
            seen_at[key], person["name"] = at, who["name"]
            person["face"], person["colour"] = who["face"], who["colour"]
        return person

    for game in games:
        for each in _people(game):
            person = totals(each, game["at"])
            _add(person["read"], *each["read"])
            for seat in () if game["shared_score"] else each["seats"]:
                won = seat in game["result"]["winners"]
                _add(person["wins"].setdefault(game["game"], [0, 0]), won, 1)
    for tournament in tournaments:
        for line in tournament["lines"]:
            for who in line["people"]:
                tally = totals(who, tournament["at"]).setdefault("tournaments", [0, 0])
                _add(tally, _has_won(line, tournament), 1)
    return {
        "id": book.id,
        "name": book.name,
        "count": len(games),
        "tournament_count": len(tournaments),
        "full": book.is_full,
        "games": games[-MOST_GAMES_SHOWN:],
        "tournaments": tournaments[-MOST_TOURNAMENTS_SHOWN:],
        "people": list(people.values()),
    }


def spreadsheet(book: Book) -> bytes:
    """A row for each seat of a game, for anyone else who played a part, and for each entrant."""
    header = HEADER + TOURNAMENT_HEADER if book.tournaments else HEADER
    games = (
        (game["at"], [number, with_formula_guard(game["title"]), *row])
        for number, game in enumerate(map(_shown, book.games), 1)
        for row in _rows(game)
    )
    tournaments = (
        (each["at"], ["", with_formula_guard(each["title"]), *row])
        for number, each in enumerate(map(_shown_tournament, book.tournaments), 1)
        for row in _tournament_rows(each, number)
    )
    out = io.StringIO()
    # All quoted, so that a semicolon in a name starts no new cell where that is the separator.
    writer = csv.writer(out, quoting=csv.QUOTE_NONNUMERIC)
    writer.writerow(header)
    for at, row in merge(games, tournaments, key=lambda each: each[0]):
        when = datetime.fromtimestamp(at, UTC).strftime("%Y-%m-%d %H:%M")
        writer.writerow([when, *row, *[""] * (len(header) - 1 - len(row))])
    # The byte order mark makes Excel read UTF-8.
    return out.getvalue().encode("utf-8-sig")


def _tournament_rows(tournament: ShownTournament, number: int) -> Iterator[list[object]]:
    """From the column "Player" on."""
    unused = [""] * len(HEADER[HEADER.index("Hearts") :])
    for line in tournament["lines"]:
        won = "yes" if _has_won(line, tournament) else "no"
        wins = int(line["wins"]) if line["wins"] % 1 == 0 else line["wins"]
        for who in line["people"]:
            partner = ", ".join(each["name"] for each in line["people"] if each is not who)
            yield [
                *(with_formula_guard(who["name"]), "", line["points"], won, *unused),
                *(number, line["place"], with_formula_guard(partner)),
                *(line["played"], wins, line["opponents"]),
            ]


def _has_won(line: PlayedLine, tournament: PlayedTournament) -> bool:
    """Where all are level, nobody has."""
    return line["place"] == 1 and tournament["lines"][-1]["place"] > 1


def _shown_tournament(tournament: PlayedTournament) -> ShownTournament:
    definition = definition_of(tournament["game"])
    wins_first = definition.tournament is not None and definition.tournament.wins_first
    return {**tournament, "title": definition.title, "wins_first": wins_first}


def _rows(game: ShownGame) -> list[list[object]]:
    """From the column "Player" on."""
    result, shared, people = game["result"], game["shared_score"], _people(game)
    # Somebody who is credited with two seats has their hearts in the first one's row.
    read = {each["seats"][0]: each["read"] for each in people if each["seats"]}
    if shared and "people" not in game:
        read = dict(enumerate(shared["by_seat"]))

    def hearts(own: list[int] | None) -> list[object]:
        if shared is None:
            return ["", "", "", ""]
        return [shared["hearts"], shared["most_hearts"], *(own or ("", ""))]

    rows: list[list[object]] = []
    for seat, (name, bot) in enumerate(zip(game["names"], game["bots"], strict=True)):
        won = "" if shared else "yes" if seat in result["winners"] else "no"
        resigned = "yes" if result.get("resigned") == seat else ""
        player = [with_formula_guard(name), with_formula_guard(bot or "")]
        rows.append([*player, result["scores"][seat], won, *hearts(read.get(seat)), resigned])
    for each in people:
        if not each["seats"]:
            rows.append([with_formula_guard(each["name"]), "", "", "", *hearts(each["read"]), ""])
    return rows


def _shown(game: PlayedGame) -> ShownGame:
    try:
        definition = definition_of(game["game"])
    except Refusal:
        # Somebody's own game, which this server no longer has.
        return {**game, "title": game["game"], "shared_score": None, "read": None, "team_size": 1}
    shared = definition.shared_score(game["result"]) if definition.shared_score else None
    read = [shared["hearts"], shared["most_hearts"]] if shared else None
    if shared and "people" in game:
        read = [sum(each["read"][part] for each in game["people"]) for part in (0, 1)]
    return {
        **game,
        "title": definition.title,
        "shared_score": shared,
        "read": read,
        "team_size": definition.team_size(game["house_rules"]),
    }


def _people(game: ShownGame) -> list[PlayedPerson]:
    if "people" in game:
        return game["people"]
    # An entry of an earlier release knows only who sat where at the start.
    shared = game["shared_score"]
    read = shared["by_seat"] if shared else [[0, 0]] * len(game["names"])
    return [
        PlayedPerson(name=name, face=None, colour=None, seats=[seat], read=read[seat])
        for seat, name in enumerate(game["names"])
        if not game["bots"][seat]
    ]


def _add(tally: list[int], won: int, most: int) -> None:
    tally[0] += won
    tally[1] += most
