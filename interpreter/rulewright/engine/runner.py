"""Runs frames, and looks ahead so that no option on offer is a dead end.

A *trial* answers an option and runs on, on the real state, and then rolls the journal back. It succeeds at the horizon:
the end of the move, chance, another player's choice, or reading what the decider cannot see. At a further choice of
the same player, it succeeds if any option does.

Four shortcuts make that cheap without changing its answer. A trial tries "no" first; it stops where the compiler knows
that nothing can fail any more; it remembers the positions that it has been in; and the way by which it succeeded
spares one trial at each of the next decisions.
"""

from __future__ import annotations

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any

from rulewright.diagnostics import Span, limits
from rulewright.engine.best import BestSearch
from rulewright.engine.copies import Copies
from rulewright.engine.faults import spans_of
from rulewright.runtime.frames import (
    CHOICE,
    DEAD,
    END,
    FINISHED,
    PLAYER,
    POINT,
    RISKY,
    Frame,
    Question,
    Run,
    Slots,
    span_of,
)
from rulewright.runtime.machine import Machine
from rulewright.runtime.signals import DeadEnd, Fault, Horizon, Message, NeedsTrial
from rulewright.runtime.world import NOTE, World

NOTHING_TO_CHOOSE: Message = ("There is nothing to choose here.",)
_UNREMEMBERED_TRIES = 10
"""Most trials succeed within so many, and for those remembering would be wasted."""

Way = tuple[Frame, Any, "Way | None"]
"""How a move can be finished: its next question, the answer to that, and the way on from there."""


@dataclass(frozen=True)
class Obstacle:
    """Why a trial failed."""

    span: Span | None
    reason: Message
    depth: int = 0


