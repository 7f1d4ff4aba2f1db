"""Says who won."""

from rulewright.diagnostics import listed
from rulewright.engine import State
from rulewright.engine.observation import seat_name


def verdict(state: State) -> str:
    """For a game that is over."""
    winners, scores = state.winners, state.scores
    if not winners:
        return "Nobody wins."
    if len(winners) == state.rules.players > 1:
        return "The game is a draw."
    words = f"{listed(map(seat_name, winners))} {'wins' if len(winners) == 1 else 'share the win'}."
    is_by_tie_break = state.rules.model.scoring.lines and len(winners) < scores.count(max(scores))
    return words + (" A tie-break decided it." if is_by_tie_break else "")
