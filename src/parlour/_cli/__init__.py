"""The `parlour` command. Each subcommand has its own module."""

import io
import sys

import typer

from parlour._cli.arena import arena
from parlour._cli.backup import backup
from parlour._cli.printing import print_game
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
for command in (serve, songs, arena, replay, backup):
    app.command()(command)
app.command("print")(print_game)


@app.callback()
def _group() -> None:
    pass


def main() -> None:
    if isinstance(sys.stdout, io.TextIOWrapper):
        # A name that this terminal cannot show is no reason to crash.
        sys.stdout.reconfigure(errors="replace")
    arguments = sys.argv[1:]
    if not arguments or (arguments[0].startswith("-") and arguments[0] not in ("-h", "--help")):
        arguments = ["serve", *arguments]
    app(arguments, prog_name="parlour")
