"""The order in which the search tries a question's options.

The first legal option of a random order is uniform over the legal ones, at every question of a move. A question's
order depends only on the key and on how many came before it, never on how far the search has looked. A *cursor* holds
that count, how much of a plan has been used, and whether the last question was a real choice for the plan's seat.
"""

from typing import Final

from rulewright.core.bytecode import PLAYER, POINT, OrderKind, PointField
from rulewright.core.c import Bits, Truth, Word, Words, cast, cfunc, inline
from rulewright.core.chance import draw_below, mix
from rulewright.core.heap import allocate, move_up
from rulewright.core.operators import last
from rulewright.core.options import is_any_time, is_free
from rulewright.core.vm import PLAN, Vm, point_of
from rulewright.core.words import ABSENT, EMPTY, LENGTH_MASK, are_equal, contains, item, items, size

_PLAN_SHIFT: Final = 32
WAS_A_CHOICE: Final = 2**56

# An arrangement is these words, and then the options. Those after the first `_SETTLED` are drawn only when needed.
COUNT: Final = 0
LATER: Final = 1
"""The cursor for the questions that follow."""
_SETTLED: Final = 2
_SHUFFLE_KEY: Final = 3
_OPTIONS: Final = 4


@cfunc
@inline
def arrange(m: Vm, order: Word, cursor: Word, frame: Word, options: Word) -> Words:
    count = size(options)
    arranged = allocate(m, _OPTIONS + count)
    cursor &= WAS_A_CHOICE - 1
    arranged[COUNT], arranged[LATER], arranged[_SETTLED] = count, cursor, count
    is_reversed = order == OrderKind.DECLINING_FIRST and point_of(m, frame)[PointField.IS_DECLINABLE] != 0
    for index in range(count):
        arranged[_OPTIONS + index] = items(options)[count - 1 - index if is_reversed else index]
    if order == OrderKind.RANDOM:
        arranged[LATER], arranged[_SETTLED], arranged[_SHUFFLE_KEY] = cursor + 1, 0, m.order_key + cursor
    elif order == OrderKind.PLANNED:
        _follow_plan(m, arranged, cursor, frame, options)
    return arranged


@cfunc
@inline
def nth_option(arranged: Words, index: Word) -> Word:
    """To be called for each index in turn."""
    left, options = arranged[COUNT] - index, arranged + _OPTIONS + index
    if left > 1 and index >= arranged[_SETTLED]:
        drawn: Word = draw_below(cast(Bits, arranged[_SHUFFLE_KEY]), left, left)
        option = options[drawn]
        move_up(options, drawn)
        return option
    return options[0]


@cfunc
def _follow_plan(m: Vm, arranged: Words, cursor: Word, frame: Word, options: Word) -> None:
    """The seat's planned answer first, and then the other options at random."""
    point, seat, used = point_of(m, frame), item(frame, PLAYER), cursor >> _PLAN_SHIFT
    has_free = point[PointField.FREE] != EMPTY
    if size(options) == 1 and not has_free:
        return
    arranged[_SETTLED] = 0
    if seat != m.order_seat and point[PointField.IS_SIMULTANEOUS]:
        arranged[_SHUFFLE_KEY] = mix(m.order_deal, seat)  # so that all of the seat's options meet the same
        return
    planned: Word = ABSENT
    if seat == m.order_seat and (found := planned_at(m.roots[PLAN], used, frame, options)) < size(m.roots[PLAN]):
        planned, used = item(item(m.roots[PLAN], found), 1), found + 1
        arranged[_OPTIONS], arranged[_SETTLED] = planned, 1
    if planned != ABSENT or has_free or is_any_time(last(m, options)):
        # Free actions taken at random would squander what the move is about to be evaluated by.
        count = arranged[_SETTLED]
        for index in range(size(options)):
            option = items(options)[index]
            if not are_equal(option, planned) and not is_free(point, option):
                arranged[_OPTIONS + count], count = option, count + 1
        arranged[COUNT] = count
    arranged[_SHUFFLE_KEY] = m.order_key + (cursor & LENGTH_MASK)
    arranged[LATER] = (cursor & LENGTH_MASK) + 1 | used << _PLAN_SHIFT | (WAS_A_CHOICE if seat == m.order_seat else 0)


@cfunc
def planned_at(plan: Word, start: Word, frame: Word, options: Word) -> Word:
    """Where, from `start` on, a plan first has one of these options for this question; or else the plan's size.

    A plan is one player's answers in a move, each as a pair of a question's point and the answer."""
    for index in range(start, size(plan)):
        if item(items(plan)[index], 0) == item(frame, POINT) and contains(options, item(items(plan)[index], 1)):
            return index
    return size(plan)


@cfunc
def is_free_action_planned(m: Vm, cursor: Word, frame: Word) -> Truth:
    """The planned order takes no other free action."""
    plan = m.roots[PLAN]
    for index in range((cursor & WAS_A_CHOICE - 1) >> _PLAN_SHIFT, size(plan)):
        if item(items(plan)[index], 0) == item(frame, POINT) and is_free(
            point_of(m, frame), item(items(plan)[index], 1)
        ):
            return True
    return False
