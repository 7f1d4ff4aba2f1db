"""The score, as far as those at the screen can work it out."""

from collections.abc import Sequence

from rulewright.engine import State
from rulewright.presentation.teams import scorers
from rulewright.presentation.verdict import verdict
from rulewright.web.json_routes import Json


def score_sheet(state: State, seats: int) -> Json:
    """Until the end, a line that depends on something hidden has no points, and an automaton has no score."""
    scoring, points = state.rules.model.scoring, state.known_breakdown(seats)
    automata = state.automaton_breakdown if state.over else {}
    sides = [*(list(side.seats) for side in scorers(state.observe(seats))), *([seat] for seat in automata)]
    by_seat: dict[int, Sequence[int | None]] = {**dict(enumerate(zip(*points.values(), strict=True))), **automata}
    columns = [by_seat.get(seat) for seat in range(max(by_seat, default=-1) + 1)]
    return {
        "sides": sides,
        "lines": [
            {"label": scoring.label_of(name), "points": [column[row] if column else None for column in columns]}
            for row, name in enumerate(points)
        ],
        "totals": [one and {"points": sum(filter(None, one)), "isPartial": None in one} for one in columns],
        "winners": [*state.winners, *state.winning_automata],
        "verdict": verdict(state) if state.over else None,
    }
