"""Tests a game's invariants."""

from rulewright.diagnostics import RulesError
from rulewright.engine.observation import seat_name
from rulewright.engine.session import Session


def check_invariants(session: Session) -> None:
    """Raise a `RulesError` if one does not hold."""
    with session as machine:
        for name, routine in session.rules.model.invariants.items():
            holds = machine.for_each_seat(session.program.functions[routine], session.rules.players)
            if not all(holds):
                message = f"`{name}` does not hold for {seat_name([*map(bool, holds)].index(False))}."
                raise RulesError.at(routine.span, "invariant", message)
