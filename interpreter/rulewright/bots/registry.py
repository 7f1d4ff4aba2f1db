"""From a name, such as `greedy`, `mcts:2s` or `my_bot.py:Cautious`, to a `Player`."""

import re
from collections.abc import Callable
from functools import partial

from rulewright.bots.base_bots import Bot, RandomBot
from rulewright.bots.custom import CustomBot, loaded_class
from rulewright.bots.greedy import GreedyBot
from rulewright.bots.mcts import MctsBot
from rulewright.chance import Dice
from rulewright.diagnostics import closest, listed, printable
from rulewright.engine import State

BUILT_IN: dict[str, Callable[[int], Bot]] = {"random": RandomBot, "greedy": GreedyBot, "mcts": MctsBot}
"""Each makes a bot from a seed."""
_MOST_ITERATIONS, _MOST_SECONDS = 1_000_000, 600
_DEAL_STREAM = 4


class UnknownBot(ValueError):  # noqa: N818 - named like `IllegalMove`
    """The name is not that of a bot. The message is for the user."""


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


def factory_of(name: str) -> Callable[[int], Bot]:
    """Raises what `Player` would. This loads a user's bot."""
    if (kind := name.partition(":")[0]) in BUILT_IN:
        return _built_in(name)
    source, _, class_name = name.rpartition(":")
    if source and class_name.isidentifier():
        return partial(CustomBot, loaded_class(source, class_name))
    if kind.endswith(".py"):
        raise UnknownBot(printable(f"Name the bot's class too, as in `{kind}:MyBot`."))
    near = closest(kind, BUILT_IN)
    hint = f"Did you mean `{near}`?" if near else f"There are {listed(BUILT_IN)}, and your own as FILE.py:CLASS."
    raise UnknownBot(printable(f"There is no bot `{name}`. {hint}"))


def is_built_in(name: str) -> bool:
    """Whether the name is safe to take from a save or a web page: it is a bot's, and loads no Python."""
    try:
        return name.partition(":")[0] in BUILT_IN and bool(_built_in(name))
    except UnknownBot:
        return False


def _built_in(name: str) -> Callable[[int], Bot]:
    kind, colon, budget = name.partition(":")
    if not colon:
        return BUILT_IN[kind]
    if kind != "mcts":
        raise UnknownBot(f"`{kind}` takes no budget; only `mcts` does.")
    if re.fullmatch(r"[0-9]{1,7}", budget) and 0 < int(budget) <= _MOST_ITERATIONS:
        return partial(MctsBot, iterations=int(budget))
    if re.fullmatch(r"[0-9]*\.?[0-9]+s", budget) and 0 < float(budget[:-1]) <= _MOST_SECONDS:
        return partial(MctsBot, seconds=float(budget[:-1]))
    raise UnknownBot(
        f"`{printable(budget)}` is not a budget. Give up to {_MOST_ITERATIONS} iterations, as in `mcts:200`, "
        f"or up to {_MOST_SECONDS} seconds, as in `mcts:2s`."
    )
