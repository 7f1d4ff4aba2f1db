"""A bot's inner loop: try one way through the rest of a move, judge where it ends, and take it back."""

from collections.abc import Callable, Sequence
from typing import Any, Final

from rulewright.core.bytecode import Feature, OrderKind
from rulewright.core.c import NULL, Bits, Truth, Word, Words, cclass, cfunc, final, free, inline, memset
from rulewright.core.evaluating import entry_for, evaluated, evaluated_at
from rulewright.core.features import (
    Description,
    describe_moment,
    describe_table,
    describe_touched,
    mention,
    new_description,
    note_changes,
    rounded,
)
from rulewright.core.heap import WORD_BYTES, copy_words, resized
from rulewright.core.machine import Machine
from rulewright.core.network import Network, add_rows, output_of
from rulewright.core.operators import add, frozen, subtract
from rulewright.core.playing import play_moves, play_rest_of_move, tidy_up
from rulewright.core.steps import WRITES, is_finished, take_back, take_step
from rulewright.core.trials import solution_for
from rulewright.core.vm import FRAME, KNOWN, PLAN, PLAYED, RECENT, Vm, decode, encode, refuel
from rulewright.core.words import ABSENT, EMPTY, NONE, TRUE, is_number, items, size
from rulewright.values.faults import DeadEnd, Fault, Stuck

_LARGEST_TERM: Final = 2**40
"""A score beyond this counts as this, so that weighting it cannot overflow."""

# A term is these fields. It counts for the judge's side if its weight is positive, and else against.
_TERM_ENTRY: Final = 0
"""It is given as its function, and kept as its entry in `evaluating`."""
_TERM_SEAT: Final = 1
_TERM_WEIGHT: Final = 2
_TERM_SIZE: Final = 3


@final
@cclass
class Judge:
    """What the positions of one machine are worth to one seat. A fault in the rules only fails the line of play."""

    m: Machine
    seat: Word
    terms: Words
    term_count: Word
    opponents: Word
    """The terms that count against the seat are divided among so many."""
    ending: Callable[[], int | None]
    """Gives the worth of a finished game, or None if its rules go wrong."""
    ranked: tuple[Any, ...]
    """Pairs of a function and its sign. If there are any, a merit is the tuple of their values and then the worth."""
    has_failed: Truth

    network: Network | None
    found: Description
    sums: Words
    """The network's for the table after the step `summed_at`, and then room for those of an attempt."""
    summed_at: Word
    whim_key: Bits
    whim_weight: Word

    def __init__(
        self,
        m: Machine,
        seat: Word,
        terms: Sequence[int],
        opponents: Word,
        ending: Any,
        ranked: tuple[Any, ...],
        network: Network | None,
    ) -> None:
        self.m, self.seat, self.opponents, self.ending, self.ranked = m, seat, max(opponents, 1), ending, ranked
        self.terms, self.term_count, self.network = resized(NULL, len(terms) + 1), len(terms) // _TERM_SIZE, network
        for index in range(len(terms)):
            self.terms[index] = entry_for(m, terms[index]) if index % _TERM_SIZE == _TERM_ENTRY else terms[index]
        if network is not None:
            self.found, self.summed_at = new_description(m, network.vocabulary, seat), -1
            self.sums = resized(NULL, 4 * network.units + 2)

    def __dealloc__(self) -> None:
        free(self.terms)
        free(self.sums)

    @property
    def failed(self) -> bool:
        """Whether a term has gone wrong in any position."""
        return self.has_failed

    def have_whims(self, key: Bits, weight: Word) -> None:
        """Like or dislike each feature a little, by up to this much. A bot that is learning explores by it."""
        self.whim_key, self.whim_weight, self.summed_at = key, weight, -1

    def ends_within(self, moves: Word, key: Bits) -> bool:
        """Whether so many random moves end the game. They are taken back."""
        m, start = self.m, self.m.step_number
        m.order_seat, m.order_key, m.roots[PLAN], m.roots[PLAYED], m.roots[KNOWN] = self.seat, key, EMPTY, EMPTY, NONE
        try:
            play_moves(m, self.seat, start, moves)
        except (DeadEnd, Fault, RecursionError, Stuck):
            recover_from_fault(m)
        has_ended: bool = is_finished(m)
        take_back(m, start)
        return has_ended

    def term_values(self) -> list[int]:
        values = []
        for index in range(self.term_count):
            values.append(_term_value(self, index))
        return values

    def features(self, since: Word) -> list[int]:
        """The numbers of the position's features, for a seat that last thought after the step `since`."""
        found = self.found
        if self.network is None:
            raise ValueError
        note_changes(self.m, found, since)
        found.count = 0
        describe_table(self.m, found)
        describe_moment(self.m, found)
        _weighted_terms(self, True)
        numbers = [found.numbers[index] for index in range(found.count)]
        found.edition, found.count = found.edition + 1, 0
        return numbers

    def attempt(self, plan: object, key: Bits, deal: Bits) -> Any:
        """Play as `Machine.finish_move` does, and take it back. Gives the merit and the plan played, or None."""
        m = self.m
        m.order_deal = deal
        merit = attempted(self, ABSENT, encode(m, plan), key)
        return None if merit is None else (merit, decode(m, m.roots[PLAYED]))


@cfunc
def worth_of(judge: Judge) -> int | None:
    """Of the position as it stands, without any network; None if the rules go wrong."""
    try:
        return judge.ending() if is_finished(judge.m) else _weighted_terms(judge, False)
    except (DeadEnd, Fault, RecursionError):
        recover_from_fault(judge.m)
        judge.has_failed = True
        return None


