"""The most items that a list can have, where that is known before play."""

from __future__ import annotations

from math import inf

from rulewright.compiler.layout import Layout
from rulewright.model import typed_ast
from rulewright.model.declarations import Board, Routine, Zone
from rulewright.runtime import guards

_NO_LONGER_THAN_THEIR_LIST = {"mine", "distinct", "reversed", "ranked"}
_SOME_CELLS = {"cells", "occupied", "border", "path", "block"}
_SOME_SEATS = {"players", "others", "clockwise", "automata"}


def most_items(layout: Layout, items: typed_ast.Term, within: tuple[Routine, ...] = ()) -> float:
    """Infinite if it is not known. `within` has the values that are being looked into."""

    def most(inner: typed_ast.Term) -> float:
        return most_items(layout, inner, within)

    match items:
        case typed_ast.Constant(value=tuple() as known) | typed_ast.Tuple(items=known):
            return len(known)
        case typed_ast.Every():
            return len(layout.ranges[items.kind])
        case typed_ast.Contents(place=place) if isinstance(zone := place.type.declaration, Zone):
            return zone.capacity or len(layout.ranges[zone.holds])
        case typed_ast.Query(source=inner) | typed_ast.IfSome(result=inner):
            return most(inner)
        case typed_ast.Primitive() if items.function is guards.joined:
            return sum(map(most, items.arguments))
        case typed_ast.Primitive() if items.function is guards.without:
            return most(items.arguments[0])
        case typed_ast.Apply() if items.builtin.name in _NO_LONGER_THAN_THEIR_LIST:
            return most(items.arguments[0])
        case typed_ast.Apply() if items.builtin.name in _SOME_SEATS:
            return layout.world.seats
        case typed_ast.Apply(arguments=(area,)) if items.builtin.name == "pieces":
            board = area.type.declaration
            return len(layout.ranges[board.holds]) if isinstance(board, Board) else inf
        case typed_ast.Apply(arguments=(_, typed_ast.Constant() as width, typed_ast.Constant() as height)) if (
            items.builtin.name == "block"
        ):
            return abs(int(width.value * height.value))
        case typed_ast.Apply() if items.builtin.name == "neighbours":
            return max(map(len, layout.world.neighbours.values()), default=0)
        case typed_ast.Apply(arguments=(area, *_)) if items.builtin.name in _SOME_CELLS:
            board = (area.type.item if area.type.sort == "list" else area.type).declaration
            if isinstance(board, Board):
                return len(board.geometry.points)
            return max(map(len, layout.world.cells.values()), default=0)
        case typed_ast.Apply(arguments=(lists,)) if items.builtin.name == "flatten" and isinstance(
            lists, typed_ast.Query
        ):
            return most(lists) * most(lists.result) if lists.result else inf
        case typed_ast.Call(routine=Routine(body=(typed_ast.Return(value=returned),)) as routine) if returned:
            is_fixed = routine not in within and not (routine.event and routine.event.hooks)
            return most_items(layout, returned, (*within, routine)) if is_fixed else inf
    return inf
