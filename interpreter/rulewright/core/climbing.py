"""The search of `greedy`, `expert` and the strategies: hill climbing over one move.

A move is often many decisions, with too many ways through them to try all. So at each decision the climb tries every
option, finishing the move as its best plan so far would. Tries that are left go to the options that have done best,
with some of their plans drawn again. It then takes the best option and goes on to the next decision, for as long as
the seat learns nothing new on the way.
"""

from typing import Any, Final

from rulewright.core.bytecode import POINT, GameField, PointField
from rulewright.core.c import Bits, Truth, Word, Words, cclass, cfunc, final, inline
from rulewright.core.chance import draw_below, mix
from rulewright.core.heap import allocate, as_tuple, copy_words, pair, tuple_of
from rulewright.core.judging import Judge, attempted, recover_from_fault, step_with_sums
from rulewright.core.openness import may_name_a_secret
from rulewright.core.operators import with_last, without_position
from rulewright.core.options import is_free, with_any_time_actions
from rulewright.core.orders import planned_at
from rulewright.core.playing import has_move_ended
from rulewright.core.steps import AUDIENCE, WRITES, chooser
from rulewright.core.vm import CLIMB, FRAME, PLAYED, RECENT, Vm, decode, encode, point_of, refuel
from rulewright.core.words import EMPTY, NONE, contains, index_in, item, items, size
from rulewright.values.faults import DeadEnd, Fault

_MOST_TRIES_EACH: Final = 6
_STEPS_BETWEEN_FREE_TRIES: Final = 3
"""The free actions stand beside every decision of a move, and seldom look better than at the one before."""

# The root `CLIMB` is these fields. Any try may collect garbage, so no word of them is kept across one.
_BEST_PLAN: Final = 0
_IN_ORDER: Final = 1
"""The decision's options: the planned one first, and the free actions last."""
_OWN_PLANS: Final = 2
"""For each of those, the best way on that has been found."""
_FREE_TRIED: Final = 3
_CLIMB_SIZE: Final = 4


@final
@cclass
class Climber:
    """It lasts a whole game."""

    tries_at_first: Word
    tries_later: Word
    """How many to make in all at a decision, unless it has more options than that."""
    key: Bits
    draws: Word
    plan: Any
    """How the last climb meant to go on."""
    habits: dict[Any, Any]
    """For each option with which a move has begun, the best way on that was found then."""

    judge: Judge
    merits: list[Any]
    """For each option, that of its own plan, or None."""
    best: Word
    merit: Any
    """That of the best plan, or None until one has been tried."""
    free_tried_at: Word

    def __init__(self, key: Bits, tries_at_first: Word, tries_later: Word) -> None:
        self.key, self.tries_at_first, self.tries_later = key, tries_at_first, tries_later
        self.plan, self.habits = (), {}

    def climb(self, judge: Judge, options: tuple[Any, ...], deal: Bits, most: Word) -> list[tuple[int, Any, Any]]:
        """Up to so many answers, each with its number of steps from here and its point. They are left played."""
        m, since = judge.m, judge.m.step_number
        self.judge, self.merit, m.order_deal = judge, None, deal
        held = allocate(m, _CLIMB_SIZE)
        held[_BEST_PLAN], held[_IN_ORDER] = encode(m, self.plan), encode(m, options)
        held[_OWN_PLANS], held[_FREE_TRIED], m.roots[CLIMB] = EMPTY, EMPTY, as_tuple(held, _CLIMB_SIZE)
        intents = []
        while True:
            answer = _best_answer(self, m)
            intents.append((m.step_number - since, decode(m, item(m.roots[FRAME], POINT)), decode(m, answer)))
            is_last = self.merit is None or _held(m)[_BEST_PLAN] == EMPTY or len(intents) >= most
            if is_last or not _goes_on_as_foreseen(judge, answer, since):
                break
        self.plan, m.roots[CLIMB] = decode(m, _held(m)[_BEST_PLAN]), NONE
        return intents


@cfunc
@inline
def _held(m: Vm) -> Words:
    return items(m.roots[CLIMB])


