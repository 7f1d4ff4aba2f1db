"""Arranges pieces and boards on sheets of paper, with cut marks, and with each back behind its front."""

import math
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass, field, replace
from itertools import groupby, pairwise
from typing import NamedTuple

from rulewright.faces.boards import BoardFace
from rulewright.faces.drawing import INK, Drawing, Group, Item, Shape, line, rectangle

_SIDE, _TOP = 10, 7.5
"""The least margins. Three rows of poker cards just fit on Letter."""
_BETWEEN_BLOCKS, _BETWEEN_SHAPES = 9, 1.5
_MARK_START, _MARK_END = 0.8, 3.8
_CUT = "#9b968c"


class Paper(NamedTuple):
    name: str
    width: float
    height: float

    @property
    def room(self) -> tuple[float, float]:
        return self.width - 2 * _SIDE, self.height - 2 * _TOP

    def takes(self, width: float, height: float) -> bool:
        return width <= self.room[0] + 0.01 and height <= self.room[1] + 0.01

    def page(self, items: Iterable[Item]) -> Drawing:
        return Drawing(self.width, self.height, "rectangle", rectangle(0, 0, self.width, self.height), tuple(items))


PAPERS = {"a4": Paper("A4", 210, 297), "letter": Paper("Letter", 215.9, 279.4)}


@dataclass(frozen=True)
class Cutout:
    front: Drawing
    back: Drawing | None
    name: str
    """What the margin and the list of contents call it and its like."""


@dataclass(frozen=True)
class Placed:
    """One that does not fit upright is turned a quarter clockwise. The box is what it covers on the front."""

    cutout: Cutout
    x: float
    y: float
    width: float
    height: float
    is_turned: bool

    def front(self) -> Group:
        drawing = self.cutout.front
        items = *drawing.items, Shape(drawing.outline, None, _CUT, 0.1)
        return Group(items, self.x + self.width * self.is_turned, self.y, degrees=90 * self.is_turned)

    def back(self, paper: Paper) -> Group:
        """For a sheet that is turned over on its long edge."""
        items, x = self.cutout.back.items if self.cutout.back else (), paper.width - self.x - self.width
        return Group(items, x, self.y + self.height * self.is_turned, degrees=-90 * self.is_turned)


@dataclass
class Sheet:
    blocks: list[list[Placed]] = field(default_factory=list)
    """Rectangles of one size lie edge to edge, so that one cut serves two."""

    @property
    def placed(self) -> list[Placed]:
        return [one for block in self.blocks for one in block]

    @property
    def names(self) -> list[str]:
        return list(dict.fromkeys(one.cutout.name for one in self.placed))

    def front(self) -> list[Item]:
        return [*(one.front() for one in self.placed), *(mark for block in self.blocks for mark in _cut_marks(block))]

    def back(self, paper: Paper) -> list[Item]:
        return [one.back(paper) for one in self.placed]


def _stock(cutout: Cutout) -> tuple[bool, float, float]:
    """What may share a block: rectangles of one size, or any shapes that are cut along their outlines."""
    drawing = cutout.front
    return (False, round(drawing.width, 2), round(drawing.height, 2)) if drawing.form == "rectangle" else (True, 0, 0)


def arranged(cutouts: Sequence[Cutout], paper: Paper, is_in_order: bool = False) -> list[Sheet]:
    """Each must fit on the paper one way or the other. Unless they are in order, those of a size are put together."""
    if not is_in_order:
        firsts = {stock: place for place, stock in enumerate(dict.fromkeys(map(_stock, cutouts)))}
        cutouts = sorted(cutouts, key=lambda one: firsts[_stock(one)])
    sheets: list[Sheet] = []
    y = math.inf
    for (is_loose, _, _), alike in groupby(cutouts, _stock):
        is_new_block, gap = True, _BETWEEN_SHAPES * is_loose
        for row in _rows(list(alike), paper, is_loose):
            y += _BETWEEN_BLOCKS if is_new_block else gap
            height = max(one.height for one in row)
            if y + height > paper.room[1] + 0.01:
                sheets.append(Sheet())
                y, is_new_block = 0, True
            sheets[-1].blocks += [[]] * is_new_block
            sheets[-1].blocks[-1] += [replace(one, y=y) for one in row]
            y, is_new_block = y + height, False
    for sheet in sheets:
        top = min(16.5, (paper.height - max(one.y + one.height for one in sheet.placed)) / 2)
        sheet.blocks = [[replace(one, y=one.y + top) for one in block] for block in sheet.blocks]
    return sheets


