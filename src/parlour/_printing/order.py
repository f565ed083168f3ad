"""What to print. Light to import, so that the server starts without the PDF libraries."""

from collections.abc import Sequence
from dataclasses import dataclass
from pathlib import Path

from parlour._music.song import Song


@dataclass(frozen=True)
class Order:
    songs: Sequence[Song]
    service: str = "spotify"
    paper: str = "a4"
    language: str = "en"
    #: For children: no purple texts and no explicit songs.
    family: bool = False
    fonts: Sequence[Path] = ()


def fulfil(order: Order) -> bytes:
    """The PDF. Raises a `Refusal` that names the font it lacks."""
    from parlour._printing.box import Printer

    return Printer(order).run()
