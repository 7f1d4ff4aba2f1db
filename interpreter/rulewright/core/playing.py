"""The one loop that plays."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from rulewright.core.bytecode import CHANCE, CHOICE, DRAWS, POINT, TURN, GameField, OrderKind, PointField
from rulewright.core.c import NULL, Truth, Word, cclass, cfunc, check_signals, final, inline
from rulewright.core.chance import draw_below, mix
from rulewright.core.heap import FIRST_MARK, mark_of, pair
from rulewright.core.operators import append
from rulewright.core.options import candidates
from rulewright.core.orders import WAS_A_CHOICE
from rulewright.core.search import ANSWER, CURSOR
from rulewright.core.steps import (
    IS_ASKED,
    OPTIONS,
    chooser,
    is_finished,
    is_left_to_chance,
    legal,
    take_step,
    waits_for,
)
from rulewright.core.trials import first_solution
from rulewright.core.vm import (
    FRAME,
    KNOWN,
    PLAN,
    PLAYED,
    Vm,
    collect,
    decode,
    get,
    is_due_for_collection,
    point_of,
    refuel,
)
from rulewright.core.words import EMPTY, FALSE, NONE, TRUE, item, size
from rulewright.values.faults import NOTHING_TO_CHOOSE, DeadEnd, Stuck

_LONGEST_MOVE: Final = 80
"""In steps. A bot evaluates a longer move where it has got to."""
_STEPS_BETWEEN_SIGNALS: Final = 64


@cclass
class Steering:
    """This one lets the generator draw for chance, and goes on until a player must be asked."""

    order: Word
    """Unless it is none, nobody is asked: each player takes the first legal option in this order."""

    @cfunc
    def stops(self, m: Vm) -> Truth:
        """Called before each question of any sort."""
        return False

    @cfunc
    def outcome(self, m: Vm, outcomes: Word) -> Word:
        return item(outcomes, draw_below(m.random_seed, get(m, DRAWS), size(outcomes)))


@final
@cclass
class SteeringByPolicy(Steering):
    """Asks the methods of a `Policy`, as far as it has its own."""

    is_over: Callable[[], bool] | None
    position_among: Callable[[Sequence[Any]], int | None] | None

    @cfunc
    def stops(self, m: Vm) -> Truth:
        return self.is_over is not None and self.is_over()

    @cfunc
    def outcome(self, m: Vm, outcomes: Word) -> Word:
        if self.position_among is None:
            return Steering.outcome(self, m, outcomes)
        m.is_lent = True
        try:
            index = self.position_among(decode(m, outcomes))
        finally:
            m.is_lent = False
        return Steering.outcome(self, m, outcomes) if index is None else item(outcomes, index)


@final
@cclass
class SteeringToTheEndOfAMove(Steering):
    seat: Word
    start: Word
    since: Word

    @cfunc
    def stops(self, m: Vm) -> Truth:
        checked, self.since = self.since, m.step_number
        return m.step_number - self.start >= _LONGEST_MOVE or has_move_ended(m, self.seat, checked)


@final
@cclass
class SteeringToAChoice(Steering):
    last_step: Word

    @cfunc
    def stops(self, m: Vm) -> Truth:
        return m.step_number >= self.last_step or chooser(m) != NONE


@cfunc
def run_on(m: Vm, steering: Steering) -> None:
    """Answer questions until the game ends, the steering stops or a player is asked.

    With an order, `KNOWN` must be none or have been found in that order.
    """
    cursor: Word = 0
    while not is_finished(m) and not steering.stops(m):
        tidy_up(m)
        frame = m.roots[FRAME]
        if steering.order != NONE and chooser(m) != NONE:
            refuel(m)
            solution = first_solution(m, frame, steering.order, cursor, m.roots[KNOWN])
            if solution == NONE:
                raise Stuck
            cursor = item(solution, CURSOR)
            if cursor & WAS_A_CHOICE:
                m.roots[PLAYED] = append(m, m.roots[PLAYED], pair(m, item(frame, POINT), item(solution, ANSWER)))
            take_step(m, item(solution, ANSWER), NONE, solution)
        elif waits_for(m) == CHANCE:
            refuel(m)
            _draw_among(m, candidates(m, frame), steering)
        elif item(legal(m), IS_ASKED) == TRUE:
            return
        elif is_left_to_chance(m):
            _draw_among(m, item(legal(m), OPTIONS), steering)
        elif item(legal(m), OPTIONS) != EMPTY:
            take_step(m, item(item(legal(m), OPTIONS), 0), FALSE, NONE)
            if steering.order != NONE:
                m.roots[KNOWN] = NONE
        else:
            raise Stuck


@cfunc
def play_rest_of_move(m: Vm, seat: Word, since: Word) -> None:
    """In the planned order."""
    steering: SteeringToTheEndOfAMove = SteeringToTheEndOfAMove.__new__(SteeringToTheEndOfAMove)
    steering.order, steering.seat, steering.start, steering.since = OrderKind.PLANNED, seat, m.step_number, since
    run_on(m, steering)


@cfunc
def play_moves(m: Vm, mover: Word, since: Word, moves: Word) -> None:
    """Finish the move under way, and play more at random, to make so many. `PLAYED` gets the first one's answers."""
    count: Word = 0
    for number in range(moves):
        if is_finished(m):
            break
        play_rest_of_move(m, mover, since)
        count = count if number else 0 if m.roots[PLAYED] == EMPTY else item(m.roots[PLAYED], 0)
        mover, since = max(chooser(m), 0), m.step_number
        m.order_seat, m.order_key, m.roots[PLAN], m.roots[KNOWN] = mover, mix(m.order_key, 0), EMPTY, NONE
    while m.roots[PLAYED] != EMPTY and item(m.roots[PLAYED], 0) > count:
        m.roots[PLAYED] = item(m.roots[PLAYED], 2)


