"""Prints the table, the log and the result."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping

from rich import box
from rich.console import Group
from rich.panel import Panel
from rich.table import Table
from rich.text import Text

from rulewright.cli.common import out, plain
from rulewright.cli.table.boards import BoardPicture
from rulewright.cli.table.looks import Looks
from rulewright.compiler.layout import keys_of
from rulewright.diagnostics import listed
from rulewright.engine.log import LogLine
from rulewright.engine.sight import Sight, seat_name
from rulewright.engine.state import State as Position
from rulewright.model.declarations import Attribute, Board, Resource, State, Zone, spoken

_MOST_LISTED = 12


def print_log(lines: Iterable[LogLine]) -> None:
    for line in lines:
        if line.tone == "phase":
            text = plain(f"== {line.text} ==", "bold")
        else:
            indent, style = {"turn": ("", "underline"), "choice": ("  ", ""), "change": ("    ", "dim")}[line.tone]
            text = Text(indent) + plain(line.text, style)
        out.print(text + plain(f" [{line.cause}]" if line.cause else "", "not dim cyan"), soft_wrap=True)


def print_result(position: Position) -> None:
    game, scores = position._session.game, position.scores
    if breakdown := position.breakdown:
        table = Table("Score" if position.over else "Score so far", box=box.SIMPLE_HEAD)
        for seat in range(game.players):
            table.add_column(seat_name(seat), justify="right")
        for name, points in breakdown.items():
            table.add_row(plain(game._program.model.scoring.label_of(name)), *map(str, points))
        table.add_row("Total", *map(str, scores), style="bold")
        out.print(table)
    if position.over:
        winners = [seat_name(seat) for seat in position.winners]
        verdict = (
            f"{listed(winners)} {'wins' if len(winners) == 1 else 'share the win'}." if winners else "Nobody wins."
        )
        is_by_tie_break = breakdown and len(winners) < scores.count(max(scores)) and winners
        verdict = "The game is a draw." if len(winners) == game.players > 1 else verdict
        out.print(plain(verdict + (" A tie-break decided it." if is_by_tie_break else ""), "bold green"))


def print_marked_boards(sight: Sight, marked: Mapping[str, str]) -> None:
    for number, cells in sight.world.cells.items():
        board = sight.layout.places[number].zone
        if isinstance(board, Board) and any(sight.place_id(cell) in marked for cell in cells):
            out.print(Group(*BoardPicture(Looks(sight), board, number, marked).lines()))


def print_table(sight: Sight, in_full: Iterable[int], marked: Mapping[str, str]) -> None:
    """Everything that is shared, and each player's holdings; but only the boards of the seats `in_full`."""
    looks, shown = Looks(sight), list(in_full)
    if shared := list(_holdings(looks, None, True, marked)):
        out.print(Panel(Group(*shared), title="Table", title_align="left", border_style="dim"))
    for seat in sorted(range(sight.world.players), key=lambda seat: seat in shown):
        if own := list(_holdings(looks, seat, seat in shown, marked)):
            out.print(
                Panel(Group(*own), title=seat_name(seat), title_align="left", border_style=looks.seat_colour(seat))
            )


def _holdings(looks: Looks, seat: int | None, in_full: bool, marked: Mapping[str, str]) -> Iterator[Text]:
    sight, holder = looks.sight, "table" if seat is None else "player"
    own = [a for a in sight.model.attributes if a.holder == holder and a.id not in sight.model.hidden_in_display]
    counters = [
        text for a in own if isinstance(a, State) and not a.id.startswith("(") for text in _counter(looks, a, seat)
    ]
    if counters:
        yield Text("   ").join(counters)
    for zone in own:
        if isinstance(zone, Zone) and not isinstance(zone, Board):
            yield from _zone(looks, zone, seat, in_full)
    for board in (board for board in own if isinstance(board, Board)):
        number = _slot(sight, board, None, seat)
        if in_full or any(sight.place_id(cell) in marked for cell in sight.world.cells[number] if marked):
            yield from [plain(f"{board.label}:", "bold")] if len(sight.model.boards) > 1 else ()
            yield from BoardPicture(looks, board, number, marked).lines()
        else:
            yield _labelled(
                board.label,
                _pieces(looks, [piece for cell in sight.slots[number] for piece in sight.slots[cell]], False),
            )


def _slot(sight: Sight, attribute: Attribute, key: str | None, seat: int | None) -> int:
    return sight.layout.columns[attribute, key] + (seat or 0)


def _labelled(label: str, content: Text) -> Text:
    return Text.assemble(plain(f"{label}: ", "bold"), content)


def _counter(looks: Looks, state: State, seat: int | None) -> Iterator[Text]:
    sight = looks.sight
    if isinstance(state, Resource) and state.members:
        return
    values = []
    for key in keys_of(state):
        slot = _slot(sight, state, key, seat)
        words = sight.words(state.type.form, sight.slots[slot]) if sight.sees(slot) else "hidden"
        values.append(f"{spoken(key)} {words}" if key else words)
    yield Text.assemble(plain(f"{state.label} ", looks.colour(state.id)), plain(", ".join(values), "bold"))


def _zone(looks: Looks, zone: Zone, seat: int | None, in_full: bool) -> Iterator[Text]:
    sight = looks.sight
    piles = {key: sight.slots[_slot(sight, zone, key, seat)] for key in keys_of(zone)}
    if not any(piles.values()):
        return
    if zone.audience == "nobody" or zone.id in looks.counted or (zone.by and not in_full):
        counts = (
            Text.assemble(plain(f"{spoken(key)} " if key else ""), _count(looks, zone, pile))
            for key, pile in piles.items()
        )
        yield _labelled(zone.label, Text(", ").join(counts))
        return
    for key, pile in piles.items():
        if pile:
            label = f"{zone.label} ({spoken(key)})" if key else zone.label
            yield _labelled(
                label, _pieces(looks, pile, zone.ordered) if in_full or len(pile) <= 6 else Text(str(len(pile)))
            )


def _count(looks: Looks, zone: Zone, pile: tuple[int, ...]) -> Text:
    """A pile's size, and its top piece where that was turned up."""
    is_top_known = zone.audience == "nobody" and pile and looks.sight.component(pile[-1])
    if is_top_known and not all(map(looks.sight.component, pile)):
        return Text(f"{len(pile)} (top: ") + looks.piece_text(pile[-1]) + Text(")")
    return Text(str(len(pile)))


def _pieces(looks: Looks, pieces: Iterable[int], is_ordered: bool) -> Text:
    texts = [looks.piece_text(piece) for piece in pieces]
    if is_ordered and len(texts) <= _MOST_LISTED:
        return Text(", ").join(texts)
    counts, first = Counter(text.plain for text in texts), {text.plain: text for text in texts}
    grouped = [first[name] + Text(f" x{count}" if count > 1 else "") for name, count in counts.items()]
    if len(grouped) > _MOST_LISTED:
        return Text(f"{len(texts)} pieces, ending with ") + texts[-1]
    return Text(", ").join(grouped) or Text("nothing", "dim")
