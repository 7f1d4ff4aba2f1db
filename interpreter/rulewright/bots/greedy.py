"""A bot that takes the best move that it can find, and does not think about the reply."""

from collections.abc import Sequence

from rulewright.bots.evaluation import leads
from rulewright.bots.lookahead import Lookahead, MovePlan, next_in
from rulewright.bots.searching import SearchingBot
from rulewright.engine import Answer

_TRIES_AT_FIRST, _TRIES_LATER, _MOST_TRIES_EACH = 16, 8, 4


class GreedyBot(SearchingBot):
    """A move is often many decisions, with too many ways through them to try all. So this climbs a hill: at each
    decision it tries every option, finishing the move as its best plan so far would, and spends any tries that are
    left on finishing at random. The plan is kept for the next decision.
    """

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._plan: MovePlan = ()

    def search(self, look: Lookahead, seat: int, options: Sequence[Answer]) -> Answer:
        question = look.question
        planned, self._plan = next_in(self._plan, question, options)
        if len(options) == 1:
            return options[0]
        order = [*planned, *self.dice.shuffled(option for option in options if option not in planned)]
        # Free actions come last, so that each is evaluated by what it adds to the best move without it.
        free = [option for option in order if question.is_free(option)]
        climb = _Climb(look, seat, order[0], self._plan)
        open_ended = [
            option for option in order if (option in planned or option not in free) and climb.attempt(option, True)
        ]
        spare = (_TRIES_AT_FIRST if not planned else _TRIES_LATER) - len(options)
        for number in range(min(spare, _MOST_TRIES_EACH * len(open_ended))):
            climb.attempt(open_ended[number % len(open_ended)], False)
        for option in free:
            climb.attempt(option, True)
        self._plan = climb.rest
        return climb.option


class _Climb:
    """The best way found so far to play the rest of a move."""

    def __init__(self, look: Lookahead, seat: int, option: Answer, rest: MovePlan) -> None:
        self.look, self.seat, self.option, self.rest = look, seat, option, rest
        self.merit: tuple[int, int] | None = None
        """The lead that it gives, and then a preference for no free action."""

    def attempt(self, option: Answer, follows_plan: bool) -> bool:
        """Try the option once. True if there was more to decide after it, so that another try could differ."""
        look = self.look
        look.restart()
        is_free, plan = look.question.is_free(option), self.rest if follows_plan else ()
        if is_free and option != self.option:
            plan = ((look.question.site, self.option), *plan)
        rest = look.finish_move(self.seat, look.start, plan) if look.play(option) else None
        if rest is None or (lead := leads(look)) is None:
            return False
        merit = lead[self.seat], -is_free
        if self.merit is None or merit > self.merit:
            self.merit, self.option, self.rest = merit, option, rest
        return bool(rest)
