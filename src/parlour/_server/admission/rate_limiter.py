"""Counts what each address does, and refuses it past the limits."""

from collections import Counter

from parlour._core.refusals import Refusal, refusal
from parlour._server import limits
from parlour._server.admission.buckets import Bucket, Recent
from parlour._server.limits import RATES
from parlour._tables.live_table import LiveTable
from parlour._tables.registry import Tables


class RateLimiter:
    def __init__(self, tables: Tables, limited: bool) -> None:
        self._tables = tables
        self._limited = limited
        self._buckets: Recent[tuple[str, str], Bucket] = Recent()
        #: The codes that each address has tried, and whether they were right.
        self._tried: Recent[tuple[str, str], bool] = Recent()
        self._held: Counter[str] = Counter()
        self.connections = 0

    def bucket(self, address: str, rate: str) -> Bucket:
        known = self._buckets.get((address, rate)) if self._limited else None
        return self._buckets.set((address, rate), known or Bucket(RATES[rate]))

    def charge(self, address: str, rate: str, count: int = 1) -> None:
        if self._limited and not (bucket := self.bucket(address, rate)).take(count):
            bucket.check()

    def hold(self, address: str) -> None:
        """Count a socket or a long poll, until `release`."""
        crowding = self._limited and self._held[address] >= limits.MOST_CONNECTIONS_AN_ADDRESS
        if crowding or self.connections >= limits.MOST_CONNECTIONS:
            raise refusal("tables", "too_many_screens")
        self._held[address] += 1
        self.connections += 1

    def release(self, address: str) -> None:
        self.connections -= 1
        self._held[address] -= 1
        if not self._held[address]:
            del self._held[address]

    def remember_code(self, address: str, code: str) -> None:
        """This address knows the code, so using it is no guess."""
        if self._limited:
            self._tried.set((address, code), True)

    async def find_table(self, address: str, code: str, token_hashes: tuple[str, ...]) -> LiveTable:
        """The table with that code, ready for its tokens to be checked."""
        table = await self._unless_guessed(address, code, token_hashes)
        for extension in table.extensions:
            await extension.visited(table)
        return table

    async def _unless_guessed(
        self, address: str, code: str, token_hashes: tuple[str, ...]
    ) -> LiveTable:
        """The table with that code, unless this address seems to be guessing.

        One guesser must not lock out a party behind the same address. So a token always gets in,
        as does a code that the address has had right before, and a repeated typo counts once.
        """
        attempt = (address, code.upper()[:16])
        if not self._limited or self._tried.get(attempt):
            return await self._tables.get(code)
        guesses = self.bucket(address, "guesses")
        if not token_hashes:
            guesses.check("too_many_guesses")
        try:
            table = await self._tables.find(code)
        except Refusal:
            guesses.check("too_many_guesses")
            raise
        if table is None or not any(map(table.state.room.knows, token_hashes)):
            # Again, since many guesses may have been under way at once.
            guesses.check("too_many_guesses")
        if table is None:
            if self._tried.get(attempt) is None:
                guesses.take()
                self._tried.set(attempt, False)
            raise refusal("tables", "no_table")
        self.remember_code(address, table.code)
        return table
