"""Findings as other tools read them."""

import os
import re
from collections import Counter
from collections.abc import Iterable, Iterator
from functools import reduce
from importlib.metadata import version
from pathlib import Path
from typing import Any
from urllib.parse import quote

from rulewright.diagnostics import Diagnostic, SourceFile, Span, printable
from rulewright.lint.codes import Entry, entries

_LONGEST_DESCRIPTION = 1000
_HASHED_CHARACTERS = 100


def sarif(found: list[Diagnostic]) -> dict[str, Any]:
    """SARIF 2.1.0, with all that GitHub's code scanning requires. The rules are the same whatever is found."""
    found = [one.shown for one in found]
    unlisted = {one.code: Entry(one.code, one.severity, one.message, "", "") for one in found}
    rules = dict(sorted((unlisted | entries()).items()))
    hashes = {file: line_hashes(file) for file in {one.span.file for one in found}}
    results = [
        {
            "ruleId": one.code,
            "ruleIndex": list(rules).index(one.code),
            "level": one.severity,
            "message": _message(_with_links(one)),
            "locations": [_location(one.span)],
            "relatedLocations": [
                {"id": number, "message": _message(why), **_location(span)}
                for number, (why, span) in enumerate(one.related, 1)
            ],
            "partialFingerprints": {"primaryLocationLineHash": hashes[one.span.file][: one.line or 1][-1]},
        }
        for one in found
    ]
    driver = {"name": "Rulewright", "version": version("rulewright"), "rules": list(map(_rule, rules.values()))}
    run = {
        "tool": {"driver": driver},
        "originalUriBaseIds": {"%SRCROOT%": {"uri": Path.cwd().as_uri().rstrip("/") + "/"}},
        "columnKind": "unicodeCodePoints",
        "results": results,
    }
    return {"$schema": "https://json.schemastore.org/sarif-2.1.0.json", "version": "2.1.0", "runs": [run]}


def _rule(entry: Entry) -> dict[str, Any]:
    return {
        "id": entry.code,
        "shortDescription": _message(entry.summary),
        "fullDescription": _message(" ".join(entry.explanation.split())[:_LONGEST_DESCRIPTION]),
        "defaultConfiguration": {"level": entry.severity},
        "help": _message(entry.explanation) | _message(entry.markdown, "markdown"),
    }


def _message(text: str, key: str = "text") -> dict[str, str]:
    """A single brace would start a placeholder."""
    return {key: re.sub(r"[{}]", r"\g<0>\g<0>", text)}


def _with_links(found: Diagnostic) -> str:
    """Code scanning shows a related location only if the message links to its id."""
    labels = (re.sub(r"[][\\]", r"\\\g<0>", why) for why, _ in found.related)
    links = ", ".join(f"[{label}]({number})" for number, label in enumerate(labels, 1))
    return f"{_with_hint(found)} See: {links}." if links else _with_hint(found)


def _location(span: Span) -> dict[str, Any]:
    """A region is required, so a finding about a whole file marks its first line."""
    path, line, column = _path(span.file), span.line or 1, max(span.column, 1)
    end = column + (span.length if span.line else len(span.file.lines[0]))
    place = {"uri": path.as_uri()} if path.is_absolute() else {"uri": quote(path.as_posix()), "uriBaseId": "%SRCROOT%"}
    region = {"startLine": line, "startColumn": column, "endLine": line, "endColumn": end}
    return {"physicalLocation": {"artifactLocation": place, "region": region}}


def _path(file: SourceFile) -> Path:
    """As GitHub finds a file in a repository: with no link in it, and from the current folder if it is inside that."""
    path = Path(os.path.realpath(file.name))
    return path.relative_to(Path.cwd()) if path.is_relative_to(Path.cwd()) else path


def line_hashes(file: SourceFile) -> list[str]:
    """For each line, the fingerprint by which GitHub knows an alert again after the line has moved.

    It is a polynomial hash of the UTF-16 units from the start of the line on, without spaces and tabs, and then how
    many lines so far have that hash. GitHub's upload action works out the same, and warns of any other value.
    """
    text = re.sub("[ \t]", "", file.text) + "\uffff"
    units = [*memoryview(text.encode("utf-16", "surrogatepass")).cast("H")[1:], *[0] * _HASHED_CHARACTERS]
    found, counts = [], Counter[int]()
    for start in (0, *(at + 1 for at, unit in enumerate(units) if unit == ord("\n"))):
        value = reduce(lambda value, unit: value * 37 + unit, units[start : start + _HASHED_CHARACTERS]) % 2**64
        counts[value] += 1
        found.append(f"{value:x}:{counts[value]}")
    return found


def github_annotations(found: Iterable[Diagnostic]) -> Iterator[str]:
    """Workflow commands. What a pack wrote is escaped, so that it cannot start a command of its own."""
    for one in (one.shown for one in found):
        end = one.span.column + one.span.length
        where = {"line": one.line, "endLine": one.line, "col": one.column, "endColumn": end} if one.line else {}
        properties = {"file": _path(one.span.file).as_posix(), **where, "title": one.code}
        listed = ",".join(f"{key}={_escaped(str(value), ':,')}" for key, value in properties.items())
        message = "\n".join([_with_hint(one), *(f"{why}: {span}" for why, span in one.related)])
        yield f"::{'notice' if one.severity == 'note' else one.severity} {listed}::{_escaped(message)}"


def _escaped(text: str, also: str = "") -> str:
    return printable(text).translate({ord(character): f"%{ord(character):02X}" for character in f"%\n{also}"})


def _with_hint(found: Diagnostic) -> str:
    return f"{found.message} {found.hint}" if found.hint else found.message
