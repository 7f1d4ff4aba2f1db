"""The facts about the table that never change: which pieces and places exist, and how they relate.

Pieces and places are known by handles. A handle is an int that is only compared and passed back, never added to.
"""

from collections import Counter
from typing import Any

from rulewright.compiler.layout import Layout, Place, keys_of
from rulewright.model.declarations import Board, Component, Field, Kind, Zone
from rulewright.model.figures import Figure

PieceHandle = int
PlaceHandle = int
"""A zone, a board, a cell of a board, or the box."""


class Inventory:
    def __init__(self, layout: Layout) -> None:
        self._layout, self._tables, self.model = layout, layout.tables, layout.model

    @property
    def all_seats(self) -> range:
        """The players, and then the automata."""
        return range(self._tables.seats)

    @property
    def has_secrets(self) -> bool:
        """Whether any piece or state can be hidden from someone."""
        return self._layout.has_secrets

    # ---- Pieces

    def resolved(self, value: Any) -> Any:
        """A printed value, with a handle for each zone or cell that it names."""
        return self._layout.resolved(value)

    def pieces(self, kind: Kind | None = None) -> range:
        """Those of a kind and its subkinds, or all."""
        return self._layout.ranges[kind]

    def copies(self, kind: Kind | None = None) -> Counter[Component]:
        """How many pieces there are of each component of a kind and its subkinds, or of all."""
        return Counter(self._layout.pieces[piece].component for piece in self.pieces(kind))

    def back(self, piece: PieceHandle) -> dict[Field, Any]:
        """The printed values that can be read even while the piece is hidden."""
        component = self._layout.pieces[piece].component
        return {field: component.printed[field] for field in component.kind.back if field in component.printed}

    def can_be_hidden(self, piece: PieceHandle) -> bool:
        return self._tables.concealable[piece]

    # ---- Places

    def places(self) -> list[PlaceHandle]:
        """The box, and then each zone and board in the order of the rules. A board comes before its cells."""
        return list(self._layout.places)

    def place(self, place: PlaceHandle) -> Place:
        """Which zone or board it is, whose, and which cell. The zone tells what it `holds`, and its `capacity`."""
        return self._layout.places[place]

    def place_in(self, zone: Zone, holder: int = 0, key: str | None = None) -> PlaceHandle:
        """The zone or board of one seat, piece or cell. The table is holder 0."""
        return self._layout.columns[zone, key] + holder

    def places_in(self, zone: Zone) -> list[PlaceHandle]:
        """The zone or board of every holder."""
        holders = self._layout.holders(zone.holder)
        return [self.place_in(zone, holder, key) for key in keys_of(zone) for holder in holders]

    def zone_owner(self, place: PlaceHandle) -> int | None:
        """The seat whose place it is."""
        return self._tables.zone_owner[place]

    def host(self, place: PlaceHandle) -> PieceHandle | None:
        """The piece that carries a zone."""
        return self._tables.host[place]

    def viewers(self, place: PlaceHandle) -> int:
        """A bit for each seat that sees the pieces that are put there."""
        return self._tables.viewers[place]

    # ---- Boards and cells

    def cells(self, board: PlaceHandle) -> tuple[PlaceHandle, ...]:
        """In reading order, as the board's shape numbers them. Empty for a place that is no board."""
        return self._tables.cells.get(board, ())

    def columns(self, board: PlaceHandle) -> tuple[tuple[PlaceHandle, ...], ...]:
        return self._tables.columns[board]

    def rows(self, board: PlaceHandle) -> tuple[tuple[PlaceHandle, ...], ...]:
        return self._tables.rows[board]

    def board_of(self, place: PlaceHandle) -> PlaceHandle | None:
        """None for a place that is no cell."""
        return self._tables.board[place]

    def cell_name(self, place: PlaceHandle) -> str | None:
        """None for a place that is no cell."""
        return self._layout.cell_names.get(place)

    def point(self, place: PlaceHandle) -> tuple[int, int]:
        """A cell's `x` and `y`. Any other place is at 0,0."""
        return self._tables.x.get(place, 0), self._tables.y.get(place, 0)

    def neighbours(self, cell: PlaceHandle) -> tuple[PlaceHandle, ...]:
        return self._tables.neighbours[cell]

    def figures_for(self, board: Board) -> list[Figure]:
        """Upright, each component that can be turned and may lie on this grid."""
        components = board.holds.all_components if board.holds else self.model.components.values()
        return [Figure(one) for one in components if one.grid and one.grid.sides == board.geometry.sides]

    def touching(self, place: PlaceHandle, sort: str) -> tuple[PlaceHandle, ...]:
        """The `cells`, the `edges` or the `corners` that touch a cell, an edge or a corner."""
        return self._tables.touching.get(sort, {}).get(place, ())

    def printed_on(self, cell: PlaceHandle) -> dict[Field, Any]:
        place = self.place(cell)
        return place.zone.printed[place.cell] if isinstance(place.zone, Board) and place.cell is not None else {}

    def line_number(self, cells: tuple[PlaceHandle, ...]) -> int:
        """The `x` of a column, or the `y` of a row."""
        tables = self._tables
        is_column = len(cells) > 1 and tables.x[cells[0]] == tables.x[cells[1]]
        is_column |= len(cells) == 1 and len(tables.rows[tables.board[cells[0]] or 0]) == 1
        return (tables.x if is_column else tables.y)[cells[0]]
