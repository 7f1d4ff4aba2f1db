"""What a finished game is worth to each seat, and what can be said about that before play."""

from dataclasses import dataclass
from functools import lru_cache
from typing import Literal

from rulewright.adapters.encoding import Encoding
from rulewright.adapters.position import EncodedPosition
from rulewright.diagnostics import limits
from rulewright.engine import State
from rulewright.model.declarations import Model

Basis = Literal["winners", "scores"]
_SMALL_TREE = 2_000
_SHORT_GAME = 40


def is_one_side(model: Model) -> bool:
    """Whether the game is solo or co-operative."""
    return len(set(model.teams[: model.players])) == 1


def payoffs(state: State, basis: Basis) -> list[float]:
    """By `winners`, they share 1 and the others share -1. A draw is 0, and where nobody wins each gets -1.

    Where the players are one team, or a condition decides who wins, all of them winning is a joint win and no draw.
    """
    seats = range(state.rules.players)
    if basis == "scores":
        return [float(score) for score in state.scores]
    if not state.over:
        return [0.0 for _ in seats]
    winners = set(state.winners).intersection(seats)
    if not winners:
        return [-1.0 for _ in seats]
    if len(winners) == len(seats):
        model = state.rules.model
        is_joint = is_one_side(model) or bool(model.scoring.wins_if)
        return [float(is_joint and not state.winning_automata) for _ in seats]
    return [1 / len(winners) if seat in winners else -1 / (len(seats) - len(winners)) for seat in seats]


@dataclass(frozen=True)
class TreeSummary:
    """What holds for every way in which a small game can go."""

    length: int
    chance_nodes: int
    least_score: int
    most_score: int
    is_zero_sum: bool


@lru_cache(maxsize=16)
def whole_tree(encoding: Encoding) -> TreeSummary | None:
    """None for a game that is too large to walk through, which shows within a fraction of a second."""
    pending = [(EncodedPosition(encoding, None), 0)]
    length, chance_nodes, nodes, endings = 0, 0, 1, []
    while pending:
        position, draws = pending.pop()
        length, chance_nodes = max(length, position.length), max(chance_nodes, draws)
        moves = range(len(position.outcomes)) or position.legal_actions()
        nodes += len(moves)
        if nodes > _SMALL_TREE or position.length + draws > _SHORT_GAME:
            return None
        if not moves:
            endings.append(position.state.scores)
        for move in moves:
            child = position.clone()
            child.act(move)
            pending.append((child, draws + bool(position.outcomes)))
    least, most = min(map(min, endings)), max(map(max, endings))
    return TreeSummary(length, chance_nodes, least, most, not any(map(sum, endings)))


def bounds_of(encoding: Encoding, basis: Basis, tree: TreeSummary | None) -> tuple[float, float, bool]:
    """The least and the most that a seat can get, and whether the payoffs add up to 0."""
    model = encoding.outline.model
    if basis == "winners":
        all_can_lose = model.automata or model.scoring.wins_if or encoding.outline.names_winners
        return -1, 1, not (is_one_side(model) or all_can_lose)
    if tree is None:
        most = float(limits.INTEGER * max(len(model.scoring.lines), 1))
        return -most, most, False
    # OpenSpiel wants the two apart, even where every game ends alike.
    return tree.least_score, max(tree.most_score, tree.least_score + 1), tree.is_zero_sum
