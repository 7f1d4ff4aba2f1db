"""From the sums over pairs of games to a verdict on each metric."""

import math
from collections.abc import Sequence
from dataclasses import dataclass
from typing import Literal

from rulewright.lab.aggregates import PairedMoments, Tally
from rulewright.lab.metrics import Metric
from rulewright.lab.playing import WIN_UNITS
from rulewright.lab.statistics import margin_of_error, sample_size

RATE_THAT_MATTERS = 0.05
_SPREAD_THAT_MATTERS = 0.1
"""The smallest effect of interest, in standard deviations between games. For a 50% rate it is 5 points too."""
_GAMES_TO_TRUST_SAMENESS = 120
"""If 5% of pairs differed, this many would all be equal with a probability of about 0.2%."""


@dataclass(frozen=True)
class MetricResult:
    metric: Metric
    base: float
    changed: float
    low: float
    high: float
    """`low` and `high` are the confidence interval of the difference."""
    is_same: bool
    """Whether the metric was equal in every pair of games."""
    sought: float
    """The difference that `games_needed` would find."""
    games_needed: int | None
    is_small: bool
    """Whether the interval holds no difference that matters."""

    @property
    def verdict(self) -> Literal["higher", "lower", "inconclusive"]:
        return "higher" if self.low > 0 else "lower" if self.high < 0 else "inconclusive"

    @property
    def is_negligible(self) -> bool:
        """Whether the games rule out any difference that matters."""
        return self.verdict == "inconclusive" and self.is_small and not self.games_needed

    @property
    def words(self) -> str:
        return ("unchanged" if self.is_same else "negligible") if self.is_negligible else self.verdict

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
    def advice(self) -> str:
        if self.verdict != "inconclusive":
            return ""
        if self.games_needed:
            return f"about {self.games_needed:,} games would show a change of {self._size}"
        if self.is_same:
            return "the same in every game"
        return f"any change is under {self._size}" if self.is_small else ""

    @property
    def _size(self) -> str:
        if self.metric.is_rate:
            return f"{100 * self.sought:,.2g} points"
        return f"{self.sought:,.2g}" if self.sought < 10 else f"{self.sought:,.0f}"

    @property
    def sentence(self) -> str:
        moves = "up" if self.changed > self.base else "down"
        return f"{self.metric.label} went {moves} from {self.value(self.base)} to {self.value(self.changed)}."

    def to_json(self) -> dict[str, object]:
        numbers = {name: getattr(self, name) for name in ("base", "changed", "low", "high", "verdict", "games_needed")}
        return {"name": self.metric.name, "label": self.metric.label, **numbers, "negligible": self.is_negligible}


def results_of(tally: Tally, metrics: Sequence[Metric], tests: int) -> list[MetricResult]:
    return [_result(metric, tally.paired[metric.name], tests) for metric in metrics] if tally.pairs > 1 else []


def _result(metric: Metric, paired: PairedMoments, tests: int) -> MetricResult:
    base, changed, difference = (one.mean / WIN_UNITS for one in (paired.base, paired.changed, paired.difference))
    is_same, variance = not paired.difference.squares, paired.difference.variance / WIN_UNITS**2
    half_width = 0 if is_same else margin_of_error(paired.difference, tests)
    low, high = difference - half_width, difference + half_width
    if metric.is_rate:
        # For a rate to move by 5 points, at least one pair in twenty must differ, whatever was seen so far.
        sought, variance = RATE_THAT_MATTERS, max(variance, RATE_THAT_MATTERS * (1 - RATE_THAT_MATTERS))
        low, high = max(low, -1), min(high, 1)
    else:
        sought = _SPREAD_THAT_MATTERS * math.sqrt(max(paired.base.variance, paired.changed.variance)) / WIN_UNITS

    needed, is_small = None, is_same or max(-low, high) < sought
    if low <= 0 <= high and (metric.is_rate or not is_same):
        if max(-low, high) >= sought:
            # Plan for the smallest effect of interest: the observed one is noisy, and would mostly give too few games.
            sought = sought or abs(difference)
            needed = sample_size(sought, variance, tests) if sought else None
            if needed and needed <= paired.difference.count and difference:
                sought = abs(difference)
                needed = sample_size(sought, variance, tests)
        elif is_same and paired.difference.count < _GAMES_TO_TRUST_SAMENESS:
            needed = sample_size(sought, variance, tests)
    return MetricResult(metric, base, changed, low, high, is_same, sought, needed, is_small)
