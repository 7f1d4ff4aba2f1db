"""A comparison at each value of a range, or of a grid of two."""

from __future__ import annotations

import math
import re
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import product

from rulewright.diagnostics import did_you_mean, printable
from rulewright.engine.observation import seat_id
from rulewright.lab.aggregates import Tally
from rulewright.lab.balance_findings import abridged
from rulewright.lab.comparison import PairedRun
from rulewright.lab.plan import BadQuestion, Options, Plan, RuleVariant
from rulewright.lab.playing import place_name
from rulewright.lab.running import Controls
from rulewright.lab.statistics import margin_of_error, wilson_interval
from rulewright.lab.verdicts import MetricResult, results_of
from rulewright.packs.pack import RuleSources

EQUAL_SEATS = "equal-seats"
_MOST_POINTS = 64


@dataclass(frozen=True)
class Axis:
    path: str
    values: tuple[str, ...]

    @classmethod
    def typed(cls, text: str) -> Axis:
        """`PATH=a..b`, `PATH=a..b:STEP` or `PATH=a,b,c`."""
        path, _, values = (part.strip() for part in text.partition("="))
        number = r"\s*(-?[0-9]{1,18})\s*"
        if path and (found := re.fullmatch(rf"{number}\.\.{number}(?::{number})?", values)):
            first, last, step = int(found[1]), int(found[2]), int(found[3] or 1)
            if first > last or step < 1:
                raise BadQuestion("A range goes upwards, in steps of at least 1.", "--vary")
            return cls(path, tuple(map(str, range(first, last + 1, step)[: _MOST_POINTS + 1])))
        if path and "," in values and ".." not in values and all(map(str.strip, values.split(","))):
            return cls(path, tuple(dict.fromkeys(map(str.strip, values.split(",")))))
        raise BadQuestion(f"Write PATH=1..5, PATH=0..20:5 or PATH=a,b,c, not `{printable(text)}`.", "--vary")

    @property
    def label(self) -> str:
        """The path without its section and its kind."""
        return re.sub(r"^(components\.[^.]*|params)\.", "", self.path)


@dataclass(frozen=True)
class Target:
    metric: str | None = None
    """With none, the target is that all seats win equally often."""
    value: float = 0

    @classmethod
    def typed(cls, text: str) -> Target:
        if text == EQUAL_SEATS:
            return cls()
        if found := re.fullmatch(r"(.+)=\s*(-?[0-9]{0,18}\.?[0-9]{1,18})(%?)", text):
            return cls(found[1].strip(), float(found[2]) / (100 if found[3] else 1))
        raise BadQuestion(f"Write {EQUAL_SEATS} or METRIC=NUMBER, not `{printable(text)}`.", "--target")


@dataclass(frozen=True)
class SweepPoint:
    values: tuple[str, ...]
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
        metrics = {metric.name: metric for metric in self.metrics}
        if target.metric and target.metric not in metrics:
            hint = did_you_mean(target.metric, metrics) or f"There are {', '.join(metrics)}."
            raise BadQuestion(printable(f"There is no metric `{target.metric}`. {hint}"), "--target")
        self.equals = [(place_name if plan.has_turn_order else seat_id)(seat) for seat in range(plan.players)]
        """Who should win equally often: the seats, or where the first player varies, the places in the turn order."""
        self.aimed_at = [target.metric] if target.metric else [f"win_rate.{name}" for name in self.equals]
        """The names of the metrics that the target is about."""
        self._aims_at_rate = metrics[self.aimed_at[0]].is_rate
        if self._aims_at_rate and not 0 <= target.value <= 1:
            raise BadQuestion("A rate runs from 0 to 1; or write it with %.", "--target")

    @cached_property
    def points(self) -> list[SweepPoint]:
        grid = zip(product(*(axis.values for axis in self.axes)), self.plan.rules[1:], self.tallies[1:], strict=True)
        return [self._point(values, rules.name, tally) for values, rules, tally in grid if tally.pairs > 1]

    def _point(self, values: tuple[str, ...], title: str, tally: Tally) -> SweepPoint:
        tests = len(self.metrics) * (len(self.tallies) - 1)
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
        may_meet = all(bounds[name][0] <= goal <= bounds[name][1] for name in self.aimed_at)
        return SweepPoint(values, title, results, bounds, distance, may_meet)

    @property
    def nearest(self) -> SweepPoint | None:
        return min(self.points, key=lambda point: point.distance, default=None)

    def measure(self, point: SweepPoint) -> str:
        """A point's value of the target metric or, for equal seats, the gap between its best and its worst seat."""
        result = point.results[self.aimed_at[0]]
        return result.value(result.changed) if self.target.metric else f"{100 * point.distance:.1f}"

    @property
    def target_words(self) -> str:
        value = f"{100 * self.target.value:g}%" if self._aims_at_rate else f"{self.target.value:g}"
        return f"{self.target.metric} = {value}" if self.target.metric else "equal seats"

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
            typed = (int(value) if re.fullmatch(r"-?[0-9]{1,18}", value) else value for value in point.values)
            return dict(zip((axis.path for axis in self.axes), typed, strict=True))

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
    if math.prod(len(axis.values) for axis in axes) > _MOST_POINTS:
        raise BadQuestion(f"A sweep has at most {_MOST_POINTS} points. Take larger steps, as in 0..100:10.", "--vary")
    if (players := options.players_for(base)) == 1 and not target.metric:
        raise BadQuestion("One player has no seats to make equal. Try --target win_rate.p1=0.5.", "--target")
    rules = [RuleVariant(base, players, "base")]
    for values in product(*(axis.values for axis in axes)):
        settings = (*base.settings, *zip(paths, values, strict=True))
        name = ", ".join(f"{axis.label}={value}" for axis, value in zip(axes, values, strict=True))
        rules.append(RuleVariant(replace(base, settings=settings), players, name))
    return Sweep(Plan(rules, options), axes, target).play(controls)
