"""The changing state of one game: a flat array of slots, and a journal of what each write replaced."""

from typing import Any, Final

from rulewright.core.bytecode import POINT, ROOTS, ResourceField
from rulewright.core.c import (
    Bits,
    Truth,
    Word,
    Words,
    cast,
    cclass,
    cfunc,
    check_signals,
    exceptval,
    free,
    inline,
)
from rulewright.core.cache import Cache
from rulewright.core.copying import Copier, new_copier
from rulewright.core.heap import Heap, mark_of, opened, release, resized, tuple_of
from rulewright.core.image import Image, index_for
from rulewright.core.words import ABSENT, FIRST_POINT, NONE, SYMBOLS, fields, is_tuple, items, size
from rulewright.diagnostics import limits
from rulewright.values.faults import Fault

# Why the rules have stopped short. Both are far too common in trials to be exceptions.
DEAD_END: Final = 1
HORIZON: Final = 2

DEEPEST: Final = 1000
"""How many functions and choices of a search can be under way at once. It keeps the C stack small."""
GARBAGE_WORDS: Final = 2**19
"""How much may be allocated before what is no longer needed is collected."""

# The values that a machine holds outside its slots and its journal, by their positions in `roots`.
FRAME: Final = 0
"""The question that waits."""
RESULT: Final = 1
"""What the routine that has just returned to a frame gave back."""
LEGAL: Final = 2
"""The legal options of this position, once they have been worked out."""
SHOWN_FRAME: Final = 3
"""The frame that Python was last given."""
FAILED_ANSWER: Final = 4
"""The answer at which the rules went wrong, so that a save can repeat it."""
KNOWN: Final = 5
"""How the move can be finished from here, if the search for the last answer found that out."""
RECENT: Final = 6
"""The latest of the steps that Python has not been given."""
PLAN: Final = 7
"""What a planned order follows."""
PLAYED: Final = 8
"""A buffer of the answers that a planned order has given for its seat, where that had a choice."""
EVALUATED: Final = 9
"""What `evaluating` remembers."""
CLIMB: Final = 10
"""What `climbing` or `rollouts` keeps between its tries."""
OFFERING: Final = 11
"""The question that offers the any-time actions beside `FRAME`, once it has been made."""


@cclass
class Vm(Heap):
    """No two machines share a tuple, other than those of the image and its cache."""

    image: Image
    cache: Cache
    game: Words
    # The records that are read most, and how many there are of each.
    points: Words
    point_count: Word
    places: Words
    place_count: Word
    pieces: Words
    piece_count: Word

    memory: Words
    """The constants, `state`, `arguments` and `trail`."""
    state: Words
    """The slots, the `roots` and the registers."""
    slot_count: Word
    roots: Words
    journal: Words
    """Each write of the current step as the slot and the value that it replaced, oldest first."""
    written: Word
    journal_room: Word
    stack: Words
    """The items of the lists that queries are building, and the registers of functions that wait for a primitive."""
    stacked: Word
    stack_room: Word
    arguments: Words
    """Where a call gathers them."""
    busy: Word
    """The register after the last that a running function needs."""
    survivors: Word
    """The mark after the last collection between steps."""
    shown_legal: Any
    """`LEGAL` as Python was given it, or None."""
    watcher: Any
    """A weak reference to what must be told before the position changes, or None. A clone has none."""
    counting: Any
    """A `Counting`, or None. A clone has none."""
    hosts_running: Word
    """Python may go over to another thread inside a host. That thread must then leave this machine alone."""
    is_lent: Truth
    """Python is running in the middle of a step, so the core's callers hold words that no collection would find."""

    random_seed: Bits
    step_number: Word
    turn_changed_in: Word
    """The latest step in which a turn began or ended."""

    # How the rules are being run: for real, or in a trial that will be rolled back.
    observers: Word
    """A bit for each seat whose knowledge bounds the run. What one of them cannot see lies past the horizon."""
    stops_when_safe: Truth
    """Whether the run may stop at the first point after which nothing can fail."""
    may_go_on: Truth
    """Whether, where it could stop, it is instead to go on as real play. That sets `has_gone_on`."""
    has_gone_on: Truth
    explains: Truth
    """Whether a dead end works out its reason, and raises `DeadEnd`."""
    is_watchful: Truth
    """Whether even the hidden totals that are `announced` count as secrets."""

    stop: Word
    """`DEAD_END` or `HORIZON`, until a search takes note. A primitive may run on to its end, but no rules run."""
    audience: Word
    """The seats that may see everything that the rules have read since this was last reset."""
    everyone: Word
    trial_is_exact: Truth
    """False once a trial has, since its last question, done something that real play would do differently."""

    fuel: Word
    cached_fuel: Word
    full_tank: Word
    recursion: Word
    trail: Words
    """For each function under way, the address of its instruction; and before one that was resumed, its frame."""
    depth: Word

    # The slots that a formula has read, for `evaluating`.
    evaluations: Word
    evaluation: Word
    """The number of the one that is under way, or 0."""
    last_read_in: Words
    reads: Words
    read_count: Word

    # The order in which a player's options are tried while a policy plays.
    order_key: Bits
    order_seat: Word
    order_deal: Bits

    def __dealloc__(self) -> None:
        free(self.memory)
        free(self.stack)
        free(self.journal)
        free(self.last_read_in)
        free(self.reads)


