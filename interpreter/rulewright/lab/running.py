"""Runs a plan: distributes its games in batches, merges their totals in order, and stops when asked."""

from __future__ import annotations

import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from rulewright.diagnostics import RulesError
from rulewright.engine import Game
from rulewright.lab.aggregates import Tally
from rulewright.lab.batches import Batch, CompiledPlan, RunTotals
from rulewright.lab.plan import Options, Plan
from rulewright.lab.playing import GameResult
from rulewright.lab.workers import InProcess, Workers, start_workers

_SECONDS_A_BATCH = 0.25
_MOST_IN_A_BATCH = 2_000
_BATCHES_AHEAD = 4
"""Queued for each worker: few enough to bound the memory, and enough that one long game leaves no worker idle."""


@dataclass(frozen=True)
class Progress:
    done: int
    total: int
    """Both count seeds, each of which is one game under every version of the rules."""
    errors: int
    seconds: float
    workers: int

    @property
    def seconds_left(self) -> float | None:
        return self.seconds * (self.total - self.done) / self.done if self.done else None


@dataclass(frozen=True)
class Controls:
    """How a caller follows and stops a run. The functions are called in the caller's own thread."""

    on_progress: Callable[[Progress], None] | None = None
    cancel: threading.Event | None = None
    """Once it is set, the run soon returns the games finished so far, as it does at Ctrl-C."""
    on_game: Callable[[CompiledPlan, list[GameResult]], None] | None = None


@dataclass
class RunResult:
    compiled: CompiledPlan
    sums: RunTotals
    seconds: float = 0
    worker_error: RulesError | None = None
    """Why the workers could not go on, if that is what ended the run."""

    @property
    def plan(self) -> Plan:
        return self.compiled.plan

    @property
    def game(self) -> Game:
        return self.compiled.games[0]

    @property
    def tally(self) -> Tally:
        return self.sums.tallies[0]

    @property
    def games(self) -> int:
        return self.tally.games

    @property
    def errors(self) -> int:
        return sum(tally.errors for tally in self.sums.tallies)

    @property
    def was_stopped(self) -> bool:
        return self.games < self.plan.games


class _Cancelled(BaseException):
    """Not an `Exception`, so that the code that catches a bot's errors lets it through."""


def run(compiled: CompiledPlan, options: Options, controls: Controls) -> RunResult:
    result, started = RunResult(compiled, RunTotals.empty(compiled.plan)), time.perf_counter()

    def check_cancelled() -> None:
        if controls.cancel and controls.cancel.is_set():
            raise _Cancelled

    try:
        with closing(start_workers(compiled, options, check_cancelled)) as workers:
            for batch in _batches(workers, compiled.plan.games):
                if batch:
                    with _deferring_interrupts():
                        for outcomes in batch.outcomes:
                            assert controls.on_game is not None
                            controls.on_game(compiled, outcomes)
                        result.sums.merge(batch.sums)
                if controls.on_progress:
                    seconds = time.perf_counter() - started
                    controls.on_progress(
                        Progress(result.games, compiled.plan.games, result.errors, seconds, workers.size)
                    )
                check_cancelled()
    except (KeyboardInterrupt, _Cancelled):
        pass
    except RulesError as error:
        if not result.games or error.diagnostics[0].code not in ("cluster", "lost-worker"):
            raise
        result.worker_error = error
    result.seconds = time.perf_counter() - started
    return result


def _batches(workers: Workers, games: int) -> Iterator[Batch | None]:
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


@contextmanager
def _deferring_interrupts() -> Iterator[None]:
    """Delay Ctrl-C until the block ends, so that no batch is half counted."""
    if (
        threading.current_thread() is not threading.main_thread()
        or signal.getsignal(signal.SIGINT) is not signal.default_int_handler
    ):
        yield
        return
    presses: list[int] = []
    signal.signal(signal.SIGINT, lambda number, _: presses.append(number))
    try:
        yield
    finally:
        signal.signal(signal.SIGINT, signal.default_int_handler)
    if presses:
        raise KeyboardInterrupt
