"""Seeks free loops: moves that bring a player back to the same question in the same turn, the richer for it.

Random play seldom walks one, so it is searched for, from each question that can come again. The search compares every
return to that question with each earlier one on its way, and has `laps` test whatever looks like a loop.
"""

from __future__ import annotations

import heapq
from collections.abc import Hashable, Sequence
from itertools import count
from typing import Any

from rulewright.engine.game import Game
from rulewright.lint.deep.laps import Laps, Loop, actions_in, stays
from rulewright.lint.deep.walk import Move, Walk
from rulewright.chance import Dice
from rulewright.runtime.frames import POINT, Frame, Point
from rulewright.runtime.world import DRAWS

_TRIES_PER_SEARCH = 120
_MOST_CREDIT = 10 * _TRIES_PER_SEARCH


def _parts(moves: Sequence[Move]) -> frozenset[Hashable]:
    return frozenset(actions_in(moves)) or frozenset(move.point for move in moves)


class LoopSearch:
    """Searches from each question that is new, and from others as far as play has earned it the time."""

    def __init__(self, game: Game) -> None:
        self.laps = Laps(game)
        self.found: list[Loop] = []
        self.faulty: list[Walk] = []
        self._credit = 0
        self._tried: set[Hashable] = set()
        self._recurring: set[Point] = set()
        self._asked: dict[Point, tuple[Frame, int]] = {}

    def look(self, walk: Walk, dice: Dice) -> None:
        frame, point = walk.session.frame, walk.session.frame[POINT]
        self._credit = min(self._credit + 1, _MOST_CREDIT)
        if not point.question.free and not self._recurs(walk):
            return
        options = self._ways_on(walk, frame)
        is_new = (point, *options) not in self._tried
        if options and self._credit > (-_MOST_CREDIT if is_new else _TRIES_PER_SEARCH):
            self._tried.add((point, *options))
            self._search(walk.branch(), dice)

    def _recurs(self, walk: Walk) -> bool:
        """Whether this question has ever been seen to come again within a turn."""
        frame, point = walk.session.frame, walk.session.frame[POINT]
        earlier, length = self._asked.get(point, (None, 0))
        if point not in self._recurring and length < walk.length and earlier == frame and stays(walk, length, frame):
            self._recurring.add(point)
        self._asked[point] = frame, walk.length
        return point in self._recurring

    @staticmethod
    def _ways_on(walk: Walk, root: Frame) -> list[Any]:
        free = root[POINT].question.free if walk.session.frame == root else None
        return [option for option in walk.session.legal if not free or option[0] in free]

    def _search(self, start: Walk, dice: Dice) -> None:
        """Cheapest first. A way costs more for each return, each thing moved, and each second try at a choice."""
        root, order = start.session.frame, count()
        waiting: list[tuple[int, int, Walk, Any, tuple[Walk, ...]]] = []
        seen: set[Hashable] = set()

        def widen(walk: Walk, cost: int, returns: tuple[Walk, ...]) -> None:
            options = self._ways_on(walk, root)
            for rank in range(len(options)):
                extra = 1 if walk.session.frame == root else rank.bit_length()
                option = options.pop(dice.below(len(options)))
                heapq.heappush(waiting, (cost + extra, next(order), walk, option, returns))

        widen(start, 0, (start,))
        floor = self._credit - _TRIES_PER_SEARCH
        while waiting and self._credit > floor:
            cost, _, parent, option, returns = heapq.heappop(waiting)
            walk = parent.branch()
            walk.answer(option)
            self._credit -= 1
            if walk.fault:
                self.faulty.append(walk)
                return
            if not stays(walk, parent.length, root):
                continue
            if walk.session.frame != root:
                widen(walk, cost, returns)
            elif (position := tuple(walk.session.runner.slots[DRAWS + 1 :])) not in seen:
                seen.add(position)
                if not any(self._closes_loop(earlier, walk) for earlier in reversed(returns)):
                    widen(walk, cost + bool(self.laps.change(start, walk).others), (*returns, walk))

    def _closes_loop(self, earlier: Walk, later: Walk) -> bool:
        change = self.laps.change(earlier, later)
        if not change.is_free or not (change.resources or change.counters):
            return False
        lap = later.moves_since(earlier.length)
        if any(_parts(known.lap) <= _parts(lap) for known in self.found):
            return True
        moves_made = self.laps.moves_made
        if loop := self.laps.loop(earlier, lap):
            self.found.append(loop)
        else:
            self._credit -= self.laps.moves_made - moves_made
        return loop is not None
