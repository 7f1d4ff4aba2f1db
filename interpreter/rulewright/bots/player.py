"""The one place that calls a bot."""

from rulewright.bots.registry import factory_of
from rulewright.chance import Dice
from rulewright.engine import State

_DEAL_STREAM = 4


class Player:
    """A bot at one seat of one game. Its choices depend only on the seed and on what that seat has seen.

    Raises `UnknownBot` for a name that means nothing, and `RulesError`, at its line, if a user's bot goes wrong.
    A name may load Python, so one that the user did not type must first pass `is_built_in`.
    """

    def __init__(self, name: str, seed: int) -> None:
        self.name = name
        self._deals = Dice(seed, _DEAL_STREAM)
        # A bot must not learn the game's seed, from which it could work out the deal.
        self._bot = factory_of(name)(self._deals.below(2**32))

    def choose(self, state: State) -> str:
        """The id of an option of the state's decision. The bot gets a copy, with all that it cannot see redealt."""
        assert state.decision is not None
        seat, seed = state.decision.player, self._deals.below(2**64)
        return self._bot.choose(state.resample(seat, seed))
