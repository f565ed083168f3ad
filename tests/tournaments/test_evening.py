"""A whole evening on a real server, checked against a count of its own."""

import json
from collections import Counter
from contextlib import closing

import pytest

from parlour._store.opening import connect
from tests.server.kit import ok, serving
from tests.tournaments.served import hall_of, play

ROUNDS = 3


def stored_games(db):
    """Each game in the database but for its moves, read without any of the tournament's code."""
    with closing(connect(db)) as database:
        sql = "SELECT log, entry FROM parlour_entries WHERE log LIKE ? ORDER BY log, number"
        rows = database.query(sql, "table/%")
    games = {}
    for log, text in rows:
        entry = json.loads(text)
        if entry["t"] == "start":
            assert log not in games, "A table was started twice."
            games[log] = entry
        elif "result" in entry:
            games[log]["result"] = entry["result"]
    return list(games.values())


def counted(games, side_of):
    """By side: its place, games, wins, points and its opponents' points, as the rules have them."""
    wins, points, played, met = Counter(), Counter(), Counter(), []
    for game in games:
        result, names = game["result"], game["names"]
        humans = [seat for seat, bot in enumerate(game["bots"]) if not bot]
        sides = {side_of[names[seat]]: seat for seat in humans}
        for side, seat in sides.items():
            won = seat in result["winners"]
            if game["game"] == "strive":
                wins[side] += 1 if won else 0 if result["winners"] else 0.5
                points[side] += result["scores"][seat]
            else:
                own = [seat, (seat + 2) % 4] if game["house_rules"]["teams"] else [seat]
                in_time = won and not result.get("timed_out")
                wins[side] += in_time
                points[side] += 2 * sum(result["scores"][each] for each in own) + 10 * in_time
            played[side] += 1
            met += [(side, other) for other in sides if other != side]
    opponents = {side: sum(points[other] for one, other in met if one == side) for side in played}
    wins_count = games[0]["game"] == "strive"
    merit = {side: (wins[side] * wins_count, points[side], opponents[side]) for side in played}
    return {
        side: (
            1 + sum(other > merit[side] for other in merit.values()),
            *(played[side], wins[side], points[side], opponents[side]),
        )
        for side in played
    }


@pytest.mark.parametrize(
    ("game", "pairs"), [("heartbeat11", False), ("heartbeat11", True), ("strive", False)]
)
def test_ten_with_a_latecomer_and_a_kill_end_as_a_separate_count_does(tmp_path, game, pairs):
    with serving(tmp_path, env={"PARLOUR_BOT_PAUSE": "0"}) as api:
        hall = hall_of(api, game, people=9, rounds=ROUNDS, pairs=pairs)
        table_count = 0
        for number in range(1, ROUNDS + 1):
            first, *others = map(hall.round_table, hall.start_round(number)["tables"])
            table_count += 1 + len(others)
            play(first, moves=30 if number == ROUNDS else float("inf"))
            if number == 1:
                hall.arrive("Player 9")
            elif number == 2:
                play(others[0], moves=5)
                api.server.restart()
            for table in others:
                play(table)
            if number == ROUNDS:
                ok(hall.ask("end_round", round=number))
            shown = hall.until(lambda now: now["phase"] != "playing")

        assert (shown["phase"], shown["round"], shown["next"]) == ("over", ROUNDS, None)
        names = [f"Player {number}" for number in range(10)]
        size = 2 if pairs else 1
        side_of = {name: tuple(names[at - at % size :][:size]) for at, name in enumerate(names)}
        games = stored_games(api.server.db)
        assert len(games) == table_count
        standings = {
            tuple(each["name"] for each in line["people"]): tuple(
                line[field] for field in ("place", "played", "wins", "points", "opponents")
            )
            for line in shown["standings"]
        }
        assert standings == counted(games, side_of)
        assert [line["place"] for line in shown["standings"]] == sorted(
            place for place, *_ in standings.values()
        )
        assert sum(each["names"].count("Player 9") for each in games) == ROUNDS - 1
        assert sum(each["names"].count("Player 0") for each in games) == ROUNDS

        api.server.restart()
        assert hall.until() == shown
