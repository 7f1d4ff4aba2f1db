"""The one backtracking search: the first option, in a given order, that can be finished.

A *trial* answers a question on the real state, runs on, and then rolls the journal back. It succeeds at the *horizon*:
the end of the move, chance, another player's choice, or a read of something that the player cannot see. At a further
choice of the same player it goes depth first, and succeeds if any option does.

The list of options, `possible`, `why_not`, playouts and bots all come from this, and `best by` extends it. Three things
make it cheap without changing an answer: it stops where the compiler has shown that nothing can fail any more, it does
not search a position twice, and the solution that it finds spares a trial at each of the move's later questions.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Sequence
from dataclasses import dataclass
from functools import cache
from typing import Any

from rulewright.chance import shuffled
from rulewright.diagnostics import Span, limits
from rulewright.runtime.dedupe import deduplicated
from rulewright.runtime.exceptions import DeadEnd, Horizon
from rulewright.runtime.frames import CHOICE, DEAD, END, FINISHED, PLAYER, POINT, RESUMING, RISKY, Frame, Run, span_of
from rulewright.runtime.machine import Changes, Machine, Mode
from rulewright.runtime.question import Answer, AnyTimeAction, Question
from rulewright.runtime.static_tables import CONTEXT, IN_FREE_ACTION, NOTE
from rulewright.runtime.tracebacks import spans_of
from rulewright.values.faults import Fault
from rulewright.values.text import Message

NOTHING_TO_CHOOSE: Message = ("There is nothing to choose here.",)
_TRIES_BEFORE_REMEMBERING = 10
"""Most trials end within this many tries, and for those it would be wasteful to remember positions."""
_STEPS_FOR_A_TRY = 10


class Order:
    """The order in which to try options. This one declines first if it can, since that is likeliest to succeed."""

    def arrange(self, question: Question, options: Sequence[Answer]) -> tuple[Iterable[Answer], Order]:
        """The options to try here, and the order for the questions that follow."""
        return options[::-1] if question.is_declinable else options, self


class RandomOrder(Order):
    """The first legal option of a random order is uniform over the legal ones, at every question of a move.

    A question's order depends only on the key and on how many came before it, never on how far the search has looked.
    """

    def __init__(self, key: int) -> None:
        self.key = key

    def arrange(self, question: Question, options: Sequence[Answer]) -> tuple[Iterable[Answer], Order]:
        return options if len(options) == 1 else shuffled(options, self.key), RandomOrder(self.key + 1)


_DECLINING_FIRST = Order()


@dataclass(slots=True)
class Solution:
    """How a move can be finished: a question, its answer, and the solution from there on."""

    frame: Frame
    answer: Answer
    order: Order
    """For the questions after this one."""
    rest: Solution | None
    value: int = 0
    """For `best by`, what the formula comes to at the end."""
    arrival: Changes | None = None
    """What the answer before this one did, if the search kept that so that play need not run it again."""


REACHED_HORIZON = Solution(END, None, _DECLINING_FIRST, None)


@dataclass(frozen=True)
class Failure:
    """The dead end that a trial met, after making `depth` choices beyond the one on trial."""

    span: Span | None
    reason: Message
    depth: int = 0


class Search:
    """One depth-first search through the choices of one player. Every method leaves the state as it found it."""

    __slots__ = ("failure", "is_played", "known", "machine", "player", "start", "tries")
    ends_at: tuple[type[Exception], ...] = (Horizon,)
    """The exceptions that count as reaching the end of the move."""
    is_exhaustive = False
    """Whether to try every option and keep the highest value, or to stop at the first that succeeds."""

    def __init__(self, machine: Machine, player: int, is_played: bool = False) -> None:
        self.machine, self.player, self.start, self.tries = machine, player, len(machine.journal), 0
        self.is_played = is_played
        """Its solution is about to be played. A way to a fault then counts, so that a save of the game shows it."""
        self.known: dict[Hashable, Solution | None] = {}
        """The result from each position. One that is still being searched has None, so that a cycle fails."""
        self.failure: Failure | None = None
        """If the mode explains, the deepest dead end so far."""

    def after(self, run: Run, frame: Frame, answer: Answer, order: Order, depth: int) -> Solution | None:
        """Give an answer, run on to the next question, and search from there."""
        machine = self.machine
        slots, mark, stops_when_safe = machine.slots, len(machine.journal), machine.mode.stops_when_safe
        machine.trial_is_exact = True
        if self.is_played:
            machine.read_audience = machine.tables.everyone
        try:
            frame = run(slots, machine, frame, answer)
            while not (point := frame[POINT]).waits_for:
                if frame is DEAD:
                    return None
                if stops_when_safe and not frame[RISKY]:
                    return REACHED_HORIZON
                frame = point.run(slots, machine, frame, machine.result)
            if point.waits_for == FINISHED:
                return self.ending()
            read_audience, is_exact = machine.read_audience, machine.trial_is_exact
            rest = self.at(frame, order, depth + 1)
            if rest and not is_exact and not self.is_exhaustive:
                return REACHED_HORIZON  # real play will differ from here on, and must search again
            if rest and rest.rest and self.is_played:
                rest.arrival = machine.changes_since(mark, read_audience)
            return rest
        except self.ends_at:
            return REACHED_HORIZON
        except DeadEnd as dead_end:
            if machine.mode.explains:
                self._note(Failure(next(iter(spans_of(dead_end)), None), dead_end.reason, depth))
            return None
        except Fault as fault:
            if isinstance(fault, SearchLimit) or not self.is_played:
                raise
            return REACHED_HORIZON
        finally:
            if len(machine.journal) > mark:
                machine.roll_back(mark)

    def at(self, frame: Frame, order: Order, depth: int) -> Solution | None:
        """Search from a question. A move must be possible without its free actions, so those are left out."""
        point = frame[POINT]
        options = candidates(self.machine, frame)
        if free := point.question.free:
            options = [option for option in options if option[0] not in free]
        if not options:
            self._note(Failure(span_of(frame), NOTHING_TO_CHOOSE, depth))
            return None
        if self.stops_at(frame):
            return REACHED_HORIZON
        if self.tries <= _TRIES_BEFORE_REMEMBERING and not self.is_exhaustive:
            return self._among(frame, options, order, depth)
        position = self.position(frame)
        if position not in self.known:
            self.known[position] = None
            self.known[position] = self.rebased(self._among(frame, options, order, depth), -1)
        return self.rebased(self.known[position], 1)

    def _among(self, frame: Frame, options: Sequence[Answer], order: Order, depth: int) -> Solution | None:
        if depth > limits.LOOK_AHEAD_DEPTH:
            raise self.too_deep(frame)
        machine, run, best = self.machine, frame[POINT].run, None
        arranged, order = order.arrange(Question(frame), options)
        for option in arranged:
            self.tries += 1
            machine.steps -= 1 if self.is_exhaustive else _STEPS_FOR_A_TRY
            if machine.steps < 0:
                raise self.too_wide(frame)
            rest = self.after(run, frame, option, order, depth)
            if rest and (best is None or rest.value > best.value):
                best = Solution(frame, option, order, rest, rest.value)
                if not self.is_exhaustive:
                    break
        return best

    def _note(self, failure: Failure) -> None:
        if self.failure is None or failure.depth > self.failure.depth:
            self.failure = failure

    def changes(self) -> dict[int, Any]:
        """The slots that differ from the start of the search, with their values."""
        slots, at_start = self.machine.slots, dict(reversed(self.machine.journal[self.start :]))
        return {slot: slots[slot] for slot, value in at_start.items() if slots[slot] != value and slot != NOTE}

    # ---- What `best by` overrides

    def stops_at(self, frame: Frame) -> bool:
        """Whether a question that has options lies at the horizon."""
        is_own = frame[POINT].waits_for == CHOICE and frame[PLAYER] == self.player
        return not is_own or (not frame[RISKY] and self.machine.mode.stops_when_safe)

    def ending(self) -> Solution:
        return REACHED_HORIZON

    def position(self, frame: Frame) -> Hashable:
        return frame, frozenset(self.changes().items())

    def rebased(self, solution: Solution | None, sign: int) -> Solution | None:
        """A solution with its value made relative to the position (-1), or absolute again (1)."""
        return solution

    def too_deep(self, frame: Frame) -> Fault:
        return _past_a_limit(frame, f"A move cannot be checked more than {limits.LOOK_AHEAD_DEPTH} choices ahead.")

    def too_wide(self, frame: Frame) -> Fault:
        return _past_a_limit(frame, "There are too many ways through these choices to find out whether one succeeds.")


class SearchLimit(Fault):
    """The search itself gave up. Unlike a fault of the rules, real play would not meet it."""


def _past_a_limit(frame: Frame, message: str) -> Fault:
    fault = SearchLimit(message, "Put a `require` before the choices, so that a hopeless move fails early.", "limit")
    fault.span = span_of(frame)
    return fault


@cache
def _trial_mode(observers: int, explains: bool) -> Mode:
    return Mode(observers, True, explains)


def _trial(
    search: Search, run: Run, frame: Frame, answer: Answer, order: Order = _DECLINING_FIRST, explains: bool = False
) -> Solution | None:
    machine, outer = search.machine, search.machine.mode
    machine.mode = _trial_mode(outer.observers | 1 << search.player, explains)
    try:
        return search.after(run, frame, answer, order, 0)
    finally:
        machine.mode = outer


def advance(machine: Machine, frame: Frame) -> Frame:
    """Run until something waits."""
    while not (point := frame[POINT]).waits_for:
        frame = point.run(machine.slots, machine, frame, machine.result)
    return frame


def answered(machine: Machine, frame: Frame, answer: Answer) -> Frame:
    """Answer a question, and run until something waits."""
    frame, answer = addressed(machine, frame, answer)
    return advance(machine, frame[POINT].run(machine.slots, machine, frame, answer))


def candidates(machine: Machine, frame: Frame) -> Sequence[Answer]:
    """A question's options before any trial. For a player's choice, those that are alike are one."""
    point = frame[POINT]
    question = point.question
    mark = len(machine.journal)
    options: Sequence[Answer] = question.fixed or question.options(machine.slots, machine, frame)
    if len(machine.journal) > mark:
        machine.roll_back(mark)
    if question.is_distinct or len(options) < 2 or point.waits_for != CHOICE:
        return options
    return deduplicated(machine, frame, options)


def with_any_time_actions(machine: Machine, frame: Frame) -> Sequence[Answer]:
    """All the candidates of a question that is really asked. A trial does not count on the any-time actions."""
    own, tables, point = candidates(machine, frame), machine.tables, frame[POINT]
    if tables.any_time is None or point.waits_for != CHOICE or frame[PLAYER] >= tables.players:
        return own
    is_a_decision = len(own) > 1 or point.question.always_asked
    if not is_a_decision or point.question.is_simultaneous or IN_FREE_ACTION in machine.slots[CONTEXT]:
        return own
    listed = own if point.question.form == "action" else ()
    beside = candidates(machine, _offering_any_time_actions(machine, frame))
    return [*own, *[AnyTimeAction(*action) for action in beside if action not in listed]]


def _offering_any_time_actions(machine: Machine, frame: Frame) -> Frame:
    offer, player = machine.callbacks[machine.tables.any_time or 0], frame[PLAYER]
    return advance(machine, offer(machine.slots, machine, (RESUMING, frame, True, player), player))


def addressed(machine: Machine, frame: Frame, answer: Answer) -> tuple[Frame, Answer]:
    """The question that an answer is really for, and the answer in that question's form."""
    if isinstance(answer, AnyTimeAction):
        return _offering_any_time_actions(machine, frame), (answer.name, answer.piece)
    return frame, answer