@cfunc
@inline
def tell_watcher(m: Vm) -> None:
    if m.watcher is not None:
        watcher, m.watcher = m.watcher(), None
        if watcher is not None:
            watcher.pass_on()


# ---- Values


@cfunc
@inline
def encode(m: Vm, value: object) -> Word:
    return m.image.encoded(m, value, 0)


@cfunc
@inline
def decode(m: Vm, word: Word) -> Any:
    return m.image.decoded(word, 0)


# ---- Static facts


@cfunc
@inline
def record_of(m: Vm, symbol: Word) -> Word:
    if cast(Bits, symbol - SYMBOLS) >= cast(Bits, m.image.room):
        raise IndexError
    return m.image.records[symbol - SYMBOLS]


@cfunc
@inline
def entry_in(m: Vm, table: Word, key: Word) -> Word:
    """What a map has for a key, or `TRUE` for a member of a set; else `ABSENT`."""
    entries = record_of(m, table)
    pairs = fields(entries, 2)
    return pairs[index_for(pairs, size(entries), key) + 1]


@cfunc
@inline
def has_number(members: Word, number: Word) -> Truth:
    """For a loop. `members` is the record of a set."""
    pairs = fields(members, 2)
    return pairs[index_for(pairs, size(members), number)] != ABSENT


@cfunc
@inline
def _record_among(records: Words, count: Word, index: Word) -> Words:
    if cast(Bits, index) >= cast(Bits, count):
        raise IndexError
    return items(records[index])


@cfunc
@inline
def point_of(m: Vm, frame: Word) -> Words:
    return _record_among(m.points, m.point_count, (items(frame)[POINT] if is_tuple(frame) else NONE) - FIRST_POINT)


@cfunc
@inline
def place_facts(m: Vm, place: Word) -> Words:
    return _record_among(m.places, m.place_count, place)


@cfunc
@inline
def piece_facts(m: Vm, piece: Word) -> Words:
    return _record_among(m.pieces, m.piece_count, piece)


@cfunc
@inline
def resource_facts(m: Vm, name: Word) -> Words:
    return fields(record_of(m, name), ResourceField.SIZE)


# ---- Slots


@cfunc
@inline
def get(m: Vm, slot: Word) -> Word:
    if cast(Bits, slot) >= cast(Bits, m.slot_count):
        raise IndexError
    if m.evaluation and m.last_read_in[slot] != m.evaluation:
        m.last_read_in[slot], m.reads[m.read_count] = m.evaluation, slot
        m.read_count += 1
    return m.state[slot]


@cfunc
@inline
def put(m: Vm, slot: Word, value: Word) -> None:
    before = get(m, slot)
    if m.written == m.journal_room:
        m.journal, m.journal_room = resized(m.journal, 2 * m.written + 512), 2 * m.written + 512
    m.journal[m.written], m.journal[m.written + 1] = slot, before
    m.written += 2
    m.state[slot] = value


