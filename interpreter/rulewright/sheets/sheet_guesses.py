"""Guesses what a designer's own sheets list: a kind for each, with its fields, and how its rows are to be read."""

import re
from collections.abc import Callable, Iterable
from dataclasses import dataclass, field, replace
from itertools import count, islice
from math import inf

from rulewright.diagnostics import Report, RulesError
from rulewright.model import types
from rulewright.packs.spreadsheets.cells import Content, Rows
from rulewright.packs.spreadsheets.columns import (
    COPIES,
    HEADER_ROWS,
    ID,
    LABEL,
    NESTED,
    TEXT,
    Titles,
    find_header,
    other_titles,
    own_keys,
    titles_in,
    untitled_column,
)
from rulewright.packs.spreadsheets.names import is_a_name, name_for, singular, squeezed, words_of
from rulewright.packs.spreadsheets.sheet_file import SheetFile
from rulewright.packs.spreadsheets.table import Table
from rulewright.packs.spreadsheets.terms import NONE, FieldTerm, KindTerm, SheetName, SheetOptions, Terms
from rulewright.sheets.column_guesses import Column

_FILLER = re.compile(
    r"v?[0-9]+|data|list|sheet[0-9]*|deck|game|db|database|export|copy|sample|example|final|new|all|my|main|master|base"
)
_NOT_COMPONENTS = re.compile(
    r"(.*_)?(settings?|config|notes?|readme|instructions|changelog|log|playtests?|stats|statistics|analysis|summary"
    r"|defines|lookups?|todo|ideas|balance|math|calcs?|calculations?|old|backup|graveyard"
    r"|removed|unused|cut|overview|brainstorm|economy)(_.*)?"
)
_NUMBER = re.compile(r"[-+]?[0-9.,]+%?")
_MAYBE_COPIES = ("duplication", "duplicates", "copy", "frequency", "freq", "amount", "number", "num", "nb", "qt", "#")
_MAYBE_TEXT = (
    *("effect", "effects", "ability", "abilities", "rules", "rule", "effecttext", "abilitytext", "description", "desc"),
    *("body", "effet", "efecto", "efeito", "effekt", "beschreibung", "texte", "texto"),
)
_OF_EVERY_PIECE = ("owner", "zone", "cell", "kind")
_TYPE_WORDS = (*types.NAMED, "cell", "effect", "list", "maybe", "formula", "table", "team")


class Names:
    """Hands out names that differ from each other."""

    def __init__(self, taken: Iterable[str] = ()) -> None:
        self.taken = set(taken)

    def new(self, *wanted: str) -> str:
        """The first that is free, or else the last with a number."""
        numbered = (f"{wanted[-1]}_{number}" for number in count(2))
        name = next((name for name in wanted if name not in self.taken and is_a_name(name)), None)
        self.taken.add(name := name or next(name for name in numbered if name not in self.taken))
        return name


@dataclass
class SheetGuess:
    file: SheetFile
    sheet: SheetName
    kind: str = ""
    reason: str = ""
    """Why it is not read, if it has no kind."""
    header: int = 0
    """It is 0 if no row has titles."""
    columns: list[Column] = field(default_factory=list)
    options: SheetOptions = field(default_factory=SheetOptions)
    ids: list[str] = field(default_factory=list)
    copies: int = 0
    loose_rows: list[int] = field(default_factory=list)

    @property
    def fields(self) -> list[Column]:
        return [column for column in self.columns if column.type]

    @property
    def titles(self) -> dict[int, str]:
        return titles_in(self.file.rows.get(self.header, {}))

    @property
    def body(self) -> Rows:
        return {number: row for number, row in self.file.rows.items() if number > self.header}

    def holding(self, key: str) -> Column | None:
        return next((column for column in self.columns if column.key == key), None)


def guess_sheets(sheets: list[SheetGuess]) -> None:
    """Of several sheets, those with a column of names or of copies list components. If none has, the first does."""
    for guess in sheets:
        guess.header = _header_of(guess.file.rows) or 0
        if guess.header == max(guess.file.rows, default=0):
            guess.reason = guess.reason or "it has no rows of components"
    tables = [guess for guess in sheets if not guess.reason]
    for guess in tables if len(tables) > 1 else ():
        guess.reason = _doubt_about(guess)
    kinds, ids = Names(_TYPE_WORDS), set[str]()
    for guess in [guess for guess in tables if not guess.reason] or tables[:1]:
        guess.kind, guess.reason = kinds.new(*_kinds_for(guess.sheet, is_alone=len(tables) == 1)), ""
        _guess_columns(guess)
        _guess_options(guess, ids)
        if not guess.copies:
            guess.kind, guess.reason = "", "it has no copy of anything"


