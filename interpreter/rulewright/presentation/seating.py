"""Who plays each seat of an interactive game."""

from collections.abc import Iterable, Sequence
from functools import partial

from rulewright.bots import Player, is_built_in, notice_of, stand_in_maker
from rulewright.chance import mix
from rulewright.engine import Question, State
from rulewright.model.checked_rules import CheckedRules

HUMAN = "human"


def seat_mask(seats: Iterable[int]) -> int:
    """A set of seats as the engine takes it: a bit for each."""
    return sum(1 << seat for seat in seats)


def is_safe_name(name: str, rules: CheckedRules | None = None) -> bool:
    """Whether a seat's name loads no Python. Only such a name may come from a save or from a web page.

    The names of strategies are known only if the rules are given.
    """
    return name == HUMAN or is_built_in(name, rules)


def goes_on(earlier: Question, later: Question | None) -> bool:
    """Whether two questions in a row are one player's part of a simultaneous choice. Others see them as one."""
    return later is not None and earlier.is_simultaneous and later.is_simultaneous and earlier.seat == later.seat


class Seating:
    def __init__(self, names: Sequence[str], seed: int) -> None:
        """Each name is `human` or a bot's."""
        self.names = list(names)
        self.humans = [seat for seat, name in enumerate(names) if name == HUMAN]
        self.human_mask = seat_mask(self.humans)
        self.bots = {seat: self._player(name, mix(seed, seat)) for seat, name in enumerate(names) if name != HUMAN}

    @staticmethod
    def _player(name: str, seed: int) -> Player:
        return Player(name, seed, maker=partial(stand_in_maker, name))

    def notice(self, rules: CheckedRules) -> str | None:
        """What people must be told if a seat's bot cannot play these rules as it is meant to. It plays all the same."""
        return next(filter(None, (notice_of(name, rules) for name in self.names if name != HUMAN)), None)

    def move_bot(self, state: State) -> None:
        """The bot that is asked answers, and makes the rest of a simultaneous choice in the same breath."""
        while question := state.question:
            state.apply(self.bots[question.seat].choose(state))
            if not goes_on(question, state.question):
                return
