"""Draws the sides of tiles and the shapes of pieces in characters, on a board or by themselves."""

from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rich.text import Text

from rulewright.model.figures import Figure
from rulewright.model.geometry import Geometry
from rulewright.text_view.canvas import Canvas, Spot
from rulewright.text_view.styles import Styles
from rulewright.text_view.typesetting import GAP, plain, side_by_side, widest

ANCHOR = "@@"
"""In a shape, the square that goes on the chosen cell."""


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


@dataclass(frozen=True)
class Ruler:
    """Says where on a canvas the middle, the edges and the corners of a grid's cell are."""

    grid: Geometry
    across: int
    down: int
    """The columns and the rows from a cell to the next."""

    @classmethod
    def for_tiles(cls, grid: Geometry) -> "Ruler":
        """With room for a tile's sides, and for what lies on them."""
        return cls(grid, 2 * len(grid.sides), 4)

    @property
    def is_square(self) -> bool:
        return len(self.grid.sides) == 4

    def at(self, x: float, y: float) -> Spot:
        return round((x + y * self.grid.row_shift) * self.across), round((y + x * self.grid.column_drop) * self.down)

    def edges(self, x: int, y: int) -> list[Spot]:
        """Clockwise from the top, as the corners are."""
        return [self.at(x + dx / 2, y + dy / 2) for dx, dy in self.grid.sides]

    def corners(self, x: int, y: int) -> list[Spot]:
        return [self.at(x + dx, y + dy) for dx, dy in self.grid.corners]

    def edge_line(self, x: int, y: int, side: int) -> tuple[str, list[Spot]]:
        """The character that draws a side, and its spots between the two corners."""
        (left, top), (right, bottom) = sorted(self.corners(x, y)[one] for one in (side - 1, side))
        if top == bottom:
            return "─", [(column, top) for column in range(left + 1, right)]
        if left == right:
            return "│", [(left, row) for row in range(top + 1, bottom)]
        return "\\" if top < bottom else "/", [self.edges(x, y)[side]]


def paint_sides(canvas: Canvas, ruler: Ruler, styles: Styles, figure: Figure, x: int, y: int) -> None:
    """Each side shows its symbol. A trail of that symbol runs between the sides that are joined."""
    (column, row), pose = ruler.at(x, y), figure.pose
    steps = [(edge - column, level - row) for edge, level in ruler.edges(x, y)]
    ends = [(dx - _sign(dx), _sign(dy)) for dx, dy in steps]
    trails = [part for part in pose.parts if len(part) > 1 and pose.sides[part[0]] != figure.ground]

    def paint(side: int, spots: Iterable[Spot]) -> None:
        for dx, dy in spots:
            canvas.put((column + dx, row + dy), styles.terrain_symbol(pose.sides[side], figure))

    for part in trails:
        if len(trails) > 1 and len(part) == 2 and not _is_straight(part, len(ends)):  # it goes the shortest way
            start, end = sorted((ends[side] for side in part), key=lambda end: (-abs(end[1]), -abs(end[0])))
            are_neighbours = part[1] - part[0] in (1, len(ends) - 1)
            paint(part[0], _way(start if are_neighbours else (start[0], 0), end))
        else:
            for side in part:
                paint(side, _way((0, 0), ends[side]))
    for side, (dx, dy) in enumerate(ends):  # two wide, where what lies on the edge would cover one
        paint(side, [(dx, dy), *[(dx - _sign(dx), dy)] * (abs(dx) > 2 and pose.sides[side] != figure.ground)])
    if sum(_is_straight(part, len(ends)) for part in trails) > 1:
        canvas.put((column, row), styles.symbol("", "a crossing that joins nothing", "╫"))


def _is_straight(part: Sequence[int], sides: int) -> bool:
    return len(part) == 2 and 2 * (part[1] - part[0]) == sides


def _way(start: Spot, end: Spot) -> Iterator[Spot]:
    """Along the row of the start, and then to the end."""
    yield from ((column, start[1]) for column in range(start[0], end[0], _sign(end[0] - start[0]) or 1))
    yield end


def picture(styles: Styles, figure: Figure, has_anchor: bool = False) -> list[Text]:
    """A piece by itself."""
    canvas, pose, grid = Canvas(), figure.pose, figure.grid
    if figure.is_blank:
        return [plain(figure.arrow, "bold")]
    if len(pose.cells) == 1 and pose.sides:
        ruler = Ruler.for_tiles(grid)
        for side in range(len(grid.sides)):
            line, spots = ruler.edge_line(0, 0, side)
            for spot in spots:
                canvas.put(spot, Text(line, "dim"))
        for spot, corner in zip(ruler.corners(0, 0), "┐┘└┌" if ruler.is_square else "······", strict=True):
            canvas.put(spot, Text(corner, "dim"))
        paint_sides(canvas, ruler, styles, figure, 0, 0)
        return canvas.lines()
    ruler, colour = Ruler(grid, 2, 2 if grid.column_drop else 1), styles.component_colour(figure.component)
    for number, cell in enumerate(pose.cells):
        canvas.put(ruler.at(*cell), plain(ANCHOR if has_anchor and not number else "[]", f"bold {colour}"))
    return canvas.lines()


def gallery(pictures: Iterable[Sequence[Text]], width: int) -> list[Text]:
    """Pictures side by side, as many in a row as fit."""
    rows: list[list[Text]] = []
    for lines in pictures:
        if rows and widest(rows[-1]) + GAP + widest(lines) <= width:
            rows[-1] = list(side_by_side(rows[-1], lines))
        else:
            rows.append(list(lines))
    return [line for row in rows for line in row]
