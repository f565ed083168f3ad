"""Songs from rows and columns: a service's CSV, Apple's text export or a spreadsheet."""

import csv
import io
import re
from collections import Counter
from collections.abc import Callable, Iterable, Iterator
from datetime import date, timedelta
from itertools import chain, islice

from parlour._music.playlists import layout, lines
from parlour._music.playlists.layout import APPLE_WIDTH, MOST_COLUMNS, Layout, Row, cell
from parlour._music.playlists.reading import (
    MOST_ROWS,
    Columns,
    Found,
    Reading,
    collect,
    drop,
    entry,
    folded,
    refuse,
)
from parlour._music.services import SERVICES, link_from_id, track_link, track_links

SEPARATORS = ",;\t|"
SAMPLE_ROWS = 100

_NOT_SONGS = {"album", "artist", "podcast", "episode", "show", "audiobook"}
_YES = {"true", "yes", "1", "x", "e", "explicit", "ja", "waar", "wahr", "vrai", "oui", "verdadero"}
_TOTALS = {"total", "totals", "totaal", "summe", "gesamt"}
_SEPARATOR_LINE = re.compile(r'\A\s*"?sep=(.)"?[,;]*$', re.IGNORECASE | re.MULTILINE)
_SPREADSHEET_QUOTING = re.compile(r'""|(?:^|\t)"[^"\t\n]*[\t\n][^"]{0,500}"\t', re.MULTILINE)
_EXPORTIFY_JOIN = re.compile(r"(?<!\\), ")
# Not the comma in "Tyler, The Creator" or "10,000 Maniacs".
_BARE_COMMA = re.compile(r"(?<!\d),(?! )|,(?![ \d])")


def read_text(text: str, chosen: Columns | None) -> Reading:
    separators = SEPARATORS
    if named := _SEPARATOR_LINE.match(text):
        separators, text = named[1].replace('"', ","), text[named.end() :]
    head = text.lstrip()[:100_000]
    samples = {each: list(islice(_rows(head, each), SAMPLE_ROWS)) for each in separators}
    separator = max(separators, key=lambda each: _fit(samples[each]))
    named_columns, regular_rows, width = _fit(samples[separator])
    # Commas are at home in names, but tabs and semicolons on every line make a table.
    is_table = width > 1 and separator != "," and regular_rows == len(samples[separator]) > 1
    if not chosen and named_columns < 2 and lines.is_list(head):
        numbering = all(cells[0].rstrip(".").isdigit() for _, cells in samples[separator])
        if not is_table or (numbering and width == 2):
            return collect("Artist - Title", lines.songs(lines.numbered_lines(text)))
    if not named_columns and (links := lines.LINK.findall(head)) and width == 1:
        raise refuse("no_titles" if track_link(links[0]) else "link")
    if named_columns < 2 and 2 * regular_rows <= len(samples[separator]):
        # One column, so a comma belongs to the title.
        return read_rows("Titles", _rows(text, "\t"), chosen)
    return read_rows("CSV", _rows(text, separator), chosen)


def read_rows(format: str, rows: Iterable[Row], chosen: Columns | None) -> Reading:
    table = list(islice(rows, MOST_ROWS + SAMPLE_ROWS))
    top = table[:SAMPLE_ROWS]
    found = layout.settle(layout.find(top), top, chosen)
    above = (
        drop(line, " ".join(cells), "heading") for line, cells in top[: max(found.header_at, 0)]
    )
    return collect(format, chain(above, _songs(found, table)), found.grid(top))


def _fit(rows: list[Row]) -> tuple[int, int, int]:
    """How well a separator fits: the columns that it names, and the rows of its usual width."""
    widths = Counter(len(cells) for _, cells in rows if sum(map(bool, cells)) > 1)
    width, count = widths.most_common(1)[0] if widths else (1, 0)
    found = layout.find(rows)
    return len(found.columns) + (bool(found.columns) and len(found.header) > 1), count, width


