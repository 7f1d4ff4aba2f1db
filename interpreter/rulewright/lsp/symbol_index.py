"""Every place at which a pack names something, and what it names."""

import re
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import cache, partial
from pathlib import Path

from rulewright.diagnostics import RulesError, SourceFile, Span
from rulewright.lsp import recovery, symbols
from rulewright.lsp.check_runs import CheckRun, check_runs
from rulewright.lsp.entries import Key, entries_in, read_tree
from rulewright.lsp.namespaces import keys_at, names_at
from rulewright.lsp.projects import Buffers, is_data, is_scenario_file, path_of, root_of, text_of
from rulewright.lsp.references import ReferenceCollector
from rulewright.lsp.symbols import Names, Place, Symbol, place_of
from rulewright.model.declarations import Board, Model
from rulewright.packs.finder import expansions_inside
from rulewright.packs.nodes import Node


@dataclass(frozen=True)
class Cursor:
    path: Path
    line: int
    column: int
    """Both count from 1, as in a span. The cursor is before the character in this column."""

    def is_on(self, span: Span) -> bool:
        return span.line == self.line and span.column <= self.column <= span.column + span.length


@dataclass(frozen=True)
class Mention:
    span: Span
    symbol: Symbol

    @property
    def is_definition(self) -> bool:
        return self.symbol.span is not None and place_of(self.symbol.span) == place_of(self.span)


class SymbolIndex:
    def __init__(self, run: CheckRun[ReferenceCollector], with_scenarios: bool) -> None:
        self.model = model = run.context.model
        self.clauses = run.clauses
        found = [*run.listener.found(model), *_in_yaml(run, with_scenarios)]
        found += [(clause.span, Symbol("clause", name, clause.span, clause)) for name, clause in run.clauses.items()]
        self.mentions: dict[Place, Mention] = {}
        for span, symbol in found:
            self.mentions.setdefault(place_of(span), Mention(span, symbol))

    def at(self, cursor: Cursor) -> Mention | None:
        near = (one for one in self.mentions.values() if cursor.is_on(one.span))
        here = (one for one in near if path_of(one.span.file) == cursor.path)
        return max(here, key=lambda one: one.span.column, default=None)


def _in_yaml(run: CheckRun[ReferenceCollector], with_scenarios: bool) -> Iterator[tuple[Span, Symbol]]:
    model, sources = run.context.model, run.context.model.pack.sources
    names, keys = cache(partial(names_at, model, run.clauses)), cache(partial(keys_at, model))
    texts = (sources.base, *sources.expansions)
    for file in (text.file(*one) for text in texts for one in text.rules + (text.scenarios if with_scenarios else ())):
        with suppress(RulesError):
            for entry in entries_in(read_tree(file)):
                if isinstance(entry, Key):
                    # A dotted path may end in an id of a list.
                    known = keys(entry.parent) or (names(entry.parent) if entry.dotted_under else None)
                    if known and entry.name in known and entry.span.text.lower() == entry.name.lower():
                        yield entry.span, known[entry.name]
                elif known := names(entry.path):
                    yield from _words(model, entry.node.text, entry.node.span, known)


def _words(model: Model, text: str, start: Span, known: Names) -> Iterator[tuple[Span, Symbol]]:
    for match in re.finditer(r"([\w.-]+)( +cell\b)?", text):
        name, span = match[1], replace(start, column=start.column + match.start(), length=len(match[1]))
        symbol = (symbols.of_sort(model, Board) if match[2] else known).get(name)
        if symbol is None or symbol.role == "keyword" or span.text != name:
            continue
        # `build.price` names the procedure as well as its step.
        owner, dot, rest = name.partition(".")
        if dot and (declared := model.kinds.get(owner) if symbol.role == "field" else model.effects.get(owner)):
            yield replace(span, length=len(owner)), symbols.declared(declared)
            span = replace(span, column=span.column + len(owner) + 1, length=len(rest))
        yield span, symbol


class Snapshot:
    """The editor's buffers at one moment, and the indexes that have been built from them."""

    def __init__(self, buffers: Buffers) -> None:
        self.buffers = buffers
        self._indexes: dict[tuple[Path, Path | None], SymbolIndex | None] = {}

    def tree_of(self, path: Path) -> Node:
        """A file of a pack as far as it can be read. For any other file, an empty tree."""
        file = SourceFile(str(path), text_of(path, self.buffers))
        with suppress(RulesError):
            if is_data(path) and root_of(path, self.buffers):
                return read_tree(recovery.readable(file))
        return Node({}, Span(file))

    def index_for(self, path: Path) -> SymbolIndex | None:
        """Scenarios take longer to check than the rules, so only those of this file are."""
        root = root_of(path, self.buffers)
        return self._index(root, path if is_scenario_file(path, root) else None) if root else None

    def _index(self, root: Path, scenarios: Path | None) -> SymbolIndex | None:
        if (root, scenarios) not in self._indexes:
            tries = list(check_runs(root, self.buffers, ReferenceCollector, scenarios))
            self._indexes[root, scenarios] = SymbolIndex(tries[-1], scenarios is not None) if tries else None
        return self._indexes[root, scenarios]

    def mention_at(self, cursor: Cursor) -> Mention | None:
        index = self.index_for(cursor.path)
        return index.at(cursor) if index else None

    def references(self, cursor: Cursor) -> list[Mention]:
        """In the rules, the scenarios, and the expansions inside the game."""
        root, mention = root_of(cursor.path, self.buffers), self.mention_at(cursor)
        if root is None or mention is None:
            return []
        indexes = [self.index_for(cursor.path)]
        # A local such as `it` or `self` has no definition, so it cannot be matched in another model.
        if mention.symbol.role != "local" or mention.symbol.span:
            indexes += [self._index(root, Path(root.anchor))]
            indexes += [self._index(inner, inner) for inner in expansions_inside(root).values()]
        found: dict[Place, Mention] = {}
        for index in filter(None, indexes):
            found = {place: one for place, one in index.mentions.items() if one.symbol == mention.symbol} | found
        return [found[place] for place in sorted(found)]
