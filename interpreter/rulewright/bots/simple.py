"""What a bot is, and the simplest one."""

from typing import Protocol

from rulewright.chance import Dice
from rulewright.engine import State

BOT_STREAM = 3


class Bot(Protocol):
    def choose(self, state: State) -> str:
        """The id of one of the options of the state's decision. The state is the bot's own, so it may play on it."""


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed, BOT_STREAM)

    def choose(self, state: State) -> str:
        assert state.decision is not None
        ids = list(state.decision.answers)
        return ids[self._dice.below(len(ids))]
