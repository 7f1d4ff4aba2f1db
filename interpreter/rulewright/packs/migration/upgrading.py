"""Writes the migration's keys into a pack's own files, for `rulewright upgrade`."""

import json
import re
import shutil
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import ExitStack
from dataclasses import replace
from pathlib import Path

from rulewright.diagnostics import Report, RulesError, SourceFile, Span
from rulewright.packs.files import atomic_write
from rulewright.packs.migration.formats import FORMAT
from rulewright.packs.migration.old_defaults import KeyToAdd, Steps
from rulewright.packs.migration.sheet_edits import flags_beside
from rulewright.packs.migration.yaml_edits import TextEdit, YamlValue
from rulewright.packs.nodes import Node
from rulewright.packs.pack import Pack, assemble
from rulewright.packs.sources import PackText, is_sheet, workbooks_in
from rulewright.packs.spreadsheets.terms import NONE, SheetName, SheetOptions

_LINE_END = re.compile(r"\r\n|\r|\n")
_MARKED_ENCODINGS = ("utf-32-le", "utf-32-be", "utf-16-le", "utf-16-be", "utf-8")


class Upgrade:
    """The edits that turn one game or expansion of `pack` into format 2. Nothing is written yet."""

    def __init__(self, pack: Pack, text: PackText, by_scenario: Mapping[str, Sequence[KeyToAdd]]) -> None:
        self._pack, self._text = pack, text
        self._files = {path: text.file(path, content) for path, content in (*text.rules, *text.scenarios)}
        self.edits: dict[SourceFile, list[TextEdit]] = defaultdict(list)
        self.added: list[tuple[KeyToAdd, str]] = []
        """Each key, with the name of the file that gets it."""
        self._edit_scenarios(by_scenario)
        self._edit_rules()
        self._check()

    def _parsed(self, files: Iterable[tuple[str, str]]) -> dict[SourceFile, YamlValue]:
        yaml_files = (self._files[path] for path, _ in files if not is_sheet(path))
        return {file: YamlValue.of_file(file.text) for file in yaml_files}

    def _edit_scenarios(self, by_scenario: Mapping[str, Sequence[KeyToAdd]]) -> None:
        for file, root in self._parsed(self._text.scenarios).items():
            for scenario in (root.at("scenarios") or root).items:
                if keys := by_scenario.get(scenario.entries["name"].text):
                    self._add(file, keys, scenario.under("set", {key.dotted: "true" for key in keys}))

    def _edit_rules(self) -> None:
        """A key goes where its definition is written: in YAML, in a sheet, or else in a game that this one extends."""
        roots, by_path = self._parsed(self._text.rules), defaultdict(list)
        for key in self._pack.migrated[self._text]:
            by_path[key.path].append(key)
        sheets = {
            file.name: file
            for path, file in self._files.items()
            if file not in roots and SheetName.parse(path).tab is None
        }
        in_sheets: dict[SourceFile, list[tuple[KeyToAdd, Node]]] = defaultdict(list)
        patches = []
        for path, keys in by_path.items():
            cell = self._pack.tree.at(*path, "do")
            if found := next(_written_at(path, roots), None):
                self._add(found[0], keys, found[1].with_entries({key.key: "true" for key in keys}))
            elif cell and cell.span.file.name in sheets:
                in_sheets[sheets[cell.span.file.name]] += [(key, cell) for key in keys]
            else:
                patches += keys
        for sheet, cells in in_sheets.items():
            columns = [(".".join((*key.path[3:], key.key)), cell) for key, cell in cells]
            self._add(sheet, [key for key, _ in cells], *flags_beside(sheet, columns))
        if patches:
            file = next((file for file, root in roots.items() if root.at("patch")), next(iter(roots)))
            self._add(file, patches, roots[file].under("patch", {key.dotted: "true" for key in patches}))
        self._keep_workbooks_unread(roots)
        for file, root in roots.items():
            if written := root.at("format"):
                self._add(file, (), written.with_text(str(FORMAT)))

    def _keep_workbooks_unread(self, roots: Mapping[SourceFile, YamlValue]) -> None:
        """Format 2 would read them."""
        file = next((file for file, root in roots.items() if root.at("sheets")), next(iter(roots)))
        listed = {name: Node("", Span(file)) for name in getattr(roots[file].at("sheets"), "entries", ())}
        read = {SheetName.parse(path).file for path, _ in self._text.rules}
        unread = [
            path for path in (workbooks_in(self._text.location) if self._text.is_folder else ()) if path not in read
        ]
        if unread := [path for path in unread if not SheetOptions.of(SheetName(path, ""), listed).is_listed]:
            self._add(file, (), roots[file].under("sheets", dict.fromkeys(unread, NONE)))

    def _add(self, file: SourceFile, keys: Iterable[KeyToAdd], *edits: TextEdit) -> None:
        self.edits[file] += edits
        self.added += [(key, file.name) for key in keys]

    def _check(self) -> None:
        """Read the new text back, so that a layout that we did not foresee cannot damage a pack."""
        old, sources = self._text, self._pack.sources
        files = ((path, self._files[path]) for path, _ in old.rules)
        new = replace(old, rules=tuple((path, _edited(file.text, self.edits.get(file, ()))) for path, file in files))
        base, *expansions = (new if text == old else text for text in (sources.base, *sources.expansions))
        tree = assemble(replace(sources, base=base, expansions=tuple(expansions)), report := Report()).tree
        for key in self._pack.migrated[old]:
            if report.diagnostics or not (tree.at(*key.path) or tree).flag_at(key.key):
                where = (self._pack.tree.at(*key.path) or tree).where
                hint = f"Write `{key.key}: true` here yourself, and upgrade again. No file was changed."
                raise RulesError.at(where, "unwritable-file", "The new keys do not fit this pack's layout.", hint)


