"""People come, go, sit out and lose their phones."""

import asyncio
import random
from contextlib import suppress

import pytest

from parlour._core.refusals import Refusal
from parlour._server.admission.rate_limiter import RateLimiter
from parlour._tables.commands import credentials, joining
from tests.tables.kit import Recorder, until
from tests.tournaments.kit import in_process, refused


@in_process()
async def test_it_takes_four_to_begin_and_seats_thirty_two(process):
    hall = await process.hall(names="ABC")
    await hall.arrive("Watcher", watch=True)
    assert hall.shown()["next"]["not_ready"]["params"] == {"count": 1, "least": 4}
    assert await refused(hall.start_round()) == "tournament_too_few"
    for number in range(30):
        await hall.arrive(f"Guest {number}")
    assert hall.people["Guest 29"].seat is None
    assert (
        await refused(hall.act("seat", "Guest 29", person=hall.id("Guest 29"))) == "tournament_full"
    )
    await hall.start_round()
    assert len(hall.shown()["tables"]) == 16
    assert hall.shown("Guest 29", "Watcher")["mine"] == []


@pytest.mark.parametrize(
    ("game", "pairs", "people", "rounds", "tables", "bots"),
    [
        ("strive", False, 4, 3, 2, 0),
        ("strive", False, 5, 5, 3, 1),
        ("heartbeat11", False, 10, 4, 3, 2),
        ("heartbeat11", False, 26, 5, 7, 2),
        ("heartbeat11", True, 5, 3, 2, 3),
    ],
)
@in_process()
async def test_a_round_is_as_announced(process, game, pairs, people, rounds, tables, bots):
    hall = await process.hall(game, [f"P{each}" for each in range(people)], pairs=pairs)
    for name in hall.people:
        await hall.act("profile", name, colour="red")
    shown = hall.shown()
    assert (shown["rounds"], shown["next"]["tables"], shown["next"]["bots"]) == (
        rounds,
        tables,
        bots,
    )
    await hall.start_round()
    rooms = [(await process.tables.get(each["code"])).state.room for each in hall.shown()["tables"]]
    assert (len(rooms), sum(bool(each.bot) for room in rooms for each in room.people)) == (
        tables,
        bots,
    )
    for room in rooms:
        assert len({each.colour for each in room.people}) == shown["table_size"]
        assert room.house_rules.get("teams", False) == pairs


@in_process()
async def test_a_leaver_keeps_their_line_and_carries_it_on_under_their_name(process):
    hall = await process.hall(names="ABCDEF")
    await hall.start_round()
    rival = next(
        each.name for each in (await hall.table_of("A")).state.room.people if each.name != "A"
    )
    await hall.resign(rival)
    await hall.end_round()
    await hall.act("profile", "A", name="Ann")
    await until(lambda: "Ann" in hall.lines())
    await hall.act("leave", "A")
    await hall.play_round()
    line = hall.lines()["Ann"]
    assert (line["people"][0]["left"], line["wins"], line["results"][1]) == (True, 1, None)

    await hall.arrive("ANN")
    await hall.play_round()
    again = hall.lines()["ANN"]
    assert len(hall.lines()) == 6
    assert (again["side"], again["played"], again["people"][0]["left"]) == (line["side"], 2, False)


@in_process()
async def test_sitting_out_counts_from_the_next_round(process):
    hall = await process.hall(names="ABCDE")
    await hall.start_round()
    await hall.act("unseat", "A", person=hall.id("A"))
    await hall.resign("A")
    await hall.end_round()
    await hall.play_round()
    assert hall.drawn() == "BCDE"
    await hall.act("seat", "A", person=hall.id("A"))
    await hall.play_round()
    assert [each is not None for each in hall.lines()["A"]["results"]] == [True, False, True]


@in_process()
async def test_a_round_needs_two_sides(process):
    hall = await process.hall("heartbeat11", pairs=True)
    await hall.play_round()
    for name in "AB":
        await hall.act("leave", name)
    assert await refused(hall.start_round()) == "no_opponents"
    await hall.ask("finish")
    assert (hall.shown()["phase"], hall.shown()["rounds"]) == ("over", 1)


@in_process()
async def test_pairs_are_arranged_or_drawn_and_sit_opposite(process):
    hall = await process.hall("heartbeat11", "ABCDEFG", pairs=True)
    assert hall.next_sides() == ["AB", "CD", "EF", "G"]
    for _ in range(5):
        before = {frozenset(each) for each in hall.next_sides()}
        await hall.ask("draw_pairs")
        assert {frozenset(each) for each in hall.next_sides()} != before
        assert sorted("".join(hall.next_sides())) == list("ABCDEFG")
    assert await refused(hall.ask("arrange", pairs=[[0, 1], [1, 2]])) == "bad_field"
    assert await refused(hall.ask("arrange", pairs=[[0, 99]])) == "no_person"
    await hall.ask("arrange", pairs=[[hall.id("A"), hall.id("G")]])
    assert hall.next_sides() == ["AG", "BC", "DE", "F"]

    await hall.start_round()
    for one, other in ("AG", "BC", "DE"):
        first, second = (hall.shown(each)["mine"][0] for each in (one, other))
        assert (first["table"], first["seat"] + 2) == (second["table"], second["seat"])
    assert await refused(hall.ask("arrange", pairs=[[hall.id("A"), hall.id("F")]])) == "pairs_fixed"
    await hall.ask("draw_pairs")
    assert hall.next_sides() == ["AG", "BC", "DE", "F"]


