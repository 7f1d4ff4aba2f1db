"""A bot that takes the best move that it can find, and does not think about the reply."""

from collections.abc import Sequence

from rulewright.bots.base_bots import SearchingBot
from rulewright.bots.climbing import Climb, Effort
from rulewright.bots.lookahead import Intent, Lookahead
from rulewright.engine import Answer


class GreedyBot(SearchingBot):
    effort = Effort(at_first=16, later=8)

    def search(self, look: Lookahead, seat: int, options: Sequence[Answer], most: int) -> list[Intent]:
        climb = Climb(look, seat, self.plan, self.effort)
        intents = climb.intents(options, most)
        self.plan = climb.plan
        return intents
