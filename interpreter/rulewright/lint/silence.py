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
class _Silence:
    code: str
    span: Span
    line: int
    """The line to which it applies."""


def _silences(file: SourceFile) -> Iterator[_Silence]:
    for number, line in enumerate(file.lines, 1) if "lint:" in file.text else ():
        for match in _COMMENT.finditer(line):
            is_alone = line.lstrip().startswith(("#", "<!--"))
            yield _Silence(match[1], Span(file, number, match.start(1) + 1, len(match[1])), number + is_alone)


def unsilenced(found: Iterable[Diagnostic]) -> list[Diagnostic]:
    """An error cannot be silenced."""
    return [
        one for one in found if one.severity == "error" or not any(_covers(s, one) for s in _silences(one.span.file))
    ]


def idle_silences(
    files: Iterable[SourceFile], found: list[Diagnostic], unchecked: Iterable[str]
) -> Iterator[Diagnostic]:
    """`unchecked` has the codes that this run could not have found."""
    for silence in (silence for file in files for silence in _silences(file)):
        if silence.code not in unchecked and not any(_covers(silence, one) for one in found):
            near = closest(silence.code, (one.code for one in found if _is_there(silence, one)))
            hint = f"Did you mean `{near}`?" if near else "Delete the comment."
            yield Diagnostic(CODE, f"There is no `{silence.code}` here to silence.", silence.span, hint, SEVERITY)


def _is_there(silence: _Silence, found: Diagnostic) -> bool:
    return (found.file, found.line) == (silence.span.file.name, silence.line)


def _covers(silence: _Silence, found: Diagnostic) -> bool:
    return found.code == silence.code and _is_there(silence, found)
