"""Finds the abilities that hook an event. `runtime/hooks.py` declares these, and describes their records."""

from rulewright.core.bytecode import GameField
from rulewright.core.c import Truth, Word, Words, cfunc, inline, native
from rulewright.core.gathering import add_to, gathering_of, has, sort_by_keys
from rulewright.core.heap import allocate, as_tuple, tuple_of
from rulewright.core.vm import entry_in
from rulewright.core.interpreter import call_closure
from rulewright.core.operators import with_item
from rulewright.core.reading import seen_by
from rulewright.core.vm import Vm, get, look
from rulewright.core.words import (
    ABSENT,
    EMPTY,
    NONE,
    OTHERS,
    OWNER,
    TRUE,
    are_equal,
    contains,
    fields,
    item,
    items,
    size,
    truth,
)
from rulewright.values.faults import Fault


@native
def enlisted(m: Vm, rules: Word, listeners: Word, entries: Word, read_pieces: Word, actor: Word) -> Word:
    found = rules
    for index in range(size(listeners)):
        listener = fields(items(listeners)[index], 4)
        piece, holder, is_steady = listener[0], listener[2], listener[3]
        if entry_in(m, read_pieces, piece) != ABSENT:
            look(m, seen_by(m, piece))
        hooks = entry_in(m, entries, tuple_of(m, listener, 2))
        for inner in range(size(hooks)):
            hook, distance = fields(items(hooks)[inner], 6), (holder - actor) % m.game[GameField.SEATS]
            is_due = is_steady == TRUE or (is_steady != NONE and hook[4] != TRUE)
            is_reaction = hook[5] == TRUE and seen_by(m, piece) != m.everyone
            if is_due and hook[3] != (OWNER if distance else OTHERS) and not is_reaction:
                new = allocate(m, 6)
                new[0], new[1], new[2], new[3], new[4], new[5] = hook[0], hook[1], distance, hook[2], piece, holder
                place = size(found)
                while place and _fires_before(new, fields(items(found)[place - 1], 6)):
                    place -= 1
                found = with_item(m, found, place, as_tuple(new, 6))
    return found


@cfunc
@inline
def _fires_before(one: Words, other: Words) -> Truth:
    for index in range(5):
        if one[index] != other[index]:
            return one[index] < other[index]
    return False


@native
def rivals(m: Vm, due: Word, orderable: Word) -> Word:
    leader, start = fields(item(due, 0), 6), allocate(m, size(due))
    if entry_in(m, orderable, leader[3]) == ABSENT:
        return tuple_of(m, items(due), 1)
    count: Word = 0
    for index in range(size(due)):
        one = fields(items(due)[index], 6)
        is_level = one[0] == leader[0] and one[1] == leader[1] and one[2] == leader[2]
        if is_level and entry_in(m, orderable, one[3]) != ABSENT:
            start[count], count = items(due)[index], count + 1
    return as_tuple(start, count)


@native
def listeners_through(m: Vm, before: Word, after: Word, is_rechecked: Word) -> Word:
    if are_equal(before, after):
        return before
    ways, start = gathering_of(m, EMPTY), allocate(m, size(before) + size(after))
    for index in range(size(before)):
        listener = fields(items(before)[index], 4)
        start[add_to(ways, tuple_of(m, listener, 2))] = _with_steadiness(m, listener, is_rechecked)
    for index in range(size(after)):
        listener = fields(items(after)[index], 4)
        way = tuple_of(m, listener, 2)
        if listener[3] != NONE or not has(ways, way):
            start[add_to(ways, way)] = _with_steadiness(m, listener, truth(contains(before, items(after)[index])))
    return as_tuple(start, ways.count)


@cfunc
def _with_steadiness(m: Vm, listener: Words, if_steady: Word) -> Word:
    copy = tuple_of(m, listener, 4)
    if listener[3] == TRUE:
        items(copy)[3] = if_steady
    return copy


@native
def lying_in(m: Vm, places: Word, wanted: Word) -> Word:
    zones, boards, found = item(places, 0), item(places, 1), gathering_of(m, EMPTY)
    for index in range(size(boards) + 1):
        piles = get(m, items(boards)[index - 1]) if index else zones
        for inner in range(size(piles)):
            pile = get(m, items(piles)[inner])
            for height in range(size(pile)):
                if entry_in(m, wanted, items(pile)[height]) != ABSENT:
                    add_to(found, items(pile)[height])
    sort_by_keys(m, found.values, found.values, found.count)
    return found.as_list()


@native
def could_hold(m: Vm, condition: Word) -> Word:
    if m.stop:
        return TRUE
    observers, stops_when_safe, explains = m.observers, m.stops_when_safe, m.explains
    depth, recursion = m.depth, m.recursion
    m.observers, m.stops_when_safe, m.explains = m.everyone, False, True
    try:
        result = call_closure(m, condition, NONE)
    except Fault:
        result = TRUE
    if m.stop:
        result, m.stop = TRUE, 0
    m.observers, m.stops_when_safe, m.explains = observers, stops_when_safe, explains
    m.depth, m.recursion = depth, recursion
    return result
