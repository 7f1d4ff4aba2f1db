"""The one source of chance: SplitMix64, which gives the same numbers on every machine.

Draw n depends only on the seed and on n. So a game needs just those two numbers, and undo and replay need no care.
"""

from rulewright.core.c import Bits, cast, ccall, exceptval, inline
from rulewright.core.words import LENGTH_MASK


@ccall
@inline
@exceptval(check=False)
def mix(seed: Bits, n: Bits) -> Bits:
    z: Bits = seed + (n + 1) * cast(Bits, 0x9E3779B97F4A7C15)
    z = (z ^ z >> 30) * cast(Bits, 0xBF58476D1CE4E5B9)
    z = (z ^ z >> 27) * cast(Bits, 0x94D049BB133111EB)
    return z ^ z >> 31


@ccall
@inline
@exceptval(check=False)
def draw_below(seed: Bits, n: Bits, outcomes: Bits) -> Bits:
    """One of `0..outcomes - 1`, for up to 2**32 outcomes: the high half of the 128-bit product with `mix`."""
    z = mix(seed, n)
    return ((z >> 32) * outcomes + ((z & LENGTH_MASK) * outcomes >> 32)) >> 32
