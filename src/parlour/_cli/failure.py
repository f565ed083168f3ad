"""How every command gives up."""

from typing import NoReturn

import typer


def fail(cause: object) -> NoReturn:
    """One plain line on standard error, and exit status 1."""
    typer.echo(str(cause), err=True)
    raise typer.Exit(1)
