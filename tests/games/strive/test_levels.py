"""The ladder's levels: what each one sees and overlooks, and the network of the upper ones."""

import hashlib
import importlib.util
import itertools
import json
from pathlib import Path
from random import Random

import pytest

import parlour
from parlour._core.ladder import LADDER_LEVELS
from parlour._games.strive.bots import network, selective
from parlour._games.strive.bots.expert import Analysis
from parlour._games.strive.bots.network import BENDS, SCALE, UNITS
from parlour._games.strive.bots.search import UNBEATABLE
from parlour._games.strive.bots.survey import COUNTS, Surveyor
from tests.games.strive import reference
from tests.games.strive.boards import game, random_turns
from tests.games.strive.test_against_reference import scattered

NOVICES = LADDER_LEVELS[:3]
SHIPPED = json.loads(Path(network.__file__).with_suffix(".json").read_text())


def answers(level, playing, nodes=200, seeds=40):
    view = playing.view(playing.to_move()[0])
    return {parlour.bot(level, seed, nodes=nodes).choose(view) for seed in range(seeds)}


def play_out(playing, bots):
    moves = []
    while not playing.is_over():
        (seat,) = playing.to_move()
        moves.append(bots[seat].choose(playing.view(seat)))
        playing.play(seat, moves[-1])
    return moves


def scoring_cells(position, seat):
    board = {reference.place(cell): mark for cell, mark in position["board"].items()}
    cells = reference.open_cells(board, seat)
    return {reference.name(xy) for xy in cells if any(reference.formations(board, seat, xy))}


def beside_own(position, seat):
    own = [reference.place(cell) for cell, mark in position["board"].items() if mark == str(seat)]
    return {reference.name((x + dx, y + dy)) for x, y in own for dx, dy in reference.SIDES}


# Seat 1 threatens on 1,2. Seat 0 can block it, or threaten a farm of its own from -1,1 or -1,2.
THEIR_FARM = ". A B .\n. 0 1 1\n. 0 . 1"
THEIR_ATHLETE = "* A B . .\n. 0 * . .\n. 0 . 0 1"


@pytest.mark.parametrize(("drawing", "careless"), [(THEIR_FARM, 2), (THEIR_ATHLETE, 3)])
def test_the_lowest_levels_overlook_a_threat_and_build_on(drawing, careless):
    playing = game(drawing)
    after = reference.outcomes(playing.position())
    assert scoring_cells(playing.position(), 1) == {"1,2"}
    for level in NOVICES[:careless]:
        moves = answers(level, playing, seeds=60)
        assert moves > {"1,2"}
        assert moves <= beside_own(playing.position(), 0)
        # Level 1 does not always think of its own farm either.
        if level != "level1" and drawing == THEIR_FARM:
            assert all(scoring_cells(after[move], 0) for move in moves - {"1,2"})
    for level in NOVICES[careless:]:
        assert answers(level, playing) == {"1,2"}


@pytest.mark.parametrize("level", NOVICES[1:])
def test_a_greedy_level_takes_a_point_though_it_then_loses(level):
    # Covering 5,1 would stop both ends of the soldier. The extra card can block neither.
    drawing = ". A B . . . . . .\n0 0 . . . 1 1 1 .\n0 . . . . . 0 . ."
    playing = game(drawing, coverable="5,1", scores=[0, 6])
    assert answers(level, playing) == {"0,2"}
    assert answers("level6", playing, seeds=3) == {"5,1"}


def test_level1_misses_a_point_now_and_then():
    playing = game("A B .\n0 1 .\n. . *")
    assert answers("level1", playing) > {"2,1"}
    assert answers("level2", playing) == {"2,1"}


