"""The primitives of the verb `gain` that read the table. `runtime/resources/gaining.py` declares them."""

from rulewright.core.bytecode import ResourceField
from rulewright.core.c import Word, cfunc, native
from rulewright.core.counters import carriers, change, gain, lies_on_any_piece, members_of, room
from rulewright.core.heap import allocate, as_tuple, pair, single
from rulewright.core.lists import first_few, last_few
from rulewright.core.operators import last
from rulewright.core.vm import Vm, resource_facts, roll_back
from rulewright.core.words import EMPTY, FALSE, NONE, TRUE, fields, item, items, size


@native
def gain_unasked(m: Vm, me: Word, progress: Word, piece: Word) -> Word:
    todo, floor = item(progress, 0), item(progress, 1)
    for index in range(size(todo)):
        amount = fields(items(todo)[index], 2)
        members = members_of(m, amount[0])
        if size(members) == 1 and (piece != NONE or not lies_on_any_piece(m, items(members)[0])):
            gain(m, items(members)[0], me, piece, amount[1])
        elif _fitting(m, last_few(m, members, size(members) - floor), me, piece) != EMPTY:
            return pair(m, last_few(m, todo, size(todo) - index), floor)
        floor = 0
    return pair(m, EMPTY, 0)


@native
def pieces_with_room(m: Vm, resource: Word, me: Word) -> Word:
    own = carriers(m, resource, me)
    start = allocate(m, size(own))
    count: Word = 0
    for index in range(size(own)):
        if room(m, resource, me, items(own)[index], 1):
            start[count], count = items(own)[index], count + 1
    return as_tuple(start, count)


@native
def resources_to_gain(m: Vm, me: Word, progress: Word, piece: Word) -> Word:
    amount = fields(item(item(progress, 0), 0), 2)
    members = members_of(m, amount[0])
    members = last_few(m, members, size(members) - item(progress, 1))
    is_bounded = resource_facts(m, last(m, members))[ResourceField.CEILINGS] != EMPTY
    if amount[1] > 1 and (is_bounded or lies_on_any_piece(m, last(m, members))):
        most = _units_that_fit(m, members, me, piece, amount[1])
        offered: Word = 1
        for left in range(size(members) - 1, 0, -1):
            offered += _units_that_fit(m, last_few(m, members, left), me, piece, amount[1]) == most
        members = first_few(m, members, offered)
    return _fitting(m, members, me, piece)


@cfunc
def _destinations(m: Vm, resource: Word, me: Word, piece: Word) -> Word:
    return carriers(m, resource, me) if piece == NONE and lies_on_any_piece(m, resource) else single(m, piece)


@cfunc
def _fitting(m: Vm, members: Word, me: Word, piece: Word) -> Word:
    """Those of the resources of which there is room for one more."""
    start = allocate(m, size(members))
    count: Word = 0
    for index in range(size(members)):
        resource = items(members)[index]
        destinations = _destinations(m, resource, me, piece)
        for inner in range(size(destinations)):
            if room(m, resource, me, items(destinations)[inner], 1):
                start[count], count = resource, count + 1
                break
    return as_tuple(start, count)


@cfunc
def _units_that_fit(m: Vm, members: Word, me: Word, piece: Word, count: Word) -> Word:
    """Ceilings can be shared, so this fills the members in turn, and takes it all back."""
    written, left = m.written, count
    for index in range(size(members)):
        resource = items(members)[index]
        destinations = _destinations(m, resource, me, piece)
        for inner in range(size(destinations)):
            if units := room(m, resource, me, items(destinations)[inner], left):
                change(m, resource, me, items(destinations)[inner], units)
                left -= units
    roll_back(m, written)
    return count - left


@native
def gain_at_once(m: Vm, me: Word, amount: Word) -> Word:
    if size(amount) != 1:
        return FALSE
    amounts = items(amount)[0]
    for index in range(size(amounts)):
        members = members_of(m, item(items(amounts)[index], 0))
        if size(members) != 1 or lies_on_any_piece(m, items(members)[0]):
            return FALSE
    for index in range(size(amounts)):
        gain(m, items(members_of(m, items(items(amounts)[index])[0]))[0], me, NONE, item(items(amounts)[index], 1))
    return TRUE
