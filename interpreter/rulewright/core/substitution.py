"""Puts other pieces in the place of some, wherever a value names them.

It goes by the shapes of `mentions`, of which it knows two more: `TEXT_FORM` for a text, and 0 for a place.
"""

from rulewright.core.bytecode import LOCALS, PARENT, GameField, PointField
from rulewright.core.c import Word, Words, cclass, cfunc, free, inline
from rulewright.core.heap import pair, triple, tuple_of
from rulewright.core.operators import by_number
from rulewright.core.options import is_any_time
from rulewright.core.vm import Vm, point_of
from rulewright.core.words import (
    ACTION_FORM,
    ANY_TIME,
    DEEPEST_VALUE,
    FALSE,
    LIST_FORM,
    NONE,
    PIECE_FORM,
    RECORD_FORM,
    TEXT_FORM,
    TRUE,
    is_tuple,
    item,
    items,
    size,
)


@cclass
class Substitution:
    slot_count: Word
    piece_count: Word
    new_slots: Words
    """For each slot that belongs to a piece, that of the piece that takes its place; for any other, itself."""
    new_pieces: Words

    def __dealloc__(self) -> None:
        free(self.new_slots)
        free(self.new_pieces)


@cfunc
@inline
def _looked_up(table: Words, count: Word, index: Word) -> Word:
    return table[index] if 0 <= index < count else index


@cfunc
@inline
def in_value(m: Vm, change: Substitution, shape: Word, value: Word, depth: Word) -> Word:
    if shape == TRUE:
        return _looked_up(change.new_pieces, change.piece_count, value)
    if shape == 0:
        return _looked_up(change.new_slots, change.slot_count, value)
    return _in_tuple(m, change, shape, value, depth)


@cfunc
def _in_tuple(m: Vm, change: Substitution, shape: Word, value: Word, depth: Word) -> Word:
    if shape == TEXT_FORM:
        return in_shown(m, change, TEXT_FORM, value, depth)
    if not is_tuple(shape) or not is_tuple(value):
        return value
    if depth > DEEPEST_VALUE:
        raise RecursionError
    copy = tuple_of(m, items(value), size(value))
    for index in range(size(value)):
        part = item(shape, 1 if items(shape)[0] == TRUE else index + 1)
        if part == FALSE:
            part = by_number(m, m.game[GameField.BOXED], items(value)[0])
        items(copy)[index] = in_value(m, change, part, items(value)[index], depth + 1)
    return copy


@cfunc
def in_shown(m: Vm, change: Substitution, form: Word, value: Word, depth: Word) -> Word:
    """For a value that is known by its format, as in a text or an answer."""
    if not is_tuple(value):
        return _looked_up(change.new_pieces, change.piece_count, value) if form == PIECE_FORM else value
    if is_any_time(value):
        return triple(m, ANY_TIME, item(value, 1), in_shown(m, change, PIECE_FORM, item(value, 2), depth))
    if form == ACTION_FORM:
        return pair(m, item(value, 0), in_shown(m, change, PIECE_FORM, item(value, 1), depth))
    if depth > DEEPEST_VALUE:
        raise RecursionError
    sort, copy = item(form, 0) if is_tuple(form) else form, tuple_of(m, items(value), size(value))
    for index in range(size(value)):
        part = items(value)[index]
        if sort == TEXT_FORM and is_tuple(part):
            part = pair(m, item(part, 0), in_shown(m, change, item(part, 0), item(part, 1), depth + 1))
        elif sort in (LIST_FORM, RECORD_FORM):
            inner = item(form, 1) if sort == LIST_FORM else item(item(form, index + 1), 1)
            part = in_shown(m, change, inner, part, depth + 1)
        items(copy)[index] = part
    return copy


@cfunc
def in_frame(m: Vm, change: Substitution, frame: Word) -> Word:
    found = copy = tuple_of(m, items(frame), size(frame))
    while True:
        point = point_of(m, copy)
        for index in range(size(point[PointField.SHAPES])):
            shape = item(point[PointField.SHAPES], index)
            shape = shape if shape != NONE else item(point[PointField.PLAN_SHAPES], index)
            items(copy)[LOCALS + index] = in_value(m, change, shape, item(copy, LOCALS + index), 0)
        parent = item(copy, PARENT)
        if parent == NONE:
            return found
        items(copy)[PARENT] = tuple_of(m, items(parent), size(parent))
        copy = items(copy)[PARENT]