def _rows(text: str, separator: str) -> Iterator[Row]:
    source = io.StringIO(text)
    opening = text.lstrip()[:2000].partition("\n")[0]
    # Apple never quotes, so there a quotation mark belongs to the title.
    is_apple = opening.count("\t") >= APPLE_WIDTH and '"' not in opening
    verbatim = is_apple and not _SPREADSHEET_QUOTING.search(text)
    reader = csv.reader(
        source,
        delimiter=separator,
        quotechar=None if verbatim else '"',
        skipinitialspace=True,
        strict=True,
    )
    line = 1
    while True:
        start, lines_before = source.tell(), reader.line_num
        try:
            cells = next(reader)
            height = reader.line_num - lines_before
        except StopIteration:
            return
        except csv.Error:
            # A stray quote must not swallow the rows below it.
            source.seek(start)
            cells, height = _loosely(source.readline().rstrip()[:20_000], separator), 1
        cells = [each.strip() for each in cells[:MOST_COLUMNS]]
        if any(cells):
            yield line, cells
        line += height


def _loosely(line: str, separator: str) -> list[str]:
    """A cell is quoted only if its quotes are its very ends."""
    gap = re.escape(separator)
    pattern = rf'(?:\A|{gap}) *(?:"((?:[^"]|"")*+)" *(?={gap}|\Z)|([^{gap}]*))'
    return [quoted.replace('""', '"') or plain for quoted, plain in re.findall(pattern, line)]


def _songs(found: Layout, table: list[Row]) -> Iterator[Found]:
    rows = table[found.header_at + 1 :]
    column = found.columns.get
    first_artist = _artist_reader(found, rows)
    id_columns = [(service, column(service)) for service in SERVICES if service in found.columns]
    for line, cells in rows:
        title = _unguarded(cell(cells, column("title")))
        credit = _unguarded(cell(cells, column("artist")))
        artist = first_artist(credit, cell(cells, column("artist_ids")))
        addresses = [text for text in cells if text.startswith(("http", "spotify:"))]
        if cells == found.header or (not artist and title.lower().rstrip(":") in _TOTALS):
            yield drop(line, title, "heading")
        elif cell(cells, column("kind")).lower() in _NOT_SONGS or any(
            text.startswith("spotify:episode:") for text in addresses
        ):
            yield drop(line, title, "not_a_song")
        else:
            addresses += (link_from_id(name, cell(cells, at)) or "" for name, at in id_columns)
            explicit = cell(cells, column("explicit")).lower() in _YES
            released = _date(cell(cells, column("date")))
            yield entry(line, title, artist, track_links(addresses), released, explicit)


def _artist_reader(found: Layout, rows: list[Row]) -> Callable[[str, str], str]:
    """The first artist where the format has a real separator, else the field as written."""
    headings = set(map(folded, found.header))
    names = [cell(cells, found.columns.get("artist")) for _, cells in rows]
    ids = [cell(cells, found.columns.get("artist_ids")) for _, cells in rows[:SAMPLE_ROWS]]
    if any(each.startswith("spotify:") for each in ids) or {"spotifyuri", "artistname"} <= headings:
        join = _EXPORTIFY_JOIN
    elif "artistnames" in headings and headings & {"trackuri", "spotifyid"}:
        semicolons = any(";" in name for name in names) and not any("," in each for each in ids)
        join = re.compile(";") if semicolons else _BARE_COMMA
    else:
        return lambda name, _: name.replace("\\,", ",")

    def first(name: str, artist_ids: str) -> str:
        alone = artist_ids and "," not in artist_ids and ";" not in artist_ids
        return (name if alone else join.split(name, 1)[0]).replace("\\,", ",")

    return first


def _unguarded(text: str) -> str:
    """Without the apostrophe that keeps a spreadsheet from reading a formula."""
    return text[1:] if text.startswith(("'=", "'+", "'-", "'@")) else text


def _date(text: str) -> object:
    """A spreadsheet keeps a date as its count of days."""
    if len(text) == 5 and text.isdecimal():
        return date(1899, 12, 30) + timedelta(days=int(text))
    return text
