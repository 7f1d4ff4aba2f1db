"""The picture of a tile or a shaped piece, for the studio and the printable reference alike."""

import math
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass

from rulewright.model.declarations import spoken
from rulewright.model.figures import Figure
from rulewright.model.geometry import Geometry, Position

_INK, _PLAIN = "#26221c", "#ddd2b8"
_TERRAIN_COLOURS = ("#b5d396", "#efe3c2", "#cf8a63", "#8fbde0", "#c3a5d6", "#a8a8a0", "#f0cf5a", "#5f9f78")
_TRAIL_WIDTH = 0.34
"""Of the length of a side."""
_STUB, _LETTER = 0.6, 0.78
"""How far out from the middle a side that is joined to no other ends, and how far out its letter stands."""


@dataclass(frozen=True)
class Stroke:
    """An SVG path."""

    path: str
    fill: str = "none"
    colour: str = "none"
    width: float = 0
    dashes: str = "none"


@dataclass(frozen=True)
class Letter:
    text: str
    x: float
    y: float


@dataclass(frozen=True)
class Picture:
    """Its point 0,0 is the middle of the cell on which the piece is put."""

    box: tuple[float, float, float, float]
    cell: tuple[float, float]
    """The width and the height of one cell."""
    strokes: list[Stroke]
    letters: list[Letter]
    words: str
    """For those who cannot see it."""
    is_tile: bool = False
    """It has sides, and so is drawn larger than a shape."""


def corners_of(grid: Geometry, x: float = 0, y: float = 0) -> list[Position]:
    """Those of a cell, clockwise, at the size at which it is printed."""
    width, height = grid.print_size
    found = (grid.position_of(x + dx, y + dy) for dx, dy in grid.corners)
    return [(round(across * width, 1), round(down * height, 1)) for across, down in found]


def picture_of(figure: Figure, colour: str | None, colour_of: Callable[[str], str | None]) -> Picture:
    """`colour` is the piece's own, and `colour_of` gives the pack's for what a side shows."""
    grid, pose = figure.grid, figure.pose
    cells = {cell: corners_of(grid, *cell) for cell in pose.cells}
    area = "".join(_line(corners) + "Z" for corners in cells.values())
    rim = "".join(
        _line([corners[side - 1], corners[side]])
        for (x, y), corners in cells.items()
        for side, (dx, dy) in enumerate(grid.sides)
        if (x + dx, y + dy) not in cells
    )
    xs, ys = zip(*(corner for corners in cells.values() for corner in corners), strict=True)
    box = min(xs), min(ys), round(max(xs) - min(xs), 1), round(max(ys) - min(ys), 1)
    if not pose.sides:
        strokes = [Stroke(area, colour or _PLAIN, "#00000022", 2), Stroke(rim, colour=_INK, width=6)]
        return Picture(box, grid.print_size, strokes, [], f"A shape of {len(cells)} cells")
    colours = {
        one: colour_of(one) or _TERRAIN_COLOURS[number % len(_TERRAIN_COLOURS)]
        for number, one in enumerate(figure.terrains)
    }
    corners = cells[0, 0]
    middles = [((a + c) / 2, (b + d) / 2) for (a, b), (c, d) in zip([corners[-1], *corners], corners, strict=False)]
    trails = _trails(figure, middles, colours, round(math.dist(*corners[:2]) * _TRAIL_WIDTH, 1))
    letters = [
        Letter(_abbreviated(shown, figure.terrains), round(x * _LETTER, 1), round(y * _LETTER, 1))
        for shown, (x, y) in zip(pose.sides, middles, strict=True)
        if shown != figure.ground
    ]
    strokes = [Stroke(area, colours[figure.terrains[0]]), *trails, Stroke(rim, colour=_INK, width=1.5)]
    words = f"Clockwise from the top: {', '.join(map(spoken, pose.sides))}"
    return Picture(box, grid.print_size, strokes, letters, words, is_tile=True)


def _trails(figure: Figure, middles: list[Position], colours: dict[str, str], width: float) -> Iterator[Stroke]:
    """A band joins the sides of each part. The ground needs none, unless it is split."""
    pose = figure.pose
    is_split = sum(pose.sides[part[0]] == figure.ground for part in pose.parts) > 1
    for part in pose.parts:
        shown, ends = pose.sides[part[0]], [middles[side] for side in part]
        if len(ends) == 2:
            path = f"M{_point(ends[0])}Q0 0 {_point(ends[1])}"
        else:
            path = "".join(_line([end, (0, 0)]) for end in ends)
        if shown == figure.ground:
            yield from [Stroke(path, colour=_INK, width=1, dashes="3 3")] if is_split and len(ends) > 1 else []
        elif len(ends) == 1:
            yield _dead_end(ends[0], colours[shown], width)
        else:
            yield from (Stroke(path, colour=_INK, width=width + 2), Stroke(path, colour=colours[shown], width=width))


def _dead_end(end: Position, colour: str, width: float) -> Stroke:
    (x, y), radius = end, width / 2 + 0.5
    dx, dy = (-y * radius / math.hypot(x, y), x * radius / math.hypot(x, y))
    there, back = [(x + dx, y + dy), (x * _STUB + dx, y * _STUB + dy)], (x * _STUB - dx, y * _STUB - dy)
    path = f"{_line(there)}A{radius} {radius} 0 0 1 {_point(back)}L{_point((x - dx, y - dy))}"
    return Stroke(path, colour, _INK, 1)


def _abbreviated(name: str, names: Sequence[str]) -> str:
    """Its first letter, or two where another has the same."""
    return name[: 1 + (sum(other[0] == name[0] for other in names) > 1)].capitalize()


def _point(at: Position) -> str:
    return f"{at[0]:.1f} {at[1]:.1f}"


def _line(points: Sequence[Position]) -> str:
    return "M" + "L".join(map(_point, points))
