"""Every value of the rules is one word of 64 bits.

A number is itself. The words below the least number are *symbols*, which stand for none, truths, names and other Python
objects; and below those, the addresses of *tuples*, which are the lists, records, texts and frames. A tuple does not
change once others can see it. The empty one is a symbol.

Whatever the word, these functions never read outside a tuple.
"""

from typing import Final

from rulewright.core.c import Bits, Truth, Word, Words, cast, cfunc, exceptval, inline

NUMBERS: Final = -9_223_000_000_000_000_000
SYMBOLS: Final = NUMBERS - 2**32
TUPLES: Final = SYMBOLS - 2**48

NONE: Final = SYMBOLS
EMPTY: Final = SYMBOLS + 1
FALSE: Final = SYMBOLS + 2
TRUE: Final = SYMBOLS + 3
ABSENT: Final = SYMBOLS + 4
"""No value at all, where none would be one."""
ANY_TIME: Final = SYMBOLS + 5
"""Leads the tuple `(ANY_TIME, name, piece)`, which is an `AnyTimeAction`."""
OWNER: Final = SYMBOLS + 6
OTHERS: Final = SYMBOLS + 7
SHOWN: Final = SYMBOLS + 8
SHUFFLED: Final = SYMBOLS + 9
TOLD: Final = SYMBOLS + 10
MODIFIED: Final = SYMBOLS + 11
PIECE_FORM: Final = SYMBOLS + 12
ACTION_FORM: Final = SYMBOLS + 13
TEXT_FORM: Final = SYMBOLS + 14
LIST_FORM: Final = SYMBOLS + 15
RECORD_FORM: Final = SYMBOLS + 16
EVENT: Final = SYMBOLS + 17
RULE: Final = SYMBOLS + 18
FIRST_POINT: Final = SYMBOLS + 19
"""The points follow these symbols, in the order of their records."""
FIRST_SYMBOLS = (
    None, (), False, True, object(), object(), "owner", "others", "shown", "shuffled", "told", "modified", "piece",
    "action", "text", "list", "record", "event", "rule",
)  # fmt: skip

LENGTH_MASK: Final = 2**32 - 1
"""The word before a tuple's items has their number in its low half, and in its high half where the heap put it."""
DEEPEST_VALUE: Final = 10_000
_SCRAMBLER: Final = 0x2545F4914F6CDD1D


@cfunc
@inline
@exceptval(check=False)
def is_tuple(word: Word) -> Truth:
    return word < SYMBOLS


@cfunc
@inline
@exceptval(check=False)
def is_number(word: Word) -> Truth:
    return word >= NUMBERS


@cfunc
@inline
@exceptval(check=False)
def truth(condition: Truth) -> Word:
    return TRUE if condition else FALSE


@cfunc
@inline
@exceptval(check=False)
def items(word: Word) -> Words:
    """To be read only below `size(word)`."""
    pointer: Words = cast(Words, word - TUPLES)
    return pointer


@cfunc
@inline
@exceptval(check=False)
def size(word: Word) -> Word:
    return items(word)[-1] & LENGTH_MASK if is_tuple(word) else 0


@cfunc
@inline
@exceptval(check=False)
def mark_at(word: Word) -> Word:
    """Where its heap put a tuple; 0 if it lasts."""
    return items(word)[-1] >> 32


@cfunc
@inline
def item(word: Word, index: Word) -> Word:
    if cast(Bits, index) >= cast(Bits, size(word)):
        raise IndexError
    return items(word)[index]


@cfunc
@inline
def fields(word: Word, count: Word) -> Words:
    """The items of a tuple that must have at least so many."""
    if size(word) < count:
        raise IndexError
    return items(word)


@cfunc
@inline
def are_equal(a: Word, b: Word) -> Truth:
    return a == b or (is_tuple(a) and is_tuple(b) and size(a) == size(b) and _have_equal_items(a, b, 0))


@cfunc
@inline
def _have_equal_items(a: Word, b: Word, depth: Word) -> Truth:
    for index in range(size(a)):
        left, right = items(a)[index], items(b)[index]
        if left != right and not (is_tuple(left) and is_tuple(right) and _are_equal_inside(left, right, depth + 1)):
            return False
    return True


@cfunc
def _are_equal_inside(a: Word, b: Word, depth: Word) -> Truth:
    if depth > DEEPEST_VALUE:
        raise RecursionError
    return size(a) == size(b) and _have_equal_items(a, b, depth)


@cfunc
@inline
def index_in(word: Word, wanted: Word) -> Word:
    """Where an item first stands in a list, or else the list's size."""
    index: Word = 0
    count = size(word)
    if is_tuple(wanted):
        while index < count and not are_equal(wanted, items(word)[index]):
            index += 1
    else:
        while index < count and wanted != items(word)[index]:
            index += 1
    return index


@cfunc
@inline
def contains(word: Word, wanted: Word) -> Truth:
    return index_in(word, wanted) < size(word)


@cfunc
@inline
@exceptval(check=False)
def folded(digest: Bits, more: Bits) -> Bits:
    digest = (digest ^ more) * cast(Bits, _SCRAMBLER)
    return digest ^ digest >> 29


@cfunc
@inline
def digest_of(word: Word) -> Bits:
    """A hash: equal values have equal digests, wherever they lie in memory."""
    return _digest_of_items(word, 0) if is_tuple(word) else folded(1, word)


@cfunc
def _digest_of_items(word: Word, depth: Word) -> Bits:
    if depth > DEEPEST_VALUE:
        raise RecursionError
    digest = folded(2, size(word))
    for index in range(size(word)):
        inner = items(word)[index]
        digest = folded(digest, _digest_of_items(inner, depth + 1) if is_tuple(inner) else cast(Bits, inner))
    return digest
