"""Two helpers for primitives that work on lists: an ordered set, and a stable sort."""

from typing import Final

from rulewright.core.c import (
    NULL,
    Bits,
    Truth,
    Word,
    Words,
    cast,
    cclass,
    cfunc,
    exceptval,
    final,
    freelist,
    inline,
    memset,
    no_gc,
)
from rulewright.core.heap import WORD_BYTES, Heap, allocate, as_tuple, copy_words
from rulewright.core.words import are_equal, digest_of, items, size

_FEW: Final = 32
"""Up to so many items, going through them all is faster than anything cleverer."""


@final
@no_gc
@freelist(16)
@cclass
class Gathering:
    """Different values, in the order in which they were added. It lasts no longer than the primitive that made it."""

    heap: Heap
    values: Words
    count: Word
    room: Word
    sieve: Bits
    """A bit for each value's digest. A value whose bit is not set need not be looked for."""
    table: Words
    """Once there are more than a few: `2 * room` entries by digest, each 0 or one more than a value's index."""

    @cfunc
    @exceptval(check=False)
    def as_list(self) -> Word:
        """Nothing is to be added afterwards."""
        return as_tuple(self.values, self.count)


@cfunc
@inline
def _index_among(found: Gathering, value: Word, digest: Bits) -> Word:
    """`count` if it is not there."""
    if not found.sieve >> (digest >> 58) & 1:
        return found.count
    if found.table != NULL:
        entry = _entry_for(found, value, digest)[0]
        return entry - 1 if entry else found.count
    index: Word = 0
    while index < found.count and not are_equal(value, found.values[index]):
        index += 1
    return index


@cfunc
@inline
def has(found: Gathering, value: Word) -> Truth:
    return _index_among(found, value, digest_of(value)) < found.count


@cfunc
def add_to(found: Gathering, value: Word) -> Word:
    """Gives its index, whether it is new or not."""
    digest = digest_of(value)
    index = _index_among(found, value, digest)
    if index == found.count:
        if found.count == found.room:
            _enlarge(found)
        found.values[index], found.count = value, index + 1
        found.sieve |= cast(Bits, 1) << (digest >> 58)
        if found.table != NULL:
            _entry_for(found, value, digest)[0] = found.count
    return index


@cfunc
@inline
def _entry_for(found: Gathering, value: Word, digest: Bits) -> Words:
    mask = 2 * found.room - 1
    index: Word = digest & mask
    while found.table[index] and not are_equal(value, found.values[found.table[index] - 1]):
        index = index + 1 & mask
    return found.table + index


@cfunc
def _enlarge(found: Gathering) -> None:
    found.room *= 4
    old, found.values = found.values, allocate(found.heap, found.room)
    copy_words(found.values, old, found.count)
    found.table = allocate(found.heap, 2 * found.room)
    memset(found.table, 0, 2 * found.room * WORD_BYTES)
    for index in range(found.count):
        _entry_for(found, found.values[index], digest_of(found.values[index]))[0] = index + 1


@cfunc
def gathering_of(heap: Heap, values: Word) -> Gathering:
    found: Gathering = Gathering.__new__(Gathering)
    found.heap, found.values, found.room = heap, allocate(heap, _FEW), _FEW
    for index in range(size(values)):
        add_to(found, items(values)[index])
    return found


@cfunc
def sort_by_keys(heap: Heap, values: Words, keys: Words, count: Word) -> None:
    """Put both in rising order of the keys, which are numbers. They may be the same words. Ties keep their order."""
    if count <= _FEW:
        for index in range(1, count):
            key, value, gap = keys[index], values[index], index
            while gap and keys[gap - 1] > key:
                keys[gap], values[gap], gap = keys[gap - 1], values[gap - 1], gap - 1
            keys[gap], values[gap] = key, value
        return
    half = count // 2
    sort_by_keys(heap, values, keys, half)
    sort_by_keys(heap, values + half, keys + half, count - half)
    left_keys, left_values = allocate(heap, half), allocate(heap, half)
    copy_words(left_keys, keys, half)
    copy_words(left_values, values, half)
    left: Word = 0
    right = half
    while left < half:
        gap = left + right - half
        if right == count or left_keys[left] <= keys[right]:
            keys[gap], values[gap], left = left_keys[left], left_values[left], left + 1
        else:
            keys[gap], values[gap], right = keys[right], values[right], right + 1
