"""A bot that takes the best move that `core/climbing.py` can find, and does not think about the reply."""

from collections.abc import Sequence

from rulewright.bots.base_bots import SearchingBot
from rulewright.bots.evaluation import Evaluation
from rulewright.bots.lookahead import Intent, Lookahead
from rulewright.engine import Answer, Climber


class GreedyBot(SearchingBot):
    def __init__(self, seed: int, evaluation: Evaluation) -> None:
        super().__init__(seed, evaluation)
        self._climber = Climber(self.dice.below(2**64), *evaluation.tries)

    def search(self, look: Lookahead, seat: int, options: Sequence[Answer], most: int) -> list[Intent]:
        return [*map(Intent._make, self._climber.climb(look.judge(seat), tuple(options), look.deal, most))]
