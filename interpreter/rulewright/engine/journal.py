"""The one decoder of the journal. It turns writes into events afterwards, so play does no work for them."""

from collections.abc import Iterator
from typing import Any

from rulewright.core.bytecode import CONTEXT, DRAWS, FIRST_PLAYER, NOTE, PLAYER, POINT, TURN
from rulewright.engine import events
from rulewright.engine.events import Cause, GameEvent
from rulewright.engine.projection import phases_in
from rulewright.engine.session import Session, Step
from rulewright.model.declarations import Kind
from rulewright.runtime.question import Question
from rulewright.runtime.static_tables import QUIET

_Head = tuple[int, int, Cause | None, bool]
"""The fields that every event starts with."""


def replay(past: Session, since: int) -> Iterator[GameEvent]:
    """Rewind a session, and go forwards again through its steps from `since` on.

    At an `Answered`, the session stands just before that answer. At any other event, its slots are as that event left
    them. When all have been given, it stands where it stood.
    """
    slots, steps, end = past.machine.slots, past.steps_since(since), (past.frame, past.last)
    redo: list[list[tuple[int, Any]]] = []
    for step in reversed(steps):
        redo.append(writes := [])
        for slot, before in reversed(step.journal):
            writes.append((slot, slots[slot]))
            slots[slot] = before
    everyone = past.machine.tables.everyone
    cause, is_quiet = _circumstances(slots[CONTEXT])
    for step in steps:
        if step.previous:
            past.stand_at(step.frame, step.previous)
            yield answer_of(step, everyone, cause, is_quiet)
        if step.read_audience != everyone:
            yield events.ReadSecret(step.number, step.read_audience, cause, is_quiet)
        for slot, value in reversed(redo.pop()):
            before, slots[slot] = slots[slot], value
            if slot == CONTEXT:
                cause, is_quiet = _circumstances(value)
            if event := _decoded(past, (step.number, everyone, cause, is_quiet), slot, before, value):
                yield event
    past.stand_at(*end)


def answer_of(step: Step, everyone: int, cause: Cause | None = None, is_quiet: bool = False) -> events.Answered:
    audience, (frame, answer) = everyone, step.any_time or (step.frame, step.answer)
    if frame[POINT].question.secret:
        audience = 0 if frame[POINT].question.is_shuffle else 1 << frame[PLAYER]
    head, interrupted = (step.number, audience, cause, is_quiet), Question(step.frame) if step.any_time else None
    return events.Answered(*head, Question(frame), answer, step.is_chance, step.was_asked, interrupted)


def _circumstances(context: tuple[Any, ...]) -> tuple[Cause | None, bool]:
    causes = [Cause(name, piece) for kind, name, piece in context if kind == "rule"]
    return causes[-1] if causes else None, QUIET in context


def _decoded(session: Session, head: _Head, slot: int, before: Any, after: Any) -> GameEvent | None:
    """None for a write that only keeps the engine's own books."""
    layout, tables, pieces = session.program.layout, session.machine.tables, session.program.layout.ranges[None]
    step, everyone, cause, is_quiet = head
    if slot == CONTEXT:
        if len(after) > len(before) and phases_in(after[-1:], layout.model):
            *outer, phase = phases_in(after, layout.model)
            return events.PhaseBegan(*head, phase, tuple(outer))
    elif found := layout.variables.get(slot):
        viewers = layout.tables.secret_slots.get(slot, everyone)
        audience = everyone if found[0].announced else viewers
        if (
            isinstance(kind := getattr(found[0], "lies_on", None) if found[3] else found[0].holder, Kind)
            and kind.apparent is not kind
        ):
            audience &= session.machine.slots[tables.seen + found[1]]  # only its subkind has this
        return events.Changed(step, audience, cause, is_quiet, *found, before, after, viewers)
    elif slot == NOTE:
        return _noted(head, after)
    elif slot == TURN:
        return events.TurnChanged(*head, before, after)
    elif slot - tables.place in pieces:
        return events.Moved(*head, slot - tables.place, before, after)
    elif slot - tables.owner in pieces:
        return events.OwnerChanged(*head, slot - tables.owner, before, after)
    elif slot - tables.seen in pieces and after & ~before:
        return events.Revealed(*head, slot - tables.seen, after & ~before)
    return None


def _noted(head: _Head, note: tuple[Any, ...]) -> GameEvent:
    match note:
        case "told", words, reader:
            return events.Told(head[0], head[1] if reader is None else 1 << reader, head[2], head[3], words)
        case "shown", piece, player:
            return events.Shown(*head, piece, player)
        case "shuffled", zone:
            return events.Shuffled(*head, zone)
    _, ability, piece, name, (form, before), (_, after) = note
    return events.Modified(*head, Cause(ability, piece), name, form, before, after)


def net_changes(earlier: Session, later: Session) -> tuple[list[events.Changed], int]:
    """How a position differs from an earlier one of its game: the state that changed, and how many other things did."""
    layout, tables = later.program.layout, later.machine.tables
    before, after = earlier.machine.slots, later.machine.slots
    written = {slot for step in later.steps_since(earlier.last.number + 1) for slot, _ in step.journal}
    changes, others = [], 0
    for slot in sorted(written - {NOTE, FIRST_PLAYER, DRAWS}):
        old, new = before[slot], after[slot]
        is_reordered = slot in layout.places and sorted(old) == sorted(new)
        is_knowledge = any(slot - column in layout.ranges[None] for column in (tables.seen, tables.pool))
        if old == new or is_reordered or is_knowledge:
            continue
        event = _decoded(later, (later.last.number, tables.everyone, None, False), slot, old, new)
        if isinstance(event, events.Changed):
            changes.append(event)
        else:
            others += 1
    return changes, others
