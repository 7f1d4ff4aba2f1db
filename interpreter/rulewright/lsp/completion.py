"""What could be typed at the cursor. A marker is written there, and the file is read as usual to see where it lands."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path

from rulewright.diagnostics import SourceFile, Span
from rulewright.lsp import completion_context, descriptions, namespaces, recovery, symbols
from rulewright.lsp.check_runs import CheckRun, check_runs
from rulewright.lsp.completion_context import MARKER, CompletionContext, Ranked
from rulewright.lsp.entries import Key, Value, entries_in, is_prose, read_tree
from rulewright.lsp.projects import is_data, is_scenario_file, is_sheet, root_of, text_of
from rulewright.lsp.symbol_index import Cursor, Snapshot
from rulewright.model.context import Scope
from rulewright.model.declarations import new_me
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.nodes import Node
from rulewright.packs.schema_keys import KeyPath, holds, keys_hold, schema_at


@dataclass(frozen=True)
class Suggestion:
    label: str
    role: str
    start: int
    """The column from which it replaces what has been typed."""
    detail: str = ""
    help: str = ""
    suffix: str = ""


def complete(snapshot: Snapshot, cursor: Cursor) -> list[Suggestion]:
    """The likeliest first. The editor narrows them to what has been typed."""
    root = root_of(cursor.path, snapshot.buffers)
    if root is None or not is_data(cursor.path):
        return []
    return each_once(_Completion(snapshot, root, cursor).suggestions())


class _Completion:
    def __init__(self, snapshot: Snapshot, root: Path, cursor: Cursor) -> None:
        self.snapshot, self.root, self.cursor = snapshot, root, cursor
        self.file = SourceFile(str(cursor.path), text_of(cursor.path, snapshot.buffers))
        line = self.file.lines[cursor.line - 1]
        self.before = re.sub(r"\w*$", "", line[: cursor.column - 1], count=1)
        self.typed = line[len(self.before) : cursor.column - 1]
        self.after = re.sub(r"^\w*", "", line[cursor.column - 1 :])
        self.start = len(self.before) + 1

    def suggestions(self) -> Iterator[Suggestion]:
        if is_sheet(self.cursor.path) and (header := self._in_header()):
            yield from self._keys(header, "")
            return
        for colon, file in self._marked():
            for entry in entries_in(read_tree(file)):
                if isinstance(entry, Key) and MARKER in entry.name:
                    yield from self._keys(entry, colon)
                    return
                if isinstance(entry, Value) and MARKER in entry.node.text and not self._is_to_be_a_key(entry):
                    yield from self._in_code(file, entry) if entry.syntaxes else self._values(entry.path)
                    return

    def _marked(self) -> Iterator[tuple[str, SourceFile]]:
        """Readable versions of the file with the marker in it, and whether each had to be given a colon."""
        number = self.cursor.line
        rest = recovery.readable(recovery.with_line(self.file, number, ""))
        for file in dict.fromkeys([self.file, recovery.readable(self.file), rest]):
            for colon in ("", ": "):
                line = self.before + MARKER + colon + self.after
                for version in dict.fromkeys([line, line + recovery.closers(line)]):
                    if recovery.fault_in(marked := recovery.with_line(file, number, version)) is None:
                        yield colon, marked

    def _is_to_be_a_key(self, value: Value) -> bool:
        """A word that starts its line is read as a value until it has its colon."""
        node = value.node
        lead = self.before[: node.span.column - 1].strip()
        if is_sheet(self.cursor.path) or node.style != "plain" or " " in node.text:
            return False
        return not lead or (lead == "-" and "properties" in schema_at(value.path))

    def _in_header(self) -> Key | None:
        rows = ([cell.strip(' "').lower() for cell in re.split("[,;\t]", line)] for line in self.file.lines)
        number, cells = next(((n, cells) for n, cells in enumerate(rows, 1) if "id" in cells), (0, []))
        if number != self.cursor.line:
            return None
        inside = re.split("[,;\t]", self.before)[-1].strip(' "').split(".")[:-1]
        parent = ("components", self.cursor.path.name.partition(".")[0], "", *inside)
        return Key(parent, MARKER, Span(self.file), tuple(set(cells) - {self.typed}))

    def _keys(self, key: Key, colon: str) -> Iterator[Suggestion]:
        parent, suffix = key.parent, "" if key.dotted_under else colon
        found: list[Suggestion] = []
        # The model is asked only where it can have something to add, so that other keys come at once.
        are_references = keys_hold(parent).content == "name"
        if (are_references or key.dotted_under) and (index := self.snapshot.index_for(self.cursor.path)):
            known = namespaces.keys_at(index.model, parent)
            if are_references:
                found += self._named([known], suffix=suffix)
            if key.dotted_under:
                present = _ids_under(index.model.pack.tree, parent)
                found += self._named([{name: known[name] for name in present if name in known}])
                found += [Suggestion(name, "key", self.start) for name in present]
        for name in schema_at(parent, "pack" if key.dotted_under else self._schema()).get("properties", ()):
            about = schema_at((*parent, name)).get("description", "")
            found.append(Suggestion(name, "key", self.start, help=about, suffix=suffix))
        yield from (one for one in found if one.label not in key.siblings)

    def _schema(self) -> str:
        if is_scenario_file(self.cursor.path, self.root):
            return "scenarios"
        has_header = re.search("^expansion:", self.file.text, re.MULTILINE)
        is_expansion = has_header or self.root.parent.name == "expansions" or any(self.root.glob("expansion.y*ml"))
        return "expansion" if is_expansion else "pack"

    def _values(self, path: KeyPath) -> Iterator[Suggestion]:
        schema = schema_at(path)
        options = schema.get("enum") or ([schema["const"]] if "const" in schema else [])
        if schema.get("type") == "boolean":
            options = ["true", "false"]
        if path == ("expansion", "extends"):
            options = list(bundled_packs())
        start = len(re.sub(r"[\w.-]*$", "", self.before, count=1)) + 1
        yield from (Suggestion(str(one), "member", start, help=schema.get("description", "")) for one in options)
        if not options and holds(path).content != "text":
            if index := self.snapshot.index_for(self.cursor.path):
                yield from self._named([namespaces.names_at(index.model, index.clauses, path) or {}], start)

    def _in_code(self, file: SourceFile, value: Value) -> Iterator[Suggestion]:
        path = self.cursor.path
        buffers = {**self.snapshot.buffers, path: recovery.parsable(file, value, self.cursor.line, MARKER).text}
        runs = check_runs(self.root, buffers, CompletionContext, path if is_scenario_file(path, self.root) else None)
        ranked, start = names_in_code(value.path, value.node.text, self.typed, runs)
        return self._named(ranked, start)

    def _named(self, ranked: Ranked, start: int = 0, suffix: str = "") -> Iterator[Suggestion]:
        return suggested(ranked, start or self.start, suffix)


def names_in_code(
    path: KeyPath, marked: str, typed: str, runs: Iterable[CheckRun[CompletionContext]]
) -> tuple[Ranked, int]:
    """What could stand at the marker in an effect or a formula, and `CompletionContext.start`."""
    before = marked.partition(MARKER)[0].rpartition("\n")[2]
    if typed[:1].isdigit() or is_prose(before):
        return [], 0
    is_an_order = path[-2:] == ("turns", "order") and marked == MARKER
    first, run = [symbols.words(["clockwise", "reverse", "snake"])] if is_an_order else [], None
    for run in runs:
        if offer := run.listener.offer:
            return first + offer(), run.listener.start
    if run is None:
        return [*first, symbols.VERB_NAMES, symbols.FUNCTION_NAMES, symbols.words(symbols.WORDS)], 0
    if (names := namespaces.names_at(run.context.model, run.clauses, path)) is not None:
        return [*first, names], 0
    return first + ([] if before.endswith(".") else completion_context.values(Scope(run.context, new_me()), None)), 0


def suggested(ranked: Ranked, start: int, suffix: str = "") -> Iterator[Suggestion]:
    for names in ranked:
        for name, symbol in names.items():
            detail = descriptions.summary(symbol).partition("\n")[0]
            yield Suggestion(name, symbol.role, start, detail, descriptions.help_on(symbol), suffix)


def each_once(suggestions: Iterable[Suggestion]) -> list[Suggestion]:
    found: dict[str, Suggestion] = {}
    for suggestion in suggestions:
        if MARKER not in suggestion.label:
            found.setdefault(suggestion.label, suggestion)
    return list(found.values())


def _ids_under(tree: Node, path: KeyPath) -> list[str]:
    for step in path:
        tree = tree.get(step) or Node("", tree.span)
    return [item.text for item in tree.value if item.text] if isinstance(tree.value, tuple) else list(tree.entries)
