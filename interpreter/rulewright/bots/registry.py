"""From a name, such as `greedy`, `mcts:2s` or `my_bot.py:Cautious`, to a bot."""

import re
from collections.abc import Callable
from functools import partial

from rulewright.bots.custom import CustomBot, loaded_class
from rulewright.bots.greedy import GreedyBot
from rulewright.bots.mcts import MctsBot
from rulewright.bots.simple import Bot, RandomBot
from rulewright.diagnostics import closest, listed, printable

BUILT_IN: dict[str, Callable[[int], Bot]] = {"random": RandomBot, "greedy": GreedyBot, "mcts": MctsBot}
"""Each makes a bot from a seed."""
_MOST_ITERATIONS, _MOST_SECONDS = 1_000_000, 600


class UnknownBot(ValueError):  # noqa: N818 - named like `IllegalMove`
    """The name is not that of a bot. The message is for the user."""


def factory_of(name: str) -> Callable[[int], Bot]:
    if name.partition(":")[0] in BUILT_IN:
        return _built_in(name)
    source, _, class_name = name.rpartition(":")
    if source and class_name.isidentifier():
        return partial(CustomBot, loaded_class(source, class_name))
    if name.partition(":")[0].endswith(".py"):
        raise UnknownBot(printable(f"Name the bot's class too, as in `{name.partition(':')[0]}:MyBot`."))
    near = closest(name.partition(":")[0], BUILT_IN)
    hint = f"Did you mean `{near}`?" if near else f"There are {listed(BUILT_IN)}, and your own as FILE.py:CLASS."
    raise UnknownBot(printable(f"There is no bot `{name}`. {hint}"))


def check_name(name: str) -> None:
    """Raise now what `Player` would. This loads a user's bot."""
    factory_of(name)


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
