"""What a bot is, the simplest one, and the base class of those that look ahead."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol

from rulewright.bots.evaluation import Evaluation, check_formulas
from rulewright.bots.lookahead import Intent, Lookahead
from rulewright.chance import Dice
from rulewright.engine import Answer, Judge, Order, State
from rulewright.model.declarations import Routine

_BOT_STREAM = 3
_MOST_IN_A_MOVE = 100
_MOST_IN_A_GAME = 8_000


class Bot(Protocol):
    def choose(self, state: State) -> str:
        """The id of one of the options of the state's decision. The state is the bot's own, so it may play on it."""


class RandomBot:
    def __init__(self, seed: int) -> None:
        self._dice = Dice(seed, _BOT_STREAM)

    def choose(self, state: State) -> str:
        assert state.decision is not None
        ids = list(state.decision.answers)
        return ids[self._dice.below(len(ids))]


class SearchingBot(ABC):
    """Rules may reward going round in a circle for ever, or never ending the game. So a bot searches only so many
    decisions, and after those chooses at random until the move, or the game, is over."""

    def __init__(self, seed: int, evaluation: Evaluation) -> None:
        self.dice, self.evaluation = Dice(seed, _BOT_STREAM), evaluation
        self._in_move = self._in_game = 0

    @abstractmethod
    def search(self, look: Lookahead, seat: int, options: Sequence[Answer], most: int) -> list[Intent]:
        """One of the options, and up to `most` answers in all, as far as those after it can be foreseen."""

    def judge(self, state: State, seat: int) -> Judge:
        return self.evaluation.judge(state, seat)

    def advice(self) -> Sequence[Routine]:
        """The formulas that it relies on, and that play itself never works out."""
        return self.evaluation.advice

    def intend(self, state: State, among: Sequence[Answer] = ()) -> list[Intent]:
        """The state is the bot's own, and is left as it was."""
        seat, options, look = state.chooser, among or state.legal(), Lookahead(state, self.dice, self.judge)
        assert seat is not None
        if (most := min(_MOST_IN_A_MOVE - self._in_move, _MOST_IN_A_GAME - self._in_game)) > 0:
            intents = self.search(look, seat, options, most)
        else:
            options = [option for option in options if not look.question.is_free(option)] or options
            intents = [Intent(0, look.question.site, options[self.dice.below(len(options))])]
        self._in_move, self._in_game = self._in_move + len(intents), self._in_game + len(intents)
        look.restart()
        if look.evaluation_failed:
            check_formulas(state, self.advice())
        if self._in_move > _MOST_IN_A_MOVE // 2:
            look = Lookahead(state, self.dice, self.judge)
            self._in_move = 0 if _ends_move(look, seat, intents) else self._in_move
            look.restart()
        return intents


def _ends_move(look: Lookahead, seat: int, intents: Sequence[Intent]) -> bool:
    """Whether, after these answers, the move ends before the seat has another real choice."""
    state = look.state

    def is_settled() -> bool:
        if state.length - look.start > 2 * _MOST_IN_A_MOVE or look.has_move_ended(seat, look.start):
            return True
        return state.chooser == seat and len(state.legal()) > 1

    is_played = all(look.play(intent.answer) for intent in intents)
    return is_played and look.run_until(is_settled, Order()) and look.has_move_ended(seat, look.start)
