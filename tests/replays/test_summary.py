"""A seat's accuracy, its costliest moves and its luck, and a second try at a move."""

from dataclasses import replace
from functools import cache
from math import inf
from random import Random

import pytest

import parlour
from parlour._core.refusals import Refusal
from parlour._core.words import say_reason
from parlour._games import definition_of
from parlour._games.strive.bots import judge as strive_judge
from parlour._replays import review
from parlour._replays.reading import read
from parlour._replays.retry import retried
from parlour._replays.summary import accuracy, summary_of
from parlour._replays.verdicts import Choice, matters, verdict_on
from tests.games.heartbeat11 import test_missed as heartbeat11_missed
from tests.games.strive import test_missed as strive_missed
from tests.replays.played import played, sample

COACHED = ("strive", "heartbeat11")
TRUTH = {"strive": strive_missed.checked, "heartbeat11": heartbeat11_missed.checked}


@cache
def judged_sample(name):
    """The record, its verdicts, and each seat's summary."""
    record, known = read(sample(name).encode()), {}
    return record, known, [summary_of(record, s, inf, known) for s in range(len(record.names))]


def cut_short(record, moves, **ending):
    record = replace(record, moves=record.moves[:moves], **ending)
    return replace(record, scores=record.result()["scores"])


def check(record, summary):
    """What holds of every summary."""
    seat, play, split = summary["seat"], summary["play"], summary["split"]
    assert summary["done"]
    assert split["start"] + split["own"] + split["others"] + split["luck"] == split["result"]
    if winners := record.result()["winners"]:
        assert split["result"] == 100 * (seat in winners)
    assert 0 <= split["luck_share"] <= 100
    assert (play["accuracy"] is None) == (play["choices"] == 0)
    assert 0 <= (play["accuracy"] or 0) <= 100 - bool(play["mistakes"])
    assert len(play["mistakes"]) == min(3, play["mistake_count"]) <= play["choices"]
    costs = [each["cost"] for each in play["mistakes"]]
    assert costs == sorted(costs, reverse=True)
    for each in play["mistakes"]:
        assert record.moves[each["number"] - 1] == (seat, each["played"])
        assert each["better"] in set(each["view"]["legal_moves"]) - {each["played"]}
        assert 0 < each["cost"] <= each["chance"]
        assert say_reason(record.game, each["reason"])
        game = record.game_after(each["number"] - 1)
        TRUTH[record.game](game, seat, each["played"], each["better"], each["missed"])
    assert not play["habit"] or say_reason(record.game, play["habit"])


@pytest.mark.parametrize("name", COACHED)
def test_each_seat_gets_a_summary_that_adds_up(name):
    record, _, summaries = judged_sample(name)
    for summary in summaries:
        check(record, summary)
    assert any(summary["play"]["mistakes"] for summary in summaries)


@pytest.mark.parametrize("name", COACHED)
def test_a_retry_and_the_replays_better_move_agree_with_the_summary(name):
    record, known, summaries = judged_sample(name)
    marked = {each.number: each.move for each in review.better_moves(record, 0, inf, known)[0]}
    mistakes = [each for summary in summaries for each in summary["play"]["mistakes"]]
    assert {each["number"] for each in mistakes} & set(marked)
    for each in mistakes:
        number = each["number"]
        assert marked.get(number, each["better"]) == each["better"]
        again, best = (retried(record, number, [each[move]]) for move in ("played", "better"))
        assert (again["verdict"], again["solved"]) == ("same", False)
        assert [again[key] for key in ("cost", "chance", "missed", "view")] == [
            each[key] for key in ("cost", "chance", "missed", "after")
        ]
        assert (best["verdict"], best["solved"], best["reason"]) == ("best", True, each["reason"])


