"""Reading and writing text files without losing or misreading anything."""

import codecs
import os
import tempfile
from pathlib import Path

from rulewright.diagnostics import RulesError, SourceFile, Span, limits


def shown(path: Path) -> str:
    """A path as short as it can be from the current folder."""
    try:
        return str(path.absolute().relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


def read_text(path: Path, most_bytes: int = limits.FILE_BYTES) -> str:
    """A file's text with plain newlines. It must be UTF-8, or UTF-16 with a byte order mark."""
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
    encoding = "utf-16" if data.startswith((codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)) else "utf-8-sig"
    try:
        return _plain_newlines(data.decode(encoding))
    except UnicodeDecodeError as error:
        before = _plain_newlines(error.object[: error.start].decode(encoding, "replace")).split("\n")
        file = SourceFile(shown(path), _plain_newlines(data.decode(encoding, "replace")))
        raise RulesError.at(
            Span(file, len(before), len(before[-1]) + 1),
            "encoding",
            "This file is not saved as UTF-8, so this character cannot be read.",
            "Save it again and pick the encoding UTF-8.",
        ) from None


def _plain_newlines(text: str) -> str:
    return text.replace("\r\n", "\n").replace("\r", "\n")


def write_text(path: Path, text: str) -> None:
    """Write beside the file and then rename, so that a failure leaves the old file whole."""
    try:
        path = path.resolve()
        if path.exists() and not path.is_file():
            raise RulesError.at(Span.of_file(shown(path)), "unwritable-file", "This is not a file.")
        with tempfile.TemporaryDirectory(dir=path.parent, prefix=".rulewright-") as folder:
            draft = Path(folder, path.name)
            with draft.open("w", encoding="utf-8", newline="\n") as stream:
                stream.write(text)
                stream.flush()
                os.fsync(stream.fileno())
            draft.replace(path)
    except OSError as error:
        message = f"This file cannot be written: {error.strerror}."
        raise RulesError.at(Span.of_file(shown(path)), "unwritable-file", message) from None
