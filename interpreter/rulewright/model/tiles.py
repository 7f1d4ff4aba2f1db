"""Pieces that can be turned or flipped: the fields and state that come with that, and how they can lie."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING, Any

from rulewright.diagnostics import RulesError
from rulewright.model.context import Context
from rulewright.model.declarations import Component, Kind
from rulewright.model.lattice import Lattice, read_drawing
from rulewright.packs.nodes import Node
from rulewright.packs.pack import Pack
from rulewright.values.poses import Pose

if TYPE_CHECKING:
    from rulewright.model.geometry import GridPoint

_GAP = "."
_HELP = {
    "sides": "What it shows along each side, clockwise from the top, such as `[road, field, road, field]`.",
    "joins": "Which sides are joined, counting from 1, such as `[[1], [2, 3]]`. By default, those that show the same.",
    "shape": "The cells that it covers, with `.` for a gap, such as `#./##`. A new line or a `/` starts a row.",
    "rotation": "By how many sides it is turned clockwise.",
    "mirrored": "Whether it lies as its mirror image.",
    "face": "The face that is up.",
}


def implied_by(kind: Kind, pack: Pack) -> tuple[dict[str, Node], dict[str, Node]]:
    """The fields and the state that a kind's own keys give it, as if they were written there."""
    node, fields, states = kind.node, {}, {}

    def written(key: str, **keys: str) -> Node:
        at = node.entries[key]
        return at.with_value({name: Node(text, at.span) for name, text in keys.items()}).implying("(implied)")

    if sides := node.get("sides"):
        fields["sides"] = written("sides", type=f"list of {sides.text}", help=_HELP["sides"])
        fields["joins"] = written("sides", type="list of list of number", default="[]", help=_HELP["joins"])
    if node.flag_at("shaped"):
        fields["shape"] = written("shaped", type="text", help=_HELP["shape"])
    turning = [key for key in ("rotates", "shaped", "sides", "flips") if node.text_at(key, "false").lower() != "false"]
    if turning and not (kind.parent and any(kind.parent.inherited(key) for key in turning)):
        states["rotation"] = written(turning[0], start="0", help=_HELP["rotation"])
    if node.flag_at("flips"):
        states["mirrored"] = written("flips", start="false", help=_HELP["mirrored"])
    if faces := node.get("faces"):
        members = pack.tree.entries_at("enums").get(faces.text, Node((), faces.span)).items
        states["face"] = written("faces", type=faces.text, start=members[0].text if members else "", help=_HELP["face"])
    return fields, states


def read_poses(context: Context, component: Component) -> None:
    kind = component.kind
    if not (rotation := kind.state_named("rotation")) or not rotation.is_implied:
        return
    boards = (board for board in context.model.boards if board.holds is None or board.holds in kind.lineage)
    grid = next((one for board in boards if isinstance(one := getattr(board, "geometry", None), Lattice)), None)
    if grid is None:
        raise RulesError.at(
            rotation.span, "missing-key", f"`{kind.id}` can turn, so a square or hex board must hold it."
        )
    printed = {field.id: value for field, value in component.printed.items() if field.is_implied}
    count, sides = len(grid.sides), printed.get("sides", ())
    if "sides" in printed and len(sides) != count:
        message = f"A tile has {count} sides here, clockwise from the top, and this has {len(sides)}."
        raise RulesError.at(component.source("sides").span, "bad-value", message)
    cells, parts = _cells(component, grid) if "shape" in printed else [(0, 0)], _parts(component, sides, printed)

    def pose(turns: int, is_mirrored: bool) -> Pose:
        steps = sorted((grid.turned(cell, turns, is_mirrored) for cell in cells), key=lambda step: step[::-1])
        moved = [((-side if is_mirrored else side) + turns) % count for side in range(count)]
        return Pose(
            tuple((x - steps[0][0], y - steps[0][1]) for x, y in steps),
            tuple(sides[moved.index(side)] for side in range(len(sides))),
            tuple(sorted(tuple(sorted(moved[side] for side in part)) for part in parts)),
        )

    component.grid = grid
    component.poses = tuple(pose(turns, is_mirrored) for is_mirrored in (False, True) for turns in range(count))


def _cells(component: Component, grid: Lattice) -> list[GridPoint]:
    """A shape is drawn like a board. On one line, as in a sheet, `/` starts a new row."""
    node = component.node.entries["shape"]
    drawn = read_drawing(replace(node, value=node.text.replace("/", "\n"), style="block"))
    if cells := [point for point, (symbol, _) in grid.from_drawing(drawn, None).items() if symbol != _GAP]:
        return cells
    raise RulesError.at(node.where, "bad-drawing", f"This shape has no cells: a `{_GAP}` is a gap.")


def _parts(component: Component, sides: tuple[str, ...], printed: dict[str, Any]) -> list[list[int]]:
    """Sides that show the same are joined, apart from those that `joins` groups otherwise."""
    parts = [[number - 1 for number in part] for part in printed.get("joins", ())]
    named, span = [side for part in parts for side in part], component.source("joins").span
    if not set(named) <= set(range(len(sides))) or len(set(named)) < len(named) or not all(parts):
        message = f"The sides are numbered from 1 at the top to {len(sides)}, and each can be in one group."
        raise RulesError.at(span, "bad-value", message)
    if any(sides[side] != sides[part[0]] for part in parts for side in part):
        raise RulesError.at(span, "bad-value", "Sides can be joined only if they show the same.")
    rest = [side for side in range(len(sides)) if side not in named]
    return parts + [
        [side for side in rest if sides[side] == shown] for shown in dict.fromkeys(sides[one] for one in rest)
    ]
