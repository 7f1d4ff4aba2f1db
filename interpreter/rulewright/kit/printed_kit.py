"""The print-and-play kit: a cover, the pieces, the boards and the rules, as the pages of one PDF."""

import re
from collections import Counter
from collections.abc import Iterable, Iterator, Sequence
from dataclasses import dataclass

from rulewright.diagnostics import Diagnostic, listed, plural
from rulewright.faces.content import STAND_IN
from rulewright.faces.drawing import INK, QUIET, Drawing, Group, Item, Shape, line, number, rectangle
from rulewright.faces.palette import capitalised
from rulewright.faces.text import Words
from rulewright.kit import signature
from rulewright.kit.changes import changes
from rulewright.kit.contents import Contents, Lot
from rulewright.kit.flow import Flow
from rulewright.kit.imposition import Cutout, Paper, Sheet, arranged, board_parts
from rulewright.kit.pdf import pdf_of
from rulewright.kit.rules_pages import Passage, cut_short, passages, pour
from rulewright.kit.supplies import SAMPLE_GAMES, Supply, resources_of, supplies
from rulewright.packs.stand_ins import stand_ins

MOST_BOARD_PAGES = 40
_MARGIN, _RULER = 16, 50


@dataclass(frozen=True)
class Page:
    items: Sequence[Item]
    caption: str = ""
    sheet: Sheet | None = None
    """What is to be cut from it."""
    bookmark: str = ""


