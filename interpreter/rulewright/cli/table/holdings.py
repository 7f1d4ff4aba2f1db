"""Prints what lies on the table and in front of each player."""

from __future__ import annotations

from collections.abc import Collection, Iterator, Mapping

from rich.text import Text

from rulewright.cli.common import out, plain
from rulewright.cli.table.boards import BoardPicture
from rulewright.cli.table.flow import GAP, flowed, grouped, joined, print_lines, side_by_side, widest
from rulewright.cli.table.looks import Looks
from rulewright.compiler.layout import keys_of
from rulewright.engine.observation import Observation
from rulewright.model.declarations import Attribute, Board, Resource, StateVariable, Zone, spoken

_MOST_LISTED = 12
_MOST_LISTED_IN_BRIEF = 6
_NARROWEST_MARGIN = 20


def print_table(
    sight: Observation, in_full: Collection[int], marked: Mapping[str, str], has_others: bool = True
) -> None:
    """All that is shared, and the holdings of the seats `in_full`. The other players get a line or two each."""
    seats = sight.all_seats
    parts = [Holdings(sight, seat, marked) for seat in sorted(seats, key=lambda seat: seat in in_full)]
    if has_others:
        print_lines(Holdings(sight, None, marked).in_full())
    for part in parts:
        if part.seat in in_full or part.is_marked:
            print_lines(part.in_full())
        elif has_others:
            print_lines(part.in_brief())


def print_marked_boards(sight: Observation, marked: Mapping[str, str]) -> None:
    for seat in (None, *sight.all_seats):
        part = Holdings(sight, seat, marked)
        if part.is_marked:
            print_lines(part.marked_boards())


