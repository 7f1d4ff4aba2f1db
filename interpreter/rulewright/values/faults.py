"""The ways in which running rules stop short, and the checks that keep values within the limits."""

from dataclasses import dataclass
from typing import NoReturn

from rulewright.diagnostics import Span, limits
from rulewright.values.text import Message

NOTHING_TO_CHOOSE: Message = ("There is nothing to choose here.",)


class Fault(Exception):  # noqa: N818 - the manual's word
    """The rules are wrong: they did something that has no meaning, or went past a limit."""

    def __init__(self, message: str, hint: str | None = None, code: str = "rule-fault") -> None:
        self.message, self.hint, self.code = message, hint, code
        self.span: Span | None = None
        """Set only where no line of the rules is running."""


class SearchLimit(Fault):
    """The search itself gave up. Unlike a fault of the rules, real play would not meet it."""


class DeadEnd(Exception):  # noqa: N818 - not an error: it is how an option turns out to be illegal
    """The move cannot be finished this way."""

    def __init__(self, reason: Message = ()) -> None:
        self.reason = reason


class Horizon(Exception):  # noqa: N818
    """A trial has come as far as its player can foresee."""


class Stuck(Exception):  # noqa: N818
    """Someone must choose, and has no option that can be finished."""


@dataclass(frozen=True)
class Failure:
    """The dead end that a trial met, after making `depth` choices beyond the one on trial."""

    span: Span | None
    reason: Message
    depth: int = 0


def raise_missing(written: str) -> NoReturn:
    subject = f"`{written}`" if written else "Something on this line"
    message = f"{subject} is none at this point of the game, where a value is needed."
    raise Fault(message, "Check it first with `if` or `require`.")


def raise_too_large() -> NoReturn:
    raise Fault(f"This number has grown past the limit of {limits.INTEGER:,}.", code="limit")


def check_length(length: int) -> None:
    if length > limits.LIST_LENGTH:
        raise Fault(f"This list has grown past the limit of {limits.LIST_LENGTH:,} items.", code="limit")


def bounded(number: int) -> int:
    return number if limits.LEAST_INTEGER <= number <= limits.INTEGER else raise_too_large()
