"""Ways of picking an option: to see as much of a game as possible, or to play one again that has been changed."""

from collections import Counter
from collections.abc import Container, Hashable, Sequence
from typing import Any

from rulewright.engine.session import Session
from rulewright.lint.deep.walk import Move
from rulewright.model.declarations import Component
from rulewright.chance import Dice
from rulewright.runtime.frames import POINT

_SCALE = 1 << 20
_WANTED = 16
_KEENNESS = 8
_MOST_SKIPPED = 12


def gist(session: Session, move: Move) -> Hashable:
    """What a move has in common with the same one in another game: a card's design, say, and not which copy."""
    form, answer = move.point.question.form, move.answer
    if form == "piece" and answer is not None:
        return move.point, session.runner.slots[session.runner.world.design + answer]
    return move.point, answer[0] if form == "action" else answer


def weighted(dice: Dice, weights: Sequence[int]) -> int:
    left = dice.below(sum(weights))
    for position, weight in enumerate(weights):
        if (left := left - weight) < 0:
            return position
    raise AssertionError("the draw is below the sum")


class Explorer:
    """Plays the games of one table in three styles by turns, since each comes upon faults that the others miss.

    The first is plain random play. The second prefers the options that were taken least often so far, and cards with an
    ability that has yet to fire. The third does so too and seldom declines, so that its players get far.
    """

    def __init__(self) -> None:
        self.taken: Counter[Hashable] = Counter()

    def pick(self, session: Session, dice: Dice, game_number: int, wanted: Container[Component]) -> Any:
        point, options, style = session.frame[POINT], session.legal, game_number % 3
        gists = [gist(session, Move(point, option)) for option in options]
        weights = [_SCALE // (1 + self.taken[one]) + 1 if style else 1 for one in gists]
        if style and point.question.form == "piece":
            components, runner = session.game._program.layout.components, session.runner
            for position, piece in enumerate(options):
                if piece is not None and components[runner.slots[runner.world.design + piece]] in wanted:
                    weights[position] *= _WANTED
        if style == 2 and point.question.declinable:
            weights[-1] = min(weights) // _KEENNESS + 1
        position = weighted(dice, weights)
        self.taken[gists[position]] += 1
        return options[position]


class Script:
    """Follows moves as far as they fit. It skips those that do not, and answers an unforeseen question modestly."""

    def __init__(self, moves: Sequence[Move]) -> None:
        self.moves, self.next = moves, 0

    @property
    def is_spent(self) -> bool:
        return self.next >= len(self.moves)

    def pick(self, session: Session) -> Any:
        point = session.frame[POINT]
        for position, move in enumerate(self.moves[self.next : self.next + _MOST_SKIPPED], self.next):
            if move.point is point and move.answer in session.legal:
                self.next = position + 1
                return move.answer
        if not self.is_spent and self.moves[self.next].point is point:
            self.next += 1
        return session.legal[-1 if point.question.declinable else 0]
