"""The records in the studio's folder."""

import re
import threading
from itertools import count
from pathlib import Path

from rulewright.diagnostics import Diagnostic, RulesError
from rulewright.web.json_routes import Refused
from rulewright.web.playtests.record import JOURNAL, Record
from rulewright.web.studio import Studio

FOLDER = "playtests"
_ID = re.compile(r"\w[\w.-]{0,199}")


class Archive:
    def __init__(self, studio: Studio) -> None:
        self._studio, self._lock = studio, threading.Lock()
        self._read: dict[str, Record] = {}

    def changed(self) -> None:
        self._studio.notifier.publish("playtests")

    def new(self, game: str) -> Record:
        """An empty record, in a folder that only this user can read."""
        for number in count(1):
            path = self._studio.folder.to_write(Path(FOLDER, f"{game}-{number}"))
            try:
                path.mkdir(mode=0o700)
                break
            except FileExistsError:
                continue
            except OSError as error:
                raise Refused(f"Nothing can be written in `{FOLDER}`: {error.strerror}.") from None
        record = self._read[path.name] = Record(path, self.changed)
        return record

    def record(self, name: str) -> Record:
        folder = self._studio.folder
        if not _ID.fullmatch(name) or not folder.inside(Path(FOLDER, name, JOURNAL)).is_file():
            raise Refused("There is no such playtest.", 404)
        with self._lock:
            if known := self._read.get(name):
                with known.lock:
                    if known.is_as_left:
                        return known
            record = self._read[name] = Record(folder.inside(Path(FOLDER, name)), self.changed).read()
            return record

    def all(self) -> tuple[list[Record], list[Diagnostic]]:
        """The newest first, and what is wrong with those that cannot be read."""
        records, faults = [], []
        for path in sorted((self._studio.folder.root / FOLDER).glob(f"*/{JOURNAL}")):
            try:
                records.append(self.record(path.parent.name))
            except RulesError as error:
                faults += error.diagnostics
            except Refused:  # a link out of the folder
                continue
        return sorted(records, key=lambda record: record.started, reverse=True), faults
