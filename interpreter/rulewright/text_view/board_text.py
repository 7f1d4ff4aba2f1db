"""Draws boards. The number of each option that is a cell, or lies on one, is shown on that cell."""

import re
from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate, chain, count
from string import ascii_lowercase
from typing import Any

from rich.text import Text

from rulewright.engine.observation import PlaceHandle
from rulewright.model.declarations import Board, Field, Kind, StateVariable, Zone, spoken
from rulewright.model.display import Display
from rulewright.presentation.scene import cropped_cells, pictured, pointers
from rulewright.text_view.styles import Styles
from rulewright.text_view.typesetting import HANGING, flowed, grouped, indented, joined, plain

UNNUMBERED = "+"
"""Marks a cell that is picked by its coordinates."""
ROW_NUMBER_WIDTH = 4
_LARGEST_NUMBERED = 49


def is_too_large_to_number(board: Zone | None, options: int, display: Display) -> bool:
    """Numbers would make a large grid too wide to draw. Outlined cells have room for them at any size."""
    if not isinstance(board, Board):
        return False
    geometry = board.geometry
    if geometry.grows or board.grid or board.id in display.landmarks:  # few of their cells are ever on offer
        return options > _LARGEST_NUMBERED
    return geometry.is_grid and len(geometry.points) > _LARGEST_NUMBERED and not geometry.text_outline(0)


def option_mark(key: str | None) -> Text:
    return Text(key, "cyan") if key == UNNUMBERED else plain(f"[{key}]" if key else "", "bold reverse")


@dataclass
class CellText:
    """What one cell shows."""

    main: Text
    """Its top piece, its pointers and its terrain."""
    stock: Text
    """Its resources and state."""
    number: Text

    def in_one_line(self) -> Text:
        return Text.assemble(self.main, " " if self.main and self.stock else "", self.stock, self.number)