def _written_at(path: Steps, roots: Mapping[SourceFile, YamlValue]) -> Iterator[tuple[SourceFile, YamlValue]]:
    """The places that give a value for the path. The one that applies last comes first."""
    for operation in ("patch", "add"):
        for file, root in reversed(list(roots.items())):
            for dotted, value in reversed(edits.entries.items()) if (edits := root.at(operation)) else ():
                start = tuple(dotted.split("."))
                if path[: len(start)] == start and (found := value.at(*path[len(start) :])):
                    yield file, found
    yield from ((file, found) for file, root in roots.items() if (found := root.at(*path)))


def _edited(text: str, edits: Iterable[TextEdit]) -> str:
    """New lines end as the file's first one does. Edits at one place keep their order."""
    ends = list(_LINE_END.finditer(text))
    line_starts, line_end = [0, *(end.end() for end in ends)], ends[0][0] if ends else "\n"
    parts, done = [], 0
    for (line, column), end, new in sorted(edits, key=lambda edit: edit.start):
        parts += [text[done : line_starts[line] + column], new.replace("\n", line_end)]
        done = line_starts[end[0]] + end[1]
    return "".join([*parts, text[done:]])


def write_all(upgrades: Iterable[Upgrade]) -> list[str]:
    return write_edits({file: edits for upgrade in upgrades for file, edits in upgrade.edits.items()})


def write_edits(edits: Mapping[SourceFile, Iterable[TextEdit]]) -> list[str]:
    """Changes every file or none, and gives their names. Each keeps its encoding, its line ends and its mode."""
    old = {Path(file.name): Path(file.name).read_bytes() for file in edits}
    new = {Path(file.name): _edited_bytes(file, old[Path(file.name)], edits[file]) for file in edits}
    with ExitStack() as undo:
        for path, data in new.items():
            _replace(path, data)
            undo.callback(_replace, path, old[path])
        undo.pop_all()
    return sorted(map(str, new))


def _edited_bytes(file: SourceFile, data: bytes, edits: Iterable[TextEdit]) -> bytes:
    marked = (name for name in _MARKED_ENCODINGS if data.startswith("\ufeff".encode(name)))
    mark, encoding = ("\ufeff", name) if (name := next(marked, None)) else ("", json.detect_encoding(data))
    text = data.decode(encoding, "replace").removeprefix(mark)
    if _LINE_END.sub("\n", text) != file.text:
        raise RulesError.at(Span(file), "unwritable-file", "This file was changed in the meantime.", "Try again.")
    return (mark + _edited(text, edits)).encode(encoding)


def _replace(path: Path, data: bytes) -> None:
    with atomic_write(path) as draft:
        draft.write_bytes(data)
        shutil.copymode(path, draft)
