"""The primitives of the verb `gain`: what can be taken unasked, and the options for a wildcard or a piece."""

from collections.abc import Sequence

from rulewright.ir.primitives import Handle, primitive
from rulewright.runtime.economy import Counter
from rulewright.runtime.machine import Machine
from rulewright.runtime.resources import counters
from rulewright.runtime.resources.counters import Progress
from rulewright.runtime.static_tables import StaticTables
from rulewright.values.bundles import Bundle
from rulewright.values.text import Message


@primitive()
def alternatives(bundle: Bundle) -> Sequence[Bundle]:
    return tuple([(amounts,) for amounts in bundle])


@primitive()
def gain_unasked(machine: Machine, me: int, progress: Progress, piece: int | None) -> Progress:
    """Take the amounts up to the first that needs a question. One for which there is no room is left out."""
    todo, floor = progress
    for position, (name, count) in enumerate(todo):
        members = machine.tables.economy.members[name]
        if len(members) == 1 and (members[0].piece_column is None or piece is not None):
            counters.gain(machine, members[0].id, me, piece, count)
        elif _fitting(machine, members[floor:], me, piece):
            return todo[position:], floor
        floor = 0
    return (), 0


@primitive()
def next_members(tables: StaticTables, progress: Progress) -> Sequence[str]:
    """The resources that the next unit could be."""
    return tuple([counter.id for counter in tables.economy.members[progress[0][0][0]]])


@primitive()
def lies_on_pieces(tables: StaticTables, resource: str) -> bool:
    return tables.economy.counters[resource].piece_column is not None


@primitive()
def after_gaining(tables: StaticTables, progress: Progress, resource: str) -> Progress:
    return counters.after_one_unit(progress, next_members(tables, progress).index(resource))


@primitive()
def pieces_with_room(machine: Machine, resource: str, me: int) -> Sequence[Handle]:
    counter = machine.tables.economy.counters[resource]
    return tuple([on for on in counters.pieces_of(machine, counter, me) if counters.room(machine, counter, me, on, 1)])


@primitive()
def resources_to_gain(machine: Machine, me: int, progress: Progress, piece: int | None) -> Sequence[str]:
    """A pick rules out the earlier members, so it is offered only if as much fits without them."""
    (name, count), floor = progress[0][0], progress[1]
    members = machine.tables.economy.members[name][floor:]
    if count > 1 and (members[-1].ceilings or members[-1].piece_column is not None):
        fit = [_units_that_fit(machine, members[first:], me, piece, count) for first in range(len(members))]
        members = members[: fit.count(fit[0])]
    return _fitting(machine, members, me, piece)


@primitive()
def gain_prompt(progress: Progress) -> Message:
    count = progress[0][0][1]
    return ("Gain which resource?" if count == 1 else f"Gain {count} resources, in the order listed. Which first?",)


def _places(machine: Machine, counter: Counter, me: int, piece: int | None) -> Sequence[int | None]:
    return (piece,) if counter.piece_column is None or piece is not None else counters.pieces_of(machine, counter, me)


def _fitting(machine: Machine, members: Sequence[Counter], me: int, piece: int | None) -> tuple[str, ...]:
    """Those of the resources of which there is room for one more."""
    found = []
    for counter in members:
        for on in _places(machine, counter, me, piece):
            if not counter.ceilings or counters.room(machine, counter, me, on, 1):
                found.append(counter.id)
                break
    return tuple(found)


def _units_that_fit(machine: Machine, members: Sequence[Counter], me: int, piece: int | None, count: int) -> int:
    """Ceilings can be shared, so this fills the members in turn, and takes it all back."""
    mark, left = len(machine.journal), count
    for counter in members:
        for on in _places(machine, counter, me, piece):
            if units := counters.room(machine, counter, me, on, left):
                counters.change(machine, counter, me, on, units)
                left -= units
    machine.roll_back(mark)
    return count - left
