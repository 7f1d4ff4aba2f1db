"""Intervals, tests and sample sizes. docs/balance.md explains them."""

import math
from collections.abc import Iterable
from dataclasses import dataclass
from statistics import NormalDist

from rulewright.lab.aggregates import Moments
from rulewright.lab.playing import WIN_UNITS

ALPHA = 0.05
"""The chance of any false alarm in a whole report. Each test in it gets an equal part (Bonferroni)."""
POWER = 0.9
_LEAST_EVIDENCE = 10
"""The normal approximation needs about 20 takers and 20 others, or 10 takers among very many."""


def critical_value(tests: int, freedom: int | None = None) -> float:
    """The two-sided z value, or t value given degrees of `freedom`, corrected for this number of tests."""
    level = 1 - ALPHA / 2 / max(tests, 1)
    if freedom is None:
        return NormalDist().inv_cdf(level)
    from scipy import special  # slow to import, and a simulation does without

    return float(special.stdtrit(freedom, level))


def wilson_interval(rate: float, count: int, tests: int = 1) -> tuple[float, float]:
    """The Wilson score interval. With shared wins it is slightly conservative."""
    if not count:
        return 0.0, 1.0
    spread = critical_value(tests) ** 2 / count
    half_width = math.sqrt(spread * max(rate * (1 - rate), 0) + spread**2 / 4)
    centre = rate + spread / 2
    return max((centre - half_width) / (1 + spread), 0), min((centre + half_width) / (1 + spread), 1)


def standard_error(values: Moments) -> float:
    """The added variance, of one pseudo-game off by one, keeps it above 0 for equal values."""
    return math.sqrt((values.variance / WIN_UNITS**2 + 1 / values.count) / values.count)


def margin_of_error(values: Moments, tests: int) -> float:
    """Half of the t interval."""
    return critical_value(tests, values.count - 1) * standard_error(values)


def sample_size(difference: float, variance: float, tests: int) -> int:
    """The pairs of games that detect a true difference of this size with `POWER`, rounded up to two figures."""
    # The last two terms correct for the pseudo-game in `standard_error`, and for t having wider tails than z.
    z, ratio = critical_value(tests), (critical_value(tests) + NormalDist().inv_cdf(POWER)) / abs(difference)
    games = math.ceil(ratio**2 * variance + z / abs(difference) + z**2 / 2)
    step: int = 10 ** max(len(str(games)) - 2, 0)
    return -(-games // step) * step


def binomial_cdf(count: int, tries: int, rate: float) -> float:
    if count >= tries or not 0 < rate < 1:
        return float(count >= tries or rate <= 0)
    ways = (math.lgamma(tries + 1) - math.lgamma(hits + 1) - math.lgamma(tries - hits + 1) for hits in range(count + 1))
    logs = (way + hits * math.log(rate) + (tries - hits) * math.log1p(-rate) for hits, way in enumerate(ways))
    return math.fsum(map(math.exp, logs))


@dataclass(frozen=True)
class WinRateEdge:
    """How much more often a card's takers won than their peers who did not take it."""

    size: float
    error: float
    step: float
    """What one more win would add to `size`. Half of it is the continuity correction."""

    def bounds(self, tests: int) -> tuple[float, float]:
        half_width = critical_value(tests) * self.error + self.step / 2
        return self.size - half_width, self.size + half_width


def takers_edge(groups: Iterable[tuple[Moments, Moments]], players: int, sides: int) -> WinRateEdge | None:
    """The Mantel-Haenszel mean difference. Each group gives the wins of a stratum, and of the takers in it."""
    surplus = weight = variance = 0.0
    for peers, takers in groups:
        contrast = takers.count * (peers.count - takers.count) / peers.count
        surplus += (takers.total - takers.count * peers.mean) / WIN_UNITS
        weight += contrast
        variance += contrast * peers.variance / WIN_UNITS**2
    if weight < _LEAST_EVIDENCE or not variance:
        return None
    # Players of one game are not independent, as one's win is a teammate's win and the others' loss. This factor is the
    # worst case.
    variance *= players / max(sides - 1, 1)
    return WinRateEdge(surplus / weight, math.sqrt(variance) / weight, 1 / weight)
