"""Picks out the parts of an observation that a drawing of the table shows."""

from collections.abc import Collection, Container, Iterable

from rulewright.engine import State, events
from rulewright.engine.observation import Holdings, Observation, PieceHandle, PlaceHandle, Reading
from rulewright.model.declarations import Attribute, Board, Kind, StateVariable
from rulewright.model.figures import Figure

_LARGEST_UNCROPPED = 400
AT_THE_SAME_TIME = "All choose at the same time. Nothing is shown until the last has chosen."


def shown_holdings(table: Observation, seat: int | None, hidden: Container[str]) -> Holdings:
    """Those of a seat or of the table, without the `hidden` ids. Edges and corners are drawn with their grid."""
    readings, piles = table.holdings(seat)
    piles = {zone: found for zone, found in piles.items() if not (isinstance(zone, Board) and zone.grid)}
    return Holdings(
        {state: found for state, found in readings.items() if state.id not in hidden},
        {zone: found for zone, found in piles.items() if zone.id not in hidden},
    )


def split_by_team(table: Observation, holdings: Holdings) -> tuple[Holdings, Holdings]:
    """What is a seat's own, and what it shares with its team."""

    def part(is_shared: bool) -> Holdings:
        return Holdings(
            {state: found for state, found in holdings.readings.items() if is_teams(table, state) == is_shared},
            {zone: found for zone, found in holdings.piles.items() if is_teams(table, zone) == is_shared},
        )

    return part(is_shared=False), part(is_shared=True)


def is_teams(table: Observation, attribute: Attribute) -> bool:
    return attribute.holder == "team" and table.model.has_teams


def needs_ruling(table: Observation, board: Board) -> bool:
    """Whether a grid is drawn to scale: it has edges or corners, or tiles or shapes can lie on it."""
    return bool(board.overlays) or any(not figure.is_blank for figure in table.figures_for(board))


def overlays_of(table: Observation, board: PlaceHandle, hidden: Container[str]) -> dict[str, PlaceHandle]:
    """The `edges` and `corners` that are drawn over a grid."""
    place = table.place(board)
    overlays = place.zone.overlays.items() if isinstance(place.zone, Board) else ()
    return {sort: table.place_in(one, place.holder or 0, place.key) for sort, one in overlays if one.id not in hidden}


def pictured(table: Observation, piece: PieceHandle) -> Figure | None:
    """A known tile or shaped piece, which is drawn as it lies."""
    figure = table.figure(piece)
    return figure if figure and not figure.is_blank else None


def piece_in_hand(state: State, table: Observation) -> PieceHandle | None:
    """The tile or shaped piece that was last drawn, picked or turned in this turn, until it is put on a board."""
    if not any(component.poses for component in table.model.components.values()):
        return None
    held = None
    for event in state.events(state.last_change_of_turn() or 0):
        piece = None
        match event:
            case events.TurnChanged():
                held = None
            case events.Moved() if table.cell_name(event.target):
                held = None if event.piece == held else held
            case events.Moved() if held is None and table.contents(event.target) == (event.piece,):
                piece = event.piece
            case events.Answered() if event.question.form == "piece" and event.is_seen_by(table.seats):
                piece = event.answer
            case events.Changed() if event.variable.is_implied:
                piece = event.holder
        held = piece if piece is not None and pictured(table, piece) else held
    return held


def cell_in_mind(state: State, table: Observation) -> PlaceHandle | None:
    """While a piece is being turned, the cell that was chosen just before."""
    for answer in reversed(state.answers(state.last_change_of_turn() or 0)):
        if answer.question.form == "place" and answer.answer is not None and answer.is_seen_by(table.seats):
            return answer.answer if table.cell_name(answer.answer) and not table.contents(answer.answer) else None
        if answer.question.form not in ("piece", "truth"):
            break
    return None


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
    """The cells to draw. A board that grows has those in play, and a very large grid is cut down to a rectangle.

    That leaves a margin of one cell around the pieces and the cells `in_use`, and reaches to the cells `within`.
    """
    cells, zone = table.cells(board), table.place(board).zone
    if isinstance(zone, Board) and zone.geometry.grows:
        in_play = {*table.cells_in_play(board), *within}
        return [cell for cell in cells if cell in in_play or cell in in_use]
    if len(cells) <= _LARGEST_UNCROPPED or not (isinstance(zone, Board) and zone.geometry.is_grid):
        return cells
    used = [cell for cell in cells if table.contents(cell) or cell in in_use] or [cells[len(cells) // 2]]
    corners = [(x + step, y + step) for x, y in map(table.point, used) for step in (-1, 1)]
    corners += [table.point(cell) for cell in within if table.board_of(cell) == board]
    across, down = (range(min(axis), max(axis) + 1) for axis in zip(*corners, strict=True))
    return [cell for cell in cells if table.point(cell)[0] in across and table.point(cell)[1] in down]
