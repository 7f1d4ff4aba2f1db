"""Tests a game's invariants at every decision.

Working them all out each time costs many times as much as playing. So each notes the slots that it read, and is worked
out again only when the journal shows that one of those has changed.
"""

from __future__ import annotations

from dataclasses import dataclass
from typing import Any, cast

from rulewright.diagnostics import RulesError
from rulewright.engine.observation import seat_name
from rulewright.engine.session import Session
from rulewright.model.declarations import Routine
from rulewright.runtime.frames import Slots

_FAIR_TRIAL = 20
_COST_OF_NOTING = 3


class _NotingSlots:
    """Stands in for the slots, and notes which are read."""

    def __init__(self, slots: Slots) -> None:
        self.slots = slots
        self.read: set[int] = set()

    def __getitem__(self, at: Any) -> Any:
        if at.__class__ is slice:
            self.read.update(range(at.start, at.stop))
        else:
            self.read.add(at)
        return self.slots[at]

    def __setitem__(self, at: int, value: Any) -> None:
        self.slots[at] = value


@dataclass
class _Check:
    name: str
    routine: Routine
    seat: int
    read: set[int] | None = None
    runs: int = 0


class InvariantWatch:
    """Follows one game forwards. Call it at each decision."""

    def __init__(self, session: Session) -> None:
        invariants = session.game.model.invariants.items()
        self.checks = [_Check(*invariant, seat) for invariant in invariants for seat in range(session.game.players)]
        self.next_step = session.last.number + 1
        self.calls = 0

    def __call__(self, session: Session) -> None:
        changed = {slot for step in session.steps_since(self.next_step) for slot, _ in step.journal}
        self.next_step, self.calls = session.last.number + 1, self.calls + 1
        with session.reading():
            for check in self.checks:
                if (check.read is None or not changed.isdisjoint(check.read)) and not self._holds(session, check):
                    message = f"`{check.name}` does not hold for {seat_name(check.seat)}."
                    raise RulesError.at(check.routine.span, "invariant", message)

    def _holds(self, session: Session, check: _Check) -> bool:
        runner, slots = session.runner, session.runner.slots
        runner.refill()
        check.read = None
        # Noting is slow, so it does not pay for an invariant whose slots change most of the time.
        if check.runs < _FAIR_TRIAL or check.runs * _COST_OF_NOTING < self.calls:
            noting = _NotingSlots(slots)
            runner.slots, check.read, check.runs = cast(Slots, noting), noting.read, check.runs + 1
        try:
            return bool(session.game._program.value(runner, check.routine, check.seat))
        finally:
            runner.slots = slots


def check_history(session: Session) -> None:
    """Go through a game again from its start, and raise for the first invariant that it breaks."""
    again, answers = session.clone(), []
    while again.last.previous:
        answers.append(again.take_back().answer)
    watch = InvariantWatch(again)
    again.retrace(answers[::-1], None, watch)
    watch(again)
