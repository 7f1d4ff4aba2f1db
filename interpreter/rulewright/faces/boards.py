"""The face of a board, with cells that are large enough for its pieces."""

from collections.abc import Iterator
from dataclasses import dataclass

from rulewright.faces.content import STAND_IN, fact_of, says_nothing
from rulewright.faces.drawing import (
    INK,
    PAPER,
    QUIET,
    Drawing,
    Group,
    Item,
    Point,
    Shape,
    dark,
    ink_on,
    line,
    pale,
    rectangle,
)
from rulewright.faces.palette import capitalised
from rulewright.faces.pieces import Faces
from rulewright.faces.sizes import Size, cell_size
from rulewright.faces.text import Run, Words, bold, joined, plain
from rulewright.model.declarations import Board, Zone, spoken
from rulewright.model.display import SLOTS

WIDEST_ROW = 190
"""A track wraps, so that it fits across a page."""
_RIM, _TITLE, _TRACK_GAP = 3, 9, 3
_PITCH = 84
"""A cell is 100 wide in `display.positions`, but is drawn narrower, to leave room for the links."""
_GROUND = "#e9e2d0"


@dataclass(frozen=True)
class BoardFace:
    drawing: Drawing
    cell: Size
    centres: list[Point]
    """Of each cell, in the board's order."""


def is_printed(faces: Faces, board: Board) -> bool:
    """A blank grid that stands for the bare table is not, nor are edges and corners, which are drawn on their grid."""
    display = faces.palette.display
    if board.grid or board.geometry.grows:
        return False
    if (given := display.face_style(board.id).is_printed) is not None:
        return given
    return board.id not in display.hidden and (any(board.written) or board.id not in display.landmarks)


