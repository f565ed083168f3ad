"""The expert against OpenSpiel's Python ISMCTS bot, in duels with seats rotated.

    python benchmarks/ismcts.py strive --games 40

ISMCTS gets as much CPU time for each move as the expert has used on average. Its random rollouts
run straight on Parlour's engine, which is faster than through OpenSpiel's own evaluator.
"""

import argparse
import contextlib
import time
from dataclasses import dataclass
from random import Random
from typing import Any

import numpy as np
import pyspiel
from open_spiel.python.algorithms import ismcts, mcts

import parlour
import parlour.adapters.openspiel
from parlour._bots.arena_report import wilson


@dataclass
class Clock:
    seconds: float = 0.0
    moves: int = 0
    rollouts: int = 0

    def mean(self) -> float:
        return self.seconds / max(1, self.moves)


class Rollouts(mcts.RandomRolloutEvaluator):  # type: ignore[misc]
    def __init__(self, chance: Random, clock: Clock) -> None:
        super().__init__()
        self.chance, self.clock = chance, clock

    def evaluate(self, state: Any) -> list[float]:
        self.clock.rollouts += 1
        game = state.game.copy()
        while seats := game.to_move():
            game.play(seats[0], self.chance.choice(game.legal_moves(seats[0])))
        winners = game.result()["winners"]
        return [(seat in winners) - (1 - seat in winners) for seat in (0, 1)]


class TimedBot(ismcts.ISMCTSBot):  # type: ignore[misc]
    def think(self, state: Any, seconds: float, chance: Random) -> int:
        deadline = time.process_time() + seconds

        def resample(state: Any, player: int) -> Any:
            if time.process_time() > deadline and self._root_node.total_visits > 0:
                raise TimeoutError
            return state.resample_from_infostate(player, chance.random)

        self.set_resampler(resample)
        with contextlib.suppress(TimeoutError):
            self.run_search(state)
        actions, weights = zip(*self.get_final_policy(state, self._root_node), strict=True)
        return int(chance.choices(actions, weights)[0])


def duel(
    game: Any, side: int, options: argparse.Namespace, chance: Random, clocks: list[Clock]
) -> float:
    """The expert's return, playing that seat."""
    expert = parlour.bot("expert", chance.getrandbits(32), nodes=options.nodes)
    rival = TimedBot(
        game,
        Rollouts(chance, clocks[1]),
        uct_c=1.4,
        max_simulations=10**9,
        random_state=np.random.RandomState(chance.getrandbits(32)),
        final_policy_type=ismcts.ISMCTSFinalPolicyType.MAX_VISIT_COUNT,
    )
    state = game.new_initial_state()
    while not state.is_terminal():
        seat, actions = state.current_player(), state.legal_actions()
        if state.is_chance_node() or len(actions) == 1:
            state.apply_action(chance.choice(actions))
            continue
        started = time.process_time()
        if seat == side:
            move = expert.choose(state.game.view(seat))
            action = next(each for each in actions if state.action_to_string(each) == move)
        else:
            action = rival.think(state, options.seconds or clocks[0].mean(), chance)
        clocks[seat != side].seconds += time.process_time() - started
        clocks[seat != side].moves += 1
        state.apply_action(action)
    return float(state.returns()[side])


def main() -> None:
    parser = argparse.ArgumentParser(
        description=__doc__, formatter_class=argparse.RawDescriptionHelpFormatter
    )
    parser.add_argument("game", choices=["heartbeat11", "strive"])
    parser.add_argument("--games", type=int, default=40)
    parser.add_argument("--nodes", type=int, help="the expert's budget")
    parser.add_argument("--seconds", type=float, help="give ISMCTS this long for a move instead")
    parser.add_argument("--params", help="house rules, such as target=3")
    parser.add_argument("--seed", type=int, default=1)
    options = parser.parse_args()
    params = ",".join(filter(None, ["players=2", options.params]))
    game = pyspiel.load_game(f"parlour_{options.game}({params})")
    chance, clocks = Random(options.seed), [Clock(), Clock()]
    returns = [duel(game, n % 2, options, chance, clocks) for n in range(options.games)]
    low, high = wilson(returns.count(1), options.games)
    print(
        "| Game | Games | Expert won-drawn-lost | 95% interval | CPU s a move | Rollouts a move |"
    )
    print("|---|---|---|---|---|---|")
    print(
        f"| {options.game} | {options.games} "
        f"| {returns.count(1)}-{returns.count(0)}-{returns.count(-1)} | {low:.0%} to {high:.0%} "
        f"| {clocks[0].mean():.3f} against {clocks[1].mean():.3f} "
        f"| {clocks[1].rollouts / max(1, clocks[1].moves):.0f} |"
    )


if __name__ == "__main__":
    main()
