"""The embedded database: one file, synced on every commit."""

import os
import sqlite3
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from pathlib import Path
from typing import Any

from parlour._store.contract import Damaged, StoreError, Unavailable
from parlour._store.database import TRIAL_BYTES, Database, Row, pending_migrations

APPLICATION_ID = int.from_bytes(b"Prlr")
LOCK_WAIT_SECONDS = 2
#: The write-ahead log's pages go into the main file once it has this many.
CHECKPOINT_PAGES = 4000
_INDEXED_LOGS = "SELECT log FROM parlour_entries INDEXED BY parlour_logs WHERE number = 0"
MIGRATIONS: list[list[str]] = [
    [
        """CREATE TABLE parlour_entries (
            log TEXT NOT NULL, number INTEGER NOT NULL, entry BLOB NOT NULL,
            checksum INTEGER NOT NULL, written INTEGER NOT NULL, PRIMARY KEY (log, number)
        ) WITHOUT ROWID""",
        "CREATE INDEX parlour_logs ON parlour_entries (log) WHERE number = 0",
    ],
    # Format 2 has the same tables. Its rooms and its resigned games are new, and old rooms are
    # converted as they are read.
    [],
    # So has format 3. It adds tournaments, games that end on time, and more seats and house rules.
    [],
    # And format 4. It adds progress, the mark of a hint, and games that start from a position.
    [],
]
#: SQLite's faults that the host can mend, in plain words.
_CAUSES = {
    sqlite3.SQLITE_FULL: "the disk is full. Free some space",
    sqlite3.SQLITE_IOERR: "the disk is full, unplugged or failing. Free some space, or check it",
    sqlite3.SQLITE_BUSY: "another program has locked it. Close that program",
}


def create_if_absent(path: Path) -> None:
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        if not path.is_file():
            # Only its owner may read it: a store holds the seeds of running games.
            os.close(os.open(path, os.O_CREAT | os.O_RDWR, 0o600))
    except OSError as error:
        raise StoreError(
            f"Cannot write to {path} ({error.strerror}). Choose another place with --db."
        ) from error


class Sqlite(Database):
    def __init__(self, path: Path) -> None:
        self._path = path
        create_if_absent(path)
        with self._as_store_errors():
            self._connection = sqlite3.connect(
                path, timeout=LOCK_WAIT_SECONDS, isolation_level=None, check_same_thread=False
            )
            self._connection.execute("PRAGMA synchronous = FULL")
            # On macOS a plain fsync leaves the data in the drive's cache.
            self._connection.execute("PRAGMA fullfsync = ON")
            # Each game in play writes to a page of its own, so keep room for thousands of pages.
            self._connection.execute("PRAGMA cache_size = 4000")
            self._connection.execute(f"PRAGMA wal_autocheckpoint = {CHECKPOINT_PAGES}")

    def query(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        with self._as_store_errors():
            return self._connection.execute(sql, values).fetchall()

    def insert(self, rows: Sequence[Row]) -> list[bool]:
        # One statement for all rows: after each one, this thread has to win back the GIL.
        sql = "INSERT INTO parlour_entries VALUES " + ",".join(["(?,?,?,?,?)"] * len(rows))
        with self._as_store_errors():
            try:
                self._connection.execute(sql, list(chain.from_iterable(rows)))
            except sqlite3.IntegrityError:
                return self._insert_each(rows)
        return [True] * len(rows)

    def _insert_each(self, rows: Sequence[Row]) -> list[bool]:
        sql = "INSERT OR IGNORE INTO parlour_entries VALUES (?,?,?,?,?)"
        with self._transaction():
            return [self._connection.execute(sql, row).rowcount == 1 for row in rows]

    def try_writing(self) -> None:
        with self._as_store_errors(), self._transaction():
            sql = "INSERT INTO parlour_entries VALUES ('trial', 0, zeroblob(?), 0, 0)"
            self._connection.execute(sql, [TRIAL_BYTES])
            self._connection.execute("DELETE FROM parlour_entries WHERE log = 'trial'")

    def snapshot(self, lost: list[str]) -> Iterator[list[Row]]:
        self.query("BEGIN")
        try:
            logs = self.query("SELECT DISTINCT log FROM parlour_entries")
        except Damaged:
            # The index has pages of its own, which may have survived.
            logs = self.query(_INDEXED_LOGS)
        # Log by log, so that a damaged page costs only the logs on it.
        for (log,) in logs:
            try:
                found = self.query("SELECT * FROM parlour_entries WHERE log = ?", log)
            except Damaged:
                lost.append(log)
                continue
            for first in range(0, len(found), 500):
                yield [Row(*values) for values in found[first : first + 500]]
        self._connection.rollback()

    def migrate(self) -> None:
        # Checked before anything is written, so that a file which is not ours stays as it was.
        pending = self._pending_migrations()
        self.query("PRAGMA journal_mode = WAL")
        if not os.access(self._path, os.W_OK):
            raise StoreError(f"Cannot write to {self._path}. Choose another place with --db.")
        if not pending:
            return
        with self._as_store_errors(), self._transaction():
            for statement in chain(*self._pending_migrations()):
                self.query(statement)
            self.query(f"PRAGMA application_id = {APPLICATION_ID}")
            self.query(f"PRAGMA user_version = {len(MIGRATIONS)}")

    def _pending_migrations(self) -> Sequence[Sequence[str]]:
        ours = self._pragma("application_id") == APPLICATION_ID
        if not ours and self.query("SELECT 1 FROM sqlite_master LIMIT 1"):
            raise StoreError(f"{self._path} is another program's database. Choose another --db.")
        found = self._pragma("user_version") if ours else 0
        return pending_migrations(MIGRATIONS, found, str(self._path))

    def size(self) -> int:
        pages = self._pragma("page_count") - self._pragma("freelist_count")
        return pages * self._pragma("page_size")

    def close(self) -> None:
        self._connection.close()

    def _pragma(self, name: str) -> int:
        return int(self.query(f"PRAGMA {name}")[0][0])

    @contextmanager
    def _transaction(self) -> Iterator[None]:
        self._connection.execute("BEGIN IMMEDIATE")
        with self._connection:
            yield

    @contextmanager
    def _as_store_errors(self) -> Iterator[None]:
        try:
            yield
        except sqlite3.OperationalError as error:
            # The low byte is the kind of fault, and the rest its detail.
            cause = _CAUSES.get(getattr(error, "sqlite_errorcode", 0) & 0xFF, error)
            raise Unavailable(f"Cannot use the store {self._path}: {cause}.") from error
        except sqlite3.Error as error:
            raise Damaged(f"Cannot read {self._path} as a Parlour store: {error}.") from error
