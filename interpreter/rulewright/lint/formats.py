"""Findings as other tools read them."""

from collections.abc import Iterable, Iterator
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from rulewright.diagnostics import Diagnostic, Span, printable
from rulewright.lint.codes import entries


def sarif(found: list[Diagnostic]) -> dict[str, Any]:
    """SARIF 2.1.0, as code scanning takes it."""
    codes, known = sorted({one.code for one in found}), entries()
    rules = [
        {
            "id": code,
            "shortDescription": {"text": known[code].summary},
            "help": {"text": known[code].explanation, "markdown": known[code].markdown},
        }
        if code in known
        else {"id": code}
        for code in codes
    ]
    results = [
        {
            "ruleId": one.code,
            "ruleIndex": codes.index(one.code),
            "level": one.severity,
            "message": {"text": _with_hint(one)},
            "locations": [_location(one.span)],
            "relatedLocations": [
                {"id": number, "message": {"text": why}, **_location(span)}
                for number, (why, span) in enumerate(one.related)
            ],
        }
        for one in found
    ]
    driver = {"name": "Rulewright", "version": version("rulewright"), "rules": rules}
    return {
        "$schema": "https://json.schemastore.org/sarif-2.1.0.json",
        "version": "2.1.0",
        "runs": [{"tool": {"driver": driver}, "columnKind": "unicodeCodePoints", "results": results}],
    }


def _location(span: Span) -> dict[str, Any]:
    path = Path(span.file.name)
    uri = path.as_uri() if path.is_absolute() else quote(path.as_posix())
    place: dict[str, Any] = {"artifactLocation": {"uri": uri}}
    if span.line:
        column = max(span.column, 1)
        place["region"] = {"startLine": span.line, "startColumn": column, "endColumn": column + span.length}
    return {"physicalLocation": place}


def github_annotations(found: Iterable[Diagnostic]) -> Iterator[str]:
    """Workflow commands. What a pack wrote is escaped, so that it cannot start a command of its own."""
    for one in found:
        end = one.span.column + one.span.length
        where = {"line": one.line, "col": one.column, "endColumn": end} if one.line else {}
        properties = {"file": Path(one.file).as_posix(), **where, "title": one.code}
        listed = ",".join(f"{key}={_escaped(str(value), ':,')}" for key, value in properties.items())
        yield f"::{'notice' if one.severity == 'note' else one.severity} {listed}::{_escaped(_with_hint(one))}"


def _escaped(text: str, also: str = "") -> str:
    return printable(text).translate({ord(character): f"%{ord(character):02X}" for character in f"%\n{also}"})


def _with_hint(found: Diagnostic) -> str:
    return f"{found.message} {found.hint}" if found.hint else found.message