def test_a_retry_may_guess_first_and_is_then_judged_by_its_card():
    record = read(sample("strive").encode())
    number = next(
        number
        for number, verdict in sorted(judged_sample("strive")[1].items())
        if verdict.is_mistake
        and "," in verdict.better
        and record.game_after(number - 1).view(0)["guessable"]
    )
    view = record.game_after(number - 1).view(record.moves[number - 1][0])
    guess = parlour.bot("expert", 0).choose(view)

    first = retried(record, number, [guess])
    assert (first["goes_on"], first["solved"]) == (True, False)
    best = Choice(record.definition.coach.judge, first["view"]).best
    assert retried(record, number, [guess, best])["solved"]


def test_a_guess_that_gains_nothing_is_not_blamed_for_a_close_move():
    record = read(sample("strive").encode())
    game, judge = record.game_after(6), record.definition.coach.judge
    choice = Choice(judge, game.view(0))
    close = "-2,0"
    assert max(choice.chances[m] for m in choice.chances if "," in m) == choice.chance
    assert matters(choice.cost(close), choice.chance)

    assert not verdict_on(record, game, 0, close).is_mistake
    assert retried(record, 7, [close])["solved"]


def test_a_long_slide_is_explained_to_its_end():
    record, known = read(sample("slide").encode()), {}
    assert record.scores == [1, 7]

    summary = summary_of(record, 0, 0, known)
    while not summary["play"]:
        summary = summary_of(record, 0, 0, known)

    play = summary["play"]
    assert len(play["mistakes"]) == 3
    assert play["habit"]["params"]["moves"] >= 3
    far_behind = [each for each in known.values() if each.seat == 0 and 0 < each.chance < 0.1]
    assert sum(each.is_mistake for each in far_behind) >= 3


def test_a_small_cost_matters_when_little_is_left():
    assert matters(0.002, chance=0.01)
    assert not matters(0.002, chance=0.5)
    assert not matters(0.0005, chance=0.002)


def with_other_secrets(game, seat, chance):
    """The same game to this seat's eyes, with every card that it cannot see somewhere else."""
    position = game.position()
    if position["game"] == "strive":
        return parlour.from_position(game.view(seat), seed=chance.randrange(1000))
    hands = position["hands"]
    hidden = [card for at, hand in enumerate(hands) if at != seat for card in hand]
    hidden += position["deck"]
    chance.shuffle(hidden)
    dealt = [h if at == seat else [hidden.pop() for _ in h] for at, h in enumerate(hands)]
    return parlour.from_position({**position, "hands": dealt, "deck": hidden, "key": "7" * 64})


@pytest.mark.parametrize("name", COACHED)
def test_hidden_cards_and_the_future_change_no_verdict(name):
    record, known, _ = judged_sample(name)
    chance, mistakes = Random(14), [number for number in known if known[number].is_mistake]
    for number in {*mistakes[:8], *chance.sample(sorted(known), 8)}:
        (seat, move), game = record.moves[number - 1], record.game_after(number - 1)
        other = with_other_secrets(game, seat, chance)
        assert other.position() != game.position()
        strive_judge._without_cover.cache_clear()
        verdict = verdict_on(record, other, seat, move)
        # What a guess turned up, and which rival gained, are no part of the judgement.
        assert replace(verdict, luck=0, effects=()) == replace(known[number], luck=0, effects=())


def test_a_guess_is_as_often_lucky_as_its_odds_say():
    record = judged_sample("strive")[0]
    guesses = [(n, *each) for n, each in enumerate(record.moves) if each[1].startswith("guess")]
    swings = []
    for number, seat, guess in guesses[:6]:
        screen = record.definition.screen(record.game_after(number), seat)
        view, expected = record.game_after(number).view(seat), 0
        for each in screen["guesses"]:
            game = parlour.from_position({**view, "suit": each["value"]}, seed=0)
            swings.append(verdict_on(record, game, seat, guess).luck)
            expected += each["unseen"] * swings[-1]
        assert expected == pytest.approx(0, abs=1e-9)
    assert min(swings) < 0 < max(swings)