def _header_of(rows: Rows) -> int | None:
    """The one with the usual titles, or else the first full row, if that is all words."""
    top = dict(islice(rows.items(), HEADER_ROWS))
    widths = {number: sum(isinstance(cell, str) for cell in row.values()) for number, row in top.items()}
    worded = [n for n, row in top.items() if not any(_NUMBER.fullmatch(str(cell)) for cell in row.values())]
    full = [number for number in top if 2 * widths[number] > max(widths.values())]
    usual = find_header(rows)
    if usual and (usual in worded or usual in full[:1]) and (widths[usual] > 1 or usual in full):
        return usual
    return full[0] if full and full[0] in worded else None


def _doubt_about(guess: SheetGuess) -> str:
    if _NOT_COMPONENTS.fullmatch(words_of(guess.sheet.title)):
        return "by its name, it lists no components"
    columns = _columns(guess, guess.body)
    keys = Titles(singular(words_of(guess.sheet.title)), None, SheetOptions()).keys_of(_titles(columns)).values()
    if {ID, LABEL, COPIES}.isdisjoint(keys):
        is_a_table = len(columns) > 1 and all(2 * len(column.cells) > column.rows for column in columns[:2])
        if not (is_a_table and columns[0].position in guess.titles and columns[0].may_be_names):
            return "it has no column of names"
        texts = (text for column in columns[1:] for text in column.texts.values())
        if all(map(_NUMBER.fullmatch, texts)) and not any(column.is_a_cost for column in columns):
            return "it seems to hold only sums"
    return ""


def _kinds_for(sheet: SheetName, is_alone: bool) -> list[str]:
    """A file is often named for its game or its version, so the name of a lone one counts only if it is one noun."""
    title = words_of(sheet.title.rpartition(" - ")[2]).split("_")
    words = [word for word in title if not _FILLER.fullmatch(word)]
    name = singular("_".join(words[:4])) or "card"
    if is_alone and sheet.tab is None and not (len(words) == 1 and (title == words or name != words[0])):
        return ["card"]
    return [name, f"{name}_card" if name != "card" and is_a_name(f"{name}_card") else "card"]


def _columns(guess: SheetGuess, body: Rows) -> list[Column]:
    titles, widths = guess.titles, guess.file.widths
    # In CSV, a row that is longer than the header may have a stray comma, which is for the reader to report.
    width = widths.get(guess.header, inf)
    positions = {*titles, *(at for row in guess.body.values() for at in row if at <= width)}
    cells: dict[int, dict[int, Content]] = {position: {} for position in sorted(positions)}
    for number, row in body.items():
        for position in row.keys() & cells.keys():
            cells[position][number] = row[position]
    return [Column(titles.get(at) or untitled_column(at), at, cells[at], len(body)) for at in cells]


def _titles(columns: list[Column]) -> dict[int, str]:
    return {column.position: column.title for column in columns}


def _guess_columns(guess: SheetGuess) -> None:
    """The names come first, since they tell which rows are components, and only those rows tell the types."""
    body = guess.body
    guess.columns = _columns(guess, {number: row for number, row in body.items() if len(row) > 1} or body)
    _guess_names(guess)
    for column in guess.columns:
        column.key, column.type = column.key or f"column_{column.position}", "" if column.key else "text"
    if not guess.holding(TEXT) and (text := _titled(guess, (TEXT, *other_titles(TEXT, "")), bool)):
        text.key, text.type = TEXT, ""
    report = Report()
    strict = dict(_table(guess, SheetOptions(numbered=True), report).rows_of_components())
    lenient = dict(_table(guess, SheetOptions(numbered=True, skip_loose_rows=True), Report()).rows_of_components())
    name = guess.holding(ID) or guess.holding(LABEL)
    is_wide = 2 * sum(len(row) > 2 for row in strict.values()) > len(strict)
    is_nameless = any(name and name.position not in row for row in strict.values())
    skips = bool(lenient) and bool(report.diagnostics or is_nameless or (is_wide and lenient != strict))
    kept = lenient if skips else strict
    guess.options = SheetOptions(skip_loose_rows=skips)
    guess.loose_rows = [number for number in body if number not in kept]
    for column in guess.columns:
        column.rows = len(kept)
        column.cells = {n: row[column.position] for n, row in kept.items() if column.position in row}
        column.key, column.type = column.key if column.key in (ID, LABEL) else "", ""
    _guess_other_keys(guess)
    names = Names([*own_keys(), *NESTED, *_OF_EVERY_PIECE, NONE])
    for column in (column for column in guess.columns if not column.key):
        if guess.header and column.position not in guess.titles:
            column.key, column.reason = NONE, "it has no title"
            continue
        column.guess_type()
        wanted = name_for(column.title, "column")
        column.key = column.key or names.new(wanted, f"{guess.kind}_{wanted}"[:90])


