"""A comparison at each value of a range, or of a grid of two."""

from collections.abc import Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import product

from rulewright.lab.aggregates import Tally
from rulewright.lab.balance_findings import abridged
from rulewright.lab.comparison import PairedRun
from rulewright.lab.metrics import number_shown
from rulewright.lab.plan import BadQuestion, Options, Plan, RuleVariant
from rulewright.lab.questions import Axis, Target, name_of, with_values
from rulewright.lab.running import Controls
from rulewright.lab.search import size_of
from rulewright.lab.statistics import margin_of_error, wilson_interval
from rulewright.lab.verdicts import MetricResult, results_of
from rulewright.packs.pack import RuleSources

_MOST_POINTS = 64


@dataclass(frozen=True)
class SweepPoint:
    values: tuple[int | str, ...]
    name: str
    results: dict[str, MetricResult]
    bounds: dict[str, tuple[float, float]]
    """For each metric, the interval of its own value here, not of its difference from the base game."""
    distance: float
    may_meet_target: bool


class Sweep(PairedRun):
    def __init__(self, plan: Plan, axes: Sequence[Axis], target: Target) -> None:
        super().__init__(plan)
        self.axes, self.target = axes, target
        metrics = target.metrics_in(plan)
        self.aimed_at = [metric.name for metric in metrics]
        """The names of the metrics that the target is about."""
        self.target_words = target.words(metrics[0].is_rate)

    @cached_property
    def points(self) -> list[SweepPoint]:
        grid = zip(product(*(axis.values for axis in self.axes)), self.plan.rules[1:], self.tallies[1:], strict=True)
        return [self._point(values, rules.name, tally) for values, rules, tally in grid if tally.pairs > 1]

    def _point(self, values: tuple[int | str, ...], title: str, tally: Tally) -> SweepPoint:
        tests = number_shown(self.metrics) * (len(self.tallies) - 1)
        results = {result.metric.name: result for result in results_of(tally, self.metrics, tests)}
        bounds = {}
        for name, result in results.items():
            if result.metric.is_rate:
                bounds[name] = wilson_interval(result.changed, tally.pairs, len(self.aimed_at))
            else:
                half_width = margin_of_error(tally.paired[name].changed, len(self.aimed_at))
                bounds[name] = (result.changed - half_width, result.changed + half_width)
        found = [results[name].changed for name in self.aimed_at]
        goal = self.target.value if self.target.metric else sum(found) / len(found)
        distance = abs(found[0] - goal) if self.target.metric else max(found) - min(found)
        slack = self.target.tolerance or 0
        may_meet = all(bounds[name][0] - slack <= goal <= bounds[name][1] + slack for name in self.aimed_at)
        return SweepPoint(values, title, results, bounds, distance, may_meet)

    @property
    def nearest(self) -> SweepPoint | None:
        return min(self.points, key=lambda point: point.distance, default=None)

    def measure(self, point: SweepPoint) -> str:
        """A point's value of the target metric or, for equal seats, the gap between its best and its worst seat."""
        result = point.results[self.aimed_at[0]]
        return result.value(result.changed) if self.target.metric else f"{100 * point.distance:.1f}"

    @cached_property
    def summary(self) -> list[str]:
        if (best := self.nearest) is None:
            return ["Too few games finished to compare the values."]
        if len(self.points) > 1 and len({tuple(r.changed for r in p.results.values()) for p in self.points}) == 1:
            return [*self.untaken_warning(), "Every value gave the same results, so none is nearer than another."]
        measure = self.measure(best)
        there = f"it is {measure}" if self.target.metric else f"the best and the worst seat are {measure} points apart"
        words = [*self.untaken_warning(), f"Nearest to {self.target_words} is {best.name}, where {there}."]
        others = sorted((p for p in self.points if p.may_meet_target and p is not best), key=lambda p: p.distance)
        if others:
            names = abridged([point.name if len(self.axes) == 1 else f"({point.name})" for point in others])
            words.append(f"These games do not rule out {names} either; more games would narrow it down.")
        elif not best.may_meet_target:
            words.append("Even that misses the target by more than chance would explain.")
        return words

    def to_json(self) -> dict[str, object]:
        def values(point: SweepPoint) -> dict[str, int | str]:
            return dict(zip((axis.path for axis in self.axes), point.values, strict=True))

        return super().to_json() | {
            "bots": [*self.plan.bots],
            "target": self.target_words,
            "summary": self.summary,
            "nearest": self.nearest and values(self.nearest),
            "points": [
                {
                    "values": values(point),
                    "distance": point.distance,
                    "may_meet_target": point.may_meet_target,
                    "metrics": [result.to_json() for result in point.results.values()],
                }
                for point in self.points
            ],
            "never_taken": self.untaken_cards(),
        }


def sweep(
    base: RuleSources, axes: Sequence[Axis], target: Target, options: Options, controls: Controls | None = None
) -> Sweep:
    paths = [axis.path for axis in axes]
    if len(axes) not in (1, 2) or len(set(paths)) < len(paths):
        raise BadQuestion("Vary one value, or two different ones.", "--vary")
    if size_of(axes) > _MOST_POINTS:
        raise BadQuestion(f"A sweep has at most {_MOST_POINTS} points. Take larger steps, as in 0..100:10.", "--vary")
    players = options.players_for(base)
    rules = [RuleVariant(base, players, "base")]
    for values in product(*(axis.values for axis in axes)):
        rules.append(RuleVariant(with_values(base, axes, values), players, name_of(axes, values)))
    plan = Plan(rules, options, asked_about=(target.card,) if target.card else ())
    return Sweep(plan, axes, target).play(controls)
