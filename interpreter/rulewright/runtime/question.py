"""A paused game's question, as the tools above the engine see it. It hides the frame that it stands for."""

from __future__ import annotations

from collections.abc import Hashable, Iterable
from dataclasses import dataclass

from rulewright.core import Machine
from rulewright.core.bytecode import CHOICE, PARENT, PLAYER, POINT
from rulewright.diagnostics import Span
from rulewright.runtime.frames import Frame, SlotValues, span_of, stack_of
from rulewright.runtime.static_tables import StaticTables
from rulewright.values.answers import Answer, AnyTimeAction
from rulewright.values.text import ValueFormat


def addressed(machine: Machine, frame: Frame, answer: Answer) -> tuple[Frame, Answer]:
    """The question that an answer is really for, and the answer in that question's form."""
    return machine.addressed(frame, answer) if isinstance(answer, AnyTimeAction) else (frame, answer)


def own_options(options: Iterable[Answer]) -> list[Answer]:
    """Those that answer the question itself."""
    return [option for option in options if not isinstance(option, AnyTimeAction)]


@dataclass(frozen=True)
class Activation:
    """An effect that is running, and is paused at a line."""

    lines: tuple[Span, ...]
    """That line, and then the calls that were inlined around it. Empty inside a built-in."""
    scope: str | None
    """The phase, or `turn`, that it has entered there."""


def opens_simultaneous_choices(tables: StaticTables, slots: SlotValues, frame: Frame) -> bool:
    if tables.opening_choosers is None or frame[POINT].waits_for != CHOICE:
        return False
    return bool(frame[POINT].question.is_simultaneous and slots[tables.opening_choosers])


class Question:
    """Two questions are equal if the same effects are paused at the same lines, with the same names in scope."""

    __slots__ = ("frame",)

    def __init__(self, frame: Frame) -> None:
        self.frame = frame
        """For the engine alone."""

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Question) and self.frame == other.frame

    def __hash__(self) -> int:
        return hash(self.frame)

    @property
    def seat(self) -> int:
        """Who chooses, or for whom chance draws. An automaton's seat comes after the players'."""
        seat: int = self.frame[PLAYER]
        return seat

    @property
    def site(self) -> Hashable:
        """Identifies the place in the rules that asks. It is the same object in every state of one `Game`."""
        site: Hashable = self.frame[POINT]
        return site

    @property
    def span(self) -> Span | None:
        return span_of(self.frame)

    @property
    def form(self) -> ValueFormat:
        """What sort of value an answer is. Beside the formats of values there are `action` and `branch`."""
        form: ValueFormat = self.frame[POINT].question.form
        return form

    @property
    def is_secret(self) -> bool:
        """Whether the answer is kept from the other seats, as with `secretly` and the draws of a shuffle."""
        return bool(self.frame[POINT].question.secret)

    @property
    def is_shuffle(self) -> bool:
        """Whether it is one of the draws of a shuffle."""
        return bool(self.frame[POINT].question.is_shuffle)

    @property
    def is_simultaneous(self) -> bool:
        """Whether other players choose on the same table, and nothing happens until all have chosen."""
        return bool(self.frame[POINT].question.is_simultaneous)

    @property
    def is_declinable(self) -> bool:
        """Whether the last of its own options does nothing."""
        return bool(self.frame[POINT].question.declinable)

    @property
    def free_actions(self) -> frozenset[str]:
        """The ids of the actions after which this question is asked again."""
        free: frozenset[str] = self.frame[POINT].question.free
        return free

    def is_free(self, answer: Answer) -> bool:
        free = self.frame[POINT].question.free
        return isinstance(answer, AnyTimeAction) or (bool(free) and answer[0] in free)

    def action_in(self, answer: Answer) -> str | None:
        """The id of the action that an answer takes, if it takes one."""
        if isinstance(answer, AnyTimeAction):
            return answer.name
        return answer[0] if self.form == "action" else None

    def is_inside(self, earlier: Question) -> bool:
        """Whether the effect that asked the earlier question has still to return to its caller."""
        return any(frame == earlier.frame[PARENT] for frame in stack_of(self.frame))

    def entered_since(self, earlier: Question) -> list[Activation]:
        """The running effects, outermost first, without those that have stayed at one line since a question."""
        waiting = {id(frame) for frame in stack_of(earlier.frame)}
        points = [frame[POINT] for frame in stack_of(self.frame) if id(frame) not in waiting]
        return [Activation((at.span, *at.callers) if at.span else (), at.catches) for at in reversed(points)]
