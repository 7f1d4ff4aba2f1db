"""Finds the pack that a file belongs to, and reads it with the editor's unsaved text in place of the disk's."""

import os
import re
from collections.abc import Mapping
from dataclasses import replace
from functools import partial
from pathlib import Path

from rulewright.diagnostics import RulesError, SourceFile
from rulewright.packs.expansions import Expansion
from rulewright.packs.files import read_text, shown
from rulewright.packs.finder import extended_game, is_expansion, with_dependencies
from rulewright.packs.pack import RuleSources
from rulewright.packs.sources import SHEET_SUFFIXES, PackText, read_pack

Buffers = Mapping[Path, str]
"""The text of each open file, with plain newlines, by its absolute path."""

_MAIN_FILES = ("game.yaml", "game.yml", "expansion.yaml", "expansion.yml")
_YAML = (".yaml", ".yml")


def path_of(file: SourceFile) -> Path:
    return Path(os.path.abspath(file.name))


def is_sheet(path: Path) -> bool:
    return path.suffix.lower() in SHEET_SUFFIXES


def is_data(path: Path) -> bool:
    return is_sheet(path) or path.suffix.lower() in _YAML


def is_scenario_file(path: Path, root: Path) -> bool:
    return path.is_relative_to(root / "scenarios")


def root_of(path: Path, buffers: Buffers) -> Path | None:
    """The folder, or the single file, of the game or expansion. None for a file that is in no pack."""
    if not is_data(path) and path.name != "RULES.md":
        return None
    folder = next((folder for folder in path.parents if _main_in(folder, buffers)), None)
    if folder and path.parent == folder / "expansions" and path.suffix in _YAML:
        return path
    if folder and (path == folder / "RULES.md" or _is_read_from(folder, path)):
        return folder
    has_header = path.suffix in _YAML and re.search(r"^(game|expansion):", text_of(path, buffers), re.MULTILINE)
    return path if has_header else None


def text_of(path: Path, buffers: Buffers) -> str:
    try:
        return buffers[path] if path in buffers else read_text(path)
    except RulesError:
        return ""


def _main_in(folder: Path, buffers: Buffers) -> Path | None:
    return next((path for name in _MAIN_FILES if (path := folder / name) in buffers or os.path.isfile(path)), None)


def _is_read_from(folder: Path, path: Path) -> bool:
    parts = path.relative_to(folder).parts
    is_skipped = "expansions" in parts or any(part[0] in ".~" for part in parts)
    return is_data(path) and not is_skipped and not (parts[0] == "scenarios" and is_sheet(path))


def sources_at(root: Path, buffers: Buffers) -> RuleSources:
    """Like `find_sources`: an expansion comes with its game, and with those that it requires."""
    own = _read(root, buffers)
    if not is_expansion(own) and root.parent.name != "expansions":
        return RuleSources(own)
    game = Path(os.path.abspath(extended_game(root, Expansion.read(own))))
    return RuleSources(_read(game, buffers), with_dependencies([root], game, partial(_read, buffers=buffers)))


def _read(location: Path, buffers: Buffers) -> PackText:
    if location in buffers:
        return PackText(shown(location.parent), ((location.name, buffers[location]),))
    if (main := _main_in(location, buffers)) is None:
        return read_pack(location)
    saved = read_pack(location) if main.exists() else PackText(shown(location), ())
    files = dict((*saved.rules, *saved.scenarios))
    for path, text in buffers.items():
        if path.is_relative_to(location) and _is_read_from(location, path):
            files[path.relative_to(location).as_posix()] = text
    ordered = sorted(files.items(), key=lambda file: (file[0] != main.name, file[0].split("/")))
    scenarios = tuple(file for file in ordered if file[0].startswith("scenarios/"))
    return replace(saved, rules=tuple(file for file in ordered if file not in scenarios), scenarios=scenarios)
