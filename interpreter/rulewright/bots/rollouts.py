"""Rollouts of the round that follows a move.

Random moves are so much worse than real ones that they would hide what the first move was worth. So each later move is
the best of a few tries. A good one is remembered and tried again after every first move, which makes the rollouts
both better and more alike as the search goes on.
"""

from collections import defaultdict

from rulewright.bots.lookahead import Lookahead
from rulewright.chance import Dice
from rulewright.engine import Answer, MovePlan

_REMEMBERED = 3
_NEW_TRIES = 5
_NEW_TRIES_OF_OTHERS = 2


class Rollouts:
    def __init__(self) -> None:
        self.tries = 0
        """The moves tried, each of which counts as an iteration."""
        self._best_plans: dict[tuple[int, int], list[MovePlan]] = defaultdict(list)
        """For the nth move of a rollout and its player, the plans that were last found best."""

    def lead_after(self, look: Lookahead, seat: int, option: Answer, plan: MovePlan) -> int | None:
        """The seat's lead after its own move, and as many more as there are players."""
        state = look.state
        look.restart()
        self.tries += 1
        if not look.play(option) or look.finish_move(seat, look.start, plan) is None:
            return None
        for number in range(look.players):
            if not look.run_until(lambda: state.chooser is not None):
                return None
            if (mover := state.chooser) is None:
                break
            new_tries = _NEW_TRIES if mover == seat else _NEW_TRIES_OF_OTHERS
            self._play_best_try(look, mover, self._best_plans[number, mover], new_tries)
        return look.lead(seat)

    def _play_best_try(self, look: Lookahead, mover: int, known: list[MovePlan], new_tries: int) -> None:
        best: MovePlan = ()
        start, most = look.state.length, None
        for number in range(len(known) + new_tries):
            plan = known[number] if number < len(known) else _mutated(best, look.dice)
            self.tries += 1
            if (found := look.attempt(mover, plan)) and (most is None or found[0] > most):
                most, best = found
        known[:] = [best, *(plan for plan in known if plan != best)][:_REMEMBERED]
        look.finish_move(mover, start, best)


def _mutated(plan: MovePlan, dice: Dice) -> MovePlan:
    """The plan without one of its answers, which will then be random; or now and then, without any."""
    gap = dice.below(len(plan) + 1 + len(plan) // 3)
    return plan[:gap] + plan[gap + 1 :] if gap < len(plan) else ()
