"""Prints what lies on the table and in front of each player."""

from collections.abc import Collection, Iterator, Mapping

from rich.console import Console
from rich.text import Text

from rulewright.engine.observation import Observation, Pile, Reading
from rulewright.model.declarations import Board, StateVariable, Zone, spoken
from rulewright.presentation.scene import overlays_of, pictured, shown_holdings, split_by_team
from rulewright.presentation.teams import Team, team_of, teams_of
from rulewright.text_view.figure_text import gallery, picture
from rulewright.text_view.ruled_board_text import board_text
from rulewright.text_view.styles import Styles
from rulewright.text_view.typesetting import GAP, flowed, grouped, joined, plain, print_lines, side_by_side, widest

_MOST_LISTED = 12
_MOST_LISTED_IN_BRIEF = 6
_MOST_PICTURED = 36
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
    for team in teams_of(table):
        if has_others or set(team.seats) & set(in_full):
            print_lines(console, _HolderText(table, team.seats[0], marked, console.width, team).in_full())
    for part in parts:
        if part.seat in in_full or part.is_marked:
            print_lines(console, part.in_full())
        elif has_others:
            print_lines(console, part.in_brief())


def print_marked_boards(console: Console, table: Observation, marked: Mapping[str, str]) -> None:
    for seat, team in (
        *((seat, None) for seat in (None, *table.all_seats)),
        *((t.seats[0], t) for t in teams_of(table)),
    ):
        part = _HolderText(table, seat, marked, console.width, team)
        if part.is_marked:
            print_lines(console, part.marked_boards())


class _HolderText:
    """The holdings of one seat, of the table, or those that a seat shares with its `team`, as lines."""

    def __init__(
        self, table: Observation, seat: int | None, marked: Mapping[str, str], width: int, team: Team | None = None
    ) -> None:
        self.table, self.styles, self.seat, self.marked, self.width = table, Styles(table), seat, marked, width
        own, shared = split_by_team(table, shown_holdings(table, seat, table.model.display.hidden))
        self.team, (self.readings, self.piles) = team, shared if team else own
        self.boards = [pile for zone, piles in self.piles.items() if isinstance(zone, Board) for pile in piles]

    @property
    def is_marked(self) -> bool:
        return any(map(self._is_marked, self.boards))

    def in_full(self) -> list[Text]:
        facts = list(self._facts(in_full=True))
        if self.seat is not None and not self.boards:
            return [*self._after_name(facts), *self._loose_pictures()]
        body = self._pictures(self.boards, facts) if self.boards else flowed(facts, self.width)
        body += self._loose_pictures()
        return [self._heading(), *body] if body else []

    def in_brief(self) -> list[Text]:
        return self._after_name(list(self._facts(in_full=False)))

    def marked_boards(self) -> list[Text]:
        """A player's counters come along, since they change within a turn."""
        counters = [] if self.seat is None else list(self._counters(in_full=True))
        return [self._heading(), *self._pictures(list(filter(self._is_marked, self.boards)), counters)]

    # ---- Layout

    def _name(self) -> Text:
        if self.team or self.seat is None:
            return Text(self.team.title if self.team else "Table", "bold")
        team = team_of(self.table, self.seat) if self.table.model.team_count > 1 else None
        return self.styles.seat_text(self.seat) + Text(f", {team.name}" if team else "")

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
            board = board_text(self.styles, zone, place, self.marked)
            needs_name = key or self.table.has_several_boards
            name = plain(f"{self.table.zone_name(zone, key)}:", "bold") if needs_name else None
            lines += _around(board.drawing(name, self.width), facts, list(board.details()), board.legend(), self.width)
            facts = []
        return lines

    def _loose_pictures(self) -> list[Text]:
        """The tiles and shapes in its zones, each under its name. Those that look alike are drawn once."""
        table, styles, lines = self.table, Styles(self.table), []
        for zone, key, _, pieces in (pile for piles in self.piles.values() for pile in piles):
            if isinstance(zone, Board) or zone.id in styles.display.counted:
                continue
            shown = pieces[-1:] if zone.audience == "nobody" else pieces
            found = {(table.piece_name(one), figure): None for one in shown if (figure := pictured(table, one))}
            if 0 < len(found) <= _MOST_PICTURED:
                heading = [plain(f"{table.zone_name(zone, key)}:", "bold")]
                lines += gallery([heading, *([plain(name), *picture(styles, one)] for name, one in found)], self.width)
        return [*lines, *([] if self.boards else flowed(styles.legend_entries(), self.width))]

    # ---- Contents

    def _is_marked(self, board: Pile) -> bool:
        boards = [board.place, *overlays_of(self.table, board.place, ()).values()] if self.marked else []
        cells = (cell for place in boards for cell in self.table.cells(place))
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
