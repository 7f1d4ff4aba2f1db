"""Prints what lies on the table and in front of each player."""

from collections.abc import Collection, Iterator, Mapping

from rich.console import Console
from rich.text import Text

from rulewright.engine.observation import Observation, Pile, Reading
from rulewright.model.declarations import Board, StateVariable, Zone, spoken
from rulewright.presentation.scene import shown_holdings
from rulewright.text_view.board_text import BoardText
from rulewright.text_view.styles import Styles
from rulewright.text_view.typesetting import GAP, flowed, grouped, joined, plain, print_lines, side_by_side, widest

_MOST_LISTED = 12
_MOST_LISTED_IN_BRIEF = 6
_NARROWEST_MARGIN = 20


def print_table(
    console: Console, table: Observation, in_full: Collection[int], marked: Mapping[str, str], has_others: bool = True
) -> None:
    """All that is shared, and the holdings of the seats `in_full`. The other players get a line or two each."""
    seats = table.all_seats
    parts = [
        _HolderText(table, seat, marked, console.width) for seat in sorted(seats, key=lambda seat: seat in in_full)
    ]
    if has_others:
        print_lines(console, _HolderText(table, None, marked, console.width).in_full())
    for part in parts:
        if part.seat in in_full or part.is_marked:
            print_lines(console, part.in_full())
        elif has_others:
            print_lines(console, part.in_brief())


def print_marked_boards(console: Console, table: Observation, marked: Mapping[str, str]) -> None:
    for seat in (None, *table.all_seats):
        part = _HolderText(table, seat, marked, console.width)
        if part.is_marked:
            print_lines(console, part.marked_boards())


