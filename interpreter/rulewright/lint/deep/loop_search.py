"""Finds free loops: moves that bring a player back to the same question in the same turn, with more of something.

Random play seldom completes one, so each question that can recur starts a best-first search. It compares every return
to that question with the earlier ones on its path, and passes whatever looks like a loop to `loop_check`.
"""

import heapq
from collections.abc import Hashable, Sequence
from itertools import count

from rulewright.chance import Dice
from rulewright.engine import Answer, Question
from rulewright.lint.deep.loop_check import FreeLoop, LapChange, actions_in, check_loop, stays_in_effect
from rulewright.lint.deep.playthrough import PlayerMove, Playthrough

_TRIES_PER_SEARCH = 120
_MOST_CREDIT = 10 * _TRIES_PER_SEARCH


def _ingredients(moves: Sequence[PlayerMove]) -> frozenset[Hashable]:
    """A lap that has all the ingredients of a known loop is not reported again."""
    return frozenset(actions_in(moves)) or frozenset(move.site for move in moves)


def _options_to_try(play: Playthrough, root: Question) -> list[Answer]:
    """Where the root question has free actions, only those lead back to it."""
    only_free = root.free_actions and play.question == root
    return [option for option in play.state.legal() if not only_free or root.is_free(option)]


class LoopSearch:
    """Its budget is a credit: each decision of real play adds one, and each move tried takes one away.

    A question with new options is searched even on a debt. Any other waits until there is credit for a whole search.
    """

    def __init__(self) -> None:
        self.found: list[FreeLoop] = []
        self.faulty: list[Playthrough] = []
        """The branches that met a fault."""
        self._credit = 0
        self._tried: set[Hashable] = set()
        self._recurring: set[Hashable] = set()
        self._last_asked: dict[Hashable, tuple[Question, int]] = {}

    def at_decision(self, play: Playthrough, dice: Dice) -> None:
        question = play.question
        self._credit = min(self._credit + 1, _MOST_CREDIT)
        if not question.free_actions and not self._recurs(play) and not any(map(question.is_free, play.state.legal())):
            return
        options = _options_to_try(play, question)
        is_new = (question.site, *options) not in self._tried
        if options and self._credit > (-_MOST_CREDIT if is_new else _TRIES_PER_SEARCH):
            self._tried.add((question.site, *options))
            self._search(play.branch(), dice)

    def _recurs(self, play: Playthrough) -> bool:
        """Whether this question has ever been seen to come again within a turn."""
        question, site = play.question, play.question.site
        earlier, length = self._last_asked.get(site, (None, 0))
        is_repeated = site not in self._recurring and length < play.length and earlier == question
        if is_repeated and stays_in_effect(play, length, question):
            self._recurring.add(site)
        self._last_asked[site] = question, play.length
        return site in self._recurring

    def _search(self, start: Playthrough, dice: Dice) -> None:
        """Cheapest path first. Its cost rises with each lap, each lap that moves something, and each later option."""
        root, order = start.question, count()
        waiting: list[tuple[int, int, Playthrough, Answer, tuple[Playthrough, ...]]] = []
        seen: set[Hashable] = set()

        def expand(play: Playthrough, cost: int, returns: tuple[Playthrough, ...]) -> None:
            options = _options_to_try(play, root)
            for rank in range(len(options)):
                extra = 1 if play.question == root else rank.bit_length()
                option = options.pop(dice.below(len(options)))
                heapq.heappush(waiting, (cost + extra, next(order), play, option, returns))

        expand(start, 0, (start,))
        floor = self._credit - _TRIES_PER_SEARCH
        while waiting and self._credit > floor:
            cost, _, parent, option, returns = heapq.heappop(waiting)
            play = parent.branch()
            play.answer(option)
            self._credit -= 1
            if play.fault:
                self.faulty.append(play)
                return
            if not stays_in_effect(play, parent.length, root):
                continue
            if play.question != root:
                expand(play, cost, returns)
            elif (position := play.state.position_key()) not in seen:
                seen.add(position)
                if not any(self._closes_loop(earlier, play) for earlier in reversed(returns)):
                    expand(play, cost + bool(LapChange.between(start, play).others), (*returns, play))

    def _closes_loop(self, earlier: Playthrough, later: Playthrough) -> bool:
        change = LapChange.between(earlier, later)
        if not change.is_free or not (change.resources or change.counters):
            return False
        lap = later.moves_since(earlier.length)
        if any(_ingredients(known.lap) <= _ingredients(lap) for known in self.found):
            return True
        loop, moves_made = check_loop(earlier, lap)
        if loop:
            self.found.append(loop)
        else:
            self._credit -= moves_made
        return loop is not None
