"""The score, as far as those at the screen can work it out."""

from rulewright.engine import State
from rulewright.presentation.verdict import verdict
from rulewright.web.json_routes import Json


def score_sheet(state: State, seats: int) -> Json:
    """Until the end, a line that depends on something hidden has no points."""
    scoring, points = state.rules.model.scoring, state.known_breakdown(seats)
    columns = zip(*points.values(), strict=True)
    return {
        "lines": [{"label": scoring.label_of(name), "points": row} for name, row in points.items()],
        "totals": [{"points": sum(filter(None, column)), "isPartial": None in column} for column in columns],
        "winners": state.winners,
        "verdict": verdict(state) if state.over else None,
    }
