"""A comment that silences nothing.

`# lint: allow CODE`, at the end of a line or alone on the line above it, silences that warning or note there. When the
finding is gone or the code is misspelt, the comment is reported, so that it cannot hide a later mistake.
"""

import re
from collections.abc import Iterable, Iterator

from rulewright.diagnostics import Diagnostic, Severity, SourceFile, Span, closest

CODE = "idle-silence"
SEVERITY: Severity = "warning"
BAD = """
params:
  rounds: 5  # lint: allow unused-params
"""
GOOD = BAD.replace("unused-params", "unused-param: it is there for expansions")

_COMMENT = re.compile(r"(?:#|<!--) *lint: *allow +([\w-]+)")


def _comments(file: SourceFile) -> Iterator[tuple[Span, int]]:
    """The code that each comment names, and the line to which it applies."""
    for number, line in enumerate(file.lines, 1) if "lint:" in file.text else ():
        for match in _COMMENT.finditer(line):
            is_alone = line.lstrip().startswith(("#", "<!--"))
            yield Span(file, number, match.start(1) + 1, len(match[1])), number + is_alone


def unsuppressed(found: Iterable[Diagnostic]) -> list[Diagnostic]:
    """An error cannot be silenced."""
    return [one for one in found if one.severity == "error" or not _is_silenced(one)]


def _is_silenced(found: Diagnostic) -> bool:
    return any((code.text, line) == (found.code, found.line) for code, line in _comments(found.span.file))


def unused_suppressions(file: SourceFile, found: list[Diagnostic], unchecked: list[str]) -> Iterator[Diagnostic]:
    """`unchecked` has the codes that this run could not have found."""
    for code, line in _comments(file):
        there = [one.code for one in found if (one.file, one.line) == (file.name, line)]
        if code.text not in (*there, *unchecked):
            hint = f"Did you mean `{near}`?" if (near := closest(code.text, there)) else "Delete the comment."
            yield Diagnostic(CODE, f"There is no `{code.text}` here to silence.", code, hint, SEVERITY)
