"""The nodes of the search tree of `mcts`: what each knows, which to go to next, and how a result is backed up."""

from __future__ import annotations

from typing import Any

from rulewright.core.c import Real, Truth, Word, cclass, cfunc, final, inline, sqrt
from rulewright.core.vm import Vm, decode
from rulewright.core.words import NONE, digest_of


@final
@cclass
class SearchNode:
    """A position, as far as the answers that led to it tell. Deals are numbered from 1."""

    option: Any
    """The last of those answers."""
    digest: Word
    is_a_dead_end: Truth
    visits: Word
    offers: Word
    """How often it could have been picked, since a deal may not offer it."""
    total: Real
    value: Real
    """To the searching player within their move, and after it to whoever chose to come here."""
    best: Real
    plan: Any
    """The rest of the move in the best rollout from here."""
    exhausted_in: Word
    """The deal in which every line from here has been played, so that another visit would tell nothing new."""
    children: dict[int, SearchNode]
    """By their digests."""
    winning: SearchNode | None
    """The child that won the game at once when it was last played."""

    # Its question, as it was at the last visit.
    site: Any
    chooser: Word
    """None where the answer is drawn at random."""
    is_in_move: Truth
    offered: list[SearchNode]
    listed_in: Word

    def __init__(self, option: object) -> None:
        self.option, self.plan, self.children = option, (), {}


@cfunc
def child_for(m: Vm, node: SearchNode, option: Word) -> SearchNode:
    digest: Word = digest_of(option)
    child: SearchNode | None = node.children.get(digest)
    if child is None:
        child = node.children[digest] = SearchNode(decode(m, option))
        child.digest = digest
    return child


@cfunc
def position_of(children: list[SearchNode], option: Word) -> Word:
    """That of the child for an option, or else the number of the children."""
    child: SearchNode
    digest: Word = digest_of(option)
    for index in range(len(children)):
        child = children[index]
        if child.digest == digest:
            return index
    return len(children)


@cfunc
def most_promising(node: SearchNode, spread: Real, deal: Word) -> SearchNode | None:
    """`spread` is the range of the results so far. It is not UCB's logarithm, whose last digit may differ between
    machines. Square roots are exact."""
    child: SearchNode
    found: SearchNode | None = None
    most: Real = 0
    skips_exhausted = node.is_in_move and not _is_exhausted(node, deal)
    for child in node.offered:
        if not child.is_a_dead_end and not (skips_exhausted and child.exhausted_in == deal):
            child.offers += 1
            promise = child.value + max(spread, 1.0) / 2 * sqrt(sqrt(child.offers) / max(child.visits, 1))
            if found is None or promise > most:
                found, most = child, promise
    return found


@cfunc
@inline
def _is_exhausted(node: SearchNode, deal: Word) -> Truth:
    child: SearchNode
    for child in node.offered:
        if not child.is_a_dead_end and child.exhausted_in != deal:
            return False
    return True


@cfunc
def back_up(path: list[SearchNode], own: Real, leads: list[float], rest: Any, deal: Word) -> None:
    """`own` is the searching player's result, and `leads` has each player's. `rest` is how the move was finished."""
    node: SearchNode
    parent: SearchNode
    for index in range(len(path) - 1, -1, -1):
        node = path[index]
        is_better = not node.visits or own > node.best
        if is_better:
            node.best, node.plan = own, rest
        node.visits += 1
        if index == 0:
            break
        parent = path[index - 1]
        node.total += own if parent.is_in_move or parent.chooser == NONE else leads[parent.chooser]
        node.value = _best_below(node) if index < len(path) - 1 and node.is_in_move else node.total / node.visits
        if is_better and parent.is_in_move and parent.chooser != NONE and len(parent.offered) > 1:
            rest = ((parent.site, node.option), *rest)
        if parent.is_in_move and _is_exhausted(parent, deal):
            parent.exhausted_in = deal


@cfunc
def _best_below(node: SearchNode) -> Real:
    """The value of a node within the move: that of its best child, or at chance the mean."""
    child: SearchNode
    most: Real = 0
    total: Real = 0
    visits: Word = 0
    for child in node.children.values():
        if child.visits:
            most = max(most, child.value) if visits else child.value
            total, visits = total + child.value * child.visits, visits + child.visits
    return total / visits if node.chooser == NONE else most
