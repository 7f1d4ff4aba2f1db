"""Errors, warnings and notes, with their positions in an author's files."""

from rulewright.diagnostics.message_text import closest, did_you_mean, listed, name_counts, plural, printable
from rulewright.diagnostics.messages import Diagnostic, Report, RulesError, Severity
from rulewright.diagnostics.spans import SourceFile, Span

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
    "name_counts",
    "plural",
    "printable",
]