class _HolderText:
    """The holdings of one seat, or of the table, as lines."""

    def __init__(self, table: Observation, seat: int | None, marked: Mapping[str, str], width: int) -> None:
        self.table, self.styles, self.seat, self.marked, self.width = table, Styles(table), seat, marked, width
        self.readings, self.piles = shown_holdings(table, seat, table.model.display.hidden)
        self.boards = [pile for zone, piles in self.piles.items() if isinstance(zone, Board) for pile in piles]

    @property
    def is_marked(self) -> bool:
        return any(map(self._is_marked, self.boards))

    def in_full(self) -> list[Text]:
        facts = list(self._facts(in_full=True))
        if self.seat is not None and not self.boards:
            return self._after_name(facts)
        body = self._pictures(self.boards, facts) if self.boards else flowed(facts, self.width)
        return [self._heading(), *body] if body else []

    def in_brief(self) -> list[Text]:
        return self._after_name(list(self._facts(in_full=False)))

    def marked_boards(self) -> list[Text]:
        """A player's counters come along, since they change within a turn."""
        counters = [] if self.seat is None else list(self._counters(in_full=True))
        return [self._heading(), *self._pictures(list(filter(self._is_marked, self.boards)), counters)]

    # ---- Layout

    def _name(self) -> Text:
        return Text("Table", "bold") if self.seat is None else self.styles.seat_text(self.seat)

    def _heading(self) -> Text:
        name = self._name()
        return Text.assemble(("── ", "dim"), name, (" " + "─" * (self.width - name.cell_len - 4), "dim"))

    def _after_name(self, facts: list[Text]) -> list[Text]:
        name = self._name()
        lines = flowed(facts, self.width - name.cell_len - GAP)
        return list(side_by_side([name], lines))

    def _pictures(self, boards: list[Pile], facts: list[Text]) -> list[Text]:
        """The facts go beside the first board if there is room, and else above it."""
        lines: list[Text] = []
        for zone, key, place, _ in boards:
            assert isinstance(zone, Board)
            board = BoardText(self.styles, zone, place, self.marked)
            needs_name = key or len(self.table.model.boards) > 1
            name = plain(f"{self.table.zone_name(zone, key)}:", "bold") if needs_name else None
            lines += _around(board.drawing(name, self.width), facts, list(board.details()), board.legend(), self.width)
            facts = []
        return lines

    # ---- Contents

    def _is_marked(self, board: Pile) -> bool:
        cells = self.table.cells(board.place) if self.marked else ()
        return any(self.table.place_id(cell) in self.marked for cell in cells)

    def _facts(self, in_full: bool) -> Iterator[Text]:
        yield from self._counters(in_full)
        for zone, piles in self.piles.items():
            if not (count := sum(len(pile.pieces) for pile in piles)):
                continue
            if not isinstance(zone, Board):
                yield from self._zone(zone, piles, in_full)
            elif not in_full:
                yield _labelled(zone.label, Text(str(count)))

    def _counters(self, in_full: bool) -> Iterator[Text]:
        for state, readings in self.readings.items():
            if shown := [reading for reading in readings if _is_worth_showing(reading, in_full)]:
                yield self._counter(state, shown)

    def _counter(self, state: StateVariable, readings: list[Reading]) -> Text:
        words = []
        for one in readings:
            value = "hidden" if one.is_hidden else self.table.words(state.type.form, one.value)
            is_flag = state.type.kind == "truth" and not one.is_hidden
            words.append(" ".join(filter(None, (one.key and spoken(one.key), "" if is_flag else value))))
        separator = "" if words == [""] else " " if state.type.kind == "number" and not state.by else ": "
        label = plain(state.label + separator, self.styles.colour(state.id))
        return Text.assemble(label, plain(", ".join(words), "bold"))

    def _zone(self, zone: Zone, piles: list[Pile], in_full: bool) -> Iterator[Text]:
        if zone.audience == "nobody" or zone.id in self.styles.display.counted or (zone.by and not in_full):
            counts = (plain(f"{spoken(one.key)} " if one.key else "") + self._count(zone, one.pieces) for one in piles)
            yield _labelled(zone.label, Text(", ").join(counts))
            return
        for _, key, _, pieces in piles:
            if pieces:
                is_listed = in_full or len(pieces) <= _MOST_LISTED_IN_BRIEF
                content = self._pieces(zone, pieces) if is_listed else Text(str(len(pieces)))
                yield _labelled(self.table.zone_name(zone, key), content)

    def _count(self, zone: Zone, pile: tuple[int, ...]) -> Text:
        """A pile's size, and its top piece where that was turned up."""
        is_top_known = zone.audience == "nobody" and pile and self.table.component(pile[-1])
        if is_top_known and not all(map(self.table.component, pile)):
            return Text(f"{len(pile)} (top: ") + self.styles.piece_text(pile[-1]) + Text(")")
        return Text(str(len(pile)))

    def _pieces(self, zone: Zone, pieces: Collection[int]) -> Text:
        texts = [self.styles.piece_text(piece) for piece in pieces]
        if zone.ordered and len(texts) <= len(self.table.all_seats):  # such as a trick: whose each piece is matters
            owners = map(self.table.visiting_owner, pieces)
            tags = ("" if owner is None else f"{self.table.seat_tag(owner)} " for owner in owners)
            texts = [plain(tag) + text for tag, text in zip(tags, texts, strict=True)]
        if zone.ordered:
            return joined(texts if len(texts) <= _MOST_LISTED else grouped(texts, in_order=True))
        groups = grouped(texts, in_order=False)
        if len(groups) > _MOST_LISTED and zone.audience == "everyone" and self.seat is None:
            return Text(f"{len(texts)} pieces, ending with ") + texts[-1]
        return joined(groups)


def _is_worth_showing(reading: Reading, in_full: bool) -> bool:
    """A cell is marked on its board instead."""
    value, value_type = reading.value, reading.state.type
    if reading.is_hidden:
        return in_full
    if value_type.kind == "cell" or value is None or value is False:
        return False
    return in_full or bool(value) or value_type.maybe or value_type.kind == "player"


def _labelled(label: str, content: Text) -> Text:
    return Text.assemble(plain(f"{label}: ", "bold"), content)


def _around(drawing: list[Text], facts: list[Text], details: list[Text], legend: list[Text], width: int) -> list[Text]:
    """The shortest of the ways to put these texts beside and around a drawing."""
    margin = width - widest(drawing) - GAP
    above, below = flowed(facts, width), [*flowed(details, width), *flowed(legend, width)]
    ways = [[*above, *drawing, *below]]
    if margin >= _NARROWEST_MARGIN:
        beside, key = flowed(facts, margin), [*flowed(details, margin), *flowed(legend, margin)]
        ways += [
            list(side_by_side(drawing, [*beside, Text(), *key] if beside else key)),
            [*side_by_side(drawing, beside), *below],
            [*above, *side_by_side(drawing, key)],
        ]
    return min(ways, key=len)
