"""A mutant is one edit of one of the author's files."""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from rulewright.diagnostics import SourceFile
from rulewright.packs.nodes import Node
from rulewright.packs.pack import RuleSources
from rulewright.packs.sources import PackText, is_sheet
from rulewright.scenarios.mutation.mutators import Replacement, changes_in
from rulewright.scenarios.mutation.sites import Site


@dataclass(frozen=True)
class Mutant:
    file: SourceFile
    change: Replacement

    @property
    def place(self) -> tuple[str, Replacement]:
        return self.file.name, self.change

    @property
    def line(self) -> int:
        return self.file.text.count("\n", 0, self.change.start) + 1

    @property
    def text(self) -> str:
        """The whole file, changed."""
        return self.file.text[: self.change.start] + self.change.text + self.file.text[self.change.end :]

    @property
    def before(self) -> str:
        return _lines_around(self.file.text, self.change.start, self.change.end)

    @property
    def after(self) -> str:
        return _lines_around(self.text, self.change.start, self.change.start + len(self.change.text))

    def applied(self, sources: RuleSources) -> RuleSources:
        return replace(sources, base=self._in(sources.base), expansions=tuple(map(self._in, sources.expansions)))

    def _in(self, pack: PackText) -> PackText:
        rules = ((path, self.text if pack.file(path, "").name == self.file.name else text) for path, text in pack.rules)
        return replace(pack, rules=tuple(rules))


def _lines_around(text: str, start: int, end: int) -> str:
    whole = text[text.rfind("\n", 0, start) + 1 : end] + text[end:].partition("\n")[0]
    return " ".join(line.strip() for line in whole.split("\n"))


def mutants_at(site: Site) -> Iterator[Mutant]:
    node = site.node
    if node.style != "respelled" and (changes := changes_in(node.text, site.role)):
        offsets, file = _offsets(node), node.span.file
        for start, end, text in changes:
            raw_start, raw_end = offsets[start], offsets[end - 1] + 1
            raw = file.text[raw_start:raw_end]
            if raw.endswith('"') and file.text.startswith('"', raw_end) and is_sheet(file.name):
                raw_end += 1  # a sheet doubles its quotes
            # A negation holds the old text, which must keep the file's indentation and escapes.
            old = node.text[start:end]
            yield Mutant(file, Replacement(raw_start, raw_end, f"not ({raw})" if text == f"not ({old})" else text))


def _offsets(node: Node) -> list[int]:
    """Where each character of a text is in its file, which has indentation and escapes between them."""
    file, offsets = node.span.file, []
    at = sum(len(line) + 1 for line in file.lines[: node.span.line - 1])
    at += 0 if node.style == "block" else node.span.column - 1
    for character in node.text:
        if character.isspace():
            offsets.append(at)
        else:
            offsets.append(found := file.text.find(character, at))
            at = max(found + 1, at)
    return offsets
