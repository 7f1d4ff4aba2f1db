"""The options of a decision: what to type for each, and how they are listed."""

from __future__ import annotations

import re
from collections.abc import Iterator

from rich.text import Text

from rulewright.cli.common import out, plain
from rulewright.cli.table.boards import UNNUMBERED, is_too_large_to_number
from rulewright.cli.table.flow import flowed, indented, print_lines, wrapped
from rulewright.diagnostics import listed, plural
from rulewright.engine.decision import Decision
from rulewright.engine.observation import seat_name
from rulewright.engine.options import Option, label_of
from rulewright.runtime.frames import POINT

_MOST_MISSING_NAMED = 4
_LONGEST_DETAIL_IN_A_LIST = 45
_SHORT_ANSWERS = {"y": "yes", "n": "no"}


class Menu:
    def __init__(self, decision: Decision) -> None:
        self.decision, options = decision, decision.options
        self.form = decision._frame[POINT].question.form
        self.is_by_coordinates = self._is_on_a_large_grid()
        is_by_id = self.is_by_coordinates or any(option.id.lstrip("-").isdigit() for option in options)
        self.keys = {option.id if is_by_id else str(number): option for number, option in enumerate(options, 1)}
        """Options are numbered from 1, unless they are numbers or coordinates themselves."""

    def _is_on_a_large_grid(self) -> bool:
        cells = [value for value in self.decision._legal if value is not None] if self.form == "place" else []
        sight = self.decision._sight
        boards = {sight.board_of(cell) for cell in cells}
        return len(boards) == 1 and None not in boards and is_too_large_to_number(sight.place(cells[0]).zone)

    @property
    def marked(self) -> dict[str, str]:
        """What to draw on each cell that is, or holds, an option."""
        found = {option.cell: key for key, option in reversed(self.keys.items()) if option.cell}
        if self.is_by_coordinates:
            return dict.fromkeys(found, "" if self._is_any_empty_cell() else UNNUMBERED)
        return found

    def _is_any_empty_cell(self) -> bool:
        """Then marks would tell nothing, and drown the pieces."""
        sight, cells = self.decision._sight, {value for value in self.decision._legal if value is not None}
        board = sight.board_of(min(cells))
        return board is not None and cells == {cell for cell in sight._world.cells[board] if not sight._slots[cell]}

    def meant(self, typed: str) -> list[str]:
        """The ids of the options that a person could mean by this."""
        if typed in self.keys:
            return [self.keys[typed].id]
        options = self.keys.values()
        if not typed:
            return [option.id for option in options if len(options) == 1 or option.label == "Go on"]
        by_label = [option.id for option in options if option.label.lower() == typed.lower()]
        return self.decision._matching(typed) or by_label or self.decision._matching(as_id(typed))

    def missing(self) -> dict[str, str]:
        """The label of each option that was tried, and could not be finished."""
        decision = self.decision
        with decision._session.reading() as runner:
            values = {option_id: decision._candidates[option_id] for option_id in decision._missing()}
            return {key: label_of(decision._sight, runner, decision._frame, value) for key, value in values.items()}

    def named(self, typed: str) -> str:
        """The id by which to ask the decision about something that is not on offer."""
        by_label = (option_id for option_id, label in self.missing().items() if label.lower() == typed.lower())
        is_known = (refusal := self.decision._refusal(typed)) is None or refusal.is_known
        return typed if is_known else next(by_label, as_id(typed))

    def print(self) -> None:
        out.print(plain(f"{seat_name(self.decision.player)}: {self.decision.prompt}", "bold"))
        print_lines(indented(self._lines(out.width - 2), 2))
        if missing := list(self.missing().values()):
            names = listed(missing) if len(missing) <= _MOST_MISSING_NAMED else plural(len(missing), "other option")
            print_lines(indented(wrapped(plain(f"Not possible now: {names}. Type `why`.", "dim"), out.width - 2), 2))

    def _lines(self, width: int) -> list[Text]:
        options = self.keys.values()
        if self.is_by_coordinates:
            example = next(option.id for option in options if option.cell)
            which = "an empty cell" if self._is_any_empty_cell() else f"a cell marked {UNNUMBERED}"
            how = plain(f"Type the column and row of {which}, such as {example}.")
            return flowed([how, *(_entry(key, one) for key, one in self.keys.items() if not one.cell)], width)
        longest = max(len(option.detail) for option in options)
        if not longest or (self.form == "place" and longest <= _LONGEST_DETAIL_IN_A_LIST):
            return flowed((_entry(key, option) for key, option in self.keys.items()), width)
        return list(self._rows(width))

    def _rows(self, width: int) -> Iterator[Text]:
        key_width = max(map(len, self.keys))
        label_width = min(max(len(option.label) for option in self.keys.values()), width // 2 - key_width - 3)
        for key, option in self.keys.items():
            start = Text.assemble(plain(key.rjust(key_width), "bold cyan"), " ", plain(option.label.ljust(label_width)))
            indent = start.cell_len + 2
            if indent > width // 2:
                yield from wrapped(Text.assemble(start, "  ", plain(option.detail, "dim")), width, key_width + 3)
            else:
                first, *rest = wrapped(plain(option.detail, "dim"), width - indent, 0)
                yield from [Text.assemble(start, "  ", first), *indented(rest, indent)]


def _entry(key: str, option: Option) -> Text:
    label = plain("" if option.label == key else f" {option.label}")
    return Text.assemble(plain(key, "bold cyan"), label, plain(option.detail and f" {option.detail}", "dim"))


def as_id(typed: str) -> str:
    """`3 4` and `(3, 4)` are the cell `3,4`, and `Two Words` is `two_words`."""
    if cell := re.fullmatch(r"\(?(-?\d+)[ ,]+(-?\d+)\)?", typed):
        return f"{cell[1]},{cell[2]}"
    return _SHORT_ANSWERS.get(typed.lower(), "_".join(typed.lower().split()))
