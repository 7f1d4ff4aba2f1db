"""The value network of a learning bot. It counts in whole numbers, so that every machine agrees.

Each feature has a *row* of weights, and the rows of a position's features are added up. The first half of the sum are
values and the second their gates: the result adds up each value times its gate, where that is positive.
"""

from collections.abc import Callable, Sequence
from typing import Any

from rulewright.core.bytecode import NETWORK_POINT
from rulewright.core.c import NULL, Bits, Code, Word, Words, cast, cclass, cfunc, final, free, inline, memmove
from rulewright.core.chance import mix
from rulewright.core.features import Description, Vocabulary
from rulewright.core.heap import resized


@final
@cclass
class Network:
    vocabulary: Vocabulary
    rows_for: Callable[[int, int], bytes]
    """The rows of a range of features, as 32-bit numbers. Each has one more at its end, which identifies it."""
    units: Word
    biases: Words
    """For a row's `2 * units` weights."""
    unit_weight: Word
    rows: Code
    filled: Word
    room: Word

    def __init__(self, vocabulary: Vocabulary, rows_for: Any, biases: Sequence[int], unit_weight: Word) -> None:
        self.vocabulary, self.rows_for, self.unit_weight = vocabulary, rows_for, unit_weight
        self.units, self.biases = len(biases) // 2, resized(NULL, len(biases) + 1)
        for index in range(len(biases)):
            self.biases[index] = biases[index]

    def __dealloc__(self) -> None:
        free(self.biases)
        free(self.rows)


@cfunc
def _fill_rows(network: Network) -> None:
    """Another thread may do the same meanwhile."""
    start: Word = network.filled
    stop: Word = len(network.vocabulary.known)
    rows: bytes = network.rows_for(start, stop)
    width = 2 * network.units + 1
    if len(rows) != 4 * width * (stop - start):
        raise ValueError
    if stop > network.room:
        network.rows, network.room = cast(Code, resized(cast(Words, network.rows), stop * width)), 2 * stop
    memmove(network.rows + start * width, cast("char *", rows), len(rows))
    network.filled = max(network.filled, stop)


@cfunc
def add_rows(network: Network, found: Description, sums: Words, sign: Word, whim_key: Bits) -> None:
    """Add or take away the rows of the features that were found, and forget those.

    With a key, each feature also has a *whim* from -128 to 127, and those are added up after the other sums.
    """
    if network.filled < len(network.vocabulary.known):
        _fill_rows(network)
    width = 2 * network.units
    for index in range(found.count):
        row = network.rows + found.numbers[index] * (width + 1)
        for column in range(width):
            sums[column] += sign * row[column]
        if whim_key:
            sums[width] += sign * (cast(Word, mix(whim_key, row[width])) >> 56)
    found.count = 0


@cfunc
@inline
def output_of(network: Network, sums: Words) -> Word:
    total: Word = 0
    units = network.units
    for unit in range(units):
        total += sums[unit] * max(sums[units + unit], 0) >> NETWORK_POINT
    return total * network.unit_weight >> NETWORK_POINT
