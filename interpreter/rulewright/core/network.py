"""The value network of a learning bot. It counts in whole numbers, so that every machine agrees.

Each feature has a *row*, which adds up the weights of its factors, each times its strength. The rows of a position's
features are added up in turn. The first half of the sum are values and the second their gates: the result adds up each
value times its gate, where that is positive.
"""

from collections.abc import Callable, Sequence
from typing import Any

from rulewright.core.bytecode import NETWORK_POINT
from rulewright.core.c import NULL, Bits, Code, Word, Words, cast, cclass, cfunc, final, free, inline
from rulewright.core.chance import mix
from rulewright.core.features import Description, Vocabulary
from rulewright.core.heap import WORD_BYTES, resized


@final
@cclass
class Network:
    vocabulary: Vocabulary
    spelling_of: Callable[[int], tuple[int, dict[str, int]]]
    """For a feature, a number that identifies it, and the strength of each of its factors, in 256ths."""
    weights_of: Callable[[str], bytes]
    """For a factor, as words. One that was never learnt has none."""
    units: Word
    biases: Words
    """For a row's `2 * units` weights."""
    sums: Words
    """Room to add a row up in."""
    unit_weight: Word
    rows: Code
    """Each has one more number at its end, which identifies it."""
    filled: Word
    room: Word

    def __init__(
        self, vocabulary: Vocabulary, spelling_of: Any, weights_of: Any, biases: Sequence[int], unit_weight: Word
    ) -> None:
        self.vocabulary, self.spelling_of, self.weights_of = vocabulary, spelling_of, weights_of
        self.unit_weight = unit_weight
        self.units, self.biases = len(biases) // 2, resized(NULL, len(biases) + 1)
        self.sums = resized(NULL, len(biases) + 1)
        for index in range(len(biases)):
            self.biases[index] = biases[index]

    def __dealloc__(self) -> None:
        free(self.biases)
        free(self.sums)
        free(self.rows)


@cfunc
def _fill_rows(network: Network) -> None:
    """Another thread may do the same meanwhile."""
    stop: Word = len(network.vocabulary.known)
    if stop > network.room:
        words = stop * (2 * network.units + 1)
        network.rows, network.room = cast(Code, resized(cast(Words, network.rows), words)), 2 * stop
    while network.filled < stop:
        feature = network.filled
        mark, strengths = network.spelling_of(feature)
        _write_row(network, feature, mark, [*map(network.weights_of, strengths)], [*strengths.values()])
        network.filled = max(network.filled, feature + 1)


@cfunc
def _write_row(network: Network, feature: Word, mark: Word, factors: list[bytes], strengths: list[int]) -> None:
    """It runs no Python, so no other thread can move the rows meanwhile."""
    width = 2 * network.units
    row, sums = network.rows + feature * (width + 1), network.sums
    for column in range(width):
        sums[column] = 0
    for index in range(len(factors)):
        weights: bytes = factors[index]
        strength: Word = strengths[index]
        for column in range(min(len(weights) // WORD_BYTES, width)):
            sums[column] += strength * cast(Words, cast("char *", weights))[column]
    for column in range(width):
        row[column] = sums[column] >> 8
    row[width] = mark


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
