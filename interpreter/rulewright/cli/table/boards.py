"""Draws boards. The number of each option that is a cell, or lies on one, is shown on that cell."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from itertools import accumulate, chain, count
from string import ascii_lowercase
from typing import Any

from rich.text import Text

from rulewright.cli.common import plain
from rulewright.cli.table.flow import HANGING, flowed, grouped, indented, joined
from rulewright.cli.table.looks import Looks
from rulewright.model.declarations import Board, Field, StateVariable, Zone, spoken

UNNUMBERED = "+"
"""Marks a cell that is picked by its coordinates."""
_HEX_WIDTH = 5
_ROW_NUMBER_WIDTH = 4
_LARGEST_UNCROPPED = 400
_LARGEST_NUMBERED = 49


def is_too_large_to_number(board: Zone | None) -> bool:
    """Numbers would make a large grid too wide to draw. Flat hexes have room for them at any size."""
    if not isinstance(board, Board) or not board.geometry.is_grid:
        return False
    geometry = board.geometry
    return len(geometry.points) > _LARGEST_NUMBERED and not geometry.column_drop


@dataclass
class Face:
    """What one cell shows."""

    main: Text
    stock: Text
    number: Text

    def in_one_line(self) -> Text:
        return Text.assemble(self.main, " " if self.main and self.stock else "", self.stock, self.number)


class BoardPicture:
    def __init__(self, looks: Looks, board: Board, number: int, marked: Mapping[str, str]) -> None:
        """`marked` has the key to type for each cell id."""
        self.looks, self.sight, self.board = looks, looks.sight, board
        self.world, self.marked = looks.sight._world, marked
        self.key = self.sight.place(number).key
        self.is_flat_hexes = bool(board.geometry.column_drop)
        """They have no room for the terrain under a piece."""
        self.pointers = self._pointers()
        self.footnotes: dict[str, str] = {}
        """The letter for each thing that is printed on an empty cell and has no symbol."""
        self.cells = self._cropped(self.world.cells[number])

    def drawing(self, name: Text | None, width: int) -> list[Text]:
        self.looks.start_board(piece for cell in self.cells for piece in self.sight._slots[cell][-1:])
        geometry, heading = self.board.geometry, [name] if name else []
        if geometry.arrangement == "sequence":
            return self._track(heading, width)
        if not geometry.is_grid:
            return [*heading, *(line for cell in self.cells for line in _hung(self._graph_cell(cell), width))]
        return [*heading, *(self._hexes() if self.is_flat_hexes else self._rows(width))]

    def legend(self) -> list[Text]:
        """The symbols in the drawing, once that is made."""
        symbols = self.looks.legend.items() if self.board.geometry.is_grid else ()
        return [Text.assemble(symbol, plain(f" {meaning}", "dim")) for meaning, symbol in symbols]

    def _pointers(self) -> dict[int, list[tuple[StateVariable, int | None]]]:
        """State whose value is a cell is drawn on that cell."""
        sight = self.sight
        found: dict[int, list[tuple[StateVariable, int | None]]] = {}
        for state in sight.model.attributes:
            if (
                isinstance(state, StateVariable)
                and state.type.sort == "cell"
                and state.id not in sight.model.display.hidden
            ):
                for slot, holder, _ in sight._layout.slots_of(state) if isinstance(state.holder, str) else ():
                    if sight._sees(slot) and not state.is_a_scenarios:
                        found.setdefault(sight._slots[slot], []).append(
                            (state, holder if state.holder == "player" else None)
                        )
        return found

    def _cropped(self, cells: tuple[int, ...]) -> tuple[int, ...]:
        """Of a very large grid, only the part in use."""
        x, y, slots = self.world.x, self.world.y, self.sight._slots
        if len(cells) <= _LARGEST_UNCROPPED or not self.board.geometry.is_grid:
            return cells
        marked = {cell for cell in cells if self.sight.place_id(cell) in self.marked}
        used = [cell for cell in cells if slots[cell] or cell in self.pointers or cell in marked]
        used = used or [cells[len(cells) // 2]]
        columns, rows = (range(min(axis[c] for c in used) - 1, max(axis[c] for c in used) + 2) for axis in (x, y))
        return tuple(cell for cell in cells if x[cell] in columns and y[cell] in rows)

    def _face(self, cell: int) -> Face:
        looks, pieces = self.looks, self.sight._slots[cell]
        main, stock = Text(), Text()
        if pieces:
            flags, stock = looks.piece_marks(pieces[-1])
            more = "" if len(pieces) == 1 else f"x{len(pieces)}" if self._are_alike(pieces) else "+"
            main = looks.piece_symbol(pieces[-1]) + flags + Text(more)
        for state, value in self._state(cell).items():
            if name := self._symbol_name(state, value):
                stock += looks.symbol(name, self._meaning(state, value), "")
        for state, seat in self.pointers.get(cell, ()):
            if seat is None or seat == self.world.keeper[cell]:
                main += looks.symbol(state.id, state.label, state.label[:1].upper(), f"bold {looks.colour(state.id)}")
            else:
                mark = looks.symbols.get(state.id, state.label[:1].upper()) + self._seat_number(seat)
                main += looks.symbol(
                    "", f"{self.sight.seat_name(seat)}'s {state.label}", mark, f"bold {looks.seat_colour(seat)}"
                )
        key = self.marked.get(self.sight.place_id(cell))
        number = Text(key, "cyan") if key == UNNUMBERED else plain(f"[{key}]" if key else "", "bold reverse")
        terrain = self._terrain(cell) + (Text() if pieces else self._footnote(cell))
        return Face(main if main and self.is_flat_hexes else main + terrain, stock, number)

    def _seat_number(self, seat: int) -> str:
        return str(seat + 1) if seat < self.world.players else self.looks.seat_mark(seat)

    def _are_alike(self, pieces: tuple[int, ...]) -> bool:
        return len({self.looks.owned_text(piece).plain for piece in pieces}) == 1

    def _meaning(self, state: StateVariable, value: Any) -> str:
        if state.type.sort == "enum":
            return f"{spoken(value)} {state.label}"
        return self.sight.name(value) if state.type.sort == "resource" else self.sight.entry_words(state, value)

    def _printed(self, cell: int) -> dict[Field, Any]:
        return self.board.printed[self.sight.place(cell).cell or 0]

    def _footnote(self, cell: int) -> Text:
        undrawn = {field: value for field, value in self._printed(cell).items() if not self._symbol_name(field, value)}
        if not (words := ", ".join(self.sight.printed_words(undrawn))):
            return Text()
        if words not in self.footnotes:
            taken = {*self.footnotes.values(), *self.looks.symbols.values()}
            letters = chain(ascii_lowercase, (f"z{number}" for number in count(2)))
            self.footnotes[words] = next(letter for letter in letters if letter not in taken)
        return self.looks.symbol("", words, self.footnotes[words], "italic")

    def _terrain(self, cell: int) -> Text:
        marks = Text()
        for field, value in self._printed(cell).items():
            if name := self._symbol_name(field, value):
                marks += self.looks.symbol(name, spoken(name), "")
        return marks

    def _symbol_name(self, declared: Field | StateVariable, value: Any) -> str | None:
        name = declared.id if value is True else value
        return name if isinstance(name, str) and name in self.looks.symbols else None

    def _state(self, cell: int) -> dict[StateVariable, Any]:
        """The state of a cell that is to be shown."""
        sight, found = self.sight, {}
        for state in self.board.attributes.values():
            if isinstance(state, StateVariable) and state.id not in sight.model.display.hidden:
                column = sight._layout.columns.get((state, None))
                if column is not None and sight._sees(column + cell) and sight._slots[column + cell] != state.start:
                    found[state] = sight._slots[column + cell]
        return found

    def _hexes(self) -> Iterator[Text]:
        """Flat-topped hexes, two lines each: what is there, and under it its resources or its coordinates."""
        x, y = self.world.x, self.world.y
        left, top = min(x[cell] for cell in self.cells), min(2 * y[cell] + x[cell] for cell in self.cells)
        patches: dict[int, dict[int, Text]] = {}
        for cell in self.cells:
            face, column, row = self._face(cell), (x[cell] - left) * (_HEX_WIDTH + 1), 2 * y[cell] + x[cell] - top + 1
            under = face.stock or Text(f"{x[cell]},{y[cell]}", "dim")
            main, under = (face.main, face.number or under) if face.main or not face.number else (face.number, under)
            patches.setdefault(row - 1, {}).setdefault(column + 1, Text("_" * _HEX_WIDTH, "dim"))
            for line, content, edges, fill in ((row, main, "/\\", " "), (row + 1, under, "\\/", "_")):
                patch = patches.setdefault(line, {})
                patch[column], patch[column + _HEX_WIDTH + 1] = Text(edges[0], "dim"), Text(edges[1], "dim")
                patch[column + 1] = _centred(content, _HEX_WIDTH, fill)
        for _, patch in sorted(patches.items()):
            text = Text(no_wrap=True)
            for column, content in sorted(patch.items()):
                text += Text(" " * (column - text.cell_len)) + content
            yield text

    def _rows(self, room: int) -> Iterator[Text]:
        """Squares, or pointed hexes with each row half a cell further right."""
        x, y = self.world.x, self.world.y
        shown = {cell: self._face(cell).in_one_line() or Text(".", "dim") for cell in self.cells}
        widths = self._column_widths(shown, room - _ROW_NUMBER_WIDTH)
        edges = dict(zip(widths, accumulate(widths.values(), initial=0), strict=False))
        slant = int(max(widths.values()) * self.board.geometry.row_shift)
        starts = {cell: edges[x[cell]] + y[cell] * slant for cell in self.cells}
        left, rows = min(starts.values()) - _ROW_NUMBER_WIDTH, sorted({y[cell] for cell in self.cells})
        header = Text(" " * _ROW_NUMBER_WIDTH, "dim", no_wrap=True)
        for column in sorted({x[cell] for cell in self.cells}):
            gap = edges[column] + rows[0] * slant - left - header.cell_len
            header += Text(" " * gap) + _centred(Text(str(column)), widths[column])
        yield header
        for row in rows:
            text = Text(no_wrap=True).append(f"{row:>3} ", "dim")
            for cell in (cell for cell in self.cells if y[cell] == row):
                text += Text(" " * (starts[cell] - left - text.cell_len)) + _centred(shown[cell], widths[x[cell]])
            text.rstrip()
            yield text

    def _column_widths(self, shown: Mapping[int, Text], room: int) -> dict[int, int]:
        """All alike, unless one crowded square would then push the board off the screen."""
        x = self.world.x
        needed = dict.fromkeys(range(min(x[cell] for cell in shown), max(x[cell] for cell in shown) + 1), 4)
        for cell, text in shown.items():
            needed[x[cell]] = max(needed[x[cell]], text.cell_len + 1)
        even = max(needed.values()) + max(needed.values()) % 2
        is_even = self.board.geometry.row_shift or even * len(needed) <= room
        return dict.fromkeys(needed, even) if is_even else needed

    def _contents(self, cell: int) -> list[Text]:
        """Its pieces, its state, and its zones."""
        pieces = grouped(map(self.looks.owned_text, self.sight._slots[cell]))
        parts = [joined(pieces)] if pieces else []
        for state, value in self._state(cell).items():
            is_drawn = self.board.geometry.is_grid and self._symbol_name(state, value)
            parts += [] if is_drawn else [plain(self.sight.entry_words(state, value))]
        return [*parts, *self.looks.zone_texts(self.sight.held([self.board], cell))]

    def details(self) -> Iterator[Text]:
        """What does not fit in a cell: mixed stacks, and state that has no symbol. Cells that agree share an entry."""
        sight, symbols = self.sight, self.looks.symbols
        entries: dict[str, tuple[Text, list[str]]] = {}
        for cell in self.cells if self.board.geometry.is_grid else ():
            pieces, contents = sight._slots[cell], self._contents(cell)
            unshown = any(state.id not in symbols for piece in pieces for state in sight.marks(piece))
            is_mixed = pieces and not self._are_alike(pieces)
            if len(contents) > bool(pieces) or unshown or is_mixed or any(map(sight.held_by_piece, pieces)):
                text = Text("; ").join(contents)
                entries.setdefault(text.plain, (text, []))[1].append(f"({sight.cell_name(cell)}) ")
        for text, cells in entries.values():
            yield Text.assemble(plain("".join(cells), "dim"), text)

    def _occupants(self, cell: int) -> list[Text]:
        pointers = (
            plain(f"{self.sight.seat_name(seat)}'s {state.label}" if seat is not None else state.label, "bold")
            for state, seat in self.pointers.get(cell, ())
        )
        return [*self._contents(cell), *pointers]

    def _title(self, cell: int, is_marked: bool = True) -> Text:
        """A cell of a track or a graph, with what is printed on it."""
        name, facts = spoken(self.sight.cell_name(cell) or ""), self.sight.printed_words(self._printed(cell))
        number = self._face(cell).number if is_marked else Text()
        return Text.assemble(plain(name, "bold"), number, plain(f" ({', '.join(facts)})" if facts else ""))

    def _graph_cell(self, cell: int) -> list[Text]:
        links = ", ".join(spoken(self.sight.cell_name(other) or "") for other in self.world.neighbours[cell])
        return [self._title(cell), *([plain(f"-> {links}", "dim")] if links else []), *self._occupants(cell)]

    def _track(self, heading: list[Text], width: int) -> list[Text]:
        """The tracks of a family are printed alike, so each lists only its cells in use, and the last adds the rest."""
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
