"""Finds the pieces that the state and the paused effects name.

A *shape* says where a value of some type has pieces: `NONE` if nowhere, `TRUE` for a piece, `FALSE` for a boxed record,
`(TRUE, shape)` for a list, and `(FALSE, *shapes)` for a record.
"""

from rulewright.core.bytecode import LOCALS, PARENT, GameField, PointField
from rulewright.core.c import Bits, Word, Words, cfunc, memset
from rulewright.core.chance import mix
from rulewright.core.heap import WORD_BYTES, allocate
from rulewright.core.operators import by_number
from rulewright.core.vm import Vm, get, point_of
from rulewright.core.words import (
    DEEPEST_VALUE,
    EMPTY,
    FALSE,
    NONE,
    OWNER,
    TRUE,
    fields,
    folded,
    is_number,
    is_tuple,
    item,
    items,
    size,
)


@cfunc
def mentions_in_play(m: Vm, frame: Word) -> Words:
    """Two words for each piece: how often it is named, and a digest of where. Secret plans are left out."""
    found, referring = _in_frames(m, frame, PointField.SHAPES), m.game[GameField.REFERRING]
    for index in range(size(referring)):
        slot, shape = item(items(referring)[index], 0), item(items(referring)[index], 1)
        if get(m, slot) not in (NONE, EMPTY):
            _note_mentions(m, found, shape, get(m, slot), folded(4, slot), 0)
    return found


@cfunc
def mentions_in_plans(m: Vm, frame: Word) -> Words:
    """The same for the plans of simultaneous choices."""
    return _in_frames(m, frame, PointField.PLAN_SHAPES)


@cfunc
def _in_frames(m: Vm, frame: Word, field: Word) -> Words:
    count = 2 * m.piece_count
    found = allocate(m, count)
    memset(found, 0, count * WORD_BYTES)
    key: Bits = 5
    while frame != NONE:
        shapes = point_of(m, frame)[field]
        for index in range(size(shapes)):
            if items(shapes)[index] != NONE:
                _note_mentions(m, found, items(shapes)[index], item(frame, LOCALS + index), folded(key, index), 0)
        frame, key = item(frame, PARENT), mix(key, 0)
    return found


@cfunc
def _note_mentions(m: Vm, found: Words, shape: Word, value: Word, key: Bits, depth: Word) -> None:
    if shape == TRUE and 0 <= value < m.piece_count:
        found[2 * value] += 1
        found[2 * value + 1] += mix(key, 1)
    if not is_tuple(shape) or not is_tuple(value):
        return
    if depth > DEEPEST_VALUE:
        raise RecursionError
    if items(shape)[0] == TRUE:
        for index in range(size(value)):
            _note_mentions(m, found, item(shape, 1), items(value)[index], key, depth + 1)
        return
    parts = fields(shape, size(value) + 1) + 1
    for index in range(size(value)):
        if items(value)[index] >= OWNER and not is_number(items(value)[index]):  # a name tells records apart
            key = folded(key, items(value)[index])
    for index in range(size(value)):
        part = by_number(m, m.game[GameField.BOXED], items(value)[0]) if parts[index] == FALSE else parts[index]
        _note_mentions(m, found, part, items(value)[index], folded(key, index), depth + 1)
