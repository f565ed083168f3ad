"""From what `--db` says to a store."""

import asyncio
from contextlib import closing
from pathlib import Path

from platformdirs import user_data_path

from parlour._store.contract import Store, StoreError
from parlour._store.database import Database
from parlour._store.logs import LogStore
from parlour._store.sqlite import Sqlite

FILE_NAME = "parlour.sqlite3"


def default_path() -> Path:
    return user_data_path("parlour", appauthor=False) / FILE_NAME


def sqlite_path(where: str | Path) -> Path | None:
    """The file that this names, or `None` for a PostgreSQL URL."""
    scheme, is_url, _ = str(where).partition("://")
    if is_url and scheme in ("postgresql", "postgres"):
        return None
    if is_url:
        raise StoreError(f"--db takes a file's path or a postgresql:// URL, not {scheme}://.")
    path = Path(where).expanduser()
    try:
        return path / FILE_NAME if path.is_dir() else path
    except OSError as error:
        raise StoreError(f"Cannot reach {path} ({error.strerror}).") from error


def connect(where: str | Path) -> Database:
    """A connection to a database in today's format, which is made if it is not there."""
    if path := sqlite_path(where):
        database: Database = Sqlite(path)
    else:
        try:
            from parlour._store.postgres import Postgres
        except ImportError as error:
            raise StoreError(
                "PostgreSQL needs its driver: python3 -m pip install 'psycopg[binary]'"
            ) from error
        database = Postgres(str(where))
    try:
        database.migrate()
    except StoreError:
        database.close()
        raise
    return database


async def open_store(where: str | Path) -> Store:
    first = await asyncio.to_thread(connect, where)
    if path := sqlite_path(where):
        return LogStore(first, Sqlite(path))

    from parlour._store.shared import SharedStore

    with closing(first):
        store = SharedStore(str(where))
        await store.start_listening()
        return store
