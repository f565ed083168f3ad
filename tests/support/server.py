"""A real server process on loopback."""

import os
import socket
import subprocess
import sys
import time
from pathlib import Path

import httpx


def free_port():
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        return probe.getsockname()[1]


def wait_until(condition, what="the condition", seconds=60):
    """Polls until the condition gives something true, and returns that."""
    deadline = time.monotonic() + seconds
    while not (found := condition()):
        assert time.monotonic() < deadline, f"Gave up waiting for {what}."
        time.sleep(0.05)
    return found


class Server:
    """Keeps its port and store across restarts. As a context manager it starts and stops."""

    def __init__(self, folder, *options, db=None, env=None, command=None):
        self.folder = Path(folder)
        self.folder.mkdir(parents=True, exist_ok=True)
        self.options = [str(option) for option in options]
        self.db = str(db or self.folder / "parlour.sqlite3")
        self.env = env or {}
        self.command = command or [sys.executable, "-m", "parlour"]
        self.port = free_port()
        self.url = f"http://127.0.0.1:{self.port}"
        self.process = None
        self._log = self.folder / f"server-{self.port}.log"

    def start(self):
        address = ["--host", "127.0.0.1", "--port", str(self.port), "--no-browser"]
        with self._log.open("ab") as log:
            self.process = subprocess.Popen(
                [*self.command, "serve", *address, "--db", self.db, *self.options],
                stdin=subprocess.DEVNULL,
                stdout=log,
                stderr=log,
                cwd=self.folder,
                env={**os.environ, "PYTHONUNBUFFERED": "1", **self.env},
            )
        with httpx.Client(trust_env=False, verify=False) as client:
            wait_until(lambda: self._healthy(client), "the server to start", 120)
        return self

    def _healthy(self, client):
        assert self.process.poll() is None, f"The server exited:\n{self.output()}"
        try:
            return client.get(f"{self.url}/api/health").is_success
        except httpx.TransportError:
            return False

    def output(self):
        """All that it has printed, over every start."""
        return self._log.read_text("utf-8", "replace")

    def stop(self):
        """Asks it to shut down, and returns its exit status."""
        if self.process is None:
            return None
        self.process.terminate()
        try:
            return self.process.wait(30)
        finally:
            self.kill()

    def kill(self):
        self.process.kill()
        self.process.wait()

    def restart(self):
        """As after a crash."""
        self.kill()
        return self.start()

    def __enter__(self):
        try:
            return self.start()
        except BaseException:
            self.kill()
            raise

    def __exit__(self, failure, *_):
        self.stop()
        if failure is None:
            assert "Traceback" not in self.output(), self.output()
