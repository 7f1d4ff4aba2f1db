"""The steps of a game. Each answer, whether a player's, an automatic one or chance's, is one."""

from typing import Final

from rulewright.core.bytecode import (
    CHANCE,
    CHOICE,
    DRAWS,
    FINISHED,
    PLAYER,
    TURN,
    Form,
    GameField,
    PointField,
)
from rulewright.core.c import Truth, Word, cfunc, inline
from rulewright.core.counting import count_choice, count_writes
from rulewright.core.heap import allocate, as_tuple, copy_words, pair, whole
from rulewright.core.operators import add
from rulewright.core.options import as_action, is_any_time, offering_any_time_actions, with_any_time_actions
from rulewright.core.reading import seen_by
from rulewright.core.search import ANSWER, ARRIVAL, AT_FRAME, REST
from rulewright.core.trials import answered, solution_for
from rulewright.core.vm import (
    FAILED_ANSWER,
    FRAME,
    KNOWN,
    LEGAL,
    OFFERING,
    RECENT,
    Vm,
    get,
    point_of,
    put,
    refuel,
    tell_watcher,
)
from rulewright.core.words import ABSENT, EMPTY, NONE, TRUE, are_equal, index_in, is_tuple, item, items, size, truth
from rulewright.diagnostics import limits
from rulewright.values.faults import Fault

# A step is these fields, and then its journal. `engine/session.py` describes most of them.
PREVIOUS: Final = 0
QUESTION: Final = 1
GIVEN: Final = 2
IS_CHANCE: Final = 3
WAS_ASKED: Final = 4
AUDIENCE: Final = 5
ADDRESSED: Final = 6
EARLIER_TURN_CHANGE: Final = 7
WRITES: Final = 8

# The legal options of a position.
OPTIONS: Final = 0
CANDIDATES: Final = 1
IS_ASKED: Final = 2
SOLUTIONS: Final = 3
READ_BY: Final = 4
"""The seats that may see all that was read to find them."""

_LONG_GAME: Final = 1000


@cfunc
@inline
def waits_for(m: Vm) -> Word:
    return point_of(m, m.roots[FRAME])[PointField.WAITS_FOR]


@cfunc
@inline
def is_finished(m: Vm) -> Truth:
    return waits_for(m) == FINISHED


@cfunc
@inline
def chooser(m: Vm) -> Word:
    """The player who is to choose; none if it is chance or an automaton, or the game is over."""
    player = item(m.roots[FRAME], PLAYER)
    return player if waits_for(m) == CHOICE and player < m.game[GameField.PLAYERS] else NONE


@cfunc
@inline
def is_left_to_chance(m: Vm) -> Truth:
    """An automaton that picks at random is chance too, among its legal options."""
    if waits_for(m) != CHOICE:
        return waits_for(m) == CHANCE
    automaton = item(m.roots[FRAME], PLAYER) - m.game[GameField.PLAYERS]
    return automaton >= 0 and item(m.game[GameField.AUTOMATA], automaton) == TRUE


@cfunc
@inline
def stand_at(m: Vm, frame: Word) -> None:
    """Call this whenever the slots are made to hold another position."""
    m.roots[FRAME], m.roots[LEGAL], m.roots[KNOWN], m.roots[FAILED_ANSWER] = frame, NONE, NONE, ABSENT
    m.roots[OFFERING] = NONE


@cfunc
def legal(m: Vm) -> Word:
    """For chance, its outcomes. For an automaton that takes its first option, only that one."""
    if m.roots[LEGAL] != NONE:
        return m.roots[LEGAL]
    refuel(m)
    m.audience, frame = m.everyone, m.roots[FRAME]
    options = offered = with_any_time_actions(m, frame)
    solutions: Word = EMPTY
    if waits_for(m) != CHANCE:
        most = 1 if chooser(m) == NONE and not is_left_to_chance(m) else size(offered)
        answers, found = allocate(m, most), allocate(m, most)
        count: Word = 0
        for index in range(size(offered)):
            if count < most and (one := solution_for(m, frame, items(offered)[index], NONE, 0, m.roots[KNOWN])) != NONE:
                answers[count], found[count], count = item(one, ANSWER), one, count + 1
        options, solutions = as_tuple(answers, count), as_tuple(found, count)
    start = allocate(m, 5)
    start[OPTIONS], start[CANDIDATES], start[SOLUTIONS] = options, offered, solutions
    start[IS_ASKED], start[READ_BY] = truth(_must_ask(m, options)), m.audience
    m.roots[LEGAL], m.shown_legal = as_tuple(start, 5), None
    return m.roots[LEGAL]


