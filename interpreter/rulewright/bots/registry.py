"""From a name, such as `greedy`, `mcts:2s`, `big-money` or `my_bot.py:Cautious`, to a bot."""

from __future__ import annotations

import re
from collections.abc import Callable
from functools import lru_cache

from rulewright.bots.base_bots import Bot, RandomBot, SearchingBot
from rulewright.bots.custom import CustomBot, loaded_class
from rulewright.bots.evaluation import Evaluation
from rulewright.bots.expert import learnt_evaluation
from rulewright.bots.expert_files import fits, nearest_expert
from rulewright.bots.greedy import GreedyBot
from rulewright.bots.mcts import MctsBot
from rulewright.bots.strategies import NoEvaluation, StrategyBot
from rulewright.bots.weights import Expert
from rulewright.diagnostics import closest, listed, plural, printable
from rulewright.engine import Game
from rulewright.model.checked_rules import CheckedRules

BotMaker = Callable[[int], Bot | SearchingBot]
"""It takes a seed."""

BUILT_IN = ("random", "greedy", "mcts", "expert")
_MOST_ITERATIONS, _MOST_SECONDS = 1_000_000, 600
_by_hints = lru_cache(maxsize=8)(Evaluation)


class UnknownBot(ValueError):  # noqa: N818 - named like `IllegalMove`
    """The name is not that of a bot that can play this game. The message is for the user."""


def bots_of(rules: CheckedRules) -> list[str]:
    """The names of those that can play these rules as they are."""
    names = [name for name in BUILT_IN if name != "expert"]
    has_expert = best_bot(rules) == "expert"
    strategies = (name for name, one in rules.model.strategies.items() if has_expert or one.bot != "expert")
    return [*names, *["expert"] * has_expert, *strategies]


def best_bot(rules: CheckedRules) -> str:
    """`expert` if the pack has one that was trained for these very rules and this number of players; else `greedy`."""
    return "expert" if (expert := nearest_expert(rules)) and fits(expert, rules) else "greedy"


def strongest_bot(rules: CheckedRules) -> str:
    """For one game with people, where there is time for `mcts`."""
    return "expert" if best_bot(rules) == "expert" else "mcts"


def why_no_expert(rules: CheckedRules) -> str | None:
    """If the pack has an expert that does not fit, a sentence that says so."""
    if (expert := nearest_expert(rules)) is None or fits(expert, rules):
        return None
    if rules.players not in expert.players:
        return f"The expert has not been trained for {plural(rules.players, 'player')}."
    return "The rules have changed since the expert was trained."


def needs_expert(name: str, rules: CheckedRules) -> bool:
    """Whether the bot is the expert, or a strategy that leaves the rest to it where the pack has one."""
    if strategy := rules.model.strategies.get(name):
        return strategy.bot == "expert" or (not strategy.bot and nearest_expert(rules) is not None)
    return name == "expert"


def check_name(name: str, rules: CheckedRules | None = None) -> None:
    """Raise what `maker_of` would, but for an expert that has only to adapt. This loads a user's bot.

    Without the rules, any plain word may be the id of a strategy.
    """
    if (kind := name.partition(":")[0]) in BUILT_IN:
        _budget_of(name)
    elif ":" in name or kind.endswith(".py"):
        _own_class(name)
    elif not (name in rules.model.strategies if rules else re.fullmatch(r"[\w-]+", name)):
        raise _unknown(name, rules)
    if rules and needs_expert(name, rules) and nearest_expert(rules) is None:
        raise UnknownBot("This game has no expert yet. `rulewright train` makes one.")


def is_built_in(name: str, rules: CheckedRules | None = None) -> bool:
    """Whether the name is safe to take from a save or a web page: it is a bot's, and loads no Python."""
    try:
        if name.partition(":")[0] in BUILT_IN:
            _budget_of(name)
            return True
    except UnknownBot:
        return False
    return rules is not None and name in rules.model.strategies


def maker_of(name: str, game: Game, expert: Expert | None = None) -> BotMaker:
    """A given expert is used in place of the pack's own, whatever it was trained for."""
    kind, strategy = name.partition(":")[0], game.model.strategies.get(name)
    check_name(name, None if expert and (strategy or kind in BUILT_IN) else game)
    if strategy:
        bot = strategy.bot or ("expert" if expert else best_bot(game))
        evaluation = NoEvaluation(game) if bot == "random" else _evaluation_of(bot, game, expert)
        return lambda seed: StrategyBot(seed, evaluation, strategy)
    if kind not in BUILT_IN:
        own = _own_class(name)
        return lambda seed: CustomBot(own, seed)
    if kind == "random":
        return RandomBot
    evaluation, budget = _evaluation_of(kind, game, expert), _budget_of(name)
    return lambda seed: MctsBot(seed, evaluation, *budget) if kind == "mcts" else GreedyBot(seed, evaluation)


def stand_in_maker(name: str, game: Game) -> BotMaker:
    """For a game with people, which must go on when its rules are edited. Show them `notice_of`."""
    if not notice_of(name, game):
        return maker_of(name, game)
    expert = nearest_expert(game) if needs_expert(name, game) else None
    return maker_of(name if expert else "greedy", game, expert)


def notice_of(name: str, rules: CheckedRules) -> str | None:
    """Why the bot is not quite what its name says, and what plays in its place."""
    if ":" in name:
        return None
    try:
        check_name(name, rules)
    except UnknownBot as error:
        return f"{error} Meanwhile `greedy` plays."
    why = why_no_expert(rules) if needs_expert(name, rules) else None
    return why and f"{why} It plays all the same, but may be weaker. `rulewright train` brings it up to date."


def _evaluation_of(kind: str, game: Game, expert: Expert | None) -> Evaluation:
    if kind != "expert":
        return _by_hints(game)
    if expert is None and (why := why_no_expert(game)):
        raise UnknownBot(f"{why} `rulewright train` brings it up to date, and a minute is often enough.")
    return learnt_evaluation(game, expert or nearest_expert(game))


def _own_class(name: str) -> type:
    source, _, class_name = name.rpartition(":")
    if source and class_name.isidentifier():
        return loaded_class(source, class_name)
    if (kind := name.partition(":")[0]).endswith(".py"):
        raise UnknownBot(printable(f"Name the bot's class too, as in `{kind}:MyBot`."))
    raise _unknown(kind, None)


def _unknown(name: str, rules: CheckedRules | None) -> UnknownBot:
    names = [*BUILT_IN, *(rules.model.strategies if rules else ())]
    near = closest(name, names)
    hint = f"Did you mean `{near}`?" if near else f"There are {listed(names)}, and your own as FILE.py:CLASS."
    return UnknownBot(printable(f"There is no bot `{name}`. {hint}"))


def _budget_of(name: str) -> tuple[int | None, float | None]:
    """In iterations, or in seconds."""
    kind, colon, budget = name.partition(":")
    if not colon:
        return None, None
    if kind != "mcts":
        raise UnknownBot(f"`{kind}` takes no budget; only `mcts` does.")
    if re.fullmatch(r"[0-9]{1,7}", budget) and 0 < int(budget) <= _MOST_ITERATIONS:
        return int(budget), None
    if re.fullmatch(r"[0-9]*\.?[0-9]+s", budget) and 0 < float(budget[:-1]) <= _MOST_SECONDS:
        return None, float(budget[:-1])
    raise UnknownBot(
        f"`{printable(budget)}` is not a budget. Give up to {_MOST_ITERATIONS} iterations, as in `mcts:200`, "
        f"or up to {_MOST_SECONDS} seconds, as in `mcts:2s`."
    )
