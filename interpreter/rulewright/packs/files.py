"""Reading text files, and writing files atomically. Every failure is a located error."""

import json
import os
import tempfile
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from pathlib import Path

from rulewright.diagnostics import RulesError, SourceFile, Span, limits

_WORKBOOK_SIGNATURES = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")


def shown(path: Path) -> str:
    """A path as short as it can be from the current folder."""
    try:
        return str(path.absolute().relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


def relative_path(target: Path, folder: Path) -> str:
    """The way from `folder` to `target`, to be stored in a file. Between two Windows drives it is absolute."""
    try:
        return Path(os.path.relpath(target.resolve(), folder.resolve())).as_posix()
    except ValueError:
        return target.resolve().as_posix()


def read_text(path: Path, most_bytes: int = limits.FILE_BYTES) -> str:
    """A file's text with `\\n` for line ends. It may be UTF-8, UTF-16 or UTF-32, with or without a byte order mark.

    A code page such as Windows-1252 is refused, because a few accents are not enough to tell one from another.
    """
    whole = Span.of_file(shown(path))
    try:
        if path.exists() and not path.is_file():
            raise RulesError.at(whole, "unreadable-file", "This is not a file.")
        with path.open("rb") as stream:
            data = stream.read(most_bytes + 1)
    except FileNotFoundError:
        raise RulesError.at(whole, "missing-file", "There is no such file.") from None
    except OSError as error:
        raise RulesError.at(whole, "unreadable-file", f"This file cannot be read: {error.strerror}.") from None
    if len(data) > most_bytes:
        raise RulesError.at(whole, "limit", f"This file is larger than the limit of {most_bytes:,} bytes.")
    encoding = json.detect_encoding(data)  # not specific to JSON: it looks only at the first four bytes
    try:
        return _plain_newlines(data.decode(encoding))
    except UnicodeDecodeError as error:
        if data.startswith(_WORKBOOK_SIGNATURES):
            hint = "Give it its proper ending, such as `.xlsx`, or save it as CSV."
            raise RulesError.at(whole, "encoding", "This is a workbook or an archive, and not text.", hint) from None
        before = _plain_newlines(error.object[: error.start].decode(encoding, "replace")).split("\n")
        file = SourceFile(shown(path), _plain_newlines(data.decode(encoding, "replace")))
        raise RulesError.at(
            Span(file, len(before), len(before[-1]) + 1),
            "encoding",
            "This file is not saved as UTF-8, so this character cannot be read.",
            "It may be in Windows-1252, which Excel uses for plain CSV. In Excel, save it as `CSV UTF-8`; "
            "in another program, save it again and pick the encoding UTF-8.",
        ) from None


def _plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


@contextmanager
def atomic_write(path: Path, make_folders: bool = False, settle: Callable[[], Path] | None = None) -> Iterator[Path]:
    """Gives a temporary file to write, which then replaces `path`. A failure leaves the old file as it was.

    `settle` may name another path at the last moment. Where a user's file could be in the way, use `overwriting`.
    """
    where = Span.of_file(shown(path))
    try:
        target = Path(os.path.realpath(path))
        if target.exists() and not target.is_file():
            raise RulesError.at(where, "unwritable-file", "This is not a file.")
        if make_folders:
            target.parent.mkdir(parents=True, exist_ok=True)
        with tempfile.TemporaryDirectory(dir=target.parent, prefix=".rulewright-") as folder:
            yield (draft := Path(folder, target.name))
            with draft.open("ab") as stream:
                os.fsync(stream.fileno())
            draft.replace(os.path.realpath(settle()) if settle else target)
    except OSError as error:
        hint = "If it is open in another program, close it." if isinstance(error, PermissionError) else None
        raise RulesError.at(where, "unwritable-file", f"This file cannot be written: {error.strerror}.", hint) from None


def write_text(path: Path, text: str, make_folders: bool = False) -> None:
    with atomic_write(path, make_folders) as draft:
        draft.write_bytes(text.encode())
