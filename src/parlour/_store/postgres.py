"""PostgreSQL orders the appends, and LISTEN/NOTIFY tells other processes."""

import threading
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from itertools import chain
from typing import Any

import psycopg
from psycopg.conninfo import conninfo_to_dict
from psycopg.rows import TupleRow

from parlour._store.contract import Listener, StoreError, Unavailable
from parlour._store.database import TRIAL_BYTES, Database, Row, pending_migrations

CHANNEL = "parlour"
MIGRATION_LOCK = int.from_bytes(b"Prlr")
MIGRATIONS: list[list[str]] = [
    [
        """CREATE TABLE parlour_entries (
            log text COLLATE "C" NOT NULL, number bigint NOT NULL, entry bytea NOT NULL,
            checksum bigint NOT NULL, written bigint NOT NULL, PRIMARY KEY (log, number)
        )""",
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
# A dead peer is noticed within seconds, unless the URL says otherwise.
CONNECTION_DEFAULTS = {
    "connect_timeout": 3,
    "keepalives_idle": 10,
    "keepalives_interval": 3,
    "keepalives_count": 3,
    "tcp_user_timeout": 10_000,
    "application_name": "parlour",
    "client_encoding": "utf8",
}
SESSION_SETTINGS = (
    "SET synchronous_commit = on; SET lock_timeout = '2s'; SET statement_timeout = '20s'"
)
# Sorted, so that two processes' batches cannot deadlock. Notifications go out on commit.
INSERT = f"""
    WITH added AS (
        INSERT INTO parlour_entries
        SELECT log, number, entry, checksum, written
        FROM unnest(?::text[], ?::bigint[], ?::bytea[], ?::bigint[], ?::bigint[])
            WITH ORDINALITY AS given (log, number, entry, checksum, written, place)
        ORDER BY log, number, place
        ON CONFLICT DO NOTHING RETURNING log, number
    )
    SELECT log, number, pg_notify('{CHANNEL}', concat_ws(E'\\n', ?::text, 'appended', log, number))
    FROM added
"""
TRIAL = f"""DO $$ BEGIN
    INSERT INTO parlour_entries VALUES ('trial', 0, repeat('x', {TRIAL_BYTES})::bytea, 0, 0);
    DELETE FROM parlour_entries WHERE log = 'trial';
END $$"""


class Postgres(Database):
    """Connects again by itself after the database was away."""

    def __init__(self, url: str, origin: str = "") -> None:
        try:
            self._settings: dict[str, Any] = CONNECTION_DEFAULTS | conninfo_to_dict(url)
        except psycopg.Error:
            # The driver's message would repeat the password.
            raise StoreError("Write --db as postgresql://USER:PASSWORD@HOST/DATABASE.") from None
        #: Marks this process's notifications, so that it can ignore them.
        self._origin = origin
        self._connection: psycopg.Connection[TupleRow] | None = None
        self._reconnected = False

    def query(self, sql: str, *values: object) -> list[TupleRow]:
        self._reconnected = False
        with self._as_store_errors():
            connection = self._connected()
            try:
                return _run(connection, sql, values)
            except psycopg.OperationalError:
                if not connection.broken:
                    raise
            self._reconnected = True
            return _run(self._connected(), sql, values)

    def insert(self, rows: Sequence[Row]) -> list[bool]:
        columns = [list(column) for column in zip(*rows, strict=True)]
        added = {(log, number) for log, number, _ in self.query(INSERT, *columns, self._origin)}
        if self._reconnected:
            # The first try may have been committed just before the connection broke.
            return [self._is_stored(row) for row in rows]
        stored = []
        for row in rows:
            stored.append((row.log, row.number) in added)
            added.discard((row.log, row.number))
        return stored

    def _is_stored(self, row: Row) -> bool:
        sql = "SELECT 1 FROM parlour_entries WHERE log = ? AND number = ? AND entry = ?"
        return bool(self.query(sql, row.log, row.number, row.entry))

    def try_writing(self) -> None:
        self.query(TRIAL)

    def snapshot(self, lost: list[str]) -> Iterator[list[Row]]:
        with self._as_store_errors():
            connection = self._connected()
            with connection.transaction(), connection.cursor("snapshot") as cursor:
                cursor.execute("SELECT * FROM parlour_entries")
                while batch := cursor.fetchmany(500):
                    yield [Row(*values) for values in batch]

    def migrate(self) -> None:
        with self._as_store_errors(), (connection := self._connected()).transaction():
            # Several processes may start at once.
            connection.execute("SET LOCAL lock_timeout = 0; SET LOCAL statement_timeout = 0")
            connection.execute("SELECT pg_advisory_xact_lock(%s)", [MIGRATION_LOCK])
            connection.execute("CREATE TABLE IF NOT EXISTS parlour_format (version int NOT NULL)")
            [(found,)] = connection.execute("SELECT coalesce(max(version), 0) FROM parlour_format")
            if pending := pending_migrations(MIGRATIONS, found, "This database"):
                for statement in chain(*pending):
                    connection.execute(statement.encode())
                connection.execute("INSERT INTO parlour_format VALUES (%s)", [len(MIGRATIONS)])

    def size(self) -> int:
        return int(self.query("SELECT pg_total_relation_size('parlour_entries')")[0][0])

    def notify(self, messages: Sequence[tuple[str, bytes]]) -> None:
        payloads = [
            f"{self._origin}\npublished\n{topic}\n{message.decode()}" for topic, message in messages
        ]
        self.query(f"SELECT pg_notify('{CHANNEL}', each) FROM unnest(?::text[]) each", payloads)

    def start_listening(self) -> None:
        self.query(f"LISTEN {CHANNEL}")

    def relay(self, listener: Listener, stop: threading.Event) -> None:
        """Passes other processes' notifications to the listener, and blocks until stopped."""
        listening = True
        while not stop.is_set():
            try:
                if not listening:
                    self.start_listening()
                    listening = True
                    listener.missed()
                with self._as_store_errors():
                    for notice in self._connected().notifies(timeout=0.25):
                        self._dispatch(notice.payload, listener)
            except Unavailable:
                listening = False
                stop.wait(0.25)
        self.close()

    def _dispatch(self, payload: str, listener: Listener) -> None:
        match payload.split("\n", 3):
            case [self._origin, *_]:
                pass
            case [_, "appended", log, number] if number.isdecimal():
                listener.appended(log, int(number))
            case [_, "published", topic, message]:
                listener.published(topic, message.encode())

    def close(self) -> None:
        if self._connection:
            self._connection.close()

    def _connected(self) -> psycopg.Connection[TupleRow]:
        if self._connection is None or self._connection.closed:
            self._connection = psycopg.connect(autocommit=True, **self._settings)
            self._connection.execute(SESSION_SETTINGS)
        return self._connection

    @contextmanager
    def _as_store_errors(self) -> Iterator[None]:
        try:
            yield
        except psycopg.Error as error:
            cause = str(error).partition("\n")[0]
            raise Unavailable(f"Cannot use the PostgreSQL database: {cause}") from error


def _run(
    connection: psycopg.Connection[TupleRow], sql: str, values: Sequence[object]
) -> list[TupleRow]:
    cursor = connection.execute(sql.replace("?", "%s").encode(), values)
    return cursor.fetchall() if cursor.description else []
