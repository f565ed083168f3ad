"""The `parlour` command. Each subcommand has its own module."""

import io
import os
import sys

import typer

from parlour._cli.arena import arena
from parlour._cli.backup import backup
from parlour._cli.printing import print_game
from parlour._cli.puzzles import puzzles
from parlour._cli.replay import replay
from parlour._cli.serve import serve
from parlour._cli.songs import songs

app = typer.Typer(
    help="Three table games for the people in the room or far away. Alone, it runs `serve`.",
    add_completion=False,
    # A traceback's local variables could hold a token or a password.
    pretty_exceptions_enable=False,
    context_settings={"help_option_names": ["-h", "--help"]},
)
for command in (serve, songs, arena, replay, puzzles, backup):
    app.command()(command)
app.command("print")(print_game)


@app.callback()
def _group() -> None:
    pass


def _set_up_output() -> None:
    """Pipes and files get UTF-8. Windows would give them a code page that lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            # A name that a terminal cannot show is no reason to crash.
            errors = "replace" if stream is sys.stdout else "backslashreplace"
            stream.reconfigure(encoding=None if stream.isatty() else "utf-8", errors=errors)
    if isinstance(sys.stdout, io.TextIOWrapper):
        # For the workers, in which own bots and games may print.
        os.environ["PYTHONIOENCODING"] = f"{sys.stdout.encoding}:replace"


def main() -> None:
    _set_up_output()
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["serve", *arguments]
    app(arguments, prog_name="parlour")
