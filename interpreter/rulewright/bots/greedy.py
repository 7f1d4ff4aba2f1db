"""A bot that takes the best move that it can find, and does not think about the reply."""

from collections.abc import Sequence

from rulewright.bots.base_bots import SearchingBot
from rulewright.bots.evaluation import leads
from rulewright.bots.lookahead import Lookahead, next_in
from rulewright.engine import Answer, MovePlan

_TRIES_AT_FIRST, _TRIES_LATER, _MOST_TRIES_EACH = 16, 8, 4


class GreedyBot(SearchingBot):
    """A move is often many decisions, with too many ways through them to try all. So this climbs a hill: at each
    decision it tries every option, finishing the move as its best plan so far would, and spends any tries that are
    left on finishing at random. The plan is kept for the next decision.
    """

    def search(self, look: Lookahead, seat: int, options: Sequence[Answer]) -> Answer:
        question = look.question
        planned, self.plan = next_in(self.plan, question, options)
        if len(options) == 1:
            return options[0]
        order = [*planned, *self.dice.shuffled(option for option in options if option not in planned)]
        # Free actions come last, so that each is evaluated by what it adds to the best move without it.
        free = [option for option in order if question.is_free(option)]
        best = order[0]
        best_merit: tuple[int, int] | None = None  # the lead, and then a preference for no free action

        def attempt(option: Answer, plan: MovePlan) -> bool:
            """Try the option once. True if there was more to decide after it, so that another try could differ."""
            nonlocal best, best_merit
            look.restart()
            if option in free and option != best:
                plan = ((question.site, best), *plan)
            rest = look.finish_move(seat, look.start, plan) if look.play(option) else None
            if rest is None or (lead := leads(look)) is None:
                return False
            merit = lead[seat], -(option in free)
            if best_merit is None or merit > best_merit:
                best_merit, best, self.plan = merit, option, rest
            return bool(rest)

        open_ended = [one for one in order if (one in planned or one not in free) and attempt(one, self.plan)]
        spare = (_TRIES_AT_FIRST if not planned else _TRIES_LATER) - len(options)
        for number in range(min(spare, _MOST_TRIES_EACH * len(open_ended))):
            attempt(open_ended[number % len(open_ended)], ())
        for option in free:
            attempt(option, self.plan)
        return best
