"""Compiled rules as the core holds them, and the conversion between words and Python's values."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from rulewright.core.bytecode import GameField
from rulewright.core.c import NULL, Code, Word, Words, cast, cclass, cfunc, final, free, inline
from rulewright.core.cache import Cache, new_cache
from rulewright.core.heap import Heap, allocate, as_tuple, opened, resized, triple
from rulewright.core.words import (
    ABSENT,
    ANY_TIME,
    DEEPEST_VALUE,
    EMPTY,
    FALSE,
    FIRST_SYMBOLS,
    NONE,
    NUMBERS,
    SYMBOLS,
    TRUE,
    are_equal,
    digest_of,
    fields,
    is_number,
    is_tuple,
    items,
    size,
)
from rulewright.values.answers import ANY_TIME_ACTIONS, AnyTimeAction
from rulewright.values.faults import raise_too_large


@final
@cclass
class Image(Heap):
    """It holds the constants. Only its symbols and its cache grow during play."""

    code: Code
    spans: dict[int, Any]
    """By the position of an instruction, the author's line and then its inlined callers."""
    constants: Word
    """A tuple of them, as they lie in a machine's memory."""
    register_count: Word
    most_arguments: Word
    game: Words
    """A record of `GameField`."""
    hosts: list[Any]
    tables: Any
    """The same facts as `game` and more, for the primitives that are written in Python."""
    cache: Cache

    objects: list[Any]
    """What each symbol stands for."""
    symbols: dict[Any, int]
    records: Words
    """For each symbol, what the core knows of it: a record for a point or a resource, a hash table for a set or map."""
    room: Word

    def __cinit__(self, points: Sequence[object] = ()) -> None:
        opened(self, 0, True)
        self.cache, self.objects, self.symbols = new_cache(), [], {}
        for value in (*FIRST_SYMBOLS, *points):
            self.symbol_for(value, value)
        self.game = allocate(self, GameField.SIZE)
        for index in range(GameField.SIZE):
            self.game[index] = 0

    def __init__(self, points: Sequence[object] = ()) -> None:
        """The points come in the order of their records."""

    def __dealloc__(self) -> None:
        free(self.code)
        free(self.records)

    def load_code(
        self, code: Sequence[int], spans: dict[int, Any], constants: Sequence[object], registers: Word, arguments: Word
    ) -> None:
        self.code, self.spans = cast(Code, resized(NULL, len(code) // 2 + 1)), spans
        for index in range(len(code)):
            self.code[index] = code[index]
        self.constants = self.encoded(self, tuple(constants), 0)
        self.register_count, self.most_arguments = registers, arguments

    def load_facts(
        self, game: Sequence[object], records: Mapping[Any, Any], hosts: Sequence[Callable[..., Any]], tables: object
    ) -> None:
        self.game = fields(self.encoded(self, tuple(game), 0), GameField.SIZE)
        self.hosts, self.tables = list(hosts), tables
        for value, record in records.items():
            symbol, word = self.symbol_for(value, value), self.encoded(self, record, 0)
            self.records[symbol - SYMBOLS] = word

    @cfunc
    def current_cache(self) -> Cache:
        if self.cache.is_full():
            self.cache = new_cache()
        return self.cache

    # ---- From Python

    @cfunc
    def encoded(self, heap: Heap, value: Any, depth: Word) -> Word:
        if type(value) is int:
            return _as_number(value)
        if value is None or value is True or value is False:
            return NONE if value is None else TRUE if value else FALSE
        if isinstance(value, tuple):
            if depth > DEEPEST_VALUE:
                raise RecursionError
            count = len(value)
            start = allocate(heap, count)
            for index in range(count):
                start[index] = self.encoded(heap, value[index], depth + 1)
            return as_tuple(start, count)
        if isinstance(value, AnyTimeAction):
            return triple(heap, ANY_TIME, self.encoded(heap, value.name, 0), self.encoded(heap, value.piece, 0))
        if isinstance(value, dict | frozenset):
            return self.table_for(value)
        return self.symbol_for(value, value)

    @cfunc
    def symbol_for(self, key: object, value: object) -> Word:
        if key in self.symbols:
            return self.symbols[key]
        count = len(self.objects)
        if count == self.room:
            self.records, self.room = resized(self.records, 2 * count + 32), 2 * count + 32
            for index in range(count, self.room):
                self.records[index] = EMPTY
        self.objects.append(value)
        self.symbols[key] = SYMBOLS + count
        return SYMBOLS + count

    @cfunc
    def table_for(self, value: Any) -> Word:
        symbol = self.symbol_for(("map", id(value)) if isinstance(value, dict) else value, value)
        if self.records[symbol - SYMBOLS] == EMPTY:
            # Room for all the numbers between the keys, within reason, spares a number that is no key any probing.
            numbers = [one for one in value if type(one) is int] or [0]
            count: Word = 2 << max(2 * len(value), min(max(numbers), 511)).bit_length()
            pairs = allocate(self, count)
            for index in range(count):
                pairs[index] = ABSENT
            for python_key in value:
                key = self.encoded(self, python_key, 0)
                free_index = index_for(pairs, count, key)
                pairs[free_index] = key
                pairs[free_index + 1] = self.encoded(self, value[python_key], 0) if isinstance(value, dict) else TRUE
            self.records[symbol - SYMBOLS] = as_tuple(pairs, count)
        return symbol

    # ---- To Python

    @cfunc
    def decoded(self, word: Word, depth: Word) -> Any:
        if is_number(word):
            return word
        if not is_tuple(word):
            return self.objects[word - SYMBOLS]
        if depth > DEEPEST_VALUE:
            raise RecursionError
        parts = [self.decoded(items(word)[index], depth + 1) for index in range(size(word))]
        if items(word)[0] == ANY_TIME:
            return ANY_TIME_ACTIONS.get((parts[1], parts[2])) or AnyTimeAction(parts[1], parts[2])
        return tuple(parts)


@cfunc
@inline
def _as_number(value: Any) -> Word:
    number: Word
    try:
        number = cast(Word, value)
    except OverflowError:
        raise_too_large()
    if number < NUMBERS:
        raise_too_large()
    return number


@cfunc
@inline
def index_for(pairs: Words, count: Word, key: Word) -> Word:
    """Open addressing. Most keys are handles, which come in runs, so a number is its own hash."""
    index: Word = (cast(Word, digest_of(key)) if is_tuple(key) else 2 * key) & count - 2
    while pairs[index] not in (key, ABSENT) and not (is_tuple(key) and are_equal(key, pairs[index])):
        index = index + 2 & count - 2
    return index
