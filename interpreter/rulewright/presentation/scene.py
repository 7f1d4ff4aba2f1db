"""Picks out the parts of an observation that a drawing of the table shows."""

from collections.abc import Collection, Container, Iterable

from rulewright.engine.observation import Holdings, Observation, PlaceHandle, Reading
from rulewright.model.declarations import Board, Kind, StateVariable

_LARGEST_UNCROPPED = 400


def shown_holdings(table: Observation, seat: int | None, hidden: Container[str]) -> Holdings:
    """Those of a seat or of the table, without the `hidden` ids."""
    readings, piles = table.holdings(seat)
    return Holdings(
        {state: found for state, found in readings.items() if state.id not in hidden},
        {zone: found for zone, found in piles.items() if zone.id not in hidden},
    )


def pointers(table: Observation, hidden: Container[str]) -> dict[PlaceHandle, list[Reading]]:
    """By cell, the visible state whose value is that cell. It is drawn there, and not among the counters."""
    found: dict[PlaceHandle, list[Reading]] = {}
    states = (one for one in table.model.attributes if isinstance(one, StateVariable) and one.type.kind == "cell")
    for state in states:
        if not (state.id in hidden or state.is_a_scenarios or isinstance(state.holder, Board)):
            for reading in _readings_in_sight(table, state):
                if reading.value is not None:
                    found.setdefault(reading.value, []).append(reading)
    return found


def _readings_in_sight(table: Observation, state: StateVariable) -> Iterable[Reading]:
    """A hidden piece shows neither the state that only its subkind has, nor its handle by its place in the list."""
    if not isinstance(state.holder, Kind):
        return table.readings(state)
    shown = (one for one in table.readings(state) if state.holder in table.kind(one.holder).lineage)
    return sorted(shown, key=lambda one: (table.place_of(one.holder), table.height(one.holder)))


def cropped_cells(
    table: Observation, board: PlaceHandle, in_use: Container[PlaceHandle], within: Iterable[PlaceHandle] = ()
) -> Collection[PlaceHandle]:
    """The cells to draw. A very large grid is cut down to a rectangle.

    That leaves a margin of one cell around the pieces and the cells `in_use`, and reaches to the cells `within`.
    """
    cells, zone = table.cells(board), table.place(board).zone
    if len(cells) <= _LARGEST_UNCROPPED or not (isinstance(zone, Board) and zone.geometry.is_grid):
        return cells
    used = [cell for cell in cells if table.contents(cell) or cell in in_use] or [cells[len(cells) // 2]]
    corners = [(x + step, y + step) for x, y in map(table.point, used) for step in (-1, 1)]
    corners += [table.point(cell) for cell in within if table.board_of(cell) == board]
    across, down = (range(min(axis), max(axis) + 1) for axis in zip(*corners, strict=True))
    return [cell for cell in cells if table.point(cell)[0] in across and table.point(cell)[1] in down]
