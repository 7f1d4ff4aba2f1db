"""Keeps the unsaved edits of one game on disk, in a hidden file that is never loaded as part of a pack.

Each studio has a file of its own, so two on one game never write over each other. A studio that starts gathers the
edits of all the files.
"""

import re
from collections.abc import Iterable, Iterator
from contextlib import suppress
from dataclasses import replace
from itertools import product, starmap
from pathlib import Path

from rulewright.diagnostics import RulesError
from rulewright.packs.files import read_text
from rulewright.packs.overwriting import KeptFile
from rulewright.packs.pack import Pack
from rulewright.web.folder import Folder
from rulewright.web.json_routes import Refused
from rulewright.web.workshop.changes import Change, in_order
from rulewright.web.workshop.draft import Draft, as_pack
from rulewright.web.workshop.expansion import changes_in
from rulewright.web.workshop.layouts import is_in_a_definition

_WAS = re.compile(r"^# (.+) was ([0-9a-f]+)$", re.MULTILINE)


class StoredEdits:
    def __init__(self, folder: Folder, pack: Pack) -> None:
        self._folder = folder
        self.changes: tuple[Change, ...] = ()
        self.waiting: list[str] = []
        """The files that were left alone, because they give another value to something that is edited here."""
        self._text: str | None = None
        self._files: list[KeptFile] = []
        """Those whose edits were gathered. The first is written, and the others are then removed."""
        for file, changes in self._found(pack.id):
            if any(starmap(_clash, product(changes, self.changes))):
                self.waiting.append(folder.name_of(file.path))
            else:
                self.changes = editable([*self.changes, *(one for one in changes if one not in self.changes)])
                self._files.append(file)
        self._files = self._files or [KeptFile(folder.root / "saves" / f".{pack.id}.unsaved.edits")]
        if self.changes:
            self.keep(Draft(pack, self.changes))

    def _found(self, game: str) -> Iterator[tuple[KeptFile, tuple[Change, ...]]]:
        """The newest first. One that cannot be read is left alone."""
        paths = []
        for path in (self._folder.root / "saves").glob(".*.edits"):
            with suppress(Refused, OSError):
                if re.fullmatch(rf"\.{re.escape(game)}(\.unsaved(-[0-9]+)*)?\.edits", path.name):
                    paths.append((self._folder.inside(path).stat().st_mtime, path))
        for _, path in sorted(paths, reverse=True):
            with suppress(RulesError):
                if changes := editable(changes_in(as_pack(text := read_text(path)))):
                    was = dict(_WAS.findall(text))
                    yield KeptFile(path, text), tuple(replace(one, was=was.get(one.dotted)) for one in changes)

    @property
    def file(self) -> Path | None:
        """It is an expansion, which `--with` takes. None if the edits could not be written."""
        own = self._files[0]
        return own.path if self._text and own.text == self._text else None

    def keep(self, draft: Draft) -> None:
        checksums = "".join(f"# {one.dotted} was {one.was}\n" for one in draft.changes if one.was)
        self.changes, self._text = draft.changes, draft.text + checksums if draft.changes else None
        self.write()

    def write(self) -> None:
        own = self._files[0]
        with suppress(Refused, RulesError, OSError):  # They are still held in memory.
            if self._text:
                self._folder.to_write(own.path)
                own.write(self._text)
            else:
                own.remove()
            while len(self._files) > 1:
                self._files.pop().remove()


def _clash(one: Change, other: Change) -> bool:
    return one != other and all(a == b for a, b in zip(one.path, other.path, strict=False))


def editable(changes: Iterable[Change]) -> tuple[Change, ...]:
    """Those that the workshop could have made, in its order."""
    return in_order(one for one in changes if is_in_a_definition(one.path))
