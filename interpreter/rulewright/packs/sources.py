"""Finds a pack on disk and reads its text. From here on a pack is only text, which a save can embed."""

import os
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import partial
from itertools import islice
from pathlib import Path, PurePosixPath

from rulewright import disk_cache
from rulewright.diagnostics import Report, RulesError, SourceFile, Span, closest, limits, listed
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.files import read_text, shown
from rulewright.packs.spreadsheets.sheet_file import SheetFile
from rulewright.packs.spreadsheets.terms import WORKBOOK_SUFFIXES, SheetName

SHEET_SUFFIXES = (".csv", ".tsv")
_SUFFIXES = (".yaml", ".yml", *SHEET_SUFFIXES, *WORKBOOK_SUFFIXES)
_NOT_RULES = ("scenarios", "expansions")


def is_sheet(path: str) -> bool:
    return path.lower().endswith(SHEET_SUFFIXES) or SheetName.parse(path).tab is not None


@dataclass(frozen=True)
class PackText:
    """The files of a game or of one expansion, by their paths inside its folder."""

    folder: str
    """Where the files were read from."""
    rules: tuple[tuple[str, str], ...]
    """The main file comes first. A workbook's tab is CSV, under a path such as `cards.xlsx#Spells`."""
    scenarios: tuple[tuple[str, str], ...] = ()
    shown_as: str | None = None
    """What messages show in place of the folder."""

    @property
    def is_folder(self) -> bool:
        """Otherwise it is a single file, which may share its folder with anything."""
        return Path(self.rules[0][0]).stem in ("game", "expansion")

    @property
    def location(self) -> Path:
        return Path(self.folder) if self.is_folder else Path(self.folder, self.rules[0][0])

    def file(self, path: str, text: str, layer: int = 0) -> SourceFile:
        return self.sheet(path, text, layer) or SourceFile(self._shown(path), text, layer)

    def sheet(self, path: str, text: str, layer: int = 0) -> SheetFile | None:
        """None for a YAML file."""
        sheet = SheetName.parse(path)
        return SheetFile(str(sheet._replace(file=self._shown(sheet.file))), text, layer) if is_sheet(path) else None

    def _shown(self, path: str) -> str:
        return os.path.normpath(Path(self.shown_as or self.folder, path))


def locate(pack: str | os.PathLike[str]) -> Path:
    """The folder or single file that a bundled id or a path names. A bundled id wins; `./id` is the path."""
    bundled = bundled_packs()
    if isinstance(pack, str) and pack in bundled:
        return bundled[pack]
    path = Path(pack)
    if not os.path.exists(path):
        near = closest(str(pack), bundled)
        hint = f"Did you mean `{near}`?" if near else f"Give a pack's folder, or one of {listed(bundled, 'or')}."
        raise RulesError.at(Span.of_file(pack), "missing-file", "There is no such game or folder.", hint)
    return path.parent if path.is_file() and path.stem in ("game", "expansion") else path


def main_file(location: Path) -> Path:
    if not location.is_dir():
        return location
    for name in ("game.yaml", "game.yml", "expansion.yaml", "expansion.yml"):
        if (location / name).exists():
            return location / name
    hint = "A pack is a folder with a `game.yaml`, or an `expansion.yaml`, in it."
    for near in sorted(location.glob("[gG][aA][mM][eE].*")):  # such as Notepad's game.yaml.txt
        hint = f"Rename `{near.name}` to `game.yaml`, if that is the game." if ".y" in near.name.lower() else hint
    raise RulesError.at(Span.of_file(shown(location / "game.yaml")), "missing-file", "There is no such file.", hint)


