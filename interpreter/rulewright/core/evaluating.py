"""Works out scores, hints and invariants, which are asked for at position after position.

Most of them read nothing that the last move changed. So each is kept with the slots that it read, and is worked out
again only when one of those differs. The compiler leaves the bank of slots out of their code, so `get` sees every read.
"""

from rulewright.core.bytecode import GameField
from rulewright.core.c import NULL, Truth, Word, Words, cfunc, inline, memset
from rulewright.core.heap import WORD_BYTES, allocate, as_tuple, resized
from rulewright.core.interpreter import call
from rulewright.core.operators import with_last
from rulewright.core.vm import EVALUATED, Vm, refuel
from rulewright.core.words import NONE, are_equal, fields, item, items, size


@cfunc
@inline
def evaluated(m: Vm, function: Word, seat: Word) -> Word:
    return evaluated_at(m, entry_for(m, function), seat)


@cfunc
@inline
def evaluated_at(m: Vm, entry: Word, seat: Word) -> Word:
    """An entry of `EVALUATED` is a function, and for each seat its last two results, each with its slots and values.

    A bot keeps coming back to one position between its tries, so the latest result alone would seldom do.
    """
    known = fields(item(m.roots[EVALUATED], entry), 2 * seat + 3) + 2 * seat + 1
    if known[0] != NONE and _still_holds(m, known[0]):
        return items(known[0])[0]
    return _evaluated_anew(m, entry, known, seat)


@cfunc
def _evaluated_anew(m: Vm, entry: Word, known: Words, seat: Word) -> Word:
    known[0], known[1] = known[1], known[0]
    if known[0] != NONE and _still_holds(m, known[0]):
        return items(known[0])[0]
    if m.last_read_in == NULL:
        m.last_read_in, m.reads = resized(NULL, m.slot_count), resized(NULL, m.slot_count)
        memset(m.last_read_in, 0, m.slot_count * WORD_BYTES)
    refuel(m)
    m.evaluations += 1
    m.read_count, m.evaluation = 0, m.evaluations
    result = call(m, item(item(m.roots[EVALUATED], entry), 0), 1, seat, NONE)
    m.evaluation, start = 0, allocate(m, 2 * m.read_count + 1)
    start[0] = result
    for index in range(m.read_count):
        start[2 * index + 1], start[2 * index + 2] = m.reads[index], m.state[m.reads[index]]
    # No function is under way, so an old tuple may refer to a new one.
    items(item(m.roots[EVALUATED], entry))[2 * seat + 1] = as_tuple(start, 2 * m.read_count + 1)
    return result


@cfunc
def entry_for(m: Vm, function: Word) -> Word:
    """Its position, which never changes."""
    entries, seats = m.roots[EVALUATED], m.game[GameField.SEATS]
    for index in range(size(entries)):
        if items(items(entries)[index])[0] == function:
            return index
    start = allocate(m, 2 * seats + 1)
    start[0] = function
    for index in range(2 * seats):
        start[index + 1] = NONE
    m.roots[EVALUATED] = with_last(m, entries, as_tuple(start, 2 * seats + 1))
    return size(entries)


@cfunc
@inline
def _still_holds(m: Vm, known: Word) -> Truth:
    reads, state = items(known), m.state
    for index in range(1, size(known), 2):
        if not are_equal(state[reads[index]], reads[index + 1]):
            return False
    return True
