"""Opening, running and closing a tournament."""

import asyncio
import json
from time import monotonic, time

import pytest

from parlour._tables.commands import credentials, deadlines, joining
from parlour._tables.devices import spacing
from parlour._tables.state.room import Room
from parlour._tables.state.tokens import hashed
from parlour._tournaments import rounds
from tests.tables.kit import seated, until
from tests.tournaments.kit import Hall, in_process, refused


async def lobby_of(process, game, names):
    party = await seated(process.tables, game, people=0, start=False)
    hall = Hall(process, party.table, party.host, {})
    for name in names:
        await hall.arrive(name)
    return hall


@in_process()
async def test_a_lobby_becomes_a_hall_with_its_pairs_and_back(process):
    hall = await lobby_of(process, "heartbeat11", "ABC")
    await joining.add_bot(hall.table, hall.host, "casual", None)
    await hall.act("configure", preset="keezen")
    assert await refused(hall.ask("start_round", round=1)) == "no_tournament"
    assert await refused(hall.ask("open", "A")) == "host_only"
    await hall.ask("open")
    await hall.ask("open")
    assert (hall.shown()["id"], hall.next_sides()) == (1, ["AC", "B"])

    for name in "DEFGHIJKLMN":
        await hall.arrive(name, colour="red")
    await hall.ask("close")
    await hall.ask("close")
    room = hall.table.state.room
    assert (room.tournament, len(room.people)) == (None, 14)
    assert len({each.colour for each in room.seated()}) == 8
    await hall.act("start")
    assert await refused(hall.ask("open")) == "already_started"


@in_process()
async def test_only_some_games_have_tournaments_and_pairs(process):
    lobby = await lobby_of(process, "heartbeats", "ABCD")
    assert await refused(lobby.ask("open")) == "not_for_tournaments"
    hall = await process.hall("heartbeat11", "ABCDEFGHIJ", pairs=True)
    assert await refused(hall.act("configure", game="heartbeats")) == "not_for_tournaments"
    await hall.act("configure", game="strive")
    assert hall.next_sides() == list("ABCDEFGHIJ")
    assert await refused(hall.ask("configure", pairs=True)) == "not_in_pairs"
    assert await refused(hall.ask("draw_pairs")) == "not_in_pairs"


@in_process()
async def test_the_rules_go_to_the_tables_without_the_presets_teams_and_stay(process):
    hall = await process.hall("heartbeat11")
    await hall.act("configure", preset="keezen")
    await hall.start_round()
    state = (await hall.table_of("A")).state
    assert (state.room.preset.name, state.match.house_rules["teams"]) == ("keezen", False)
    await until(lambda: hall.table.state.room.house_rules == state.match.house_rules)
    for change in ({"game": "strive"}, {"preset": "quick"}, {"house_rules": {"pawns": 2}}):
        assert await refused(hall.act("configure", **change)) == "tournament_begun"
    assert await refused(hall.ask("configure", pairs=True)) == "tournament_begun"
    assert await refused(hall.ask("close")) == "tournament_begun"
    await hall.act("configure", locked=True)


@in_process()
async def test_a_lobby_stored_before_a_house_rule_existed_has_it_at_its_default(process):
    stored = {"jack": "own", "seven": "two", "teams": False, "pawns": 4, "quick_start": False}
    room = Room("heartbeat11", dict(stored), most_seats=6)
    host = hashed(credentials.issue_manager(room))
    hall = Hall(process, await process.tables.create_at("BBBBB", room), host, {})
    for name in "ABCD":
        await hall.arrive(name)
    await hall.ask("open")
    await hall.start_round()
    await hall.act("configure", locked=True, restore=["home"])
    added = {"home": "lap", "shortcut": "from_start", "start_trade": False, "deck": "full"}
    assert hall.table.state.room.house_rules == stored | added


@in_process()
async def test_a_second_tap_starts_and_ends_nothing_more(process):
    hall = await process.hall(rounds=3)
    assert await refused(hall.ask("finish")) == "tournament_not_begun"
    assert await refused(hall.ask("start_round", round=2)) == "bad_field"
    await asyncio.gather(*(hall.ask("start_round", round=1) for _ in range(3)))
    assert await refused(hall.ask("start_round", round=2)) == "round_running"
    await hall.end_round()
    await hall.ask("start_round", round=1)
    assert hall.shown()["phase"] == "between"
    await hall.start_round()
    length = hall.table.length
    await hall.ask("end_round", round=1)
    assert hall.table.length == length
    assert await process.store.count("table/") == 5


