"""The operators, and the other primitives on plain values that `ir/operations.py` declares."""

from typing import Final

from rulewright.core.c import Word, cfunc, exceptval, inline, native
from rulewright.core.gathering import gathering_of, has
from rulewright.core.heap import allocate, as_tuple, copy_words, triple, whole
from rulewright.core.vm import Vm, decode, encode, entry_in
from rulewright.core.words import (
    ABSENT,
    EMPTY,
    NONE,
    NUMBERS,
    TRUE,
    are_equal,
    contains,
    fields,
    index_in,
    is_tuple,
    item,
    items,
    size,
    truth,
)
from rulewright.values.faults import Fault, check_length, raise_missing, raise_too_large

_SMALL_FACTOR: Final = 2**31
_SHORT_LIST: Final = 100
_FEW_UNWANTED: Final = 6

# ---- Numbers


@native
@inline
def add(m: Vm, a: Word, b: Word) -> Word:
    result = a + b
    if (a ^ result) & (b ^ result) < 0 or result < NUMBERS:
        raise_too_large()
    return result


@native
@inline
def subtract(m: Vm, a: Word, b: Word) -> Word:
    result = a - b
    if (a ^ b) & (a ^ result) < 0 or result < NUMBERS:
        raise_too_large()
    return result


@native
def multiply(m: Vm, a: Word, b: Word) -> Word:
    if -_SMALL_FACTOR < a < _SMALL_FACTOR and -_SMALL_FACTOR < b < _SMALL_FACTOR:
        return a * b
    return encode(m, decode(m, a) * decode(m, b))


@native
def divide(m: Vm, a: Word, b: Word) -> Word:
    return add(m, a // _divisor(b), 0)


@native
def modulo(m: Vm, a: Word, b: Word) -> Word:
    return add(m, a % _divisor(b), 0)


@cfunc
@inline
def _divisor(number: Word) -> Word:
    if not number:
        raise Fault("This divides by 0.")
    return number


# ---- Comparisons and logic. Where one decides a jump, the jump makes the test itself.


@native
def is_less(m: Vm, a: Word, b: Word) -> Word:
    return truth(a < b)


@native
def is_at_most(m: Vm, a: Word, b: Word) -> Word:
    return truth(a <= b)


@native
def is_more(m: Vm, a: Word, b: Word) -> Word:
    return truth(a > b)


@native
def is_at_least(m: Vm, a: Word, b: Word) -> Word:
    return truth(a >= b)


@native
def is_equal(m: Vm, a: Word, b: Word) -> Word:
    return truth(are_equal(a, b))


@native
def is_unequal(m: Vm, a: Word, b: Word) -> Word:
    return truth(not are_equal(a, b))


@native
def is_false(m: Vm, condition: Word) -> Word:
    return truth(condition != TRUE)


@native
def is_true(m: Vm, condition: Word) -> Word:
    return truth(condition == TRUE)


# ---- None


@native
def is_some(m: Vm, value: Word) -> Word:
    return truth(value != NONE)


@native
@inline
def present(m: Vm, value: Word, written: Word) -> Word:
    if value == NONE:
        raise_missing(decode(m, written))
    return value


@native
def all_present(m: Vm, values: Word) -> Word:
    if contains(values, NONE):
        raise_missing("")
    return values


# ---- Lists, sets and maps


@cfunc
@inline
def check_size(count: Word) -> None:
    if count > _SHORT_LIST:
        check_length(count)


@native
def is_in(m: Vm, value: Word, values: Word) -> Word:
    return truth(contains(values, value))


@native
def is_empty(m: Vm, values: Word) -> Word:
    return truth(not is_tuple(values))


@native
def length(m: Vm, values: Word) -> Word:
    return size(values)


@native
@inline
@exceptval(check=False)
def first(m: Vm, values: Word) -> Word:
    return items(values)[0] if is_tuple(values) else NONE


@native
@inline
@exceptval(check=False)
def last(m: Vm, values: Word) -> Word:
    return items(values)[size(values) - 1] if is_tuple(values) else NONE


@native
def joined(m: Vm, left: Word, right: Word) -> Word:
    check_size(size(left) + size(right))
    return concatenated(m, left, right)


@native
def concatenated(m: Vm, left: Word, right: Word) -> Word:
    if left == EMPTY or right == EMPTY:
        return right if left == EMPTY else left
    start = allocate(m, size(left) + size(right))
    copy_words(copy_words(start, items(left), size(left)), items(right), size(right))
    return as_tuple(start, size(left) + size(right))


@native
def without(m: Vm, values: Word, unwanted: Word) -> Word:
    if unwanted == EMPTY:
        return values
    left_out, start = gathering_of(m, unwanted) if size(unwanted) > _FEW_UNWANTED else None, allocate(m, size(values))
    count: Word = 0
    for index in range(size(values)):
        if not (contains(unwanted, items(values)[index]) if left_out is None else has(left_out, items(values)[index])):
            start[count], count = items(values)[index], count + 1
    return as_tuple(start, count)


@native
@inline
def item_at(m: Vm, values: Word, place: Word) -> Word:
    return items(values)[place - 1] if size(values) >= place > 0 else NONE


@native
@inline
def at(m: Vm, values: Word, index: Word) -> Word:
    return item(values, index)


@native
@inline
def without_position(m: Vm, values: Word, index: Word) -> Word:
    item(values, index)
    count = size(values) - 1
    start = allocate(m, count)
    copy_words(copy_words(start, items(values), index), items(values) + index + 1, count - index)
    return as_tuple(start, count)


@cfunc
@inline
def with_item(m: Vm, values: Word, index: Word, value: Word) -> Word:
    """The list with one more item, at an index from 0 to its size."""
    count = size(values)
    start = allocate(m, count + 1)
    copy_words(start, items(values), index)[0] = value
    copy_words(start + index + 1, items(values) + index, count - index)
    return whole(start)


@cfunc
@inline
def with_last(m: Vm, values: Word, value: Word) -> Word:
    count = size(values)
    start = allocate(m, count + 1)
    copy_words(start, items(values), count)[0] = value
    return whole(start)


@native
def without_one(m: Vm, values: Word, value: Word) -> Word:
    return without_position(m, values, index_in(values, value))


@native
def occurrences(m: Vm, values: Word, value: Word) -> Word:
    count: Word = 0
    for index in range(size(values)):
        count += are_equal(value, items(values)[index])
    return count


@native
@inline
def by_number(m: Vm, table: Word, key: Word) -> Word:
    value = entry_in(m, table, key)
    if value == ABSENT:
        raise KeyError
    return value


@native
def by_name(m: Vm, table: Word, key: Word) -> Word:
    return by_number(m, table, key)


@native
def in_set(m: Vm, number: Word, members: Word) -> Word:
    return truth(entry_in(m, members, number) != ABSENT)


@cfunc
@inline
def append(m: Vm, buffer: Word, value: Word) -> Word:
    """A buffer is `EMPTY`, or its number of items, its last item and the buffer before that."""
    return triple(m, 1 if buffer == EMPTY else item(buffer, 0) + 1, value, buffer)


@cfunc
def frozen(m: Vm, buffer: Word) -> Word:
    count: Word = 0 if buffer == EMPTY else item(buffer, 0)
    start = allocate(m, count)
    for index in range(count - 1, -1, -1):
        link = fields(buffer, 3)
        start[index], buffer = link[1], link[2]
    return as_tuple(start, count)
