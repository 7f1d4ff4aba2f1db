"""Reads a board: its shape, and what is printed on its cells."""

from itertools import product
from typing import Any

from rulewright.diagnostics import RulesError, Span, did_you_mean, limits, listed
from rulewright.model import geometry
from rulewright.model.context import Context
from rulewright.model.declarations import Board, Field
from rulewright.model.expressions import whole_number
from rulewright.model.fields import printed_values
from rulewright.packs.nodes import Node

_SIZED_BY = {
    "square": ("drawing", "radius", "width"),
    "hex": ("drawing", "radius", "width"),
    "track": ("length",),
    "graph": ("links",),
}
_ONLY_FOR = {
    "diagonals": ("square",),
    "orientation": ("hex",),
    "loops": ("track",),
    "first": ("track",),
    "height": ("square", "hex"),
    **{
        key: tuple(shape for shape in _SIZED_BY if key in _SIZED_BY[shape])
        for keys in _SIZED_BY.values()
        for key in keys
    },
}


def read_board(context: Context, board: Board) -> None:
    node, shape = board.node, board.node.text_at("shape")
    for key, shapes in _ONLY_FOR.items():
        if key in node.entries and shape not in shapes:
            context.report.error(node.entries[key].where, "bad-value", f"A {shape} board has no `{key}`.")
    sizes = [key for key in _SIZED_BY[shape] if key in node.entries]
    if len(sizes) != 1 or ("width" in sizes) != ("height" in node.entries):
        keys = listed((f"`{key}`" for key in _SIZED_BY[shape]), "or").replace("`width`", "`width` and `height`")
        raise RulesError.at(board.span, "missing-key", f"A {shape} board is laid out by one of: {keys}.")

    if context.cells > limits.ALL_CELLS:
        message = f"The boards before this one have more than {limits.ALL_CELLS:,} cells, which is the limit."
        raise RulesError.at(board.span, "limit", message)
    symbols: dict[Any, tuple[str, Span]] = {}
    is_flat = node.text_at("orientation", "flat") == "flat"
    if shape == "graph":
        board.geometry = _network(context, node)
    elif shape == "track":
        first = whole_number(context, node.entries["first"], -limits.CELLS, limits.CELLS) if node.get("first") else 1
        length = whole_number(context, node.entries["length"], 1, limits.CELLS)
        board.geometry = geometry.track(range(first, first + length), node.flag_at("loops"))
    else:
        if "drawing" in sizes:
            _check_size(len("".join(node.text_at("drawing").split())), board.span)
            symbols = geometry.read_drawing(node.entries["drawing"], shape, is_flat, node.get("origin"))
        points = list(symbols) or _points(context, node, shape)
        _check_size(len(points), board.span)
        board.geometry = geometry.grid(shape, points, is_flat, node.flag_at("diagonals"))
    context.cells += len(board.geometry.points)
    _print_cells(context, board, symbols)


def _check_size(cells: int, span: Span) -> None:
    if cells > limits.CELLS:
        raise RulesError.at(span, "limit", f"This board has {cells:,} cells, and the limit is {limits.CELLS:,}.")


def _points(context: Context, node: Node, shape: str) -> list[geometry.Point]:
    if radius_node := node.get("radius"):
        radius = whole_number(context, radius_node, 0, 100)
        square = product(range(-radius, radius + 1), repeat=2)
        return [(x, y) for x, y in square if shape == "square" or abs(x + y) <= radius]
    width, height = (whole_number(context, node.entries[key], 1, limits.CELLS) for key in ("width", "height"))
    _check_size(width * height, node.where)
    return list(product(range(1, width + 1), range(1, height + 1)))


def _network(context: Context, node: Node) -> geometry.Geometry:
    links = node.entries_at("links")
    _check_size(len(links), node.where)
    pairs = []
    for name, others in links.items():
        for other in others.items:
            with context.report.recovering():
                if other.text not in links:
                    hint = "Every cell is a key under `links`, even if its own list is empty."
                    context.unknown(other.text, other.span, "This board has no cell named", links, hint)
                pairs.append((name, other.text))
    return geometry.network(list(links), pairs)


def _print_cells(context: Context, board: Board, symbols: dict[Any, tuple[str, Span]]) -> None:
    """A cell takes its symbol's entry in the legend, and over that its own entry under `cells`."""
    legend, names = board.node.entries_at("legend"), board.geometry.names
    own = {name.replace(" ", ""): node for name, node in board.node.entries_at("cells").items()}
    for name in own.keys() - names:
        message = f"`{board.id}` has no cell `{name}`."
        context.report.error(own[name].where, "unknown-name", message, did_you_mean(name, names))
    fields = [field for field in board.attributes.values() if isinstance(field, Field)]
    read: dict[tuple[Node | None, Node | None], dict[Field, Any]] = {}
    for address, name in zip(board.geometry.addresses, names, strict=True):
        symbol, span = symbols.get(address, ("", board.span))
        if symbol and legend and symbol not in legend:
            context.report.error(span, "unknown-name", f"`{symbol}` is not in the legend.", did_you_mean("", legend))
            continue
        sources = legend.get(symbol), own.get(name)
        if sources not in read:
            entries = {key: value for source in sources if source for key, value in source.entries.items()}
            where = (sources[1] or sources[0] or board.node).where
            read[sources] = printed_values(context, fields, Node(entries, where), f"A cell of `{board.id}`", ())
        board.printed.append(read[sources])
