"""A map of named cells, joined by the links that the pack lists. It has no directions and no straight lines."""

import math
from collections.abc import Iterable, Mapping

from rulewright.model.declarations import spoken
from rulewright.model.geometry import BoardKeys, Geometry, GridPoint, Position


class LinkedMap(Geometry):
    shape = "graph"
    sized_by = (("links",),)
    arrangement = "network"
    screen_size = (130, 100)

    def lay_out(self, keys: BoardKeys) -> Mapping[str, GridPoint]:
        links = keys.node.entries_at("links")
        keys.check_size(len(links))
        self._linked: list[tuple[str, str]] = []
        for name, others in links.items():
            for other in others.items:
                with keys.context.report.recovering():
                    hint = "Every cell is a key under `links`, even if its own list is empty."
                    keys.context.lookup(other, links, "This board has no cell named", hint)
                    self._linked.append((name, other.text))
        return {name: (number, 0) for number, name in enumerate(links, 1)}

    def links(self) -> Iterable[tuple[int, int]]:
        return ((self.addresses[a], self.addresses[b]) for a, b in self._linked)

    def neighbours(self, cell: int) -> tuple[int, ...]:
        return tuple(sorted(self.linked[cell]))

    def cell_words(self, cell: int, board: str | None) -> str:
        return spoken(self.names[cell])

    def positions(self) -> list[Position]:
        count = len(self.points)
        return [(round(x, 2), round(y, 2)) for x, y in _ring(count, max(0.8, count / 4.2))]

    def print_positions(self) -> list[Position]:
        """A ring in the order of a depth-first walk keeps most links short, and the others clear of the cells."""
        import networkx as nx  # slow to import

        count = len(self.points)
        ring = _ring(count, max(1, count * 1.8 / math.tau))
        return [position for _, position in sorted(zip(nx.dfs_preorder_nodes(self.graph), ring, strict=True))]


def _ring(count: int, radius: float) -> list[Position]:
    angles = (math.tau * turn / count for turn in range(count))
    return [(radius * math.sin(angle), -radius * math.cos(angle)) for angle in angles]
