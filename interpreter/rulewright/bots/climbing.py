"""The search of `greedy`, `expert` and the strategies: hill climbing over one move.

A move is often many decisions, with too many ways through them to try all. So at each decision the climb tries every
option, finishing the move as its best plan so far would, and spends any tries that are left on finishing at random.
It then takes the best option and goes on to the next decision, for as long as the seat learns nothing new on the way.
"""

from collections.abc import Sequence
from typing import Any, NamedTuple

from rulewright.bots.lookahead import Intent, Lookahead, next_in
from rulewright.engine import Answer, MovePlan, Question

_MOST_TRIES_EACH = 4


class Effort(NamedTuple):
    """How many tries to make in all at a decision, unless it has more options than that."""

    at_first: int
    later: int


class Climb:
    def __init__(self, look: Lookahead, seat: int, plan: MovePlan, effort: Effort) -> None:
        self.plan = plan
        """The best way that is known through the rest of the move."""
        self._look, self._seat, self._effort, self._judge = look, seat, effort, look.judge(seat)
        self._merit: Any = None
        """That of the plan, and then whether it starts with no free action; None until one has been tried."""

    def intents(self, options: Sequence[Answer], most: int) -> list[Intent]:
        """The answers from the first decision on, up to so many."""
        look, intents = self._look, []
        while True:
            question = look.question
            option = self._best_of(question, options)
            intents.append(Intent(look.state.length - look.start, question.site, option))
            if self._merit is None or not self.plan or len(intents) >= most or not look.play(option):
                return intents
            if not (options := self._judge.foreseen_options(look.start)):
                return intents

    def _best_of(self, question: Question, options: Sequence[Answer]) -> Answer:
        planned, self.plan = next_in(self.plan, question, options)
        if len(options) == 1 and (self._merit is not None or not self.plan):
            return options[0]
        look, site = self._look, question.site
        order = [*planned, *look.dice.shuffled(option for option in options if option not in planned)]
        # Free actions come last, so that each is judged by what it adds to the best move without it.
        free = [option for option in order if question.is_free(option)]
        best, is_known = order[0], bool(planned) and self._merit is not None
        self._merit = (self._merit[0], best not in free) if is_known else None

        def attempt(option: Answer, plan: MovePlan) -> bool:
            """Try the option once. True if there was more to decide after it, so that another try could differ."""
            nonlocal best
            is_free = option in free
            found = look.attempt(self._judge, (option,), ((site, best), *plan) if is_free and option != best else plan)
            if found is None:
                return False
            if self._merit is None or (found[0], not is_free) > self._merit:
                self._merit, best, self.plan = (found[0], not is_free), option, found[1]
            return bool(found[1])

        open_ended = planned[:] if is_known and self.plan else []
        open_ended += [
            one for one in order[is_known:] if (one in planned or one not in free) and attempt(one, self.plan)
        ]
        spare = (self._effort.later if planned else self._effort.at_first) - len(options)
        for number in range(min(spare, _MOST_TRIES_EACH * len(open_ended))):
            attempt(open_ended[number % len(open_ended)], ())
        for option in free:
            if option != best:
                attempt(option, self.plan)
        return best
