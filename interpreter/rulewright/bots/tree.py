"""The search tree of `mcts`. One tree serves every deal, so it cannot plan on what its player does not know.

Within the player's own move nobody else has a say, so a choice there is worth its best option, and a playout mostly
follows the best line found so far. After that move, and at chance, a position is worth the mean of what followed it.
"""

from __future__ import annotations

import math
from collections.abc import Sequence
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulewright.bots.judging import can_judge_early, leads
from rulewright.bots.lookahead import Lookahead, Plan, next_in
from rulewright.runtime.frames import Question

_EXPLORATION = 0.5
_DEEPEST = 200
_ONE_FRESH_PLAYOUT_IN = 4


@dataclass(eq=False, slots=True)
class Node:
    """A position, as far as the answers that led to it tell."""

    children: dict[Any, Node] = field(default_factory=dict)
    dead_ends: set[Any] = field(default_factory=set)
    visits: int = 0
    offers: int = 0
    """How often it could have been picked, since a deal may not offer it."""
    total: int = 0
    value: float = 0
    """To the searching player within their move, and after it to whoever chose to come here."""
    best: float = -math.inf
    plan: Plan = ()
    """The rest of the move in the best playout from here."""
    winning: tuple[Any, ...] = ()
    """In a tuple, the option that won the game at once when it was last played here."""
    spent_in: Lookahead | None = None
    """The deal in which every line from here has been played, so that another visit would tell nothing new."""


class _Edge(NamedTuple):
    parent: Node
    question: Question
    options: Sequence[Any]
    option: Any
    chooser: int | None
    """None where the answer was drawn at random."""
    is_in_move: bool


class Tree:
    def __init__(self, seat: int, options: Sequence[Any], moves: int, plan: Plan) -> None:
        """Positions are judged after `moves` moves, of which the seat's own is the first."""
        self.seat, self.options, self.moves, self.root = seat, options, moves, Node(plan=plan)
        self.surprises = 0
        """How many playouts have told something new."""
        self._low, self._high = math.inf, -math.inf
        self._deal: Lookahead | None = None
        self._handicaps: list[int] = []
        """The leads before the move. They differ from deal to deal, as secret goals do, and no option is to blame."""

    def grow(self, look: Lookahead) -> None:
        """One iteration: go down to a new position, play out from it, and learn from the result."""
        look.back_to(look.start)
        if look is not self._deal:
            self._deal, self._handicaps = look, leads(look) or [0] * look.players
        path: list[_Edge] = []
        node, plan, mover, moves, since = self.root, self.root.plan, self.seat, self.moves, look.start
        is_at_the_fringe = False
        while not is_at_the_fringe and moves and not look.is_over and len(path) < _DEEPEST:
            since, edge = look.mark(), self._edge_from(node, look, moves == self.moves)
            if edge is None or not look.play(edge.option):
                node.dead_ends.update([edge.option] if edge else [])
                node.spent_in = look
                return
            path.append(edge)
            plan = _plan_after(edge, node.plan if node.visits else plan)
            node = node.children.get(edge.option) or node.children.setdefault(edge.option, Node())
            if look.has_move_ended(mover, since):
                mover, moves, since = look.asked or 0, moves - 1, look.mark()
            is_at_the_fringe = not node.visits and len(edge.options) > 1
        if moves < self.moves or (self.root.visits and not look.dice.below(_ONE_FRESH_PLAYOUT_IN)):
            plan = ()
        is_last = look.is_over or not moves
        rest = look.play_on(mover, since, moves, plan)
        if rest is None or (lead := leads(look)) is None:
            path[-1].parent.dead_ends.add(path[-1].option)
            return
        if is_last or (self.moves == 1 and not rest):
            node.spent_in = look
        if not (last := path[-1]).is_in_move and last.chooser is not None and not can_judge_early(look):
            # Whoever can win at once will, and their other options would only water that down.
            last.parent.winning = (last.option,) if is_last and look.is_over and lead[last.chooser] > 0 else ()
        gains = [after - before for after, before in zip(lead, self._handicaps, strict=True)]
        self._learn(path, gains, rest if moves == self.moves else (), look)

    def _edge_from(self, node: Node, look: Lookahead, is_in_move: bool) -> _Edge | None:
        asked, is_root = look.asked, node is self.root
        options = self.options if is_root else look.forced() if asked is None else look.candidates()
        chooser = None if is_in_move and asked != self.seat else asked
        if node.winning and node.winning[0] in options:
            return _Edge(node, look.question, options, node.winning[0], chooser, is_in_move)
        live = [option for option in options if option not in node.dead_ends]
        new = [option for option in live if option not in node.children or chooser is None]
        planned, _ = next_in(node.plan, look.question, new)
        while new:
            option = planned.pop() if planned else new[look.dice.below(len(new))]
            if is_root or len(options) == 1 or look.is_legal(option, options):
                return _Edge(node, look.question, options, option, chooser, is_in_move)
            node.dead_ends.add(option)
            new.remove(option)
            live.remove(option)
        if is_in_move:
            live = [option for option in live if node.children[option].spent_in is not look] or live
        if not live:
            return None
        reach = _EXPLORATION * max(self._high - self._low, 1)

        def promise(option: Any) -> float:
            # Not UCB's logarithm, whose last digit may differ between machines. Square roots are exact.
            child = node.children[option]
            child.offers += 1
            return child.value + reach * math.sqrt(math.sqrt(child.offers) / max(child.visits, 1))

        return _Edge(node, look.question, options, max(live, key=promise), chooser, is_in_move)

    def _learn(self, path: list[_Edge], lead: list[int], rest: Plan, look: Lookahead) -> None:
        own, below = lead[self.seat], None
        self._low, self._high = min(self._low, own), max(self._high, own)
        for edge in reversed(path):
            node = edge.parent.children[edge.option]
            self.surprises += below is None and (not node.visits or own != node.value)
            node.visits += 1
            node.total += lead[self.seat if edge.chooser is None else edge.chooser]
            node.value = _value_of(node, below)
            if own > node.best:
                node.best, node.plan = own, rest
            if edge.is_in_move and edge.chooser is not None and len(edge.options) > 1:
                rest = ((edge.question, edge.option), *rest)
            if edge.is_in_move and _is_spent(edge, look):
                edge.parent.spent_in = look
            below = edge
        self.root.visits += 1
        if own > self.root.best:
            self.root.best, self.root.plan = own, rest


def _value_of(node: Node, onward: _Edge | None) -> float:
    if onward is None or not onward.is_in_move:
        return node.total / node.visits
    tried = [child for child in node.children.values() if child.visits]
    if onward.chooser is not None:
        return max(child.value for child in tried)
    return math.fsum(child.value * child.visits for child in tried) / sum(child.visits for child in tried)


def _is_spent(edge: _Edge, look: Lookahead) -> bool:
    children, dead_ends = edge.parent.children, edge.parent.dead_ends
    return all(one in dead_ends or (one in children and children[one].spent_in is look) for one in edge.options)


def _plan_after(edge: _Edge, plan: Plan) -> Plan:
    """After a free action the same question comes again, so the planned answer to it still stands."""
    planned, rest = next_in(plan, edge.question, edge.options)
    is_free = edge.question.free and edge.option[0] in edge.question.free
    return plan if is_free and planned != [edge.option] else rest
