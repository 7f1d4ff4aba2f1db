"""What the bots that look ahead share."""

from abc import ABC, abstractmethod
from collections.abc import Sequence
from typing import Any

from rulewright.bots.judging import check_hints
from rulewright.bots.lookahead import Lookahead
from rulewright.bots.simple import BOT_STREAM
from rulewright.engine.state import State
from rulewright.chance import Dice

_PATIENCE_IN_A_MOVE = 100
_PATIENCE_IN_A_GAME = 5_000


class SearchingBot(ABC):
    """Rules may reward going round in a circle for ever, or never ending the game. So a bot has only so much patience,
    and past it chooses at random until the move, or the game, is over."""

    def __init__(self, seed: int) -> None:
        self.dice = Dice(seed, BOT_STREAM)
        self._in_move = self._in_game = 0

    @abstractmethod
    def search(self, look: Lookahead, seat: int, options: Sequence[Any]) -> Any:
        """One of the options."""

    def choose(self, state: State) -> str:
        assert state.decision is not None
        seat, ids = state.decision.player, {value: option_id for option_id, value in state.decision._values.items()}
        look, options = Lookahead(state._session, self.dice), list(ids)
        self._in_move, self._in_game = self._in_move + 1, self._in_game + 1
        if self._in_move > _PATIENCE_IN_A_MOVE or self._in_game > _PATIENCE_IN_A_GAME:
            options = [option for option in options if not look.is_free(option)] or options
            option = options[self.dice.below(len(options))]
        else:
            option = self.search(look, seat, options)
        if look.defied_judgement:
            check_hints(state._session)
        look.back_to(look.start)
        if self._in_move > _PATIENCE_IN_A_MOVE // 2 and self._ends_move(look, seat, option):
            self._in_move = 0
        return ids[option]

    @staticmethod
    def _ends_move(look: Lookahead, seat: int, option: Any) -> bool:
        """Whether the move ends before the seat has another real choice."""
        options = [option]
        for _ in range(_PATIENCE_IN_A_MOVE):
            if len(options) != 1 or not look.play(options[0]):
                break
            if look.has_move_ended(seat, look.start):
                return True
            options = [*(look.forced() if look.asked is None else look.legal()[: 2 if look.asked == seat else 1])]
        return False
