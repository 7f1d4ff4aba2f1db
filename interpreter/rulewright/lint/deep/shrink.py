"""Shortens the game that shows a fault.

A move cannot simply be dropped, since the game then asks other questions. So each attempt is a whole new game that is
kept if it meets the same fault sooner: first games that favour the moves which led to the fault, then the best of those
with stretches of its moves left out. The budget counts choices, so the result is the same on every machine.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any

from rulewright.diagnostics import Diagnostic
from rulewright.engine.game import Game
from rulewright.engine.session import Session
from rulewright.lint.deep import endless
from rulewright.lint.deep.kinds import broken_invariant
from rulewright.lint.deep.laps import Laps
from rulewright.lint.deep.steering import Script, gist, weighted
from rulewright.lint.deep.survey import Sighting, place_of
from rulewright.lint.deep.walk import Move, Walk
from rulewright.chance import Dice, mix
from rulewright.runtime.frames import POINT

_CHOICES = 12_000
"""The budget of each of the two stages."""
_FRESH_GAMES = 100
_LAST_MOVES = 6
_FAVOUR = 20
_ENDLESS_TESTS = 10
_SHRINKING_STREAM = 12


@dataclass(frozen=True)
class Witness:
    """A game that shows a fault."""

    session: Session
    diagnostic: Diagnostic
    is_for_playing: bool = False
    """It shows in playing on, and not in a replay."""


Goal = Callable[[Walk], Witness | None]


def shortened(sighting: Sighting, game: Game) -> Witness:
    begin = partial(Walk.begun, game, tests_invariants=sighting.diagnostic.code == broken_invariant.CODE)
    walk = begin(sighting.seed)
    for answer in sighting.answers:
        walk.answer(answer)
    if sighting.lap:
        goal = _loop_goal(walk, sighting.lap)
    elif walk.fault:
        goal = _fault_goal(walk.fault)
    else:
        walk = Walk(endless.point_of_no_return(walk.session))
        goal = _endless_goal(walk, sighting.diagnostic)
    shrinker = _Shrinker(walk, goal, begin)
    shrinker.try_fresh_games()
    shrinker.leave_moves_out()
    return shrinker.witness


def _fault_goal(fault: Diagnostic) -> Goal:
    def goal(walk: Walk) -> Witness | None:
        if walk.fault and place_of(walk.fault) == place_of(fault):
            return Witness(walk.session, walk.fault, walk.is_in_wording)
        return None

    return goal


def _loop_goal(start: Walk, answers: tuple[Any, ...]) -> Goal:
    laps, once = Laps(start.session.game), start.branch()
    for answer in answers:
        once.answer(answer)
    lap = once.moves_since(start.length)

    def goal(walk: Walk) -> Witness | None:
        is_there = walk.is_asking and walk.session.frame[POINT] is lap[0].point
        loop = laps.loop(walk, lap) if is_there else None
        return Witness(loop.shown.session, loop.diagnostic) if loop else None

    return goal


def _endless_goal(doomed: Walk, found: Diagnostic) -> Goal:
    """The test is slow, so it is made only straight after the move that doomed the first game, and only a few times."""
    fatal, tests = doomed.moves_since(0)[-1:], iter(range(_ENDLESS_TESTS))

    def goal(walk: Walk) -> Witness | None:
        is_alike = walk.is_asking and walk.moves_since(0)[-1:] == fatal
        if walk is doomed or (
            is_alike and next(tests, None) is not None and endless.runs_on(walk.session, endless.LONG)
        ):
            return Witness(walk.session, found, is_for_playing=True)
        return None

    return goal


class _Shrinker:
    def __init__(self, walk: Walk, goal: Goal, begin: Callable[[int], Walk]) -> None:
        witness = goal(walk)
        assert witness is not None, "the same seed and answers give the same game"
        self.best, self.witness, self.goal, self.begin = walk, witness, goal, begin
        self.spent = 0

    def _attempt(self, seed: int, pick: Callable[[Session], Any]) -> bool:
        walk = self.begin(seed)
        witness = None
        while walk.length < self.best.length and not (witness := self.goal(walk)) and walk.is_asking:
            walk.answer(pick(walk.session))
        self.spent += walk.length + walk.taken_back + 1
        if witness:
            self.best, self.witness = walk, witness
        return witness is not None

    def try_fresh_games(self) -> None:
        dice = Dice(self.best.session.seed, _SHRINKING_STREAM)
        favoured: set[Hashable] = set()

        def pick(session: Session) -> Any:
            point = session.frame[POINT]
            weights = [_FAVOUR if gist(session, Move(point, one)) in favoured else 1 for one in session.legal]
            if point.question.declinable and number % 2 and _FAVOUR not in weights:
                weights[-1] = _FAVOUR
            return session.legal[weighted(dice, weights)]

        for number in range(_FRESH_GAMES):
            if self.spent > _CHOICES or not self.best.length:
                return
            last_moves = self.best.moves_since(0)[-1 - number % _LAST_MOVES :]
            favoured = {gist(self.best.session, move) for move in last_moves}
            seed = self.best.session.seed
            self._attempt(seed if number % 4 < 2 else mix(seed, number) >> 32, pick)

    def leave_moves_out(self) -> None:
        self.spent, size = 0, len(self.best.moves_since(0)) // 2
        while size:
            start = 0
            while start < len(moves := self.best.moves_since(0)) and self.spent < _CHOICES:
                if not self._attempt(self.best.session.seed, Script(moves[:start] + moves[start + size :]).pick):
                    start += size
            size //= 2
