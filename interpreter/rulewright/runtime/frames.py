"""Paused effects.

A frame is the tuple `(point, parent, risky, me, *locals)`. The point says where in the rules it stands; the parent
is the frame to return to; `risky` says whether anything from here to the end of the move can still fail. Frames are
immutable, so copying a game or trying an option never copies one.

Code that can pause returns a frame instead of calling it: either one that waits for a choice or for chance, or its
own parent, with its result in `machine.result`. The engine's loop then runs that frame's point.
"""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from typing import Any, NoReturn

from rulewright.diagnostics import Span
from rulewright.ir.ops import QuestionTraits
from rulewright.ir.value_types import IrType
from rulewright.runtime.exceptions import DeadEnd
from rulewright.values.text import Message

Frame = tuple[Any, ...]
Slots = list[Any]
Run = Callable[..., Frame]
"""Takes the slots, the machine, a frame and its answer or result; returns the next frame."""
POINT, PARENT, RISKY, PLAYER, LOCALS = range(5)

# What a point waits for. RUNNING is 0 so that the engine's loop can test it for truth.
RUNNING, CHOICE, CHANCE, FINISHED = range(4)


@dataclass(frozen=True, kw_only=True)
class QuestionSpec(QuestionTraits):
    """A question's traits with its functions, which take the slots, the machine and the frame."""

    options: Callable[..., Sequence[Any]]
    prompt: Callable[..., Message]
    label: Callable[..., Message] | None = None
    """Words for one option, where its form does not give them."""
    refusal: Callable[..., Message] | None = None
    """Words for declining."""
    universe: Callable[..., Sequence[Any]] | None = None
    """The options before they were filtered."""
    check: Callable[..., None] | None = None
    """Raises `DeadEnd` with the reason why one of the universe was filtered out."""
    fixed: Sequence[Any] = ()
    """The options, if they are distinct and always the same."""


@dataclass(eq=False, slots=True)
class Point:
    waits_for: int
    run: Any = None
    """A `Run`, once the rules are compiled."""
    question: Any = None
    """A `QuestionSpec`, if the point waits for a choice or for chance."""
    span: Span | None = None
    catches: str | None = None
    """The turn or phase that ends here."""
    callers: tuple[Span, ...] = ()
    """The calls, innermost first, that were inlined and so have no frames of their own."""
    variables: tuple[IrType, ...] = ()
    """The types of a frame's locals."""
    holds_secret: bool = False
    """Whether any of them may have been worked out from something hidden."""
    holds_secret_beside_plans: bool = False
    """The same, for the first question of a `simultaneously`, where nobody has planned anything yet."""


def _fail(*_: object) -> NoReturn:
    raise DeadEnd


END: Frame = (Point(FINISHED), None, False, 0)
DEAD: Frame = (Point(RUNNING, _fail), None, True, 0)
"""A dead end with no reason attached. Running it raises `DeadEnd`; the search tests for it first, which is faster."""
RESUMING = Point(RUNNING, lambda slots, machine, frame, result: frame[PARENT])
"""Lies between an any-time action and the question beside which it was taken, which is then asked again."""


def stack_of(frame: Frame) -> Iterator[Frame]:
    """A frame, and then its callers."""
    while frame:
        yield frame
        frame = frame[PARENT]


def span_of(frame: Frame) -> Span | None:
    """A built-in's own frames have no place in the rules, so they take that of the line that called it."""
    return next((caller[POINT].span for caller in stack_of(frame) if caller[POINT].span), None)
