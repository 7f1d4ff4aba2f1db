"""Writes the text of an expansion, for `import`, `compare --save` and the workshop."""

import re
from collections.abc import Iterable
from pathlib import Path

from rulewright.packs.expansions import Expansion
from rulewright.packs.files import relative_path
from rulewright.packs.finder import game_extended_from
from rulewright.packs.migration import FORMAT
from rulewright.packs.pack import Pack
from rulewright.packs.yaml_writer import write_yaml


def expansion_text(header: object, edits: Iterable[tuple[str, str, object]]) -> str:
    """Each edit is an operation (`add`, `patch` or `remove`), a dotted path and a value."""
    values: dict[str, dict[str, object]] = {"add": {}, "patch": {}, "remove": {}}
    for operation, path, value in edits:
        values[operation][path] = value
    sections = {**values, "remove": list(values["remove"])}
    body = (write_yaml({key: content}) for key, content in sections.items() if content)
    return "\n".join([write_yaml({"format": FORMAT, "expansion": header}), *body])


def expansion_header(name: str, pack: Pack, file: Path | None, requires: Iterable[Expansion]) -> dict[str, object]:
    """`file` is where the expansion will be saved, if that is known."""
    header: dict[str, object] = {"id": name, "extends": pack.id}
    if file and (folder := game_folder(pack, file)):
        header["game_folder"] = folder
    if earlier := [expansion.id for expansion in requires]:
        header["requires"] = earlier
    return header


def game_folder(pack: Pack, file: Path) -> str | None:
    """What an expansion saved as `file` must give as its `game_folder`. None if it finds its game without."""
    game, found = pack.sources.base.location.resolve(), game_extended_from(location_of(file).resolve(), pack.id)
    return None if found and found.resolve() == game else relative_path(game, file.resolve().parent)


def id_from(name: str) -> str:
    """The name of a file or a folder as a pack's id. It is empty if the name has no Latin letter or digit."""
    return re.sub(r"[^a-z0-9]+", "-", name.lower()).strip("-")[:80]


def header_for_file(file: Path, pack: Pack) -> dict[str, object]:
    """The header of an expansion that is named after its file or folder, and comes after those of `pack`."""
    name = id_from(file.resolve().parent.name if file.stem == "expansion" else file.stem) or "changes"
    while any(name == expansion.id for expansion in pack.expansions):
        name += "-2"
    return expansion_header(name, pack, file, pack.expansions)


def location_of(file: Path) -> Path:
    """What `--with` takes: the folder of an `expansion.yaml`, or else the file."""
    return file.parent if file.stem == "expansion" else file
