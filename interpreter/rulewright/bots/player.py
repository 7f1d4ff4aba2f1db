"""The one caller of bots. It never lets one see the true state."""

from __future__ import annotations

from collections.abc import Callable, Collection
from functools import partial
from typing import TYPE_CHECKING

from rulewright.bots.base_bots import Bot, SearchingBot
from rulewright.bots.lookahead import Intent
from rulewright.bots.registry import BotMaker, check_name, maker_of
from rulewright.chance import Dice
from rulewright.engine import Answer, Game, State

if TYPE_CHECKING:
    from rulewright.bots.weights import Expert

_DEAL_STREAM = 4


class Player:
    """A bot at one seat of one game. Its choices depend only on the seed and on what that seat has seen.

    Raises `UnknownBot` for a name that means nothing, and `RulesError`, at its line, if a user's bot goes wrong.
    A name may load Python, so one that the user did not type must first pass `is_built_in`.
    """

    def __init__(
        self, name: str, seed: int, expert: Expert | None = None, maker: Callable[[Game], BotMaker] | None = None
    ) -> None:
        """`expert` takes the place of the pack's own, and `maker` that of `maker_of`."""
        check_name(name)
        self.name, self._deals = name, Dice(seed, _DEAL_STREAM)
        self._maker = maker or partial(maker_of, name, expert=expert)
        # A bot must not learn the game's seed, from which it could work out the deal.
        self._seed = self._deals.below(2**32)
        self._bot: Bot | SearchingBot | None = None
        self._game: Game | None = None
        self._intents: list[Intent] = []
        self.thought_at = 0
        """The length of the game when the bot last searched."""

    def choose(self, state: State) -> str:
        """The id of an option of the state's decision."""
        answer, decision = self.answer(state), state.decision
        assert decision is not None
        return next(option_id for option_id, one in decision.answers.items() if one == answer)

    def answer(self, state: State, among: Collection[Answer] = ()) -> Answer:
        """One of the legal options, or of those `among`. The bot gets a copy, with all that it cannot see redealt."""
        options, seat, steps, bot = state.legal(), state.chooser, state.length - self.thought_at, self._bot_for(state)
        assert seat is not None
        while self._intents and not among and (intent := self._intents.pop(0)).steps <= steps:
            if intent.steps == steps and intent.answer in options:
                if (question := state.question) and question.site is intent.site:
                    return intent.answer
        imagined = state.resample(seat, self._deals.below(2**64))
        if among and (decision := imagined.decision):
            decision.answers = {name: one for name, one in decision.answers.items() if _ids(state)[name] in among}
        narrowed = [*_ids(imagined).values()] if among else []
        if not isinstance(bot, SearchingBot):
            return _ids(state)[bot.choose(imagined)]
        self.thought_at, (first, *self._intents) = state.length, bot.intend(imagined, narrowed)
        if imagined.legal() == options:
            return first.answer
        # A hidden piece has another handle in the copy, but the same id.
        return _ids(state)[next(option_id for option_id, one in _ids(imagined).items() if one == first.answer)]

    def _bot_for(self, state: State) -> Bot | SearchingBot:
        """The workshop changes the rules in the middle of a game."""
        if self._bot is None or state.rules is not self._game:
            assert isinstance(state.rules, Game)
            self._bot = self._maker(state.rules)(self._seed)
            self._game, self._intents = state.rules, []
        return self._bot


def _ids(state: State) -> dict[str, Answer]:
    assert state.decision is not None
    return state.decision.answers
