"""A board as the page draws it, and the cells that were clicked as the keys of its form."""

from collections.abc import Mapping
from itertools import product
from string import ascii_letters

from rulewright.diagnostics import RulesError, limits
from rulewright.model.declarations import Board, Model
from rulewright.model.fields import fields_of
from rulewright.model.geometry import GridPoint
from rulewright.model.lattice import Lattice, read_drawing
from rulewright.packs.nodes import Node
from rulewright.web.json_routes import Json, Refused
from rulewright.web.workshop.definition_tables import choices_for

_FURTHEST = 500
_PLAIN = "."


def _board(model: Model, name: str) -> Board | None:
    return next((board for board in model.boards if board.id == name and hasattr(board, "geometry")), None)


def sketch(model: Model, name: str) -> Json | None:
    """None if the board's form has a mistake that leaves it without cells."""
    if (board := _board(model, name)) is None:
        return None
    geometry, cells = board.geometry, []
    is_drawn = not geometry.grows and geometry.arrangement != "overlay"
    places = zip(geometry.addresses, geometry.names, geometry.points, geometry.print_positions(), strict=True)
    for address, cell, point, position in places if is_drawn else ():
        symbol, _ = geometry.symbols.get(address, ("", None))
        cells.append({"name": cell, "point": point, "at": position, "symbol": symbol})
    return {
        "arrangement": geometry.arrangement if is_drawn else "none",
        "size": geometry.print_size,
        "outline": geometry.outline(0),
        "across": geometry.position_of(1, 0),
        "down": geometry.position_of(0, 1),
        "cells": cells,
        "fields": [{"key": one.id, "title": one.label, "choices": choices_for(one, model)} for one in fields_of(board)],
    }


def points_in(content: list[object]) -> list[GridPoint]:
    points = []
    for item in content:
        match item:
            case [int(x), int(y)] if max(abs(x), abs(y)) <= _FURTHEST:
                points.append((x, y))
            case _:
                raise Refused(f"A cell is two whole numbers up to {_FURTHEST}.")
    return points


def redrawn(model: Model, name: str, form: Json, added: list[GridPoint], removed: list[GridPoint]) -> Json:
    """The form of a grid with other cells. If that renumbers them, what is printed on each moves with it."""
    board = _board(model, name)
    if board is None or not isinstance(grid := board.geometry, Lattice) or grid.grows:
        raise Refused("Only a square or a hex board without mistakes can be drawn.", 409)
    points = {*grid.points, *added} - {*removed}
    cells = {point: grid.symbols.get(point, ("", None))[0] for point in sorted(points)}
    if not 1 <= len(cells) <= limits.CELLS:
        raise Refused(f"A board has from 1 to {limits.CELLS:,} cells.")
    sizes = {"origin", *(key for group in grid.sized_by for key in group)}
    new = {key: value for key, value in form.items() if key not in sizes}
    (left, top), (right, bottom) = ([edge(point[axis] for point in cells) for axis in (0, 1)] for edge in (min, max))
    has_origin = (0, 0) in cells and bool(form.keys() & {"radius", "origin"} or grid.arrangement == "mosaic")
    is_full = cells.keys() == set(product(range(left, right + 1), range(top, bottom + 1)))
    if is_full and not has_origin and "legend" not in form:
        new |= {"width": str(right - left + 1), "height": str(bottom - top + 1)}
        shift = 1 - left, 1 - top
    else:
        symbols = _with_symbols(cells, new, has_origin, form.get("origin"))
        new["drawing"] = _drawing(grid, symbols)
        shift = _shift_on_reading(grid, new["drawing"], symbols, new.get("origin"), board.node)
    names = {f"{x},{y}": f"{x + shift[0]},{y + shift[1]}" for x, y in cells}
    printed = {key.replace(" ", ""): values for key, values in form.get("cells", {}).items()}
    return new | {"cells": {names[key]: values for key, values in printed.items() if key in names}}


def _with_symbols(
    cells: Mapping[GridPoint, str], form: Json, has_origin: bool, origin: str | None
) -> dict[GridPoint, str]:
    """A new cell gets the commonest symbol. The cell 0,0 gets one of its own, which is added to the form."""
    legend = form.get("legend", {})
    used = [symbol for symbol in cells.values() if symbol and symbol != origin]
    usual = max(dict.fromkeys([*used, *legend]), key=used.count, default=_PLAIN)
    symbols = {point: symbol or usual for point, symbol in cells.items()}
    if has_origin:
        old = symbols[0, 0]
        is_own = old != usual and [*symbols.values()].count(old) == 1
        free = (letter for letter in f"o{ascii_letters}" if letter not in (*legend, *symbols.values()))
        form["origin"] = symbols[0, 0] = old if is_own else next(free)
        if legend:
            form["legend"] = legend | {form["origin"]: legend.get(old, {})}
    return symbols


def _drawing(grid: Lattice, symbols: Mapping[GridPoint, str]) -> str:
    """Neighbours in a row are two characters apart. So are those in a column of hexes, which may be half a cell out."""
    rows_each = 2 if grid.column_drop else 1
    spots = {
        (round(2 * (x + y * grid.row_shift)), round(rows_each * (y + x * grid.column_drop))): symbol
        for (x, y), symbol in symbols.items()
    }
    columns, rows = (range(min(values), max(values) + 1) for values in zip(*spots, strict=True))
    return "\n".join("".join(spots.get((column, row), " ") for column in columns).rstrip() for row in rows)


def _shift_on_reading(
    grid: Lattice, drawing: str, symbols: Mapping[GridPoint, str], origin: str | None, board: Node
) -> GridPoint:
    try:
        drawn = read_drawing(Node(drawing, board.span, style="block"))
        read = grid.from_drawing(drawn, next((at for at, (symbol, _) in drawn.items() if symbol == origin), None))
        across, down = (a - b for a, b in zip(min(read), min(symbols), strict=True))
        if len(symbols) > 1 and read.keys() == {(x + across, y + down) for x, y in symbols}:
            return across, down
    except RulesError:
        pass
    raise Refused("A board cannot have this shape: it needs two cells in neighbouring columns, or no gap.", 409)
