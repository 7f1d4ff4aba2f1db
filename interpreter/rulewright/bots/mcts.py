"""Information-set Monte Carlo tree search, with short playouts."""

from __future__ import annotations

import math
import time
from collections.abc import Sequence
from itertools import count
from typing import Any

from rulewright.bots.judging import can_judge_early, leads
from rulewright.bots.lookahead import Lookahead, Mark
from rulewright.bots.searching import SearchingBot
from rulewright.engine.redeal import resampled

DEFAULT_ITERATIONS = 200
_ITERATIONS_A_DEAL = 8
_EXPLORATION = 0.3
_LONGEST_PLAYOUT = 200
_DEEPEST = 200
_NEAR_THE_END = 3


class _Node:
    """A position, as far as the answers that led to it tell."""

    __slots__ = ("children", "offers", "total", "value", "visits")

    def __init__(self) -> None:
        self.children: dict[Any, _Node] = {}
        self.visits = self.offers = self.total = 0
        self.value = 0.0


class MctsBot(SearchingBot):
    def __init__(self, seed: int, iterations: int = DEFAULT_ITERATIONS, seconds: float | None = None) -> None:
        super().__init__(seed)
        self._iterations, self._seconds = iterations, seconds

    def search(self, look: Lookahead, seat: int, options: Sequence[Any]) -> Any:
        if len(options) == 1:
            return options[0]
        deadline = None if self._seconds is None else time.monotonic() + self._seconds
        tree, session = _Tree(seat, options, _moves_ahead(look, seat)), look.session.clone()
        for iteration in count(1):
            tree.grow(look)
            if iteration >= self._iterations if deadline is None else time.monotonic() >= deadline:
                break
            if iteration % _ITERATIONS_A_DEAL == 0:
                look = Lookahead(resampled(session, seat, self.dice.below(2**64)), self.dice)
        children = tree.root.children
        return max(children, key=lambda option: children[option].value, default=options[0])


def _moves_ahead(look: Lookahead, seat: int) -> int:
    if not can_judge_early(look):
        return _LONGEST_PLAYOUT
    is_near = _play_on(look, seat, look.start, _NEAR_THE_END) and look.is_over
    look.back_to(look.start)
    return 2 * _NEAR_THE_END if is_near else 1


def _play_on(look: Lookahead, mover: int, since: Mark, moves: int) -> bool:
    for _ in range(moves):
        if look.finish_move(mover, since) is None:
            return False
        if look.is_over:
            break
        mover, since = look.asked or 0, look.mark()
    return True


class _Tree:
    def __init__(self, seat: int, options: Sequence[Any], moves: int) -> None:
        self.seat, self.options, self.moves = seat, options, moves
        self.root = _Node()
        self.low: float = math.inf
        self.high: float = -math.inf

    def grow(self, look: Lookahead) -> None:
        look.back_to(look.start)
        look.reseed()
        node, mover, since, moves = self.root, self.seat, look.start, self.moves
        path: list[tuple[_Node, int, bool]] = []
        while (node.visits or not path) and moves and not look.is_over and len(path) < _DEEPEST:
            asked, since = look.asked, look.mark()
            options = self.options if not path else look.forced() if asked is None else look.legal()
            if not options:
                return
            option = self._pick(look, node, options)
            if not look.play(option):
                if not path:
                    self.options = [other for other in options if other != option]
                return
            node = node.children.setdefault(option, _Node())
            if look.has_move_ended(mover, since):
                mover, since, moves = look.asked or 0, look.mark(), moves - 1
            path.append((node, self.seat if asked is None else asked, moves == self.moves and look.asked == self.seat))
        if not _play_on(look, mover, since, moves) or (lead := leads(look)) is None:
            return
        self.low, self.high = min(self.low, lead[self.seat]), max(self.high, lead[self.seat])
        self.root.visits += 1
        for node, chooser, is_ours in reversed(path):
            node.visits += 1
            node.total += lead[chooser]
            tried = [child.value for child in node.children.values() if child.visits]
            node.value = max(tried) if is_ours and tried and chooser == self.seat else node.total / node.visits

    def _pick(self, look: Lookahead, node: _Node, options: Sequence[Any]) -> Any:
        children = node.children
        if new := [option for option in options if option not in children or not children[option].visits]:
            return new[look.dice.below(len(new))]
        reach = _EXPLORATION * max(self.high - self.low, 1)

        def promise(option: Any) -> float:
            child = children[option]
            child.offers += 1
            return child.value + reach * math.sqrt(math.sqrt(child.offers) / child.visits)

        return max(options, key=promise)
