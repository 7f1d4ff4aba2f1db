"""What the search is asked: whether an option is legal, which is the first that is, and why one is not."""

from typing import Any

from rulewright.core.bytecode import PLAYER, RISKY, GameField, OrderKind, PointField
from rulewright.core.c import Truth, Word, cfunc, inline, native
from rulewright.core.chance import draw_below
from rulewright.core.interpreter import advance, call_on_frame
from rulewright.core.operators import concatenated, without_position
from rulewright.core.options import (
    among_actions,
    any_time_actions,
    as_action,
    candidates,
    is_among,
    is_any_time,
    offering_any_time_actions,
)
from rulewright.core.orders import COUNT, LATER, arrange, is_free_action_planned, nth_option
from rulewright.core.search import ANSWER, OFFERED, REST, Search, new_search, new_solution
from rulewright.core.vm import RESULT, Vm, point_of
from rulewright.core.words import EMPTY, FALSE, NONE, are_equal, item, items, size, truth


@cfunc
@inline
def _trial(m: Vm, search: Search, function: Word, frame: Word, answer: Word, cursor: Word, explains: Truth) -> Word:
    observers, stops_when_safe, outer_explains = m.observers, m.stops_when_safe, m.explains
    m.observers, m.stops_when_safe, m.explains = observers | 1 << search.player, True, explains
    try:
        return search.after(m, function, frame, answer, cursor, 0)
    finally:
        m.observers, m.stops_when_safe, m.explains = observers, stops_when_safe, outer_explains


@cfunc
def answered(m: Vm, frame: Word, answer: Word) -> Word:
    """Answer a question, and run until something waits."""
    return advance(m, call_on_frame(m, point_of(m, frame)[PointField.RESUME], frame, answer), False)


@cfunc
def solution_for(m: Vm, frame: Word, option: Word, order: Word, cursor: Word, known: Word) -> Word:
    """`NONE` if the option is not legal. Afterwards `m.audience` tells whether a secret ruled it out.

    With an `order`, the solution is meant to be played, and the move's later options are tried in that order. `known`
    is a solution from this very position, or none.
    """
    point = point_of(m, frame)
    if is_any_time(option):
        found = solution_for(m, offering_any_time_actions(m, frame), as_action(m, option), order, cursor, NONE)
        return NONE if found == NONE else new_solution(m, frame, option, cursor, item(found, REST))
    if is_among(point[PointField.FALLBACK], option) and _has_ordinary_action(m, frame, known):
        return NONE
    if known != NONE and are_equal(item(known, ANSWER), option):
        return known
    if item(frame, RISKY) == FALSE:
        return new_solution(m, frame, option, cursor, 0)
    audience, m.fuel = m.audience, m.full_tank
    search = new_search(m, item(frame, PLAYER), OrderKind.DECLINING_FIRST if order == NONE else order, order != NONE)
    rest = _trial(m, search, point[PointField.RESUME], frame, option, cursor, False)
    if rest == NONE:
        return NONE
    m.audience = audience
    return new_solution(m, frame, option, cursor, rest)


@cfunc
def _has_ordinary_action(m: Vm, frame: Word, known: Word) -> Truth:
    point, actions = point_of(m, frame), candidates(m, frame)
    for index in range(size(actions)):
        action = items(actions)[index]
        if not is_among(point[PointField.FALLBACK], action) and not is_among(point[PointField.FREE], action):
            if solution_for(m, frame, action, NONE, 0, known) != NONE:
                return True
    return False


@cfunc
def first_solution(m: Vm, frame: Word, order: Word, cursor: Word, known: Word) -> Word:
    """The first legal option in an order. `known` is what the search found for this position at an earlier question.

    That search left out the free actions. It tried the others in this same order, but did not withhold the fallbacks.
    """
    point = point_of(m, frame)
    has_free = point[PointField.FREE] != EMPTY or m.game[GameField.ANY_TIME] != NONE
    if order == OrderKind.PLANNED:
        has_free = has_free and is_free_action_planned(m, cursor, frame)
    if known != NONE and not has_free and not is_among(point[PointField.FALLBACK], item(known, ANSWER)):
        return known
    own = candidates(m, frame) if known == NONE or item(known, OFFERED) == NONE else item(known, OFFERED)
    beside = any_time_actions(m, frame, own) if has_free else EMPTY
    if order == OrderKind.RANDOM:
        return _first_at_random(m, frame, own, beside, cursor, known)
    arranged = arrange(m, order, cursor, frame, concatenated(m, own, beside))
    for index in range(arranged[COUNT]):
        solution = solution_for(m, frame, nth_option(arranged, index), order, arranged[LATER], known)
        if solution != NONE:
            return solution
    return NONE


@cfunc
@inline
def _first_at_random(m: Vm, frame: Word, own: Word, beside: Word, cursor: Word, known: Word) -> Word:
    """The free actions are shuffled in among the others, which keep their order, so `known` still holds."""
    names = point_of(m, frame)[PointField.FREE]
    ordinary = arrange(m, OrderKind.RANDOM, cursor, frame, among_actions(m, own, names, False))
    free = concatenated(m, among_actions(m, own, names, True), beside)
    is_ruled_out: Truth = known != NONE
    tried: Word = 0
    while left := ordinary[COUNT] - tried + size(free):
        drawn: Word = left if free == EMPTY else draw_below(~(m.order_key + cursor), left, left)
        if drawn < size(free):
            option, free = items(free)[drawn], without_position(m, free, drawn)
        else:
            option, tried = nth_option(ordinary, tried), tried + 1
            if is_ruled_out and not are_equal(option, item(known, ANSWER)):
                continue
            is_ruled_out = False
        if (solution := solution_for(m, frame, option, OrderKind.RANDOM, ordinary[LATER], known)) != NONE:
            return solution
    return NONE


@cfunc
def why_not(m: Vm, frame: Word, option: Word) -> Any:
    """The deepest dead end behind an option; None if it can be finished."""
    if is_any_time(option):
        frame, option = offering_any_time_actions(m, frame), as_action(m, option)
    m.fuel, search = m.full_tank, new_search(m, item(frame, PLAYER), OrderKind.DECLINING_FIRST, False)
    solution = _trial(m, search, point_of(m, frame)[PointField.RESUME], frame, option, 0, True)
    return search.failure if solution == NONE else None


@native
def can_finish(m: Vm, player: Word, block: Word) -> Word:
    if m.stop:
        return FALSE
    # In real play, only this player's knowledge would bound the trial.
    result, is_exact = m.roots[RESULT], m.trial_is_exact and not m.observers & ~(1 << player)
    search = new_search(m, player, OrderKind.DECLINING_FIRST, False)
    solution = _trial(m, search, item(block, 0), block, m.game[GameField.END], 0, False)
    m.roots[RESULT], m.trial_is_exact = result, is_exact
    return truth(solution != NONE)