@in_process()
async def test_the_number_of_rounds_can_change_until_the_end(process):
    hall = await process.hall(rounds=1)
    assert await refused(hall.ask("configure", rounds=13)) == "rounds_range"
    assert await refused(hall.ask("configure", minutes=181)) == "minutes_range"
    await hall.start_round()
    assert hall.shown()["next"] is None
    await hall.ask("configure", rounds=4, minutes=0)
    await hall.end_round()
    assert await refused(hall.ask("configure", rounds=1)) == "rounds_range"
    await hall.start_round()
    assert hall.shown()["ends_in_ms"] is None
    await hall.ask("configure", rounds=2)
    await hall.end_round()
    assert await refused(hall.start_round()) == "tournament_over"
    assert await refused(hall.ask("configure", rounds=3)) == "tournament_over"


@in_process()
async def test_the_time_limit_ends_a_round_by_itself(process, monkeypatch):
    hall = await process.hall("heartbeat11", "ABCDE")
    await hall.start_round()
    assert 49 * 60_000 < hall.shown()["ends_in_ms"] <= 50 * 60_000
    await hall.end_round()
    monkeypatch.setattr(rounds, "time", lambda: time() - 50 * 60)
    await hall.start_round()
    await hall.reach("between")
    assert [(each["state"], each["timed_out"]) for each in hall.shown()["tables"]] == [
        ("over", True)
    ] * 2


@in_process()
async def test_each_of_two_tournaments_in_a_hall_goes_into_the_book_once(process):
    hall = await process.hall("heartbeat11", "ABCD", pairs=True, rounds=1)
    await hall.ask("arrange", pairs=[[0, 3]])
    for number in (1, 2):
        assert (hall.shown()["id"], hall.next_sides(), hall.lines()) == (number, ["AD", "BC"], {})
        await hall.play_round()
        await asyncio.gather(hall.ask("open"), hall.ask("open"))
    (book,) = await process.written_books()
    assert (len(book.tournaments), book.games) == (2, [])


@pytest.mark.parametrize("harm", ["missing", "damaged"])
@in_process(sweep=0.01)
async def test_a_table_that_cannot_be_read_counts_for_nobody(process, harm):
    hall = await process.hall()
    await hall.start_round()
    table = await hall.table_of("A")
    if harm == "missing":
        await process.store.delete(table.log)
    else:
        await process.store.append(table.log, table.length, b'{"t": "nonsense"}')
    table.close_as_unreadable()
    await hall.resign(next(name for name in "BCD" if not table.state.room.by_id(hall.id(name))))
    await hall.reach("between")
    assert sorted(each["state"] for each in hall.shown()["tables"]) == ["lost", "over"]
    assert hall.lines()["A"]["results"] == [None]
    await hall.start_round()


@in_process()
async def test_a_drawn_code_that_is_taken_gives_way_to_another(process, monkeypatch):
    hall, other = await process.hall(), (await seated(process.tables)).table
    codes, length = iter([other.code, "BBBBB", "CCCCC"]), other.length
    monkeypatch.setattr(process.tables, "new_code", lambda: next(codes))
    await hall.start_round()
    assert [each["code"] for each in hall.shown()["tables"]] == ["CCCCC", "BBBBB"]
    assert other.length == length


@in_process()
async def test_a_hall_that_left_memory_hears_of_a_games_end(process):
    hall = await process.hall("heartbeat11")
    await hall.start_round()
    table = await hall.table_of("A")
    hall.connect("A", at=table)
    await until(lambda: process.tables.sweep(monotonic() + 601) or hall.table.unloaded)
    await deadlines.end_on_time(table)
    await until(lambda: hall.table.code in process.tables.in_memory)
    await (await process.same_hall(hall)).reach("between")


@in_process()
async def test_a_full_hall_that_connects_at_once_is_not_buried_in_messages(process, monkeypatch):
    monkeypatch.setattr(spacing, "GAP_SECONDS", 0.01)
    hall = await process.hall(names=[f"Player {each}" for each in range(32)], rounds=12)
    await hall.play_round()
    phones = [hall.connect(name) for name in hall.people]
    assert all(each.heard for each in phones)

    def all_online(phone):
        return all(each["online"] for each in phone.heard[-1]["people"])

    await until(lambda: all(map(all_online, phones)))
    assert max(len(each.heard) for each in phones) <= spacing.CROWD + 1
    assert len(json.dumps(phones[0].heard[-1], separators=",:")) < 32_000


@in_process()
async def test_the_bots_of_a_tournament_go_by_different_names(process):
    hall = await process.hall(names="ABCDE")
    names = []
    for _ in range(2):
        await hall.start_round()
        for shown in hall.shown()["tables"]:
            table = await process.tables.get(shown["code"])
            seated_names = [each.name for each in table.state.room.seated()]
            assert [each["name"] for each in shown["seats"]] == seated_names
            names += [each.name for each in table.state.room.people if each.bot]
        await hall.end_round()
    assert names == ["Pip", "Juno"]
