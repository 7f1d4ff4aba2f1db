"""What the table shows that only the events tell: where a piece was sent, and what has changed in this turn."""

from collections.abc import Iterator
from dataclasses import dataclass, field

from rulewright.engine import State, events
from rulewright.engine.observation import Observation, PieceHandle
from rulewright.model.declarations import StateVariable, Zone

_FIRST_LOOK = 32


@dataclass
class Traces:
    visitors: dict[PieceHandle, list[PieceHandle]] = field(default_factory=dict)
    """For a piece, those that were sent to it, in the order in which they came."""
    changed: set[tuple[StateVariable, int, str | None]] = field(default_factory=set)
    """The variable, holder and key of each counter that has changed in this turn."""


def traces_of(state: State, table: Observation) -> Traces:
    traces, display = Traces(), table.model.display
    for event in state.events(state.last_change_of_turn() or 0) if display.passing and not state.over else ():
        if isinstance(event, events.TurnChanged):
            traces.changed.clear()
        elif isinstance(event, events.Changed) and event.before != event.after and not event.is_on_piece:
            traces.changed.add((event.variable, event.holder, event.key))
    for zone, hosts in display.visits.items():
        for visitor, host in _visits(state, table, _seen_in(table, zone), _seen_in(table, hosts)):
            traces.visitors.setdefault(host, []).append(visitor)
    return traces


def _seen_in(table: Observation, name: str) -> set[PieceHandle]:
    zone = table.model.names.get(name)
    places = table.places_in(zone) if isinstance(zone, Zone) else ()
    return {piece for place in places for piece in table.contents(place) if table.component(piece)}


def _visits(
    state: State, table: Observation, visitors: set[PieceHandle], hosts: set[PieceHandle]
) -> Iterator[tuple[PieceHandle, PieceHandle]]:
    """Each visitor with the host that its owner had openly chosen last, in the turn in which it last moved."""
    sent_by: dict[PieceHandle, events.Answered | None] = {}
    since = state.length + 1
    while visitors - sent_by.keys() and hosts and since:  # most moved lately, and a long game is slow to go through
        since = max(0, state.length - 4 * max(state.length - since, _FIRST_LOOK))
        sent_by = _last_moves(state, since, visitors, hosts)
    return ((piece, one.answer) for piece, one in sent_by.items() if one and table.owner(piece) == one.question.seat)


def _last_moves(
    state: State, since: int, visitors: set[PieceHandle], hosts: set[PieceHandle]
) -> dict[PieceHandle, events.Answered | None]:
    """The choice before each visitor's last move, in the whole turns from a step on. The latest to move comes last."""
    choice: events.Answered | None = None
    sent_by: dict[PieceHandle, events.Answered | None] = {}
    is_whole = not since
    for event in state.events(since):
        match event:
            case events.Answered(question=asked) if asked.form == "piece" and event.answer in hosts:
                choice = choice if asked.is_secret else event
            case events.TurnChanged():
                choice, is_whole = None, True
            case events.Moved() if is_whole and event.piece in visitors:
                sent_by.pop(event.piece, None)
                sent_by[event.piece] = choice
    return sent_by
