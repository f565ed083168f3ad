"""Draws what a spectator sees: as text for a terminal, and as SVG for a notebook."""

from math import cos, sin, tau

from parlour._core.words import say
from parlour._games.heartbeat11.board import FIELDS_A_SEAT, HOME, ON_START, Board, Layout, board_in
from parlour._games.heartbeat11.refusals import CATALOGUE
from parlour._games.heartbeat11.types import SeatView

_INKS = ("#c62f2f", "#1f5fc4", "#9a7400", "#20793c", "#7d3fb5", "#bd5408", "#b8307e", "#0b7480")


def as_text(view: SeatView) -> str:
    """The track in rows of 16, with each pawn as its seat's number; then a line for each seat."""
    layout, board = board_in(view)
    marks = ["o " if field in layout.starts else ". " for field in range(layout.track)]
    for seat, pawns in enumerate(board):
        for pawn in pawns:
            if pawn < layout.track:
                marks[layout.field(seat, pawn)] = f"{seat}{_badge(pawn) or ' '}"
    lines = [_headline(layout, board, view)]
    digits = len(str(max(layout.starts)))
    for first in range(0, layout.track, FIELDS_A_SEAT):
        row = " ".join(marks[first : first + FIELDS_A_SEAT])
        lines.append(f"{first:>{digits}} | {row}".rstrip())
    for seat, pawns in enumerate(board):
        slots = range(layout.track, layout.track + len(HOME))
        home = " ".join(str(seat) if slot in pawns else "." for slot in slots)
        lines.append(
            f"{seat} {_colour(seat):<6}  start {layout.starts[seat]:>{digits}}  home [{home}]"
            f"  waiting {layout.pawns - len(pawns)}  cards {view['hand_sizes'][seat]}"
        )
    debts = layout.owes_laps or view["owing"]
    lines.append("o start field   * protected" + ("   ! owes a lap" if debts else ""))
    return "\n".join(lines)


def as_svg(view: SeatView) -> str:
    """The track as a ring, with each home pointing inward and the waiting pawns outside."""
    layout, board = board_in(view)
    radius = layout.track * 3.4
    edge = round(radius + 48)

    def spot(field: float, outward: float, ink: str, label: str = "", solid: bool = False) -> str:
        angle = tau * field / layout.track
        x, y = -sin(angle) * (radius + outward), cos(angle) * (radius + outward)
        fill, text = (ink, "#fff") if solid else ("#fffaf0", "#555")
        return (
            f'<circle cx="{x:.1f}" cy="{y:.1f}" r="9.5" fill="{fill}" stroke="{ink}"'
            f' stroke-width="1.5"/><text x="{x:.1f}" y="{y + 3:.1f}" fill="{text}">{label}</text>'
        )

    rims = dict(zip(layout.starts, _INKS, strict=False))
    shapes = [spot(at, 0, rims.get(at, "#b9c6cc"), str(at)) for at in range(layout.track)]
    for seat, pawns in enumerate(board):
        start, ink = layout.starts[seat], _INKS[seat]
        for slot, name in enumerate(HOME):
            shapes.append(
                spot(start - 1, -22 * (slot + 1), ink, name, layout.track + slot in pawns)
            )
        for place in range(layout.pawns):
            shapes.append(spot(start + place - 1, 28, ink, solid=place >= len(pawns)))
        for pawn in pawns:
            if pawn < layout.track:
                field = layout.field(seat, pawn)
                shapes.append(spot(field, 0, ink, f"{field}{_badge(pawn)}", solid=True))
    headline = _headline(layout, board, view)
    return (
        f'<svg xmlns="http://www.w3.org/2000/svg" viewBox="{-edge} {-edge} {2 * edge} {2 * edge}"'
        ' width="480" role="img" font-family="sans-serif" font-size="9" text-anchor="middle">'
        f'<title>{headline}</title><circle r="{edge}" fill="#d7eef7"/>{"".join(shapes)}'
        f'<text y="4" font-size="11" fill="#123">{headline.partition(", ")[2]}</text></svg>'
    )


def _headline(layout: Layout, board: Board, view: SeatView) -> str:
    if view["to_move"] is None:
        winners = [_colour(seat) for seat in range(layout.players) if layout.has_won(board, seat)]
        standing = f"{' and '.join(winners)} won"
    else:
        standing = f"{_colour(view['to_move'])} to move"
    return f"Heartbeat11, round {view['round'] + 1}: {standing}"


def _badge(pawn: int) -> str:
    return "!" if pawn < 0 else "*" if pawn == ON_START else ""


def _colour(seat: int) -> str:
    return say(CATALOGUE, f"colour.{seat}")
