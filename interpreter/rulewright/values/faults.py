"""The error of rules that do something meaningless, and the checks that keep values within the limits."""

from typing import NoReturn

from rulewright.diagnostics import Span, limits


class Fault(Exception):  # noqa: N818 - the manual's word
    """The rules are wrong: they did something that has no meaning, or went past a limit."""

    def __init__(self, message: str, hint: str | None = None, code: str = "rule-fault") -> None:
        self.message, self.hint, self.code = message, hint, code
        self.span: Span | None = None
        """Set only where no line of the rules is running."""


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
    return number if -limits.INTEGER <= number <= limits.INTEGER else raise_too_large()
