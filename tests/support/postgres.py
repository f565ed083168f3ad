"""A PostgreSQL cluster of the tests' own, on loopback, that they may restart."""

import os
import secrets
import shutil
import subprocess
import tempfile
from pathlib import Path

from tests.support.server import free_port


def programs():
    """The folder with `initdb` and `pg_ctl`, or None."""
    debian = sorted(Path("/usr/lib/postgresql").glob("*/bin/initdb"))
    found = debian[-1] if debian else shutil.which("initdb")
    return Path(found).resolve().parent if found else None


class Cluster:
    def __init__(self):
        self.port = free_port()
        self.folder = Path(tempfile.mkdtemp(prefix="parlour-postgres-"))
        # PostgreSQL refuses to run as root.
        self._user = "postgres" if hasattr(os, "geteuid") and os.geteuid() == 0 else None
        if self._user:
            shutil.chown(self.folder, self._user)
        self._run("initdb", "-U", "parlour", "-A", "trust", "-E", "UTF8", "--no-sync")

    def _run(self, program, *arguments, check=True):
        command = [programs() / program, "-D", self.folder / "data", *arguments]
        subprocess.run(
            command, user=self._user, cwd=self.folder, stdout=subprocess.DEVNULL, check=check
        )

    def start(self):
        settings = f"-p {self.port} -c listen_addresses=127.0.0.1 -c unix_socket_directories="
        self._run("pg_ctl", "-w", "-l", self.folder / "log", "-o", settings, "start")

    def stop(self, mode="fast", check=True):
        """The mode "immediate" is a crash."""
        self._run("pg_ctl", "-w", "-m", mode, "stop", check=check)

    def url(self, database):
        return f"postgresql://parlour@127.0.0.1:{self.port}/{database}"

    def new_database(self):
        import psycopg

        name = f"test_{secrets.token_hex(6)}"
        with psycopg.connect(self.url("postgres"), autocommit=True) as connection:
            connection.execute(f"CREATE DATABASE {name}")
        return self.url(name)

    def __enter__(self):
        self.start()
        return self

    def __exit__(self, *_):
        self.stop("immediate", check=False)
        shutil.rmtree(self.folder)
