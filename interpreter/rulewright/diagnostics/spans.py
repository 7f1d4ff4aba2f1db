"""Positions in source files."""

from __future__ import annotations

from dataclasses import dataclass, field
from functools import cached_property


@dataclass(frozen=True)
class SourceFile:
    """A file's text, under the name that messages show."""

    name: str
    text: str = field(default="", repr=False)
    layer: int = 0
    """0 for the base game, then one for each expansion in the order they apply."""

    @cached_property
    def lines(self) -> list[str]:
        return self.text.split("\n")

    def cell_at(self, span: Span) -> tuple[str, Span] | None:
        """In a sheet: the words for the cell that holds a span, and the place to show for it."""
        return None


@dataclass(frozen=True, slots=True)
class Span:
    """A range within one line. Lines and columns count from 1; line 0 means the whole file."""

    file: SourceFile
    line: int = 0
    column: int = 0
    length: int = 1

    @classmethod
    def of_file(cls, name: object) -> Span:
        return cls(SourceFile(str(name)))

    @property
    def source_line(self) -> str:
        lines = self.file.lines
        return lines[self.line - 1] if 0 < self.line <= len(lines) else ""

    @property
    def text(self) -> str:
        return self.source_line[self.column - 1 : self.column - 1 + self.length]

    def through(self, last: Span) -> Span:
        """From here to the end of `last`, or to the end of this line if `last` is on a later one."""
        end = last.column + last.length if last.line == self.line else len(self.source_line) + 1
        return Span(self.file, self.line, self.column, max(end - self.column, 1))

    def __str__(self) -> str:
        return f"{self.file.name}:{self.line}:{self.column}" if self.line else self.file.name