@pytest.mark.parametrize("level", NOVICES[:2])
def test_a_weak_level_lays_no_card_without_a_purpose(level):
    cards = 0
    for seed in range(2):
        playing, bot = parlour.new_game("strive", seed=seed, guess="off"), parlour.bot(level, seed)
        while not playing.is_over():
            (seat,) = playing.to_move()
            position, move = playing.position(), bot.choose(playing.view(seat))
            playing.play(seat, move)
            after = reference.outcomes(position)
            beside = beside_own(position, seat)
            if move in beside or after[move]["scores"] != position["scores"]:
                continue
            # Any other card makes a threat, or avoids one that each card beside its own leaves.
            cards += 1
            left = scoring_cells(after[move], 1 - seat)
            assert scoring_cells(after[move], seat) or all(
                scoring_cells(after[other], 1 - seat) - left for other in beside & after.keys()
            )
    assert cards > 10


@pytest.mark.parametrize("level", LADDER_LEVELS[3:])
def test_an_upper_level_sees_every_move_however_few_its_nodes(level):
    assert answers(level, game(THEIR_FARM, scores=[3, 6]), nodes=1, seeds=10) == {"1,2"}


def test_an_upper_level_sees_every_move_on_the_widest_table():
    board = {"2,1": "1", "3,1": "1", "2,2": "1", "3,3": "0", "390,390": "*", "-390,-390": "*"}
    for x in range(10, 50, 6):
        board |= {f"{x},9": "0", f"{x + 1},10": "1"}
    playing = parlour.from_position({"game": "strive", "board": board, "scores": [0, 6]}, seed=1)
    assert answers("level5", playing, nodes=None, seeds=4) == {"3,2"}


def test_a_search_forgets_positions_past_its_limit_and_plays_the_same(monkeypatch):
    look, remembered = selective.SelectiveSearch._look, []

    def counting(search, *arguments):
        remembered.append(len(search._sights) * search.evaluator.half)
        return look(search, *arguments)

    def moves():
        remembered.clear()
        bot = parlour.bot("level6", 1)
        return play_out(parlour.new_game("strive", seed=1, target=3), [bot, bot])

    monkeypatch.setattr(selective.SelectiveSearch, "_look", counting)
    usual = moves()
    limit = max(remembered) // 10
    monkeypatch.setattr(selective, "_REMEMBERED_CELLS", limit)
    assert moves() == usual
    assert max(remembered) <= limit


def test_nodes_take_the_place_of_a_levels_own_budget():
    def moves(level, nodes):
        bot = parlour.bot(level, 1, nodes=nodes)
        return play_out(parlour.new_game("strive", seed=1, target=3), [bot, bot])

    assert moves("level8", 1) == moves("level5", None) != moves("level5", 150)


@pytest.mark.parametrize("level", LADDER_LEVELS[:6])
def test_a_level_plays_odd_positions_under_every_house_rule(level):
    for seed in range(40):
        playing, bot = scattered(seed), parlour.bot(level, seed)
        play_out(playing, [bot, bot])
        assert playing.result()


@pytest.mark.parametrize(
    ("upper", "lower"), [("casual", "level1"), ("level3", "level1"), ("level5", "level3")]
)
def test_the_higher_bot_wins_most_games(upper, lower):
    wins = 0
    for seed in range(12):
        playing, side = parlour.new_game("strive", seed=seed), seed % 2
        play_out(playing, {side: parlour.bot(upper, seed), 1 - side: parlour.bot(lower, seed)})
        wins += playing.result()["winners"] == [side]
    assert wins >= 8


def test_the_old_levels_keep_their_moves():
    moves = []
    for seed, names in enumerate([("expert", "casual"), ("random", "expert")]):
        bots = [parlour.bot(name, seed, nodes=300) for name in names]
        moves += play_out(parlour.new_game("strive", seed=seed), bots)
    assert hashlib.sha256(" ".join(moves).encode()).hexdigest()[:16] == "896dae6cecbd6c2b"


def quiet_positions(seed):
    """The views and analyses of a random game, where the mover can lay a card and cannot score."""
    playing = parlour.new_game("strive", seed=seed)
    for _ in itertools.islice(random_turns(playing, seed), 80):
        view = playing.view(None)
        analysis = Analysis(view)
        if analysis.state.playable and not analysis.state.scoring and not view["coverable"]:
            yield playing, analysis


