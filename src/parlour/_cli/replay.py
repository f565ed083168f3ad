"""`parlour replay`."""

from pathlib import Path
from tempfile import TemporaryDirectory
from typing import TYPE_CHECKING, Annotated

import typer

from parlour._cli.failure import fail
from parlour._cli.game_files import GameFiles, add_games
from parlour._cli.serve import run_server

if TYPE_CHECKING:
    from parlour._replays.record import Record
    from parlour._server.context import ServerContext


def replay(
    file: Annotated[Path, typer.Argument(help="A game that was saved from its replay.")],
    text: Annotated[
        bool, typer.Option("--text", help="Print the moves and the coach's notes instead.")
    ] = False,
    game_files: GameFiles = None,
    no_browser: Annotated[
        bool, typer.Option("--no-browser", help="Only print the replay's address.")
    ] = False,
) -> None:
    """Step through a saved game in your browser, with the coach."""
    from parlour._replays.transcript import heading, transcript

    add_games(game_files)
    record = _opened(file)
    typer.echo(heading(record))
    if text:
        for line in transcript(record):
            typer.echo(line)
    else:
        _show(record, browser=not no_browser)


def _opened(file: Path) -> "Record":
    from parlour._core.refusals import Refusal
    from parlour._replays.lines import MOST_BYTES
    from parlour._replays.reading import read
    from parlour._replays.suspects import with_cause

    try:
        with file.expanduser().open("rb") as stream:
            return read(stream.read(MOST_BYTES + 1))
    except (OSError, RuntimeError) as error:
        fail(f"Cannot read {file} ({getattr(error, 'strerror', error)}).")
    except Refusal as error:
        fail(f"{file}: {with_cause(error)}")


def _show(record: "Record", browser: bool) -> None:
    """Shows the replay on a server of its own, for this computer only, that keeps nothing."""
    from parlour._cli.welcome import has_desktop, open_browser
    from parlour._server.options import Options

    def ready(context: "ServerContext") -> None:
        context.replay_file = record
        url = f"http://127.0.0.1:{context.options.port}/#/replay/file"
        typer.echo(f"\nThe replay is at {url}\nCtrl+C closes it.")
        if browser and has_desktop():
            open_browser(url)

    with TemporaryDirectory(prefix="parlour-replay-") as folder:
        run_server(Options("127.0.0.1", 0, Path(folder) / "store", rate_limit=False), ready)
