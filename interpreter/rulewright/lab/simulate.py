"""Games of bots in batches. Game n has the same seed however the work is shared, so `--jobs` changes no result."""

from __future__ import annotations

import multiprocessing
import signal
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass, field
from fractions import Fraction

from rulewright.bots import Player
from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.engine import results
from rulewright.engine.game import Game
from rulewright.engine.invariants import InvariantWatch
from rulewright.engine.playout import play_out
from rulewright.engine.session import Session
from rulewright.engine.state import State
from rulewright.packs.pack import Recipe
from rulewright.runtime.chance import mix

_RANDOM_BATCH = 10
_MOST_FAULTS_KEPT = 3


@dataclass
class Tally:
    """Sums only, and exact ones, so that memory stays flat and the order of adding does not matter."""

    games: int = 0
    errors: int = 0
    shared_wins: int = 0
    wins: dict[int, Fraction] = field(default_factory=dict)
    """By seat. Players who share a win each get their part of it."""
    scores: Counter[int] = field(default_factory=Counter)
    points: Counter[tuple[str, int]] = field(default_factory=Counter)
    """By scoring line and seat."""
    faults: dict[str, tuple[int, list[Diagnostic]]] = field(default_factory=dict)
    """By the place of a fault: the seed of the first game that met it, and its messages."""

    @property
    def finished(self) -> int:
        return self.games - self.errors

    def mean(self, total: int | Fraction) -> float:
        return float(total / self.finished) if self.finished else 0.0

    def add(self, other: Tally) -> None:
        self.games += other.games
        self.errors += other.errors
        self.shared_wins += other.shared_wins
        for seat, share in other.wins.items():
            self.wins[seat] = self.wins.get(seat, 0) + share
        self.scores.update(other.scores)
        self.points.update(other.points)
        for place, fault in other.faults.items():
            if len(self.faults) < _MOST_FAULTS_KEPT:
                self.faults.setdefault(place, fault)


def _are_random(bots: Sequence[str]) -> bool:
    return all(name == "random" for name in bots)


def _let_bots_play(state: State, bots: Sequence[str], seed: int, watch: Callable[[Session], None] | None) -> None:
    players = [Player(name, mix(seed, seat)) for seat, name in enumerate(bots)]
    while decision := state.decision:
        if watch:
            watch(state._session)
        seat = decision.player
        del decision  # one that is still held when the game moves on costs a copy of the game
        state.apply(players[seat].choose(state))


def _play(game: Game, bots: Sequence[str], seed: int, checks: bool) -> Tally:
    try:
        state = game.start(seed)
        session = state._session
        watch = InvariantWatch(session) if checks else None
        if _are_random(bots):
            play_out(session, seed, watch)
        else:
            _let_bots_play(state, bots, seed, watch)
        if watch:
            watch(session)
        winners, lines = results.winners(session), results.breakdown(session)
        scores = Counter(dict(enumerate(results.scores(session))))
    except RulesError as error:
        return Tally(1, 1, faults={str(error.diagnostics[0].span): (seed, error.diagnostics)})
    points = Counter({(line, seat): value for line, values in lines.items() for seat, value in enumerate(values)})
    return Tally(1, 0, len(winners) > 1, {seat: Fraction(1, len(winners)) for seat in winners}, scores, points)


@dataclass(frozen=True)
class Plan:
    recipe: Recipe
    players: int
    games: int
    seed: int
    checks: bool
    bots: tuple[str, ...] = ()
    """A name for each seat. With none, all play at random."""

    @property
    def batch_size(self) -> int:
        return _RANDOM_BATCH if _are_random(self.bots) else 1

    def batch(self, game: Game, first: int) -> Tally:
        tally = Tally()
        for number in range(first, min(first + self.batch_size, self.games)):
            # The first game has the run's own seed, so that any game can be played again as a run of one.
            tally.add(_play(game, self.bots, mix(self.seed, number) >> 16 if number else self.seed, self.checks))
        return tally


def simulate(game: Game, plan: Plan, jobs: int) -> Iterator[Tally]:
    """The tally of each batch, in order."""
    starts = range(0, plan.games, plan.batch_size)
    if jobs == 1 or len(starts) == 1:
        yield from (plan.batch(game, first) for first in starts)
        return
    # Compiled rules cannot be sent to another process, so each worker compiles its own from the text.
    with multiprocessing.get_context("spawn").Pool(min(jobs, len(starts)), _start_worker, (plan,)) as pool:
        yield from pool.imap(_work, starts)


_worker: list[tuple[Plan, Game]] = []


def _start_worker(plan: Plan) -> None:
    signal.signal(signal.SIGINT, signal.SIG_IGN)  # the parent answers Ctrl-C
    _worker.append((plan, Game(plan.recipe, plan.players)))


def _work(first: int) -> Tally:
    plan, game = _worker[0]
    return plan.batch(game, first)
