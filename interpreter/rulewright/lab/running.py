"""Runs a plan: shares out its games, adds up what comes back in the games' order, and stops when asked."""

from __future__ import annotations

import signal
import threading
import time
from collections import deque
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass

from rulewright.diagnostics import RulesError
from rulewright.engine.game import Game
from rulewright.lab.batches import Batch, Bench, Sums
from rulewright.lab.crews import Alone, Crew, Processes
from rulewright.lab.plan import Options, Plan
from rulewright.lab.playing import Outcome
from rulewright.lab.tally import Tally

_SECONDS_A_BATCH = 0.25
_MOST_IN_A_BATCH = 2_000
_BATCHES_AHEAD = 4
"""For each worker. It bounds the memory, and keeps the others busy while one plays a long game."""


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
    on_game: Callable[[Bench, list[Outcome]], None] | None = None


@dataclass
class Run:
    bench: Bench
    sums: Sums
    seconds: float = 0
    trouble: RulesError | None = None
    """Why the workers could not go on, if that is what ended the run."""

    @property
    def plan(self) -> Plan:
        return self.bench.plan

    @property
    def game(self) -> Game:
        return self.bench.games[0]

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
    """Like Ctrl-C, it must pass through a bot."""


def run(bench: Bench, options: Options, controls: Controls) -> Run:
    result, started = Run(bench, Sums.empty(bench.plan)), time.perf_counter()

    def heed() -> None:
        if controls.cancel and controls.cancel.is_set():
            raise _Cancelled

    try:
        with closing(_crew(bench, options, heed)) as crew:
            for batch in _batches(crew, bench.plan.games):
                if batch:
                    with _uninterrupted():
                        for outcomes in batch.outcomes:
                            assert controls.on_game is not None
                            controls.on_game(bench, outcomes)
                        result.sums.add(batch.sums)
                if controls.on_progress:
                    seconds = time.perf_counter() - started
                    controls.on_progress(Progress(result.games, bench.plan.games, result.errors, seconds, crew.size))
                heed()
    except (KeyboardInterrupt, _Cancelled):
        pass
    except RulesError as error:
        if not result.games or error.diagnostics[0].code not in ("cluster", "lost-worker"):
            raise
        result.trouble = error
    result.seconds = time.perf_counter() - started
    return result


def _crew(bench: Bench, options: Options, heed: Callable[[], None]) -> Crew:
    if options.cluster is not None:
        from rulewright.lab.cluster import Cluster

        return Cluster(bench.plan, options.cluster)
    size = min(options.jobs, bench.plan.games)
    return Processes(bench, size) if size > 1 else Alone(bench, heed)


def _batches(crew: Crew, games: int) -> Iterator[Batch | None]:
    """In order, with none now and then while waiting. Their sizes follow the clock, and change no result."""
    ordered: deque[range] = deque()
    first, played, seconds = 0, 0, 0.0
    while ordered or first < games:
        workers = max(crew.size, 1)
        while first < games and len(ordered) < (1 if isinstance(crew, Alone) else _BATCHES_AHEAD * workers):
            by_time = int(_SECONDS_A_BATCH * played / seconds) if seconds else 1
            # Batches shrink towards the end, so that all workers finish together.
            size = max(min(by_time, 4 * played, _MOST_IN_A_BATCH, (games - first) // (2 * workers)), 1)
            ordered.append(range(first, first + size))
            crew.order(ordered[-1])
            first += size
        if batch := crew.collect(ordered[0]):
            played, seconds = played + len(ordered.popleft()), seconds + batch.seconds
        yield batch


@contextmanager
def _uninterrupted() -> Iterator[None]:
    """Hold Ctrl-C back, so that no batch is half counted."""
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
