"""Tells when two differently written songs are the same song."""

import re
import unicodedata
from hashlib import blake2b

from parlour._music.song import Song

# A bracket, or what follows a dash: "(2011 Remaster)", " - Live at Leeds".
_ASIDE = re.compile(r"\([^()]*\)|\[[^\[\]]*\]|\s[-–—]\s.*")
_SAME_RECORDING = re.compile(
    r"\b(?:remaster\w*|feat|ft|featuring|from|mono|stereo|explicit|clean|radio edit"
    r"|(?:single|album|original|radio) (?:version|mix))\b|^\Wwith\b"
)
_OTHER_RECORDING = re.compile(
    r"\b(?:live|karaoke|\w*mix|cover|tribute|instrumental|acoustic|unplugged|demo|playback|sped"
    r"|slowed|lullaby|reprise|medley|originally|style of|famous by|re-?recorded|a ?cappella)\b"
)
_ORIGINAL_MIX = re.compile(r"(?:single|album|original|radio|mono|stereo) mix")
_BETWEEN_ARTISTS = re.compile(r"[,;&]|\s(?:feat|ft|featuring|and|und|en|with|x|vs)\.?\s")


def fingerprint(song: Song) -> str:
    """Equal for one song in two decks. Groups' histories store it, so it must never change."""
    text = f"{_title(song.title)}\n{_artists(song.artist or '')[0]}"
    return blake2b(text.encode(), digest_size=6).hexdigest()


def likeness(wanted: Song, found: Song) -> int:
    """2 for the same title, 1 if only a subtitle differs, and 0 where there is any doubt."""
    if not wanted.artist or not found.artist:
        return 0
    credited = {_name(wanted.artist), *_artists(wanted.artist)}
    if _name(found.artist) not in credited and _artists(found.artist)[0] != _name(wanted.artist):
        return 0
    if _title(wanted.title) == _title(found.title):
        return 2
    if _versions(wanted.title) != _versions(found.title):
        return 0
    # Two different subtitles are two songs, as with parts 1 and 2.
    shortened = [_letters(_ASIDE.sub(" ", each.title)) for each in (wanted, found)]
    return int(shortened[0] == _title(found.title) or shortened[1] == _title(wanted.title))


def search_words(song: Song) -> str:
    return f"{song.artist or ''} {' '.join(_without_credits(song.title).split())}".strip()


def _without_credits(title: str) -> str:
    def kept(aside: re.Match[str]) -> str:
        text = aside[0].casefold()
        plain = _SAME_RECORDING.search(text) and not _versions(text)
        return " " if plain else aside[0]

    return _ASIDE.sub(kept, title).strip() or title


def _versions(title: str) -> set[str]:
    asides = " ".join(_ASIDE.findall(title)).casefold()
    return set(_OTHER_RECORDING.findall(_ORIGINAL_MIX.sub("", asides)))


def _title(title: str) -> str:
    return _letters(_without_credits(title))


def _artists(artist: str) -> list[str]:
    names = [_name(name) for name in _BETWEEN_ARTISTS.split(artist.casefold()) if name.strip()]
    return names or [_name(artist)]


def _name(artist: str) -> str:
    return _letters(artist.casefold().strip().removeprefix("the "))


def _letters(text: str) -> str:
    """Without case, accents, spaces and punctuation, unless that is all there is."""
    plain = unicodedata.normalize("NFKD", text.casefold().replace("&", "and"))
    return "".join(filter(str.isalnum, plain)) or text.strip()
