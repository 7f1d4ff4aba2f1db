"""The one source of chance: SplitMix64, which gives the same numbers on every machine and Python version.

Draw n depends only on the seed and on n. So the state needs just those two numbers, and undo and replay need no care.
"""

from collections.abc import Iterable, Iterator
from typing import TypeVar

Item = TypeVar("Item")
_MASK = 2**64 - 1
_GOLDEN_RATIO = 0x9E3779B97F4A7C15


def mix(seed: int, n: int) -> int:
    z = (seed + (n + 1) * _GOLDEN_RATIO) & _MASK
    z = ((z ^ (z >> 30)) * 0xBF58476D1CE4E5B9) & _MASK
    z = ((z ^ (z >> 27)) * 0x94D049BB133111EB) & _MASK
    return z ^ (z >> 31)


def draw(seed: int, n: int, outcomes: int) -> int:
    """One of `0..outcomes - 1`. The bias is below `outcomes` in 2**64."""
    return mix(seed, n) * outcomes >> 64


class Dice:
    """A stream of draws for whatever is outside the game's state: bots, playouts and resampling.

    `purpose` keeps streams with the same seed apart, from each other and from the game's own.
    """

    __slots__ = ("_drawn", "_seed")

    def __init__(self, seed: int, purpose: int) -> None:
        self._seed = mix(mix(seed, 0), purpose)
        self._drawn = 0

    def below(self, outcomes: int) -> int:
        self._drawn += 1
        return draw(self._seed, self._drawn, outcomes)

    def shuffled(self, items: Iterable[Item]) -> Iterator[Item]:
        return shuffled(items, self.below(2**64))


def shuffled(items: Iterable[Item], key: int) -> Iterator[Item]:
    """The items in the random order that the key stands for. Each is drawn only when it is asked for."""
    left = [*items]
    while (count := len(left)) > 1:
        yield left.pop(mix(key, count) * count >> 64)
    yield from left
