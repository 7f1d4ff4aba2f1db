"""Turns whatever stopped the rules into a diagnostic at the author's line."""

from collections.abc import Callable, Sequence

from rulewright.diagnostics import Diagnostic, RulesError, Span
from rulewright.values.faults import DeadEnd, Fault
from rulewright.values.text import Message

RULE_FAULTS = (DeadEnd, Fault, RecursionError)
"""Any other exception is a bug of ours, and is never blamed on the pack."""
_CALLERS_SHOWN = 2


def located(error: Exception, spans: Sequence[Span], words: Callable[[Message], str]) -> RulesError:
    """`spans` are the lines that were running, innermost first."""
    if isinstance(error, DeadEnd):
        hint = "Only an option can be withheld, and only up to chance, a secret or another player's choice. Elsewhere, "
        fault = Fault(f"This cannot be done. {words(error.reason)}", f"{hint}use `if possible:` or `may:`.", "dead-end")
    elif isinstance(error, Fault):
        fault = error
    else:
        fault = Fault("Too many effects are running inside one another here.", code="limit")
    span, *outer = spans
    callers = {(caller.file, caller.line): caller for caller in outer if caller.line != span.line}
    related = tuple(("reached from", caller) for caller in list(callers.values())[:_CALLERS_SHOWN])
    return RulesError([Diagnostic(fault.code, fault.message, span, fault.hint, related=related)])
