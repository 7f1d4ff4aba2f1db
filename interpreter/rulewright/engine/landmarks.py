"""Words without coordinates, for the options on a grid that `display` lists under `landmarks`."""

from typing import Any

from rulewright.diagnostics import listed
from rulewright.engine.observation import Message, Observation, PieceHandle, PlaceHandle, ValueFormat
from rulewright.model.declarations import Board
from rulewright.model.geometry import Geometry, compass_words

_ORDINAL_ENDINGS = {1: "st", 2: "nd", 3: "rd"}


def landmark_grid(observation: Observation, number: PlaceHandle) -> Geometry | None:
    """The grid that a place is a cell of, if it goes by landmarks."""
    place = observation.place(number)
    if isinstance(place.zone, Board) and place.cell is not None and place.zone.geometry.is_grid:
        return place.zone.geometry if place.zone.id in observation.model.display.landmarks else None
    return None


def option_message(observation: Observation, message: Message) -> str:
    return observation.message(
        tuple(part if isinstance(part, str) else option_words(observation, *part) for part in message)
    )


def option_words(observation: Observation, form: ValueFormat, value: Any) -> str:
    """As `Observation.words`, but with cells and pieces told apart by landmarks."""
    match form:
        case "text" if value is not None:
            return option_message(observation, value)
        case ("list", item) if value:
            return listed(option_words(observation, item, one) for one in value)
        case "piece" if isinstance(value, int) and (grid := landmark_grid(observation, observation.place_of(value))):
            return _piece_words(observation, grid, value)
        case "place" if isinstance(value, int) and (grid := landmark_grid(observation, value)):
            return _cell_words(observation, grid, value)
    return observation.words(form, value)


def _namesakes(observation: Observation, grid: Geometry, piece: PieceHandle) -> list[PieceHandle]:
    """The pieces of its name on its board as they are drawn: from the top, and then from the left."""
    board, name = observation.board_of(observation.place_of(piece)), observation.piece_name(piece)
    assert board is not None
    cells = sorted(observation.occupied(board), key=lambda cell: grid.position_of(*observation.point(cell))[::-1])
    pieces = dict.fromkeys(one for cell in cells for one in observation.contents(cell))
    return [one for one in pieces if observation.piece_name(one) == name]


def _piece_words(observation: Observation, grid: Geometry, piece: PieceHandle) -> str:
    name, namesakes = observation.piece_name(piece), _namesakes(observation, grid, piece)
    if len(namesakes) < 2 or piece not in namesakes:
        return name
    number = namesakes.index(piece) + 1
    ending = "th" if number % 100 // 10 == 1 else _ORDINAL_ENDINGS.get(number % 10, "th")
    return f"{name} ({number}{ending} from the top)"


def _cell_words(observation: Observation, grid: Geometry, cell: PlaceHandle) -> str:
    """By the piece on it, or else the one beside it that has the fewest namesakes. Failing that, by its coordinates."""
    near = (cell, *observation.neighbours(cell))
    tops = {one: top for one in near if (top := _known_top(observation, one)) is not None}
    if not tops:
        return observation.place_name(cell)
    if cell in tops:
        return f"at the {_piece_words(observation, grid, tops[cell])}"
    beside = min(tops, key=lambda one: len(_namesakes(observation, grid, tops[one])))
    (x, y), (from_x, from_y) = observation.point(cell), observation.point(beside)
    bearing = compass_words(grid.compass_point((x - from_x, y - from_y)))
    return f"{bearing} of the {_piece_words(observation, grid, tops[beside])}"


def _known_top(observation: Observation, cell: PlaceHandle) -> PieceHandle | None:
    """A hidden piece has no name to go by, and one that covers several cells has no one place."""
    for piece in observation.contents(cell)[-1:]:
        if (component := observation.component(piece)) and not component.kind.inherits_flag("shaped"):
            return piece
    return None
