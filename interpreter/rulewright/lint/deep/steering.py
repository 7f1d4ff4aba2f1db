"""Ways of picking an option: to see as much of a game as possible, or to repeat moves in a game that has changed."""

from bisect import bisect_right
from collections import Counter
from collections.abc import Container, Hashable, Sequence
from itertools import accumulate

from rulewright.chance import Dice
from rulewright.engine import Answer, Question, State, own_options
from rulewright.lint.deep.playthrough import PlayerMove, question_of
from rulewright.model.declarations import Component

_UNTRIED_WEIGHT = 1 << 20
_WANTED_CARD_FACTOR = 16
_DECLINING_DIVISOR = 8
_MOST_SKIPPED = 12


def move_key(state: State, question: Question, answer: Answer) -> tuple[Hashable, Hashable]:
    """Identifies a move across games. For a piece it has the component, and not which copy it is."""
    if action := question.action_in(answer):
        return question.site, action
    if question.form == "piece" and answer is not None:
        return question.site, state.observe(0).component(answer)
    return question.site, answer


def weighted_index(dice: Dice, weights: Sequence[int]) -> int:
    return bisect_right([*accumulate(weights)], dice.below(sum(weights)))


class Explorer:
    """Plays the games of one table in three styles by turns, since each finds faults that the others miss.

    The first is plain random play. The second prefers the options that were taken least often so far, and cards with an
    ability that has yet to fire. The third does so too and seldom declines, so that its players get far.
    """

    def __init__(self) -> None:
        self._taken: Counter[Hashable] = Counter()

    def pick(self, state: State, dice: Dice, game_number: int, wanted: Container[Component]) -> Answer:
        question, options, style = question_of(state), state.legal(), game_number % 3
        keys = [move_key(state, question, option) for option in options]
        weights = [_UNTRIED_WEIGHT // (1 + self._taken[key]) + 1 if style else 1 for key in keys]
        if style and question.form == "piece":
            for position, (_, component) in enumerate(keys):
                weights[position] *= _WANTED_CARD_FACTOR if component in wanted else 1
        if style == 2 and question.is_declinable:
            weights[len(own_options(options)) - 1] = min(weights) // _DECLINING_DIVISOR + 1
        position = weighted_index(dice, weights)
        self._taken[keys[position]] += 1
        return options[position]


class MoveScript:
    """Repeats moves as far as they fit, and skips those that do not.

    At a question for which it has no move, it declines if it can, and otherwise takes the first option.
    """

    def __init__(self, moves: Sequence[PlayerMove]) -> None:
        self.moves, self.next = moves, 0

    def pick(self, state: State) -> Answer:
        question, options = question_of(state), state.legal()
        upcoming = self.moves[self.next : self.next + _MOST_SKIPPED]
        for skipped, move in enumerate(upcoming):
            if move.site is question.site and move.answer in options:
                self.next += skipped + 1
                return move.answer
        if upcoming and upcoming[0].site is question.site:
            self.next += 1
        return (own_options(options) or options)[-1 if question.is_declinable else 0]
