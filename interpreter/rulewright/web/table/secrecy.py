"""Whose view the page shows, and what may be taken back. A set of seats is a number with a bit for each."""

from rulewright.diagnostics import RulesError
from rulewright.engine import State
from rulewright.presentation import undo
from rulewright.web.match import Match, has_secrets
from rulewright.web.table.viewpoint import Viewpoint


def viewpoint(match: Match) -> Viewpoint:
    """That of the people at the designer's screen."""
    state, seating, seats = match.state, match.seating, match.screen.audience(match.state)
    may_answer = state.chooser in seating.humans and awaited(match) is None
    people = [seat for seat in seating.humans if seats >> seat & 1]
    return Viewpoint(state, seats, seating.names, people, state if may_answer else None)


def awaited(match: Match) -> int | None:
    return match.screen.awaited(match.state)


def fault_words(error: RulesError, state: State) -> str:
    """A fault's message may name any hidden piece, so a game with secrets gives only its location."""
    fault = error.diagnostics[0]
    where = f"The rules went wrong at {fault.span}: {fault.span.source_line.strip()}"
    if has_secrets(state):
        return f"{where}\nThe whole message may name a secret, so it is in the terminal that runs the studio."
    return f"{where}\n{fault.message} {fault.hint or ''}".strip()


def before_last_choice(match: Match) -> State | None:
    """The game as it was when a person last chose, unless the people may have learnt something since."""
    last = undo.last_choice(match.state, match.seating)
    if last is None or undo.is_revealed_since(match.state, last, match.seating):
        return None
    return undo.before(match.state, last)
