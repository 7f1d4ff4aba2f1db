"""A starter game round a sheet that the page has sent."""

import csv
import io
import re
import tempfile
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path

from rulewright.diagnostics import RulesError
from rulewright.packs.sources import SHEET_SUFFIXES
from rulewright.packs.spreadsheets.cells import Rows
from rulewright.packs.spreadsheets.terms import WORKBOOK_SUFFIXES
from rulewright.sheets.sheet_starter import SheetStarter
from rulewright.web.json_routes import Refused


def game_round(name: str, content: bytes, game: str, title: str) -> tuple[dict[str, str | bytes], list[str]]:
    """The game's files, and what was guessed. A workbook's tabs become CSV files, into which edits can be saved."""
    stem, dot, suffix = name.rpartition(".")
    suffix = f"{dot}{suffix}".lower().replace(".txt", ".csv")
    if suffix not in (*SHEET_SUFFIXES, *WORKBOOK_SUFFIXES):
        raise Refused("This sort of file is not read. In the spreadsheet, save it as xlsx, ods or CSV.")
    files = {_plain_name(stem) + suffix: content}
    try:
        starter = _starter(files, game, title)
    except RulesError as error:
        fault = error.diagnostics[0].shown
        raise Refused(f"{fault.message} {fault.hint or ''}".strip(), 422) from None
    if suffix in WORKBOOK_SUFFIXES:
        used = [guess for guess in starter.guesses if guess.kind]
        tabs = {f"{_plain_name(guess.sheet.title)}.csv": _as_csv(guess.file.rows) for guess in used}
        with suppress(RulesError):  # the game then reads the workbook itself
            if list(_reading(other := _starter(tabs, game, title))) == list(_reading(starter)):
                unread = [line for line, _ in starter.account() if " is not read, since" in line]
                return {**other.texts, **tabs}, [*(line for line, _ in other.account()), *unread]
    return {**starter.texts, **files}, [line for line, _ in starter.account()]


def _plain_name(name: str) -> str:
    return " ".join(re.findall(r"[\w-]+", name))[:80] or "cards"


def _starter(files: dict[str, bytes], game: str, title: str) -> SheetStarter:
    with tempfile.TemporaryDirectory() as folder:
        for name, content in files.items():
            Path(folder, name).write_bytes(content)
        return SheetStarter({name: Path(folder, name) for name in files}, [], game, title)


def _reading(starter: SheetStarter) -> Iterator[object]:
    for guess in (guess for guess in starter.guesses if guess.kind):
        yield guess.kind, guess.ids, guess.copies, [(column.key, column.type) for column in guess.fields]


def _as_csv(rows: Rows) -> bytes:
    """With the mark by which Excel knows UTF-8."""
    stream, width = io.StringIO(), max(max(row) for row in rows.values())
    for number in range(1, max(rows) + 1):
        cells = (rows.get(number, {}).get(column) for column in range(1, width + 1))
        csv.writer(stream, lineterminator="\n").writerow(cell if isinstance(cell, str) else "" for cell in cells)
    return stream.getvalue().encode("utf-8-sig")
