"""The one backtracking search: the first option, in a given order, that can be finished.

A *trial* answers a question on the real state, runs on, and then rolls the journal back. It succeeds at the *horizon*:
the end of the move, chance, another player's choice, or a read of something that the player cannot see. At a further
choice of the same player it goes depth first, and succeeds if any option does.

Three things make it cheap without changing an answer: it stops where the compiler has shown that nothing can fail any
more, it does not search a position twice, and the solution that it finds spares a trial at the move's later questions.
"""

from typing import Any, Final

from rulewright.core.bytecode import CHOICE, FINISHED, NOTE, PARENT, PLAYER, RISKY, GameField, PointField
from rulewright.core.c import Bits, Truth, Word, cclass, cfunc, check_signals, final, freelist, inline, no_gc
from rulewright.core.chance import mix
from rulewright.core.gathering import add_to, gathering_of
from rulewright.core.heap import allocate, mark_of, release, whole
from rulewright.core.interpreter import advance, call, call_on_frame
from rulewright.core.options import among_actions, as_listed, passes_the_check, without_repeats, worked_out
from rulewright.core.orders import COUNT, LATER, arrange, nth_option
from rulewright.core.trails import span_of_frame, spans_since
from rulewright.core.vm import DEAD_END, RESULT, Vm, descend, point_of, roll_back
from rulewright.core.words import (
    ABSENT,
    EMPTY,
    FALSE,
    NONE,
    digest_of,
    folded,
    is_number,
    is_tuple,
    item,
    items,
    mark_at,
    size,
)
from rulewright.diagnostics import limits
from rulewright.values.faults import NOTHING_TO_CHOOSE, DeadEnd, Failure, Fault, SearchLimit

# A *solution* says how a move can be finished. It is `NONE` if it cannot, a number at the horizon, or these fields.
AT_FRAME: Final = 0
ANSWER: Final = 1
"""`ABSENT` at a question that lies past the horizon, where only `ARRIVAL` is of use."""
CURSOR: Final = 2
"""For the order of the questions after this one."""
REST: Final = 3
VALUE: Final = 4
"""For `best by`, what the formula comes to at the end. The number at the horizon is that too."""
ARRIVAL: Final = 5
"""What the answer before this one did, if the search kept that so that play need not run it again: who may see what
it read, and then each write as the slot and the value."""
OFFERED: Final = 6
"""The question's candidates, if the search listed them."""

_TRIES_BEFORE_REMEMBERING: Final = 10
"""Most trials end within this many tries, and for those it would be wasteful to remember positions."""
_FUEL_FOR_A_TRY: Final = 10
_TRIES_BETWEEN_SIGNALS: Final = 1024


@cfunc
@inline
def new_solution(m: Vm, frame: Word, answer: Word, cursor: Word, rest: Word) -> Word:
    start = allocate(m, 7)
    start[AT_FRAME], start[ANSWER], start[CURSOR], start[REST] = frame, answer, cursor, rest
    start[VALUE], start[ARRIVAL], start[OFFERED] = value_of(rest), NONE, NONE
    return whole(start)


@cfunc
@inline
def value_of(solution: Word) -> Word:
    return solution if is_number(solution) else item(solution, VALUE)


