"""A finished tournament in its score book."""

import asyncio
import csv
import io

import pytest

from parlour._books import reports
from parlour._books.scorekeeper import Scorekeeper
from parlour._books.storage import BookStorage
from parlour._store.contract import Unavailable
from parlour._tables.notes import GROUP
from tests.books.kit import BOOK, Evening, finished
from tests.server.kit import ok
from tests.support.loop import in_loop
from tests.support.server import wait_until
from tests.tables.kit import opened, seated
from tests.tournaments.served import hall_of


def offer(hall, *keys):
    ok(hall.api.post(f"{hall.private}/book/offer", {"keys": keys}, hall.host))


def ask_for_key(hall, token):
    return hall.api.post(f"{hall.private}/book/key", {}, token)


def play_round(hall, number):
    """At each table the second person gives up, or the only one."""
    for shown in hall.start_round(number)["tables"]:
        table = hall.round_table(shown)
        ok(table.act([*filter(None, table.tokens)][-1], "resign", number=1))
    return hall.until(lambda now: now["phase"] != "playing")


def key_at_the_end(hall):
    token = next(iter(hall.token_of.values()))
    wait_until(lambda: ask_for_key(hall, token).is_success, "the score book")
    return ok(ask_for_key(hall, token))["key"]


def rows_of(text):
    return list(csv.DictReader(io.StringIO(text.lstrip("\ufeff"))))


def test_all_who_played_get_the_book_with_its_standings_and_can_remove_it(api):
    hall = hall_of(api, people=31, rounds=2)
    offer(hall)
    play_round(hall, 1)
    hall.arrive("=Late")
    watcher = hall.join("Watcher", watch=True)["token"]
    standings = play_round(hall, 2)["standings"]
    key = key_at_the_end(hall)

    assert len({ok(ask_for_key(hall, each))["id"] for each in hall.token_of.values()}) == 1
    assert ask_for_key(hall, watcher).json()["code"] == "players_only"
    book = ok(api.get(BOOK, key))
    [tournament] = book["tournaments"]
    assert (book["count"], book["tournament_count"], len(book["people"])) == (0, 1, 32)
    assert (tournament["title"], tournament["rounds"]) == ("Strive", 2)
    figures = ("place", "played", "wins", "points", "opponents")
    assert [[each[name] for name in figures] for each in tournament["lines"]] == [
        [each[name] for name in figures] for each in standings
    ]
    first = {each["people"][0]["name"] for each in tournament["lines"] if each["place"] == 1}
    assert {each["name"] for each in book["people"] if each["tournaments"] == [1, 1]} == first
    assert hall.code not in str(book)

    rows = {row["Player"]: row for row in rows_of(api.get(f"{BOOK}/csv", key).text)}
    assert (len(rows), rows["'=Late"]["Games played"]) == (32, "1")
    assert {name for name, row in rows.items() if row["Won"] == "yes"} == first

    ok(api.post(f"{BOOK}/remove", {"game": tournament["id"]}, key))
    book = ok(api.get(BOOK, key))
    assert (book["tournaments"], book["people"]) == ([], [])
    assert rows_of(api.get(f"{BOOK}/csv", key).text) == []


@pytest.mark.parametrize(
    ("people", "chosen", "is_theirs"), [(4, False, True), (8, False, False), (8, True, True)]
)
def test_it_goes_into_the_book_that_knows_half_of_them_or_that_the_host_chose(
    api, people, chosen, is_theirs
):
    theirs = Evening(api, "strive", "Player 0", "Player 1").duel("Player 0")
    hall = hall_of(api, people=2, rounds=1)
    offer(hall, theirs)
    if chosen:
        ok(api.post(f"{hall.private}/book", {"key": theirs}, hall.host))
    for number in range(2, people):
        hall.arrive(f"Player {number}")
    play_round(hall, 1)

    book = ok(api.get(BOOK, key_at_the_end(hall)))
    assert (book["id"] == ok(api.get(BOOK, theirs))["id"]) == is_theirs
    assert (book["count"], book["tournament_count"]) == (is_theirs, 1)


