"""A grid of squares."""

from collections.abc import Mapping

from rulewright.model.geometry import BoardKeys, GridPoint
from rulewright.model.lattice import Lattice

_SIDES = ((0, -1), (1, 0), (0, 1), (-1, 0))
_SIDES_AND_CORNERS = ((0, -1), (1, -1), (1, 0), (1, 1), (0, 1), (-1, 1), (-1, 0), (-1, -1))


class SquareGrid(Lattice):
    shape = "square"
    options = ("diagonals",)
    axes = ((1, 0), (0, 1), (1, -1), (1, 1))  # a diagonal is a straight line even without `diagonals`
    sides = _SIDES
    arrangement = "matrix"

    def lay_out(self, keys: BoardKeys) -> Mapping[GridPoint, GridPoint]:
        self.directions = _SIDES_AND_CORNERS if keys.node.flag_at("diagonals") else _SIDES
        return super().lay_out(keys)