def _rows(cutouts: list[Cutout], paper: Paper, is_loose: bool) -> Iterator[list[Placed]]:
    if is_loose:
        cutouts = sorted(cutouts, key=lambda one: -round(one.front.height))
    row: list[Placed] = []
    x = 0.0
    for cutout in cutouts:
        width, height = cutout.front.width, cutout.front.height
        if is_turned := not paper.takes(width, height):
            width, height = height, width
        if row and x + width > paper.room[0] + 0.01:
            yield row
            row, x = [], 0
        left = _SIDE if is_loose else (paper.width - (paper.room[0] + 0.01) // width * width) / 2
        row.append(Placed(cutout, left + x, 0, width, height, is_turned))
        x += width + _BETWEEN_SHAPES * is_loose
    yield row


def _cut_marks(block: list[Placed]) -> Iterator[Shape]:
    """In line with each cut, just outside the block."""
    if block[0].cutout.front.form != "rectangle":
        return
    xs = sorted({round(x, 3) for one in block for x in (one.x, one.x + one.width)})
    ys = sorted({round(y, 3) for one in block for y in (one.y, one.y + one.height)})
    marks = []
    for end, way in (0, -1), (-1, 1):
        marks += [line((x, ys[end] + way * _MARK_START), (x, ys[end] + way * _MARK_END)) for x in xs]
        marks += [line((xs[end] + way * _MARK_START, y), (xs[end] + way * _MARK_END, y)) for y in ys]
    yield Shape("".join(marks), None, INK, 0.15)


def board_parts(board: BoardFace, paper: Paper) -> list[Cutout]:
    """The fewest parts that each fit on a page, to be laid edge to edge. Seams run between cells where they can."""
    drawing, (xs, ys) = board.drawing, zip(*board.centres, strict=True)
    between = [x + board.cell.width / 2 for x in xs], [y + board.cell.height / 2 for y in ys]
    ways = [
        (_seams(drawing.width, across, between[0]), _seams(drawing.height, down, between[1]))
        for across, down in (paper.room, paper.room[::-1])
    ]
    columns, rows = min(ways, key=lambda way: len(way[0]) * len(way[1]))
    if len(columns) * len(rows) == 1:
        return [Cutout(drawing, None, drawing.name)]
    parts = []
    for row, (top, bottom) in enumerate(rows, 1):
        for column, (left, right) in enumerate(columns, 1):
            outline = rectangle(0, 0, right - left, bottom - top)
            near = (left - board.cell.width, right, top - board.cell.height, bottom)
            items = tuple(item for item in drawing.items if _may_show(item, *near))
            part = replace(drawing, width=right - left, height=bottom - top, outline=outline)
            part = replace(part, items=(Group((Group(items, -left, -top),), clip=outline),))
            where = [f"row {row} of {len(rows)}"] * (len(rows) > 1) + [f"column {column} of {len(columns)}"] * (
                len(columns) > 1
            )
            parts.append(Cutout(part, None, f"{drawing.name} ({', '.join(where)})"))
    return parts


def _may_show(item: Item, left: float, right: float, top: float, bottom: float) -> bool:
    """A group below the title is a cell, or something smaller."""
    return not isinstance(item, Group) or (item.y < 9 and top <= 0) or (left < item.x < right and top < item.y < bottom)


def _seams(length: float, room: float, preferred: list[float]) -> list[tuple[float, float]]:
    count, cuts = math.ceil(length / room - 0.0001), [0.0]
    for left in range(count - 1, 0, -1):
        even = cuts[-1] + (length - cuts[-1]) / (left + 1)
        possible = [at for at in preferred if length - left * room <= at <= cuts[-1] + room and at > cuts[-1]]
        cuts.append(min(possible, key=lambda at: abs(at - even), default=even))
    return list(pairwise([*cuts, length]))
