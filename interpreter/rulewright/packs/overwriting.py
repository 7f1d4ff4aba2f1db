"""The one rule for writing where a user's files lie.

A file is replaced only if we wrote it and nothing in it would be lost. Otherwise the command refuses and names
`--force`, or writes beside it. Each sort of file has a test of its own for "nothing would be lost".
"""

import os
import zlib
from collections.abc import Callable
from contextlib import AbstractContextManager
from dataclasses import dataclass
from itertools import count
from pathlib import Path
from typing import Self

from rulewright.diagnostics import RulesError, Span
from rulewright.packs.files import atomic_write, read_text, shown

LosesNothing = Callable[[Path], bool]
"""Given a file that exists, says whether we wrote it and replacing it would lose nothing."""

_LARGEST_PAGE = 100_000_000


def checksum(text: str) -> str:
    return f"{zlib.crc32(text.encode(errors='replace')):08x}"


def holding(text: str | None) -> LosesNothing:
    """The test that passes a file with just this text. With None, it passes no file."""
    data = None if text is None else text.encode()
    return lambda path: data is not None and path.stat().st_size == len(data) and path.read_bytes() == data


@dataclass(frozen=True)
class Signature:
    """A checksum in the last line of an HTML page, which shows that we wrote it and that nobody has edited it."""

    command: str

    def added_to(self, html: str) -> str:
        return f"{html}<!-- Written by `{self.command}` (checksum {checksum(html)}). -->\n"

    def is_intact(self, path: Path) -> bool:
        text = read_text(path, _LARGEST_PAGE)
        return text == self.added_to(text[: -len(self.added_to(""))])


@dataclass
class Output:
    """A file to be written. `check` refuses before the work starts; writing never refuses, and never loses a file."""

    path: Path
    """Where it is to go, and afterwards where it went."""
    loses_nothing: LosesNothing
    force: bool = False
    stem: str | None = None
    """What the numbered names beside `path` start with, if not with its own stem."""

    @property
    def is_free(self) -> bool:
        return self._may_take(self.path)

    def check(
        self,
        message: str = "This is there already, and may hold your work.",
        hint: str = "Name another file, or replace it with `--force`.",
    ) -> None:
        where = Span.of_file(shown(self.path))
        if os.path.exists(self.path) and not os.path.isfile(self.path):
            raise RulesError.at(where, "unwritable-file", "This is not a file.")
        if not self.is_free:
            raise RulesError.at(where, "exists", message, hint)

    def settle(self) -> Path:
        """If something is in the way, moves `path` beside it: from `game.json` to `game-2.json`, and so on."""
        if not self.is_free:
            stem = self.stem or self.path.stem
            paths = (self.path.with_name(f"{stem}-{number}{self.path.suffix}") for number in count(2))
            self.path = next(path for path in paths if not os.path.islink(path) and self._may_take(path))
        return self.path

    def draft(self, make_folders: bool = False) -> AbstractContextManager[Path]:
        """Gives a temporary file to write. Its name is settled when it is whole."""
        return atomic_write(self.settle(), make_folders, self.settle)

    def write(self, content: str | bytes, make_folders: bool = False) -> Path:
        with self.draft(make_folders) as draft:
            draft.write_bytes(content.encode() if isinstance(content, str) else content)
        return self.path

    def _may_take(self, path: Path) -> bool:
        if self.force or not os.path.lexists(path):
            return True
        try:
            is_empty = not path.is_symlink() and not path.stat().st_size
            return path.is_file() and (is_empty or self.loses_nothing(path))
        except (OSError, RulesError):
            return False


@dataclass
class KeptFile:
    """A file that a running program keeps up to date. If anything else changes it, the program goes on beside it."""

    path: Path
    text: str | None = None
    """What the program last wrote there, or read from there in order to go on with it."""

    @classmethod
    def started(cls, path: Path, text: str) -> Self:
        """Replaces whatever is at `path`, so the caller has checked that or been told to."""
        return cls(Output(path, holding(None), force=True).write(text), text)

    def write(self, text: str, loses_nothing: LosesNothing | None = None) -> None:
        """It replaces its own last text, and whatever else passes `loses_nothing`."""
        tests = [holding(self.text), holding(text), *filter(None, [loses_nothing])]
        if text != self.text or not self._is_as_left():
            self.path = Output(self.path, lambda path: any(test(path) for test in tests)).write(text)
            self.text = text

    def remove(self) -> None:
        if self._is_as_left():
            self.path.unlink(missing_ok=True)
        self.text = None

    def _is_as_left(self) -> bool:
        return os.path.isfile(self.path) and Output(self.path, holding(self.text)).is_free
