"""Words for a table on which a cell can be pointed at, so that nobody needs its coordinates."""

import re
from itertools import islice

from rulewright.engine.observation import Observation, PlaceHandle
from rulewright.model.declarations import Board
from rulewright.model.geometry import compass_words

_POINT = r"\(-?\d+,-?\d+\)"


def without_coordinates(words: str) -> str:
    return re.sub(rf"(^| (at|of|on|to|from|->))? ?{_POINT}", "", words).strip(" :,")


def cell_in_words(table: Observation, cell: PlaceHandle) -> str:
    """What lies on it, or else what is printed on it and what lies beside it."""
    place = table.place(cell)
    assert isinstance(place.zone, Board)
    if pieces := table.contents(cell):
        return table.piece_name(pieces[-1])
    values = table.worth_reading(table.printed_on(cell))
    names = (
        table.words("name", v) if one.type.form == "name" else table.entry_words(one, v) for one, v in values.items()
    )
    x, y = table.point(cell)
    bearings = (
        f"{compass_words(place.zone.geometry.compass_point((x - across, y - down)))} of the {table.piece_name(piece)}"
        for beside in table.neighbours(cell)
        for across, down in [table.point(beside)]
        for piece in table.contents(beside)[-1:]
        if table.component(piece)
    )
    return ", ".join([*names, *islice(bearings, 1)]) or "empty space"


def label_without_coordinates(table: Observation, label: str, cell: PlaceHandle | None, is_piece: bool) -> str:
    """For an option that is this cell, or a piece on it."""
    if cell is None or not table.cell_name(cell) or not re.search(_POINT, name := table.place_name(cell)):
        return label
    if is_piece:
        return without_coordinates(label.replace(f" at {name}", ""))
    is_edge_or_corner = ":" in (table.cell_name(cell) or "")
    return without_coordinates(label if is_edge_or_corner else label.replace(name, cell_in_words(table, cell)))
