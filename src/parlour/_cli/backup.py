"""`parlour backup`."""

from typing import Annotated

import typer

from parlour._cli.failure import fail


def backup(
    target: Annotated[str, typer.Argument(help="A new file, or an empty PostgreSQL database.")],
    db: Annotated[
        str | None,
        typer.Option(
            metavar="PATH_OR_URL",
            envvar="PARLOUR_DB",
            help="The store to copy; by default the one in your data folder.",
        ),
    ] = None,
) -> None:
    """Copy the tables, decks, score books and progress, even while the server runs."""
    from parlour._store.backup import back_up
    from parlour._store.contract import StoreError
    from parlour._store.opening import default_path

    try:
        copied, lost = back_up(db or default_path(), target)
    except StoreError as error:
        fail(error)
    typer.echo(f"Copied {copied:,} entries. To play on from the copy, pass it to serve as --db.")
    if lost:
        fail(f"The store is damaged. The copy is sound, but lacks {', '.join(lost)}.")