def test_the_survey_finds_the_threats_and_the_cells_that_make_one():
    set_ups_found = 0
    for playing, analysis in quiet_positions(5):
        seat, mine, theirs, flipped, needs, left, _ = analysis.root
        grid, position = analysis.state.grid, playing.position()
        surveyor = Surveyor(grid)
        cells = surveyor.cell_sets(seat, mine, theirs, flipped)
        counts, (threats, _, set_ups, _, _) = surveyor.survey(cells, needs, left, 0, 0, False)
        counts = dict(zip(COUNTS, counts, strict=True))
        after = reference.outcomes(position | {"guessable": None})
        assert counts["my_cells"] == len(after)
        assert set(grid.names(threats)) == scoring_cells(position, 1 - seat)
        threatening = {move for move in after if scoring_cells(after[move], seat)}
        set_ups_found += len(threatening)
        assert threatening == set(grid.names(set_ups & surveyor.low))
    assert set_ups_found > 50


def test_the_packed_network_agrees_with_plain_arithmetic():
    chance = Random(1)
    for _ in range(30):
        counts = [chance.choice([0, 0, 1, 2, 3, 7, 20, 1000]) for _ in COUNTS]
        units = list(SHIPPED["bias"][0])
        for name, count in zip(COUNTS, counts, strict=True):
            for (low, high), row in zip(itertools.pairwise(BENDS), SHIPPED[name], strict=True):
                steps = max(0, min(count, high) - low)
                units = [u + w * steps // (high - low) for u, w in zip(units, row, strict=True)]
        active = [max(0, unit) for unit in units]
        plain = sum(active[: UNITS // 2]) - sum(active[UNITS // 2 :])
        assert network.shipped().advantage(counts) == plain / SCALE


def test_no_counts_can_overflow_the_networks_lanes():
    # The most that each unit can reach, up or down.
    rows = itertools.chain(*SHIPPED.values())
    reach = [sum(map(abs, weights)) for weights in zip(*rows, strict=True)]
    assert max(reach) < 2 ** (network._LANE - 1)
    assert max(sum(reach[: UNITS // 2]), sum(reach[UNITS // 2 :])) < 2**network._LANE - 1


class Unpruned(selective.SelectiveSearch):
    def _best(self, node, options, last, depth, alpha, beta):
        best = max(self.after_lay(node, *option, depth, -9, 9) for option in options)
        return (
            best + self.odds[node[0]] * (self._cover(node, last, depth, best) - best)
            if last
            else best
        )


def test_betting_against_the_cover_leaves_the_value_as_it_is(monkeypatch):
    monkeypatch.setattr(selective, "_WIDTHS", (99, 99, 99))
    monkeypatch.setattr(selective, "_MARGIN", 99)
    for playing, analysis in itertools.islice(quiet_positions(3), 25):
        grid, values = analysis.state.grid, []
        for kind in (selective.SelectiveSearch, Unpruned):
            search = kind(grid, 3, analysis.search.odds, network.shipped())
            search.nodes_left = 10**6
            last = grid.bit(playing.view(None)["guessable"])
            values.append(search.value(analysis.root, last, 2, -UNBEATABLE, UNBEATABLE))
        assert values[0] == pytest.approx(values[1])


def test_the_training_script_repeats_itself_and_learns(monkeypatch):
    pytest.importorskip("numpy", reason="training needs numpy")
    path = Path(__file__).parents[3] / "scripts" / "train_strive.py"
    spec = importlib.util.spec_from_file_location("train_strive", path)
    script = importlib.util.module_from_spec(spec)
    spec.loader.exec_module(script)
    monkeypatch.setattr(script, "STEPS", 60)
    weights = script.train(generations=3, games=2)
    assert weights == script.train(generations=3, games=2)
    assert list(weights) == list(SHIPPED) == ["bias", *COUNTS]
    ahead, behind = ([3 * (name == lead) for name in COUNTS] for lead in ("ahead", "behind"))
    assert network.Network(weights).advantage(ahead) > network.Network(weights).advantage(behind)
