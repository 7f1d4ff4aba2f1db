"""The unit of work: a range of a plan's games."""

from __future__ import annotations

import time
from collections.abc import Callable, Sequence
from dataclasses import dataclass, field
from functools import cached_property

from rulewright.engine import Game
from rulewright.lab.aggregates import Tally
from rulewright.lab.metrics import Metric, PairedTotals, metrics_of
from rulewright.lab.plan import Plan
from rulewright.lab.playing import GameResult, play


@dataclass
class RunTotals:
    tallies: list[Tally]
    """One for each version of the rules."""
    pairs: list[PairedTotals]
    """One for each later version, compared with the first."""

    @classmethod
    def empty(cls, plan: Plan) -> RunTotals:
        return cls([Tally() for _ in plan.rules], [PairedTotals() for _ in plan.rules[1:]])

    def merge(self, later: RunTotals) -> None:
        for tally, other in zip(self.tallies, later.tallies, strict=True):
            tally.merge(other)
        for pairs, others in zip(self.pairs, later.pairs, strict=True):
            pairs.merge(others)


@dataclass
class Batch:
    sums: RunTotals
    outcomes: list[list[GameResult]] = field(default_factory=list)
    seconds: float = 0


@dataclass
class CompiledPlan:
    """A plan with its rules compiled."""

    plan: Plan
    games: Sequence[Game]

    @classmethod
    def of(cls, plan: Plan) -> CompiledPlan:
        return cls(plan, [rules.compiled(plan.players) for rules in plan.rules])

    @cached_property
    def metrics(self) -> list[Metric]:
        return metrics_of(self.plan, [game.model for game in self.games])

    def play(self, numbers: range, check_cancelled: Callable[[], None] | None = None) -> Batch:
        plan, started = self.plan, time.perf_counter()
        batch, versions = Batch(RunTotals.empty(plan)), list(zip(plan.rules, self.games, strict=True))
        for number in numbers:
            outcomes = [play(plan, rules, game, number, check_cancelled) for rules, game in versions]
            for tally, outcome, game in zip(batch.sums.tallies, outcomes, self.games, strict=True):
                tally.record(outcome, game.model)
            for pairs, outcome in zip(batch.sums.pairs, outcomes[1:], strict=True):
                pairs.record(outcomes[0], outcome, self.metrics)
            if plan.keeps_outcomes:
                batch.outcomes.append(outcomes)
        batch.seconds = time.perf_counter() - started
        return batch
