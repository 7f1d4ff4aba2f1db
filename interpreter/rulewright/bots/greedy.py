"""A bot that takes the best move that it can find, and does not think about the reply."""

from collections.abc import Sequence
from typing import Any

from rulewright.bots.judging import leads
from rulewright.bots.lookahead import Line, Lookahead
from rulewright.bots.searching import SearchingBot

_TRIES = 12


class GreedyBot(SearchingBot):
    """A move is often many decisions, with too many ways through to try them all. So each option is tried a few times,
    with the rest of the move played at random. The best line is kept for the next decision, which can only better it.
    """

    def __init__(self, seed: int) -> None:
        super().__init__(seed)
        self._plan: Line = []

    def search(self, look: Lookahead, seat: int, options: Sequence[Any]) -> Any:
        plan, untried = self._plan, list(options)
        while plan and plan[0] not in options:
            plan = plan[1:]  # the game answers a lone option without asking
        if len(options) == 1:
            self._plan = plan[1:]
            return options[0]
        shuffled = [untried.pop(self.dice.below(len(untried))) for _ in options]
        best: tuple[tuple[int, bool], Line] | None = None
        queue = [plan] * bool(plan) + [[option] for option in shuffled]
        for start in queue:
            look.back_to(look.start)
            is_free = look.is_free(start[0])
            rest = look.finish_move(seat, look.start, start[1:]) if look.play(start[0]) else None
            if rest is None or (lead := leads(look)) is None:
                continue
            if best is None or (lead[seat], not is_free) > best[0]:
                best = (lead[seat], not is_free), [start[0], *rest]
            if rest and len(start) == 1 and len(queue) < _TRIES:
                queue.append(start)
        line = best[1] if best else shuffled
        self._plan = line[1:] if best else []
        return line[0]
