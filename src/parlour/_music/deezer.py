"""Finds Deezer's 30-second preview of a song. The browser fetches the audio; none is kept here."""

import asyncio
import re
import time
from collections import deque
from collections.abc import Callable
from typing import TYPE_CHECKING, Any

import orjson

from parlour._music.matching import likeness, search_words
from parlour._music.song import Song

if TYPE_CHECKING:
    import httpx

API = "https://api.deezer.com"
AUDIO_HOSTS = "https://*.dzcdn.net"

_AUDIO = re.compile(r"https://[a-z0-9.-]+\.dzcdn\.net/[!-~]{1,1000}")
# A preview's address works for 15 minutes.
_FRESH_SECONDS = 600
# Deezer allows 50 calls in 5 seconds.
_MOST_CALLS, _WINDOW_SECONDS = 40, 5
_REST_SECONDS = 10
_MOST_REMEMBERED = 2000
_LONGEST_REPLY = 1_000_000


class Deezer:
    def __init__(
        self, api: str = API, *, patience: float = 4, now: Callable[[], float] = time.monotonic
    ) -> None:
        self._api, self._patience, self._now = api, patience, now
        self._client: httpx.AsyncClient | None = None
        self._calls: deque[float] = deque(maxlen=_MOST_CALLS)
        self._resting_until = 0.0
        #: By query, when it was asked and its previews. Screens that ask together share one call.
        self._searches: dict[str, tuple[float, asyncio.Task[list[tuple[Song, str]] | None]]] = {}

    async def preview(self, song: Song, *, children: bool = False) -> str | None:
        """The audio's address; None on any failure, at the limit, or for a doubtful match."""
        if not song.artist:
            return None
        found = await self._previews(search_words(song))
        suitable = [each for each in found if not (children and each[0].explicit)]
        best = max(suitable, key=lambda each: likeness(song, each[0]), default=None)
        return best[1] if best and likeness(song, best[0]) else None

    async def close(self) -> None:
        for _, search in self._searches.values():
            search.cancel()
        if self._client:
            await self._client.aclose()

    async def _previews(self, query: str) -> list[tuple[Song, str]]:
        now = self._now()
        known = self._searches.get(query)
        if known is None or now - known[0] > _FRESH_SECONDS:
            busy = len(self._calls) == _MOST_CALLS and now - self._calls[0] < _WINDOW_SECONDS
            if busy or now < self._resting_until:
                return []
            self._calls.append(now)
            if len(self._searches) >= _MOST_REMEMBERED:
                del self._searches[next(iter(self._searches))]
            known = self._searches[query] = now, asyncio.create_task(self._search(query))
        found = await asyncio.shield(known[1])
        if found is None:
            self._searches.pop(query, None)
            self._resting_until = self._now() + _REST_SECONDS
        return found or []

    async def _search(self, query: str) -> list[tuple[Song, str]] | None:
        import httpx

        self._client = self._client or httpx.AsyncClient(trust_env=self._api == API)
        body = bytearray()
        try:
            async with (
                asyncio.timeout(self._patience),
                self._client.stream("GET", f"{self._api}/search", params={"q": query}) as reply,
            ):
                reply.raise_for_status()
                async for chunk in reply.aiter_bytes():
                    body += chunk
                    if len(body) > _LONGEST_REPLY:
                        return None
            # An error comes with status 200, and `error` in the place of `data`.
            return [each for each in map(_preview_of, orjson.loads(body)["data"]) if each]
        except (httpx.HTTPError, TimeoutError, ValueError, KeyError, TypeError):
            return None


def _preview_of(track: Any) -> tuple[Song, str] | None:
    try:
        explicit = track.get("explicit_lyrics") is True
        song = Song(track["title"], track["artist"]["name"], explicit=explicit)
        playable = track.get("readable", True) and _AUDIO.fullmatch(track["preview"])
    except (AttributeError, KeyError, TypeError, ValueError):
        return None
    return (song, track["preview"]) if playable else None
