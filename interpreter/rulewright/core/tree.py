"""The search tree of `mcts`. One tree serves every deal, so it cannot plan on what its player does not know.

Within the player's own move nobody else has a say, so a choice there is worth its best option, and a rollout mostly
follows the best line found so far. After that move, and at chance, a position is worth the mean of what followed it.
"""

from __future__ import annotations

from collections.abc import Callable
from typing import Any, Final

from rulewright.core.bytecode import POINT, OrderKind, PointField
from rulewright.core.c import Bits, Real, Truth, Word, cclass, cfunc, final, inline
from rulewright.core.chance import draw_below, mix
from rulewright.core.heap import tuple_of
from rulewright.core.judging import Judge, recover_from_fault, worth_of
from rulewright.core.machine import Machine
from rulewright.core.nodes import SearchNode, back_up, child_for, most_promising, position_of
from rulewright.core.operators import frozen
from rulewright.core.options import is_free, with_any_time_actions
from rulewright.core.playing import has_move_ended, opens_simultaneous_choices, play_moves, play_until_a_choice, tidy_up
from rulewright.core.steps import GIVEN, chooser, is_finished, take_back, take_step
from rulewright.core.trials import solution_for
from rulewright.core.vm import FRAME, KNOWN, PLAN, PLAYED, RECENT, decode, encode, point_of, refuel
from rulewright.core.words import EMPTY, NONE, are_equal, item, items, size
from rulewright.values.faults import DeadEnd, Fault, Stuck

_LONGEST_PATH: Final = 200
_ONE_FRESH_ROLLOUT_IN: Final = 4


@final
@cclass
class Tree:
    seat: Word
    options: tuple[Any, ...]
    moves: Word
    """Positions are judged after so many moves, of which the seat's own is the first."""
    can_judge_early: Truth
    """If not, only the end of a game says anything."""
    root: SearchNode
    low: Real
    high: Real
    """The range of the seat's results."""
    key: Bits
    draws: Word
    deals: Word
    has_learnt: Truth

    # What holds for one deal.
    m: Machine
    start: Word
    judges: list[Judge]
    """By seat; or only the seat's own, if no other chooses in the tree."""
    baseline: list[float]
    """Their leads before the move. They are subtracted, since they differ between deals whatever is chosen."""
    path: list[SearchNode]

    def __init__(self, seat: Word, options: Any, moves: Word, can_judge_early: Truth, plan: object, key: Bits) -> None:
        self.seat, self.options, self.moves, self.can_judge_early = seat, tuple(options), moves, can_judge_early
        self.root, self.key = SearchNode(None), key
        self.root.plan = plan

    def results(self) -> dict[Any, tuple[float, Any]]:
        """For each option that has been tried, its value and the best way on from it."""
        child: SearchNode
        found = {}
        for child in self.root.children.values():
            if child.visits:
                found[child.option] = child.value, child.plan
        return found

    def grow(self, judge_of: Callable[[int], Judge], players: Word, deal: Bits, most: Word) -> tuple[int, bool]:
        """Make up to so many iterations on a new deal. Gives their number, and whether they found out anything new."""
        judge: Judge
        self.judges = [judge_of(self.seat)] if self.moves == 1 else [judge_of(seat) for seat in range(players)]
        judge = self.judges[0]
        m = self.m = judge.m
        m.order_deal, self.start, self.deals, self.has_learnt = deal, m.step_number, self.deals + 1, False
        self.baseline = _leads(self) or [0.0] * len(self.judges)
        count: Word = 0
        while count < most and self.root.exhausted_in != self.deals:
            self.path, count = [self.root], count + 1
            try:
                _iterate(self, m)
            except (DeadEnd, Fault, RecursionError, Stuck):
                recover_from_fault(m)
                _rule_out(self)
            take_back(m, self.start)
            tidy_up(m)
        return count, self.has_learnt


@cfunc
@inline
def _next_key(tree: Tree) -> Bits:
    tree.draws += 1
    return mix(tree.key, tree.draws)


@cfunc
def _rule_out(tree: Tree) -> None:
    """The rules have gone wrong after the last answer of the path."""
    node: SearchNode = tree.path[-1]
    node.is_a_dead_end, node.exhausted_in = True, tree.deals


@cfunc
def _leads(tree: Tree) -> list[float] | None:
    judge: Judge
    leads = []
    for judge in tree.judges:
        if (lead := worth_of(judge)) is None:
            return None
        leads.append(float(lead))
    return leads


@cfunc
def _iterate(tree: Tree, m: Machine) -> None:
    """Go down to a new position, roll out from it, and back the result up."""
    node, mover, moves, since = tree.root, tree.seat, tree.moves, tree.start
    is_at_the_fringe: Truth = False
    m.roots[PLAN], m.roots[PLAYED] = EMPTY, EMPTY
    while not is_at_the_fringe and moves and not is_finished(m) and len(tree.path) <= _LONGEST_PATH:
        since, m.order_seat, m.order_key = m.step_number, mover, _next_key(tree)
        node.is_in_move = moves == tree.moves
        child = _drawn_by_chance(tree, m, node) if chooser(m) == NONE else _chosen(tree, m, node)
        if child is None:
            node.exhausted_in = tree.deals
            return
        if has_move_ended(m, mover, since):
            mover, moves, since = max(chooser(m), 0), moves - 1, m.step_number
            m.roots[PLAN], m.roots[KNOWN] = EMPTY, NONE
        is_at_the_fringe, node = not child.visits and len(node.offered) > 1, child
    is_last = is_finished(m) or not moves
    m.order_seat = mover
    play_moves(m, mover, since, moves)
    if (leads := _leads(tree)) is None:
        _rule_out(tree)
        return
    if is_last or (tree.moves == 1 and m.roots[PLAYED] == EMPTY):
        node.exhausted_in = tree.deals
    parent: SearchNode = tree.path[-2]
    if not parent.is_in_move and parent.chooser != NONE and not tree.can_judge_early:
        # Whoever can win at once will, and their other options would only water that down.
        parent.winning = node if is_last and is_finished(m) and leads[parent.chooser] > 0 else None
    for index in range(len(leads)):
        leads[index] -= tree.baseline[index]
    own: Real = leads[0 if tree.moves == 1 else tree.seat]
    tree.low, tree.high = (min(tree.low, own), max(tree.high, own)) if tree.root.visits else (own, own)
    tree.has_learnt |= not node.visits or own != node.value
    is_better = moves == tree.moves and (not node.visits or own > node.best)
    back_up(tree.path, own, leads, decode(m, frozen(m, m.roots[PLAYED])) if is_better else (), tree.deals)


