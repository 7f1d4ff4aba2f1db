"""The ways in which running rules stop short, beside a `Fault`. The traceback through the rules tells where."""

from rulewright.diagnostics import Span
from rulewright.ir.locations import chain_of
from rulewright.values.text import Message

SPANS = "__spans__"
"""The global of compiled rules that lists the author's span for each of their line numbers."""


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
