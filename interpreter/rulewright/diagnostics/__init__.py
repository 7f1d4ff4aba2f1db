"""Where something is in an author's files, and what we have to say about it."""

from rulewright.diagnostics.messages import Diagnostic, Report, RulesError, Severity
from rulewright.diagnostics.spans import SourceFile, Span
from rulewright.diagnostics.wording import closest, did_you_mean, listed, plural, printable

__all__ = [
    "Diagnostic",
    "Report",
    "RulesError",
    "Severity",
    "SourceFile",
    "Span",
    "closest",
    "did_you_mean",
    "listed",
    "plural",
    "printable",
]