@cfunc
def _drawn_by_chance(tree: Tree, m: Machine, node: SearchNode) -> SearchNode | None:
    """The deal decides what chance and automata answer."""
    _take_up_plan(tree, m, node)
    play_until_a_choice(m, 1)
    child = child_for(m, node, item(m.roots[RECENT], GIVEN))
    node.chooser, node.offered, node.listed_in = NONE, [child], 0
    tree.path.append(child)
    return child


@cfunc
def _chosen(tree: Tree, m: Machine, node: SearchNode) -> SearchNode | None:
    """Take a winning option, else an untried one, else the most promising. None if all are dead ends."""
    child: SearchNode
    frame = m.roots[FRAME]
    is_sealed = point_of(m, frame)[PointField.IS_SIMULTANEOUS] != 0 and not opens_simultaneous_choices(m)
    # Nobody can reply to a choice that is still sealed.
    node.chooser = NONE if (node.is_in_move or is_sealed) and chooser(m) != tree.seat else chooser(m)
    _list_options(tree, m, node)
    if node.winning is not None and node.winning in node.offered:
        return _entered_again(tree, m, node.winning)
    new = []
    for child in node.offered:
        if not child.is_a_dead_end and (not child.visits or node.chooser == NONE):
            new.append(child)
    while new:
        _take_up_plan(tree, m, node)
        child = new.pop(_position_to_try(tree, m, new))
        if _is_entered_anew(tree, m, node, child):
            return child
        child.is_a_dead_end = True
    best = most_promising(node, tree.high - tree.low, tree.deals)
    return None if best is None else _entered_again(tree, m, best)


@cfunc
def _list_options(tree: Tree, m: Machine, node: SearchNode) -> None:
    """In one deal a node is one position, so its options are listed only once."""
    if node.listed_in != tree.deals:
        refuel(m)
        options = encode(m, tree.options) if node is tree.root else with_any_time_actions(m, m.roots[FRAME])
        node.offered = [child_for(m, node, items(options)[index]) for index in range(size(options))]
        node.listed_in, node.site = tree.deals, decode(m, item(m.roots[FRAME], POINT))


@cfunc
@inline
def _take_up_plan(tree: Tree, m: Machine, node: SearchNode) -> None:
    """A new node has no plan of its own, and goes on with what is left of its parent's."""
    if node.is_in_move and (node.visits or node is tree.root):
        m.roots[PLAN] = encode(m, node.plan)


@cfunc
def _planned_among(m: Machine, children: list[SearchNode]) -> Word:
    """Where the plan first has one of these options for this question; or else the plan's size."""
    plan = m.roots[PLAN]
    for step in range(size(plan)):
        if item(items(plan)[step], 0) == item(m.roots[FRAME], POINT):
            if position_of(children, item(items(plan)[step], 1)) < len(children):
                return step
    return size(plan)


@cfunc
def _position_to_try(tree: Tree, m: Machine, new: list[SearchNode]) -> Word:
    """That of the planned option if it is among these, and else any."""
    at = _planned_among(m, new)
    if at < size(m.roots[PLAN]):
        return position_of(new, item(item(m.roots[PLAN], at), 1))
    return draw_below(_next_key(tree), 0, len(new))


@cfunc
def _is_entered_anew(tree: Tree, m: Machine, node: SearchNode, child: SearchNode) -> Truth:
    """If the option is legal, take it. The trial that finds that out is the start of the rollout."""
    frame, plan, option = m.roots[FRAME], m.roots[PLAN], encode(m, child.option)
    at = _planned_among(m, node.offered)
    # After a free action the same question comes again, so the planned answer to it still stands.
    if at < size(plan) and (not is_free(point_of(m, frame), option) or are_equal(item(items(plan)[at], 1), option)):
        plan = tuple_of(m, items(plan) + at + 1, size(plan) - at - 1)
    has_choice = len(node.offered) > 1
    is_fresh = has_choice and tree.root.visits != 0 and not draw_below(_next_key(tree), 0, _ONE_FRESH_ROLLOUT_IN)
    tree.path.append(child)
    refuel(m)
    m.roots[PLAN] = EMPTY if is_fresh else plan
    solution = solution_for(m, frame, option, OrderKind.PLANNED, 0, NONE) if has_choice else NONE
    if has_choice and solution == NONE:
        tree.path.pop()
        return False
    take_step(m, option, NONE, solution)
    return True


@cfunc
def _entered_again(tree: Tree, m: Machine, child: SearchNode) -> SearchNode:
    tree.path.append(child)
    take_step(m, encode(m, child.option), NONE, NONE)
    return child
