"""Gathers the lines of the log into moves, each with a headline."""

import re
from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field

from rulewright.engine import LogLine, events
from rulewright.presentation.plain_words import without_coordinates


@dataclass
class Move:
    """What one seat did in a row, and what came of it. What the rules did by themselves has no seat."""

    seat: int | None
    lines: list[LogLine] = field(default_factory=list)

    @property
    def headline(self) -> str:
        """The answers without their questions, or the phases that began; or else the first thing that happened."""
        if self.seat is None:
            parts = [line.text for line in self.lines if line.tone == "phase" and not line.text.endswith(", continued")]
        else:
            parts = [
                _answer_in(line, self.lines[n + 1 :]) for n, line in enumerate(self.lines) if line.tone == "choice"
            ]
        first = next((line for line in self.lines if line.tone == "change"), self.lines[0])
        words = " · ".join(dict.fromkeys(filter(None, parts))) or without_coordinates(first.text)
        return words[:1].upper() + words[1:]


def _answer_in(line: LogLine, later: Sequence[LogLine]) -> str:
    """A "yes" stands for its question, and a cell for what is put there. No number or resource is named."""
    *asked, answer = re.split(r"[?.]\)? ", re.sub(r"^[^:?]*: ", "", line.text))
    if answer == "Yes":
        return asked[0] if asked else ""
    counters = (one.event.variable.id for one in later if isinstance(one.event, events.Changed))
    is_resource = (
        isinstance(event := line.event, events.Answered) and event.question.form == "name" and event.answer in counters
    )
    if answer == "No" or (asked and answer.isdecimal()) or is_resource:
        return ""
    moved = (one.text.partition(": ")[0] for one in later if isinstance(one.event, events.Moved))
    return without_coordinates(answer) or next(moved, "")


def moves_in(lines: Iterable[LogLine]) -> list[Move]:
    """A turn that has nothing in it yet is left out."""
    moves: list[Move] = []
    for line in lines:
        seat = moves[-1].seat if moves else None
        match line.event:
            case events.TurnChanged():
                seat = line.event.after
            case events.PhaseBegan():
                seat = None
            case events.Answered() if line.tone == "choice":
                seat = line.event.question.seat
        if not moves or seat != moves[-1].seat or line.tone == "turn":
            moves.append(Move(seat))
        if line.tone != "turn":
            moves[-1].lines.append(line)
    return [move for move in moves if move.lines]
