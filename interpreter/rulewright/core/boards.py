"""The functions on boards that play needs most. `builtins/board_functions.py` declares them."""

from typing import Final

from rulewright.core.bytecode import GameField, PlaceField
from rulewright.core.c import Arguments, Truth, Word, Words, cfunc, declare, inline, native
from rulewright.core.cache import recall
from rulewright.core.gathering import Gathering, add_to, gathering_of, has, sort_by_keys
from rulewright.core.heap import pair
from rulewright.core.interpreter import call_closure
from rulewright.core.operators import append, frozen
from rulewright.core.reading import is_full
from rulewright.core.vm import Vm, entry_in, get, place_facts, stack_up
from rulewright.core.words import ABSENT, EMPTY, FALSE, NONE, TRUE, are_equal, contains, item, items, size, truth
from rulewright.values.faults import Fault

_PERIMETERS: Final = 2**32
"""What the cache knows them by: a number that no function has."""


@native
def x(m: Vm, place: Word) -> Word:
    return place_facts(m, place)[PlaceField.X]


@native
def y(m: Vm, place: Word) -> Word:
    return place_facts(m, place)[PlaceField.Y]


@native
def neighbours(m: Vm, place: Word) -> Word:
    return place_facts(m, place)[PlaceField.NEIGHBOURS]


@native
def board_is_full(m: Vm, board: Word) -> Word:
    cells = place_facts(m, board)[PlaceField.CELLS]
    if size(get(m, board)) != size(cells):
        return FALSE
    for index in range(size(cells)):
        if is_full(m, items(cells)[index]) != TRUE:
            return FALSE
    return TRUE


@native
def border(m: Vm, region: Word) -> Word:
    inside, found = gathering_of(m, region), gathering_of(m, EMPTY)
    for index in range(size(region)):
        around = neighbours(m, items(region)[index])
        for side in range(size(around)):
            if not has(inside, items(around)[side]):
                add_to(found, items(around)[side])
    sort_by_keys(m, found.values, found.values, found.count)
    return found.as_list()


@native
def perimeter(m: Vm, region: Word) -> Word:
    given = declare(Arguments)
    given[0] = region
    known = recall(m.cache, _PERIMETERS, given, 1)
    return known if known != ABSENT else m.cache.remember(_PERIMETERS, given, 1, _perimeter_of(m, region))


@cfunc
def _perimeter_of(m: Vm, region: Word) -> Word:
    board = NONE if region == EMPTY else place_facts(m, item(region, 0))[PlaceField.BOARD]
    if (grid := entry_in(m, m.game[GameField.GRIDS], board)) == ABSENT:
        return EMPTY
    steps, addresses, inside = item(grid, 0), item(grid, 1), gathering_of(m, EMPTY)
    start = _address_of(m, item(region, 0))
    for index in range(size(region)):
        here = _address_of(m, items(region)[index])
        add_to(inside, here)
        if item(here, 1) < item(start, 1) or (item(here, 1) == item(start, 1) and item(here, 0) < item(start, 0)):
            start = here
    walk, found = frozen(m, _walk_round(m, inside, start, steps)), EMPTY
    for index in range(size(walk)):
        place = entry_in(m, addresses, items(walk)[index])
        if place != ABSENT and place != entry_in(m, addresses, items(walk)[(index + 1) % size(walk)]):
            found = append(m, found, place)
    return frozen(m, found)


@cfunc
def _walk_round(m: Vm, inside: Gathering, start: Word, steps: Word) -> Word:
    """A buffer of the addresses outside each side and corner of a region in turn, from the top of its first cell."""
    here, sides, walk = start, size(steps), EMPTY
    side: Word = 0
    while walk == EMPTY or side or not are_equal(here, start):
        ahead = _stepped(m, here, item(steps, (side + 1) % sides))
        beyond = _stepped(m, ahead, item(steps, side)) if sides == 4 else ahead
        walk = append(m, walk, _stepped(m, here, item(steps, side)))
        if not has(inside, ahead):
            walk, side = walk if has(inside, beyond) else append(m, walk, beyond), (side + 1) % sides
        elif has(inside, beyond):
            here, side = beyond, (side - 1) % sides
        else:
            here = ahead
    return walk


@cfunc
@inline
def _address_of(m: Vm, place: Word) -> Word:
    return pair(m, x(m, place), y(m, place))


@cfunc
@inline
def _stepped(m: Vm, address: Word, step: Word) -> Word:
    return pair(m, item(address, 0) + item(step, 0), item(address, 1) + item(step, 1))


@native
def encloses(m: Vm, loop: Word, centre: Word) -> Word:
    winding: Word = 0
    for index in range(size(loop)):
        start, end = items(loop)[index], items(loop)[(index + 1) % size(loop)]
        start_y, end_y = y(m, start) - y(m, centre), y(m, end) - y(m, centre)
        if (start_y <= 0) != (end_y <= 0):
            side = (x(m, start) - x(m, centre)) * end_y - (x(m, end) - x(m, centre)) * start_y
            winding += 1 if end_y > 0 and side > 0 else -1 if end_y <= 0 and side < 0 else 0
    return truth(winding != 0 and not contains(loop, centre))


@native
def longest_line(m: Vm, start: Word, test: Word) -> Word:
    axes = place_facts(m, start)[PlaceField.AXES]
    if axes == NONE or call_closure(m, test, start) != TRUE:
        return 0
    longest: Word = 1
    for axis in range(size(axes)):
        first = m.stacked  # the line so far, since it may loop
        stack_up(m, 1)[0] = start
        for way in range(size(items(axes)[axis])):
            onward = item(items(axes)[axis], way)
            while onward != NONE and not _is_stacked(m, first, onward) and call_closure(m, test, onward) == TRUE:
                stack_up(m, 1)[0] = onward
                onward = item(item(place_facts(m, onward)[PlaceField.AXES], axis), way)
        longest, m.stacked = max(longest, m.stacked - first), first
    return longest


@cfunc
@inline
def _is_stacked(m: Vm, first: Word, place: Word) -> Truth:
    while first < m.stacked and m.stack[first] != place:
        first += 1
    return first < m.stacked


@native
def matches(m: Vm, square: Word, pattern: Word) -> Word:
    count = size(pattern)
    side: Word = 0
    while side * side < count:
        side += 1
    if size(square) == count and side * side != count:
        raise Fault(f"A pattern is a square, so it cannot have {count} items.")
    for orientation in range(8 if size(square) == count else 0):
        if _matches_as_turned(items(square), items(pattern), side, orientation):
            return TRUE
    return FALSE


@cfunc
@inline
def _matches_as_turned(square: Words, pattern: Words, side: Word, orientation: Word) -> Truth:
    """The three bits of the orientation mirror the pattern in its two axes and in its diagonal."""
    for row in range(side):
        for column in range(side):
            down, across = side - 1 - row if orientation & 1 else row, side - 1 - column if orientation & 2 else column
            wanted = pattern[across * side + down if orientation & 4 else down * side + across]
            if wanted != NONE and not are_equal(wanted, square[row * side + column]):
                return False
    return True
