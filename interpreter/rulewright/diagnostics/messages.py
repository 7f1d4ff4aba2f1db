"""A diagnostic, the exception that carries some, and the report that collects them."""

from __future__ import annotations

from collections.abc import Iterable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass, replace
from typing import Literal

from rulewright.diagnostics import limits
from rulewright.diagnostics.message_text import printable
from rulewright.diagnostics.spans import Span

Severity = Literal["error", "warning", "note"]
_WIDEST_EXCERPT = 160
_TOO_MANY = f"Here is one more error. Only the first {limits.ERRORS} are shown."


@dataclass(frozen=True)
class Diagnostic:
    code: str
    message: str
    span: Span
    hint: str | None = None
    severity: Severity = "error"
    related: tuple[tuple[str, Span], ...] = ()
    """Other places that matter, each with a few words on why."""

    @property
    def file(self) -> str:
        return self.span.file.name

    @property
    def line(self) -> int | None:
        return self.span.line or None

    @property
    def column(self) -> int | None:
        return self.span.column or None

    @property
    def shown(self) -> Diagnostic:
        """As people read it: in a sheet, it names its cell."""
        related = tuple((why, (span.file.cell_at(span) or ("", span))[1]) for why, span in self.related)
        words, span = self.span.file.cell_at(self.span) or ("", self.span)
        return replace(self, message=f"{words}: {self.message}" if words else self.message, span=span, related=related)

    def to_json(self) -> dict[str, object]:
        shown = self.shown
        return {
            "code": self.code,
            "severity": self.severity,
            "file": shown.file,
            "line": shown.line,
            "column": shown.column,
            "message": shown.message,
            "hint": self.hint,
            "related": [
                {"message": why, "file": span.file.name, "line": span.line, "column": span.column}
                for why, span in shown.related
            ],
        }

    def __str__(self) -> str:
        shown = self.shown
        lines = [f"{shown.span}: {self.severity}: {shown.message} [{self.code}]", *_excerpt(shown.span)]
        for why, span in shown.related:
            lines += [f"  {why}: {span}", *_excerpt(span)]
        if self.hint:
            lines.append(f"  hint: {self.hint}")
        return printable("\n".join(lines))


def _excerpt(span: Span) -> list[str]:
    if not span.source_line.strip():
        return []
    skipped = max(span.column - _WIDEST_EXCERPT // 2, 0) if len(span.source_line) > _WIDEST_EXCERPT else 0
    text = span.source_line[skipped : skipped + _WIDEST_EXCERPT].replace("\t", " ")
    start = max(span.column - 1 - skipped, 0)
    marks = "^" * max(min(span.length, len(text) - start), 1)
    return [f"{span.line:>6} | {text}", f"{'':>6} | {' ' * start}{marks}"]


class RulesError(Exception):
    """A pack, a scenario or a saved game is at fault; `diagnostics` says where and why."""

    def __init__(self, diagnostics: Iterable[Diagnostic]) -> None:
        self.diagnostics = list(diagnostics)
        super().__init__(self.diagnostics)

    @classmethod
    def at(cls, span: Span, code: str, message: str, hint: str | None = None) -> RulesError:
        return cls([Diagnostic(code, message, span, hint)])

    def __str__(self) -> str:
        return "\n\n".join(map(str, self.diagnostics))


class Report:
    """Gathers diagnostics, so that one run shows every mistake and each only once."""

    def __init__(self) -> None:
        self._found: dict[Diagnostic, None] = {}
        self._errors = 0

    def add(self, *diagnostics: Diagnostic) -> None:
        for found in diagnostics:
            is_new_error = found.severity == "error" and found not in self._found and found.message != _TOO_MANY
            self._errors += is_new_error
            if not is_new_error or self._errors <= limits.ERRORS:
                self._found[found] = None
            elif self._errors == limits.ERRORS + 1:
                self._found[Diagnostic("limit", _TOO_MANY, found.span)] = None

    @property
    def has_many_errors(self) -> bool:
        """Whether to skip spelling suggestions, which are slow and help little among this many errors."""
        return self._errors > limits.ERRORS // 10

    def error(self, span: Span, code: str, message: str, hint: str | None = None) -> None:
        self.add(Diagnostic(code, message, span, hint))

    def clash(self, span: Span, code: str, message: str, other: Span, hint: str | None = None) -> None:
        """An error that involves two places, such as a duplicate."""
        self.add(Diagnostic(code, message, span, hint, related=(("the other one", other),)))

    @contextmanager
    def recovering(self) -> Iterator[None]:
        """Note a `RulesError` raised in the block, and carry on after it."""
        try:
            yield
        except RulesError as error:
            self.add(*error.diagnostics)

    @property
    def diagnostics(self) -> list[Diagnostic]:
        return sorted(self._found, key=lambda found: (found.file, found.span.line, found.span.column))

    def raise_errors(self) -> None:
        if any(found.severity == "error" for found in self._found):
            raise RulesError(self.diagnostics)