@cfunc
def _must_ask(m: Vm, options: Word) -> Truth:
    """A lone option needs no asking, unless not asking would give a secret away."""
    point, player = point_of(m, m.roots[FRAME]), chooser(m)
    if player == NONE or options == EMPTY:
        return False
    option = item(options, 0)
    if size(options) > 1 or point[PointField.IS_ALWAYS_ASKED] or is_any_time(option):
        return True
    seen = seen_by(m, option) if point[PointField.FORM] == Form.PIECE and option != NONE else m.everyone
    is_private = seen != m.everyone and seen >> player & 1 != 0
    return m.game[GameField.PLAYERS] > 1 and (m.audience != m.everyone or is_private)


@cfunc
def take_step(m: Vm, answer: Word, was_asked: Word, solution: Word) -> None:
    """Any answer for chance uses up a draw, so that the later outcomes stay the same."""
    tell_watcher(m)
    frame, is_chance, known = m.roots[FRAME], is_left_to_chance(m), m.roots[LEGAL]
    if m.counting is not None and chooser(m) != NONE:
        refuel(m)
        count_choice(m, m.counting, answer)
    refuel(m)
    m.audience = m.everyone
    if is_chance:
        put(m, DRAWS, add(m, get(m, DRAWS), 1))
    elif solution == NONE and known != NONE:
        index = index_in(item(known, OPTIONS), answer)
        solution = item(item(known, SOLUTIONS), index) if index < size(item(known, SOLUTIONS)) else NONE
    m.roots[FAILED_ANSWER] = answer
    addressed = pair(m, offering_any_time_actions(m, frame), as_action(m, answer)) if is_any_time(answer) else NONE
    rest = NONE if solution == NONE else item(solution, REST)
    # Coverage counts only what runs in real play.
    if is_tuple(rest) and item(rest, ARRIVAL) != NONE and not m.game[GameField.RECORDS_COVERAGE]:
        _redo(m, item(rest, ARRIVAL))
        following = item(rest, AT_FRAME)
    elif addressed != NONE:
        following = answered(m, item(addressed, 0), item(addressed, 1))
    else:
        following = answered(m, frame, answer)
    if m.counting is not None:
        count_writes(m, m.counting)
    _record(m, answer, is_chance, was_asked, addressed)
    stand_at(m, following)
    if is_tuple(rest) and item(rest, ANSWER) != ABSENT and are_equal(item(rest, AT_FRAME), following):
        m.roots[KNOWN] = rest
    if m.step_number > _LONG_GAME and m.step_number % _LONG_GAME == 1 and m.step_number > limits.CHOICES_PER_GAME:
        message = f"This game has not ended after {limits.CHOICES_PER_GAME:,} choices, so it seems never to end."
        raise Fault(message, "Check that something brings the phase's `until` or the loop's end nearer.", "endless")


@cfunc
@inline
def _redo(m: Vm, changes: Word) -> None:
    """Make changes again that were rolled back to this very state."""
    m.audience = item(changes, 0)
    for index in range(1, size(changes), 2):
        put(m, items(changes)[index], items(changes)[index + 1])


@cfunc
def _record(m: Vm, answer: Word, is_chance: Truth, was_asked: Word, addressed: Word) -> None:
    step = allocate(m, WRITES + m.written)
    step[PREVIOUS], step[QUESTION], step[GIVEN] = m.roots[RECENT], m.roots[FRAME], answer
    step[IS_CHANCE], step[WAS_ASKED], step[AUDIENCE] = truth(is_chance), was_asked, m.audience
    step[ADDRESSED], step[EARLIER_TURN_CHANGE] = addressed, m.turn_changed_in
    copy_words(step + WRITES, m.journal, m.written)
    m.step_number += 1
    for index in range(0, m.written, 2):
        if m.journal[index] == TURN:
            m.turn_changed_in = m.step_number
    m.roots[RECENT], m.written = whole(step), 0


@cfunc
def take_back(m: Vm, step_number: Word) -> None:
    """Undo steps until only so many are left, as far as they are recent."""
    while m.step_number > step_number and m.roots[RECENT] != NONE:
        tell_watcher(m)
        step = items(m.roots[RECENT])
        for index in range(size(m.roots[RECENT]) - 2, WRITES - 1, -2):
            m.state[step[index]] = step[index + 1]
        m.roots[RECENT], m.step_number, m.turn_changed_in = step[PREVIOUS], m.step_number - 1, step[EARLIER_TURN_CHANGE]
        stand_at(m, step[QUESTION])
