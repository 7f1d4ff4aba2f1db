"""What a bot is, the simplest one, and the base class of those that look ahead."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Protocol

from rulewright.bots.evaluation import check_hints
from rulewright.bots.lookahead import Lookahead
from rulewright.chance import Dice
from rulewright.engine import Answer, MovePlan, Order, State

_BOT_STREAM = 3
_MOST_IN_A_MOVE = 100
_MOST_IN_A_GAME = 5_000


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

    def __init__(self, seed: int) -> None:
        self.dice = Dice(seed, _BOT_STREAM)
        self.plan: MovePlan = ()
        """How the last search meant to go on with the move."""
        self._in_move = self._in_game = 0

    @abstractmethod
    def search(self, look: Lookahead, seat: int, options: Sequence[Answer]) -> Answer:
        """One of the options."""

    def choose(self, state: State) -> str:
        decision = state.decision
        assert decision is not None
        seat, ids = decision.player, {answer: option_id for option_id, answer in decision.answers.items()}
        look, options = Lookahead(state, self.dice), list(ids)
        self._in_move, self._in_game = self._in_move + 1, self._in_game + 1
        if self._in_move > _MOST_IN_A_MOVE or self._in_game > _MOST_IN_A_GAME:
            options = [option for option in options if not decision.question.is_free(option)] or options
            option = options[self.dice.below(len(options))]
        else:
            option = self.search(look, seat, options)
        look.restart()
        if look.evaluation_failed:
            check_hints(state)
        if self._in_move > _MOST_IN_A_MOVE // 2 and _ends_move(look, seat, option):
            self._in_move = 0
        return ids[option]


def _ends_move(look: Lookahead, seat: int, option: Answer) -> bool:
    """Whether, after this option, the move ends before the seat has another real choice."""
    state = look.state

    def is_settled() -> bool:
        if state.length - look.start > _MOST_IN_A_MOVE or look.has_move_ended(seat, look.start):
            return True
        return state.chooser == seat and len(state.legal()) > 1

    return look.play(option) and look.run_until(is_settled, Order()) and look.has_move_ended(seat, look.start)
