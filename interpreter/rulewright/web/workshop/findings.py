"""Lint findings for the page, each with the field in which it lies."""

import re
import threading
from collections import defaultdict
from collections.abc import Iterable
from concurrent.futures import Future, wait
from contextlib import suppress
from typing import NamedTuple

from rulewright.diagnostics import Diagnostic, Report, RulesError, SourceFile, Span
from rulewright.lint import suppressions
from rulewright.lint.check import lint, lint_everything
from rulewright.lint.codes import absence_codes
from rulewright.packs.finder import expansions_inside
from rulewright.packs.nodes import Node
from rulewright.packs.pack import RuleSources
from rulewright.packs.schema_keys import KeyPath, schema_at
from rulewright.packs.yaml_reader import read_yaml
from rulewright.web.json_routes import Json
from rulewright.web.workshop.draft import FILE, Draft
from rulewright.web.workshop.inputs import is_an_ability, title_of
from rulewright.web.workshop.layouts import definition_of, definitions_in, is_in_a_definition, shorthand_key

_PATIENCE_SECONDS = 1


class _FormPlace(NamedTuple):
    start: tuple[int, int]
    last_line: int
    path: KeyPath
    node: Node

    def excerpt(self, span: Span) -> list[str] | None:
        """The line as the form shows it, without its YAML. None if the span is not in a text."""
        lines, origin = self.node.text.split("\n"), self.node.span
        row, start = span.line - origin.line, span.column - origin.column
        if not (0 <= row < len(lines) and start >= 0 and span.text and lines[row].startswith(span.text, start)):
            return None
        return _parts(lines[row], start, len(span.text))


def _parts(line: str, start: int, length: int) -> list[str]:
    return [line[:start].lstrip()[-120:], line[start : start + length][:200], line[start + length :][:120]]


class _Places:
    """Where each value stands, in the pack's files and in the text of the draft."""

    def __init__(self, draft: Draft) -> None:
        self._by_file: dict[str, list[_FormPlace]] = defaultdict(list)
        for path, node in definitions_in(draft.pack.tree):
            self._note(node, path)
        with suppress(RulesError):  # lint reports that too
            edits = read_yaml(SourceFile(FILE, draft.text), Report())
            for dotted, node in (edits.entries_at("add") | edits.entries_at("patch")).items():
                self._note(node, tuple(dotted.split(".")))
            for node in edits.items_at("remove"):
                self._note(node, tuple(node.text.split(".")))

    def _note(self, node: Node, path: KeyPath) -> None:
        if node.text and (key := shorthand_key(schema_at(path))):
            path = (*path, key)
        start, last_line = node.where, node.span.line + node.text.rstrip("\n").count("\n")
        last_line = node.items[-1].span.line if isinstance(node.value, tuple) and node.items else last_line
        self._by_file[start.file.name].append(_FormPlace((start.line, start.column), last_line, path, node))
        for key, child in node.entries.items():
            self._note(child, (*path, key))

    def at(self, span: Span) -> _FormPlace | None:
        places = self._by_file.get(span.file.name, ())
        around = (one for one in places if one.start <= (span.line, span.column) and span.line <= one.last_line)
        place = max(around, key=lambda one: (one.start, len(one.path)), default=None)
        return place if place and is_in_a_definition(place.path) else None


def finding_json(found: Diagnostic) -> Json:
    """A finding for the page. `excerpt` is its line in three parts: before the fault, the fault, and after it."""
    found = found.shown
    span = found.span
    return {
        "severity": found.severity,
        "code": found.code,
        "message": found.message,
        "hint": found.hint,
        "source": None if found.file == FILE else str(span),
        "excerpt": _parts(span.source_line, max(span.column - 1, 0), span.length),
    }


def located(diagnostics: Iterable[Diagnostic], draft: Draft) -> list[Json]:
    """`paths` has the field at fault, and then any other that the finding is about."""
    places, findings = _Places(draft), []
    for found in diagnostics:
        own, finding = places.at(found.span), finding_json(found)
        others = (places.at(span) for _, span in found.related)
        paths = list(dict.fromkeys(place.path for place in (own, *others) if place))
        if own or found.file == FILE:  # The designer sees a form, so YAML and hints about it are no help.
            finding["excerpt"] = own and own.excerpt(found.span)
            finding["hint"] = None if "`|`" in (found.hint or "") else found.hint
        if own and found.code == "missing-key" and (key := re.search(r"needs `(\w+)`", found.message)):
            paths[0] += (key[1],)
            message = found.message.replace(key[0], f"needs its {title_of(paths[0])}")
            finding |= {"message": message, "hint": None, "word": "To fill in"}
        elif own and found.code == "missing-key" and is_an_ability(schema_at(own.path)) and not found.hint:
            finding |= {"message": "This ability needs its event.", "word": "To fill in"}
        finding["paths"] = [".".join(path) for path in paths]
        finding["definitions"] = [".".join(definition_of(path)) for path in paths]
        findings.append(finding)
    return findings


def errors(draft: Draft) -> list[Json]:
    """The quick lint: only errors in names and types."""
    return located(lint(draft.sources), draft) if draft.changes else []


def everything(draft: Draft) -> list[Json]:
    """The full lint, of design and scenarios too. Expansions that are not in play take long, and are left to `lint`."""
    sources, found = draft.sources, lint_everything(draft.sources, inside=[])
    if not sources.expansions and expansions_inside(sources.base.location):
        # "Nothing uses this" may be false, since one of the skipped expansions may use it.
        unsure = {suppressions.CODE, *absence_codes()}
        found = [one for one in found if one.code not in unsure]
    return located(found, draft)


class Linter:
    """Runs `everything` in the background, on one draft at a time. No request waits long, so the server can stop."""

    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._latest: tuple[RuleSources, Future[list[Json]]] | None = None

    def findings(self, draft: Draft) -> list[Json] | None:
        """None if they are not ready: ask again."""
        with self._lock:
            if self._latest is None or (self._latest[1].done() and self._latest[0] != draft.sources):
                self._latest = draft.sources, Future()
                threading.Thread(target=self._run, args=(draft, self._latest[1]), daemon=True).start()
            sources, answer = self._latest
        wait([answer], _PATIENCE_SECONDS)
        return answer.result() if answer.done() and sources == draft.sources else None

    @staticmethod
    def _run(draft: Draft, answer: Future[list[Json]]) -> None:
        try:
            answer.set_result(everything(draft))
        except Exception as error:
            answer.set_exception(error)
