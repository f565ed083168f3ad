import io
import os
import re
import signal
import socket
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

import pytest
import zxingcpp
from PIL import Image
from rich.console import Console
from websockets.exceptions import ConnectionClosedOK

from parlour._cli.welcome import print_qr
from parlour._server.addresses import ranked
from tests.server.kit import Api, serving
from tests.support.server import wait_until

SERVE = [sys.executable, "-m", "parlour", "serve", "--host", "127.0.0.1"]
linux_only = pytest.mark.skipif(sys.platform != "linux", reason="It reads /proc or runs sh.")


def complaint(folder, *options):
    command = [*SERVE, "--no-browser", "--port", "0", "--db", folder / "db", *options]
    ended = subprocess.run(command, capture_output=True, text=True, timeout=120)
    assert (ended.returncode, ended.stdout) == (1, "")
    [line] = ended.stderr.splitlines()
    return line


def script(path, text):
    path.write_text(f"#!/bin/sh\n{text}\n")
    path.chmod(0o755)
    return str(path)


def test_a_busy_port_gets_one_line(tmp_path):
    with socket.create_server(("127.0.0.1", 0)) as busy:
        port = busy.getsockname()[1]
        assert f"Port {port} is in use" in complaint(tmp_path, "--port", str(port))


def test_a_folder_that_cannot_be_written_gets_one_line(tmp_path):
    (tmp_path / "file").touch()
    assert str(tmp_path / "file") in complaint(tmp_path, "--db", tmp_path / "file" / "db")


@pytest.mark.parametrize("option", ["--public-url", "--trusted-proxy", "--music"])
def test_a_wrong_option_gets_one_line(tmp_path, option):
    assert "nonsense" in complaint(tmp_path, option, "nonsense")


@linux_only
def test_it_prints_its_real_port_opens_the_browser_and_keeps_a_laptop_awake(tmp_path):
    opened, awake = tmp_path / "opened", tmp_path / "awake"
    script(tmp_path / "caffeinate", f'touch "{awake}"; cat; rm "{awake}"')
    env = os.environ | {
        "BROWSER": script(tmp_path / "browser", f'echo "$1" > "{opened}"'),
        "PATH": f"{tmp_path}:{os.environ['PATH']}",
        "PARLOUR_IDLE": "0.2",
    }
    command = [*SERVE, "--port", "0", "--db", tmp_path / "db"]
    with subprocess.Popen(command, stdout=subprocess.PIPE, text=True, env=env) as process:
        try:
            url = next(found[0] for line in process.stdout if (found := re.search("http.*", line)))
            wait_until(lambda: opened.exists() and opened.read_text().strip() == url)
            with Api(url.rstrip("/")).table(people=2, start=True).device():
                wait_until(awake.exists)
            wait_until(lambda: not awake.exists())
            process.send_signal(signal.SIGINT)
            assert process.wait(60) == 0
        finally:
            process.kill()


def test_stopping_answers_the_long_polls_and_closes_the_sockets(tmp_path):
    with serving(tmp_path) as api, ThreadPoolExecutor(1) as pool:
        table = api.table(people=2, start=True)
        api.table(bots=["expert"] * 2, start=True).look(after=1)
        with table.device() as device:
            poll = pool.submit(table.look, after=1)
            wait_until(lambda: api.metric("parlour_long_polls") == 1)
            assert api.server.stop() == 0
            assert poll.result()["version"] == 1
            with pytest.raises(ConnectionClosedOK):
                device.until("pong")
    assert api.server.output().strip().endswith("carries on next time.")


@linux_only
def test_thinking_processes_die_with_the_server(tmp_path):
    def running(pid):
        try:
            return Path(f"/proc/{pid}/stat").read_text().rpartition(") ")[2][0] != "Z"
        except OSError:
            return False

    with serving(tmp_path) as api:
        api.table(bots=["casual"] * 2, start=True).look(after=1)
        threads = Path(f"/proc/{api.server.process.pid}/task").glob("*/children")
        workers = [pid for each in threads for pid in each.read_text().split()]
        assert workers
        api.server.kill()
        wait_until(lambda: not any(map(running, workers)))


def test_the_terminals_qr_code_reads_back():
    console = Console(file=io.StringIO())
    print_qr(console, "http://192.168.1.20:7529/")
    lines = console.file.getvalue().splitlines()
    image = Image.new("L", (len(lines[0]), 2 * len(lines)), 255)
    for y, line in enumerate(lines):
        for x, block in enumerate(line):
            image.putpixel((x, 2 * y), 0 if block in "▀█" else 255)
            image.putpixel((x, 2 * y + 1), 0 if block in "▄█" else 255)
    large = image.resize((image.width * 6, image.height * 6), Image.NEAREST)
    assert zxingcpp.read_barcode(large).text == "http://192.168.1.20:7529/"


def test_the_rooms_network_comes_before_containers_and_vpns():
    found = [
        ("lo", "127.0.0.1"),
        ("eth1", "169.254.3.4"),
        ("docker0", "172.17.0.1"),
        ("VirtualBox Host-Only Ethernet Adapter", "192.168.56.1"),
        ("tun0", "10.8.0.2"),
        ("eth0", "192.168.7.2"),
        ("wlan0", "10.0.0.12"),
    ]
    best_first = ranked(found, routed={"tun0", "wlan0"})
    assert best_first[:2] == ["10.0.0.12", "192.168.7.2"]
    assert best_first[-1] == "169.254.3.4"
    assert "127.0.0.1" not in best_first
