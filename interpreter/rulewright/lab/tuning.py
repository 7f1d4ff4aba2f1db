"""Finds the values that come nearest to some targets, and confirms them on fresh seeds."""

from __future__ import annotations

import math
import os
from collections import defaultdict
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from pathlib import Path
from typing import Literal

from rulewright.diagnostics import Diagnostic, Report, RulesError, listed, plural, printable
from rulewright.lab.aggregates import Moments, Tally, Totals
from rulewright.lab.comparison import Comparison
from rulewright.lab.keeping import pack_that_reads, settings_as_expansion
from rulewright.lab.metrics import Metric, metrics_of
from rulewright.lab.plan import BadQuestion, Options, Plan, RuleVariant
from rulewright.lab.playing import WIN_UNITS, CancelCheck, play
from rulewright.lab.questions import Axis, Target, name_of, value_of, with_values
from rulewright.lab.running import WORKER_FAULTS, Controls
from rulewright.lab.search import Point, search, size_of
from rulewright.lab.statistics import margin_of_error, wilson_interval
from rulewright.lab.verdicts import RATE_THAT_MATTERS
from rulewright.packs.edits import typed_setting
from rulewright.packs.files import shown
from rulewright.packs.overwriting import Output, holding
from rulewright.packs.pack import RuleSources

TRIALS = 30
_SHARE_THAT_MATTERS = 0.05
"""Of a target that is no rate, how far off is near enough."""
_MOST_ERRORS = 0.05
"""Values under which a larger share of the games go wrong are ruled out."""
_MOST_FINALISTS = 4
_FINAL_LENGTH = 3
"""The finalists, and then the confirmation, have this many times a trial's games."""

Verdict = Literal["met", "missed", "unsettled"]


@dataclass(frozen=True)
class Reading:
    """One metric of a target, under one set of values."""

    metric: Metric
    value: float
    low: float
    high: float
    goal: float
    tolerance: float

    @property
    def miss(self) -> float:
        """In tolerances."""
        return abs(self.value - self.goal) / self.tolerance

    @property
    def noise(self) -> float:
        return (self.high - self.low) / 2 / self.tolerance

    @property
    def verdict(self) -> Verdict:
        if self.miss <= 1:
            return "met" if self.noise <= 1 else "unsettled"
        return "unsettled" if self.low <= self.goal <= self.high else "missed"

    def words(self, number: float) -> str:
        return f"{number:.1%}" if self.metric.is_rate else f"{number:,.{1 if self.tolerance >= 1 else 2}f}"

    @property
    def sentence(self) -> str:
        value, low, high, goal = map(self.words, (self.value, self.low, self.high, self.goal))
        return f"{self.metric.label} is {value} ({low} to {high}), for a target of {goal}."

    def to_json(self) -> dict[str, object]:
        numbers = {name: getattr(self, name) for name in ("value", "low", "high", "tolerance", "verdict")}
        return {"name": self.metric.name, "label": self.metric.label, "target": self.goal, **numbers}


@dataclass
class _Measures(Totals):
    games: int = 0
    errors: int = 0
    values: defaultdict[str, Moments] = field(default_factory=lambda: defaultdict(Moments))
    fault: Sequence[Diagnostic] = ()
    """The first."""


def _measure(plan: Plan, names: Sequence[str], numbers: range, check_cancelled: CancelCheck) -> _Measures:
    """Plays only the last version of the rules."""
    found, metrics = _Measures(len(numbers)), [metric for metric in metrics_of(plan) if metric.name in names]
    for number in numbers:
        game = play(plan, plan.rules[-1], number, check_cancelled)
        if game.stats is None:
            found.errors, found.fault = found.errors + 1, found.fault or game.fault
            continue
        for metric in metrics:
            found.values[metric.name].record(metric.of(game, game.stats))
    return found


@dataclass
class Trial:
    values: tuple[int | str, ...]
    name: str
    measures: _Measures = field(default_factory=_Measures)
    readings: Sequence[Reading] = ()
    """None of them if the rules go wrong with these values."""

    @property
    def distance(self) -> float:
        """The root mean square of the misses."""
        return _root_mean_square([reading.miss for reading in self.readings]) if self.readings else math.inf


