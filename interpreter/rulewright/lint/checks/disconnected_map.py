"""A board that falls into parts.

No path leads from some cells to the others, so `distance` and `path` between them give nothing. If the islands are
meant, silence this.
"""

import networkx as nx

from rulewright.diagnostics import plural
from rulewright.lint.checks import Finding, Findings, ModelIndex

BAD = """
boards:
  map:
    shape: graph
    links: {mill: [ford], ford: [town], town: [], keep: []}
"""
GOOD = BAD.replace("town: [], keep", "town: [keep], keep")


def check(index: ModelIndex) -> Findings:
    # Edges and corners fall apart only where their grid does.
    for board in (board for board in index.model.boards if not board.grid and not board.geometry.grows):
        graph, names = board.geometry.graph, board.geometry.names
        # With no links at all, a board is just a set of named spaces.
        islands = sorted(nx.connected_components(graph), key=len, reverse=True) if graph.edges else []
        for island in islands[1:]:
            first = names[min(island)]
            cells = f"`{first}`" + (f" and {plural(len(island) - 1, 'other cell')}" if len(island) > 1 else "")
            where = next((cell.span for cell in board.links if cell.text == first), board.source("drawing").key_span)
            yield Finding(where, f"No path leads from {cells} to the rest of `{board.id}`.")
