"""Runs a plan: merges the totals of its batches in order, reports progress, and stops when asked."""

from __future__ import annotations

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from typing import Self

from rulewright.diagnostics import RulesError
from rulewright.lab.aggregates import Tally
from rulewright.lab.plan import Plan
from rulewright.lab.playing import GameResult
from rulewright.lab.workers import played_batches, start_workers


@dataclass(frozen=True)
class Controls:
    """How a caller follows and stops a run. The functions are called in the caller's own thread."""

    on_progress: Callable[[LabRun], None] | None = None
    cancel: threading.Event | None = None
    """Once it is set, the run soon returns the games finished so far, as it does at Ctrl-C."""
    on_game: Callable[[Plan, list[GameResult]], None] | None = None


class _Cancelled(BaseException):
    """Not an `Exception`, so that the code that catches a bot's errors lets it through."""


class LabRun:
    """A plan and the totals of its games so far. A subclass says what they show, once `play` has returned."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.tallies, self.seconds = plan, [Tally() for _ in plan.rules], 0.0
        self.game, self.tally = plan.rules[0].game, self.tallies[0]
        """Those of the base rules."""
        self.workers = 0
        """How many are playing."""
        self.worker_error: RulesError | None = None
        """Why the workers could not go on, if that is what ended the run."""

    @property
    def games(self) -> int:
        """The seeds played, each of which is one game under every version of the rules."""
        return self.tally.games

    @property
    def errors(self) -> int:
        return sum(tally.errors for tally in self.tallies)

    @property
    def was_stopped(self) -> bool:
        return self.games < self.plan.options.games

    @property
    def seconds_left(self) -> float | None:
        return self.seconds * (self.plan.options.games - self.games) / self.games if self.games else None

    def to_json(self) -> dict[str, object]:
        seconds = round(self.seconds, 3)
        return {"games": self.games, "errors": self.errors, "seconds": seconds, "seed": self.plan.options.seed}

    def page(self) -> str:
        """The report, as one HTML page that needs nothing else."""
        from rulewright.lab.report.pages import PAGES  # slow to import

        return PAGES[type(self)](self)

    def play(self, controls: Controls | None) -> Self:
        controls, started = controls or Controls(), time.perf_counter()
        if controls.on_game:
            self.plan = replace(self.plan, watches=True, keeps_outcomes=True)

        def check_cancelled() -> None:
            if controls.cancel and controls.cancel.is_set():
                raise _Cancelled

        try:
            with closing(start_workers(self.plan, check_cancelled)) as workers:
                for batch in played_batches(workers, self.plan.options.games):
                    if batch:
                        with _deferring_interrupts():
                            for outcomes in batch.outcomes:
                                assert controls.on_game is not None
                                controls.on_game(self.plan, outcomes)
                            for tally, later in zip(self.tallies, batch.tallies, strict=True):
                                tally.merge(later)
                    if controls.on_progress:
                        self.seconds, self.workers = time.perf_counter() - started, workers.size
                        controls.on_progress(self)
                    check_cancelled()
        except (KeyboardInterrupt, _Cancelled):
            pass
        except RulesError as error:
            if not self.games or error.diagnostics[0].code not in ("cluster", "lost-worker"):
                raise
            self.worker_error = error
        self.seconds = time.perf_counter() - started
        return self


@contextmanager
def _deferring_interrupts() -> Iterator[None]:
    """Delay Ctrl-C until the block ends, so that no batch is half counted."""
    is_main_thread = threading.current_thread() is threading.main_thread()
    if not is_main_thread or signal.getsignal(signal.SIGINT) is not signal.default_int_handler:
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
