"""The host's own music. Only files that a scan found inside the folder are ever read."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from hashlib import blake2b
from pathlib import Path

from parlour._music.audio import SUFFIXES, Unplayable, embedded_cover, inspect, picture_type
from parlour._music.song import Song

_COVERS = ("cover", "folder", "front", "album")
_PICTURES = (".jpg", ".jpeg", ".png", ".webp")


@dataclass(frozen=True, slots=True)
class Track:
    song: Song
    path: Path
    media_type: str


class Folder:
    """Fill it by calling `add` on each of `files()`."""

    def __init__(self, root: Path) -> None:
        self.root = root.resolve()
        self.tracks: dict[str, Track] = {}
        #: Each file's name in the folder, and why: a reason of `Unplayable`, or "outside".
        self.skipped: list[tuple[str, str]] = []

    def files(self) -> Iterator[Path]:
        """Hidden ones, such as macOS's "._" companions, are passed over."""
        for parent, folders, names in os.walk(self.root):
            folders[:] = sorted(name for name in folders if not name.startswith("."))
            for name in sorted(names):
                path = Path(parent, name)
                if not name.startswith(".") and path.suffix.lower() in SUFFIXES:
                    yield path
            for path in (Path(parent, name) for name in folders):
                if path.is_symlink() and not Path(os.path.realpath(path)).is_relative_to(self.root):
                    self._skip(path, "outside")

    def add(self, path: Path) -> None:
        if not self._inside(path):
            self._skip(path, "outside" if path.is_symlink() else "damaged")
            return
        try:
            song, media_type = inspect(path)
        except Unplayable as reason:
            self._skip(path, str(reason))
            return
        # The same after a restart, so that a running game keeps its music.
        name = os.fsencode(path.relative_to(self.root).as_posix())
        track = blake2b(name, digest_size=12).hexdigest()
        self.tracks[track] = Track(replace(song, _track=track), path, media_type)

    def audio(self, track: str) -> tuple[Path, str] | None:
        """The file and its media type. It may have been moved or made a link since the scan."""
        known = self.tracks.get(track)
        real = self._inside(known.path) if known else None
        return (real, known.media_type) if known and real else None

    def cover(self, track: str) -> tuple[bytes, str] | None:
        """The picture in the file's tags, or else the album's beside it, and its media type."""
        audio = self.audio(track)
        if audio is None:
            return None
        try:
            data = embedded_cover(audio[0]) or self._album_cover(audio[0].parent)
        except OSError:
            return None
        media_type = picture_type(data)
        return (data, media_type) if media_type else None

    def _album_cover(self, album: Path) -> bytes:
        for name in sorted(os.listdir(album)):  # noqa: PTH208 (names are quicker than paths)
            stem, dot, suffix = name.lower().partition(".")
            if (
                stem in _COVERS
                and dot + suffix in _PICTURES
                and (real := self._inside(album / name))
            ):
                return real.read_bytes()
        return b""

    def _inside(self, path: Path) -> Path | None:
        try:
            real = path.resolve(strict=True)
            return real if real.is_relative_to(self.root) and real.is_file() else None
        except (OSError, RuntimeError):
            return None

    def _skip(self, path: Path, why: str) -> None:
        name = os.fsencode(path.relative_to(self.root).as_posix()).decode(errors="replace")
        self.skipped.append((name, why))
