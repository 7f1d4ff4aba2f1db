"""Reading and writing text files without losing or misreading anything."""

import codecs
import os
import re
import tempfile
from pathlib import Path

from rulewright.diagnostics import RulesError, SourceFile, Span, limits

WINDOWS = "cp1252"
_MARKS = (
    *((mark, "utf-32") for mark in (codecs.BOM_UTF32_LE, codecs.BOM_UTF32_BE)),
    *((mark, "utf-16") for mark in (codecs.BOM_UTF16_LE, codecs.BOM_UTF16_BE)),
    (codecs.BOM_UTF8, "utf-8-sig"),
)
_WORKBOOKS = (b"PK\x03\x04", b"\xd0\xcf\x11\xe0")
_UTF8_CHARACTER = re.compile(rb"[\xc2-\xdf][\x80-\xbf]|[\xe0-\xef][\x80-\xbf]{2}|[\xf0-\xf4][\x80-\xbf]{3}")
# What the code pages of other scripts and of old Macs look like when read as Windows-1252: characters that Western
# text hardly has, whole words of accents, signs inside words, and accented capitals after small letters.
_NOT_WESTERN = re.compile(
    "[\x00\ufffd\u017d\u017e\u02c6\u02dc\u0192\u0178\u2021\u2030\xa4\xa6\xa8\xac\xaf\xb8\xb9]|[\xc0-\xff]{4}"
    "|[a-zA-Z][\xb1\xb3\xb6\xbc-\xbf\u2020][a-z]|[a-z][\xc0-\xd6\u0160\u0152]"
)


def shown(path: Path) -> str:
    """A path as short as it can be from the current folder."""
    try:
        return str(path.absolute().relative_to(Path.cwd()))
    except (ValueError, OSError):
        return str(path)


def read_text(path: Path, most_bytes: int = limits.FILE_BYTES) -> str:
    """A file's text with plain newlines. It may be UTF-8, UTF-16, UTF-32 or Windows-1252."""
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
    encoding = encoding_of(data)
    try:
        return _plain_newlines(data.decode(encoding))
    except UnicodeDecodeError as error:
        if data.startswith(_WORKBOOKS):
            hint = "In the spreadsheet, save it as CSV; or give it to `rulewright import`."
            raise RulesError.at(whole, "encoding", "This is a workbook or an archive, and not text.", hint) from None
        before = _plain_newlines(error.object[: error.start].decode(encoding, "replace")).split("\n")
        file = SourceFile(shown(path), _plain_newlines(data.decode(encoding, "replace")))
        raise RulesError.at(
            Span(file, len(before), len(before[-1]) + 1),
            "encoding",
            "This file is not saved as UTF-8, so this character cannot be read.",
            "Save it again and pick the encoding UTF-8.",
        ) from None


def encoding_of(data: bytes) -> str:
    """UTF-8, unless the bytes plainly are something else."""
    for mark, encoding in _MARKS:
        if data.startswith(mark):
            return encoding
    # Without a mark, UTF-16 shows in the zero byte beside each Latin letter.
    for encoding, beside in (("utf-16-le", data[1:200:2]), ("utf-16-be", data[:200:2])):
        if beside.count(0) > len(beside) / 2 and not data.startswith(_WORKBOOKS):
            return encoding
    if data.isascii():
        return "utf-8"
    is_western = not _UTF8_CHARACTER.search(data) and not _NOT_WESTERN.search(data.decode(WINDOWS, "replace"))
    return WINDOWS if is_western else "utf-8"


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