def _root_mean_square(values: Sequence[float]) -> float:
    return math.hypot(*values) / math.sqrt(len(values))


class Tuning(Comparison):
    """A search, and then a comparison of the best values with the present ones, on seeds that the search never used."""

    _will_change_rules = True

    def __init__(self, plan: Plan, axes: Sequence[Axis], targets: Sequence[Target], trials: int, confirm: int) -> None:
        super().__init__(plan)
        self.axes, self.most_trials, self.confirm = axes, trials, confirm
        self.aims = [(target, target.metrics_in(plan)) for target in targets]
        self.present = tuple(_present_value(plan.rules[0], axis) for axis in axes)
        """What the pack has for each axis; None where it leaves the value to a default."""
        self.trials: list[Trial] = []
        self.total = min(trials, size_of(axes)) * plan.options.games + confirm
        self._leader: Trial | None = None

    # ---- The work

    def _work(self) -> None:
        options = self.plan.options
        start = tuple(
            axis.values.index(value) if value is not None and _holds(axis, value) else len(axis.values) // 2
            for axis, value in zip(self.axes, self.present, strict=True)
        )
        search(self.axes, self._try, self.most_trials, options.seed, start)
        if (leader := self.nearest) is None:
            raise RulesError(self.trials[0].measures.fault)
        finalists = self._finalists(leader)
        more = range(options.games, _FINAL_LENGTH * options.games if len(finalists) > 1 else options.games)
        self.stage, self.total = "Deciding between the best", self.done + len(finalists) * len(more) + self.confirm
        for trial in finalists if more else ():
            self._play_trial(trial, more)
        self._leader = min(finalists, key=self._rank)
        self.stage, self.plan = "Confirming on fresh seeds", self._plan_of(self._leader)
        self._play_plan(range(more.stop, more.stop + self.confirm))

    def _try(self, point: Point) -> float:
        values = tuple(axis.values[at] for axis, at in zip(self.axes, point, strict=True))
        trial = Trial(values, name_of(self.axes, values))
        self.stage = printable(f"Trying {trial.name}")
        self._play_trial(trial, range(self.plan.options.games))
        self.trials.append(trial)
        return trial.distance

    def _play_trial(self, trial: Trial, numbers: range) -> None:
        """Every trial has the same seeds, so that they differ by their values more than by chance."""

        def add(batch: _Measures) -> int:
            trial.measures.merge(batch)
            trial.measures.fault = trial.measures.fault or batch.fault
            return batch.games

        try:
            plan = self._plan_of(trial)
        except RulesError as error:
            if error.diagnostics[0].code in WORKER_FAULTS:
                raise
            trial.measures.fault, self.done = error.diagnostics, self.done + len(numbers)
            return
        names = [metric.name for _, metrics in self.aims for metric in metrics]
        self._play_lot(partial(_measure, plan, names), numbers, add)
        is_broken = trial.measures.errors > _MOST_ERRORS * trial.measures.games
        trial.readings = () if is_broken else self._readings(trial.measures.values)

    def _plan_of(self, trial: Trial) -> Plan:
        base = self.plan.rules[0]
        changed = RuleVariant(with_values(base.sources, self.axes, trial.values), self.plan.players, trial.name)
        experts = [self.plan.experts[0], self._adapted(changed)] if self.plan.experts else []
        return replace(self.plan, rules=[base, changed], experts=experts)

    def _finalists(self, leader: Trial) -> list[Trial]:
        """The leader, and the next best as far as chance could explain their being behind."""
        reach = leader.distance + _root_mean_square([reading.noise for reading in leader.readings])
        close = sorted((trial for trial in self.trials if trial.distance <= reach), key=self._rank)
        distinct = {tuple(reading.value for reading in trial.readings): trial for trial in reversed(close)}
        return sorted(distinct.values(), key=self._rank)[:_MOST_FINALISTS]

    def _rank(self, trial: Trial) -> tuple[float, float]:
        """Of values that do equally well, the smallest change comes first."""
        pairs = zip(trial.values, self.present, strict=True)
        change = sum(abs(a - b) if isinstance(a, int) and isinstance(b, int) else a != b for a, b in pairs)
        return trial.distance, change

    def _readings(self, values: Mapping[str, Moments]) -> list[Reading]:
        found, tests = [], sum(len(metrics) for _, metrics in self.aims)
        for target, metrics in self.aims:
            means = [values[metric.name].mean / WIN_UNITS for metric in metrics]
            goal = target.value if target.metric else sum(means) / len(means)
            for metric, mean in zip(metrics, means, strict=True):
                if metric.is_rate:
                    (low, high), tolerance = wilson_interval(mean, values[metric.name].count, tests), RATE_THAT_MATTERS
                else:
                    half_width = margin_of_error(values[metric.name], tests)
                    low, high, tolerance = mean - half_width, mean + half_width, _SHARE_THAT_MATTERS * max(abs(goal), 1)
                found.append(Reading(metric, mean, low, high, goal, target.tolerance or tolerance))
        return found

    # ---- The answer

    @property
    def games_played(self) -> int:
        return super().games_played + sum(trial.measures.games for trial in self.trials)

    @property
    def nearest(self) -> Trial | None:
        return self._leader or min((trial for trial in self.trials if trial.readings), key=self._rank, default=None)

    @property
    def best(self) -> dict[str, int | str]:
        """By path. It is empty until a trial has finished."""
        return self._by_path(self.nearest) if self.nearest else {}

    def _by_path(self, trial: Trial) -> dict[str, int | str]:
        return dict(zip((axis.path for axis in self.axes), trial.values, strict=True))

    @property
    def is_confirmed(self) -> bool:
        return self.tallies[1].pairs > 1

    @property
    def readings(self) -> Sequence[Reading]:
        """Of the best values: on the fresh seeds, unless the run was stopped before those."""
        if self.is_confirmed:
            return self._readings({name: paired.changed for name, paired in self._confirmation.paired.items()})
        return self.nearest.readings if self.nearest else ()

    @property
    def readings_before(self) -> Sequence[Reading]:
        """Of the rules as they are, on the fresh seeds."""
        before = {name: paired.base for name, paired in self._confirmation.paired.items()}
        return self._readings(before) if self.is_confirmed else ()

    @property
    def _confirmation(self) -> Tally:
        return self.tallies[1]

    @property
    def verdict(self) -> Verdict:
        verdicts = {reading.verdict for reading in self.readings} if self.is_confirmed else {"unsettled"}
        return "missed" if "missed" in verdicts else "unsettled" if "unsettled" in verdicts else "met"

    @property
    def changes_nothing(self) -> bool:
        return self.nearest is not None and (self.nearest.values == self.present or self._are_all_alike)

    @property
    def _are_all_alike(self) -> bool:
        results = [tuple(reading.value for reading in trial.readings) for trial in self.trials if trial.readings]
        return len(results) > 1 and len(set(results)) == 1

    @property
    def target_words(self) -> str:
        return listed(target.words(metrics[0].is_rate) for target, metrics in self.aims)

    @cached_property
    def summary(self) -> list[str]:
        if (best := self.nearest) is None:
            return ["No trial was finished."]
        targets = "targets" if len(self.aims) > 1 else "target"
        present = ", as the pack has it" if best.values == self.present else ""
        if not self.is_confirmed:
            headline = f"The nearest so far is {best.name}{present}. It has not been confirmed on fresh seeds."
        elif self.verdict == "met":
            headline = f"{best.name}{present}{',' * bool(present)} meets the {targets} on fresh seeds."
        elif self.verdict == "missed":
            tried = f"None of the {len(self.trials)} values tried"
            none = "No value in the range" if len(self.trials) == size_of(self.axes) else tried
            headline = f"{none} meets the {targets}. The nearest is {best.name}{present}."
        else:
            headline = f"The nearest is {best.name}{present}. It takes more games to say if it meets the {targets}."
        return [headline, *(reading.sentence for reading in self.readings), *self._cautions(best)]

    def _cautions(self, best: Trial) -> list[str]:
        words = []
        if self._are_all_alike:
            words.append(f"Every value gave the same {listed(reading.metric.name for reading in best.readings)}.")
        elif self.verdict == "missed":
            for axis, value in zip(self.axes, best.values, strict=True):
                if axis.is_ordered and len(axis.values) > 2 and value in (axis.values[0], axis.values[-1]):
                    words.append(f"{axis.label}={value} is at the end of its range, so a wider one may do better.")
        if failed := [trial for trial in self.trials if trial.measures.fault]:
            fault, left_out = failed[0].measures.fault[0], plural(len(failed), "trial")
            words.append(f"The rules went wrong in {left_out}, as with {failed[0].name}: {fault.span}: {fault.message}")
        aimed = {reading.metric.name for reading in best.readings}
        others = [result.sentence for result in self.moved if result.metric.name not in aimed]
        return [*words, *self.untaken_warning(), *(f"Also: {sentence}" for sentence in others)]

    def to_json(self) -> dict[str, object]:
        before = {reading.metric.name: reading.value for reading in self.readings_before}
        return super().to_json() | {
            "best": self.best,
            "verdict": self.verdict,
            "metrics": [reading.to_json() | {"base": before.get(reading.metric.name)} for reading in self.readings],
            "comparison": [result.to_json() for result in self.results],
            "trials": [
                {
                    "values": self._by_path(trial),
                    "games": trial.measures.games,
                    "metrics": {reading.metric.name: reading.value for reading in trial.readings},
                    "error": trial.measures.fault[0].message if trial.measures.fault else None,
                }
                for trial in self.trials
            ],
        }

    def save(self, path: str | os.PathLike[str], force: bool = False) -> Path:
        """Writes the best values, with the run's own settings, as an expansion. Gives where it went: unless `force`,
        that is beside any other file of that name."""
        if self.nearest is None:
            raise BadQuestion("No trial was finished, so there is nothing to save.", "--save")
        sources = with_values(self.plan.rules[0].sources, self.axes, self.nearest.values)
        if home := pack_that_reads(Path(path), sources):
            raise BadQuestion(printable(f"There it would become part of the rules in `{shown(home)}`."), "--save")
        output = Output(Path(path), lambda there: holding(settings_as_expansion(sources, there))(there), force)
        return output.write(settings_as_expansion(sources, output.settle()), make_folders=True)


