"""Draws a grid with room between its cells: one that has edges or corners, tiles with sides, or shaped pieces."""

from collections.abc import Mapping
from functools import cached_property

from rich.text import Text

from rulewright.engine.observation import PieceHandle, PlaceHandle
from rulewright.model.declarations import Board
from rulewright.presentation.scene import needs_ruling, overlays_of, pictured
from rulewright.text_view.board_text import ROW_NUMBER_WIDTH, BoardText, CellText, option_mark
from rulewright.text_view.canvas import Canvas, Spot
from rulewright.text_view.figure_text import Ruler, paint_sides
from rulewright.text_view.styles import Styles
from rulewright.text_view.typesetting import plain, widest

_WALLS = {"─": "━", "│": "┃"}
_JUNCTIONS = " │─└││┌├─┘─┴┐┤┬┼", "  ━┗ ┃┏┣━┛━┻┓┫┳╋"
"""Light and heavy, by the lines that meet there: 1 for above, 2 for the right, 4 for below and 8 for the left."""
_NARROWEST = 4


def board_text(styles: Styles, board: Board, place: PlaceHandle, marked: Mapping[str, str]) -> BoardText:
    return (RuledBoardText if needs_ruling(styles.table, board) else BoardText)(styles, board, place, marked)


class RuledBoardText(BoardText):
    def __init__(self, styles: Styles, board: Board, place: PlaceHandle, marked: Mapping[str, str]) -> None:
        super().__init__(styles, board, place, marked)
        self.overlays = overlays_of(self.table, place, styles.display.hidden)
        self.has_tiles = any(figure.pose.sides for figure in self.table.figures_for(board))
        self.canvas = Canvas()

    @cached_property
    def between(self) -> list[PlaceHandle]:
        """The edges and corners of the cells that are drawn."""
        touched = (one for cell in self.cells for sort in self.overlays for one in self.table.touching(cell, sort))
        return list(dict.fromkeys(touched))

    def detailed(self) -> list[PlaceHandle]:
        return [*self.cells, *self.between]

    def drawing(self, name: Text | None, width: int) -> list[Text]:
        table, grid = self.table, self.board.geometry
        self.styles.start_board(piece for cell in self.detailed() for piece in table.contents(cell))
        middles = {cell: self._middle(cell) for cell in self.cells}
        marks = {place: mark for place in self.between if (mark := self._between(place))}
        on_edges = (mark for place, mark in marks.items() if table.board_of(place) == self.overlays.get("edges"))
        across = max(widest(middles.values()) + max(widest(on_edges), 1), widest(marks.values()) + 1, _NARROWEST)
        ruler = Ruler.for_tiles(grid)
        if not self.has_tiles and ruler.is_square:
            ruler = Ruler(grid, across + across % 2, 2)
        elif not self.has_tiles and not self.overlays:
            ruler = Ruler(grid, max(-(-across // 4) * 4, 2 * _NARROWEST), ruler.down)
        self._paint_lines(ruler)
        for cell in self.cells:
            self._paint_cell(ruler, cell, middles[cell])
        for cell in self.cells:
            for sort, spots in ("edges", ruler.edges), ("corners", ruler.corners):
                for place, spot in zip(table.touching(cell, sort), spots(*table.point(cell)), strict=False):
                    self.canvas.put(spot, marks.get(place, Text()))
        return [*([name] if name else []), *self._in_bands(ruler, width)]

    # ---- What is shown

    def _figure_on(self, cell: PlaceHandle | None) -> PieceHandle | None:
        pieces = () if cell is None else self.table.contents(cell)
        return next((piece for piece in reversed(pieces) if pictured(self.table, piece)), None)

    def _middle(self, cell: PlaceHandle) -> Text:
        """A tile leaves the middle to its trails, and a shape has its marks only in its first cell."""
        table, piece = self.table, self._figure_on(cell)
        if piece is None:
            return self._face(cell, table.contents(cell)).in_one_line()
        others = self._face(cell, tuple(one for one in table.contents(cell) if not pictured(table, one)), is_bare=True)
        if (pose := table.pose(piece)) and pose.sides:
            return others.in_one_line()
        if others.main or others.number:
            return others.in_one_line()
        flags, stock = self.styles.piece_marks(piece) if table.place_of(piece) == cell else (Text(), Text())
        return CellText(self.styles.shape_symbol(piece) + flags, stock + others.stock, Text()).in_one_line()

    def _is_wall(self, edge: PlaceHandle) -> bool:
        board = self.table.place(edge).zone
        return isinstance(board, Board) and board.blocks and bool(self.table.contents(edge))

    def _between(self, place: PlaceHandle) -> Text:
        """Walls are drawn as lines, and so is a piece on a corner where two of them meet."""
        table, pieces = self.table, self.table.contents(place)
        if key := self.marked.get(table.place_id(place)) if self.marked else None:
            return option_mark(key)
        walls = map(self._is_wall, table.touching(place, "edges")) if "edges" in self.overlays else ()
        if self._is_wall(place) or (pieces and len(self.board.geometry.sides) == 4 and sum(walls) > 1):
            return Text()
        if pieces:
            more = "" if len(pieces) == 1 else f"x{len(pieces)}" if self._are_alike(pieces) else "+"
            return self.styles.piece_symbol(pieces[-1], is_tight=True) + Text(more)
        return self._face(place, ()).in_one_line()

    # ---- Painting

    def _paint_lines(self, ruler: Ruler) -> None:
        table, grid, lines = self.table, self.board.geometry, dict[Spot, Text]()
        by_point = {table.point(cell): cell for cell in self.cells}
        edges = self.board.overlays.get("edges")
        is_all_ruled = not self.has_tiles and not (ruler.is_square and (not self.overlays or (edges and edges.blocks)))
        for (x, y), cell in by_point.items():
            for side, (dx, dy) in enumerate(grid.sides):
                line, spots = ruler.edge_line(x, y, side)
                beyond = by_point.get((x + dx, y + dy))
                own, other = self._figure_on(cell), self._figure_on(beyond)
                if "edges" in self.overlays and self._is_wall(edge := table.touching(cell, "edges")[side]):
                    lines |= dict.fromkeys(spots, self.styles.wall(table.contents(edge)[-1], _WALLS.get(line, "█")))
                elif own != other:
                    lines |= dict.fromkeys(spots, Text(line, "dim" if self.has_tiles else ""))
                elif own is None and (is_all_ruled or self._is_rim(beyond)):
                    lines |= dict.fromkeys(spots, Text(line, "dim"))
        corners = {spot for point in by_point for spot in ruler.corners(*point)}
        for spot, sign in (lines | {spot: _junction(lines, spot, ruler) for spot in corners}).items():
            self.canvas.put(spot, sign)

    def _is_rim(self, beyond: PlaceHandle | None) -> bool:
        return beyond is None and not self.board.geometry.grows

    def _paint_cell(self, ruler: Ruler, cell: PlaceHandle, middle: Text) -> None:
        table, point, piece = self.table, self.table.point(cell), self._figure_on(cell)
        (column, row), figure = ruler.at(*point), None if piece is None else table.figure(piece)
        if piece is not None and figure and figure.pose.sides:
            paint_sides(self.canvas, ruler, self.styles, figure, *point)
            label = self.styles.tile_label(piece)
            self.canvas.put((column - 2 - (label.cell_len > 1), row - 1) if ruler.is_square else (column, row), label)
        elif not ruler.is_square:
            self.canvas.put((column, row + 1), Text(table.cell_name(cell) or "", "dim"))
        elif not middle:
            middle = Text("·", "dim")
        self.canvas.put((column, row), middle)

    def _in_bands(self, ruler: Ruler, width: int) -> list[Text]:
        """A board that is too wide is printed in upright strips, each under its own column numbers."""
        canvas, points, found = self.canvas, [self.table.point(cell) for cell in self.cells], list[Text]()
        numbers, margin = {}, 0
        if ruler.is_square:
            top, margin = canvas.rows[0] - 1, ROW_NUMBER_WIDTH
            numbers = {ruler.at(0, y)[1]: str(y) for _, y in points}
            for x in {x for x, _ in points}:
                canvas.put((ruler.at(x, 0)[0], top), Text(str(x), "dim"))
        columns, start = canvas.columns, canvas.columns[0]
        while start < columns[-1]:
            end = start + max(width - margin - 1, ruler.across)
            end = columns[-1] if end >= columns[-1] else end - (end - ruler.across // 2) % ruler.across
            for row, line in zip(canvas.rows, canvas.lines(range(start, end + 1)), strict=True):
                number = plain(f"{numbers.get(row, ''):>{margin - 1}} " if margin else "", "dim")
                found += [Text.assemble(number, line)] if line or (found and not self.board.geometry.grows) else []
            start = end
        return found


def _junction(lines: Mapping[Spot, Text], at: Spot, ruler: Ruler) -> Text:
    """What joins the lines that meet at a corner."""
    column, row = at
    if not ruler.is_square:
        near = ((column + dx, row + dy) for dx in range(-ruler.across // 4, ruler.across // 4 + 1) for dy in (-1, 0, 1))
        return Text("·" if any(spot in lines for spot in near) else "", "dim")
    met = [lines.get((column + dx, row + dy), Text()) for dx, dy in ruler.grid.sides]
    walls = [line if line.plain in _WALLS.values() else Text() for line in met]
    is_heavy = sum(map(bool, walls)) > 1
    met = walls if is_heavy else [Text() if wall else line for line, wall in zip(met, walls, strict=True)]
    sign = _JUNCTIONS[is_heavy][sum(1 << side for side, line in enumerate(met) if line)].strip()
    return Text(sign, next((line.style for line in met if line), ""))
