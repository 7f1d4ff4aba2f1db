"""Memory for tuples. It is handed out in order, so all that was made since a *mark* can be given back at once."""

from typing import Final

from rulewright.core.c import (
    NULL,
    Truth,
    Word,
    Words,
    cast,
    cclass,
    cfunc,
    declare,
    exceptval,
    free,
    inline,
    memmove,
    realloc,
)
from rulewright.core.words import EMPTY, LENGTH_MASK, TUPLES
from rulewright.diagnostics import limits
from rulewright.values.faults import Fault

WORD_BYTES: Final = 8
_CHUNK_WORDS: Final = 8192
_FIRST_CHUNK_WORDS: Final = 2048
"""Enough for most copies of a game that are only kept."""
_SURELY_ALLOWED: Final = 2**16
"""Up to so many words, the limit need not be looked up."""
_MOST_SPARE_CHUNKS: Final = 256
_SHORT_COPY: Final = 5
FIRST_MARK: Final = 3
"""That of a new heap."""

# A chunk starts with the chunk before it, its own number of words, and the mark of its start.
_EARLIER: Final = 0
_CHUNK_SIZE: Final = 1
_CHUNK_MARK: Final = 2
_CHUNK_HEADER: Final = FIRST_MARK

# Games come and go by the thousand. Chunks that went back to the system would have to be paged in again for each.
_spare_chunks = declare(Words, NULL)
_spare_count = declare(Word, 0)


@cclass
class Heap:
    chunk: Words
    top: Words
    end: Words
    origin: Word
    """The address of `top` in words, less its mark."""
    stamp: Word
    """What a mark is multiplied by in a tuple's header. It is 0 in a heap that lasts, whose tuples so count as older
    than any mark: other heaps share them and never copy them."""

    def __dealloc__(self) -> None:
        while self.chunk != NULL:
            _drop_chunk(self)


@cfunc
@inline
@exceptval(check=False)
def mark_of(heap: Heap) -> Word:
    """How many words have been handed out. A tuple that is made later has at least this mark, and none has 0."""
    return (cast(Word, heap.top) >> 3) - heap.origin


@cfunc
@inline
def allocate(heap: Heap, count: Word) -> Words:
    """Room for a tuple of up to so many items, or for any words that are needed for a while."""
    if heap.end - heap.top <= count:
        _add_chunk(heap, count + 1)
    start = heap.top + 1
    start[-1] = mark_of(heap) * heap.stamp + count
    heap.top = start + count
    return start


@cfunc
@inline
@exceptval(check=False)
def as_tuple(start: Words, count: Word) -> Word:
    """The tuple of the first so many words of an allocation."""
    start[-1] = start[-1] & ~LENGTH_MASK | count
    return cast(Word, start) + TUPLES if count else EMPTY


@cfunc
@inline
@exceptval(check=False)
def whole(start: Words) -> Word:
    """The tuple of all the words of an allocation, of which there is at least one."""
    return cast(Word, start) + TUPLES


@cfunc
@inline
@exceptval(check=False)
def copy_words(target: Words, source: Words, count: Word) -> Words:
    """Gives the end of the copy. If the two overlap, the target must come first."""
    if count > _SHORT_COPY:
        memmove(target, source, count * WORD_BYTES)
    else:
        for index in range(count):
            target[index] = source[index]
    return target + count


@cfunc
@inline
@exceptval(check=False)
def move_up(start: Words, count: Word) -> Words:
    """Move so many words on by one, over the one that follows them."""
    for index in range(count, 0, -1):
        start[index] = start[index - 1]
    return start


@cfunc
@inline
def tuple_of(heap: Heap, source: Words, count: Word) -> Word:
    start = allocate(heap, count)
    copy_words(start, source, count)
    return as_tuple(start, count)


@cfunc
@inline
def single(heap: Heap, first: Word) -> Word:
    start = allocate(heap, 1)
    start[0] = first
    return whole(start)


@cfunc
@inline
def pair(heap: Heap, first: Word, second: Word) -> Word:
    start = allocate(heap, 2)
    start[0], start[1] = first, second
    return whole(start)


@cfunc
@inline
def triple(heap: Heap, first: Word, second: Word, third: Word) -> Word:
    start = allocate(heap, 3)
    start[0], start[1], start[2] = first, second, third
    return whole(start)


@cfunc
@inline
def release(heap: Heap, mark: Word) -> None:
    """Give back all that was made since the mark. Nothing may refer to it any more."""
    while heap.chunk[_CHUNK_MARK] >= mark:
        _drop_chunk(heap)
    heap.top = cast(Words, (mark + heap.origin) << 3)


@cfunc
def opened(heap: Heap, mark: Word, is_lasting: Truth) -> Heap:
    """Make a new heap ready for use. Its marks will be above the given one."""
    heap.origin, heap.stamp = -mark, 0 if is_lasting else LENGTH_MASK + 1
    _add_chunk(heap, 0)
    return heap


@cfunc
def resized(block: Words, count: Word) -> Words:
    """A block of the system's memory with room for so many words, and what the given block held."""
    if count > _SURELY_ALLOWED and count > limits.MEMORY_BYTES // WORD_BYTES:
        _raise_out_of_memory()
    found: Words = cast(Words, realloc(block, count * WORD_BYTES))
    if found == NULL or cast(Word, found + count) >> 48:
        raise MemoryError
    return found


@cfunc
def _raise_out_of_memory() -> None:
    raise Fault(f"These rules need more than {limits.MEMORY_BYTES // 10**6:,} MB for one game.", code="limit")


@cfunc
def _add_chunk(heap: Heap, needed: Word) -> None:
    global _spare_chunks, _spare_count
    chunk: Words
    mark: Word = mark_of(heap)
    count = max(needed + _CHUNK_HEADER, _FIRST_CHUNK_WORDS if heap.chunk == NULL else _CHUNK_WORDS)
    if mark + count > _SURELY_ALLOWED and mark + count > limits.MEMORY_BYTES // WORD_BYTES:
        _raise_out_of_memory()
    if count == _CHUNK_WORDS and _spare_count:
        chunk = _spare_chunks
        _spare_chunks, _spare_count = cast(Words, chunk[_EARLIER]), _spare_count - 1
    else:
        chunk = resized(NULL, count)
    chunk[_EARLIER], chunk[_CHUNK_SIZE], chunk[_CHUNK_MARK] = cast(Word, heap.chunk), count, mark
    _use_chunk(heap, chunk)
    heap.top = chunk + _CHUNK_HEADER


@cfunc
def _drop_chunk(heap: Heap) -> None:
    global _spare_chunks, _spare_count
    chunk = heap.chunk
    _use_chunk(heap, cast(Words, chunk[_EARLIER]))
    if chunk[_CHUNK_SIZE] == _CHUNK_WORDS and _spare_count < _MOST_SPARE_CHUNKS:
        chunk[_EARLIER] = cast(Word, _spare_chunks)
        _spare_chunks, _spare_count = chunk, _spare_count + 1
    else:
        free(chunk)


@cfunc
@inline
def _use_chunk(heap: Heap, chunk: Words) -> None:
    heap.chunk = chunk
    if chunk != NULL:
        heap.end, heap.origin = chunk + chunk[_CHUNK_SIZE], (cast(Word, chunk) >> 3) - chunk[_CHUNK_MARK]
