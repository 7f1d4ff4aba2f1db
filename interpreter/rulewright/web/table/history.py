"""The log, earlier positions, and what changed a number."""

from __future__ import annotations

from collections.abc import Collection

from rulewright.engine.log import LogLine, log_lines
from rulewright.engine.session import Session, Step
from rulewright.runtime.frames import PLAYER
from rulewright.runtime.world import NOTE
from rulewright.web.api import Json

_RECENT_CHOICES = 40


def choices(session: Session) -> list[Step]:
    """The steps at which someone was asked. A replay stops before each."""
    return [step for step in session.steps_since(1) if step.was_asked]


def before(session: Session, step: Step) -> Session:
    earlier = session.clone()
    while earlier.last.number >= step.number:
        earlier.take_back()
    return earlier


def log(session: Session, seats: int, people: Collection[int], is_whole: bool = False) -> list[Json]:
    """A line is new if it follows the last choice that one of the people made."""
    asked = choices(session)
    first = 0 if is_whole or len(asked) <= _RECENT_CHOICES else asked[-_RECENT_CHOICES].number
    latest = next((step.number for step in reversed(asked) if step.frame[PLAYER] in people), 0)
    return [_line(line) | {"isNew": line.step >= latest > 0} for line in log_lines(session, seats, first)]


def changes(session: Session, seats: int, slot: int) -> list[Json]:
    """Each change to a slot that the seats could follow, with the choice before it and the cards that modified it."""
    found: list[Json] = []
    modifiers: list[Json] = []
    occasion = None
    for line in log_lines(session, seats):
        if line.slot == slot:
            found.append(_line(line) | {"after": occasion, "modifiers": modifiers})
        if line.tone != "change":
            occasion = line.text
        modifiers = [*modifiers, _line(line)] if line.slot == NOTE else []
    return found


def _line(line: LogLine) -> Json:
    return {"tone": "story" if line.is_narration else line.tone, "text": line.text, "cause": line.cause}
