"""The most items that a list can have, where that is known before play."""

from __future__ import annotations

from math import inf

from rulewright.compiler.layout import Layout
from rulewright.model import terms
from rulewright.model.declarations import Board, Routine, Zone
from rulewright.runtime import guards

_NO_LONGER_THAN_THEIR_LIST = {"mine", "distinct", "reversed", "ranked"}
_SOME_CELLS = {"cells", "occupied", "border", "path", "block"}
_SOME_SEATS = {"players", "others", "clockwise", "automata"}


def most_items(layout: Layout, items: terms.Term, within: tuple[Routine, ...] = ()) -> float:
    """Infinite if it is not known. `within` has the values that are being looked into."""

    def most(inner: terms.Term) -> float:
        return most_items(layout, inner, within)

    match items:
        case terms.Constant(value=tuple() as known) | terms.Pack(items=known):
            return len(known)
        case terms.Every():
            return len(layout.ranges[items.kind])
        case terms.Contents(place=terms.Term(type=place)) if isinstance(zone := place.declaration, Zone):
            return zone.capacity or len(layout.ranges[zone.holds])
        case terms.Query(source=inner) | terms.IfSome(result=inner):
            return most(inner)
        case terms.Primitive() if items.function is guards.joined:
            return sum(map(most, items.arguments))
        case terms.Primitive() if items.function is guards.without:
            return most(items.arguments[0])
        case terms.Apply() if items.builtin.name in _NO_LONGER_THAN_THEIR_LIST:
            return most(items.arguments[0])
        case terms.Apply() if items.builtin.name in _SOME_SEATS:
            return layout.world.seats
        case terms.Apply(arguments=(terms.Term(type=area),)) if items.builtin.name == "pieces":
            return len(layout.ranges[area.declaration.holds]) if isinstance(area.declaration, Board) else inf
        case terms.Apply(arguments=(_, terms.Constant() as width, terms.Constant() as height)) if (
            items.builtin.name == "block"
        ):
            return abs(int(width.value * height.value))
        case terms.Apply() if items.builtin.name == "neighbours":
            return max(map(len, layout.world.neighbours.values()), default=0)
        case terms.Apply(arguments=(area, *_)) if items.builtin.name in _SOME_CELLS:
            board = (area.type.item if area.type.sort == "list" else area.type).declaration
            if isinstance(board, Board):
                return len(board.geometry.points)
            return max(map(len, layout.world.cells.values()), default=0)
        case terms.Apply(arguments=(lists,)) if items.builtin.name == "flatten" and isinstance(lists, terms.Query):
            return most(lists) * most(lists.result) if lists.result else inf
        case terms.Call(routine=Routine(body=(terms.Return(value=terms.Term() as inner),)) as routine):
            is_fixed = routine not in within and not (routine.event and routine.event.hooks)
            return most_items(layout, inner, (*within, routine)) if is_fixed else inf
    return inf
