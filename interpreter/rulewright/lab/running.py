"""Runs a plan: merges the totals of its batches in order, reports progress, and stops when asked."""

from __future__ import annotations

import signal
import threading
import time
from collections.abc import Callable, Iterator
from contextlib import closing, contextmanager
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple, Self

from rulewright.bots import best_bot, needs_expert, why_no_expert
from rulewright.bots.expert_files import nearest_expert
from rulewright.bots.weights import Expert
from rulewright.diagnostics import RulesError, plural
from rulewright.engine import Game
from rulewright.lab.aggregates import Tally
from rulewright.lab.metrics import metrics_of
from rulewright.lab.plan import Plan, RuleVariant
from rulewright.lab.playing import CancelCheck, GameResult, play
from rulewright.lab.workers import BatchPlayer, Result, Workers

WORKER_FAULTS = ("cluster", "lost-worker")
"""The codes of the errors that are no fault of the rules."""


@dataclass(frozen=True)
class Controls:
    """How a caller follows and stops a run. The functions are called in the caller's own thread."""

    on_progress: Callable[[LabRun], None] | None = None
    cancel: threading.Event | None = None
    """Once it is set, the run soon returns the games finished so far, as it does at Ctrl-C."""
    on_game: Callable[[Plan, list[GameResult]], None] | None = None


class _Cancelled(BaseException):
    """Not an `Exception`, so that the code that catches a bot's errors lets it through."""


@dataclass
class Batch:
    tallies: list[Tally]
    """One for each version of the rules."""
    outcomes: list[list[GameResult]]


def play_batch(plan: Plan, numbers: range, check_cancelled: CancelCheck) -> Batch:
    outcomes = [[play(plan, rules, number, check_cancelled) for rules in plan.rules] for number in numbers]
    tallies, metrics = [Tally() for _ in plan.rules], metrics_of(plan)
    for version, (tally, rules) in enumerate(zip(tallies, plan.rules, strict=True)):
        tally.record([games[version] for games in outcomes], rules.model)
        for games in outcomes if version else ():
            tally.record_pair(games[0], games[version], metrics)
    return Batch(tallies, outcomes if plan.keeps_outcomes else [])


class Failure(NamedTuple):
    plan: Plan
    version: int
    game: GameResult


