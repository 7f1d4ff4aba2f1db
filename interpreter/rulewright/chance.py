"""Streams of draws from the core's generator, for whatever is outside a game's state: bots, playouts and resampling."""

from collections.abc import Iterable, Iterator
from typing import TypeVar

from rulewright import core

Item = TypeVar("Item")
_SEEDS = 2**64


def mix(seed: int, n: int) -> int:
    """Draw n of a seed: a number below 2**64."""
    return core.mix(seed % _SEEDS, n % _SEEDS)


class Dice:
    """`purpose` keeps streams with the same seed apart, from each other and from the game's own."""

    __slots__ = ("_drawn", "_seed")

    def __init__(self, seed: int, purpose: int) -> None:
        self._seed = core.mix(core.mix(seed % _SEEDS, 0), purpose % _SEEDS)
        self._drawn = 0

    def below(self, outcomes: int) -> int:
        """The bias is below `outcomes` in 2**64."""
        self._drawn += 1
        return core.mix(self._seed, self._drawn) * outcomes >> 64

    def shuffled(self, items: Iterable[Item]) -> Iterator[Item]:
        return _shuffled([*items], self.below(_SEEDS))


def _shuffled(left: list[Item], key: int) -> Iterator[Item]:
    """The items in the random order that the key stands for. Each is drawn only when it is asked for."""
    while (count := len(left)) > 1:
        yield left.pop(core.draw_below(key, count, count))
    yield from left
