"""The options of a decision: what to type for each, and how they are listed."""

import re
from collections.abc import Iterator

from rich.text import Text

from rulewright.cli.common import out, plain
from rulewright.diagnostics import listed, plural
from rulewright.engine import AnyTimeAction, Decision, Option
from rulewright.engine.observation import PieceHandle, seat_name
from rulewright.model.declarations import Board
from rulewright.presentation.scene import AT_THE_SAME_TIME
from rulewright.text_view.board_text import UNNUMBERED, is_too_large_to_number
from rulewright.text_view.figure_text import ANCHOR, gallery, picture
from rulewright.text_view.styles import Styles
from rulewright.text_view.typesetting import flowed, indented, print_lines, wrapped

_MOST_MISSING_NAMED = 4
_LONGEST_DETAIL_IN_A_LIST = 45
_SHORT_ANSWERS = {"y": "yes", "n": "no"}


class Menu:
    def __init__(self, decision: Decision, held: PieceHandle | None = None) -> None:
        """`held` is the tile or shape that the player has in hand."""
        self.decision, self.held, options = decision, held, decision.options
        self.form = decision.question.form
        self._places = {one for one in decision.answers.values() if isinstance(one, int) and self.form == "place"}
        self.is_by_coordinates = self._is_on_a_large_grid()
        is_by_id = self.is_by_coordinates or any(option.id.lstrip("-").isdigit() for option in options)
        self.keys = {option.id if is_by_id else str(number): option for number, option in enumerate(options, 1)}
        """Options are numbered from 1, unless they are numbers or coordinates themselves."""
        labels = {option.label: option for option in options}
        if not is_by_id and len(labels) == len(options) and any(map(str.isdigit, labels)):  # cards named 2, 3, ..
            self.keys = labels
        any_time = decision.any_time
        self._own = {key: option for key, option in self.keys.items() if option.id not in any_time}

    def _is_on_a_large_grid(self) -> bool:
        table = self.decision.observation
        boards = set(map(table.board_of, self._places))
        is_one_board = len(boards) == 1 and None not in boards
        return is_one_board and is_too_large_to_number(self._board(), len(self._places), table.model.display)

    def _board(self) -> Board | None:
        zone = self.decision.observation.place(min(self._places)).zone
        return zone if isinstance(zone, Board) else None

    @property
    def marked(self) -> dict[str, str]:
        """What to draw on each cell that is, or holds, an option."""
        found = {option.cell: key for key, option in reversed(self.keys.items()) if option.cell}
        if self.is_by_coordinates:
            return dict.fromkeys(found, "" if self._is_any_empty_cell() else UNNUMBERED)
        return found

    def _is_any_empty_cell(self) -> bool:
        """Whether the options are exactly the board's empty cells. Marking them all would only hide the pieces."""
        table = self.decision.observation
        board = table.board_of(min(self._places))
        if board is None or table.touching(min(self._places), "cells"):  # an edge or a corner is hard to see unmarked
            return False
        return self._places == {cell for cell in table.cells(board) if not table.contents(cell)}

    def meant(self, typed: str) -> list[str]:
        """The ids of the options that a person could mean by this."""
        if typed in self.keys:
            return [self.keys[typed].id]
        options = self.keys.values()
        if not typed:
            return [option.id for option in options if len(options) == 1 or option.label == "Go on"]
        by_label = [option.id for option in options if option.label.lower() == typed.lower()]
        return self.decision.matching(typed) or by_label or self.decision.matching(as_id(typed))

    def missing(self) -> dict[str, str]:
        """The label of each option that was tried, and could not be finished."""
        return {option_id: self.decision.label_of(answer) for option_id, answer in self.decision.missing().items()}

    def named(self, typed: str) -> str:
        """The id by which to ask the decision about something that is not on offer."""
        by_label = (option_id for option_id, label in self.missing().items() if label.lower() == typed.lower())
        is_known = (refusal := self.decision.refusal(typed)) is None or refusal.is_known
        return typed if is_known else next(by_label, as_id(typed))

    def print(self) -> None:
        out.print(plain(f"{seat_name(self.decision.player)}: {self.decision.prompt}", "bold"))
        width, tried = out.width - 2, self.decision.candidates
        note = wrapped(plain(AT_THE_SAME_TIME, "italic"), width) if self.decision.question.is_simultaneous else []
        print_lines(out, indented([*note, *self._held_lines(), *self._lines(width), *self._any_time_lines(width)], 2))
        if missing := [label for key, label in self.missing().items() if not isinstance(tried[key], AnyTimeAction)]:
            names = listed(missing) if len(missing) <= _MOST_MISSING_NAMED else plural(len(missing), "other option")
            print_lines(out, indented(wrapped(plain(f"Not possible now: {names}. Type `why`.", "dim"), width), 2))

    def _held_lines(self) -> list[Text]:
        """The piece for which a place is being chosen, as it is turned now."""
        table = self.decision.observation
        if self.held is None or not self._places or (figure := table.figure(self.held)) is None:
            return []
        is_large = len(figure.pose.cells) > 1
        name = table.piece_name(self.held) + (f", with {ANCHOR} on the cell that you choose:" if is_large else ":")
        return [plain(name), *picture(Styles(table), figure, has_anchor=is_large)]

    def _any_time_lines(self, width: int) -> list[Text]:
        entries = [_entry(key, option) for key, option in self.keys.items() if key not in self._own]
        return flowed([plain("At any time:", "italic"), *entries], width) if entries else []

    def _lines(self, width: int) -> list[Text]:
        options = self._own.values()
        if figures := self.decision.figures:
            styles = Styles(self.decision.observation)
            return gallery(
                ([_entry(key, one), *picture(styles, figures[one.id])] for key, one in self._own.items()), width
            )
        if self.is_by_coordinates:
            example, board = next(option.id for option in options if option.cell), self._board()
            which = "an empty cell" if self._is_any_empty_cell() else f"a cell marked {UNNUMBERED}"
            if board and board.grid:
                which = f"a cell, and the compass point of one of its {board.geometry.shape} marked {UNNUMBERED}"
            how = plain(f"Type the column and row of {which}, such as {example}.")
            return flowed([how, *(_entry(key, one) for key, one in self._own.items() if not one.cell)], width)
        longest = max((len(option.detail) for option in options), default=0)
        is_brief = self.form == "place" or all(key == option.label for key, option in self._own.items())
        if not longest or (is_brief and longest <= _LONGEST_DETAIL_IN_A_LIST):
            return flowed((_entry(key, option) for key, option in self._own.items()), width)
        return list(self._rows(width))

    def _rows(self, width: int) -> Iterator[Text]:
        key_width = max(map(len, self._own))
        label_width = min(max(len(option.label) for option in self._own.values()), width // 2 - key_width - 3)
        for key, option in self._own.items():
            start = Text.assemble(plain(key.rjust(key_width), "bold cyan"), " ", plain(option.label.ljust(label_width)))
            indent = start.cell_len + 2
            if indent > width // 2:
                yield from wrapped(Text.assemble(start, "  ", plain(option.detail, "dim")), width, key_width + 3)
            else:
                first, *rest = wrapped(plain(option.detail, "dim"), width - indent, 0)
                yield from [Text.assemble(start, "  ", first), *indented(rest, indent)]


def _entry(key: str, option: Option) -> Text:
    label = plain("" if option.label.lower() == key.lower() else f" {option.label}")
    return Text.assemble(plain(key, "bold cyan"), label, plain(option.detail and f" {option.detail}", "dim"))


def as_id(typed: str) -> str:
    """`3 4` and `(3, 4)` are the cell `3,4`, `3 4 e` is its edge `3,4:e`, and `Two Words` is `two_words`."""
    if cell := re.fullmatch(r"\(?(-?\d+)[ ,]+(-?\d+)\)?(?:[ :]*([nesw]{1,2}))?", typed.lower()):
        return f"{cell[1]},{cell[2]}" + (f":{cell[3]}" if cell[3] else "")
    return _SHORT_ANSWERS.get(typed.lower(), "_".join(typed.lower().split()))
