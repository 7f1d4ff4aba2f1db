"""The numbered clauses of a pack's `RULES.md`, which scenarios say that they cover."""

import re
from collections.abc import Iterable, Mapping
from dataclasses import dataclass
from functools import lru_cache
from pathlib import Path

from rulewright.diagnostics import SourceFile, Span
from rulewright.packs.files import read_text, shown
from rulewright.packs.sources import PackText

_CLAUSE = re.compile(r" *(?:[-*]|[0-9]+[.)]) +\**(?P<id>[A-Z][A-Z0-9]*-(?P<letter>[A-Z]?)[0-9]+)\**:? (?P<text>.*)")
_NOT_MODELLED = re.compile(r"not modelled:", re.IGNORECASE)


@dataclass(frozen=True)
class Clause:
    id: str
    text: str
    span: Span
    needs_scenario: bool
    """Rules (`ABC-001`) and worked examples (`ABC-X01`) do; rulings and notes, under other letters, may have one."""

    @property
    def is_modelled(self) -> bool:
        return not _NOT_MODELLED.search(self.text)


def read_rules_md(folder: Path) -> SourceFile | None:
    path = folder / "RULES.md"
    is_there = path.is_file() and path.resolve().is_relative_to(folder.resolve())
    return SourceFile(shown(path), read_text(path)) if is_there else None


def clauses_of(texts: Iterable[PackText]) -> dict[str, Clause]:
    """Those of a game and its expansions together. A pack that is a single file has none."""
    files = (read_rules_md(Path(text.folder)) for text in texts if text.is_folder)
    return {name: clause for file in files if file for name, clause in _clauses_in(file).items()}


@lru_cache(maxsize=64)
def _clauses_in(file: SourceFile) -> Mapping[str, Clause]:
    clauses = {}
    for number, line in enumerate(file.lines, 1):
        if match := _CLAUSE.fullmatch(line):
            span = Span(file, number, match.start("id") + 1, len(match["id"]))
            clauses[match["id"]] = Clause(match["id"], match["text"], span, match["letter"] in ("", "X"))
    return clauses