@cfunc
@inline
def roll_back(m: Vm, written: Word) -> None:
    """Undo the writes made since `m.written` was this."""
    for index in range(m.written - 2, written - 1, -2):
        m.state[m.journal[index]] = m.journal[index + 1]
    m.written = written


@cfunc
@inline
def stack_up(m: Vm, count: Word) -> Words:
    """Room for so many more words on the stack."""
    if m.stacked + count > m.stack_room:
        m.stack, m.stack_room = resized(m.stack, 2 * (m.stacked + count) + 64), 2 * (m.stacked + count) + 64
    m.stacked += count
    return m.stack + m.stacked - count


@cfunc
@inline
def unstacked(m: Vm, first: Word) -> Word:
    """Take the words from this position on off the stack, as a tuple."""
    count, m.stacked = m.stacked - first, first
    return tuple_of(m, m.stack + first, count)


# ---- Stopping short


@cfunc
@inline
def look(m: Vm, viewers: Word) -> None:
    """The rules read something that only these seats may see. Every read of a secret goes through here."""
    if m.observers & ~viewers:
        m.stop = m.stop or HORIZON
    elif not m.stop:
        m.audience &= viewers


@cfunc
@inline
@exceptval(check=False)
def goes_on(m: Vm) -> Truth:
    """A trial has succeeded. If it is about to be played, running on now spares running the same rules again."""
    if not m.may_go_on or not m.trial_is_exact or m.stop:
        return False
    m.observers, m.stops_when_safe, m.may_go_on, m.has_gone_on = 0, False, False, True
    return True


@cfunc
@inline
@exceptval(check=False)
def fails(m: Vm) -> Truth:
    """The rules have met a dead end. If this is true, the caller is to raise `DeadEnd` with the reason."""
    if m.explains and not m.stop:
        return True
    m.stop = m.stop or DEAD_END
    return False


# ---- Budgets


@cfunc
@inline
def refuel(m: Vm) -> None:
    m.fuel, m.cached_fuel, m.recursion = m.full_tank, 20 * m.full_tank, 0


@cfunc
@inline
def use_fuel(m: Vm, steps: Word) -> None:
    m.fuel -= steps
    if m.fuel < 0:
        raise_out_of_fuel()


@cfunc
def raise_out_of_fuel() -> None:
    raise Fault(
        f"This ran for {limits.STEPS:,} steps without reaching a decision, so it seems never to end.",
        "Check that the loop changes what its condition looks at.",
        "endless",
    )


@cfunc
@inline
def descend(m: Vm, site: Word) -> None:
    """The caller takes 1 off `m.depth` again. An exception leaves it, so that the trail tells where that came from."""
    if m.depth == DEEPEST:
        raise RecursionError
    m.trail[m.depth] = site
    m.depth += 1


# ---- Garbage


@cfunc
def collect(m: Vm, mark: Word, own: Words, count: Word) -> None:
    """Keep, of all that was made since the mark, only what the machine or these words refer to.

    Whoever was under way at the mark can hold only older tuples, and those stay where they are. So a function can
    collect its own garbage without knowing what its callers hold.
    """
    check_signals()
    aside = opened(Heap.__new__(Heap), mark, False)
    _copy_all(m, new_copier(aside, mark), own, count)
    release(m, mark)
    _copy_all(m, new_copier(m, mark), own, count)


@cfunc
def _copy_all(m: Vm, copier: Copier, own: Words, count: Word) -> None:
    copier.take(m.state, m.slot_count + ROOTS)
    copier.take(m.journal, m.written)
    copier.take(own, count)
    copier.finish()


@cfunc
@inline
@exceptval(check=False)
def is_due_for_collection(m: Vm, mark: Word, survivors: Word) -> Truth:
    """`survivors` is the mark after the last collection since `mark`, or else that mark itself."""
    return mark_of(m) - survivors > GARBAGE_WORDS + 2 * (survivors - mark)
