"""What the table shows that only the moves tell: where a piece was sent, and what has changed in this turn."""

from __future__ import annotations

from collections.abc import Iterator
from dataclasses import dataclass, field

from rulewright.compiler.layout import keys_of
from rulewright.engine.session import Session, Step
from rulewright.model.declarations import Zone
from rulewright.runtime.frames import PLAYER, POINT
from rulewright.runtime.world import TURN
from rulewright.web.table.looks import Looks


@dataclass
class Traces:
    visitors: dict[int, list[int]] = field(default_factory=dict)
    """For a piece, those that were sent to it."""
    changed: set[int] = field(default_factory=set)
    """The slots that have had another value in this turn."""


def traces_of(session: Session, looks: Looks) -> Traces:
    traces = Traces(changed=_changed(session) if looks.passing and not session.is_over else set())
    for zone, hosts in looks.entries("visits").items():
        for visitor, host in _visits(session, looks, _seen_in(looks, zone), _seen_in(looks, hosts.text)):
            traces.visitors.setdefault(host, []).insert(0, visitor)
    return traces


def _backwards(session: Session) -> Iterator[Step]:
    step: Step | None = session.last
    while step:
        yield step
        step = step.previous


def _changed(session: Session) -> set[int]:
    found: set[int] = set()
    for step in _backwards(session):
        for slot, before in reversed(step.journal):
            if slot == TURN:
                return found
            if before != session.runner.slots[slot]:
                found.add(slot)
    return found


def _seen_in(looks: Looks, name: str) -> set[int]:
    sight, zone = looks.sight, looks.sight.model.names.get(name)
    if not isinstance(zone, Zone):
        return set()
    layout = sight._layout
    places = (layout.columns[zone, key] + holder for key in keys_of(zone) for holder in layout.holders(zone.holder))
    return {piece for place in places for piece in sight._slots[place] if sight.component(piece)}


def _visits(session: Session, looks: Looks, visitors: set[int], hosts: set[int]) -> Iterator[tuple[int, int]]:
    """Each visitor with the host that its owner had openly chosen last, in the turn in which it arrived."""
    world, slots = looks.sight._world, looks.sight._slots
    untraced = {world.place + piece: piece for piece in visitors}
    arrived: list[int] = []
    for step in _backwards(session):
        if not (untraced or arrived):
            return
        for slot, _ in reversed(step.journal):
            if slot == TURN:
                arrived = []
            elif slot in untraced:
                arrived.append(untraced.pop(slot))
        asked = step.frame[POINT].question
        if asked and asked.form == "piece" and not asked.secret and step.answer in hosts:
            yield from ((piece, step.answer) for piece in arrived if slots[world.owner + piece] == step.frame[PLAYER])
            arrived = []
