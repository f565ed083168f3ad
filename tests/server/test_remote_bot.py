import subprocess
import sys
from pathlib import Path

from tests.server.kit import ok, serving

EXAMPLE = Path(__file__).parents[2] / "examples" / "remote_bot.py"


def test_the_example_plays_a_game_through_a_restart_within_the_usual_limits(tmp_path, monkeypatch):
    monkeypatch.setenv("NO_PROXY", "127.0.0.1")
    with serving(tmp_path) as api:
        table = api.table(bots=["random"], house_rules={"target": 3})
        command = [sys.executable, EXAMPLE, api.url, table.code.lower()]
        with subprocess.Popen(command, stdout=subprocess.PIPE, text=True) as bot:
            try:
                assert bot.stdout.readline().startswith(f"Seated at {table.code}")
                api.server.restart()
                ok(table.start())
                printed, _ = bot.communicate(timeout=120)
            finally:
                bot.kill()
        assert bot.returncode == 0
        assert printed.strip() == str(table.look()["result"])
