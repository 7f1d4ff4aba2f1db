"""Shortens the game that shows a fault.

A move cannot simply be dropped, since the game then asks other questions. So each attempt is a whole new game that is
kept if it meets the same fault sooner: first games that favour the moves which led to the fault, then the best of those
with stretches of its moves left out. The budget counts choices, so the result is the same on every machine.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from rulewright.chance import Dice, mix
from rulewright.diagnostics import Diagnostic
from rulewright.engine import Answer, Game, State
from rulewright.lint.deep import endless
from rulewright.lint.deep.kinds import broken_invariant
from rulewright.lint.deep.loop_check import check_loop
from rulewright.lint.deep.playtest import FoundFault, fault_key
from rulewright.lint.deep.playthrough import Playthrough, question_of
from rulewright.lint.deep.steering import MoveScript, move_key, weighted_index

_CHOICES = 12_000
"""The budget of each of the two stages."""
_FRESH_GAMES = 100
_LAST_MOVES = 6
_FAVOURED_WEIGHT = 20
_ENDLESS_TESTS = 10
_SHRINKING_STREAM = 12


@dataclass(frozen=True)
class Reproduction:
    """A game that shows a fault."""

    play: Playthrough
    diagnostic: Diagnostic
    shows_in_play: bool = False
    """Whether one must play on from the save to see the fault, because a replay would not show it."""


Goal = Callable[[Playthrough], Reproduction | None]
"""Tests whether a game shows the fault that is being shrunk."""


def shortened(fault: FoundFault, game: Game) -> Reproduction:
    begin = partial(Playthrough.begun, game, tests_invariants=fault.diagnostic.code == broken_invariant.CODE)
    play = begin(fault.seed)
    for answer in fault.answers:
        play.answer(answer)
    if fault.lap:
        goal = _loop_goal(play, fault.lap)
    elif play.fault:
        goal = partial(_same_fault, play.fault)
    else:
        play = Playthrough(endless.point_of_no_return(play.state))
        goal = _endless_goal(play, fault.diagnostic)
    shrinker = _Shrinker(play, goal, begin)
    shrinker.try_fresh_games()
    shrinker.leave_moves_out()
    return shrinker.reproduction


def _same_fault(fault: Diagnostic, play: Playthrough) -> Reproduction | None:
    if play.fault and fault_key(play.fault) == fault_key(fault):
        return Reproduction(play, play.fault, play.is_in_wording)
    return None


def _loop_goal(start: Playthrough, answers: tuple[Answer, ...]) -> Goal:
    once = start.branch()
    for answer in answers:
        once.answer(answer)
    lap = once.moves_since(start.length)

    def goal(play: Playthrough) -> Reproduction | None:
        is_there = play.is_asking and play.question.site is lap[0].site
        loop = check_loop(play, lap)[0] if is_there else None
        return Reproduction(loop.shown, loop.diagnostic) if loop else None

    return goal


def _endless_goal(doomed: Playthrough, found: Diagnostic) -> Goal:
    """The test is slow, so it is made only straight after the move that doomed the first game, and only a few times."""
    fatal, tests = doomed.moves_since(0)[-1:], iter(range(_ENDLESS_TESTS))

    def goal(play: Playthrough) -> Reproduction | None:
        is_alike = play.is_asking and play.moves_since(0)[-1:] == fatal
        if play is doomed or (
            is_alike and next(tests, None) is not None and endless.outlasts(play.state, endless.LONG)
        ):
            return Reproduction(play, found, shows_in_play=True)
        return None

    return goal


class _Shrinker:
    def __init__(self, play: Playthrough, goal: Goal, begin: Callable[[int], Playthrough]) -> None:
        reproduction = goal(play)
        assert reproduction is not None, "the same seed and answers give the same game"
        self.best, self.reproduction, self.goal, self.begin = play, reproduction, goal, begin
        self.spent = 0

    def _attempt(self, seed: int, pick: Callable[[State], Answer]) -> bool:
        play = self.begin(seed)
        reproduction = None
        while play.length < self.best.length and not (reproduction := self.goal(play)) and play.is_asking:
            play.answer(pick(play.state))
        self.spent += play.length + play.steps_rewound + 1
        if reproduction:
            self.best, self.reproduction = play, reproduction
        return reproduction is not None

    def try_fresh_games(self) -> None:
        dice = Dice(self.best.state.seed, _SHRINKING_STREAM)
        favoured: set[Hashable] = set()

        def pick(state: State) -> Answer:
            question, options = question_of(state), state.legal()
            weights = [_FAVOURED_WEIGHT if move_key(state, question, one) in favoured else 1 for one in options]
            if question.is_declinable and number % 2 and _FAVOURED_WEIGHT not in weights:
                weights[-1] = _FAVOURED_WEIGHT
            return options[weighted_index(dice, weights)]

        for number in range(_FRESH_GAMES):
            if self.spent > _CHOICES or not self.best.length:
                return
            last_moves = self.best.moves_since(0)[-1 - number % _LAST_MOVES :]
            favoured = {move_key(self.best.state, move.question, move.answer) for move in last_moves}
            seed = self.best.state.seed
            self._attempt(seed if number % 4 < 2 else mix(seed, number) >> 32, pick)

    def leave_moves_out(self) -> None:
        self.spent, size = 0, len(self.best.moves_since(0)) // 2
        while size:
            start = 0
            while start < len(moves := self.best.moves_since(0)) and self.spent < _CHOICES:
                if not self._attempt(self.best.state.seed, MoveScript(moves[:start] + moves[start + size :]).pick):
                    start += size
            size //= 2
