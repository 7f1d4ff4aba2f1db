"""The base of the shapes whose cells are addressed by `x, y`, and sized by a drawing or by numbers."""

import re
from collections.abc import Mapping
from dataclasses import replace
from itertools import product
from math import gcd

from rulewright.diagnostics import RulesError, Span, limits
from rulewright.model.geometry import BoardKeys, Geometry, GridPoint
from rulewright.packs.nodes import Node

DrawnCells = dict[GridPoint, tuple[str, Span]]
"""Each cell's symbol in a drawing, and where it is written."""


class Lattice(Geometry):
    sized_by = (("drawing",), ("radius",), ("width", "height"), ("grows",))

    def lay_out(self, keys: BoardKeys) -> Mapping[GridPoint, GridPoint]:
        if drawing := keys.node.get("drawing"):
            keys.check_size(len("".join(drawing.text.split())))
            drawn = read_drawing(drawing)
            self.symbols = self.from_drawing(drawn, _marked_origin(drawn, keys.node.get("origin")))
            points = list(self.symbols)
        elif keys.node.get("grows"):
            self.grows, radius = True, min(keys.most_pieces(), limits.GROWTH)
            square = product(range(-radius, radius + 1), repeat=2)
            is_diamond = len(self.directions) == 4
            points = [(x, y) for x, y in square if self.is_within(x, y, radius)]
            points = [(x, y) for x, y in points if not is_diamond or abs(x) + abs(y) <= radius]
        elif keys.node.get("radius"):
            radius = keys.number("radius", 0, 100)
            points = [(x, y) for x, y in product(range(-radius, radius + 1), repeat=2) if self.is_within(x, y, radius)]
        else:
            width, height = keys.number("width"), keys.number("height")
            keys.check_size(width * height)
            points = list(product(range(1, width + 1), range(1, height + 1)))
        return {point: point for point in sorted(points, key=lambda at: (at[1] + at[0] * self.column_drop, at[0]))}

    def is_within(self, x: int, y: int, radius: int) -> bool:
        """Whether a point of the square round 0,0 belongs to a board of this radius."""
        return True

    def from_drawing(self, drawn: DrawnCells, origin: GridPoint | None) -> DrawnCells:
        """Turns a drawing's columns and rows into points. With no `origin`, the top left is 1,1."""
        left, top = origin or (-1, -1)
        return {(x - left, y - top): symbol for (x, y), symbol in drawn.items()}


def read_drawing(drawing: Node) -> DrawnCells:
    """By column and row, from 0. Evenly spaced symbols are in neighbouring columns, however wide the gap."""
    if drawing.style != "block":
        raise RulesError.at(drawing.where, "yaml", "A drawing needs `|` after its key, and its rows below.")
    found = [
        (match.start(), row, match[0])
        for row, line in enumerate(drawing.text.split("\n"))
        for match in re.finditer(r"\S", line)
    ]
    if not found:
        raise RulesError.at(drawing.where, "bad-drawing", "This drawing has no cells.")
    left, top, span = min(column for column, _, _ in found), found[0][1], drawing.span
    pitch = gcd(*(column - left for column, _, _ in found)) or 1
    return {
        ((column - left) // pitch, row - top): (
            symbol,
            replace(span, line=span.line + row, column=span.column + column, length=1),
        )
        for column, row, symbol in found
    }


def _marked_origin(drawn: DrawnCells, origin: Node | None) -> GridPoint | None:
    if origin is None:
        return None
    found = [point for point, (symbol, _) in drawn.items() if symbol == origin.text]
    if len(found) != 1:
        message = f"The drawing must have exactly one `{origin.text}`, and has {len(found)}."
        raise RulesError.at(origin.span, "bad-drawing", message)
    return found[0]
