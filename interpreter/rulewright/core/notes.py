"""What the rules write only so that the journal carries a line for the log."""

from rulewright.core.bytecode import NOTE
from rulewright.core.c import Word, native
from rulewright.core.heap import allocate, as_tuple, triple
from rulewright.core.operators import concatenated
from rulewright.core.vm import Vm, put
from rulewright.core.words import MODIFIED, NONE, TOLD


@native
def tell(m: Vm, words: Word) -> Word:
    return tell_one(m, words, NONE)


@native
def tell_one(m: Vm, words: Word, player: Word) -> Word:
    put(m, NOTE, triple(m, TOLD, words, player))
    return NONE


@native
def note_modified(m: Vm, ability: Word, piece: Word, event: Word, values: Word) -> Word:
    head = allocate(m, 4)
    head[0], head[1], head[2], head[3] = MODIFIED, ability, piece, event
    put(m, NOTE, concatenated(m, as_tuple(head, 4), values))
    return NONE
