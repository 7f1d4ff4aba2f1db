"""Lays out a board for the reference: an outline, a name and some lines for each cell, and the lines between cells."""

import textwrap
from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.model.declarations import Board, Field, FixedPlace, Model, spoken
from rulewright.model.geometry import Position

_MARGIN = 4
_LINE_LENGTH, _MOST_LINES = 14, 5


@dataclass(frozen=True)
class DrawnCell:
    name: str
    centre: Position
    outline: str
    printed: list[str]
    colour: str | None

    @property
    def lines(self) -> list[str]:
        """Empty if what is printed does not fit, and so is listed under the board."""
        lines = [line for item in self.printed for line in textwrap.wrap(item, _LINE_LENGTH)]
        return lines if len(lines) <= _MOST_LINES else []


@dataclass(frozen=True)
class Drawing:
    box: tuple[float, float, float, float]
    cells: list[DrawnCell]
    links: list[tuple[Position, Position]]
    remarks: list[str]
    """What the lines cannot show: that it grows, and what lies on its edges and corners."""
    between: list[tuple[str, list[str]]]
    """Each edge and corner on which something is printed."""


def drawing_of(board: Board, model: Model, secrets: bool) -> Drawing:
    """Of a board that grows, only the first cell and those next to it."""
    geometry, cells, corners = board.geometry, [], []
    width, height = geometry.print_size
    for cell, (across, down) in enumerate(geometry.print_positions()):
        if geometry.grows and geometry.points[cell] not in ((0, 0), *geometry.sides):
            continue
        given, printed = _given(board, cell, secrets), _printed(board, cell, secrets)
        colour = model.display.colour(*(name for field, text in given.items() for name in (text, field.id)))
        own = [((across + x - 0.5) * width, (down + y - 0.5) * height) for x, y in geometry.outline(cell)]
        outline = " ".join(f"{x:.1f},{y:.1f}" for x, y in own)
        centre = round(across * width, 1), round(down * height, 1)
        name = spoken(geometry.names[cell])
        cells.append(DrawnCell(name, centre, outline, printed, colour.get_truecolor().hex if colour else None))
        corners += own
    xs, ys = zip(*corners, strict=True)
    box = (min(xs) - _MARGIN, min(ys) - _MARGIN, max(xs) - min(xs) + 2 * _MARGIN, max(ys) - min(ys) + 2 * _MARGIN)
    links = [(cells[a].centre, cells[b].centre) for a, b in geometry.drawn_links()]
    between = [
        (overlay.geometry.cell_words(cell, None), printed)
        for overlay in board.overlays.values()
        for cell in range(len(overlay.written))
        if (printed := _printed(overlay, cell, secrets))
    ]
    return Drawing(box, cells, links, list(_remarks(board)), between)


def _remarks(board: Board) -> Iterator[str]:
    if board.geometry.grows:
        yield "It starts as the cell 0,0, and grows as pieces are laid."
    for sort, overlay in board.overlays.items():
        holds = f" They hold {overlay.holds.label} pieces." if overlay.holds else ""
        yield f"Its {sort} are the {overlay.label}.{holds}" + " A piece there is a wall." * overlay.blocks


def _given(board: Board, cell: int, secrets: bool) -> dict[Field, str]:
    return {
        field: text
        for field, text in board.written[cell].items()
        if (secrets or not field.is_secret) and board.printed[cell].get(field) is not False
    }


def _printed(board: Board, cell: int, secrets: bool) -> list[str]:
    given = _given(board, cell, secrets).items()
    return [_in_words(field, text, board.printed[cell].get(field), board) for field, text in given]


def _in_words(field: Field, text: str, value: object, board: Board) -> str:
    if isinstance(value, FixedPlace) and isinstance(zone := value.zone, Board) and value.cell is not None:
        return f"{field.label} {zone.geometry.cell_words(value.cell, None if zone is board else zone.label)}"
    if field.type.kind == "enum":
        return spoken(text)
    words = spoken(text[1:-1] if text.startswith("[") else text)
    return field.label if field.type.kind == "truth" else f"{field.label} {words}"