@no_gc
@freelist(16)
@cclass
class Search:
    """One depth-first search through the choices of one player. Every method leaves the state as it found it."""

    player: Word
    order: Word
    start: Word
    since: Word
    """`m.written` and the heap's mark, when it began."""
    tries: Word
    is_played: Truth
    """Its solution is about to be played. A way to a fault then counts, so that a save of the game shows it."""
    is_exhaustive: Truth
    """It tries every option and keeps the highest value, and a secret stops it altogether."""
    known: dict[int, int] | None
    """The solution from each position, by its digest. One that is still being searched has none, so a cycle fails."""
    failure: Any
    """If the machine explains, the deepest dead end so far."""

    @final
    @cfunc
    def after(self, m: Vm, function: Word, frame: Word, answer: Word, cursor: Word, depth: Word) -> Word:
        """Give an answer to a frame, or a caller to a block, and search from the next question."""
        written, mark, trail, recursion, may_go_on = m.written, mark_of(m), m.depth, m.recursion, m.may_go_on
        solution: Word = NONE
        descend(m, NONE)
        try:
            solution = self._explore(m, function, frame, answer, cursor, depth)
        except DeadEnd as dead_end:
            spans = spans_since(m, trail)
            self.note(Failure(spans[0] if spans else None, dead_end.reason, depth))
        except Fault as fault:
            if not m.stop and (not self.is_played or (isinstance(fault, SearchLimit) and not m.has_gone_on)):
                roll_back(m, written)
                raise
            solution = 0
        except RecursionError:
            if not (self.is_played and m.has_gone_on):
                raise
        m.depth, m.recursion, m.may_go_on = trail, recursion, may_go_on
        roll_back(m, written)
        if m.has_gone_on and self.is_played:  # whatever has stopped it since, real play is to meet again
            m.observers, m.stops_when_safe, m.has_gone_on = 1 << self.player, True, False
            solution, m.stop = 0 if m.stop or solution == NONE else solution, 0
        elif m.stop == DEAD_END:
            solution, m.stop = NONE, 0
        elif m.stop and not self.is_exhaustive:
            solution, m.stop = 0, 0
        if not is_tuple(solution) and not self.is_exhaustive:
            m.roots[RESULT] = NONE
            release(m, mark)
        return solution

    @final
    @cfunc
    @inline
    def _explore(self, m: Vm, function: Word, frame: Word, answer: Word, cursor: Word, depth: Word) -> Word:
        written, m.trial_is_exact = m.written, True
        m.may_go_on = self.is_played and not m.game[GameField.RECORDS_COVERAGE]
        if self.is_played:
            m.audience = m.everyone
        is_block = is_number(item(frame, 0))
        frame = call(m, function, 2, frame, answer) if is_block else call_on_frame(m, function, frame, answer)
        frame = advance(m, frame, m.stops_when_safe)
        if m.stop or frame == EMPTY:
            return 0
        audience, is_exact = m.audience, m.trial_is_exact
        if m.has_gone_on and self.is_played:
            rest = 0
        elif point_of(m, frame)[PointField.WAITS_FOR] == FINISHED:
            return self.ending(m)
        else:
            rest = self.at(m, frame, cursor, depth + 1)
        if rest == NONE or self.is_exhaustive:
            return rest
        if not is_exact:
            return 0  # real play will differ from here on, and must search again
        if self.is_played and not m.stop:
            rest = rest if is_tuple(rest) else new_solution(m, frame, ABSENT, cursor, 0)
            items(rest)[ARRIVAL] = _changes_taken_back(m, written, audience)
        return rest

    @final
    @cfunc
    def at(self, m: Vm, frame: Word, cursor: Word, depth: Word) -> Word:
        """Search from a question. A move must be possible without its free actions, so those are left out."""
        point = point_of(m, frame)
        if point[PointField.UNIVERSE] != NONE and not (m.explains or self.is_exhaustive):
            return self._at_unfiltered(m, frame, cursor, depth)
        listed, free = as_listed(m, frame), point[PointField.FREE]
        if among_actions(m, listed, free, False) == EMPTY:
            if m.explains and not m.stop:
                self.note(Failure(span_of_frame(m, frame), NOTHING_TO_CHOOSE, depth))
            return NONE
        if self.stops_at(m, frame):
            return 0
        return self._once(m, frame, without_repeats(m, frame, listed), False, cursor, depth)

    @final
    @cfunc
    def _at_unfiltered(self, m: Vm, frame: Word, cursor: Word, depth: Word) -> Word:
        """One option is enough, so the others need not be checked."""
        options = worked_out(m, point_of(m, frame)[PointField.UNIVERSE], frame, NONE)
        if not m.stop and not self.stops_at(m, frame):
            return self._once(m, frame, options, True, cursor, depth)
        for index in range(size(options)):
            if passes_the_check(m, frame, items(options)[index]):
                return 0
        return NONE

    @final
    @cfunc
    @inline
    def _once(self, m: Vm, frame: Word, options: Word, is_unfiltered: Truth, cursor: Word, depth: Word) -> Word:
        """No position is searched twice."""
        if self.tries <= _TRIES_BEFORE_REMEMBERING and not self.is_exhaustive:
            return self._among(m, frame, options, is_unfiltered, cursor, depth)
        if self.known is None:
            self.known = {}
        position: int = folded(self._digest_of_frames(frame), self.changes(m))
        if position in self.known:
            return self.rebased(m, self.known[position], 1)
        self.known[position] = NONE
        solution = self._among(m, frame, options, is_unfiltered, cursor, depth)
        if self.is_exhaustive:  # any other search is over as soon as it has a solution
            self.known[position] = self.rebased(m, solution, -1)
        return solution

    @final
    @cfunc
    def _among(self, m: Vm, frame: Word, options: Word, is_unfiltered: Truth, cursor: Word, depth: Word) -> Word:
        if depth > _TRIES_BEFORE_REMEMBERING and depth > limits.LOOK_AHEAD_DEPTH:
            raise self.too_deep(m, frame)
        point = point_of(m, frame)
        arranged = arrange(m, self.order, cursor, frame, among_actions(m, options, point[PointField.FREE], False))
        is_safe = self.is_played and item(frame, RISKY) == FALSE
        best: Word = NONE
        for index in range(arranged[COUNT]):
            option = nth_option(arranged, index)
            if is_unfiltered and not passes_the_check(m, frame, option):
                continue
            self.tries += 1
            m.fuel -= 1 if self.is_exhaustive else _FUEL_FOR_A_TRY
            if m.fuel < 0:
                raise self.too_wide(m, frame)
            if self.tries % _TRIES_BETWEEN_SIGNALS == 0:
                check_signals()
            rest = 0 if is_safe else self.after(m, point[PointField.RESUME], frame, option, arranged[LATER], depth)
            if m.stop:
                return NONE
            if rest != NONE and (best == NONE or value_of(rest) > value_of(best)):
                best = new_solution(m, frame, option, arranged[LATER], rest)
                items(best)[OFFERED] = NONE if is_unfiltered else options
                if not self.is_exhaustive:
                    break
        return best

    @cfunc
    def note(self, failure: Failure) -> None:
        if self.failure is None or failure.depth > self.failure.depth:
            self.failure = failure

    @final
    @cfunc
    def changes(self, m: Vm) -> Bits:
        """A digest of how the slots differ from the start of the search, whatever the way there."""
        mark, slots = mark_of(m), gathering_of(m, EMPTY)
        digest: Bits = 0
        for index in range(self.start, m.written, 2):
            slot, before, count = m.journal[index], m.journal[index + 1], slots.count
            if add_to(slots, slot) == count and m.state[slot] != before:
                digest += self.digest_in(m, slot, m.state[slot]) - self.digest_in(m, slot, before)
        release(m, mark)
        return digest

    @final
    @cfunc
    def _digest_of_frames(self, frame: Word) -> Bits:
        """Those that were there when the search began stay where they are, so their addresses will do for them."""
        digest: Bits = 0
        while is_tuple(frame) and mark_at(frame) >= self.since:
            for index in range(size(frame)):
                digest = folded(digest, 0 if index == PARENT else digest_of(items(frame)[index]))
            frame = item(frame, PARENT)
        return folded(digest, frame)

    # ---- What the exhaustive searches override

    @cfunc
    def stops_at(self, m: Vm, frame: Word) -> Truth:
        """Whether a question that has options lies at the horizon. If any would do, one is picked only to be played."""
        is_own = point_of(m, frame)[PointField.WAITS_FOR] == CHOICE and item(frame, PLAYER) == self.player
        return not is_own or (item(frame, RISKY) == FALSE and m.stops_when_safe and not self.is_played)

    @cfunc
    def ending(self, m: Vm) -> Word:
        return 0

    @cfunc
    def digest_in(self, m: Vm, slot: Word, value: Word) -> Bits:
        return 0 if slot == NOTE else mix(digest_of(value), slot)

    @cfunc
    def rebased(self, m: Vm, solution: Word, sign: Word) -> Word:
        """A solution with its value made relative to the position (-1), or absolute again (1)."""
        return solution

    @cfunc
    def too_deep(self, m: Vm, frame: Word) -> Fault:
        return _past_a_limit(m, frame, f"A move cannot be checked more than {limits.LOOK_AHEAD_DEPTH} choices ahead.")

    @cfunc
    def too_wide(self, m: Vm, frame: Word) -> Fault:
        return _past_a_limit(
            m, frame, "There are too many ways through these choices to find out whether one succeeds."
        )


@cfunc
@inline
def new_search(m: Vm, player: Word, order: Word, is_played: Truth) -> Search:
    search: Search = Search.__new__(Search)
    search.player, search.order, search.is_played = player, order, is_played
    search.start, search.since = m.written, mark_of(m)
    return search


@cfunc
def _past_a_limit(m: Vm, frame: Word, message: str) -> Fault:
    fault = SearchLimit(message, "Put a `require` before the choices, so that a hopeless move fails early.", "limit")
    fault.span = span_of_frame(m, frame)
    return fault


@cfunc
def _changes_taken_back(m: Vm, written: Word, audience: Word) -> Word:
    """Roll back, and give what `ARRIVAL` holds."""
    start, journal, state = allocate(m, m.written - written + 1), m.journal + written, m.state
    start[0] = audience
    for index in range(m.written - written - 2, -1, -2):
        slot = journal[index]
        start[index + 1], start[index + 2], state[slot] = slot, state[slot], journal[index + 1]
    m.written = written
    return whole(start)
