"""The unit of work: a range of a plan's games."""

import time
from collections.abc import Callable
from dataclasses import dataclass, field

from rulewright.lab.aggregates import Tally
from rulewright.lab.metrics import metrics_of
from rulewright.lab.plan import Plan
from rulewright.lab.playing import GameResult, play


@dataclass
class Batch:
    tallies: list[Tally]
    """One for each version of the rules."""
    outcomes: list[list[GameResult]] = field(default_factory=list)
    seconds: float = 0


def play_batch(plan: Plan, numbers: range, check_cancelled: Callable[[], None] | None = None) -> Batch:
    batch, metrics, started = Batch([Tally() for _ in plan.rules]), metrics_of(plan), time.perf_counter()
    for number in numbers:
        outcomes = [play(plan, rules, number, check_cancelled) for rules in plan.rules]
        for tally, outcome, rules in zip(batch.tallies, outcomes, plan.rules, strict=True):
            tally.record(outcome, rules.model)
            if outcome is not outcomes[0]:
                tally.record_pair(outcomes[0], outcome, metrics)
        if plan.keeps_outcomes:
            batch.outcomes.append(outcomes)
    batch.seconds = time.perf_counter() - started
    return batch
