"""Gathers the lines of the log into moves, each with a headline."""

import re
from collections.abc import Iterable
from dataclasses import dataclass, field

from rulewright.engine import LogLine, events
from rulewright.presentation.plain_words import without_coordinates


@dataclass
class Move:
    """What one seat did in a row, and what came of it. What the rules did by themselves has no seat."""

    seat: int | None
    lines: list[LogLine] = field(default_factory=list)

    @property
    def is_heading(self) -> bool:
        return self.lines[0].tone == "phase"

    @property
    def headline(self) -> str:
        """The answers without their questions; or if none tells anything, the first thing that came of them."""
        following = [*self.lines[1:], None]
        answers = (_answer_in(*pair) for pair in zip(self.lines, following, strict=True) if pair[0].tone == "choice")
        first = next((line for line in self.lines if line.tone == "change"), self.lines[0])
        words = " · ".join(dict.fromkeys(filter(None, answers))) or without_coordinates(first.text)
        return words[:1].upper() + words[1:]


def _answer_in(line: LogLine, following: LogLine | None) -> str:
    """A "yes" stands for its question, and a "no" or a bare number for nothing. A cell goes by what is put there."""
    *asked, answer = re.split(r"[?.]\)? ", re.sub(r"^[^:?]*: ", "", line.text))
    if answer == "Yes":
        return asked[0] if asked else ""
    if answer == "No" or (asked and answer.isdecimal()):
        return ""
    moved = following.text.partition(": ")[0] if following and isinstance(following.event, events.Moved) else ""
    return without_coordinates(answer) or moved


def moves_in(lines: Iterable[LogLine]) -> list[Move]:
    """A turn that has nothing in it yet is left out."""
    moves: list[Move] = []
    for line in lines:
        event, last = line.event, moves[-1] if moves else None
        if isinstance(event, events.TurnChanged):
            moves.append(Move(event.after))
        elif line.tone == "phase":
            moves.append(Move(None, [line]))
        elif line.tone == "choice" and isinstance(event, events.Answered):
            if last is None or last.seat != event.question.seat:
                moves.append(Move(event.question.seat))
            moves[-1].lines.append(line)
        elif last is None or (last.lines and last.is_heading):
            moves.append(Move(None, [line]))
        else:
            last.lines.append(line)
    return [move for move in moves if move.lines]
