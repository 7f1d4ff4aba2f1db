"""The record that is saved with an export: its game, its expansions, and a checksum of each cell.

With the checksums, `import` tells a cell that was edited from one that the game has changed since.
"""

import json
import secrets
from dataclasses import asdict, dataclass, field
from pathlib import Path
from typing import Any, Self

from rulewright.diagnostics import RulesError, Span
from rulewright.model.declarations import Model
from rulewright.packs.bundled import bundled_packs
from rulewright.packs.files import relative_path, shown
from rulewright.packs.finder import expansions_inside
from rulewright.packs.overwriting import checksum
from rulewright.sheets.component_tables import ID, ComponentTable, row_of

_VERSION_KEY, _VERSION = "rulewright_export", 1


@dataclass(frozen=True)
class Origin:
    game: str
    place: str
    """The game's id if it is bundled, or its path as seen from the export."""
    expansions: dict[str, str]
    """By id: the same id for one inside the game, or its path as seen from the export."""
    cells: dict[str, dict[str, str]]
    """Checksums by component and column, without those of empty cells."""
    files: dict[str, str] = field(default_factory=dict)
    """For a folder of CSV sheets, the checksum of each file."""
    serial: str = ""
    """Tells this export from any other, so that `import` knows whether it has read these very sheets before."""

    @classmethod
    def of(cls, unset: Model, tables: list[ComponentTable], folder: Path) -> Self:
        """`unset` is the game without `--set`, so that `import` sees the values of `--set` as edits."""

        def seen_from_export(path: Path) -> str:
            found = relative_path(path, folder)
            return found if Path(found).is_absolute() else f"./{found}"  # so that it is not taken for an id

        pack, home = unset.pack, unset.pack.sources.base.location
        is_bundled = bundled_packs().get(pack.id) == home.resolve()
        inside = {path.resolve(): name for name, path in expansions_inside(home).items()}
        expansions = {
            one.id: inside.get(one.text.location.resolve()) or seen_from_export(one.text.location)
            for one in pack.expansions
        }
        exported = (unset.components.get(row[ID]) for table in tables for row in table.rows)
        cells = {one.id: {name: checksum(text) for name, text in row_of(one).items()} for one in exported if one}
        return cls(
            pack.id, pack.id if is_bundled else seen_from_export(home), expansions, cells, serial=secrets.token_hex(4)
        )

    def is_as_exported(self, component: str, column: str, text: str) -> bool:
        return component in self.cells and self.cells[component].get(column, checksum("")) == checksum(text)

    def to_json(self) -> str:
        return json.dumps({_VERSION_KEY: _VERSION, **asdict(self)}, separators=(",", ":"))

    @classmethod
    def from_json(cls, text: str, path: Path, remedy: str) -> Self:
        try:
            data = json.loads(text)
            if data.pop(_VERSION_KEY) == _VERSION and _is_well_formed(origin := cls(**data)):
                return origin
        except (ValueError, TypeError, KeyError, AttributeError, RecursionError):
            pass
        message = "The record of what was exported is damaged, or is from a later Rulewright."
        raise RulesError.at(Span.of_file(shown(path)), "unreadable-file", message, remedy)


def _is_well_formed(origin: Any) -> bool:
    mappings = [origin.expansions, origin.files, *origin.cells.values()]
    texts = [origin.game, origin.place, origin.serial, *(text for mapping in mappings for text in mapping.values())]
    return all(isinstance(text, str) and "\0" not in text for text in texts)