@cfunc
@inline
def _drawn_below(climber: Climber, outcomes: Word) -> Word:
    climber.draws += 1
    return draw_below(climber.key, climber.draws, outcomes)


@cfunc
def _best_answer(climber: Climber, m: Vm) -> Word:
    is_planned: Truth = _follow_best_plan(m)
    count, is_known = size(_held(m)[_IN_ORDER]), is_planned and climber.merit is not None
    if count == 1 and climber.merit is not None:
        return item(_held(m)[_IN_ORDER], 0)
    ordinary = _put_in_order(climber, m, is_planned)
    climber.best, climber.merits = 0, [climber.merit if is_known else None] + [None] * (count - 1)
    climber.merit = climber.merits[0]
    items(_held(m)[_OWN_PLANS])[0] = _held(m)[_BEST_PLAN] if is_known else EMPTY
    for index in range(is_known, ordinary):
        _try(climber, m, index, _held(m)[_BEST_PLAN] if is_planned else _habit(climber, m, index))
    tries = climber.tries_later if is_planned else climber.tries_at_first
    _try_the_best_again(climber, m, ordinary, tries - ordinary)
    for index in range(0 if is_planned else ordinary):
        if (own := item(_held(m)[_OWN_PLANS], index)) != EMPTY:
            climber.habits[_habit_key(m, index)] = decode(m, own)
    if ordinary < count:
        _try_free_actions(climber, m, ordinary, is_known)
    return item(_held(m)[_IN_ORDER], climber.best)


@cfunc
def _follow_best_plan(m: Vm) -> Truth:
    """If the plan has an answer here, put that first, and leave only what follows it in the plan."""
    plan, options = _held(m)[_BEST_PLAN], _held(m)[_IN_ORDER]
    _held(m)[_IN_ORDER] = options = tuple_of(m, items(options), size(options))
    at = planned_at(plan, 0, m.roots[FRAME], options)
    if at == size(plan):
        return False
    index = index_in(options, item(items(plan)[at], 1))
    items(options)[0], items(options)[index] = items(options)[index], items(options)[0]
    _held(m)[_BEST_PLAN] = tuple_of(m, items(plan) + at + 1, size(plan) - at - 1)
    return True


@cfunc
def _put_in_order(climber: Climber, m: Vm, is_planned: Truth) -> Word:
    """Shuffle the options after the planned one. Gives how many come before the free actions."""
    options, count = items(_held(m)[_IN_ORDER]), size(_held(m)[_IN_ORDER])
    point, plans = point_of(m, m.roots[FRAME]), allocate(m, count)
    ordinary: Word = is_planned
    for index in range(is_planned, count):
        other = index + _drawn_below(climber, count - index)
        options[index], options[other] = options[other], options[index]
        if not is_free(point, options[index]):
            options[index], options[ordinary] = options[ordinary], options[index]
            ordinary += 1
    for index in range(count):
        plans[index] = EMPTY
    _held(m)[_OWN_PLANS] = as_tuple(plans, count)
    return ordinary


@cfunc
def _try(climber: Climber, m: Vm, index: Word, plan: Word) -> None:
    """A free action is taken only if it betters the move."""
    climber.draws += 1
    merit = attempted(climber.judge, item(_held(m)[_IN_ORDER], index), plan, mix(climber.key, climber.draws))
    if merit is None:
        return
    if climber.merits[index] is None or merit > climber.merits[index]:
        climber.merits[index], items(_held(m)[_OWN_PLANS])[index] = merit, m.roots[PLAYED]
    if climber.merit is None or merit > climber.merit or (merit == climber.merit and _is_plainer(climber, m, index)):
        climber.merit, climber.best, _held(m)[_BEST_PLAN] = merit, index, m.roots[PLAYED]


@cfunc
def _is_plainer(climber: Climber, m: Vm, index: Word) -> Truth:
    point, options = point_of(m, m.roots[FRAME]), _held(m)[_IN_ORDER]
    return is_free(point, item(options, climber.best)) and not is_free(point, item(options, index))


