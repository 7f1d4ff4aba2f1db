"""Splits a run into batches, and plays them: in this process, in a process pool, or on a cluster."""

import time
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from functools import partial

from rulewright.bots import factory_of
from rulewright.lab.aggregates import Tally
from rulewright.lab.cluster import DaskCluster
from rulewright.lab.metrics import metrics_of
from rulewright.lab.plan import Plan
from rulewright.lab.playing import GameResult, play
from rulewright.process_pool import ProcessPool

_SECONDS_A_BATCH = 0.25
_MOST_IN_A_BATCH = 2_000
_BATCHES_AHEAD = 4
"""Queued for each worker: few enough to bound the memory, and enough that one long game leaves no worker idle."""


@dataclass
class Batch:
    tallies: list[Tally]
    """One for each version of the rules."""
    outcomes: list[list[GameResult]] = field(default_factory=list)
    seconds: float = 0


def _play_batch(plan: Plan, numbers: range, check_cancelled: Callable[[], None] | None = None) -> Batch:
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


class InProcess:
    """Holds one batch, and plays it when it is taken."""

    size = 1

    def __init__(self, plan: Plan, check_cancelled: Callable[[], None]) -> None:
        self._plan, self._check_cancelled, self._numbers = plan, check_cancelled, range(0)

    def submit(self, numbers: range) -> None:
        self._numbers = numbers

    def is_ready(self) -> bool:
        return True

    def take(self) -> Batch:
        return _play_batch(self._plan, self._numbers, self._check_cancelled)

    def close(self) -> None:
        pass


Workers = InProcess | ProcessPool[range, Batch] | DaskCluster[Batch]
"""A queue of batches, each given by the numbers of its games, of which `size` are played at once."""


def start_workers(plan: Plan, check_cancelled: Callable[[], None]) -> Workers:
    if plan.options.cluster is not None:
        return DaskCluster(plan.options.cluster, partial(_batch_player, plan))
    if (size := min(plan.options.jobs, plan.options.games)) > 1:
        return ProcessPool(size, partial(_batch_player, plan))
    return InProcess(plan, check_cancelled)


def _batch_player(plan: Plan) -> Callable[[range], Batch]:
    """Runs in a worker."""
    for name in plan.bots:
        factory_of(name)  # a user's bot is not sent along: if it is missing, fail the run and not every game
    return partial(_play_batch, plan)


def played_batches(workers: Workers, games: int) -> Iterator[Batch | None]:
    """The batches in order, with a None now and then while waiting. Timing decides their sizes, never a result."""
    queued: deque[int] = deque()
    first, played, seconds = 0, 0, 0.0
    while queued or first < games:
        count = max(workers.size, 1)
        while first < games and len(queued) < (1 if isinstance(workers, InProcess) else _BATCHES_AHEAD * count):
            by_time = int(_SECONDS_A_BATCH * played / seconds) if seconds else 1
            # Batches shrink towards the end, so that all workers finish together.
            size = max(min(by_time, 4 * played, _MOST_IN_A_BATCH, (games - first) // (2 * count)), 1)
            workers.submit(range(first, first + size))
            queued.append(size)
            first += size
        if batch := workers.take() if workers.is_ready() else None:
            played, seconds = played + queued.popleft(), seconds + batch.seconds
        yield batch
