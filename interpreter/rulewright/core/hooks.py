"""Finds the abilities that hook an event. `runtime/hooks.py` declares these, and describes their records."""

from rulewright.core.bytecode import CONTEXT, GameField
from rulewright.core.c import Truth, Word, Words, cfunc, inline, native
from rulewright.core.gathering import add_to, gathering_of, has, sort_by_keys
from rulewright.core.heap import allocate, as_tuple, pair, tuple_of
from rulewright.core.interpreter import call_closure
from rulewright.core.lists import distinct
from rulewright.core.operators import with_item
from rulewright.core.reading import owner_of, place_of, seen_by
from rulewright.core.vm import Vm, entry_in, get, has_number, look, record_of, stack_up, unstacked
from rulewright.core.words import (
    ABSENT,
    EMPTY,
    EVENT,
    FALSE,
    NONE,
    OTHERS,
    OWNER,
    RULE,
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
            if is_due and hears(m, hook[3], distance) == TRUE and not is_reaction:
                found = _with_candidate(m, found, hook, distance, piece, holder)
    return found


@native
def hears(m: Vm, by: Word, distance: Word) -> Word:
    return truth(by != (OWNER if distance else OTHERS))


@cfunc
def _with_candidate(m: Vm, found: Word, hook: Words, distance: Word, piece: Word, holder: Word) -> Word:
    new = allocate(m, 6)
    new[0], new[1], new[2], new[3], new[4], new[5] = hook[0], hook[1], distance, hook[2], piece, holder
    place = size(found)
    while place and _fires_before(new, fields(items(found)[place - 1], 6)):
        place -= 1
    return with_item(m, found, place, as_tuple(new, 6))


@native
def with_chances_to_react(m: Vm, found: Word, listeners: Word, disguises: Word, entry: Word, actor: Word) -> Word:
    holders, hook = distinct(m, hiding(m, listeners, disguises)), fields(entry, 6)
    for index in range(size(holders)):
        distance = (items(holders)[index] - actor) % m.game[GameField.SEATS]
        if hears(m, hook[3], distance) == TRUE:
            found = _with_candidate(m, found, hook, distance, NONE, items(holders)[index])
    return found


@native
def hiding(m: Vm, listeners: Word, wanted: Word) -> Word:
    start, hidden = allocate(m, size(listeners)), gathering_of(m, EMPTY)
    for index in range(size(listeners)):
        listener = fields(items(listeners)[index], 4)
        if entry_in(m, wanted, listener[0]) != ABSENT and seen_by(m, listener[0]) != m.everyone:
            start[add_to(hidden, listener[0])] = listener[2]
    return as_tuple(start, hidden.count)


@native
def is_any_hidden(m: Vm, handles: Word) -> Word:
    for index in range(size(handles)):
        if seen_by(m, items(handles)[index]) != m.everyone:
            return TRUE
    return FALSE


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
    zones, boards, members, first = item(places, 0), item(places, 1), record_of(m, wanted), m.stacked
    for index in range(size(boards) + 1):
        piles = get(m, items(boards)[index - 1]) if index else zones
        for inner in range(size(piles)):
            pile = get(m, items(piles)[inner])
            for height in range(size(pile)):
                if has_number(members, items(pile)[height]):
                    stack_up(m, 1)[0] = items(pile)[height]
    found = unstacked(m, first)
    if size(found) > 1:
        sort_by_keys(m, items(found), items(found), size(found))
    return distinct(m, found) if m.game[GameField.HAS_SHAPES] else found


@native
def lying_among(m: Vm, handles: Word, places: Word, owner: Word) -> Word:
    start, members = allocate(m, size(handles)), record_of(m, places)
    count: Word = 0
    for index in range(size(handles)):
        piece = items(handles)[index]
        if (owner == NONE or owner_of(m, piece) == owner) and has_number(members, place_of(m, piece)):
            start[count], count = piece, count + 1
    return as_tuple(start, count)


@native
def causes(m: Vm, ability: Word, event: Word, see_through: Word) -> Word:
    context = get(m, CONTEXT)
    running = allocate(m, size(context))
    count: Word = 0
    around: Word = -1
    for index in range(size(context)):
        marker = fields(items(context)[index], 3)
        if marker[0] in (EVENT, RULE):
            around = count if marker[1] == ability else around  # in its `when`, it is not running yet
            running[count], count = pair(m, marker[1], marker[2]), count + 1
    count = count if around < 0 else around
    count -= count > 0 and items(running[count - 1])[0] == event
    found = allocate(m, count)
    for index in range(count):
        found[index] = running[count - 1 - index]
        name = items(found[index])[0]
        is_granted_action = index + 1 < count and items(running[count - 2 - index])[0] == name
        if not is_granted_action and not contains(see_through, name):
            return as_tuple(found, index + 1)
    return as_tuple(found, count)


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
