"""Runs each file under `language/` as a miniature pack. To pin down a fault in the language, add one such file.

A case is the sections of a game, and then perhaps `scenarios:`. Those of `DEFAULTS` that it lacks are supplied. It must
lint and its scenarios must pass, but for exactly the errors that its comments announce:

    gain 1 wod  # error: PART OF THE MESSAGE  # hint: PART OF THE HINT

A line may announce several. These comments are cut off before the case is read, so they can stand anywhere.
"""

from dataclasses import dataclass
from pathlib import Path

import pytest

from miniatures import ANNOUNCEMENT, FOLDER, sources_of
from rulewright import RulesError
from rulewright.lint.check import lint
from rulewright.scenarios.suite import Suite


@dataclass
class Announced:
    line: int
    message: str
    hint: str

    def matches(self, found):
        return found.line == self.line and self.message in found.message and self.hint in (found.hint or "")


def errors_in(sources):
    if errors := [found for found in lint(sources) if found.severity == "error"]:
        return errors
    suite = Suite(sources)
    failures = (found for scenario in suite.scenarios for found in suite.run(scenario).failures)
    return list(dict.fromkeys([*suite.report.diagnostics, *failures]))


def mismatches(path, text):
    missing = [
        Announced(text.count("\n", 0, match.start()) + 1, match[1], match[2] or "")
        for match in ANNOUNCEMENT.finditer(text)
    ]
    sources = sources_of(path, ANNOUNCEMENT.sub("", text))
    if not missing and not sources.base.scenarios:
        return ["The case has no scenarios and announces no error, so it tests nothing."]
    extra = []
    for found in errors_in(sources):
        if found.file == str(path) and (announced := next((one for one in missing if one.matches(found)), None)):
            missing.remove(announced)
        else:
            extra.append(found)
    faults = [f"{path}:{one.line}: this error is missing: {one.message} {one.hint}" for one in missing]
    return [*faults, str(RulesError(extra))] if extra else faults


@pytest.mark.parametrize("path", sorted(FOLDER.glob("*/*.yaml")), ids=lambda path: f"{path.parent.name}/{path.stem}")
def test_case(path):
    if faults := mismatches(path, path.read_text(encoding="utf-8")):
        pytest.fail("\n".join(faults), pytrace=False)


@pytest.mark.parametrize(
    ("text", "fault"),
    [
        ("values: {a: 1}  # error: nothing named", ":1: this error is missing"),
        ("values: {a: b}\nparams: {c: d}  # error: nothing named", "nothing named `b`"),
        ("values:  # error: nothing named\n  a: b", ":1: this error is missing"),
        ("values: {a: wod}  # error: nothing named  # hint: `gold`", ":1: this error is missing"),
        ("scenarios:\n  - {name: a, run: pass, expect: wood == 1}", "case.yaml:2:"),
        ("values: {a: 1}", "tests nothing"),
    ],
    ids=["missing error", "extra error", "wrong line", "wrong hint", "failing scenario", "empty case"],
)
def test_the_runner_notices(text, fault):
    assert fault in "\n".join(mismatches(Path("case.yaml"), f"{text}\n"))