@in_process()
async def test_a_latecomer_takes_the_place_of_a_partner_who_left(process):
    hall = await process.hall("heartbeat11", "ABCDEF", pairs=True, rounds=5)
    await hall.play_round()
    await hall.act("leave", "B")
    await hall.act("unseat", "D", person=hall.id("D"))
    assert hall.next_sides() == ["A", "C", "EF"]
    await hall.arrive("X")
    assert hall.next_sides() == ["AX", "C", "EF"]
    await hall.arrive("Y")
    assert hall.next_sides() == ["A", "C", "EF", "XY"]

    assert await refused(hall.ask("arrange", pairs=[[hall.id("E"), hall.id("Y")]])) == "pairs_fixed"
    await hall.ask("arrange", pairs=[[hall.id("Y"), hall.id("C")]])
    await hall.play_round()
    lines = hall.lines()
    assert {names: line["played"] for names, line in lines.items()} == {"AX": 2, "CY": 2, "EF": 2}
    assert [(each["name"], each["left"]) for each in lines["AX"]["former"]] == [("B", True)]
    await hall.act("seat", "D", person=hall.id("D"))
    assert hall.next_sides() == ["AX", "CY", "EF", "D"]


@in_process()
async def test_the_hall_reaches_its_tables_with_names_leavers_and_devices(process):
    hall = await process.hall("heartbeat11")
    await hall.start_round()
    table = await hall.table_of("A")
    phones = {name: hall.connect(name, at=table) for name in "ABC"}
    secret = await hall.table.change_room(lambda room: link_of(room, hall, "C"))
    tablet = await joining.join_by_link(hall.table, joining.Joiner(), secret)
    old = hall.table.state.room.credential(hall.token("C")).id
    hall.people["C"] = tablet

    await hall.act("profile", "A", name="Ann")
    await hall.act("remove", person=hall.id("B"))
    await hall.act("drop_device", "C", device=old)
    await hall.act("configure", clock=30)
    await until(lambda: table.state.room.clock == 30)
    room = table.state.room
    assert room.by_id(hall.id("A")).name == "Ann"
    assert (room.by_id(hall.id("B")).left, room.by_id(hall.id("B")).bot) == (True, "casual")
    assert [len(each.seats) for each in phones.values()] == [1, 0, 0]
    assert room.by_token_hash(hall.token("C")).name == "C"


def link_of(room, hall, name):
    return credentials.link_secret(room.by_id(hall.id(name)), hall.people[name].token)


@in_process(away=0.02, host_grace=0.05, sweep=0.01)
async def test_a_bot_plays_for_who_has_gone_and_they_are_not_drawn_until_they_are_back(process):
    hall = await process.hall()
    await hall.start_round()
    table = await hall.table_of("A")
    first = table.state.room.by_seat(table.state.to_move[0])
    others = [name for name in "ABCD" if name != first.name]
    for name in others:
        hall.connect(name)
        hall.connect(name, at=await hall.table_of(name))

    def stand_ins():
        return [each.name for each in table.state.room.people if each.stand_in]

    await until(lambda: stand_ins() == [first.name])
    phone = hall.connect(first.name, at=table)
    await until(lambda: not stand_ins())
    table.audience.leave(phone)
    await until(stand_ins)

    await hall.end_round()
    assert hall.shown()["next"]["missing"] == [first.id]
    await hall.play_round()
    assert hall.drawn() == "".join(others)
    hall.connect(first.name)
    await until(lambda: first.name in hall.next_sides())


@in_process(away=0, host_grace=600)
async def test_a_bot_that_a_rival_called_ends_when_they_are_back_and_their_own_does_not(process):
    hall = await process.hall("heartbeat11")
    await hall.start_round()
    table = await hall.table_of("A")
    for name in "AB":
        seat = table.state.room.by_id(hall.id(name)).seat
        await hall.act("stand_in", "B", at=table, seat=seat, level="casual")
    hall.connect("A", "B", at=table)
    await until(lambda: [each.name for each in table.state.room.people if each.stand_in] == ["B"])