@cfunc
def _try_the_best_again(climber: Climber, m: Vm, ordinary: Word, spare: Word) -> None:
    """In rounds, after each of which the worse half drop out. Only an option with more to decide can do better."""
    left = [index for index in range(ordinary) if item(_held(m)[_OWN_PLANS], index) != EMPTY]
    for round_ in range(_MOST_TRIES_EACH if spare > 0 else 0):
        left.sort(key=climber.merits.__getitem__, reverse=True)
        del left[max((len(left) + 1) // 2, 2) if round_ else spare :]
        for index in left[:spare]:
            _try(climber, m, index, _drawn_again(climber, m, item(_held(m)[_OWN_PLANS], index)) if round_ else EMPTY)
            spare -= 1


@cfunc
def _drawn_again(climber: Climber, m: Vm, plan: Word) -> Word:
    """The plan without one of its answers, which will then be random; or now and then, without any."""
    gap = _drawn_below(climber, size(plan) + 1)
    return without_position(m, plan, gap) if gap < size(plan) else EMPTY


@cfunc
def _try_free_actions(climber: Climber, m: Vm, first: Word, is_known: Truth) -> None:
    """Each is judged by what it adds to the best move so far, since the question is asked again after it."""
    if not is_known or m.step_number - climber.free_tried_at >= _STEPS_BETWEEN_FREE_TRIES:
        _held(m)[_FREE_TRIED], climber.free_tried_at = EMPTY, m.step_number
    for index in range(first, size(_held(m)[_IN_ORDER])):
        option, plan = item(_held(m)[_IN_ORDER], index), _held(m)[_BEST_PLAN]
        if not contains(_held(m)[_FREE_TRIED], option):
            start = allocate(m, size(plan) + 1)
            start[0] = pair(m, item(m.roots[FRAME], POINT), item(_held(m)[_IN_ORDER], climber.best))
            copy_words(start + 1, items(plan), size(plan))
            _try(climber, m, index, as_tuple(start, size(plan) + 1))
            if climber.merits[index] is not None:
                _held(m)[_FREE_TRIED] = with_last(m, _held(m)[_FREE_TRIED], item(_held(m)[_IN_ORDER], index))
    if climber.best >= first:
        _held(m)[_FREE_TRIED] = EMPTY


@cfunc
def _habit_key(m: Vm, index: Word) -> Any:
    return decode(m, pair(m, item(m.roots[FRAME], POINT), item(_held(m)[_IN_ORDER], index)))


@cfunc
def _habit(climber: Climber, m: Vm, index: Word) -> Word:
    """For an option that has none, what has done best for the others may fit too."""
    habit = climber.habits.get(_habit_key(m, index))
    return _held(m)[_BEST_PLAN] if habit is None else encode(m, habit)


# ---- Going on to the next decision


@cfunc
def _goes_on_as_foreseen(judge: Judge, answer: Word, since: Word) -> Truth:
    """Give the answer. True if the seat is then asked just what it would be in any other deal."""
    m, seat = judge.m, judge.seat
    try:
        step_with_sums(judge, answer)
        if has_move_ended(m, seat, since) or chooser(m) != seat or _has_shown_anything(m, seat):
            return False
        refuel(m)
        m.audience = m.everyone
        _held(m)[_IN_ORDER] = options = with_any_time_actions(m, m.roots[FRAME])
    except (DeadEnd, Fault, RecursionError):
        recover_from_fault(m)
        return False
    point = point_of(m, m.roots[FRAME])
    for index in range(size(options)):
        if may_name_a_secret(m, seat, point, items(options)[index]):
            return False
    return options != EMPTY and not point[PointField.IS_SIMULTANEOUS] and m.audience >> seat & 1 != 0


@cfunc
def _has_shown_anything(m: Vm, seat: Word) -> Truth:
    """Whether the last step read a secret from the seat, or showed it a piece."""
    step, seen_column = m.roots[RECENT], m.game[GameField.SEEN_COLUMN]
    if not item(step, AUDIENCE) >> seat & 1:
        return True
    for index in range(WRITES, size(step), 2):
        if 0 <= items(step)[index] - seen_column < m.piece_count:
            if not items(step)[index + 1] >> seat & 1 and m.state[items(step)[index]] >> seat & 1:
                return True
    return False