@cfunc
def attempted(judge: Judge, answer: Word, plan: Word, key: Bits) -> Any:
    """Give the answer, unless it is `ABSENT`; finish the move by the plan; and take it all back.

    Gives the merit of where it ended, with the plan that was played in `PLAYED`; or None if the answer is not legal
    or the rules go wrong.
    """
    m, start = judge.m, judge.m.step_number
    m.order_seat, m.order_key = judge.seat, key
    m.roots[PLAN], m.roots[PLAYED], m.roots[KNOWN] = plan, EMPTY, NONE
    if judge.network is not None and judge.summed_at != start:
        _sum_table(judge, judge.network)
    is_judging: Truth = False
    try:
        if answer != ABSENT:
            refuel(m)
            if (solution := solution_for(m, m.roots[FRAME], answer, OrderKind.PLANNED, 0, NONE)) == NONE:
                return None
            take_step(m, answer, NONE, solution)
        play_rest_of_move(m, judge.seat, start)
        m.roots[PLAYED], is_judging = frozen(m, m.roots[PLAYED]), True
        merit = _merit_then_undo(judge, start)
    except (DeadEnd, Fault, RecursionError, Stuck):
        recover_from_fault(m)
        take_back(m, start)
        judge.has_failed |= is_judging
        return None
    tidy_up(m)
    return merit


@cfunc
def step_with_sums(judge: Judge, answer: Word) -> None:
    """Take a step. Unless it shows the seat a piece, the network's sums then hold for the table after it."""
    m, found, network, start = judge.m, judge.found, judge.network, judge.m.step_number
    take_step(m, answer, NONE, NONE)
    if network is not None and judge.summed_at == start:
        note_changes(m, found, start)
        found.edition += 1
        describe_touched(m, found)
        add_rows(network, found, judge.sums, 1, judge.whim_key)
        _swap_with_last_step(m, True)
        describe_touched(m, found)
        _swap_with_last_step(m, False)
        add_rows(network, found, judge.sums, -1, judge.whim_key)
        judge.summed_at = m.step_number


@cfunc
def _swap_with_last_step(m: Vm, goes_back: Truth) -> None:
    step, count = items(m.roots[RECENT]), size(m.roots[RECENT]) - WRITES
    for offset in range(0, count, 2):
        write = step + WRITES + (count - 2 - offset if goes_back else offset)
        m.state[write[0]], write[1] = write[1], m.state[write[0]]


@cfunc
def recover_from_fault(m: Machine) -> None:
    m.recover()
    m.roll_back()


@cfunc
@inline
def _term_value(judge: Judge, index: Word) -> Word:
    """A scoring line need not make sense before the end. To a network, one that does not is worth nothing."""
    term = judge.terms + _TERM_SIZE * index
    if judge.network is None:
        value = evaluated_at(judge.m, term[_TERM_ENTRY], term[_TERM_SEAT])
    else:
        value = _evaluated_or_nothing(judge.m, term)
    return max(min(value, _LARGEST_TERM), -_LARGEST_TERM)


@cfunc
def _evaluated_or_nothing(m: Machine, term: Words) -> Word:
    try:
        return evaluated_at(m, term[_TERM_ENTRY], term[_TERM_SEAT])
    except (DeadEnd, Fault, RecursionError):
        recover_from_fault(m)
        return 0


@cfunc
def _weighted_terms(judge: Judge, are_features: Truth) -> Word:
    own: Word = 0
    opposing: Word = 0
    lead: Word = 0
    for index in range(judge.term_count):
        weight, value = judge.terms[_TERM_SIZE * index + _TERM_WEIGHT], _term_value(judge, index)
        if weight < 0:
            opposing, lead = subtract(judge.m, opposing, weight * value), lead - value
            continue
        own, lead = add(judge.m, own, weight * value), lead + value * judge.opponents
        if are_features and value:
            mention(judge.m, judge.found, Feature.POINTS, index, rounded(value), 0, 0, 0)
    if are_features:
        mention(judge.m, judge.found, Feature.LEAD, rounded(lead // judge.opponents), 0, 0, 0, 0)
    return own - opposing // judge.opponents


@cfunc
def _sum_table(judge: Judge, network: Network) -> None:
    width = 2 * network.units
    memset(copy_words(judge.sums, network.biases, width), 0, WORD_BYTES)
    judge.found.count = 0
    describe_table(judge.m, judge.found)
    add_rows(network, judge.found, judge.sums, 1, judge.whim_key)
    judge.summed_at = judge.m.step_number


@cfunc
def _merit_then_undo(judge: Judge, start: Word) -> Any:
    m, found, network = judge.m, judge.found, judge.network
    ranks = [sign * _as_rank(evaluated(m, one, judge.seat)) for one, sign in judge.ranked] if judge.ranked else None
    if is_finished(m) or network is None:
        worth = judge.ending() if is_finished(m) else _weighted_terms(judge, False)
        take_back(m, start)
        return (*ranks, worth) if ranks and worth is not None else worth
    width = 2 * network.units
    sums = judge.sums + width + 1
    copy_words(sums, judge.sums, width + 1)
    points = _weighted_terms(judge, True)
    note_changes(m, found, start)
    describe_touched(m, found)
    describe_moment(m, found)
    add_rows(network, found, sums, 1, judge.whim_key)
    take_back(m, start)
    found.edition += 1  # before the move, nothing had been revealed
    describe_touched(m, found)
    add_rows(network, found, sums, -1, judge.whim_key)
    worth = points + output_of(network, sums) + (sums[width] * judge.whim_weight >> 7)
    return (*ranks, worth) if ranks else worth


@cfunc
@inline
def _as_rank(value: Word) -> Word:
    return value if is_number(value) else 1 if value == TRUE else 0
