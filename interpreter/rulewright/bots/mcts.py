"""Information-set Monte Carlo tree search, with short rollouts.

Where positions can be evaluated, the tree covers the bot's own move, and then the best few options are rolled out for
one more round. Where only the end of the game tells anything, or is near, the tree and its rollouts go to the end.
"""

import time
from collections.abc import Sequence
from dataclasses import dataclass, field
from math import ceil
from typing import NamedTuple

from rulewright.bots.base_bots import SearchingBot
from rulewright.bots.evaluation import Evaluation
from rulewright.bots.lookahead import Intent, Lookahead
from rulewright.engine import Answer, MovePlan, Rollouts, Tree
from rulewright.model.scoring import POINT_IN_HINTS

_DEFAULT_ITERATIONS = 300
_DEFAULT_ITERATIONS_WITHOUT_SCORES = 1000
"""A bare win or loss says less than a score does."""

_MOST_MOVES = 200
_NEAR_THE_END = 3
"""The end is near if this many random moves reach it."""
_PIECES_PER_ITERATION = 16
_FEWEST_ITERATIONS_PER_DEAL = 4

_SHARE_OF_THE_TREE = 0.33
_FINALISTS = 4
_CLOSE_ENOUGH = 4 * POINT_IN_HINTS
_WEIGHT_OF_THE_MOVE = 0.5
"""What the move itself gains is known more surely than what follows, so it counts beside the rollouts."""


class _Tried(NamedTuple):
    value: float
    plan: MovePlan


@dataclass
class _Budget:
    most_iterations: int
    seconds: float | None
    iterations: int = 0
    started: float = field(default_factory=time.monotonic)

    @property
    def spent(self) -> float:
        """From 0 to 1."""
        if self.seconds is None:
            return self.iterations / self.most_iterations
        return (time.monotonic() - self.started) / self.seconds

    def left_of(self, share: float) -> int:
        """How many iterations may still be made within a share of it."""
        if self.seconds is None:
            return ceil(share * self.most_iterations) - self.iterations
        return self.most_iterations if self.spent < share else 0


class MctsBot(SearchingBot):
    def __init__(self, seed: int, evaluation: Evaluation, iterations: int | None, seconds: float | None) -> None:
        super().__init__(seed, evaluation)
        self._iterations, self._seconds = iterations, seconds
        self._rollouts = Rollouts(self.dice.below(2**64))
        self.plan: MovePlan = ()
        """How the last search meant to go on with the move."""

    def search(self, look: Lookahead, seat: int, options: Sequence[Answer], most: int) -> list[Intent]:
        return [Intent(0, look.question.site, self._best_of(look, seat, options))]

    def _best_of(self, look: Lookahead, seat: int, options: Sequence[Answer]) -> Answer:
        if len(options) == 1:
            return options[0]
        default = _DEFAULT_ITERATIONS if look.can_evaluate_early else _DEFAULT_ITERATIONS_WITHOUT_SCORES
        budget = _Budget(self._iterations or default, self._seconds)
        moves = _moves_ahead(look, seat)
        tree = Tree(seat, options, moves, look.can_evaluate_early, self.plan, self.dice.below(2**64))
        _grow(tree, look, seat, budget, moves == 1)
        is_free, tried = look.question.is_free, {option: _Tried(*found) for option, found in tree.results().items()}
        if not tried:
            return options[self.dice.below(len(options))]
        best, *others = sorted(tried, key=lambda option: (-tried[option].value, is_free(option)))
        # A free action shuts out no other option, so it need not compete with them.
        if moves == 1 and not is_free(best):
            least = tried[best].value - _CLOSE_ENOUGH
            rivals = [option for option in others if tried[option].value >= least and not is_free(option)]
            finalists = {option: tried[option] for option in (best, *rivals)[:_FINALISTS]}
            best = self._race(look, seat, finalists, budget)
        self.plan = tried[best].plan
        return best

    def _race(self, look: Lookahead, seat: int, finalists: dict[Answer, _Tried], budget: _Budget) -> Answer:
        """The best a round later. In each heat all roll out from one deal; later heats are better and weigh more."""
        totals, left, rollouts = dict.fromkeys(finalists, 0), list(finalists), self._rollouts
        heat = weights = 0
        while len(left) > 1 and budget.spent < 1:
            heat, weights, found = heat + 1, weights + heat + 1, {}
            for option in left:
                found[option], tries = rollouts.lead_after(look.judge, seat, option, finalists[option].plan, look.deal)
                budget.iterations += tries
            worst = min((lead for lead in found.values() if lead is not None), default=0)
            for option, lead in found.items():
                totals[option] += heat * (worst if lead is None else lead)
            merits = {one: _WEIGHT_OF_THE_MOVE * finalists[one].value + totals[one] / weights for one in left}
            left.sort(key=merits.__getitem__, reverse=True)
            if heat > 1 and len(left) > 2:
                left.pop()
            if budget.spent < 1:
                look.deal_again(seat)
        return left[0]


def _moves_ahead(look: Lookahead, seat: int) -> int:
    """How many moves the tree covers."""
    if not look.can_evaluate_early:
        return _MOST_MOVES
    return 2 * _NEAR_THE_END if look.judge(seat).ends_within(_NEAR_THE_END, look.dice.below(2**64)) else 1


def _grow(tree: Tree, look: Lookahead, seat: int, budget: _Budget, is_one_move: bool) -> None:
    """Deal after deal, for as long as there is anything to learn.

    Resampling takes time in proportion to the number of pieces, so a game with more uses each deal for longer.
    """
    lasts = max(len(look.state.observe(0).pieces()) // _PIECES_PER_ITERATION, _FEWEST_ITERATIONS_PER_DEAL)
    share = _SHARE_OF_THE_TREE if is_one_move else 1
    while True:
        made, has_learnt = tree.grow(look.judge, look.players, look.deal, max(min(lasts, budget.left_of(share)), 1))
        budget.iterations += made
        if budget.left_of(share) <= 0 or (is_one_move and not has_learnt):
            return
        look.deal_again(seat)
