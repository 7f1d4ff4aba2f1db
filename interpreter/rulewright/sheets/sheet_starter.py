"""The game that `new --from` writes round a designer's sheets, and its account of what it guessed."""

import re
from collections.abc import Iterator
from dataclasses import asdict, dataclass
from pathlib import Path
from statistics import median_high

from jinja2 import Environment, FileSystemLoader, StrictUndefined

from rulewright.builtins import FUNCTIONS, VERBS
from rulewright.diagnostics import RulesError, Span, listed
from rulewright.engine import Game
from rulewright.model.declarations import spoken
from rulewright.packs.files import read_text, shown
from rulewright.packs.pack import RuleSources
from rulewright.packs.sources import PackText
from rulewright.packs.spreadsheets.columns import COPIES, ID, LABEL, TEXT
from rulewright.packs.spreadsheets.names import squeezed
from rulewright.packs.spreadsheets.sheet_file import SheetFile
from rulewright.packs.spreadsheets.terms import NONE, WORKBOOK_SUFFIXES, SheetName
from rulewright.packs.spreadsheets.workbook import GUIDE_SHEET, ORIGIN_SHEET, tab_texts
from rulewright.packs.yaml_writer import on_one_line
from rulewright.sheets.column_guesses import Column
from rulewright.sheets.sheet_guesses import Names, SheetGuess, guess_sheets

_TEMPLATES = Path(__file__).with_name("starter")
_OWN_NAMES = ("rounds", "market_size", "income", "gather", "refresh", "card")
_POINTS = re.compile("(victory|prestige)?(vps?|points?|pts)|victory|score|prestige|punkte|siegpunkte|puntos|pontos")
_STRENGTH = re.compile("(card)?(value|worth|power|strength|rank|attack|atk|damage)")
_KEY_WORDS = {ID: "the id", LABEL: "the name", COPIES: "the number of copies", TEXT: "the text for players"}
_MARKET_SIZE, _MOST_ROWS_NAMED = 3, 8


@dataclass
class _Deck:
    kind: str
    noun: str
    fields: dict[str, dict[str, str]]
    deck: str
    market: str
    tableau: str
    take: str
    line: str
    clause: str
    cost: Column | None
    points: Column | None
    resources: list[str]
    price: str
    spent: str


class SheetStarter:
    def __init__(self, files: dict[str, Path], unread: list[str], name: str, title: str) -> None:
        """`files` are the designer's, by their paths in the pack. `unread` are other sheets that lie in its folder."""
        self.guesses = [guess for inside, path in files.items() for guess in _sheets_in(path, inside)]
        guess_sheets(self.guesses)
        if not (used := [guess for guess in self.guesses if guess.kind]):
            raise _nothing_to_play(self.guesses, next(iter(files.values())))
        self.resources = list(
            dict.fromkeys(one for g in used for c in g.fields if c.type == "bundle" for one in c.members)
        )
        self.free = Names([*self.resources, *FUNCTIONS, *VERBS, "setup", "game", "main", "price"])
        self.names = {own: self.free.new(own) for own in _OWN_NAMES}
        self.coin, self.enums = self.free.new("coin"), dict[str, list[str]]()
        self.decks = [self._deck(guess, number, is_alone=len(used) == 1) for number, guess in enumerate(used, 2)]
        prices = [
            price for deck in self.decks if deck.cost and deck.cost.type == "number" for price in deck.cost.numbers
        ]
        self.resources += [self.coin] * bool(prices)
        templates = Environment(
            loader=FileSystemLoader(_TEMPLATES), undefined=StrictUndefined, trim_blocks=True, keep_trailing_newline=True
        )
        templates.filters |= {"yaml": on_one_line, "key": lambda text: f"{on_one_line(text)}:"}
        content = vars(self) | {
            "id": name,
            "title": title,
            "market_size": min(_MARKET_SIZE, *(guess.copies for guess in used)),
            "income": max(median_high(prices), 1) if prices else 2,
            "sheets": self._sheets() | dict.fromkeys(unread, NONE),
        }
        self.texts = {
            one.removesuffix(".jinja"): templates.get_template(one).render(content)
            for one in templates.list_templates()
        }
        self._check(used, next(iter(files.values())).parent)

    def _deck(self, guess: SheetGuess, number: int, is_alone: bool) -> _Deck:
        numeric = [column for column in guess.fields if column.type == "number"]
        cost = next((one for one in guess.fields if one.is_a_cost and one.type in ("number", "bundle")), None)
        points = next(
            (one for sort in (_POINTS, _STRENGTH) for one in numeric if sort.fullmatch(squeezed(one.title))), None
        )
        fields = {column.key: self._field(guess, column, column in (cost, points)) for column in guess.fields}
        amount = f"{self.names['card']}.{cost.key}" if cost else ""
        if cost and cost.type == "bundle":
            resources, price, spent = cost.members, amount, " + ".join(f"{amount}.{one}" for one in cost.members)
        elif cost:
            resources, spent = [self.coin], amount
            price = f"{amount if min(cost.numbers) >= 0 else f'max({amount}, 0)'} {self.coin}"
        else:
            resources, price, spent = [], "", ""
        zones = [self.free.new(one if is_alone else f"{guess.kind}_{one}") for one in ("deck", "market", "tableau")]
        verb = "buy" if cost else "claim"
        take = self.free.new(verb if is_alone else f"{verb}_{guess.kind}")
        noun = f"{'an' if guess.kind[0] in 'aeiou' else 'a'} {spoken(guess.kind)}"
        line, clause = "cards" if is_alone else guess.kind, f"RULE-{number:03}"
        deck, market, tableau = zones
        return _Deck(
            guess.kind, noun, fields, deck, market, tableau, take, line, clause, cost, points, resources, price, spent
        )

    def _field(self, guess: SheetGuess, column: Column, is_counted: bool) -> dict[str, str]:
        """A column with empty cells may be none. But a cost or a score that is left out is 0."""
        maybe = "maybe " * (len(column.texts) < column.rows and not is_counted)
        if column.type == "enum":
            self.enums[name := self.free.new(f"{guess.kind}_{column.key}"[:90])] = column.members
            return {"type": f"{maybe}{name}", "label": column.title}
        if column.type in ("number", "bundle") and maybe:
            return {"type": f"maybe {column.type}", "label": column.title}
        default = {"text": "", "truth": "false"}.get(column.type, "0")
        return {"type": column.type, "label": column.title, "default": default}

    def _sheets(self) -> dict[str, object]:
        """The section `sheets`."""
        entries: dict[str, object] = {}
        for guess in self.guesses:
            options = asdict(guess.options) | {"columns": dict(guess.options.columns)}
            options = {key: value for key, value in options.items() if value and guess.kind}
            entries[str(guess.sheet)] = {"kind": guess.kind, **options} if options else guess.kind or NONE
        return entries

    def _check(self, used: list[SheetGuess], folder: Path) -> None:
        """A sheet that cannot be read is refused before anything is written."""
        files = (("game.yaml", self.texts["game.yaml"]), *((str(guess.sheet), guess.file.text) for guess in used))
        Game(RuleSources(PackText(shown(folder), files))).compiled()

    def account(self) -> Iterator[tuple[str, str]]:
        """Lines, each with its style."""
        decks = {deck.kind: deck for deck in self.decks}
        for guess in self.guesses:
            name = guess.sheet.file if guess.sheet.tab is None else f"The sheet `{guess.sheet.tab}`"
            if not guess.kind:
                yield f"\n{name} is not read, since {guess.reason}.", ""
                continue
            counts = f"{len(guess.ids):,} different, {guess.copies:,} in all"
            yield f"\n{name} lists the kind `{guess.kind}`: {counts}.", "bold"
            columns = [column for column in guess.columns if column.cells]
            width = min(max(len(column.title) for column in columns), 30)
            for column in columns:
                yield f"  {column.title:{width}}  {_about(column, decks[guess.kind])}", ""
            yield from ((f"  {line}", "") for line in _about_rows(guess, decks[guess.kind]))


