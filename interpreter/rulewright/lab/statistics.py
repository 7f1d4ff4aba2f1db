"""Intervals, tests and sample sizes. docs/balance.md explains them."""

from __future__ import annotations

import math
from collections.abc import Iterable
from dataclasses import dataclass

from rulewright.lab.aggregates import Moments
from rulewright.lab.playing import WIN_UNITS

RISK = 0.05
"""The chance of any false alarm in a whole report. Each test in it gets an equal part (Bonferroni)."""
POWER = 0.9
_LEAST_EVIDENCE = 10
"""The normal approximation needs about 20 takers and 20 others, or 10 takers among very many."""


def critical(tests: int, freedom: int | None = None) -> float:
    """How many standard errors a two-sided interval reaches, when it is one of so many."""
    from scipy import special  # slow to import

    level = 1 - RISK / 2 / max(tests, 1)
    return float(special.ndtri(level) if freedom is None else special.stdtrit(freedom, level))


def rate_interval(rate: float, count: int, tests: int = 1) -> tuple[float, float]:
    """Wilson's. Shared wins only make it a little wider than it need be."""
    if not count:
        return 0.0, 1.0
    spread = critical(tests) ** 2 / count
    reach = math.sqrt(spread * max(rate * (1 - rate), 0) + spread**2 / 4)
    return max((rate + spread / 2 - reach) / (1 + spread), 0), min((rate + spread / 2 + reach) / (1 + spread), 1)


def reach_of_mean(values: Moments, tests: int) -> float:
    """Half of Student's interval. One imagined game that is off by one keeps a few equal values from seeming sure."""
    variance = values.variance / WIN_UNITS**2 + 1 / values.count
    return critical(tests, values.count - 1) * math.sqrt(variance / values.count)


def games_to_find(difference: float, variance: float, tests: int) -> int:
    """The pairs with which a true difference of this size gets its verdict nine times in ten, to two figures."""
    from scipy import special

    # The last two terms pay for the imagined game and for Student's wider tails.
    sure, ratio = critical(tests), (critical(tests) + float(special.ndtri(POWER))) / abs(difference)
    games = math.ceil(ratio**2 * variance + sure / abs(difference) + sure**2 / 2)
    step: int = 10 ** max(len(str(games)) - 2, 0)
    return -(-games // step) * step


def chance_of_so_few(count: int, tries: int, rate: float) -> float:
    from scipy import special

    return float(special.bdtr(count, tries, rate))


@dataclass(frozen=True)
class Edge:
    """How much more often a card's takers won than their peers who did not take it."""

    size: float
    error: float
    step: float
    """What one more win would add to it."""

    def bounds(self, tests: int) -> tuple[float, float]:
        reach = critical(tests) * self.error + self.step / 2
        return self.size - reach, self.size + reach


def takers_edge(groups: Iterable[tuple[Moments, Moments]], players: int) -> Edge | None:
    """Mantel and Haenszel's mean difference, over each group of peers and the takers among them."""
    surplus = weight = variance = 0.0
    for peers, takers in groups:
        contrast = takers.count * (peers.count - takers.count) / peers.count
        surplus += (takers.total - takers.count * peers.mean) / WIN_UNITS
        weight += contrast
        variance += contrast * peers.variance / WIN_UNITS**2
    if weight < _LEAST_EVIDENCE or not variance:
        return None
    # Players of one game are not independent, as one's win is the others' loss. This is the most that can cost.
    variance *= players / (players - 1) if players > 1 else 1
    return Edge(surplus / weight, math.sqrt(variance) / weight, 1 / weight)
