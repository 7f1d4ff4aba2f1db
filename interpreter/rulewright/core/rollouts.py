"""Rollouts of the round that follows a move.

Random moves are so much worse than real ones that they would hide what the first move was worth. So each later move is
the best of a few tries. A good one is remembered and tried again after every first move, which makes the rollouts
both better and more alike as the search goes on.
"""

from collections.abc import Callable
from typing import Any, Final

from rulewright.core.bytecode import GameField
from rulewright.core.c import Bits, Word, cclass, cfunc, final
from rulewright.core.chance import draw_below, mix
from rulewright.core.judging import Judge, attempted, recover_from_fault, worth_of
from rulewright.core.machine import Machine
from rulewright.core.operators import without_position
from rulewright.core.playing import play_rest_of_move, play_until_a_choice
from rulewright.core.steps import chooser, take_back, take_step
from rulewright.core.vm import CLIMB, KNOWN, PLAN, PLAYED, decode, encode
from rulewright.core.words import ABSENT, EMPTY, NONE, size
from rulewright.values.faults import DeadEnd, Fault, Stuck

_REMEMBERED: Final = 3
_NEW_TRIES: Final = 5
_NEW_TRIES_OF_OTHERS: Final = 2
_ANY_STEPS: Final = 2**32


@final
@cclass
class Rollouts:
    """It lasts a whole game."""

    key: Bits
    draws: Word
    tries: Word
    best_plans: dict[tuple[int, int], list[Any]]
    """For the nth move of a rollout and its player, the plans that were last found best."""

    def __init__(self, key: Bits) -> None:
        self.key, self.best_plans = key, {}

    def lead_after(
        self, judge_of: Callable[[int], Judge], seat: Word, option: object, plan: object, deal: Bits
    ) -> tuple[int | None, int]:
        """The seat's lead after its own move and as many more as there are players, or None if the rules go wrong; and
        how many moves were tried. It is all taken back."""
        judge: Judge = judge_of(seat)
        m = judge.m
        start, m.order_deal, self.tries = m.step_number, deal, 1
        try:
            take_step(m, encode(m, option), NONE, NONE)
            _play_by_plan(self, m, seat, start, encode(m, plan))
            for number in range(m.game[GameField.PLAYERS]):
                play_until_a_choice(m, _ANY_STEPS)
                if (mover := chooser(m)) != NONE:
                    known = self.best_plans.setdefault((number, mover), [])
                    _play_best_try(self, judge_of(mover), known, _NEW_TRIES if mover == seat else _NEW_TRIES_OF_OTHERS)
            lead = worth_of(judge)
        except (DeadEnd, Fault, RecursionError, Stuck):
            recover_from_fault(m)
            lead = None
        take_back(m, start)
        return lead, self.tries


@cfunc
def _drawn_key(rollouts: Rollouts) -> Bits:
    rollouts.draws += 1
    return mix(rollouts.key, rollouts.draws)


@cfunc
def _play_by_plan(rollouts: Rollouts, m: Machine, mover: Word, since: Word, plan: Word) -> None:
    m.order_seat, m.order_key = mover, _drawn_key(rollouts)
    m.roots[PLAN], m.roots[PLAYED], m.roots[KNOWN] = plan, EMPTY, NONE
    play_rest_of_move(m, mover, since)


@cfunc
def _play_best_try(rollouts: Rollouts, judge: Judge, known: list[Any], new_tries: Word) -> None:
    """The root `CLIMB` holds the best plan so far."""
    m, most = judge.m, None
    m.roots[CLIMB] = EMPTY
    for number in range(len(known) + new_tries):
        plan = encode(m, known[number]) if number < len(known) else _mutated(m, m.roots[CLIMB], _drawn_key(rollouts))
        merit = attempted(judge, ABSENT, plan, _drawn_key(rollouts))
        rollouts.tries += 1
        if merit is not None and (most is None or merit > most):
            most, m.roots[CLIMB] = merit, m.roots[PLAYED]
    if (best := decode(m, m.roots[CLIMB])) in known:
        known.remove(best)
    known.insert(0, best)
    del known[_REMEMBERED:]
    _play_by_plan(rollouts, m, judge.seat, m.step_number, m.roots[CLIMB])


@cfunc
def _mutated(m: Machine, plan: Word, key: Bits) -> Word:
    """The plan without one of its answers, which will then be random; or now and then, without any."""
    gap: Word = draw_below(key, 0, size(plan) + 1 + size(plan) // 3)
    return without_position(m, plan, gap) if gap < size(plan) else EMPTY
