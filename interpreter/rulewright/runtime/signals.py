"""The ways in which running rules stop short. The traceback through the rules tells where."""

from dataclasses import dataclass
from typing import Any

from rulewright.diagnostics import Span

Form = str | tuple[Any, ...]
"""How to show a value: `number`, `truth`, `text`, `name`, `player`, `piece`, `place`, `line`, `bundle`,
`("list", form)` or `("record", (field, form), ...)`."""
Message = tuple[str | tuple[Form, Any], ...]
"""Words and values, kept apart until it is known who reads them and so what they may see."""

SPANS = "__spans__"
"""The global of compiled rules that lists the author's span for each of their line numbers."""


@dataclass(frozen=True, slots=True)
class InlinedSpan(Span):
    """A line that was written into its caller, and so has no call of its own in a traceback."""

    chain: tuple[Span, ...] = ()
    """The line itself and then its callers, as plain spans."""

    @classmethod
    def of(cls, line: Span, caller: Span) -> Span:
        return cls(line.file, line.line, line.column, line.length, (*chain_of(line), *chain_of(caller)))


def chain_of(span: Span) -> tuple[Span, ...]:
    return span.chain if isinstance(span, InlinedSpan) else (span,)


def spans_of(error: BaseException) -> list[Span]:
    """The lines of the rules that were running when the error was raised, innermost first."""
    spans: list[Span] = []
    trace = error.__traceback__
    while trace:
        if table := trace.tb_frame.f_globals.get(SPANS):
            spans += reversed(chain_of(table[trace.tb_lineno - 1]))
        trace = trace.tb_next
    return spans[::-1]


class DeadEnd(Exception):  # noqa: N818 - not an error: it is how an option turns out to be illegal
    """The move cannot be finished this way."""

    @property
    def reason(self) -> Message:
        """Its argument, if it was given one. Without an `__init__` of its own, it is raised twice as fast."""
        return self.args[0] if self.args else ()


class Horizon(Exception):  # noqa: N818
    """A trial has come as far as its player can foresee."""


class Fault(Exception):  # noqa: N818
    """The rules are wrong: they did something that has no meaning, or went past a limit."""

    def __init__(self, message: str, hint: str | None = None, code: str = "rule-fault") -> None:
        self.message, self.hint, self.code = message, hint, code
        self.span: Span | None = None
        """Set only where no line of the rules is running."""