@in_process(away=0, host_grace=0, sweep=0.01)
async def test_no_bot_is_called_while_every_phone_is_cut_off(process):
    hall = await process.hall()
    laptop = Recorder(hall.table, hall.host)
    await hall.start_round()
    table = await hall.table_of("A")
    for _ in range(3):
        process.director.wake(hall.table)
        await asyncio.sleep(0)
        await until(lambda: not hall.table.following_up.locked())
    assert laptop.heard
    assert not any(table.state.bots)
    hall.connect("D")
    await until(lambda: any(table.state.bots))


@in_process(away=0.02, host_grace=0.05, sweep=0.01)
async def test_a_deputy_runs_the_hall_but_nobody_hosts_at_its_tables(process):
    hall = await process.hall()
    assert await refused(hall.ask("start_round", "B", round=1)) == "host_only"
    hall.connect("B")
    await until(lambda: hall.table.state.room.deputy == hall.id("B"))
    await hall.ask("start_round", "B", round=1)
    await until(lambda: hall.shown()["tables"][0]["code"])
    table = await hall.table_of("B")
    hall.connect("B", at=table)
    await hall.ask("finish", "B")
    await hall.reach("over")
    assert not table.state.room.is_managed_by(hall.token("B"))


@in_process(away=0)
async def test_no_guest_lets_a_phone_in_as_somebody_else(process):
    hall = await process.hall()
    await hall.start_round()
    await hall.arrive("Stranger")
    company = hall.table.attendance.company
    await joining.join_as_known(hall.table, company, joining.Joiner(), hall.id("A"))
    yes = {"request": hall.table.state.room.requests[0].id, "agree": True}
    for name in ("Stranger", "B"):
        assert await refused(hall.act("answer", name, **yes)) == "not_yours_to_answer"
    await hall.act("answer", **yes)


@in_process()
async def test_the_host_calls_a_bot_for_somebody_and_ends_it(process):
    hall = await process.hall()
    call = {"person": hall.id("A"), "on": True}
    assert await refused(hall.ask("stand_in", **call)) == "not_playing"
    await hall.start_round()
    table = await hall.table_of("A")
    assert await refused(hall.ask("stand_in", "B", **call)) == "host_only"
    await hall.ask("stand_in", **call)
    assert table.state.room.by_id(hall.id("A")).stand_in == "casual"
    await hall.ask("stand_in", **call | {"on": False})
    assert not any(table.state.bots)


@in_process()
async def test_a_visit_brings_a_table_up_to_date_without_the_director(process, monkeypatch):
    hall = await process.hall()
    await hall.start_round()
    table = await hall.table_of("A")
    await until(lambda: not hall.table.in_use)
    monkeypatch.setattr(process.director, "wake", lambda _: None)
    secret = await hall.table.change_room(lambda room: link_of(room, hall, "A"))
    hall.people["A"] = await joining.join_by_link(hall.table, joining.Joiner(), secret)
    await RateLimiter(process.tables, limited=False).find_table("", table.code, ())
    assert table.state.room.knows(hall.token("A"))


@pytest.mark.parametrize("seed", range(6))
@in_process()
async def test_however_people_come_and_go_each_player_has_one_side_and_one_seat(process, seed):
    chance, pairs = random.Random(seed), seed > 1
    hall = await process.hall(
        "strive" if seed == 0 else "heartbeat11", "ABCDEFG", pairs=pairs, rounds=12
    )
    while hall.shown()["phase"] != "over":
        for name in chance.choices("ABCDEFGHIJKL", k=4):
            person = name in hall.people and hall.table.state.room.by_id(hall.id(name))
            if not person:
                await hall.arrive(name)
            elif chance.random() < 0.3:
                await hall.act("leave", name)
            else:
                await hall.act("seat" if person.seat is None else "unseat", name, person=person.id)
        ids = [each.id for each in hall.table.state.room.people]
        with suppress(Refusal):
            await hall.ask("arrange", pairs=[chance.sample(ids, 2)])
        await until(lambda: not hall.table.in_use)
        announced = hall.shown()["next"]
        if announced["not_ready"]:
            continue
        await hall.start_round()
        shown = hall.shown()
        assert hall.drawn() == "".join(sorted(each.name for each in hall.table.state.room.seated()))
        lines = {
            line["side"]: [each["id"] for each in line["people"]] for line in shown["standings"]
        }
        members = [each for people in lines.values() for each in people]
        assert len(members) == len(set(members))
        assert max(map(len, lines.values())) <= 1 + pairs
        drawn = {
            side["side"]: {table["seats"][seat]["person"] for seat in side["seats"]} - {None}
            for table in shown["tables"]
            for side in table["sides"]
            if side["side"] is not None
        }
        assert all(people <= set(lines[side]) for side, people in drawn.items())
        assert sorted(map(sorted, drawn.values())) == sorted(
            sorted(each["people"]) for each in announced["sides"]
        )
        await hall.end_round()
