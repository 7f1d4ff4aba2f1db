"""The functions on numbers and lists that `builtins/list_functions.py` declares."""

from rulewright.core.c import Word, cfunc, native
from rulewright.core.gathering import add_to, gathering_of, sort_by_keys
from rulewright.core.heap import allocate, as_tuple, copy_words, single, tuple_of
from rulewright.core.interpreter import call_closure
from rulewright.core.operators import add, check_size, first, occurrences, subtract, with_item, without_position
from rulewright.core.vm import Vm
from rulewright.core.words import EMPTY, NONE, TRUE, contains, index_in, item, items, size, truth
from rulewright.values.faults import Fault


@native
def total(m: Vm, numbers: Word) -> Word:
    result: Word = 0
    for index in range(size(numbers)):
        result = add(m, result, items(numbers)[index])
    return result


@native
def smaller(m: Vm, a: Word, b: Word) -> Word:
    return min(a, b)


@native
def larger(m: Vm, a: Word, b: Word) -> Word:
    return max(a, b)


@native
def smallest(m: Vm, numbers: Word) -> Word:
    result = first(m, numbers)
    for index in range(size(numbers)):
        result = min(result, items(numbers)[index])
    return result


@native
def largest(m: Vm, numbers: Word) -> Word:
    result = first(m, numbers)
    for index in range(size(numbers)):
        result = max(result, items(numbers)[index])
    return result


@native
def absolute(m: Vm, number: Word) -> Word:
    return number if number >= 0 else subtract(m, 0, number)


@native
def any_true(m: Vm, conditions: Word) -> Word:
    return truth(contains(conditions, TRUE))


@native
def all_true(m: Vm, conditions: Word) -> Word:
    return truth(occurrences(m, conditions, TRUE) == size(conditions))


@native
def first_few(m: Vm, values: Word, count: Word) -> Word:
    return values if count >= size(values) else tuple_of(m, items(values), max(count, 0))


@native
def last_few(m: Vm, values: Word, count: Word) -> Word:
    count = max(count, 0)
    return values if count >= size(values) else tuple_of(m, items(values) + size(values) - count, count)


@native
def position(m: Vm, value: Word, values: Word) -> Word:
    index = index_in(values, value)
    return index + 1 if index < size(values) else NONE


@native
def distinct(m: Vm, values: Word) -> Word:
    return gathering_of(m, values).as_list()


@native
def backwards(m: Vm, values: Word) -> Word:
    count = size(values)
    start = allocate(m, count)
    for index in range(count):
        start[index] = items(values)[count - 1 - index]
    return as_tuple(start, count)


@native
def flatten(m: Vm, lists: Word) -> Word:
    count: Word = 0
    for index in range(size(lists)):
        count += size(items(lists)[index])
    check_size(count)
    start = end = allocate(m, count)
    for index in range(size(lists)):
        end = copy_words(end, items(items(lists)[index]), size(items(lists)[index]))
    return as_tuple(start, count)


@native
def ranked(m: Vm, values: Word, by: Word) -> Word:
    count = size(values)
    start, keys = allocate(m, count), allocate(m, count)
    for index in range(count):
        start[index], keys[index] = items(values)[index], -call_closure(m, by, items(values)[index])
    sort_by_keys(m, start, keys, count)
    return as_tuple(start, count)


@native
def highest(m: Vm, values: Word, by: Word) -> Word:
    return _extreme(m, values, by, 1)


@native
def lowest(m: Vm, values: Word, by: Word) -> Word:
    return _extreme(m, values, by, -1)


@cfunc
def _extreme(m: Vm, values: Word, by: Word, sign: Word) -> Word:
    found: Word = NONE
    most: Word = 0
    for index in range(size(values)):
        rank = sign * call_closure(m, by, items(values)[index])
        if index == 0 or rank > most:
            found, most = items(values)[index], rank
    return found


@native
def reach(m: Vm, start: Word, via: Word) -> Word:
    return reach_within(m, start, via, m.full_tank)


@native
def reach_within(m: Vm, start: Word, via: Word, steps: Word) -> Word:
    found = gathering_of(m, single(m, start))
    done: Word = 0
    while done < found.count and steps > 0:
        edge, done, steps = done, found.count, steps - 1
        for index in range(edge, done):
            onward = call_closure(m, via, found.values[index])
            for inner in range(size(onward)):
                add_to(found, items(onward)[inner])
            check_size(found.count)
    return found.as_list()


@native
def removed(m: Vm, values: Word, place: Word) -> Word:
    _check_position(place, size(values))
    return without_position(m, values, place - 1)


@native
def inserted(m: Vm, values: Word, place: Word, value: Word) -> Word:
    _check_position(place, size(values) + 1)
    check_size(size(values) + 1)
    return with_item(m, values, place - 1, value)


@native
def rotated(m: Vm, values: Word, steps: Word) -> Word:
    if values == EMPTY:
        return EMPTY
    count = size(values)
    start, cut = allocate(m, count), steps % count
    copy_words(copy_words(start, items(values) + cut, count - cut), items(values), cut)
    return as_tuple(start, count)


@native
def lookup(m: Vm, table: Word, place: Word) -> Word:
    _check_position(min(place, size(table)) or place, size(table))
    return item(table, min(place, size(table)) - 1)


@cfunc
def _check_position(place: Word, count: Word) -> None:
    if not 1 <= place <= count:
        raise Fault(f"There is no position {place} here: this list has positions from 1 to {count}.")
