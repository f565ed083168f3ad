"""What run.py does once it has a new enough Python. Only the standard library is there yet."""

import io
import os
import subprocess
import sys

from environment import PYTHON, ROOT, set_up

#: They need no browser and no server process.
QUICK_TESTS = (
    "tests/core",
    "tests/games",
    "tests/puzzles",
    "tests/tables",
    "tests/music/playlists",
    "tests/replays/test_saved_games.py",
)


def prepare(arguments: list[str]) -> list[str]:
    """Installs what the arguments need, and gives the command that carries them out."""
    write_utf8_to_pipes()
    # Not left to a .pth file, which Python may misread or skip. Workers and tests inherit it.
    paths = [str(ROOT / "src"), os.environ.get("PYTHONPATH")]
    os.environ["PYTHONPATH"] = os.pathsep.join(filter(None, paths))
    try:
        return [str(PYTHON), "-m", *module_for(arguments)]
    except KeyboardInterrupt:
        sys.exit("Stopped. The next start carries on from here.")


def write_utf8_to_pipes() -> None:
    """Windows would give them a code page that lacks most letters."""
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper) and not stream.isatty():
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
            os.environ["PYTHONIOENCODING"] = "utf-8:backslashreplace"


def module_for(arguments: list[str]) -> list[str]:
    if arguments[:1] == ["setup"]:
        set_up(*arguments[1:])
        sys.exit()
    if arguments[:1] == ["test"]:
        return pytest_for(arguments[1:])
    given = " ".join([*arguments, os.environ.get("PARLOUR_DB", "")])
    shared = "postgresql://" in given or "postgres://" in given
    set_up(*(["share"] if shared else []))
    return ["parlour", *arguments]


def pytest_for(arguments: list[str]) -> list[str]:
    set_up("test")
    os.chdir(ROOT)
    if arguments[:1] == ["quick"]:
        arguments = [*QUICK_TESTS, *arguments[1:]]
    elif subprocess.call([PYTHON, "-m", "tests.support.chromium"]):
        sys.exit(1)
    return ["pytest", "--numprocesses=auto", "--maxprocesses=4", "--dist=worksteal", *arguments]
