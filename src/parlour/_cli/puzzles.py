"""`parlour puzzles`."""

import json
from datetime import date
from typing import Annotated

import typer

from parlour._cli.failure import fail


def puzzles(
    game: Annotated[str, typer.Argument(help="The game's name, such as strive.")],
    as_json: Annotated[
        bool, typer.Option("--json", help="Print them as JSON, with positions and solutions.")
    ] = False,
) -> None:
    """List a game's puzzles."""
    from parlour._core.refusals import Refusal
    from parlour._games import definition_of
    from parlour._puzzles.sets import GRADES, daily, puzzles_of, rules_of

    try:
        found = puzzles_of(game)
    except Refusal as error:
        fail(error)
    if as_json:
        typer.echo("[\n" + ",\n".join(map(json.dumps, found)) + "\n]")
        return
    definition, today = definition_of(game), daily(game, date.today())
    typer.echo(f"{definition.title} has {len(found)} puzzles. {rules_of(definition).task}\n")
    typer.echo("  No.  Id        Grade   Goal")
    for number, puzzle in enumerate(found, 1):
        line = f"{number:5}  {puzzle['id']}  {GRADES[puzzle['grade']]:6}  {puzzle['goal']:4}"
        typer.echo(line + ("  today's puzzle" if puzzle is today else ""))
    typer.echo("\nAdd --json for their positions and solutions.")