@pytest.mark.parametrize(("people", "is_the_same"), [(4, True), (5, False)])
def test_a_few_from_a_large_tournament_get_a_book_of_their_own(api, people, is_the_same):
    hall = hall_of(api, people=people, rounds=1)
    play_round(hall, 1)
    key = key_at_the_end(hall)

    later = Evening(api, "strive", "Player 0", "Player 1", keys=[key]).duel("Player 0")
    assert (ok(api.get(BOOK, later))["id"] == ok(api.get(BOOK, key))["id"]) == is_the_same


def test_a_halls_next_tournament_joins_the_first(api):
    hall = hall_of(api, rounds=1)
    play_round(hall, 1)
    key = key_at_the_end(hall)
    ok(hall.ask("open"))
    play_round(hall, 1)

    wait_until(lambda: ok(api.get(BOOK, key))["tournament_count"] == 2, "the second")
    assert {each["tournaments"][1] for each in ok(api.get(BOOK, key))["people"]} == {2}


def keeper(tables):
    return Scorekeeper(BookStorage(tables.services.store))


async def books_in(tables):
    store = tables.services.store
    ids = [name.removeprefix("book/") for name in await store.names("book/")]
    return [await BookStorage(store).read(each) for each in ids]


@pytest.mark.parametrize("writes", range(7))
@in_loop
async def test_it_is_written_once_wherever_the_server_stopped(tmp_path, writes):
    db, tournament = str(tmp_path / "store"), finished([["Ann"], ["Bob"]])
    async with opened(db) as tables:
        hall, store = (await seated(tables, start=False)).table, tables.services.store
        append, allowed = store.append, iter(range(writes))

        async def append_a_few(*entry):
            if next(allowed, None) is None:
                raise Unavailable("Gone.")
            await append(*entry)

        store.append = append_a_few
        with pytest.raises(Unavailable):
            await keeper(tables).record_tournament(hall, tournament)
    async with opened(db) as tables:
        hall = await tables.get(hall.code)
        for _ in range(2):
            await keeper(tables).record_tournament(hall, tournament)
        [book] = await books_in(tables)
        assert (book.entries, len(book.tournaments), GROUP.read(hall)) == (1, 1, book.id)
        assert hall.state.notes["book.players"] == {book.id: [0, 1]}


@in_loop
async def test_two_processes_write_it_once(postgres):
    db, tournament = postgres.new_database(), finished([["Ann"], ["Bob"]])
    async with opened(db) as one, opened(db) as other:
        code = (await seated(one, start=False)).table.code
        halls = {each: await each.get(code) for each in (one, other)}
        await asyncio.gather(
            *(keeper(each).record_tournament(hall, tournament) for each, hall in halls.items())
        )
        [book] = await books_in(one)
        assert book.entries == 1


@pytest.mark.parametrize(("places", "won"), [([1, 2], "yes"), ([1, 1], "no")])
@in_loop
async def test_partners_each_have_a_row_and_nobody_wins_where_all_are_level(tmp_path, places, won):
    async with opened(str(tmp_path / "store")) as tables:
        tournament = finished([["Ann", "Bob"], ["Cas"]], "heartbeat11", places)
        await keeper(tables).record_tournament((await seated(tables)).table, tournament)
        [book] = await books_in(tables)

    rows = rows_of(reports.spreadsheet(book).decode())
    assert [(row["Player"], row["Partner"], row["Won"], row["Place"]) for row in rows] == [
        ("Ann", "Bob", won, "1"),
        ("Bob", "Ann", won, "1"),
        ("Cas", "", "no", str(places[1])),
    ]
    wins = [each["tournaments"][0] for each in reports.summary(book)["people"]]
    assert wins == [won == "yes", won == "yes", 0]