class PrintedKit:
    """With `backs`, the whole of it can be printed on both sides. With `since`, it has only what differs from that."""

    def __init__(self, contents: Contents, paper: Paper, backs: bool, since: Contents | None = None) -> None:
        self.contents, self.paper, self.backs = contents, paper, backs
        self.setter, self.model = contents.faces.setter, contents.model
        contents.check_all()
        changed = changes(since, contents) if since else None
        self.notes = changed.notes if changed else []
        self.pieces = list(self._pieces(changed.lots if changed else contents.lots))
        self.boards = list(self._boards(changed.unchanged if changed else set()))
        rules = (
            [
                *self.notes,
                *(cut_short(contents) if any(one.front.is_cut_short for one in self.pieces + self.boards) else []),
            ]
            if changed
            else passages(contents)
        )
        for passage in rules:
            self._check_fonts(passage)
        contents.report.raise_errors()
        self.pages = self._changed_pages(rules) if changed else self._whole(rules)
        for page in self.pages:
            contents.check(paper.page(page.items), self.model.span)
        contents.report.raise_errors()

    @property
    def warnings(self) -> list[Diagnostic]:
        return self.contents.report.diagnostics

    @property
    def how_to_print(self) -> str:
        sides = "on both sides, turning on the long edge" if self.backs else "on one side"
        return f"Print it on {self.paper.name} at 100%, {sides}."

    def pdf(self) -> bytes:
        drawn = [self.paper.page([*page.items, *self._margin(page, at)]) for at, page in enumerate(self.pages, 1)]
        bookmarks = [(index, page.bookmark) for index, page in enumerate(self.pages) if page.bookmark]
        return signature.signed(
            pdf_of(drawn, f"{self.model.pack.title}: print and play", signature.UNSIGNED, bookmarks)
        )

    def _pieces(self, lots: Iterable[Lot]) -> Iterator[Cutout]:
        contents = self.contents
        for lot in (lot for lot in lots if contents.is_printed(lot.component)):
            component, name = lot.component, capitalised(lot.component.kind.label)
            for front, back in contents.sides(component, lot.seat):
                if not (self.paper.takes(front.width, front.height) or self.paper.takes(front.height, front.width)):
                    message = (
                        f"At {front.width:.0f} by {front.height:.0f} mm, this does not fit on {self.paper.name} paper."
                    )
                    contents.report.error(
                        component.span, "limit", message, "Give its kind a smaller `size` under `display.faces`."
                    )
                yield from [Cutout(front, back, name)] * lot.copies
                if not self.backs and contents.faces.has_two_faces(component) and (component.faces or not front.anchor):
                    yield from [Cutout(back, None, f"{name}, other side")] * lot.copies

    def _boards(self, unchanged: set[Drawing]) -> Iterator[Cutout]:
        contents = self.contents
        for place, board in contents.boards.items():
            zone = contents.table.place(place).zone
            assert zone is not None
            parts = [] if board.drawing in unchanged else board_parts(board, self.paper)
            if len(parts) > MOST_BOARD_PAGES:
                message = (
                    f"This board would take {len(parts):,} pages, so it is left out. The limit is {MOST_BOARD_PAGES}."
                )
                hint = "Under `display.faces`, give its cells a smaller `size`, or give it `print: false`."
                contents.report.add(Diagnostic("limit", message, zone.span, hint, severity="warning"))
            else:
                yield from parts
        yield from (
            Cutout(mat.drawing, None, mat.drawing.words)
            for mat in contents.mats.values()
            if mat.drawing not in unchanged
        )

    def _check_fonts(self, passage: Passage) -> None:
        if not passage.text.isascii():
            self.contents.check(self.paper.page(self.setter.block([Words(passage.text)], 1, 1e6).items), passage.where)

    def _flow(self, columns: int, size: float) -> Flow:
        box = _MARGIN, _MARGIN, self.paper.width - 2 * _MARGIN, self.paper.height - 2 * _MARGIN
        return Flow(self.setter, box, columns, size)

    def _sheet_pages(self, cutouts: Sequence[Cutout], bookmark: str) -> Iterator[Page]:
        for index, sheet in enumerate(arranged(cutouts, self.paper, is_in_order=cutouts is self.boards)):
            yield Page(sheet.front(), "; ".join(sheet.names), sheet, "" if index else bookmark)
            if self.backs:
                has_backs = any(one.cutout.back for one in sheet.placed)
                yield Page(sheet.back(self.paper), "backs" if has_backs else "blank, as the back of a board")

    def _whole(self, rules: Sequence[Passage]) -> list[Page]:
        cut = [*self._sheet_pages(self.pieces, "Cards and tiles"), *self._sheet_pages(self.boards, "Boards")]
        pour(flow := self._flow(2, 3), rules)
        last = [Page(items, "rules", bookmark="" if index else "Rules") for index, items in enumerate(flow.pages)]
        gathered, length = supplies(self.contents), 0
        cover: list[Page] = []
        while not cover or len(cover) != length:  # the cover names pages, which start after it
            length = len(cover)
            flow = self._flow(1, 3.2)
            self._cover(flow, [*cover, *cut, *last])
            if gathered:
                self._gather(flow, gathered)
            cover = [Page(items, bookmark="" if index else "Contents") for index, items in enumerate(flow.pages)]
            cover += [Page((), "blank, so that fronts and backs pair up")] * (self.backs and len(cover) % 2)
        return [*cover, *cut, *last]

    def _changed_pages(self, notes: Sequence[Passage]) -> list[Page]:
        """The notes are a slip among the pieces, if they are short."""
        width, height = self.paper.room
        slip = Flow(self.setter, (3, 3, width - 6, height - 6), 1, 3)
        pour(slip, [Passage([[Words("What else changes")]], self.model.span, 3), *notes] if notes else [])
        slips = []
        for items in filter(None, slip.pages):
            tall = height if items is not slip.pages[-1] else min(height, slip.y + 6)
            drawing = Drawing(width, tall, "rectangle", rectangle(0, 0, width, tall), tuple(items))
            slips.append(Cutout(drawing, None, "notes"))
        if self.backs:
            return [*self._sheet_pages([*self.pieces, *slips], ""), *self._sheet_pages(self.boards, "")]
        return list(self._sheet_pages([*self.pieces, *self.boards, *slips], ""))

    def _cover(self, flow: Flow, pages: Sequence[Page]) -> None:
        pack = self.model.pack
        flow.heading([Words(pack.title, is_bold=True)], 2.8)
        made = [f"A print-and-play kit for {plural(self.model.players, 'player')}"]
        made += [f"with {listed(one.id for one in pack.expansions)}"] if pack.expansions else []
        made += [f"{name} set to {value}" for name, value in pack.sources.settings]
        flow.paragraph([Words(", ".join(made) + ".", is_bold=True, colour=QUIET)], 1.15)
        flow.paragraph([Words(" ".join(f"{pack.summary} {pack.credits}".split()))])
        flow.heading([Words("How to make it", is_bold=True)], is_ruled=True)
        flow.paragraph([Words(f"{self.how_to_print} This line must be {_RULER} mm long:")])
        ticks = "".join(line((x, 0), (x, 2)) for x in range(0, _RULER + 1, 10))
        flow.put(Shape(line((0, 2), (_RULER, 2)) + ticks, None, INK, 0.25))
        flow.y += 4
        advice = "Cut between the marks, and other shapes along their outlines. Tape the parts of a board edge to edge."
        advice += f" {STAND_IN} marks a stand-in: a value that is invented, not the published one." * bool(
            stand_ins(pack)
        )
        flow.paragraph([Words(advice)])
        flow.heading([Words("What is printed", is_bold=True)], is_ruled=True)
        for cells in self._index(pages):
            flow.row([[Words(cell)] for cell in cells], (5, 1, 2.6, 2))
        unprinted = [
            one.label
            for one in self.model.boards
            if not one.grid
            and one.id not in self.contents.faces.palette.display.hidden
            and not any(self.contents.table.place(place).zone is one for place in self.contents.boards)
        ]
        if unprinted:
            flow.y += 1.5
            flow.paragraph(
                [
                    Words(
                        f"No board is printed for the {listed(unprinted)}. Lay those pieces on the table.", colour=QUIET
                    )
                ]
            )

    def _index(self, pages: Sequence[Page]) -> Iterator[tuple[str, str, str, str]]:
        """For each sort of thing: its name, how many, its size and its pages."""
        counts, sizes, found = Counter[str](), dict[str, set[str]](), dict[str, list[int]]()
        for at, page in enumerate(pages, 1):
            for placed in page.sheet.placed if page.sheet else ():
                name, front = placed.cutout.name, placed.cutout.front
                if is_board := placed.cutout.back is None and any(placed.cutout is one for one in self.boards):
                    name = re.sub(r" \((row|column) \d.*\)$| · (Player|Team) \d+.*$", "", name)
                    name = re.sub(r"Player \d+'s board", "Player boards", name)
                counts[name] += not is_board
                size = f"{number(round(front.width, 1))} × {number(round(front.height, 1))} mm"  # noqa: RUF001
                sizes.setdefault(name, set()).add("board" if is_board else size)
                found.setdefault(name, []).append(at)
            if page.caption == "rules":
                found.setdefault("Rules", []).append(at)
        for name, numbers in found.items():
            size = " ".join(sizes[name]) if len(sizes.get(name, ())) == 1 else "various" * (name in sizes)
            span = f"page {numbers[0]}" if numbers[0] == numbers[-1] else f"pages {numbers[0]} to {numbers[-1]}"
            yield name, str(counts[name] or ""), size, span

    def _gather(self, flow: Flow, gathered: Sequence[Supply]) -> None:
        flow.keep_together((len(gathered) + 5) * flow.size * 1.7)
        flow.heading([Words("What to gather", is_bold=True)], is_ruled=True)
        for sign, name, amount in gathered:
            flow.row([[Words("☐  "), sign, Words(f" {name}")], [Words(amount)]], (5, 5.6))
        if resources_of(self.contents):
            flow.y += 1.5
            note = "Any cubes or coins will do. The amounts are estimates, from "
            note += f"{SAMPLE_GAMES} random games."
            flow.paragraph([Words(note, colour=QUIET)], 0.85)

    def _margin(self, page: Page, at: int) -> Iterator[Item]:
        """Up the left edge, where no cut mark is."""
        words = " · ".join(filter(None, [self.model.pack.title, f"page {at} of {len(self.pages)}", page.caption]))
        block = self.setter.block([Words(words)], 2.1, self.paper.height - 2 * _MARGIN, colour=QUIET, most_lines=1)
        yield Group(block.items, 3.5, self.paper.height - _MARGIN, degrees=-90)
