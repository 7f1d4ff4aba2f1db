"""The size and the outline of each kind's pieces, and of each board's cells."""

import math
from dataclasses import dataclass, replace

from rulewright.faces.drawing import Form, Point, circle, polygon, rectangle
from rulewright.model.declarations import Board, Kind, Model
from rulewright.model.display import FaceStyle, first_hint
from rulewright.model.fields import fields_of
from rulewright.model.geometry import Geometry

_HEX_RATIO = 2 / math.sqrt(3)


@dataclass(frozen=True)
class Size:
    """In millimetres. A hexagon that is wider than it is high has a flat top."""

    width: float
    height: float
    form: Form = "rectangle"

    @property
    def is_card(self) -> bool:
        """It is thin, and can be shuffled and held."""
        return self.form == "rectangle" and self.width >= 40 and self.height >= 60

    def outline(self, inset: float = 0, radius: float = 0) -> str:
        x, y = self.width / 2, self.height / 2
        if self.form == "round":
            return circle(x, y, x - inset, y - inset)
        if self.form != "hex":
            return rectangle(inset, inset, self.width - 2 * inset, self.height - 2 * inset, radius)
        corners: list[Point] = [(1, 0), (0.5, 1), (-0.5, 1), (-1, 0), (-0.5, -1), (0.5, -1)]
        corners, share = corners if x > y else [(b, a) for a, b in corners], 1 - inset / min(x, y)
        return polygon((x + a * x * share, y + b * y * share) for a, b in corners)

    @property
    def box(self) -> tuple[float, float]:
        """The width and the height of a box in its middle that keeps clear of the edge."""
        if self.form == "hex":
            across, down = (0.62, 0.66) if self.width > self.height else (0.82, 0.54)
            return self.width * across, self.height * down
        return (self.width * 0.68, self.height * 0.64) if self.form == "round" else (self.width - 3, self.height - 3)


SIZES = {
    "poker": Size(63, 88),
    "bridge": Size(57, 88),
    "tarot": Size(70, 120),
    "mini": Size(44, 63),
    "square": Size(63, 63),
    "tile": Size(45, 45),
    "hex": Size(45 * _HEX_RATIO, 45, "hex"),
    "token": Size(20, 20, "round"),
}
_DIE, _CELL = Size(16, 16), Size(24, 24)
_BY_SHAPE = {"card": "poker", "tile": "tile", "chip": "tile", "token": "token"}
_FORMS: dict[str, Form] = {"rectangle": "rectangle", "hex": "hex", "round": "round"}


def names_of(kind: Kind) -> list[str]:
    return [one.id for one in kind.lineage]


def is_die(model: Model, kind: Kind) -> bool:
    return first_hint(model.display.dice, *names_of(kind)) is not None


def is_plain(model: Model, kind: Kind) -> bool:
    """Whether its pieces have nothing to read and no secret, so that any pawn or cube can stand for one."""
    components = kind.components or kind.all_components
    if any(one.text or one.abilities or one.faces or one.poses for one in components):
        return False
    if any(field.id not in model.display.hidden for one in components[:1] for field in fields_of(one.kind)):
        return False
    zones = [zone for one in components for zone, _, _ in one.placements]
    are_own = bool(zones) and all(zone.holder == "player" and zone.audience == "everyone" for zone in zones)
    return are_own or (len(kind.apparent.all_components) <= 1 and all(zone.audience == "everyone" for zone in zones))


def size_of(model: Model, kind: Kind) -> Size:
    """For a shaped piece, that of one of its cells."""
    style = model.display.face_style(*names_of(kind))
    board = next((one for one in model.boards if one.geometry.is_grid and one.holds in kind.lineage), None)
    grid = next((one.grid for one in kind.all_components if one.grid), None)
    is_figure = any(one.sides for one in kind.lineage) or kind.inherits_flag("shaped")
    if is_figure and grid:
        return _as_cell(_given(style) or (Size(20, 20) if kind.inherits_flag("shaped") else SIZES["tile"]), grid)
    size = _given(style) or _default(model, kind, board)
    size = replace(size, form=_FORMS.get(style.text("outline"), size.form))
    if size.form != "hex":
        return size
    return _as_cell(size, board.geometry) if board and len(board.geometry.sides) == 6 else _regular(size)


def _given(style: FaceStyle) -> Size | None:
    size = style.size
    return SIZES[size] if isinstance(size, str) else size and Size(*size)


def _default(model: Model, kind: Kind, board: Board | None) -> Size:
    if is_die(model, kind):
        return _DIE
    if is_plain(model, kind):
        return SIZES["token"]
    if board:
        return SIZES["hex" if len(board.geometry.sides) == 6 else "tile"]
    return SIZES[_BY_SHAPE[first_hint(model.display.shapes, *names_of(kind)) or "card"]]


def _regular(size: Size, is_flat: bool | None = None) -> Size:
    """A hexagon whose opposite sides are as far apart as the lesser measure."""
    across = min(size.width, size.height)
    is_flat = size.width >= size.height if is_flat is None else is_flat
    return Size(across * _HEX_RATIO, across, "hex") if is_flat else Size(across, across * _HEX_RATIO, "hex")


def _as_cell(size: Size, grid: Geometry) -> Size:
    if len(grid.sides) == 6:
        return _regular(size, grid.print_size[0] > grid.print_size[1])
    return Size(min(size.width, size.height), min(size.width, size.height))


def cell_size(model: Model, board: Board) -> Size:
    """Large enough for any piece that the board holds, and for what is printed on it."""
    size = _given(model.display.face_style(board.id))
    if size is None:
        held = [size_of(model, kind) for kind in (board.holds.family if board.holds else ()) if kind.components]
        is_read = any(board.written) and not (board.holds and board.holds.inherits_flag("shaped"))
        least = Size(52, 44) if board.geometry.arrangement == "network" else _CELL if is_read or not held else _DIE
        size = Size(max(one.width for one in (least, *held)), max(one.height for one in (least, *held)))
    return _as_cell(size, board.geometry) if len(board.geometry.sides) == 6 else replace(size, form="rectangle")