def read_pack(location: Path) -> PackText:
    main = main_file(location)
    if location.suffix == ".json" and not location.is_dir():
        hint = "To go on with a saved game, write `rulewright play --resume FILE`."
        raise RulesError.at(Span.of_file(shown(location)), "unreadable-file", "A pack is YAML, not JSON.", hint)
    if not location.is_dir():
        return PackText(shown(main.parent), ((main.name, read_text(main)),))
    found = data_files(location)
    paths = [main, *(path for path in found if path != main and path.suffix.lower() not in WORKBOOK_SUFFIXES)]
    report = Report()
    rules, scenarios, size = [], [], 0
    for path in paths:
        if (size := size + (min(path.stat().st_size, limits.FILE_BYTES) if path.is_file() else 0)) > limits.PACK_BYTES:
            message = f"With this file, the pack is larger than the limit of {limits.PACK_BYTES:,} bytes."
            raise RulesError.at(Span.of_file(shown(path)), "limit", message)
        inside = PurePosixPath(path.relative_to(location).as_posix())
        with report.recovering():
            _refuse_link_out(path, location)
            if inside.parts[0] not in _NOT_RULES:
                rules.append((str(inside), read_text(path)))
            elif inside.suffix.lower() not in SHEET_SUFFIXES:
                scenarios.append((str(inside), read_text(path)))
    report.raise_errors()
    pack = PackText(shown(location), tuple(rules), tuple(scenarios))
    return _with_tabs(pack, location, workbooks) if (workbooks := _workbooks_among(found, location)) else pack


def workbooks_in(location: Path) -> list[str]:
    """Their paths inside a pack's folder, whether or not the pack reads them."""
    return _workbooks_among(data_files(location), location)


def _workbooks_among(paths: list[Path], location: Path) -> list[str]:
    inside = (path.relative_to(location) for path in paths if path.suffix.lower() in WORKBOOK_SUFFIXES)
    return [path.as_posix() for path in inside if path.parts[0] not in _NOT_RULES]


def _with_tabs(pack: PackText, location: Path, workbooks: list[str]) -> PackText:
    from rulewright.packs.spreadsheets.selection import Selection  # most packs have no workbook
    from rulewright.packs.spreadsheets.workbook import TabText, tab_texts

    def read(path: Path) -> list[TabText]:
        _refuse_link_out(path, location)
        return tab_texts(path)

    with disk_cache.caching("workbooks", location):
        selection = Selection(pack.file(*file) for file in pack.rules)
        tabs = [tab for path in workbooks for tab in selection.tabs_of(path, partial(read, location / path))]
    rules, size = list(pack.rules), sum(len(text.encode()) for _, text in (*pack.rules, *pack.scenarios))
    for path, text in tabs:
        rules.append((path, text))
        size += (own := len(text.encode(errors="replace")))
        if own > limits.FILE_BYTES or size > limits.PACK_BYTES or len(rules) > limits.PACK_FILES:
            message = f"A sheet may have {limits.FILE_BYTES:,} bytes of text, and a pack {limits.PACK_BYTES:,} bytes in"
            raise RulesError.at(Span(pack.file(path, "")), "limit", f"{message} {limits.PACK_FILES} files and sheets.")
    return replace(pack, rules=tuple(rules))


def _refuse_link_out(path: Path, location: Path) -> None:
    if _leads_outside(path, location):
        message = "This is a link to something outside the pack."
        raise RulesError.at(Span.of_file(shown(path)), "outside-pack", message, "Copy it into the pack.")


def _leads_outside(path: Path, location: Path) -> bool:
    # `Path.resolve` raises on a cycle of links, which is better reported when the file is read.
    return not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(location))


def data_files(location: Path) -> list[Path]:
    found = list(islice(_walk(location), limits.PACK_FILES + 1))
    if len(found) > limits.PACK_FILES:
        raise RulesError.at(Span.of_file(shown(location)), "limit", f"A pack holds at most {limits.PACK_FILES} files.")
    return sorted(found, key=lambda path: path.relative_to(location).parts)


def _walk(location: Path) -> Iterator[Path]:
    for folder, folders, names in os.walk(location):
        folders[:] = [name for name in folders if not name.startswith(".") and name != "expansions"]
        # Links to folders are not followed. One that leaves the pack is listed, to be refused and not just missed.
        yield from (path for name in folders if _leads_outside(path := Path(folder, name), location))
        yield from (Path(folder, name) for name in names if name.lower().endswith(_SUFFIXES) and name[0] not in ".~")