class Holdings:
    """Those of one seat, or of the table."""

    def __init__(self, sight: Observation, seat: int | None, marked: Mapping[str, str]) -> None:
        self.sight, self.looks, self.seat, self.marked = sight, Looks(sight), seat, marked
        holder, hidden = "table" if seat is None else "player", sight.model.display.hidden
        self.attributes = [
            one
            for one in sight.model.attributes
            if one.holder == holder and one.id not in hidden and not one.is_a_scenarios
        ]
        self.boards = [
            self._slot(one, key) for one in self.attributes if isinstance(one, Board) for key in keys_of(one)
        ]

    @property
    def is_marked(self) -> bool:
        return any(map(self._is_marked, self.boards))

    def in_full(self) -> list[Text]:
        facts = list(self._facts(in_full=True))
        if self.seat is not None and not self.boards:
            return self._after_name(facts)
        body = self._pictures(self.boards, facts) if self.boards else flowed(facts, out.width)
        return [self._heading(), *body] if body else []

    def in_brief(self) -> list[Text]:
        return self._after_name(list(self._facts(in_full=False)))

    def marked_boards(self) -> list[Text]:
        """A player's counters come along, since they change within a turn."""
        counters = [] if self.seat is None else list(self._counters(in_full=True))
        return [self._heading(), *self._pictures(list(filter(self._is_marked, self.boards)), counters)]

    # ---- Layout

    def _name(self) -> Text:
        return Text("Table", "bold") if self.seat is None else self.looks.seat_text(self.seat)

    def _heading(self) -> Text:
        name = self._name()
        return Text.assemble(("── ", "dim"), name, (" " + "─" * (out.width - name.cell_len - 4), "dim"))

    def _after_name(self, facts: list[Text]) -> list[Text]:
        name = self._name()
        lines = flowed(facts, out.width - name.cell_len - GAP)
        return list(side_by_side([name], lines))

    def _pictures(self, boards: list[int], facts: list[Text]) -> list[Text]:
        """The facts go beside the first board if there is room, and else above it."""
        lines: list[Text] = []
        for number in boards:
            place = self.sight.place(number)
            assert isinstance(place.zone, Board)
            picture = BoardPicture(self.looks, place.zone, number, self.marked)
            needs_name = place.key or len(self.sight.model.boards) > 1
            name = plain(f"{self.sight.zone_name(place.zone, place.key)}:", "bold") if needs_name else None
            lines += _around(picture.drawing(name, out.width), facts, list(picture.details()), picture.legend())
            facts = []
        return lines

    # ---- Contents

    def _slot(self, attribute: Attribute, key: str | None = None) -> int:
        return self.sight._layout.columns[attribute, key] + (self.seat or 0)

    def _is_marked(self, board: int) -> bool:
        cells = self.sight._world.cells[board] if self.marked else ()
        return any(self.sight.place_id(cell) in self.marked for cell in cells)

    def _facts(self, in_full: bool) -> Iterator[Text]:
        yield from self._counters(in_full)
        for zone in self.attributes:
            if isinstance(zone, Board) and not in_full:
                slots = self.sight._slots
                count = sum(len(slots[cell]) for key in keys_of(zone) for cell in slots[self._slot(zone, key)])
                yield from [_labelled(zone.label, Text(str(count)))] if count else ()
            elif isinstance(zone, Zone) and not isinstance(zone, Board):
                yield from self._zone(zone, in_full)

    def _counters(self, in_full: bool) -> Iterator[Text]:
        for state in self.attributes:
            if isinstance(state, StateVariable) and not (isinstance(state, Resource) and state.members):
                values = {key: self._slot(state, key) for key in keys_of(state)}
                values = {key: slot for key, slot in values.items() if self._is_worth_showing(state, slot, in_full)}
                yield from [self._counter(state, values)] if values else ()

    def _is_worth_showing(self, state: StateVariable, slot: int, in_full: bool) -> bool:
        """A cell is marked on its board instead."""
        value = self.sight._slots[slot]
        if not self.sight._sees(slot):
            return in_full
        if state.type.sort == "cell" or value is None or value is False:
            return False
        return in_full or bool(value) or state.type.maybe or state.type.sort == "player"

    def _counter(self, state: StateVariable, slots: Mapping[str | None, int]) -> Text:
        sight, words = self.sight, []
        for key, slot in slots.items():
            value = sight.words(state.type.form, sight._slots[slot]) if sight._sees(slot) else "hidden"
            is_flag = state.type.sort == "truth" and sight._sees(slot)
            words.append(" ".join(filter(None, (key and spoken(key), "" if is_flag else value))))
        separator = "" if words == [""] else " " if state.type.sort == "number" and not state.by else ": "
        label = plain(state.label + separator, self.looks.colour(state.id))
        return Text.assemble(label, plain(", ".join(words), "bold"))

    def _zone(self, zone: Zone, in_full: bool) -> Iterator[Text]:
        piles = {key: self.sight._slots[self._slot(zone, key)] for key in keys_of(zone)}
        if not any(piles.values()):
            return
        if zone.audience == "nobody" or zone.id in self.looks.counted or (zone.by and not in_full):
            counts = (plain(f"{spoken(key)} " if key else "") + self._count(zone, pile) for key, pile in piles.items())
            yield _labelled(zone.label, Text(", ").join(counts))
            return
        for key, pile in piles.items():
            if pile:
                is_listed = in_full or len(pile) <= _MOST_LISTED_IN_BRIEF
                content = self._pieces(zone, pile) if is_listed else Text(str(len(pile)))
                yield _labelled(self.sight.zone_name(zone, key), content)

    def _count(self, zone: Zone, pile: tuple[int, ...]) -> Text:
        """A pile's size, and its top piece where that was turned up."""
        is_top_known = zone.audience == "nobody" and pile and self.sight.component(pile[-1])
        if is_top_known and not all(map(self.sight.component, pile)):
            return Text(f"{len(pile)} (top: ") + self.looks.piece_text(pile[-1]) + Text(")")
        return Text(str(len(pile)))

    def _pieces(self, zone: Zone, pieces: Collection[int]) -> Text:
        texts = [self.looks.piece_text(piece) for piece in pieces]
        if zone.ordered and len(texts) <= self.sight._world.seats:  # such as a trick: whose each piece is matters
            owners = map(self.sight.visiting_owner, pieces)
            tags = ("" if owner is None else f"{self.sight.seat_tag(owner)} " for owner in owners)
            texts = [plain(tag) + text for tag, text in zip(tags, texts, strict=True)]
        if zone.ordered and len(texts) <= _MOST_LISTED:
            return joined(texts)
        if len(groups := grouped(texts)) > _MOST_LISTED and zone.audience == "everyone" and self.seat is None:
            return Text(f"{len(texts)} pieces, ending with ") + texts[-1]
        return joined(groups)


def _labelled(label: str, content: Text) -> Text:
    return Text.assemble(plain(f"{label}: ", "bold"), content)


def _around(drawing: list[Text], facts: list[Text], details: list[Text], legend: list[Text]) -> list[Text]:
    """The shortest of the ways to put these texts beside and around a drawing."""
    width, margin = out.width, out.width - widest(drawing) - GAP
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
