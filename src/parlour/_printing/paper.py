"""Sheets of cards, in millimetres: the grid, its cut marks, and text that always fits."""

from collections.abc import Callable, Sequence
from typing import NamedTuple, TypeVar, cast

from fpdf import FPDF

from parlour._printing.fonts import BOLD, REGULAR, Fonts

T = TypeVar("T")
Colour = tuple[int, int, int]

SIZES = {"a4": (210.0, 297.0), "letter": (215.9, 279.4)}
#: How far a colour runs past the outer cuts. More than the 3 mm that a printer's two sides drift.
BLEED = 4
SMALLEST_TYPE = 6
POINT = 25.4 / 72
LEADING = 1.18

INK: Colour = (38, 22, 58)
WHITE: Colour = (255, 255, 255)


class Box(NamedTuple):
    x: float
    y: float
    width: float
    height: float

    @property
    def centre(self) -> float:
        return self.x + self.width / 2

    def band(self, top: float, height: float, margin: float) -> "Box":
        return Box(self.x + margin, self.y + top, self.width - 2 * margin, height)


class Grid(NamedTuple):
    columns: int
    rows: int
    width: float
    height: float


class Side(NamedTuple):
    #: One colour for the whole sheet, so that no cut can show a neighbour's.
    colour: Colour
    draw: Callable[..., None]


class Paper:
    def __init__(self, size: str, fonts: Fonts, language: str) -> None:
        self.fonts = fonts
        self.pdf = pdf = FPDF(unit="mm", format=SIZES[size])
        pdf.set_auto_page_break(False)
        # Else "{nb}" in a title would become the page count.
        pdf.alias_nb_pages("")
        pdf.set_lang(language)
        pdf.c_margin = 0
        pdf.add_font("text", "", REGULAR)
        pdf.add_font("text", "B", BOLD)
        names = [f"fallback{number}" for number in range(len(fonts.fallbacks))]
        for name, path in zip(names, fonts.fallbacks, strict=True):
            pdf.add_font(name, "", path)
        pdf.set_fallback_fonts(names, exact_match=False)

    def sheets(self, grid: Grid, cards: Sequence[T], front: Side, back: Side) -> None:
        """Each front page is followed by its back, mirrored for turning on the long edge."""
        pdf, count = self.pdf, grid.columns * grid.rows
        left = (pdf.w - grid.columns * grid.width) / 2
        top = (pdf.h - grid.rows * grid.height) / 2
        for first in range(0, len(cards), count):
            some = cards[first : first + count]
            rows = -(-len(some) // grid.columns)
            area = Box(left, top, grid.columns * grid.width, rows * grid.height)
            for side in (front, back):
                pdf.add_page()
                pdf.set_fill_color(side.colour)
                width, height = area.width + 2 * BLEED, area.height + 2 * BLEED
                pdf.rect(left - BLEED, top - BLEED, width, height, "F")
                for index, card in enumerate(some):
                    row, column = divmod(index, grid.columns)
                    column = column if side is front else grid.columns - 1 - column
                    x, y = left + column * grid.width, top + row * grid.height
                    side.draw(Box(x, y, grid.width, grid.height), card)
                # Only one side has marks: the other's would be off by the drift.
                if side is front:
                    self._cut_marks(area, grid._replace(rows=rows))

    def _cut_marks(self, area: Box, grid: Grid) -> None:
        pdf = self.pdf
        pdf.set_draw_color(0)
        pdf.set_line_width(0.15)
        xs = [area.x + column * grid.width for column in range(grid.columns + 1)]
        ys = [area.y + row * grid.height for row in range(grid.rows + 1)]
        for x in xs:
            pdf.line(x, ys[0] - 8, x, ys[0] - 1.5)
            pdf.line(x, ys[-1] + 1.5, x, ys[-1] + 8)
        for y in ys:
            pdf.line(xs[0] - 8, y, xs[0] - 1.5, y)
            pdf.line(xs[-1] + 1.5, y, xs[-1] + 8, y)
            # The margins' marks are gone after the first cut.
            for x in xs:
                pdf.line(x - 1, y, x + 1, y)
                pdf.line(x, y - 1, x, y + 1)

    def write(
        self,
        box: Box,
        text: str,
        size: float,
        colour: Colour = INK,
        *,
        bold: bool = False,
        align: str = "C",
    ) -> None:
        """Centred in the box, as large as fits up to `size`. Past the smallest type it is cut."""
        pdf = self.pdf
        text = self.fonts.printable(text)
        if not text:
            return
        # Joins Arabic and orders Hebrew. It is slow, so only where it is needed.
        pdf.set_text_shaping(not self.fonts.built_in.issuperset(text))
        while True:
            pdf.set_font("text", "B" if bold else "", size)
            leading = size * POINT * LEADING
            lines = pdf.multi_cell(box.width, leading, text, dry_run=True, output="LINES")
            height = len(cast(list[str], lines)) * leading
            if size > SMALLEST_TYPE and (height > box.height or self._breaks_a_word(text, box)):
                size = max(size * 0.92, SMALLEST_TYPE)
            elif height > box.height and len(text) > 3:
                text = text[: int(len(text) * 0.9) - 1].rstrip() + "…"
            else:
                break
        pdf.set_text_color(colour)
        pdf.set_xy(box.x, box.y + (box.height - height) / 2)
        pdf.multi_cell(box.width, leading, text, align=align)

    def _breaks_a_word(self, text: str, box: Box) -> bool:
        longest = max(text.split(), key=len)
        # Past this length it is no word, but a script that is written without spaces.
        plain = len(longest) < 35 and self.fonts.built_in.issuperset(longest)
        return plain and self.pdf.get_string_width(longest) > box.width
