"""Remembers the results of functions that depend only on their arguments. All the games of one image share it."""

from typing import Final

from rulewright.core.c import NULL, Bits, Truth, Word, Words, cast, cclass, cfunc, final, free, inline, memset
from rulewright.core.copying import new_copier
from rulewright.core.heap import WORD_BYTES, Heap, allocate, as_tuple, copy_words, mark_of, opened, resized
from rulewright.core.words import ABSENT, are_equal, digest_of, folded, is_tuple, items, mark_at, size

_CACHE_WORDS: Final = 2**21
_LINE: Final = 8
_LINE_BITS: Final = 12


@final
@cclass
class Cache(Heap):
    """Games refer to the results where they lie, so nothing is ever forgotten. A full cache takes no more, and the
    image gives later games a new one."""

    table: Words
    """Open addressing, in pairs: a digest, and `(function, result, *arguments)` or 0."""
    latest: Words
    """Lines of `_LINE` words: a function, its result and its arguments. One is found by the very words, which is much
    faster than by their digests, so it can hold only words that last."""
    mask: Word
    count: Word

    def __dealloc__(self) -> None:
        free(self.table)
        free(self.latest)

    @cfunc
    @inline
    def is_full(self) -> Truth:
        return mark_of(self) > _CACHE_WORDS

    @cfunc
    def remember(self, function: Word, arguments: Words, count: Word, result: Word) -> Word:
        """Gives the result as it is kept."""
        if self.is_full():
            return result
        entry = allocate(self, count + 2)
        entry[0], entry[1] = function, result
        copy_words(entry + 2, arguments, count)
        copier = new_copier(self, 1)
        copier.take(entry, count + 2)
        copier.finish()
        if self.latest == NULL:
            self.latest = resized(NULL, _LINE << _LINE_BITS)
            for index in range(_LINE << _LINE_BITS):
                self.latest[index] = ABSENT
        self.count += 1
        if 2 * self.count > self.mask:
            self.enlarge(2 * self.mask + 2)
        self.enter(_digest_of_call(function, arguments, count), as_tuple(entry, count + 2))
        return entry[1]

    @cfunc
    def enter(self, digest: Word, entry: Word) -> None:
        index = digest & self.mask
        while self.table[2 * index + 1]:
            index = index + 1 & self.mask
        self.table[2 * index], self.table[2 * index + 1] = digest, entry

    @cfunc
    def enlarge(self, pairs: Word) -> None:
        old, old_pairs = self.table, self.mask + 1 if self.mask else 0
        self.table, self.mask = resized(NULL, 2 * pairs), pairs - 1
        memset(self.table, 0, 2 * pairs * WORD_BYTES)
        for index in range(old_pairs):
            if old[2 * index + 1]:
                self.enter(old[2 * index], old[2 * index + 1])
        free(old)


@cfunc
def new_cache() -> Cache:
    cache: Cache = Cache.__new__(Cache)
    opened(cache, 0, True)
    cache.enlarge(16)
    return cache


@cfunc
@inline
def recall(cache: Cache, function: Word, arguments: Words, count: Word) -> Word:
    """`ABSENT` if the result is not known."""
    if cache.latest == NULL or count > _LINE - 2:
        return _look_up(cache, function, arguments, count, NULL)
    digest: Bits = function
    for index in range(count):
        digest = (digest << 7 | digest >> 57) + cast(Bits, arguments[index])
    line = cache.latest + (folded(0, digest) >> 64 - _LINE_BITS) * _LINE
    differences = line[0] ^ function
    for index in range(count):
        differences |= line[index + 2] ^ arguments[index]
    return _look_up(cache, function, arguments, count, line) if differences else line[1]


@cfunc
def _look_up(cache: Cache, function: Word, arguments: Words, count: Word, line: Words) -> Word:
    digest: Word = _digest_of_call(function, arguments, count)
    index = digest & cache.mask
    while entry := cache.table[2 * index + 1]:
        if cache.table[2 * index] == digest and _is_entry_for(entry, function, arguments, count):
            if line != NULL and _all_last(arguments, count):
                copy_words(line + 2, arguments, count)
                line[0], line[1] = function, items(entry)[1]
            return items(entry)[1]
        index = index + 1 & cache.mask
    return ABSENT


@cfunc
@inline
def _all_last(words: Words, count: Word) -> Truth:
    for index in range(count):
        if is_tuple(words[index]) and mark_at(words[index]):
            return False
    return True


@cfunc
@inline
def _digest_of_call(function: Word, arguments: Words, count: Word) -> Bits:
    digest = folded(3, function)
    for index in range(count):
        digest = folded(digest, digest_of(arguments[index]))
    return digest


@cfunc
@inline
def _is_entry_for(entry: Word, function: Word, arguments: Words, count: Word) -> Truth:
    if items(entry)[0] != function or size(entry) != count + 2:
        return False
    for index in range(count):
        if not are_equal(items(entry)[index + 2], arguments[index]):
            return False
    return True
