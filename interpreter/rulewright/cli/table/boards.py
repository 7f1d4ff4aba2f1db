"""Draws boards. The number of each option that is a cell, or lies on one, is shown on that cell."""

from __future__ import annotations

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from typing import Any

from rich.text import Text

from rulewright.cli.common import plain
from rulewright.cli.table.flow import HANGING, flowed, indented, wrapped
from rulewright.cli.table.looks import Looks
from rulewright.model.declarations import Attribute, Board, Field, State, Zone, spoken

UNNUMBERED = "+"
"""Marks a cell that is picked by its coordinates."""
_HEX_WIDTH = 5
_LARGEST_UNCROPPED = 400
_LARGEST_NUMBERED = 49


def is_too_large_to_number(board: Zone | None) -> bool:
    """Numbers would make a large grid too wide to draw. Flat hexes have room for them at any size."""
    if not isinstance(board, Board) or not board.geometry.is_grid:
        return False
    geometry = board.geometry
    return len(geometry.points) > _LARGEST_NUMBERED and not (geometry.shape == "hex" and geometry.is_flat)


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
        self.world, self.marked = looks.sight.world, marked
        self.pointers = self._pointers()
        self.cells = self._cropped(self.world.cells[number])

    def drawing(self, name: Text | None, width: int) -> list[Text]:
        self.looks.legend.clear()
        geometry, heading = self.board.geometry, [name] if name else []
        if geometry.shape == "track":
            first, *rest = flowed([*heading, *self._listing()], width - HANGING)
            return [first, *indented(rest, HANGING)]
        if not geometry.is_grid:
            return [*heading, *(line for cell in self._listing() for line in wrapped(cell, width))]
        return [*heading, *(self._hexes() if geometry.shape == "hex" and geometry.is_flat else self._rows())]

    def legend(self) -> list[Text]:
        """The symbols in the drawing, once that is made."""
        symbols = self.looks.legend.items() if self.board.geometry.is_grid else ()
        return [Text.assemble(symbol, plain(f" {meaning}", "dim")) for meaning, symbol in symbols]

    def _pointers(self) -> dict[int, list[tuple[State, int | None]]]:
        """State whose value is a cell is drawn on that cell."""
        sight = self.sight
        found: dict[int, list[tuple[State, int | None]]] = {}
        for state in sight.model.attributes:
            if isinstance(state, State) and state.type.sort == "cell" and state.id not in sight.model.hidden_in_display:
                for slot, holder, _ in sight.layout.slots_of(state) if isinstance(state.holder, str) else ():
                    if sight.sees(slot) and not state.id.startswith("("):
                        found.setdefault(sight.slots[slot], []).append(
                            (state, holder if state.holder == "player" else None)
                        )
        return found

    def _cropped(self, cells: tuple[int, ...]) -> tuple[int, ...]:
        """Of a very large grid, only the part in use."""
        x, y, slots = self.world.x, self.world.y, self.sight.slots
        if len(cells) <= _LARGEST_UNCROPPED or not self.board.geometry.is_grid:
            return cells
        marked = {cell for cell in cells if self.sight.place_id(cell) in self.marked}
        used = [cell for cell in cells if slots[cell] or cell in self.pointers or cell in marked]
        used = used or [cells[len(cells) // 2]]
        columns, rows = (range(min(axis[c] for c in used) - 1, max(axis[c] for c in used) + 2) for axis in (x, y))
        return tuple(cell for cell in cells if x[cell] in columns and y[cell] in rows)

    def _face(self, cell: int) -> Face:
        looks, pieces = self.looks, self.sight.slots[cell]
        main, stock = Text(), Text()
        if pieces:
            flags, stock = looks.piece_marks(pieces[-1])
            main = looks.piece_symbol(pieces[-1]) + flags + Text("+" if len(pieces) > 1 else "")
        for state, value in self._state(cell).items():
            if name := self._symbol_name(state, value):
                stock += looks.symbol(name, self.sight.entry_words(state, value), "")
        for state, seat in self.pointers.get(cell, ()):
            if seat is None or seat == self.world.keeper[cell]:
                main += looks.symbol(state.id, state.label, state.label[:1].upper(), f"bold {looks.colour(state.id)}")
            else:
                mark = looks.symbols.get(state.id, state.label[:1].upper()) + str(seat + 1)
                main += looks.symbol(
                    "", f"{self.sight.seat_name(seat)}'s {state.label}", mark, f"bold {looks.seat_colour(seat)}"
                )
        key = self.marked.get(self.sight.place_id(cell))
        number = Text(key, "cyan") if key == UNNUMBERED else plain(f"[{key}]" if key else "", "bold reverse")
        return Face(main or self._terrain(cell), stock, number)

    def _terrain(self, cell: int) -> Text:
        marks = Text()
        for field, value in self.board.printed[self.sight.layout.places[cell].cell or 0].items():
            if name := self._symbol_name(field, value):
                marks += self.looks.symbol(name, spoken(name), "")
        return marks

    def _symbol_name(self, declared: Field | State, value: Any) -> str | None:
        name = declared.id if value is True else value
        return name if isinstance(name, str) and name in self.looks.symbols else None

    def _slots(self, cell: int) -> Iterator[tuple[Attribute, Any]]:
        """The state and the zones of a cell that are to be shown."""
        sight = self.sight
        for attribute in self.board.attributes.values():
            if isinstance(attribute, Attribute) and attribute.id not in sight.model.hidden_in_display:
                column = sight.layout.columns.get((attribute, None))
                if column is not None and sight.sees(column + cell):
                    yield attribute, sight.slots[column + cell]

    def _state(self, cell: int) -> dict[State, Any]:
        return {one: value for one, value in self._slots(cell) if isinstance(one, State) and value != one.start}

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

    def _rows(self) -> Iterator[Text]:
        """Squares, or pointed hexes with each row half a cell further right."""
        x, y = self.world.x, self.world.y
        faces = {cell: self._face(cell) for cell in self.cells}
        shown = {cell: face.in_one_line() or Text(".", "dim") for cell, face in faces.items()}
        width = max(3, *(text.cell_len for text in shown.values())) + 1
        width += width % 2
        slant = width // 2 if self.board.geometry.shape == "hex" else 0
        starts = {cell: x[cell] * width + y[cell] * slant for cell in self.cells}
        left, rows = min(starts.values()), sorted({y[cell] for cell in self.cells})
        header = Text("    ", "dim", no_wrap=True)
        for column in sorted({x[cell] for cell in self.cells}):
            header += Text(" " * (4 + column * width + rows[0] * slant - left - header.cell_len)) + _centred(
                Text(str(column)), width
            )
        yield header
        for row in rows:
            text = Text(no_wrap=True).append(f"{row:>3} ", "dim")
            for cell in (cell for cell in self.cells if y[cell] == row):
                text += Text(" " * (4 + starts[cell] - left - text.cell_len)) + _centred(shown[cell], width)
            text.rstrip()
            yield text

    def _contents(self, cell: int) -> list[Text]:
        parts = [self._owned(piece) for piece in self.sight.slots[cell]]
        for state, value in self._state(cell).items():
            is_drawn = self.board.geometry.is_grid and self._symbol_name(state, value)
            parts += [] if is_drawn else [plain(self.sight.entry_words(state, value))]
        for zone, pieces in self._slots(cell):
            if isinstance(zone, Zone):
                parts += [plain(f"{zone.label}: ") + self._owned(piece) for piece in pieces]
        return parts

    def _owned(self, piece: int) -> Text:
        sight = self.sight
        owner = sight.slots[sight.world.owner + piece]
        is_plain = owner is None or owner == self.world.keeper[sight.place_of(piece)]
        whose = Text() if is_plain else Text(f"P{owner + 1} ", self.looks.seat_colour(owner))
        return Text.assemble(whose, self.looks.piece_text(piece))

    def details(self) -> Iterator[Text]:
        """What does not fit in a cell: stacks, and state that has no symbol."""
        sight, symbols = self.sight, self.looks.symbols
        for cell in self.cells if self.board.geometry.is_grid else ():
            pieces = sight.slots[cell]
            unshown = [state for piece in pieces for state in sight.marks(piece) if state.id not in symbols]
            if len(contents := self._contents(cell)) > min(len(pieces), 1) or unshown:
                yield Text.assemble(plain(f"({sight.cell_name(cell)}) ", "dim"), Text(", ").join(contents))

    def _listing(self) -> Iterator[Text]:
        """Each cell of a track or a graph, in words."""
        sight, is_track = self.sight, self.board.geometry.shape == "track"
        for position, cell in enumerate(self.cells):
            facts = list(map(plain, sight.printed_words(self.board.printed[position])))
            here = self._contents(cell)
            here += [
                plain(f"{self.sight.seat_name(seat)}'s {s.label}" if seat is not None else s.label, "bold")
                for s, seat in self.pointers.get(cell, ())
            ]
            name = Text.assemble(plain(spoken(sight.cell_name(cell) or ""), "bold"), self._face(cell).number)
            text = name + (Text(" (") + Text(", ").join(facts) + Text(")") if facts else Text())
            text += Text(": ") + Text(", ").join(here) if here else Text()
            if not is_track:
                links = ", ".join(spoken(sight.cell_name(other) or "") for other in self.world.neighbours[cell])
                text += plain(f"  -> {links}", "dim")
            yield text


def _centred(text: Text, width: int, fill: str = " ") -> Text:
    text = text.copy()
    text.truncate(width)
    spare = width - text.cell_len
    return Text.assemble((fill * (spare // 2), "dim"), text, (fill * (spare - spare // 2), "dim"))
