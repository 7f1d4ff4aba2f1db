"""A comment that silences nothing.

`# lint: allow CODE`, at the end of a line or alone on the line above it, silences that warning or note there. When the
finding is gone or the code is misspelt, the comment is reported, so that it cannot hide a later mistake.
"""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass

from rulewright.diagnostics import Diagnostic, Severity, SourceFile, Span, closest

CODE = "idle-silence"
SEVERITY: Severity = "warning"
BAD = """
params:
  rounds: 5  # lint: allow unused-params
"""
GOOD = """
params:
  rounds: 5  # lint: allow unused-param: it is there for expansions
"""

_COMMENT = re.compile(r"(?:#|<!--) *lint: *allow +([\w-]+)")


@dataclass(frozen=True)
class _Suppression:
    code: str
    span: Span
    line: int
    """The line to which it applies."""


def _suppressions(file: SourceFile) -> Iterator[_Suppression]:
    for number, line in enumerate(file.lines, 1) if "lint:" in file.text else ():
        for match in _COMMENT.finditer(line):
            is_alone = line.lstrip().startswith(("#", "<!--"))
            yield _Suppression(match[1], Span(file, number, match.start(1) + 1, len(match[1])), number + is_alone)


def unsuppressed(found: Iterable[Diagnostic]) -> list[Diagnostic]:
    """An error cannot be silenced."""
    return [
        one
        for one in found
        if one.severity == "error" or not any(_covers(s, one) for s in _suppressions(one.span.file))
    ]


def unused_suppressions(
    files: Iterable[SourceFile], found: list[Diagnostic], unchecked: Iterable[str]
) -> Iterator[Diagnostic]:
    """`unchecked` has the codes that this run could not have found."""
    for comment in (comment for file in files for comment in _suppressions(file)):
        if comment.code not in unchecked and not any(_covers(comment, one) for one in found):
            near = closest(comment.code, (one.code for one in found if _is_there(comment, one)))
            hint = f"Did you mean `{near}`?" if near else "Delete the comment."
            yield Diagnostic(CODE, f"There is no `{comment.code}` here to silence.", comment.span, hint, SEVERITY)


def _is_there(comment: _Suppression, found: Diagnostic) -> bool:
    return (found.file, found.line) == (comment.span.file.name, comment.line)


def _covers(comment: _Suppression, found: Diagnostic) -> bool:
    return found.code == comment.code and _is_there(comment, found)
