"""Reads a board: its shape, and what is printed on its cells."""

from typing import Any

from rulewright.diagnostics import RulesError, did_you_mean, limits, listed
from rulewright.model.context import Context
from rulewright.model.declarations import Board, Field
from rulewright.model.fields import printed_values
from rulewright.model.geometry import BoardKeys, Geometry
from rulewright.model.shapes import board_shapes
from rulewright.model.shapes.overlays import Overlay
from rulewright.model.source import WrittenValue
from rulewright.packs.nodes import Node


def read_shape(context: Context, board: Board) -> None:
    shape = board_shapes()[board.node.text_at("shape")]
    _check_keys(context, board, shape)
    if context.cells > limits.ALL_CELLS:
        message = f"The boards before this one have more than {limits.ALL_CELLS:,} cells, which is the limit."
        raise RulesError.at(board.span, "limit", message)
    board.geometry = shape(BoardKeys(context, board.node))
    context.cells += len(board.geometry.points)
    if isinstance(board.geometry, Overlay):
        board.grid = board.geometry.board
        if (other := board.grid.overlays.setdefault(shape.shape, board)) is not board:
            message = f"`{board.grid.id}` has two boards for its {shape.shape}."
            context.report.clash(board.span, "duplicate", message, other.span, "One can hold several kinds of piece.")


def _own_keys(shape: type[Geometry]) -> set[str]:
    return {*shape.options, *(key for group in shape.sized_by for key in group)}


def _check_keys(context: Context, board: Board, shape: type[Geometry]) -> None:
    given, own = board.node.entries, _own_keys(shape)
    foreign = {key for other in board_shapes().values() for key in _own_keys(other)} - own
    for key in (key for key in given if key in foreign):
        context.report.error(given[key].where, "bad-value", f"A {shape.shape} board has no `{key}`.")
    sizes = [group for group in shape.sized_by if given.keys() & group]
    if len(sizes) != 1 or not all(key in given for key in sizes[0]):
        ways = listed((" and ".join(f"`{key}`" for key in group) for group in shape.sized_by), "or")
        raise RulesError.at(board.span, "missing-key", f"A {shape.shape} board is laid out by one of: {ways}.")


def print_cells(context: Context, board: Board) -> None:
    """A cell takes its symbol's entry in the legend, and over that its own entry under `cells`."""
    legend, names = board.node.entries_at("legend"), board.geometry.names
    own = {name.replace(" ", ""): node for name, node in board.node.entries_at("cells").items()}
    for name in own.keys() - names:
        message = f"`{board.id}` has no cell `{name}`."
        context.report.error(own[name].where, "unknown-name", message, did_you_mean(name, names))
    fields = [field for field in board.attributes.values() if isinstance(field, Field)]
    read: dict[tuple[Node | None, Node | None], tuple[dict[Field, Any], dict[Field, str]]] = {}
    for address, name in zip(board.geometry.addresses, names, strict=True):
        symbol, span = board.geometry.symbols.get(address, ("", board.span))
        if symbol and legend and symbol not in legend:
            context.report.error(span, "unknown-name", f"`{symbol}` is not in the legend.", did_you_mean("", legend))
            continue
        sources = legend.get(symbol), own.get(name)
        if sources not in read:
            entries = {key: value for source in sources if source for key, value in source.entries.items()}
            where = (sources[1] or sources[0] or board.node).where
            values = printed_values(context, fields, Node(entries, where), f"A cell of `{board.id}`", ())
            written = {field: WrittenValue(entries[field.id]).text for field in fields if field.id in entries}
            read[sources] = values, written
        board.printed.append(read[sources][0])
        board.written.append(read[sources][1])