class BoardText:
    def __init__(self, styles: Styles, board: Board, place: PlaceHandle, marked: Mapping[str, str]) -> None:
        """`marked` has the key to type for each cell id."""
        self.styles, self.table, self.board, self.marked = styles, styles.table, board, marked
        self.key = self.table.place(place).key
        self.is_outlined = board.geometry.text_outline(0) is not None
        """An outline has no room for the terrain under a piece."""
        self.pointers: dict[PlaceHandle, list[tuple[StateVariable, int | None]]] = {}
        """By cell, the state of the table or of a seat whose value it is."""
        for cell, readings in pointers(self.table, styles.display.hidden).items():
            for state, holder, *_ in (one for one in readings if not isinstance(one.state.holder, Kind)):
                self.pointers.setdefault(cell, []).append((state, holder if state.holder == "player" else None))
        self.footnotes: dict[str, str] = {}
        """The letter for each thing that is printed on an empty cell and has no symbol."""
        options = (cell for cell in self.table.cells(place) if marked and self.table.place_id(cell) in marked)
        self.cells = cropped_cells(self.table, place, {*self.pointers, *options})

    def drawing(self, name: Text | None, width: int) -> list[Text]:
        self.styles.start_board(piece for cell in self.cells for piece in self.table.contents(cell)[-1:])
        geometry, heading = self.board.geometry, [name] if name else []
        if geometry.arrangement == "sequence":
            return self._sequence(heading, width)
        if not geometry.is_grid:
            return [*heading, *(line for cell in self.cells for line in _hung(self._network_cell(cell), width))]
        return [*heading, *(self._outlined() if self.is_outlined else self._rows(width))]

    def legend(self) -> list[Text]:
        """The symbols in the drawing, once that is made."""
        return self.styles.legend_entries() if self.board.geometry.is_grid else []

    def _face(self, cell: int, pieces: tuple[int, ...] | None = None, is_bare: bool = False) -> CellText:
        """`pieces` are those to show, if not all. A cell that `is_bare` leaves out what is printed on it."""
        styles, pieces = self.styles, self.table.contents(cell) if pieces is None else pieces
        main, stock = Text(), Text()
        if pieces:
            flags, stock = styles.piece_marks(pieces[-1])
            more = "" if len(pieces) == 1 else f"x{len(pieces)}" if self._are_alike(pieces) else "+"
            main = styles.piece_symbol(pieces[-1]) + flags + Text(more)
        for state, value in self._state(cell).items():
            if name := self._symbol_name(state, value):
                stock += styles.symbol(name, self._meaning(state, value), "")
        for state, seat in self.pointers.get(cell, ()):
            if seat is None or seat == self.table.zone_owner(cell):
                main += styles.symbol(state.id, state.label, state.label[:1].upper(), f"bold {styles.colour(state.id)}")
            else:
                mark = styles.symbols.get(state.id, state.label[:1].upper()) + self._seat_number(seat)
                main += styles.symbol(
                    "", f"{self.table.seat_name(seat)}'s {state.label}", mark, f"bold {styles.seat_colour(seat)}"
                )
        number = option_mark(self.marked.get(self.table.place_id(cell)))
        terrain = Text() if is_bare else self._terrain(cell) + (Text() if pieces else self._footnote(cell))
        return CellText(main if main and self.is_outlined else main + terrain, stock, number)

    def _seat_number(self, seat: int) -> str:
        return str(seat + 1) if seat < self.table.model.players else self.styles.seat_mark(seat)

    def _are_alike(self, pieces: tuple[int, ...]) -> bool:
        return len({self.styles.owned_text(piece).plain for piece in pieces}) == 1

    def _meaning(self, state: StateVariable, value: Any) -> str:
        if state.type.kind == "enum":
            return f"{spoken(value)} {state.label}"
        return self.table.name(value) if state.type.kind == "resource" else self.table.entry_words(state, value)

    def _footnote(self, cell: int) -> Text:
        undrawn = {
            field: value for field, value in self.table.printed_on(cell).items() if not self._symbol_name(field, value)
        }
        if not (words := ", ".join(self.table.printed_words(undrawn))):
            return Text()
        if words not in self.footnotes:
            taken = {*self.footnotes.values(), *self.styles.symbols.values()}
            letters = chain(ascii_lowercase, (f"z{number}" for number in count(2)))
            self.footnotes[words] = next(letter for letter in letters if letter not in taken)
        return self.styles.symbol("", words, self.footnotes[words], "italic")

    def _terrain(self, cell: int) -> Text:
        marks = Text()
        for field, value in self.table.printed_on(cell).items():
            if name := self._symbol_name(field, value):
                marks += self.styles.symbol(name, spoken(name), "")
        return marks

    def _symbol_name(self, declared: Field | StateVariable, value: Any) -> str | None:
        name = declared.id if value is True else value
        return name if isinstance(name, str) and name in self.styles.symbols else None

    def _state(self, cell: int) -> dict[StateVariable, Any]:
        """The state of a cell that is to be shown."""
        hidden = self.styles.display.hidden
        return {state: value for state, value in self.table.cell_marks(cell).items() if state.id not in hidden}

    def _outlined(self) -> Iterator[Text]:
        """Each cell in its shape's outline: what is there, and under that its resources or its coordinates."""
        edges: dict[tuple[int, int], Text] = {}
        contents: dict[tuple[int, int], Text] = {}
        for cell in self.cells:
            face, outline = self._face(cell), self.board.geometry.text_outline(self.table.place(cell).cell or 0)
            assert outline is not None
            under = face.stock or Text(self.table.cell_name(cell) or "", "dim")
            main, under = (face.main, face.number or under) if face.main or not face.number else (face.number, under)
            for row, line in enumerate(outline.lines, outline.row):
                fill = "_" if row == outline.row + len(outline.lines) - 1 else " "  # the last line is the base too
                for found in re.finditer(r"A+|B+|\S", line):
                    at, content = (row, outline.column + found.start()), {"A": main, "B": under}.get(found[0][0])
                    if content is not None:
                        contents[at] = _centred(content, len(found[0]), fill)
                    elif found[0] != "_" or at not in edges:  # where edges meet, a slanted one wins
                        edges[at] = Text(found[0], "dim")
        left, rows = min(column for _, column in edges), dict[int, Text]()
        for (row, column), content in sorted((edges | contents).items()):
            text = rows.setdefault(row, Text(no_wrap=True))
            if (gap := column - left - text.cell_len) >= 0:  # otherwise it is an edge that contents cover
                text.append(" " * gap).append(content)
        yield from rows.values()

    def _rows(self, room: int) -> Iterator[Text]:
        """The cells in rows under their column numbers, each row shifted as the shape says."""
        shown = {self.table.point(cell): self._face(cell).in_one_line() or Text(".", "dim") for cell in self.cells}
        widths = self._column_widths(shown, room - ROW_NUMBER_WIDTH)
        edges = dict(zip(widths, accumulate(widths.values(), initial=0), strict=False))
        slant = int(max(widths.values()) * self.board.geometry.row_shift)
        starts = {(x, y): edges[x] + y * slant for x, y in shown}
        left, rows = min(starts.values()) - ROW_NUMBER_WIDTH, sorted({y for _, y in shown})
        header = Text(" " * ROW_NUMBER_WIDTH, "dim", no_wrap=True)
        for column in sorted({x for x, _ in shown}):
            gap = edges[column] + rows[0] * slant - left - header.cell_len
            header += Text(" " * gap) + _centred(Text(str(column)), widths[column])
        yield header
        for row in rows:
            text = Text(no_wrap=True).append(f"{row:>3} ", "dim")
            for x in (x for x, y in shown if y == row):
                text += Text(" " * (starts[x, row] - left - text.cell_len)) + _centred(shown[x, row], widths[x])
            text.rstrip()
            yield text

    def _column_widths(self, shown: Mapping[tuple[int, int], Text], room: int) -> dict[int, int]:
        """All alike, unless one crowded cell would then push the board off the screen."""
        needed = dict.fromkeys(range(min(shown)[0], max(shown)[0] + 1), 4)
        for (x, _), text in shown.items():
            needed[x] = max(needed[x], text.cell_len + 1)
        even = max(needed.values()) + max(needed.values()) % 2
        is_even = self.board.geometry.row_shift or even * len(needed) <= room
        return dict.fromkeys(needed, even) if is_even else needed

    def _contents(self, cell: int) -> list[Text]:
        """Its pieces, its state, and its zones."""
        board = self.table.place(cell).zone
        assert isinstance(board, Board)
        pieces = grouped(map(self.styles.owned_text, self.table.contents(cell)), board.ordered)
        parts = [joined(pieces)] if pieces else []
        for state, value in self._state(cell).items():
            is_drawn = self.board.geometry.is_grid and self._symbol_name(state, value)
            parts += [] if is_drawn else [plain(self.table.entry_words(state, value))]
        return [*parts, *self.styles.zone_texts(self.table.held([board], cell))]

    def detailed(self) -> list[PlaceHandle]:
        """The places that the drawing shows only in brief."""
        return list(self.cells) if self.board.geometry.is_grid else []

    def details(self) -> Iterator[Text]:
        """What does not fit in a cell: mixed stacks, and state that has no symbol. Cells that agree share an entry."""
        table, symbols = self.table, self.styles.symbols
        entries: dict[str, tuple[Text, list[str]]] = {}
        for cell in self.detailed():
            pieces, contents = table.contents(cell), self._contents(cell)
            unshown = any(state.id not in symbols for piece in pieces for state in table.written_marks(piece))
            is_mixed = pieces and not self._are_alike(
                tuple(one for one in pieces if not pictured(table, one)) or pieces
            )
            if len(contents) > bool(pieces) or unshown or is_mixed or any(map(table.held_by_piece, pieces)):
                text = Text("; ").join(contents)
                entries.setdefault(text.plain, (text, []))[1].append(f"({table.cell_name(cell)}) ")
        for text, cells in entries.values():
            yield Text.assemble(plain("".join(cells), "dim"), text)

    def _occupants(self, cell: int) -> list[Text]:
        pointers = (
            plain(f"{self.table.seat_name(seat)}'s {state.label}" if seat is not None else state.label, "bold")
            for state, seat in self.pointers.get(cell, ())
        )
        return [*self._contents(cell), *pointers]

    def _title(self, cell: int, is_marked: bool = True) -> Text:
        """A cell of a board that is no grid, with what is printed on it."""
        name, facts = spoken(self.table.cell_name(cell) or ""), self.table.printed_words(self.table.printed_on(cell))
        number = self._face(cell).number if is_marked else Text()
        return Text.assemble(plain(name, "bold"), number, plain(f" ({', '.join(facts)})" if facts else ""))

    def _network_cell(self, cell: int) -> list[Text]:
        links = ", ".join(spoken(self.table.cell_name(other) or "") for other in self.table.neighbours(cell))
        return [self._title(cell), *([plain(f"-> {links}", "dim")] if links else []), *self._occupants(cell)]

    def _sequence(self, heading: list[Text], width: int) -> list[Text]:
        """Boards declared `by` an enum are printed alike, so only the last lists its unused cells too."""
        spaces = []
        for cell in self.cells:
            here = self._occupants(cell)
            if here or self.key is None or self._face(cell).number:
                spaces.append(Text.assemble(self._title(cell), ": " if here else "", Text(", ").join(here)))
        lines = _hung([*heading, *spaces], width)
        if self.board.by and self.key == self.board.by.members[-1]:
            scale = (self._title(cell, is_marked=False) for cell in self.cells)
            lines += _hung([plain(f"each {self.board.label}:", "bold"), *scale], width)
        return lines


def _hung(items: list[Text], width: int) -> list[Text]:
    lines = flowed(items, width - HANGING)
    return [*lines[:1], *indented(lines[1:], HANGING)]


def _centred(text: Text, width: int, fill: str = " ") -> Text:
    text = text.copy()
    text.truncate(width)
    spare = width - text.cell_len
    return Text.assemble((fill * (spare // 2), "dim"), text, (fill * (spare - spare // 2), "dim"))
