"""Finds the lines of the rules that were running when an exception was raised, at no cost to play."""

from rulewright.diagnostics import Span
from rulewright.ir.locations import chain_of
from rulewright.runtime.frames import span_of

SPANS = "__spans__"
"""The global of compiled rules that lists the author's span for each of their line numbers."""


def spans_of(error: BaseException) -> list[Span]:
    """Innermost first. A built-in's routine has no line, so if it was resumed, its caller's frame `K` tells."""
    spans: list[Span] = []
    trace = error.__traceback__
    while trace:
        if table := trace.tb_frame.f_globals.get(SPANS):
            spans += reversed(chain_of(table[trace.tb_lineno - 1]))
            spans = spans or [*filter(None, [span_of(trace.tb_frame.f_locals.get("K", ()))])]
        trace = trace.tb_next
    return spans[::-1]
