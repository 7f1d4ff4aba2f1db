"""Information-set Monte Carlo tree search, with short rollouts.

Where positions can be evaluated, the tree covers the bot's own move, and then the best few options are rolled out for
one more round. Where only the end of the game tells anything, or is near, the tree and its rollouts go to the end.
"""

import time
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field

from rulewright.bots.base_bots import SearchingBot
from rulewright.bots.evaluation import Evaluation
from rulewright.bots.lookahead import Intent, Lookahead
from rulewright.bots.rollouts import Rollouts
from rulewright.bots.tree import SearchNode, Tree
from rulewright.engine import Answer, MovePlan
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


class MctsBot(SearchingBot):
    def __init__(self, seed: int, evaluation: Evaluation, iterations: int | None, seconds: float | None) -> None:
        super().__init__(seed, evaluation)
        self._iterations, self._seconds = iterations, seconds
        self._rollouts = Rollouts()
        self.plan: MovePlan = ()
        """How the last search meant to go on with the move."""

    def search(self, look: Lookahead, seat: int, options: Sequence[Answer], most: int) -> list[Intent]:
        return [Intent(0, look.question.site, self._best_of(look, seat, options))]

    def _best_of(self, look: Lookahead, seat: int, options: Sequence[Answer]) -> Answer:
        if len(options) == 1:
            return options[0]
        default = _DEFAULT_ITERATIONS if look.can_evaluate_early else _DEFAULT_ITERATIONS_WITHOUT_SCORES
        budget = _Budget(self._iterations or default, self._seconds)
        tree = Tree(seat, options, _moves_ahead(look, seat), self.plan)
        for deal in _deals(look, tree):
            tree.grow(deal)
            budget.iterations += 1
            if budget.spent >= (_SHARE_OF_THE_TREE if tree.moves == 1 else 1):
                break
        look.restart()
        is_free = look.question.is_free
        tried = {option: child for option, child in tree.root.children.items() if child.visits}
        if not tried:
            return options[self.dice.below(len(options))]
        best, *others = sorted(tried, key=lambda option: (-tried[option].value, is_free(option)))
        # A free action shuts out no other option, so it need not compete with them.
        if tree.moves == 1 and not is_free(best):
            least = tried[best].value - _CLOSE_ENOUGH
            rivals = [option for option in others if tried[option].value >= least and not is_free(option)]
            finalists = {option: tried[option] for option in (best, *rivals)[:_FINALISTS]}
            best = self._race(look, seat, finalists, budget)
        self.plan = tried[best].plan
        return best

    def _race(self, look: Lookahead, seat: int, finalists: dict[Answer, SearchNode], budget: _Budget) -> Answer:
        """The best a round later. In each heat all roll out from one deal; later heats are better and weigh more."""
        totals, left, rollouts = dict.fromkeys(finalists, 0), list(finalists), self._rollouts
        heat = weights = 0
        while len(left) > 1 and budget.spent < 1:
            heat, weights, rollouts.tries = heat + 1, weights + heat + 1, 0
            found = {option: rollouts.lead_after(look, seat, option, finalists[option].plan) for option in left}
            budget.iterations += rollouts.tries
            worst = min((lead for lead in found.values() if lead is not None), default=0)
            for option, lead in found.items():
                totals[option] += heat * (worst if lead is None else lead)
            merits = {one: _WEIGHT_OF_THE_MOVE * finalists[one].value + totals[one] / weights for one in left}
            left.sort(key=merits.__getitem__, reverse=True)
            if heat > 1 and len(left) > 2:
                left.pop()
            look = look.dealt_again(seat)
        return left[0]


def _moves_ahead(look: Lookahead, seat: int) -> int:
    """How many moves the tree covers."""
    if not look.can_evaluate_early:
        return _MOST_MOVES
    is_near = look.play_moves(seat, look.start, _NEAR_THE_END) is not None and look.state.over
    look.restart()
    return 2 * _NEAR_THE_END if is_near else 1


def _deals(deal: Lookahead, tree: Tree) -> Iterator[Lookahead]:
    """The deal for each iteration, for as long as there is anything to learn.

    Resampling takes time in proportion to the number of pieces, so a game with more uses each deal for longer.
    """
    lasts = max(len(deal.state.observe(0).pieces()) // _PIECES_PER_ITERATION, _FEWEST_ITERATIONS_PER_DEAL)
    while True:
        new_results = tree.new_results
        for _ in range(lasts):
            yield deal
            if tree.root.exhausted_in is deal:
                break
        if tree.new_results == new_results and tree.moves == 1:
            return
        deal = deal.dealt_again(tree.seat)
