"""Players that know no game."""

from collections.abc import Callable
from typing import Protocol

from rulewright.engine.state import State
from rulewright.runtime.chance import Dice

_RANDOM_BOT_STREAM = 3


class Bot(Protocol):
    def choose(self, state: State) -> str:
        """The id of one of the options of the state's decision."""


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed, _RANDOM_BOT_STREAM)

    def choose(self, state: State) -> str:
        assert state.decision is not None
        options = state.decision.options
        return options[self._dice.below(len(options))].id


BOTS: dict[str, Callable[[int], Bot]] = {"random": RandomBot}
"""Each makes a bot from a seed."""