class Runner(Machine):
    __slots__ = ("considered", "copies", "obstacle", "takes_shortcuts", "tries", "way", "ways")

    def __init__(self, world: World, slots: Slots, copies: Copies) -> None:
        super().__init__(world, slots)
        self.copies = copies
        self.takes_shortcuts = True
        self.tries = 0
        self.considered: Sequence[Any] = ()
        self.way: Way | None = None
        self.ways: dict[Any, Way | None] = {}
        self.obstacle: Obstacle | None = None
        """While explaining, the dead end that the trial got furthest before meeting."""

    def advance(self, frame: Frame) -> Frame:
        """Run until something waits."""
        slots = self.slots
        while not (point := frame[0]).waits_for:
            if self.hasty and not frame[2]:
                return END
            frame = point.run(slots, self, frame, self.result)
        return frame

    def answer(self, frame: Frame, option: Any) -> Frame:
        frame = frame[0].run(self.slots, self, frame, option)
        return frame if frame[0].waits_for else self.advance(frame)

    def candidates(self, frame: Frame) -> Sequence[Any]:
        """A question's options before any trial. For a player, those that are the same are one."""
        point = frame[0]
        question: Question = point.question
        if question.fixed:
            return question.fixed
        mark = len(self.journal)
        options = question.options(self.slots, self, frame)
        if len(self.journal) > mark:
            self.roll_back(mark)
        if question.is_distinct or len(options) < 2 or point.waits_for != CHOICE:
            return options
        return self.copies.merged(self.slots, options, frame[PLAYER], question.form)

    def legal(self, frame: Frame, known: Way | None = None) -> Sequence[Any]:
        """Afterwards, `read_secret` tells whether something secret narrowed the options, `considered` what they were
        narrowed from, and `ways` how each of them can be finished. `known` is the way that was found for the option
        that led here."""
        options = self.considered = self.candidates(frame)
        self.ways = {}
        if frame[RISKY] or not self.takes_shortcuts:
            options = self._that_can_finish(frame, options, known)
        question = frame[POINT].question
        if question.fallback and any(is_ordinary(question, option) for option in options):
            return [option for option in options if option[0] not in question.fallback]
        return options

    def _that_can_finish(self, frame: Frame, options: Sequence[Any], known: Way | None) -> list[Any]:
        run, player, ways, steps = frame[POINT].run, frame[PLAYER], self.ways, limits.STEPS
        proven = known[1:] if known and self.takes_shortcuts and known[0] == frame else ()
        for option in options:
            if proven and proven[0] == option:
                ways[option] = proven[1]
                continue
            had_read_secret, self.met_a_surprise, self.way, self.steps = self.read_secret, False, None, steps
            if self.trial(player, run, frame, option, False):
                self.read_secret = had_read_secret
                # Real play shows the player more than that trial did, and so may not stop where it stopped.
                ways[option] = None if self.met_a_surprise else self.way
        return [*ways] if len(ways) == len(options) else [option for option in options if option in ways]

    def can_finish(self, frame: Frame, option: Any) -> bool:
        self.steps = limits.STEPS
        return self.trial(frame[PLAYER], frame[POINT].run, frame, option, False)

    def why_not(self, frame: Frame, option: Any) -> Obstacle | None:
        self.obstacle = None
        self.steps = limits.STEPS
        return None if self.trial(frame[PLAYER], frame[POINT].run, frame, option, True) else self.obstacle

    def possible(self, player: int, start: Run) -> bool:
        if self.ventures and self.eye and self.eye != 1 << player:
            raise NeedsTrial
        result, way = self.result, self.way
        is_possible = self.trial(player, start, END, None, False)
        self.result, self.way = result, way
        return is_possible

    def play_best(self, player: int, start: Run, formula: Callable[[None], int], counter: int | None) -> None:
        BestSearch(self, player, formula, counter).play(start)

    def trial(self, player: int, run: Run, frame: Frame, option: Any, explaining: bool) -> bool:
        eye, ventures, hasty = self.eye, self.ventures, self.hasty
        was_explaining, tries, mark = self.explaining, self.tries, len(self.journal)
        self.eye, self.tries = eye | 1 << player, 0
        self.ventures, self.hasty, self.explaining = False, self.takes_shortcuts, explaining
        try:
            frame = run(self.slots, self, frame, option)
            return frame is END or (frame is not DEAD and self._finishes(frame, player, 0, mark, set()))
        except Horizon:
            return True
        except DeadEnd as dead_end:
            if explaining:
                self._met(dead_end, 0)
            return False
        finally:
            if len(self.journal) > mark:
                self.roll_back(mark)
            self.eye, self.ventures, self.hasty = eye, ventures, hasty
            self.explaining, self.tries = was_explaining, tries

    def _finishes(self, frame: Frame, player: int, depth: int, start: int, been: set[object]) -> bool:
        """`depth` choices have been made on the way to this frame, beyond the one on trial."""
        slots = self.slots
        while not (point := frame[0]).waits_for:
            if frame is DEAD:
                return False
            if self.hasty and not frame[2]:
                return True
            run = point.run
            frame = run(slots, self, frame, self.result)
        if point.waits_for == FINISHED:
            return True
        question, depth = point.question, depth + 1
        list_options = question.options
        options = question.fixed or list_options(slots, self, frame)
        if free := question.free:
            options = [option for option in options if option[0] not in free]
        if not options:
            if self.explaining:
                self._note(Obstacle(span_of(frame), NOTHING_TO_CHOOSE, depth))
            return False
        if point.waits_for != CHOICE or frame[3] != player or (self.hasty and not frame[2]):
            return True
        if self.tries > _UNREMEMBERED_TRIES and self.takes_shortcuts and not self._is_new(frame, start, been):
            return False
        if depth > limits.LOOK_AHEAD_DEPTH:
            raise _at(frame, f"A move cannot be checked more than {limits.LOOK_AHEAD_DEPTH} choices ahead.")
        run, journal, mark = point.run, self.journal, len(self.journal)
        is_backwards = question.declinable and self.takes_shortcuts
        if question.is_distinct or len(options) == 1:
            in_order: Iterable[Any] = options[::-1] if is_backwards else options
        else:
            in_order = self._merging_late(frame, options, is_backwards)
        for option in in_order:
            self.steps -= _COST_OF_A_TRY
            self.tries += 1
            if self.steps < 0:
                raise _at(frame, "There are too many ways through these choices to find out whether one succeeds.")
            try:
                following = run(slots, self, frame, option)
                if following is END or (
                    following is not DEAD and self._finishes(following, player, depth, start, been)
                ):
                    self.way = (frame, option, self.way)
                    return True
            except Horizon:
                self.way = (frame, option, self.way)
                return True
            except DeadEnd as dead_end:
                if self.explaining:
                    self._met(dead_end, depth)
            if len(journal) > mark:
                self.roll_back(mark)
        return False

    def _merging_late(self, frame: Frame, options: Sequence[Any], is_backwards: bool) -> Iterator[Any]:
        """The first option mostly succeeds, and then the copies among the others do not matter."""
        yield options[-1] if is_backwards else options[0]
        merged = self.copies.merged(self.slots, options, frame[PLAYER], frame[POINT].question.form)
        yield from merged[-2::-1] if is_backwards else merged[1:]

    def _is_new(self, frame: Frame, start: int, been: set[object]) -> bool:
        """A position seen before has failed, or is still being tried further up."""
        slots = self.slots
        changed = frozenset([(slot, slots[slot]) for slot, _ in self.journal[start:] if slot != NOTE])
        known = len(been)
        been.add((frame, changed))
        return len(been) > known

    def _met(self, dead_end: DeadEnd, depth: int) -> None:
        self._note(Obstacle(next(iter(spans_of(dead_end)), None), dead_end.reason, depth))

    def _note(self, obstacle: Obstacle) -> None:
        if self.obstacle is None or obstacle.depth > self.obstacle.depth:
            self.obstacle = obstacle


_COST_OF_A_TRY = 10


def is_ordinary(question: Question, action: Any) -> bool:
    return action[0] not in question.fallback and action[0] not in question.free


def _at(frame: Frame, message: str) -> Fault:
    fault = Fault(message, "Put a `require` before the choices, so that a hopeless move fails early.", "limit")
    fault.span = span_of(frame)
    return fault