def _titled(guess: SheetGuess, titles: Iterable[str], fits: Callable[[Column], object]) -> Column | None:
    free = [one for one in guess.columns if one.key not in (ID, LABEL, TEXT, COPIES) and one.texts and fits(one)]
    return next((column for title in titles for column in free if squeezed(column.title) == title), None)


def _guess_names(guess: SheetGuess) -> None:
    def is_filled(column: Column) -> bool:
        return 2 * len(column.texts) >= column.rows

    label = _titled(guess, (LABEL, *other_titles(LABEL, guess.kind)), is_filled)
    ids = _titled(guess, (ID, *other_titles(ID, guess.kind)), lambda column: column.is_readable)
    likely = [column for column in guess.columns if column.may_be_names and not column.is_a_cost]
    likely = [column for column in likely if squeezed(column.title) not in (ID, TEXT, *_MAYBE_TEXT)]
    named = [column for column in likely if re.search("name|title", column.title.lower())]
    leading = [] if ids and ids.may_be_names else [column for column in likely if column in guess.columns[:3]]
    if label := label or next(iter(named + leading), None):
        label.key = LABEL
    if ids and len(set(ids.texts.values())) == len(ids.texts) >= max(len(label.texts) if label else 0, ids.rows / 2):
        # A name makes a better id than a serial number does.
        if not (label and ids.texts and len(set(label.texts.values())) == len(ids.texts)) or not ids.is_numeric:
            ids.key = ID


def _guess_other_keys(guess: SheetGuess) -> None:
    copies = _titled(guess, (COPIES, *other_titles(COPIES, "")), lambda column: column.may_be_copies)

    def repeats_small_numbers(column: Column) -> bool:
        numbers = column.numbers
        is_a_series = len(set(numbers)) == len(numbers) > 3 or (
            len(set(numbers)) > 5 and "dupl" not in column.title.lower()
        )
        return (
            column.may_be_copies
            and not is_a_series
            and (column.position <= 2 or squeezed(column.title) in _MAYBE_COPIES[:5])
        )

    if copies := copies or _titled(guess, _MAYBE_COPIES, repeats_small_numbers):
        copies.key = COPIES
    titles = (TEXT, *other_titles(TEXT, ""), *_MAYBE_TEXT)
    if text := _titled(guess, titles, lambda column: not column.reason_to_skip() and not column.is_numeric):
        text.key = TEXT


def _table(guess: SheetGuess, options: SheetOptions, report: Report) -> Table:
    """The sheet, read as it is guessed so far."""
    term = _term(guess)
    options = replace(options, columns=tuple((column.title, column.key) for column in guess.columns))
    file, titles = guess.file, Titles(guess.kind, term, options)
    return Table(file.rows, file.span_of, guess.kind, titles, Terms(), options, report, True, file.widths)


def _term(guess: SheetGuess) -> KindTerm:
    return KindTerm(guess.kind, "", tuple(FieldTerm(one.key, one.title, one.type) for one in guess.fields))


def _guess_options(guess: SheetGuess, other_ids: set[str]) -> None:
    """Only what the reader would not work out by itself is spelt out."""
    try:
        _table(guess, guess.options, report := Report()).entries()
        is_numbered = any(found.code == "duplicate" for found in report.diagnostics)
    except RulesError:
        is_numbered = True
    guess.options = replace(guess.options, numbered=is_numbered or not (guess.holding(ID) or guess.holding(LABEL)))
    if any(entry.id.text in other_ids for entry in _table(guess, guess.options, Report()).entries()):
        guess.options = replace(guess.options, prefixed=True)
    entries = _table(guess, guess.options, Report()).entries()
    guess.ids = [entry.id.text for entry in entries]
    guess.copies = sum(int(entry.cells[COPIES].text) if COPIES in entry.cells else 1 for entry in entries)
    other_ids.update(guess.ids)
    filled, spelt = {at for row in guess.body.values() for at in row}, dict[str, str]()
    while True:
        keys = Titles(guess.kind, _term(guess), guess.options).keys_of(guess.titles)
        wrong = [
            one for one in guess.columns if keys.get(one.position, "" if one.position in filled else NONE) != one.key
        ]
        if not (wrong := [column for column in wrong if column.title not in spelt]):
            return
        spelt |= {column.title: column.key for column in wrong}
        guess.options = replace(guess.options, columns=tuple(spelt.items()))
