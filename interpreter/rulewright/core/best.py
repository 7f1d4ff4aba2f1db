"""`best by`: makes a block's choices for the player, so that a formula ends as high as it can.

It is the one search, made exhaustive. When the formula is a single counter, positions that differ only in that counter
count as the same, and what is remembered for one is how much can still be added.
"""

from rulewright.core.bytecode import FINISHED, GameField, OrderKind, PointField
from rulewright.core.c import Bits, Truth, Word, cclass, cfunc, final, native
from rulewright.core.heap import mark_of, tuple_of
from rulewright.core.interpreter import advance, call_closure
from rulewright.core.operators import add, subtract
from rulewright.core.search import ANSWER, REST, VALUE, Search
from rulewright.core.trials import answered
from rulewright.core.vm import RESULT, Vm, fails, get, point_of
from rulewright.core.words import NONE, is_tuple, item, items, size
from rulewright.diagnostics import limits
from rulewright.values.faults import DeadEnd, Fault, SearchLimit


@final
@cclass
class _BestSearch(Search):
    formula: Word
    counter: Word

    @cfunc
    def stops_at(self, m: Vm, frame: Word) -> Truth:
        if Search.stops_at(self, m, frame):
            raise Fault("`best by` can only make its own player's choices, not chance's or another player's.")
        return False

    @cfunc
    def ending(self, m: Vm) -> Word:
        return call_closure(m, self.formula, NONE)

    @cfunc
    def digest_in(self, m: Vm, slot: Word, value: Word) -> Bits:
        return 0 if slot == self.counter else Search.digest_in(self, m, slot, value)

    @cfunc
    def rebased(self, m: Vm, solution: Word, sign: Word) -> Word:
        if solution == NONE or self.counter == NONE:
            return solution
        copy, value, count = tuple_of(m, items(solution), size(solution)), item(solution, VALUE), get(m, self.counter)
        items(copy)[VALUE] = add(m, value, count) if sign > 0 else subtract(m, value, count)
        return copy

    @cfunc
    def too_deep(self, m: Vm, frame: Word) -> Fault:
        return SearchLimit(f"`best by` can make at most {limits.LOOK_AHEAD_DEPTH} choices in a row.", code="limit")

    @cfunc
    def too_wide(self, m: Vm, frame: Word) -> Fault:
        return SearchLimit("There are too many ways through these choices to find the best.", code="limit")


@native
def play_best(m: Vm, player: Word, block: Word, formula: Word, counter: Word) -> Word:
    stops_when_safe, explains, is_exact = m.stops_when_safe, m.explains, m.trial_is_exact and not m.observers
    may_go_on, m.stops_when_safe, m.may_go_on = m.may_go_on, False, False
    try:
        frame = advance(m, call_closure(m, block, m.game[GameField.END]), False)
        if m.stop or point_of(m, frame)[PointField.WAITS_FOR] == FINISHED:
            return NONE
        search: _BestSearch = _BestSearch.__new__(_BestSearch)
        search.player, search.order, search.start, search.is_exhaustive = player, OrderKind.AS_LISTED, m.written, True
        search.since, search.formula, search.counter = mark_of(m), formula, counter
        m.explains = False
        solution = search.at(m, frame, 0, 0)
        m.explains = explains
        if solution == NONE and fails(m):
            raise DeadEnd(("There is no way through these choices.",))
        while is_tuple(solution) and not m.stop:
            frame, solution = answered(m, frame, item(solution, ANSWER)), item(solution, REST)
    finally:
        m.roots[RESULT], m.may_go_on = NONE, may_go_on
        m.stops_when_safe, m.explains, m.trial_is_exact = stops_when_safe, explains, is_exact
    return NONE
