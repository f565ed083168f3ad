"""What a finished game adds to the record, and what a finished tournament leaves for the book."""

from parlour._core import tournament
from parlour._tables.commands import names
from parlour._tables.state.table_state import TableState
from parlour._tournaments.record import Record, RoundGame


def take(record: Record, game: RoundGame, state: TableState) -> None:
    """Does nothing while the game runs. A side scores what its seats did, whoever moved there."""
    if (match := state.match) is None or (result := match.result) is None:
        return
    game.scores = list(record.rules.scores(result, match.house_rules, record.pairs))
    game.timed_out = bool(result.get("timed_out"))
    record.missing += [each.id for each in state.room.seated() if each.stand_in]


def finished(record: Record) -> tournament.FinishedTournament:
    assert record.ended_at is not None

    current = [record.entrants[each].name for side in record.sides for each in side.people]

    def has_other_line(person: int) -> bool:
        """By name, as the book knows people: who has left and come back has another id."""
        return any(names.read_alike(record.entrants[person].name, each) for each in current)

    def people(side: int) -> list[tournament.Entrant]:
        own = record.sides[side]
        # The book opens for these ids, and a name alone earns nobody that.
        played = [record.namesakes.get(each, each) for each in own.people]
        ids = [*played, *(each for each in own.former if not has_other_line(each))]
        known = [(each, record.entrants[each]) for each in ids]
        return [tournament.Entrant(id, each.name, each.face, each.colour) for id, each in known]

    lines = [
        tournament.FinalLine(
            line.place, people(line.side), line.played, line.wins, line.points, line.opponents
        )
        for line in record.standings()
    ]
    return tournament.FinishedTournament(
        record.id, record.game, record.house_rules, len(record.rounds), record.ended_at, lines
    )