def test_the_stronger_bot_is_the_more_accurate():
    levels, verdicts = ("random", "casual", "expert"), []
    for seed in range(3):
        record, known = played("heartbeat11", 3, seed, levels, pawns=2, quick_start=True), {}
        summary_of(record, 0, inf, known)
        verdicts += known.values()
    random, casual, expert = (accuracy([v for v in verdicts if v.seat == s]) for s in range(3))
    assert random < casual < expert


def unusual_tables():
    """Every head count, and every value of every house rule."""
    for name in COACHED:
        for rule, values in definition_of(name).house_rule_values.items():
            for value in values[1:]:
                yield name, 4 if name == "heartbeat11" else 2, {rule: value}
    for players in (3, 5, 6, 7, 8):
        yield "heartbeat11", players, {"teams": players % 2 == 0, "pawns": 2}


@pytest.mark.parametrize(("name", "players", "rules"), list(unusual_tables()), ids=str)
def test_the_end_of_a_game_is_judged_at_any_table(name, players, rules):
    record = played(name, players, levels=["casual"], **rules)
    record, known = replace(record, given=len(record.moves) - 3 * players), {}
    for seat in range(players):
        check(record, summary_of(record, seat, inf, known))


def test_a_partners_mistake_costs_both_and_the_rivals_gain_it():
    record = played("heartbeat11", 6, levels=["random"], teams=True, pawns=2)
    record, known = replace(record, given=len(record.moves) - 24), {}
    summary_of(record, 0, inf, known)
    costly = [each for each in known.values() if each.cost]
    assert costly
    for each in costly:
        assert each.effects[each.seat] == each.effects[each.seat - 3] == -each.cost
        assert sum(each.effects) == pytest.approx(0)


@pytest.mark.parametrize("name", ["resigned", "on-time"])
def test_a_file_of_an_early_end_is_judged(name):
    record, _, summaries = judged_sample(name)
    for summary in summaries:
        check(record, summary)


@pytest.mark.parametrize("name", COACHED)
@pytest.mark.parametrize("moves", [0, 1, 3])
def test_giving_up_at_once_is_play_and_no_luck(name, moves):
    record = cut_short(played(name), moves, resigned=0)
    loser, winner = (summary_of(record, seat, inf, {}) for seat in (0, 1))
    check(record, loser)
    check(record, winner)
    assert loser["split"]["own"] < -25 < loser["split"]["luck"]
    assert winner["split"]["others"] > 25


def test_a_practice_game_counts_from_where_its_players_took_over():
    whole, known, _ = judged_sample("heartbeat11")
    record = read(replace(whole, given=60).text().encode())
    assert record.text().startswith("Parlour game, format 4\n")

    summary = summary_of(record, 1, inf, dict(known))

    check(record, summary)
    assert summary["total"] == summary["judged"] == len(record.moves) - 60
    assert summary["split"]["start"] == round(100 * review.chances(record)[60][1])
    mistakes = [n for n, each in known.items() if each.seat == 1 and each.is_mistake]
    assert summary["play"]["mistake_count"] == sum(n > 60 for n in mistakes) < len(mistakes)


@pytest.mark.parametrize("value", ["after move 46", "after move -1", "yes", ""])
def test_a_practice_line_that_does_not_fit_is_refused(value):
    text = sample("strive").replace("key:", f"practice: {value}\nkey:")
    with pytest.raises(Refusal, match=r"Line \d+: practice begins .* 0 to 45"):
        read(text.encode())


def test_a_summary_in_pieces_is_the_same_and_tells_the_own_play_first():
    record = cut_short(played("heartbeat11", quick_start=True), 20, resigned=1)
    whole = summary_of(record, 0, inf, {})
    known, pieces = {}, []
    while not pieces or not pieces[-1]["done"]:
        pieces.append(summary_of(record, 0, 0, known))
    assert pieces[-1] == whole
    assert pieces[0]["play"] is None
    assert any(each["play"] and not each["split"] for each in pieces)