@cfunc
def play_until_a_choice(m: Vm, most_steps: Word) -> None:
    """Answer for chance and automata."""
    steering: SteeringToAChoice = SteeringToAChoice.__new__(SteeringToAChoice)
    steering.order, steering.last_step = NONE, m.step_number + most_steps
    run_on(m, steering)


@cfunc
@inline
def _draw_among(m: Vm, outcomes: Word, steering: Steering) -> None:
    if outcomes == EMPTY:
        raise DeadEnd(NOTHING_TO_CHOOSE)
    take_step(m, steering.outcome(m, outcomes), FALSE, NONE)


@cfunc
@inline
def tidy_up(m: Vm) -> None:
    """Between steps nobody holds a word outside the machine, so all the garbage can go."""
    if m.hosts_running:
        raise RuntimeError("Two threads are using one state. Give each a clone of its own.")
    if m.step_number % _STEPS_BETWEEN_SIGNALS == 0:
        check_signals()
    if is_due_for_collection(m, FIRST_MARK, m.survivors) and not m.is_lent:
        collect(m, FIRST_MARK, NULL, 0)
        m.survivors = mark_of(m)


@cfunc
def opens_simultaneous_choices(m: Vm) -> Truth:
    """Whether the question is the first of a `simultaneously`, so that nobody has chosen yet."""
    slot = m.game[GameField.OPENING_CHOOSERS]
    if slot == NONE or waits_for(m) != CHOICE:
        return False
    return point_of(m, m.roots[FRAME])[PointField.IS_SIMULTANEOUS] != 0 and size(get(m, slot)) > 0


@cfunc
def has_move_ended(m: Vm, seat: Word, since: Word) -> Truth:
    """Whether the seat's move, which was under way after the step `since`, is over.

    A simultaneous choice shows its worth only once all have chosen, so the others' choices are then part of the move.
    """
    if is_finished(m) or m.turn_changed_in > since:
        return True
    is_simultaneous = point_of(m, m.roots[FRAME])[PointField.IS_SIMULTANEOUS] != 0
    if get(m, TURN) == seat or (is_simultaneous and not opens_simultaneous_choices(m)):
        return False
    return (chooser(m) != seat and chooser(m) != NONE) or (is_simultaneous and m.step_number > since)
