"""Paused effects.

A frame is the tuple `(point, parent, risky, me, *locals)`. The point says where in the rules it stands; the parent
is the frame to return to; `risky` says whether anything from here to the end of the move can still fail. Frames are
immutable, so copying a game or trying an option never copies one.

Code that can pause returns a frame instead of calling it: either one that waits for a choice or for chance, or its
own parent, which the core then resumes with the result.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from typing import Any

from rulewright.core import Slots
from rulewright.core.bytecode import FINISHED, PARENT, POINT, RUNNING
from rulewright.diagnostics import Span
from rulewright.ir.ops import QuestionTraits
from rulewright.ir.value_types import IrType

Frame = tuple[Any, ...]
SlotValues = Slots | list[Any]
"""A machine's own slots, or a copy of them."""


@dataclass(frozen=True, kw_only=True)
class QuestionSpec(QuestionTraits):
    """A question's traits with its functions, each as its position in the code. They take the frame."""

    options: int
    prompt: int
    label: int | None = None
    """Words for one option, where its form does not give them."""
    refusal: int | None = None
    """Words for declining."""
    universe: int | None = None
    """The options before they were filtered."""
    check: int | None = None
    """Raises `DeadEnd` with the reason why one of the universe was filtered out."""


@dataclass(eq=False, slots=True)
class Point:
    waits_for: int
    question: Any = None
    """A `QuestionSpec`, if the point waits for a choice or for chance."""
    span: Span | None = None
    catches: str | None = None
    """The turn or phase that ends here."""
    callers: tuple[Span, ...] = ()
    """The calls, innermost first, that were inlined and so have no frames of their own."""
    variables: tuple[IrType, ...] = ()
    """The types of a frame's locals."""
    counters: tuple[tuple[int, str], ...] = ()
    """The position of each local that counts a loop's rounds, with the loop's line."""
    holds_secret: bool = False
    """Whether any of them may have been worked out from something hidden."""
    holds_secret_beside_plans: bool = False
    """The same, for the first question of a `simultaneously`, where nobody has planned anything yet."""


END: Frame = (Point(FINISHED), None, False, 0)
RESUMING = Point(RUNNING)
"""Lies between an any-time action and the question beside which it was taken, which is then asked again."""


def stack_of(frame: Frame) -> Iterator[Frame]:
    """A frame, and then its callers."""
    while frame:
        yield frame
        frame = frame[PARENT]


def span_of(frame: Frame) -> Span | None:
    """A built-in's own frames have no place in the rules, so they take that of the line that called it."""
    return next((caller[POINT].span for caller in stack_of(frame) if caller[POINT].span), None)