class LabRun:
    """A plan and the totals of its games so far. A subclass says what they show, once `play` has returned."""

    _will_change_rules = False
    """Whether it goes on to versions of the rules that its first plan lacks."""

    def __init__(self, plan: Plan) -> None:
        self.plan, self.tallies, self.seconds = plan, [Tally() for _ in plan.rules], 0.0
        self.stage = "Playing"
        """What it is doing, in a word or a few."""
        self.done, self.total = 0, plan.options.games
        """How far it is, in seeds. A run of several stages may correct its total as it goes."""
        self.workers = 0
        """How many are playing."""
        self.adapted: int | None = None
        """In how many games the expert adapted to each version of the rules; None if it had no need to."""
        self.was_stopped = False
        self.worker_error: RulesError | None = None
        """Why the workers could not go on, if that is what ended the run."""

    @property
    def game(self) -> Game:
        """Under the base rules, as `tally` is."""
        return self.plan.rules[0].game

    @property
    def tally(self) -> Tally:
        return self.tallies[0]

    @property
    def games(self) -> int:
        """The seeds played, each of which is one game under every version of the rules."""
        return self.tally.games

    @property
    def games_played(self) -> int:
        """Of every version and in every stage."""
        return self.games * len(self.plan.rules)

    @property
    def errors(self) -> int:
        return sum(tally.errors for tally in self.tallies)

    @property
    def failures(self) -> list[Failure]:
        """A game for each of the first few faults under each version of the rules."""
        return [Failure(self.plan, at, game) for at, one in enumerate(self.tallies) for game in one.failures.values()]

    @property
    def seconds_left(self) -> float | None:
        return self.seconds * (self.total - self.done) / self.done if self.done else None

    def to_json(self) -> dict[str, object]:
        seconds = round(self.seconds, 3)
        counts = {"games": self.games, "errors": self.errors, "seconds": seconds, "seed": self.plan.options.seed}
        return {**counts, "adapted": self.adapted, "notes": self.notes}

    @property
    def notes(self) -> list[str]:
        """Whatever must be said about the expert: how it adapted, or why it did not play."""
        options = self.plan.options
        if self.adapted == 0:
            return [
                "The expert was not trained for these rules, and did not adapt, so it may misjudge what has changed."
            ]
        if self.adapted and len(self.plan.rules) > 1:
            games = plural(self.adapted, "game")
            return [f"The expert first adapted to each version of the rules alike, in {games} of self-play."]
        if self.adapted:
            return [f"The expert first adapted to these rules, in {plural(self.adapted, 'game')} of self-play."]
        if not (options.bots or options.checks) and (why := why_no_expert(self.game)):
            return [f"{why} So `greedy` played. `--bots expert` lets it adapt, and `rulewright train` renews it."]
        return []

    def page(self) -> str:
        """The report, as one HTML page that needs nothing else."""
        from rulewright.lab.report.pages import PAGES  # slow to import

        return PAGES[type(self)](self)

    def play(self, controls: Controls | None) -> Self:
        self._controls, self._started = controls or Controls(), time.perf_counter()
        if self._controls.on_game:
            self.plan = replace(self.plan, watches=True, keeps_outcomes=True)
        try:
            self._workers = Workers(self.plan.options, self._check_cancelled)
            with closing(self._workers):
                self._find_experts()
                self._work()
        except (KeyboardInterrupt, _Cancelled):
            self.was_stopped = self.done < self.total
        except RulesError as error:
            if not self.done or error.diagnostics[0].code not in WORKER_FAULTS:
                raise
            self.worker_error, self.was_stopped = error, True
        self.seconds = time.perf_counter() - self._started
        return self

    def _find_experts(self) -> None:
        """If any version of the rules has none that fits, all adapt from the base's, so that none has a head start."""
        versions = self.plan.rules
        if not any(needs_expert(name, self.game) for name in self.plan.bots):
            return
        if not self._will_change_rules and all(best_bot(rules.game) == "expert" for rules in versions):
            self.plan = replace(self.plan, experts=[nearest_expert(rules.game) for rules in versions])
        else:
            by_rules = {rules: self._adapted(rules) for rules in dict.fromkeys(versions)}
            self.plan = replace(self.plan, experts=[by_rules[rules] for rules in versions])

    def _adapted(self, rules: RuleVariant) -> Expert | None:
        from rulewright.training import ADAPTING_GAMES, adapted  # slow to import

        def tell(played: int) -> None:
            self.stage = f"The expert adapts{f' to {rules.name}' * bool(rules.name)} ({played} of {self.adapted})"
            self._tell()

        options, start, stage = self.plan.options, nearest_expert(self.game), self.stage
        self.adapted = ADAPTING_GAMES if options.adapt is None else options.adapt
        if not self.adapted:
            return start
        expert = adapted(rules.game, start, self.adapted, options.jobs, options.cluster, tell)
        self.stage = stage
        return expert

    def _work(self) -> None:
        """A run of several stages has its own."""
        self._play_plan(range(self.plan.options.games))

    def _play_plan(self, numbers: range) -> None:
        def add(batch: Batch) -> int:
            for outcomes in batch.outcomes:
                assert self._controls.on_game is not None
                self._controls.on_game(self.plan, outcomes)
            for tally, later in zip(self.tallies, batch.tallies, strict=True):
                tally.merge(later)
            return batch.tallies[0].games

        self._play_lot(partial(play_batch, self.plan), numbers, add)

    def _play_lot(self, play: BatchPlayer[Result], numbers: range, add: Callable[[Result], int]) -> None:
        """`add` takes in each batch, and says how many seeds it had."""
        for batch in self._workers.batches(play, numbers):
            if batch is not None:
                with _deferring_interrupts():
                    self.done += add(batch)
            self._tell()

    def _tell(self) -> None:
        if self._controls.on_progress:
            self.seconds, self.workers = time.perf_counter() - self._started, self._workers.size
            self._controls.on_progress(self)
        self._check_cancelled()

    def _check_cancelled(self) -> None:
        if self._controls.cancel and self._controls.cancel.is_set():
            raise _Cancelled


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
