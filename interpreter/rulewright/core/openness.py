"""Tells when a position owes nothing to what one seat cannot see, so that resampling it takes only a redeal."""

from rulewright.core.bytecode import CHANCE, PARENT, PLAYER, Form, PlaceField, PointField
from rulewright.core.c import Truth, Word, Words, cfunc
from rulewright.core.interpreter import call_on_frame
from rulewright.core.options import is_any_time
from rulewright.core.reading import seen_by
from rulewright.core.steps import AUDIENCE, CANDIDATES, PREVIOUS, QUESTION, READ_BY, chooser, legal
from rulewright.core.vm import FRAME, RECENT, Vm, place_facts, point_of, refuel, roll_back
from rulewright.core.words import NONE, is_tuple, item, items, size


@cfunc
def may_hold_a_secret(m: Vm, seat: Word, is_the_beginning: Truth) -> Truth:
    """Whether a paused effect may. It cannot if nothing has been kept from the seat since none could.

    Only the recent steps are at hand. With `is_the_beginning`, there are none before them.
    """
    frame, step = m.roots[FRAME], m.roots[RECENT]
    while _can_hold_a_secret(m, frame):
        if step == NONE:
            return not is_the_beginning
        frame = item(step, QUESTION)
        point = point_of(m, frame)
        is_secret_pick = point[PointField.IS_SECRET] != 0 and item(frame, PLAYER) != seat
        if is_secret_pick or not item(step, AUDIENCE) >> seat & 1:
            return True
        if point[PointField.WAITS_FOR] == CHANCE and not point[PointField.IS_SHUFFLE]:  # it may have been quiet
            return True
        step = item(step, PREVIOUS)
    return False


@cfunc
def _can_hold_a_secret(m: Vm, frame: Word) -> Truth:
    while frame != NONE and not point_of(m, frame)[PointField.HOLDS_SECRET]:
        frame = item(frame, PARENT)
    return frame != NONE


@cfunc
def asks_openly(m: Vm, seat: Word) -> Truth:
    """Whether the seat is being asked, and would be asked the very same in any other deal."""
    frame = m.roots[FRAME]
    point = point_of(m, frame)
    if chooser(m) != seat or point[PointField.IS_SIMULTANEOUS] or not item(legal(m), READ_BY) >> seat & 1:
        return False
    if not has_fixed_names(m, item(legal(m), CANDIDATES)):
        return False
    refuel(m)
    m.audience = m.everyone
    call_on_frame(m, point[PointField.PROMPT], frame, NONE)
    roll_back(m, 0)
    return m.audience >> seat & 1 != 0


@cfunc
def may_name_a_secret(m: Vm, seat: Word, point: Words, option: Word) -> Truth:
    """A hidden piece has another handle in each deal, and so has a zone on it."""
    piece = option
    if is_any_time(option) or point[PointField.FORM] == Form.ACTION:
        piece = item(option, size(option) - 1)
    elif point[PointField.FORM] == Form.PLACE:
        piece = NONE if option == NONE else place_facts(m, option)[PlaceField.HOST]
    elif point[PointField.FORM] != Form.PIECE:
        return point[PointField.FORM] == Form.COMPOUND and is_tuple(option)
    return piece != NONE and not seen_by(m, piece) >> seat & 1


@cfunc
def has_fixed_names(m: Vm, options: Word) -> Truth:
    """Whether the player who is asked knows each of these options by a name that never changes."""
    seat, point = chooser(m), point_of(m, m.roots[FRAME])
    for index in range(size(options)):
        if seat == NONE or may_name_a_secret(m, seat, point, items(options)[index]):
            return False
    return True
