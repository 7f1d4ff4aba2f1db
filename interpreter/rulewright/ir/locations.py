"""Where in the author's files a statement of the IR comes from."""

from dataclasses import dataclass

from rulewright.diagnostics import Span

BUILT_IN = Span.of_file("(built in)")
"""For the statements of a built-in's routine. Messages name the line that called it instead."""


@dataclass(frozen=True, slots=True)
class InlinedSpan(Span):
    """A line that was written into its caller, and so has no call of its own to show where it was reached from."""

    chain: tuple[Span, ...] = ()


def inlined(line: Span, caller: Span) -> Span:
    if line is BUILT_IN:
        return caller
    return InlinedSpan(line.file, line.line, line.column, line.length, (*chain_of(line), *chain_of(caller)))


def chain_of(span: Span) -> tuple[Span, ...]:
    """The author's line and then its inlined callers, as plain spans."""
    return span.chain if isinstance(span, InlinedSpan) else () if span is BUILT_IN else (span,)
