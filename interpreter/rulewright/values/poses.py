"""How a tile lies when it is turned one way."""

from typing import NamedTuple


class Pose(NamedTuple):
    cells: tuple[tuple[int, int], ...]
    """The steps from the cell on which it is put to each that it covers. That cell is the first."""
    sides: tuple[str, ...]
    """What is printed along each side, clockwise from the top."""
    parts: tuple[tuple[int, ...], ...]
    """The groups of sides that are joined across the tile, by their directions."""
