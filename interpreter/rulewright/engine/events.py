"""What happens in a game, as typed records. Pieces and places are the handles that an observation takes.

A set of seats is a number with a bit for each seat.
"""

from dataclasses import dataclass
from typing import Any

from rulewright.model.declarations import StateVariable
from rulewright.runtime.question import Question
from rulewright.values.answers import Answer, AnyTimeAction
from rulewright.values.text import Message, ValueFormat


@dataclass(frozen=True, slots=True)
class Cause:
    """The ability, rule or effect field that is running."""

    name: str
    piece: int | None
    """The piece on which it is printed; None for one of the game's own rules."""


@dataclass(slots=True)
class _GameEvent:
    step: int
    """The number of the answer that it is or follows from; 0 before the first question."""
    audience: int
    """The seats that may learn of it. An observation says whether they can tell what a piece in it is."""
    cause: Cause | None
    is_quiet: bool
    """Whether it happens in a procedure that the log leaves out."""

    def is_seen_by(self, seats: int) -> bool:
        """Whether all of these seats may learn of it. With no seats, everything is seen."""
        return self.audience & seats == seats


@dataclass(slots=True)
class Answered(_GameEvent):
    """A player, an automaton or chance answered a question. Everyone knows that; `audience` may see the answer."""

    question: Question
    answer: Answer
    is_chance: bool
    was_asked: bool | None
    """False for chance, an automaton or a lone option. None in a playout, which does not try the other options."""
    interrupted: Question | None = None
    """For an any-time action, the question beside which it was taken. `question` is then the choice among those."""

    @property
    def as_given(self) -> tuple[Question, Answer]:
        """The question at which the state stood, and the answer that takes the same step from there."""
        return (self.interrupted, AnyTimeAction(*self.answer)) if self.interrupted else (self.question, self.answer)


@dataclass(slots=True)
class ReadSecret(_GameEvent):
    """In this step the rules read something that only `audience` may see, so what they did may give it away."""


@dataclass(slots=True)
class PhaseBegan(_GameEvent):
    phase: str
    outer: tuple[str, ...]
    """The phases around it, outermost first."""


@dataclass(slots=True)
class TurnChanged(_GameEvent):
    """A turn began or ended. When one that ran inside another ends, `after` is the seat of the outer one."""

    before: int | None
    after: int | None


@dataclass(slots=True)
class Moved(_GameEvent):
    piece: int
    source: int
    target: int


@dataclass(slots=True)
class OwnerChanged(_GameEvent):
    piece: int
    before: int | None
    after: int | None


@dataclass(slots=True)
class Changed(_GameEvent):
    """State or a resource was set, perhaps to the value that it had."""

    variable: StateVariable
    holder: int
    """The seat, piece or cell that has it; 0 for the table."""
    key: str | None
    is_on_piece: bool
    """Whether this is a resource on the piece `holder`. Its owner's total then changes in an event of its own."""
    before: Any
    after: Any
    total_audience: int
    """The seats that may see `before` and `after`. For an `announced` counter, the others see the difference."""


@dataclass(slots=True)
class Revealed(_GameEvent):
    """Some seats came to know a piece, by any means."""

    piece: int
    seats: int


@dataclass(slots=True)
class Shown(_GameEvent):
    """The rules said `reveal`, whether or not the piece was known already."""

    piece: int
    to: int | None
    """The one player who looks; None for everyone."""


@dataclass(slots=True)
class Shuffled(_GameEvent):
    zone: int


@dataclass(slots=True)
class Told(_GameEvent):
    words: Message


@dataclass(slots=True)
class Modified(_GameEvent):
    """An ability, `by`, changed a value or an amount."""

    by: Cause
    name: str
    form: ValueFormat
    before: Any
    after: Any


GameEvent = (
    Answered | ReadSecret | PhaseBegan | TurnChanged | Moved | OwnerChanged | Changed | Revealed | Shown | Shuffled
    | Told | Modified
)  # fmt: skip
