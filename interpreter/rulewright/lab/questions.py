"""What `sweep` and `tune` are asked: the values that may vary, and the targets."""

from __future__ import annotations

import re
from collections.abc import Sequence
from dataclasses import dataclass, replace

from rulewright.diagnostics import did_you_mean, printable
from rulewright.engine.observation import seat_id
from rulewright.lab.metrics import Metric, metrics_of
from rulewright.lab.plan import BadQuestion, Plan
from rulewright.lab.playing import place_name
from rulewright.packs.pack import RuleSources

EQUAL_SEATS = "equal-seats"
_WHOLE = r"-?[0-9]{1,18}"
_DECIMAL = r"\s*(-?(?:[0-9]{0,18}\.)?[0-9]{1,18})(%?)\s*"


@dataclass(frozen=True)
class Axis:
    path: str
    values: Sequence[int | str]

    @classmethod
    def typed(cls, text: str) -> Axis:
        """`PATH=a..b`, `PATH=a..b:STEP` or `PATH=a,b,c`."""
        path, _, values = (part.strip() for part in text.partition("="))
        number = rf"\s*({_WHOLE})\s*"
        if path and (found := re.fullmatch(rf"{number}\.\.{number}(?::{number})?", values)):
            first, last, step = int(found[1]), int(found[2]), int(found[3] or 1)
            if first > last or step < 1:
                raise BadQuestion("A range goes upwards, in steps of at least 1.", "--vary")
            return cls(path, range(first, last + 1, step))
        if path and "," in values and ".." not in values and all(map(str.strip, values.split(","))):
            return cls(path, tuple(dict.fromkeys(value_of(value.strip()) for value in values.split(","))))
        raise BadQuestion(f"Write PATH=1..5, PATH=0..20:5 or PATH=a,b,c, not `{printable(text)}`.", "--vary")

    @property
    def label(self) -> str:
        """The path without its section and its kind."""
        return re.sub(r"^(components\.[^.]*|params)\.", "", self.path)

    @property
    def is_ordered(self) -> bool:
        """Whether values that are next to each other are alike."""
        if isinstance(self.values, range):
            return True
        numbers = [value for value in self.values if isinstance(value, int)]
        return [*self.values] in (sorted(numbers), sorted(numbers, reverse=True))


def value_of(text: str) -> int | str:
    return int(text) if re.fullmatch(_WHOLE, text) and str(int(text)) == text else text


def with_values(base: RuleSources, axes: Sequence[Axis], values: Sequence[int | str]) -> RuleSources:
    settings = ((axis.path, str(value)) for axis, value in zip(axes, values, strict=True))
    return replace(base, settings=(*base.settings, *settings))


def name_of(axes: Sequence[Axis], values: Sequence[int | str]) -> str:
    return ", ".join(f"{axis.label}={value}" for axis, value in zip(axes, values, strict=True))


@dataclass(frozen=True)
class Target:
    metric: str | None = None
    """With none, the target is that all seats win equally often."""
    value: float = 0
    tolerance: float | None = None
    """How far from the value is near enough, if that was said."""

    @classmethod
    def typed(cls, text: str) -> Target:
        """`equal-seats`, `METRIC=NUMBER` or `METRIC=LOW..HIGH`."""
        if text == EQUAL_SEATS:
            return cls()
        if found := re.fullmatch(rf"(.+)={_DECIMAL}(?:\.\.{_DECIMAL})?", text):
            scale = 100 if found[3] or found[5] else 1
            low, high = float(found[2]) / scale, float(found[4] or found[2]) / scale
            if low > high:
                raise BadQuestion("A range goes upwards.", "--target")
            return cls(found[1].strip(), (low + high) / 2, (high - low) / 2 or None)
        words = f"Write {EQUAL_SEATS}, METRIC=NUMBER or METRIC=LOW..HIGH, not `{printable(text)}`."
        raise BadQuestion(words, "--target")

    @property
    def card(self) -> str | None:
        """The one that it is about, which the games must then follow."""
        return self.metric.removeprefix("taken.") if self.metric and self.metric.startswith("taken.") else None

    def metrics_in(self, plan: Plan) -> list[Metric]:
        """Those that it is about. Where the first player varies, equal seats are equal places in the turn order."""
        metrics = {metric.name: metric for metric in metrics_of(plan)}
        if self.metric is None:
            if plan.players == 1 or plan.is_one_side:
                who = "One player has" if plan.players == 1 else "Players who win together have"
                raise BadQuestion(f"{who} no seats to make equal. Try --target win_rate=50%.", "--target")
            name = place_name if plan.has_turn_order else seat_id
            return [metrics[f"win_rate.{name(seat)}"] for seat in range(plan.players)]
        if self.metric not in metrics:
            cards = (f"taken.{card}" for card in plan.rules[0].model.components)
            others = [name for name in metrics if not name.startswith("taken.")]
            hint = did_you_mean(self.metric, [*metrics, *cards]) or f"There are {', '.join(others)} and taken.CARD."
            raise BadQuestion(printable(f"There is no metric `{self.metric}`. {hint}"), "--target")
        if metrics[self.metric].is_rate and not 0 <= self.value <= 1:
            raise BadQuestion("A rate runs from 0 to 1; or write it with %.", "--target")
        return [metrics[self.metric]]

    def words(self, is_rate: bool) -> str:
        def number(value: float) -> str:
            return f"{100 * value:g}%" if is_rate else f"{value:g}"

        if self.tolerance:
            return f"{self.metric} = {number(self.value - self.tolerance)} to {number(self.value + self.tolerance)}"
        return f"{self.metric} = {number(self.value)}" if self.metric else "equal seats"