def solution_for(
    machine: Machine, frame: Frame, option: Answer, order: Order | None = None, known: Solution | None = None
) -> Solution | None:
    """None if the option is not legal. Afterwards `read_audience` tells whether a secret ruled it out.

    With an `order`, the solution is meant to be played, and the move's later options are tried in that order. `known`
    is a solution from this very position.
    """
    point, later = frame[POINT], order or _DECLINING_FIRST
    if isinstance(option, AnyTimeAction):
        found = solution_for(machine, *addressed(machine, frame, option), order)
        return found and Solution(frame, option, later, found.rest)
    if (fallback := point.question.fallback) and option[0] in fallback:
        ordinary = (one for one in candidates(machine, frame) if one[0] not in fallback | point.question.free)
        if any(solution_for(machine, frame, other, None, known) for other in ordinary):
            return None
    if known and known.answer == option:
        return known
    if not frame[RISKY]:
        return Solution(frame, option, later, None)
    audience, machine.steps = machine.read_audience, limits.STEPS
    if not (rest := _trial(Search(machine, frame[PLAYER], order is not None), point.run, frame, option, later)):
        return None
    machine.read_audience = audience
    return Solution(frame, option, later, rest)


def first_solution(machine: Machine, frame: Frame, order: Order, known: Solution | None) -> Solution | None:
    """The first legal option in an order. `known` is what the search found for this position at an earlier question."""
    question = frame[POINT].question
    # That search left out free actions and did not withhold fallbacks, so with those the options are arranged anew.
    if known and not question.free and not question.fallback and machine.tables.any_time is None:
        return known
    arranged, later = order.arrange(Question(frame), with_any_time_actions(machine, frame))
    for option in arranged:
        if solution := solution_for(machine, frame, option, later, known):
            return solution
    return None


def why_not(machine: Machine, frame: Frame, option: Answer) -> Failure | None:
    """The deepest dead end behind an option; None if it can be finished."""
    frame, option = addressed(machine, frame, option)
    machine.steps, search = limits.STEPS, Search(machine, frame[PLAYER])
    return None if _trial(search, frame[POINT].run, frame, option, explains=True) else search.failure


def can_finish(machine: Machine, player: int, start: Run) -> bool:
    """Whether a player could finish a block, which `start` runs on top of a given frame."""
    # In real play, only this player's knowledge would bound the trial.
    result, is_exact = machine.result, machine.trial_is_exact and not machine.mode.observers & ~(1 << player)
    is_possible = _trial(Search(machine, player), start, END, None) is not None
    machine.result, machine.trial_is_exact = result, is_exact
    return is_possible