def _sheets_in(path: Path, inside: str) -> Iterator[SheetGuess]:
    if not inside.lower().endswith(WORKBOOK_SUFFIXES):
        yield SheetGuess(SheetFile(shown(path), read_text(path)), SheetName(inside))
        return
    for tab in tab_texts(path):
        if tab.text and tab.name not in (GUIDE_SHEET, ORIGIN_SHEET):
            file = SheetFile(str(SheetName(shown(path), tab.name)), tab.text)
            yield SheetGuess(file, SheetName(inside, tab.name), reason="it is hidden" * tab.is_hidden)


def _nothing_to_play(guesses: list[SheetGuess], path: Path) -> RulesError:
    where, reason = (
        (Span(guesses[0].file), guesses[0].reason) if guesses else (Span.of_file(shown(path)), "it is empty")
    )
    hint = "A sheet has a row of titles, such as `Name` and `Cost`, and under it a row for each card."
    return RulesError.at(where, "sheet", f"No game can be made from this, since {reason}.", hint)


def _about(column: Column, deck: _Deck) -> str:
    if not column.type:
        return _KEY_WORDS.get(column.key) or f"not read, since {column.reason}"
    words = {
        "number": "a number",
        "truth": "yes or no",
        "bundle": f"amounts of {listed(column.members)}",
        "enum": f"{'one of' if len(column.members) > 1 else 'always'} {listed(column.members, 'or')}",
        "text": f"a text, since {column.reason}" if column.reason else "a text",
    }[column.type]
    use = ", to be paid" if column is deck.cost else ", to be scored" if column is deck.points else ""
    return f"`{column.key}`, {words}{use}"


def _about_rows(guess: SheetGuess, deck: _Deck) -> Iterator[str]:
    if rows := guess.loose_rows:
        named = [*rows[:_MOST_ROWS_NAMED], *[f"{len(rows) - _MOST_ROWS_NAMED} more"] * (len(rows) > _MOST_ROWS_NAMED)]
        yield f"Taken for headings, blanks or totals, and not read: row{'s' * (len(rows) > 1)} {listed(named)}."
    if not guess.header:
        yield "No row seems to have titles, so the columns go by their letters."
    if guess.options.numbered and (guess.holding(LABEL) or guess.holding(ID)):
        yield "Some rows have the same name but differ, so their ids are numbered."
    elif guess.options.numbered:
        yield f"No column seems to have names, so the ids are `{guess.ids[0]}` and so on."
    if guess.options.prefixed:
        yield f"Some names are in another sheet too, so these ids start with `{guess.kind}_`."
    if not deck.cost or not deck.points:
        yield f"For now, each {listed(['is free'] * (not deck.cost) + ['scores 1'] * (not deck.points))}."
