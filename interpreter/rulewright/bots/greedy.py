"""A bot that takes the best move that it can find, and does not think about the reply."""

from collections.abc import Sequence
from typing import Any

from rulewright.bots.judging import leads
from rulewright.bots.lookahead import Lookahead, Plan, next_in
from rulewright.bots.searching import SearchingBot

_TRIES_AT_FIRST, _TRIES, _MOST_EACH = 16, 8, 4


class GreedyBot(SearchingBot):
    """A move is often many decisions, with too many ways through them to try all. So this climbs a hill: at each
    decision it tries every option, finishing the move as its best plan so far would, and spends any tries that are
    left on finishing at random. The plan is kept for the next decision.
    """

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._plan: Plan = ()

    def search(self, look: Lookahead, seat: int, options: Sequence[Any]) -> Any:
        planned, self._plan = next_in(self._plan, look.question, options)
        if len(options) == 1:
            return options[0]
        others = [option for option in options if option not in planned]
        order = [*planned, *(others.pop(self.dice.below(len(others))) for _ in range(len(others)))]
        # Free actions come last, so that each is judged by what it adds to the best move without it.
        free = [option for option in order if look.is_free(option)]
        climb = _Climb(look, seat, order[0], self._plan)
        open_ended = [
            option for option in order if (option in planned or option not in free) and climb.attempt(option, True)
        ]
        spare = (_TRIES_AT_FIRST if not planned else _TRIES) - len(options)
        for number in range(min(spare, _MOST_EACH * len(open_ended))):
            climb.attempt(open_ended[number % len(open_ended)], False)
        for option in free:
            climb.attempt(option, True)
        self._plan = climb.rest
        return climb.option


class _Climb:
    """The best way found so far to play the rest of a move."""

    def __init__(self, look: Lookahead, seat: int, option: Any, rest: Plan) -> None:
        self.look, self.seat, self.option, self.rest = look, seat, option, rest
        self.merit: tuple[int, int] | None = None

    def attempt(self, option: Any, follows_plan: bool) -> bool:
        """Whether there was more to decide after the option, so that another try could turn out otherwise."""
        look = self.look
        look.back_to(look.start)
        is_free, plan = look.is_free(option), self.rest if follows_plan else ()
        if is_free and option != self.option:
            plan = ((look.question, self.option), *plan)
        rest = look.finish_move(self.seat, look.start, plan) if look.play(option) else None
        if rest is None or (lead := leads(look)) is None:
            return False
        merit = lead[self.seat], -is_free
        if self.merit is None or merit > self.merit:
            self.merit, self.option, self.rest = merit, option, rest
        return bool(rest)
