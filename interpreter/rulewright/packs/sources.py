"""Finds a pack on disk and reads its text. From here on a pack is only text, which a save can embed."""

import os
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import islice
from pathlib import Path, PurePosixPath

from rulewright.diagnostics import Report, RulesError, SourceFile, Span, closest, limits, listed
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.files import read_text, shown

SHEET_SUFFIXES = (".csv", ".tsv")
_SUFFIXES = (".yaml", ".yml", *SHEET_SUFFIXES)
_NOT_RULES = ("scenarios", "expansions")


@dataclass(frozen=True)
class PackText:
    """The files of a game or of one expansion, by their paths inside its folder."""

    folder: str
    """Where the files were read from."""
    rules: tuple[tuple[str, str], ...]
    """The main file comes first."""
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
        return SourceFile(os.path.normpath(Path(self.shown_as or self.folder, path)), text, layer)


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
    paths = [main, *(path for path in _data_files(location) if path != main)]
    report = Report()
    rules, scenarios, size = [], [], 0
    for path in paths:
        if (size := size + (min(path.stat().st_size, limits.FILE_BYTES) if path.is_file() else 0)) > limits.PACK_BYTES:
            message = f"With this file, the pack is larger than the limit of {limits.PACK_BYTES:,} bytes."
            raise RulesError.at(Span.of_file(shown(path)), "limit", message)
        inside = PurePosixPath(path.relative_to(location).as_posix())
        with report.recovering():
            if _leads_outside(path, location):
                message = "This is a link to something outside the pack."
                raise RulesError.at(Span.of_file(shown(path)), "outside-pack", message, "Copy it into the pack.")
            if inside.parts[0] not in _NOT_RULES:
                rules.append((str(inside), read_text(path)))
            elif inside.suffix.lower() not in SHEET_SUFFIXES:
                scenarios.append((str(inside), read_text(path)))
    report.raise_errors()
    return PackText(shown(location), tuple(rules), tuple(scenarios))


def _leads_outside(path: Path, location: Path) -> bool:
    # `Path.resolve` raises on a cycle of links, which is better reported when the file is read.
    return not Path(os.path.realpath(path)).is_relative_to(os.path.realpath(location))


def _data_files(location: Path) -> list[Path]:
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
