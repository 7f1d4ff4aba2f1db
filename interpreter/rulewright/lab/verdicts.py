"""From the sums over pairs of games to a verdict on each metric."""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rulewright.lab.metrics import Metric, Paired, Pairs
from rulewright.lab.playing import WIN_UNITS
from rulewright.lab.statistics import games_to_find, reach_of_mean

Verdict = Literal["higher", "lower", "inconclusive"]

_RATE_THAT_MATTERS = 0.05
_SPREAD_THAT_MATTERS = 0.1
"""Of a metric's standard deviation between games. For a coin's toss, that too is 5 points."""
_GAMES_TO_TRUST_SAMENESS = 120
"""If one pair in twenty differed, so many would all be the same about one time in 500."""


@dataclass(frozen=True)
class MetricResult:
    metric: Metric
    base: float
    changed: float
    low: float
    high: float
    """These two bound the difference."""
    is_same: bool
    """In every pair of games."""
    sought: float
    """The difference that `games_needed` would find."""
    games_needed: int | None

    @property
    def verdict(self) -> Verdict:
        return "higher" if self.low > 0 else "lower" if self.high < 0 else "inconclusive"

    def value(self, number: float) -> str:
        return f"{number:.1%}" if self.metric.is_rate else f"{number:,.{self._digits}f}"

    def signed(self, number: float) -> str:
        """A difference of rates is in percentage points."""
        text = f"{100 * number:+.1f}" if self.metric.is_rate else f"{number:+,.{self._digits}f}"
        return text if text.strip("+-0.") else "0"

    @property
    def _digits(self) -> int:
        return 1 if self.high - self.low >= 1 else 2

    @property
    def unit(self) -> str:
        return " points" if self.metric.is_rate else ""

    @property
    def advice(self) -> str:
        if self.verdict != "inconclusive":
            return ""
        if self.games_needed:
            size = (
                f"{self.sought * (100 if self.metric.is_rate else 1):,.2g}"
                if self.sought < 10
                else f"{self.sought:,.0f}"
            )
            return f"about {self.games_needed:,} games would show a change of {size}{self.unit}"
        return "the same in every game" if self.is_same else "any change is small"

    @property
    def sentence(self) -> str:
        moves = "up" if self.changed > self.base else "down"
        return f"{self.metric.label} went {moves} from {self.value(self.base)} to {self.value(self.changed)}."

    def to_json(self) -> dict[str, object]:
        numbers = {name: getattr(self, name) for name in ("base", "changed", "low", "high", "verdict", "games_needed")}
        return {"name": self.metric.name, "label": self.metric.label, **numbers}


def results_of(pairs: Pairs, metrics: Sequence[Metric], tests: int) -> list[MetricResult]:
    return [_result(metric, pairs.metrics[metric.name], tests) for metric in metrics] if pairs.count > 1 else []


def _result(metric: Metric, paired: Paired, tests: int) -> MetricResult:
    base, changed, difference = (
        paired.base.mean / WIN_UNITS,
        paired.changed.mean / WIN_UNITS,
        paired.difference.mean / WIN_UNITS,
    )
    is_same, variance = not paired.difference.squares, paired.difference.variance / WIN_UNITS**2
    reach = 0 if is_same else reach_of_mean(paired.difference, tests)
    low, high = difference - reach, difference + reach
    if metric.is_rate:
        # For a rate to move by 5 points, at least one pair in twenty must differ, whatever was seen so far.
        sought, variance = _RATE_THAT_MATTERS, max(variance, _RATE_THAT_MATTERS * (1 - _RATE_THAT_MATTERS))
        low, high = max(low, -1), min(high, 1)
    else:
        sought = _SPREAD_THAT_MATTERS * math.sqrt(max(paired.base.variance, paired.changed.variance)) / WIN_UNITS

    needed = None
    if low <= 0 <= high and (metric.is_rate or not is_same):
        if max(-low, high) >= sought:
            # What was seen may be larger than the least that matters, but planning for it would mostly fall short.
            sought = sought or abs(difference)
            needed = games_to_find(sought, variance, tests) if sought else None
            if needed and needed <= paired.difference.count and difference:
                sought = abs(difference)
                needed = games_to_find(sought, variance, tests)
        elif is_same and paired.difference.count < _GAMES_TO_TRUST_SAMENESS:
            needed = games_to_find(sought, variance, tests)
    return MetricResult(metric, base, changed, low, high, is_same, sought, needed)
