"""What the others have done since the viewer's last move, to mark on the table."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field
from itertools import takewhile

from rulewright.engine import events
from rulewright.engine.observation import Observation, PieceHandle, PlaceHandle
from rulewright.model.declarations import Board, Kind, StateVariable
from rulewright.presentation.moves import Move


@dataclass
class News:
    pieces: dict[PieceHandle, Move] = field(default_factory=dict)
    places: dict[PlaceHandle, Move] = field(default_factory=dict)
    counters: Counter[tuple[StateVariable, int, str | None]] = field(default_factory=Counter)
    """By variable, holder and key, how much each has changed."""


def since_own_move(moves: Sequence[Move], people: Collection[int], turn_began: int) -> list[Move]:
    """They stay news while the viewer's next move is under way. For one who only watches, it is the latest move."""
    latest = [*reversed(moves)]
    if not people:
        return [move for move in latest if move.seat is not None][:1]
    is_under_way = bool(latest) and latest[0].seat in people and latest[0].lines[0].event.step > turn_began
    return [*takewhile(lambda move: move.seat not in people, latest[is_under_way:])][::-1]


def news_of(moves: Sequence[Move], table: Observation) -> News:
    """It is read from the log, so it marks only what the log tells. A piece that was hidden then marks its place."""
    news = News()
    for move, line in ((one, line) for one in moves for line in one.lines):
        piece, place = None, None
        match event := line.event:
            case events.Moved() if table.place_of(event.piece) == event.target:
                piece, place = event.piece, event.target
            case events.Moved() if not table.cell_name(event.target):
                place = event.target
            case events.Changed() if event.variable.type.kind == "cell":
                place = event.after
            case events.Changed() if isinstance(event.variable.holder, Board):
                place = event.holder
            case events.Changed() if event.is_on_piece or isinstance(event.variable.holder, Kind):
                piece = event.holder
            case events.Changed() if event.variable.type.kind == "number" and None not in (event.before, event.after):
                news.counters[event.variable, event.holder, event.key] += event.after - event.before
        if piece is not None and table.component(piece) and table.piece_name(piece).lower() in line.text.lower():
            news.pieces[piece] = move
        elif place is not None and move.seat is not None:
            news.places[place] = move
    return news
