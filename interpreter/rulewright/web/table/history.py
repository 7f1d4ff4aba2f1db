"""The log, and the changes that led to a counter's value."""

from collections.abc import Collection
from itertools import pairwise

from rulewright.engine import LogLine, State, events
from rulewright.engine.observation import Reading
from rulewright.presentation.seating import goes_on
from rulewright.web.json_routes import Json

_RECENT_CHOICES = 40


def choices(state: State) -> list[events.Answered]:
    """The answers that someone was asked for. The page's replay stops before each.

    A player's part of a simultaneous choice counts once, since the number of its questions may tell what was chosen.
    """
    asked = [answer for answer in state.answers() if answer.was_asked]
    return [*asked[:1], *(one for last, one in pairwise(asked) if not goes_on(last.question, one.question))]


def log(state: State, seats: int, people: Collection[int], is_whole: bool = False) -> list[Json]:
    """A line is new if it follows the last choice that one of the people made."""
    asked = choices(state)
    first = 0 if is_whole or len(asked) <= _RECENT_CHOICES else asked[-_RECENT_CHOICES].step
    latest = next((choice.step for choice in reversed(asked) if choice.question.seat in people), 0)
    return [_line(line) | {"isNew": line.event.step >= latest > 0} for line in state.log(seats, first)]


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