def cell_centres(faces: Faces, board: Board) -> list[Point]:
    """In millimetres, from any point."""
    geometry, size = board.geometry, cell_size(faces.model, board.grid or board)
    if geometry.arrangement == "sequence":
        count = len(geometry.points)
        rows = -(-count // max(1, int((WIDEST_ROW - 2 * _RIM) // size.width)))
        places = (divmod(cell, -(-count // rows)) for cell in range(count))
        return [(column * size.width, row * (size.height + _TRACK_GAP)) for row, column in places]
    given = faces.model.display.positions.get(board.id, {})
    if given and all(name in given for name in geometry.names):
        return [
            (given[name][0] / _PITCH * size.width, given[name][1] / _PITCH * size.height) for name in geometry.names
        ]
    return [(across * size.width, down * size.height) for across, down in geometry.print_positions()]


def board_face(faces: Faces, board: Board, seat: int | None = None, key: str | None = None) -> BoardFace:
    """`seat` is whose it is, and `key` which of its family."""
    palette, setter, size = faces.palette, faces.setter, cell_size(faces.model, board)
    raw = cell_centres(faces, board)
    xs, ys = zip(*raw, strict=True)
    width = max(60, max(xs) - min(xs) + size.width + 2 * _RIM)
    height = max(ys) - min(ys) + size.height + 2 * _RIM + _TITLE
    dx, dy = (width - max(xs) - min(xs)) / 2, _TITLE + _RIM + size.height / 2 - min(ys)
    centres = [(x + dx, y + dy) for x, y in raw]

    style, outline = palette.display.face_style(board.id), rectangle(0, 0, width, height)
    ground = faces.given_colour(style, "colour") or palette.colour(key, board.id) or _GROUND
    band = dark(ground) if seat is None else palette.seat(seat).colour
    title = capitalised(f"{spoken(key or '')} {board.label}".strip())
    notes = [_owner(faces, board, seat), board.geometry.caption, f"{STAND_IN} stand-in" * _is_invented(board)]
    runs = [Words(title, is_bold=True), *(Words(f"  ·  {note}") for note in notes if note)]
    heading = setter.fitted(runs, 4.4, width - 2 * _RIM, _TITLE - 1, "start", ink_on(band))
    items: list[Item] = [Shape(outline, pale(ground, 0.7))]
    if picture := faces.picture(style.at("picture"), {"id": (board.id, board.span)}):
        items.append(picture.filling(0, _TITLE, width, height - _TITLE))
    items += [Shape(rectangle(0, 0, width, _TITLE), band), heading.at(_RIM, (_TITLE - heading.height) / 2)]
    items += [Shape(line(centres[a], centres[b]), None, dark(ground), 1.6) for a, b in board.geometry.drawn_links()]
    left_over = []
    for cell, (x, y) in enumerate(centres):
        drawn, is_cut_short = _cell(faces, board, cell, size, None if picture else ground)
        if is_cut_short:
            left_over.append(f"{spoken(board.geometry.names[cell])}: {plain(_printed(faces, board, cell)[0])}.")
        items.append(Group(tuple(drawn), x - size.width / 2, y - size.height / 2))
    for overlay in board.overlays.values():
        items += _between_cells(faces, overlay, size, dx, dy)
    words = "\n".join([" · ".join(filter(None, [title, notes[0]])), *left_over])
    return BoardFace(
        Drawing(width, height, "rectangle", outline, tuple(items), words, is_cut_short=bool(left_over)), size, centres
    )


def _owner(faces: Faces, board: Board, seat: int | None) -> str:
    if seat is None:
        return ""
    return f"Team {seat + 1}" if board.holder == "team" and faces.model.has_teams else faces.palette.seat(seat).name


def _is_invented(board: Board) -> bool:
    return any(one.source("stand_in").text not in ("", "false") for one in (board, *board.overlays.values()))


def _printed(faces: Faces, board: Board, cell: int) -> tuple[list[Run], list[object]]:
    """What a cell says, and the names that may give it a colour."""
    display = faces.palette.display
    style = display.face_style(board.id)
    placed = {name for slot in SLOTS for name in style.fields(slot) or ()}
    given = {one: board.printed[cell].get(one) for one in board.written[cell] if not one.is_secret}
    given = {one: value for one, value in given.items() if not says_nothing(one, value)}
    unseen = display.hidden - placed | set(style.fields("omit") or ())
    facts = (fact_of(faces.palette, one, value).in_line for one, value in given.items() if one.id not in unseen)
    names = [name for one, value in given.items() for name in (value, one.id) if one.type.kind in ("enum", "truth")]
    return joined(facts, "\n"), names


def _cell(faces: Faces, board: Board, cell: int, size: Size, ground: str | None) -> tuple[list[Item], bool]:
    """Its items, and whether what is printed on it is cut short."""
    setter, geometry, display = faces.setter, board.geometry, faces.palette.display
    runs, names = _printed(faces, board, cell)
    colour, is_place = faces.palette.colour(*names), geometry.arrangement == "network"
    if names and not colour and not display.colours:  # a pack with no colours at all still has its terrain told apart
        colour = pale(faces.palette.member_colour(str(names[0])), 0.3)
    fill = pale(colour, 0.55) if colour else ground and pale(ground, 0.92)
    groove = 1.2 if any(overlay.blocks for overlay in board.overlays.values()) else 0
    items: list[Item] = [Shape(size.outline(groove, 4 if is_place else groove), fill, dark(ground or INK), 0.35)]
    width, height = size.box
    left, top = (size.width - width) / 2, (size.height - height) / 2
    name = Words(capitalised(spoken(geometry.names[cell])), is_bold=not geometry.is_grid)
    if geometry.is_grid:
        is_named = board.id not in display.landmarks
        label = setter.fitted(
            [name] * is_named, 2.1, width - groove * 2, height, "start" if size.form != "hex" else "centre", QUIET
        )
        items.append(label.at(left + groove, top + groove - 0.6))
    else:
        label = setter.fitted([name], 5 if is_place else 4.2, width, height * 0.4)
        items.append(label.at(left, top))
    zones = [one.label for one in board.attributes.values() if isinstance(one, Zone) and one.id not in display.hidden]
    links = ", ".join(spoken(geometry.names[other]) for other in geometry.neighbours(cell)) if is_place else ""
    notes = "\n".join(filter(None, [" · ".join(zones), links and f"Next to {links}"]))
    foot = setter.fitted([Words(notes)], 2.8, width, height * 0.3, colour=QUIET)
    items.append(foot.at(left, top + height - foot.height))
    room = height - label.height - foot.height
    block = setter.fitted(runs, 3.4, width, room)
    return [*items, block.at(left, top + label.height + (room - block.height) / 2)], block.is_cut_short


def _between_cells(faces: Faces, overlay: Board, size: Size, dx: float, dy: float) -> Iterator[Item]:
    for cell, (x, y) in enumerate(cell_centres(faces, overlay)):
        if runs := _printed(faces, overlay, cell)[0]:
            block = faces.setter.fitted(bold(runs), 2.4, size.width * 0.6, 2 * _RIM - 1)
            x, y = x + dx, y + dy - block.height / 2
            yield Shape(
                rectangle(x - block.width / 2 - 0.6, y - 0.3, block.width + 1.2, block.height + 0.6, 1), PAPER, INK
            )
            yield block.at(x - size.width * 0.3, y)
