"""One blocking connection to a database. `LogStore` runs these off the event loop."""

import time
import zlib
from abc import ABC, abstractmethod
from collections.abc import Iterator, Sequence
from typing import Any, NamedTuple

from parlour._store.contract import StoreError

#: The version of the SQL schema and of the entries' contents. Each has a migration per database.
FORMAT = 4
#: More than a move needs, so that a disk with a few bytes left does not pass for a sound one.
TRIAL_BYTES = 32_000


class Row(NamedTuple):
    log: str
    number: int
    entry: bytes
    checksum: int
    #: In seconds since 1970.
    written: int

    @classmethod
    def new(cls, log: str, number: int, entry: bytes) -> "Row":
        return cls(log, number, entry, zlib.crc32(entry), int(time.time()))


class Database(ABC):
    """Every failure is raised as a `StoreError`."""

    @abstractmethod
    def query(self, sql: str, *values: object) -> list[tuple[Any, ...]]:
        """Run one statement, in the SQL that both databases speak, with `?` for each value."""

    @abstractmethod
    def insert(self, rows: Sequence[Row]) -> list[bool]:
        """Commit the rows together. For each: False if its number was taken."""

    @abstractmethod
    def try_writing(self) -> None:
        """Commit a change that leaves no row behind."""

    @abstractmethod
    def snapshot(self, lost: list[str]) -> Iterator[list[Row]]:
        """Every row as of one moment, a batch at a time. Unreadable logs are added to `lost`."""

    @abstractmethod
    def migrate(self) -> None:
        """Bring a new or older database to today's format, all at once or not at all."""

    @abstractmethod
    def size(self) -> int: ...

    @abstractmethod
    def close(self) -> None: ...


def pending_migrations(
    migrations: Sequence[Sequence[str]], found: int, name: str
) -> Sequence[Sequence[str]]:
    """Those that bring format `found` up to date. `migrations[n]` turns n into n + 1."""
    if found > len(migrations):
        raise StoreError(
            f"{name} was written by a newer Parlour (format {found}; this one reads up to "
            f"{len(migrations)}). Update Parlour, or choose another store with --db."
        )
    return migrations[found:]
