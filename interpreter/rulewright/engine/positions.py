"""A position as plain data, for the save of a resampled state, which no game from the start leads to.

It has the slots, and for each paused effect the line at which it waits and the values that it holds.
"""

import hashlib
import json
from collections import Counter
from typing import Any

from rulewright.diagnostics import limits
from rulewright.engine.session import Session
from rulewright.ir.value_types import holds
from rulewright.runtime.frames import END, RESUMING, Frame, Point, stack_of


def _points_by_key(session: Session) -> dict[str, Point]:
    found, uses = {}, Counter[str]()
    for point in (*session.program.points, RESUMING):
        lines = (f"{span.file.layer}:{span.line}:{span.column}" for span in filter(None, (point.span, *point.callers)))
        uses[key := " ".join([*lines, str(point.waits_for), *map(repr, point.variables)])] += 1
        found[f"{key} #{uses[key]}"] = point
    return found


def _checksum(slots: object, frames: object) -> str:
    return hashlib.sha256(json.dumps([slots, frames]).encode()).hexdigest()


def position_of(session: Session) -> dict[str, Any]:
    keys, slots = {point: key for key, point in _points_by_key(session).items()}, session.machine.slots.copy()
    frames = [[keys[point], *rest] for point, _, *rest in stack_of(session.frame) if point is not END[0]]
    return {"slots": slots, "frames": frames, "checksum": _checksum(slots, frames)}


def stand_in(session: Session, position: dict[str, Any]) -> bool:
    """Put a blank game in a position. False if that is damaged, or is not one of these rules."""
    slots, frames, points = position["slots"], position["frames"], _points_by_key(session)
    initial = session.program.layout.initial
    if position["checksum"] != _checksum(slots, frames) or len(slots) != len(initial):
        return False
    if not _is_plain([slots, frames]):
        return False
    frame: Frame = END
    for key, risky, player, *values in map(_frozen, reversed(frames)):
        point = points.get(key)
        if not point or len(values) != len(point.variables) or not all(map(holds, point.variables, values)):
            return False
        frame = (point, frame, risky, player, *values)
    slots, tables, pieces = _frozen(slots), session.machine.tables, session.program.layout.ranges[None]
    # The core checks every value that it uses, but for the numbers in these two columns.
    numbers = (slots[column + piece] for column in (tables.place, tables.seen) for piece in pieces)
    if not all(type(number) is int and 0 <= number < 2**32 for number in numbers):
        return False
    session.machine.slots.replace(slots)
    session.imagined_past = []
    session.stand_at(frame, session.last)
    return True


def _is_plain(value: object) -> bool:
    if isinstance(value, list):
        return all(map(_is_plain, value))
    return limits.LEAST_INTEGER <= value <= limits.INTEGER if isinstance(value, int) else isinstance(value, str | None)


def _frozen(value: Any) -> Any:
    return tuple(map(_frozen, value)) if isinstance(value, list) else value
