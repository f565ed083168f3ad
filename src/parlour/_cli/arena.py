"""`parlour arena`: bots against each other."""

import contextlib
import json
import os
import secrets
from pathlib import Path
from typing import TYPE_CHECKING, Annotated

import typer

from parlour._cli.failure import fail
from parlour._cli.game_files import GameFiles, add_games
from parlour._core.definition import AnyDefinition
from parlour._core.spelling import spelled
from parlour._core.types import HouseRules

if TYPE_CHECKING:
    from parlour._bots.arena import Contest, Outcome
    from parlour._bots.arena_report import Report


def arena(
    game: Annotated[str, typer.Argument(help="heartbeat11, strive or a game of your own.")],
    bots: Annotated[
        list[str],
        typer.Argument(
            help="Two or more: level1..level8, random, casual, expert, expert:NODES, module:Class."
        ),
    ],
    games: Annotated[int, typer.Option(min=1, help="Games for each pair of bots.")] = 100,
    players: Annotated[
        int | None,
        typer.Option(help="Seats, by default the fewest. A pair's first bot plays the rest."),
    ] = None,
    rule: Annotated[
        list[str] | None, typer.Option(metavar="OPTION=VALUE", help="A house rule. May repeat.")
    ] = None,
    preset: Annotated[
        str | None, typer.Option(help="House rules by name, such as keezen. --rule overrides them.")
    ] = None,
    seed: Annotated[int | None, typer.Option(min=0, help="Repeats an earlier run.")] = None,
    jobs: Annotated[
        int | None, typer.Option(min=1, max=256, help="Processes. By default one a core.")
    ] = None,
    game_files: GameFiles = None,
    as_json: Annotated[bool, typer.Option("--json", help="Print the results as JSON.")] = False,
    out: Annotated[Path | None, typer.Option(help="Also write that JSON to this file.")] = None,
) -> None:
    """Play bots against each other with seats rotated, and rate them."""
    from parlour._bots.arena import Contest
    from parlour._bots.arena_report import report
    from parlour._games import definition_of

    add_games(game_files)
    try:
        definition = definition_of(game.lower())
        chosen = dict(_house_rule(definition, text) for text in rule or ())
        house_rules = definition.checked_house_rules(chosen)
        players = _fewest_players(definition, house_rules) if players is None else players
        if preset is not None:
            named = _preset_rules(definition, preset.lower(), players)
            house_rules = definition.checked_house_rules({**named, **chosen})
        seed = secrets.randbits(32) if seed is None else seed
        contest = Contest(definition.name, players, house_rules, tuple(bots), seed)
        contest.check()
        if out:
            # Before the games, so that an hour of them is not lost to a typo.
            out.open("a").close()
    except ValueError as error:
        fail(str(error))
    except OSError as error:
        fail(f"Cannot write {out}: {error.strerror}.")

    played, stopped = _play(contest, games, jobs or _cores())
    if played:
        results = report(contest, played, complete=not stopped)
        text = json.dumps(results, indent=2)
        if as_json:
            typer.echo(text)
        else:
            _print_tables(results)
        if out:
            out.write_text(text + "\n", encoding="utf-8")
    if stopped:
        fail(stopped)


def _house_rule(definition: AnyDefinition, text: str) -> tuple[str, object]:
    option, equals, value = text.partition("=")
    if not equals:
        raise ValueError(f"Write a house rule as OPTION=VALUE, such as target=5, not {text!r}.")
    for allowed in definition.house_rule_values.get(option, ()):
        if spelled(allowed) == spelled(value):
            return option, allowed
    return option, int(value) if value.isdecimal() else value


def _preset_rules(definition: AnyDefinition, name: str, players: int) -> HouseRules:
    if name not in definition.presets:
        known = ", ".join(definition.presets) or "none"
        raise ValueError(f"{definition.name} has no preset {name!r}. It has: {known}.")
    return definition.preset_rules(name, players)


def _fewest_players(definition: AnyDefinition, house_rules: HouseRules) -> int:
    """The smallest head count that makes two sides."""
    two_sides = 2 * definition.team_size(house_rules)
    counts = definition.player_counts
    return next((count for count in counts if count >= two_sides), counts[0])


def _cores() -> int:
    return len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1


def _play(contest: "Contest", games: int, jobs: int) -> tuple[list["Outcome"], str | None]:
    """The games that were finished, and why the rest were not."""
    from rich.console import Console
    from rich.progress import MofNCompleteColumn, Progress

    from parlour._bots.arena import outcomes

    played = []
    total = games * len(contest.bots) * (len(contest.bots) - 1) // 2
    console = Console(stderr=True)
    columns = *Progress.get_default_columns(), MofNCompleteColumn()
    bar = Progress(*columns, console=console, transient=True, disable=not console.is_terminal)
    try:
        with bar, contextlib.closing(outcomes(contest, contest.fixtures(games), jobs)) as results:
            task = bar.add_task("Playing", total=total)
            for outcome in results:
                played.append(outcome)
                bar.advance(task)
    except ValueError as error:
        return played, str(error)
    except KeyboardInterrupt:
        return played, f"Stopped after {len(played)} of {total} games."
    return played, None


def _print_tables(results: "Report") -> None:
    from rich import box
    from rich.console import Console
    from rich.table import Column, Table

    def table(names: list[str], figures: list[str]) -> Table:
        columns = [Column(name, overflow="fold") for name in names]
        columns += [Column(name, justify="right", no_wrap=True) for name in figures]
        return Table(*columns, box=box.SIMPLE_HEAD, pad_edge=False)

    matches = table(["Bot", "Against"], ["Won-drawn-lost", "Wins", "95% interval", "Par"])
    for each in results["matches"]:
        matches.add_row(
            each["bot"],
            each["against"],
            "{wins}-{draws}-{losses}".format(**each),
            f"{each['share']:.1%}",
            "{:.1%} to {:.1%}".format(*each["interval"]),
            f"{each['par']:.0%}",
        )
    ratings = table(["Bot"], ["Elo", "95% interval", "CPU seconds a move"])
    for bot in sorted(results["bots"], key=lambda bot: -bot["rating"]):
        interval = "{:+} to {:+}".format(*bot["interval"]) if any(bot["interval"]) else "anchor"
        ratings.add_row(bot["bot"], f"{bot['rating']:+}", interval, f"{bot['seconds_a_move']:.4f}")
    console = Console(markup=False, emoji=False, highlight=False)
    console.print("{game}, {players} players, seed {seed}".format(**results), matches, ratings)