def _holds(axis: Axis, value: int | str) -> bool:
    """Looking for a text in a range would go through all of it."""
    return (isinstance(value, int) or not isinstance(axis.values, range)) and value in axis.values


def _present_value(rules: RuleVariant, axis: Axis) -> int | str | None:
    """Raises `RulesError` if the path leads nowhere."""
    tree = rules.model.pack.tree
    edit = typed_setting(axis.path, str(axis.values[0]), 0, Report())(tree)
    edit.applied(tree)
    return value_of(node.text) if (node := tree.at(*edit.path)) else None


def tune(
    base: RuleSources,
    axes: Sequence[Axis],
    targets: Sequence[Target],
    options: Options,
    controls: Controls | None = None,
    *,
    trials: int = TRIALS,
    confirm: int | None = None,
) -> Tuning:
    """`options.games` are those of each trial. Raises as `compare` does."""
    if not axes or len({axis.path for axis in axes}) < len(axes) or not all(axis.values for axis in axes):
        raise BadQuestion("Name each value that may vary once, with its range.", "--vary")
    if not targets or len({target.metric for target in targets}) < len(targets):
        raise BadQuestion("Give at least one target, and only one for each metric.", "--target")
    confirm = _FINAL_LENGTH * options.games if confirm is None else confirm
    for flag, number in (("--games", options.games), ("--trials", trials), ("--confirm", confirm)):
        if number < 2:
            raise BadQuestion("It takes at least 2.", flag)
    rules = RuleVariant(base, options.players_for(base), "base")
    plan = Plan([rules, rules], options, asked_about=tuple(target.card for target in targets if target.card))
    return Tuning(plan, axes, targets, trials, confirm).play(controls)
