"""The log, and the changes that led to a counter's value."""

from collections import Counter
from collections.abc import Sequence
from itertools import pairwise

from rulewright.engine import LogLine, State, events
from rulewright.engine.observation import Reading
from rulewright.model.declarations import Resource
from rulewright.presentation.moves import Move, moves_in
from rulewright.presentation.seating import goes_on
from rulewright.web.json_routes import Json
from rulewright.web.table.looks import Looks

_RECENT_CHOICES = 40


def choices(state: State) -> list[events.Answered]:
    """The answers that someone was asked for. The page's replay stops before each.

    A player's part of a simultaneous choice counts once, since the number of its questions may tell what was chosen.
    """
    asked = [answer for answer in state.answers() if answer.was_asked]
    return [*asked[:1], *(one for last, one in pairwise(asked) if not goes_on(last.question, one.question))]


def recent_moves(state: State, seats: int) -> list[Move]:
    """The first of them may have begun earlier."""
    asked = choices(state)
    return moves_in(state.log(seats, 0 if len(asked) <= _RECENT_CHOICES else asked[-_RECENT_CHOICES].step))


def log(moves: Sequence[Move], looks: Looks, news: Sequence[Move] = ()) -> list[Json]:
    return [_entry(move, looks) | {"isNew": any(move is one for one in news)} for move in moves]


def _entry(move: Move, looks: Looks) -> Json:
    net: Counter[Resource] = Counter()
    for event in (line.event for line in move.lines):
        if isinstance(event, events.Changed) and isinstance(resource := event.variable, Resource):
            if move.seat is not None and not event.is_on_piece:
                is_movers = event.holder == looks.table.model.holder_of(resource, move.seat)
                net[resource] += (event.after - event.before) * is_movers
    return {
        "seat": None if move.seat is None else looks.seat(move.seat),
        "headline": move.headline,
        "net": [{"change": change, "sign": looks.sign(one.id)} for one, change in net.items() if change],
        "lines": [*map(_line, move.lines)],
    }


def changes(state: State, seats: int, counter: Reading) -> list[Json]:
    """Each change to a counter that the seats could follow, with the choice before it and what modified it."""
    found: list[Json] = []
    modifiers: list[Json] = []
    occasion, wanted = None, (counter.state, counter.holder, counter.key, False)
    for line in state.log(seats):
        event = line.event
        if isinstance(event, events.Changed) and (event.variable, event.holder, event.key, event.is_on_piece) == wanted:
            found.append(_line(line) | {"after": occasion, "modifiers": modifiers})
        if line.tone != "change":
            occasion = line.text
        modifiers = [*modifiers, _line(line)] if isinstance(event, events.Modified) else []
    return found


def _line(line: LogLine) -> Json:
    return {
        "tone": "story" if isinstance(line.event, events.Told) else line.tone,
        "text": line.text,
        "cause": line.cause,
    }
