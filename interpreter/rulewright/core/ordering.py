"""Finds out whether the order of one player's abilities can change the result, by playing them in several orders."""

from typing import Final

from rulewright.core.bytecode import GameField
from rulewright.core.c import Bits, Truth, Word, cclass, cfunc, final, native
from rulewright.core.chance import mix
from rulewright.core.heap import allocate, as_tuple, single
from rulewright.core.interpreter import call_closure
from rulewright.core.operators import with_item, without_position
from rulewright.core.search import Search
from rulewright.core.vm import HORIZON, RESULT, Vm, entry_in
from rulewright.core.words import ABSENT, EMPTY, digest_of, folded, item, items, size
from rulewright.values.faults import Fault

_MOST_TRIES: Final = 400
"""Past so many answers in one order, the player is asked without more ado."""


@final
@cclass
class _Outcomes(Search):
    """Collects a digest of every state in which a block can end, whoever makes its choices."""

    found: set[int]
    is_ending: Truth

    @cfunc
    def stops_at(self, m: Vm, frame: Word) -> Truth:
        if self.tries > _MOST_TRIES:
            m.stop = HORIZON
        return m.stop != 0

    @cfunc
    def ending(self, m: Vm) -> Word:
        self.is_ending = True
        self.found.add(folded(self.changes(m), digest_of(m.roots[RESULT])))
        self.is_ending = False
        return 0

    @cfunc
    def digest_in(self, m: Vm, slot: Word, value: Word) -> Bits:
        if not self.is_ending or entry_in(m, m.game[GameField.UNORDERED], slot) == ABSENT:
            return Search.digest_in(self, m, slot, value)
        digest: Bits = 0
        for index in range(size(value)):
            digest += mix(digest_of(items(value)[index]), slot)
        return digest


@cfunc
def _outcomes(m: Vm, holder: Word, block_for: Word, abilities: Word) -> set[int]:
    search: _Outcomes = _Outcomes.__new__(_Outcomes)
    search.player, search.start, search.is_exhaustive, search.found = holder, m.written, True, set()
    block = call_closure(m, block_for, abilities)
    if not m.stop:
        search.after(m, item(block, 0), block, m.game[GameField.END], 0, 0)
    return search.found


@cfunc
def _making_a_difference(m: Vm, holder: Word, group: Word, block_for: Word) -> Word:
    idle, by_first = _outcomes(m, holder, block_for, EMPTY), [_outcomes(m, holder, block_for, group)]
    if by_first[0] == idle:
        return EMPTY
    for index in range(1, size(group)):
        reordered = with_item(m, without_position(m, group, index), 0, items(group)[index])
        by_first.append(_outcomes(m, holder, block_for, reordered))
    if by_first.count(by_first[0]) == len(by_first):
        return EMPTY
    # One that can do nothing yet is worth naming only if going first, and so being wasted, leads somewhere new.
    active: dict[int, set[int]] = {}
    for index in range(size(group)):
        if _outcomes(m, holder, block_for, single(m, items(group)[index])) != idle:
            active[index] = by_first[index]
    start = allocate(m, size(group))
    count: Word = 0
    for index in range(size(group)):
        if index in active or by_first[index] not in active.values():
            start[count], count = items(group)[index], count + 1
    return as_tuple(start, count)


@native
def worth_putting_first(m: Vm, group: Word, block_for: Word) -> Word:
    if m.stop:
        return group
    holder = item(item(group, 0), 5)
    observers, stops_when_safe, explains = m.observers, m.stops_when_safe, m.explains
    result, is_exact = m.roots[RESULT], m.trial_is_exact and not observers & ~(1 << holder)
    fuel, depth, recursion = m.fuel, m.depth, m.recursion
    m.observers, m.stops_when_safe, m.explains = observers | 1 << holder, False, False
    try:
        found = _making_a_difference(m, holder, group, block_for)
    except Fault:
        found = group
    if m.stop:
        found, m.stop = group, 0
    m.observers, m.stops_when_safe, m.explains = observers, stops_when_safe, explains
    m.roots[RESULT], m.trial_is_exact, m.fuel, m.depth, m.recursion = result, is_exact, fuel, depth, recursion
    return found
