"""Lays out a board for the reference: an outline, a name and some lines for each cell, and the links of a graph."""

import math
import textwrap
from dataclasses import dataclass

from rich.color import Color, ColorParseError

from rulewright.model.declarations import Board, Field, Model, spoken
from rulewright.model.fields import fields_of
from rulewright.model.geometry import Geometry, read_drawing
from rulewright.packs.nodes import TRUTH_WORDS, Node
from rulewright.sheets.component_tables import cell_text

_SIDE, _RADIUS, _MARGIN = 84, 52, 4
_TRACK_ROW = 12
_LINE_LENGTH, _MOST_LINES = 14, 5

Point = tuple[float, float]


@dataclass(frozen=True)
class DrawnCell:
    name: str
    centre: Point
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
    links: list[tuple[Point, Point]]


def drawing_of(board: Board, model: Model, secrets: bool) -> Drawing:
    geometry, hints = board.geometry, model.pack.section("display").get("colours")
    centres, corners = _centres(geometry), _corners(geometry)
    fields = [field for field in fields_of(board) if secrets or not field.node.flag_at("secret")]
    cells = []
    for name, (x, y), entries in zip(geometry.names, centres, _entries(board), strict=True):
        given = [(field, cell_text(entries[field.id])) for field in fields if field.id in entries]
        given = [(field, text) for field, text in given if TRUTH_WORDS.get(text, True)]
        printed = [_in_words(field, text) for field, text in given]
        keys = (key for field, text in given for key in (text, field.id))
        colour = next((_colour(hints.text_at(key)) for key in keys if hints and hints.get(key)), None)
        outline = " ".join(f"{x + dx:.1f},{y + dy:.1f}" for dx, dy in corners)
        cells.append(DrawnCell(spoken(name), (round(x, 1), round(y, 1)), outline, printed, colour))
    xs, ys = ([centre[axis] + corner[axis] for centre in centres for corner in corners] or [0] for axis in (0, 1))
    box = (min(xs) - _MARGIN, min(ys) - _MARGIN, max(xs) - min(xs) + 2 * _MARGIN, max(ys) - min(ys) + 2 * _MARGIN)
    links = [(cells[a].centre, cells[b].centre) for a, b in geometry.graph.edges] if geometry.shape == "graph" else []
    return Drawing(box, cells, links)


def _in_words(field: Field, text: str) -> str:
    if field.type.sort == "enum":
        return spoken(text)
    return field.label if text in TRUTH_WORDS else f"{field.label} {spoken(text).strip('[]')}"


def _entries(board: Board) -> list[dict[str, Node]]:
    """What is written for each cell: its symbol's entry in the legend, and over that its own."""
    node, geometry = board.node, board.geometry
    drawn = node.get("drawing")
    symbols = read_drawing(drawn, geometry.shape, geometry.is_flat, node.get("origin")) if drawn else {}
    legend = {symbol: entry.entries for symbol, entry in node.entries_at("legend").items()}
    own = {name.replace(" ", ""): entry.entries for name, entry in node.entries_at("cells").items()}
    return [
        (legend.get(symbols[address][0], {}) if address in symbols else {}) | own.get(name, {})
        for address, name in zip(geometry.addresses, geometry.names, strict=True)
    ]


def _colour(name: str) -> str | None:
    try:
        return Color.parse(name).get_truecolor().hex
    except ColorParseError:
        return None


def _corners(geometry: Geometry) -> list[Point]:
    if geometry.shape != "hex":
        return [(dx * _SIDE / 2, dy * _SIDE / 2) for dx, dy in ((-1, -1), (1, -1), (1, 1), (-1, 1))]
    angles = (math.radians(60 * corner + (0 if geometry.is_flat else 30)) for corner in range(6))
    return [(_RADIUS * math.cos(angle), _RADIUS * math.sin(angle)) for angle in angles]


def _centres(geometry: Geometry) -> list[Point]:
    across, along, cells = 1.5 * _RADIUS, math.sqrt(3) * _RADIUS, range(len(geometry.points))
    match geometry.shape:
        case "square":
            return [(x * _SIDE, y * _SIDE) for x, y in geometry.points]
        case "hex" if geometry.is_flat:
            return [(q * across, (r + q / 2) * along) for q, r in geometry.points]
        case "hex":
            return [((q + r / 2) * along, r * across) for q, r in geometry.points]
        case "track":
            return [(cell % _TRACK_ROW * _SIDE, cell // _TRACK_ROW * (_SIDE + 12)) for cell in cells]
    # A ring, in the order of a walk, keeps most links short and the others clear of the cells.
    radius = max(len(cells) * 1.8 * _SIDE / math.tau, _SIDE)
    places = {cell: math.tau * turn / len(cells) for turn, cell in enumerate(_in_walking_order(geometry))}
    return [(radius * math.sin(places[cell]), -radius * math.cos(places[cell])) for cell in cells]


def _in_walking_order(geometry: Geometry) -> list[int]:
    import networkx as nx  # slow to import

    return list(nx.dfs_preorder_nodes(geometry.graph))
