"""Tests a game's invariants at every decision.

Working them all out each time costs many times as much as playing. So each notes the slots that it read, and is worked
out again only when the journal shows that one of those has changed.
"""

from contextlib import nullcontext
from dataclasses import dataclass

from rulewright.diagnostics import RulesError
from rulewright.engine.observation import seat_name
from rulewright.engine.read_tracking import tracking_reads
from rulewright.engine.session import Session
from rulewright.model.declarations import Routine

_RUNS_ALWAYS_TRACKED = 20
_COST_OF_TRACKING = 3


@dataclass
class _Invariant:
    name: str
    routine: Routine
    seat: int
    read: set[int] | None = None
    tracked_runs: int = 0


class InvariantWatch:
    """Follows one game forwards. Each call raises a `RulesError` if an invariant does not hold by then."""

    def __init__(self, session: Session) -> None:
        invariants, players = session.rules.model.invariants.items(), range(session.rules.players)
        self._invariants = [_Invariant(*invariant, seat) for invariant in invariants for seat in players]
        self._session, self._next_step, self._calls = session, 0, 0

    def __call__(self) -> None:
        session = self._session
        steps = session.steps_since(self._next_step) if self._calls else ()
        changed = {slot for step in steps for slot, _ in step.journal}
        self._next_step, self._calls = session.last.number + 1, self._calls + 1
        with session.locating_faults():
            for invariant in self._invariants:
                if (invariant.read is None or not changed.isdisjoint(invariant.read)) and not self._holds(invariant):
                    message = f"`{invariant.name}` does not hold for {seat_name(invariant.seat)}."
                    raise RulesError.at(invariant.routine.span, "invariant", message)

    def _holds(self, invariant: _Invariant) -> bool:
        machine, runs = self._session.machine, invariant.tracked_runs
        machine.reset_budget()
        # Tracking is slow, so it does not pay for an invariant whose slots change most of the time.
        is_tracked = runs < _RUNS_ALWAYS_TRACKED or runs * _COST_OF_TRACKING < self._calls
        invariant.tracked_runs += is_tracked
        with tracking_reads(machine) if is_tracked else nullcontext() as invariant.read:
            return bool(self._session.program.value(machine, invariant.routine, invariant.seat))
