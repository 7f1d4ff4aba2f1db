"""Tests a game's invariants."""

from rulewright.diagnostics import RulesError
from rulewright.engine.observation import seat_name
from rulewright.engine.session import Session


def check_invariants(session: Session) -> None:
    """Raise a `RulesError` if one does not hold."""
    with session as machine:
        unmet = machine.first_unmet(session.program.invariants, session.rules.players)
    if unmet:
        (name, routine), seat = [*session.rules.model.invariants.items()][unmet[0]], unmet[1]
        raise RulesError.at(routine.span, "invariant", f"`{name}` does not hold for {seat_name(seat)}.")
