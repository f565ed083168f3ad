"""A leaver's line in the standings goes on under their name, and under no other."""

import pytest

from parlour._books.table_notes import PLAYERS
from parlour._tournaments import record as records
from tests.tables.kit import until
from tests.tournaments.kit import in_process


async def final_names(hall):
    """As the score book has them, once the host has finished."""
    await hall.ask("finish")
    await until(lambda: records.read(hall.table).booked)
    (book,) = await hall.process.written_books()
    return sorted(who["name"] for line in book.tournaments[0]["lines"] for who in line["people"])


async def take_name_of_leaver(hall, leaver, guest):
    await hall.act("leave", leaver)
    await hall.act("profile", guest, name=leaver)
    await until(lambda: is_on_a_line(hall, guest))


def is_on_a_line(hall, name):
    return any(
        hall.id(name) == who["id"] for line in hall.lines().values() for who in line["people"]
    )


@pytest.mark.parametrize("pairs", [False, True])
@in_process()
async def test_borrowing_a_leavers_name_wins_nobody_their_points(process, pairs):
    hall = await process.hall("heartbeat11", pairs=pairs)
    await hall.start_round()
    await hall.arrive("M", watch=True)
    await take_name_of_leaver(hall, "A", "M")
    await hall.act("profile", "M", name="M")
    await hall.end_round()
    assert await final_names(hall) == list("ABCD")


@in_process()
async def test_a_namesake_who_never_played_gets_no_key_to_the_book(process):
    hall = await process.hall()
    await hall.play_round()
    await hall.arrive("M", watch=True)
    await take_name_of_leaver(hall, "A", "M")
    await hall.play_round()
    assert await final_names(hall) == list("ABCD")
    assert list(PLAYERS.read(hall.table).values()) == [[hall.id(each) for each in "ABCD"]]


@in_process()
async def test_a_namesake_who_takes_another_name_starts_a_line_of_their_own(process):
    hall = await process.hall()
    await hall.play_round()
    await hall.arrive("M")
    await take_name_of_leaver(hall, "A", "M")
    await hall.act("profile", "M", name="Other")
    await hall.play_round()
    played = {name: line["played"] for name, line in hall.lines().items()}
    assert played == {"A": 1, "B": 2, "C": 2, "D": 2, "Other": 1}


@in_process()
async def test_who_is_back_and_has_played_may_change_their_name(process):
    hall = await process.hall()
    await hall.play_round()
    for _ in range(2):
        await hall.act("leave", "A")
        await hall.arrive("A")
        await until(lambda: is_on_a_line(hall, "A"))
    await hall.play_round()
    await hall.act("profile", "A", name="Ann")
    await until(lambda: "Ann" in hall.lines())
    assert (len(hall.lines()), hall.lines()["Ann"]["played"]) == (4, 2)


@in_process()
async def test_a_replaced_partner_who_comes_back_is_in_the_book_once(process):
    hall = await process.hall("heartbeat11", pairs=True, rounds=4)
    await hall.play_round()
    await hall.act("leave", "B")
    await hall.arrive("X")
    await hall.play_round()
    await hall.arrive("B")
    await hall.play_round()
    assert await final_names(hall) == list("ABCDX")
