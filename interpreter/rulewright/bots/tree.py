"""The search tree of `mcts`. One tree serves every deal, so it cannot plan on what its player does not know.

Within the player's own move nobody else has a say, so a choice there is worth its best option, and a rollout mostly
follows the best line found so far. After that move, and at chance, a position is worth the mean of what followed it.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from itertools import chain
from typing import NamedTuple

from rulewright.bots.lookahead import Lookahead, next_in
from rulewright.diagnostics import RulesError
from rulewright.engine import Answer, MovePlan, Question

_EXPLORATION = 0.5
_DEEPEST = 200
_ONE_FRESH_ROLLOUT_IN = 4


@dataclass(eq=False, slots=True)
class SearchNode:
    """A position, as far as the answers that led to it tell."""

    children: dict[Answer, SearchNode] = field(default_factory=dict)
    dead_ends: set[Answer] = field(default_factory=set)
    visits: int = 0
    offers: int = 0
    """How often it could have been picked, since a deal may not offer it."""
    total: int = 0
    value: float = 0
    """To the searching player within their move, and after it to whoever chose to come here."""
    best: float = -math.inf
    plan: MovePlan = ()
    """The rest of the move in the best rollout from here."""
    winning: tuple[Answer, ...] = ()
    """The option that won the game at once when it was last played here; in a tuple, since None is an option."""
    exhausted_in: Lookahead | None = None
    """The deal in which every line from here has been played, so that another visit would tell nothing new."""


class _Edge(NamedTuple):
    parent: SearchNode
    question: Question
    options: Sequence[Answer]
    option: Answer
    chooser: int | None
    """None where the answer was drawn at random."""
    is_in_move: bool


class Tree:
    def __init__(self, seat: int, options: Sequence[Answer], moves: int, plan: MovePlan) -> None:
        """Positions are evaluated after `moves` moves, of which the seat's own is the first."""
        self.seat, self.options, self.moves, self.root = seat, options, moves, SearchNode(plan=plan)
        self.new_results = 0
        """How many rollouts reached a new node, or gave a result other than their node's value."""
        self._low, self._high = math.inf, -math.inf
        self._deal: Lookahead | None = None
        self._baseline: list[int] = []
        """The leads before the move. They are subtracted, since they differ between deals whatever is chosen."""

    def grow(self, look: Lookahead) -> None:
        """One iteration: go down to a new position, roll out from it, and back the result up."""
        state = look.state
        look.restart()
        if look is not self._deal:
            self._deal, self._baseline = look, look.leads() or [0] * look.players
        path: list[_Edge] = []
        node, plan, mover, moves, since = self.root, self.root.plan, self.seat, self.moves, look.start
        is_at_the_fringe = False
        while not is_at_the_fringe and moves and not state.over and len(path) < _DEEPEST:
            since = state.length
            if (edge := self._descend(node, look, moves == self.moves)) is None:
                node.exhausted_in = look
                return
            path.append(edge)
            plan = _plan_after(edge, node.plan if node.visits else plan)
            node = node.children.get(edge.option) or node.children.setdefault(edge.option, SearchNode())
            if look.has_move_ended(mover, since):
                mover, moves, since = state.chooser or 0, moves - 1, state.length
            is_at_the_fringe = not node.visits and len(edge.options) > 1
        if moves < self.moves or (self.root.visits and not look.dice.below(_ONE_FRESH_ROLLOUT_IN)):
            plan = ()
        is_last = state.over or not moves
        rest = look.play_moves(mover, since, moves, plan)
        if rest is None or (lead := look.leads()) is None:
            path[-1].parent.dead_ends.add(path[-1].option)
            return
        if is_last or (self.moves == 1 and not rest):
            node.exhausted_in = look
        if not (last := path[-1]).is_in_move and last.chooser is not None and not look.can_evaluate_early:
            # Whoever can win at once will, and their other options would only water that down.
            last.parent.winning = (last.option,) if is_last and state.over and lead[last.chooser] > 0 else ()
        gains = [after - before for after, before in zip(lead, self._baseline, strict=True)]
        self._back_up(path, gains, rest if moves == self.moves else (), look)

    def _descend(self, node: SearchNode, look: Lookahead, is_in_move: bool) -> _Edge | None:
        """Take one step down from the node. None if there is no way on."""
        state, question, start = look.state, look.question, look.state.length
        if state.chooser is None:  # the deal decides what chance and automata answer
            if not look.run_until(lambda: state.length > start):
                return None
            outcome = state.answers(state.length)[0].answer
            return _Edge(node, question, [outcome], outcome, None, is_in_move)
        # Nobody can reply to a choice that is still sealed.
        chooser = None if (is_in_move or look.has_sealed_choices) and state.chooser != self.seat else state.chooser
        try:
            options = self.options if node is self.root else state.candidates()
        except RulesError:
            return None
        for option in self._selected(node, look, options, chooser is None, is_in_move):
            if look.play(option):
                return _Edge(node, question, options, option, chooser, is_in_move)
            node.dead_ends.add(option)
        return None

    def _selected(
        self, node: SearchNode, look: Lookahead, options: Sequence[Answer], is_random: bool, is_in_move: bool
    ) -> Sequence[Answer]:
        """A winning option, else an untried one, else the most promising; or nothing if all are dead ends."""
        if node.winning and node.winning[0] in options:
            return node.winning
        live = [option for option in options if option not in node.dead_ends]
        new = [option for option in live if option not in node.children or is_random]
        planned, _ = next_in(node.plan, look.question, new)
        for option in chain(planned, look.dice.shuffled(option for option in new if option not in planned)):
            with suppress(RulesError):
                if node is self.root or len(options) == 1 or look.state.is_legal(option):
                    return [option]
            node.dead_ends.add(option)
            live.remove(option)
        if is_in_move:
            live = [option for option in live if node.children[option].exhausted_in is not look] or live
        reach = _EXPLORATION * max(self._high - self._low, 1)

        def promise(option: Answer) -> float:
            # Not UCB's logarithm, whose last digit may differ between machines. Square roots are exact.
            child = node.children[option]
            child.offers += 1
            return child.value + reach * math.sqrt(math.sqrt(child.offers) / max(child.visits, 1))

        return [max(live, key=promise)] if live else []

    def _back_up(self, path: list[_Edge], lead: list[int], rest: MovePlan, look: Lookahead) -> None:
        own, below = lead[self.seat], None
        self._low, self._high = min(self._low, own), max(self._high, own)
        for edge in reversed(path):
            node = edge.parent.children[edge.option]
            self.new_results += below is None and (not node.visits or own != node.value)
            node.visits += 1
            node.total += lead[self.seat if edge.chooser is None else edge.chooser]
            node.value = _value_of(node, below)
            if own > node.best:
                node.best, node.plan = own, rest
            if edge.is_in_move and edge.chooser is not None and len(edge.options) > 1:
                rest = ((edge.question.site, edge.option), *rest)
            if edge.is_in_move and _is_exhausted(edge, look):
                edge.parent.exhausted_in = look
            below = edge
        self.root.visits += 1
        if own > self.root.best:
            self.root.best, self.root.plan = own, rest


def _value_of(node: SearchNode, onward: _Edge | None) -> float:
    if onward is None or not onward.is_in_move:
        return node.total / node.visits
    tried = [child for child in node.children.values() if child.visits]
    if onward.chooser is not None:
        return max(child.value for child in tried)
    return math.fsum(child.value * child.visits for child in tried) / sum(child.visits for child in tried)


def _is_exhausted(edge: _Edge, look: Lookahead) -> bool:
    children, dead_ends = edge.parent.children, edge.parent.dead_ends
    return all(one in dead_ends or (one in children and children[one].exhausted_in is look) for one in edge.options)


def _plan_after(edge: _Edge, plan: MovePlan) -> MovePlan:
    """After a free action the same question comes again, so the planned answer to it still stands."""
    planned, rest = next_in(plan, edge.question, edge.options)
    return plan if edge.question.is_free(edge.option) and planned != [edge.option] else rest
