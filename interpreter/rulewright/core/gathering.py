"""Two helpers for primitives that work on lists: an ordered set, and a stable sort."""

from typing import Final

from rulewright.core.c import NULL, Truth, Word, Words, cclass, cfunc, final, freelist, inline, memset, no_gc
from rulewright.core.heap import WORD_BYTES, Heap, allocate, as_tuple, copy_words
from rulewright.core.words import are_equal, digest_of, items, size

_FEW: Final = 16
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
    table: Words
    """Once there are more than a few: `2 * room` entries by digest, each 0 or one more than a value's index."""

    @cfunc
    @inline
    def index_of(self, value: Word) -> Word:
        """`count` if it is not there."""
        if self.table != NULL:
            entry = self.entry_for(value)[0]
            return entry - 1 if entry else self.count
        index: Word = 0
        while index < self.count and not are_equal(value, self.values[index]):
            index += 1
        return index

    @cfunc
    @inline
    def has(self, value: Word) -> Truth:
        return self.index_of(value) < self.count

    @cfunc
    def add(self, value: Word) -> Word:
        """Gives its index, whether it is new or not."""
        index = self.index_of(value)
        if index == self.count:
            if self.count == self.room:
                self.enlarge()
            self.values[index], self.count = value, index + 1
            if self.table != NULL:
                self.entry_for(value)[0] = self.count
        return index

    @cfunc
    def as_list(self) -> Word:
        """Nothing is to be added afterwards."""
        return as_tuple(self.values, self.count)

    @cfunc
    def entry_for(self, value: Word) -> Words:
        mask = 2 * self.room - 1
        index: Word = digest_of(value) & mask
        while self.table[index] and not are_equal(value, self.values[self.table[index] - 1]):
            index = index + 1 & mask
        return self.table + index

    @cfunc
    def enlarge(self) -> None:
        self.room *= 4
        old, self.values = self.values, allocate(self.heap, self.room)
        copy_words(self.values, old, self.count)
        self.table = allocate(self.heap, 2 * self.room)
        memset(self.table, 0, 2 * self.room * WORD_BYTES)
        for index in range(self.count):
            self.entry_for(self.values[index])[0] = index + 1


@cfunc
def gathering_of(heap: Heap, values: Word) -> Gathering:
    found: Gathering = Gathering.__new__(Gathering)
    found.heap, found.values, found.room = heap, allocate(heap, _FEW), _FEW
    for index in range(size(values)):
        found.add(items(values)[index])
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
