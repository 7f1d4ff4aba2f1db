"""Reads the tabs of an xlsx or ods workbook."""

import hashlib
import io
import warnings
import zipfile
from functools import lru_cache
from pathlib import Path
from typing import NamedTuple

from rulewright import disk_cache
from rulewright.diagnostics import RulesError, Span
from rulewright.packs.files import shown
from rulewright.packs.spreadsheets.sheet_file import tab_text
from rulewright.packs.spreadsheets.tabs import MOST_BYTES, Tab, Tabs

GUIDE_SHEET, ORIGIN_SHEET = "How to edit", "Rulewright record"
"""The tabs that `export` adds."""

_SAVE_AGAIN = "Open it in a spreadsheet, and save it as xlsx or ods without a password."


class TabText(NamedTuple):
    name: str
    is_hidden: bool
    text: str


def read_workbook(path: Path) -> list[Tab]:
    return _tabs(_bytes_of(path), shown(path))


def tab_texts(path: Path) -> list[TabText]:
    """Each tab as CSV. A pack is read again and again, so these are cached."""
    return _texts(_bytes_of(path), shown(path))


def _bytes_of(path: Path) -> bytes:
    where = Span.of_file(shown(path))
    try:
        if not path.is_file():
            code, message = ("unreadable-file", "This is not a file.")
            raise RulesError.at(
                where, *((code, message) if path.exists() else ("missing-file", "There is no such file."))
            )
        with path.open("rb") as stream:
            data = stream.read(MOST_BYTES + 1)
    except OSError as error:
        raise RulesError.at(where, "unreadable-file", f"This file cannot be read: {error.strerror}.") from None
    Tabs(where).check(len(data), MOST_BYTES, "bytes")
    return data


@lru_cache(maxsize=8)
def _texts(data: bytes, name: str) -> list[TabText]:
    inputs = "workbook", hashlib.sha256(data).hexdigest()
    if (texts := disk_cache.recall(*inputs)) is None:
        texts = [(tab.name, tab.is_hidden, tab_text(tab.rows)) for tab in _tabs(data, name)]
        disk_cache.keep(lambda: texts, *inputs)
    return [TabText(*tab) for tab in texts]


def _tabs(data: bytes, name: str) -> list[Tab]:
    tabs = Tabs(Span.of_file(name))
    try:
        # `zipfile` never unpacks more than a member declares, so the declared sizes can be trusted.
        with zipfile.ZipFile(io.BytesIO(data)) as archive, warnings.catch_warnings():
            tabs.check(sum(member.file_size for member in archive.infolist()), MOST_BYTES, "bytes unpacked")
            warnings.simplefilter("ignore")  # openpyxl warns of each feature that it skips
            if "content.xml" in archive.namelist():
                from rulewright.packs.spreadsheets.ods import read_tabs  # both libraries are slow to import
            else:
                from rulewright.packs.spreadsheets.xlsx import read_tabs
            read_tabs(data, tabs)
    except (RulesError, ImportError):
        raise
    except Exception:  # on a damaged file, the libraries and their parsers raise errors of every type
        message = "This is not an xlsx workbook, nor an ods one, or it is damaged."
        raise RulesError.at(tabs.where, "unreadable-file", message, _SAVE_AGAIN) from None
    return tabs.found
