"""What a position is worth. Whole numbers only, so that every machine agrees."""

from collections.abc import Sequence

from rulewright.bots.lookahead import Lookahead
from rulewright.diagnostics import RulesError
from rulewright.engine import State
from rulewright.model.scoring import POINT_IN_HINTS

_WIN = 20 * POINT_IN_HINTS
"""On top of the final margin: enough to prefer a sure win to a few more points."""


def leads(look: Lookahead) -> list[int] | None:
    """How far each player is ahead of the other sides' mean, in hundredths of a point; None if the rules go wrong."""
    state = look.state
    try:
        return _final_leads(state) if state.over else _leads(state, _outlooks(state), state.rules.model.allegiances)
    except RulesError:
        look.evaluation_failed = True
        return None


def check_hints(state: State) -> None:
    """Raise the fault of a hint that goes wrong in this position. Play never would, and bots would play blind."""
    for hint in state.rules.model.hints.values():
        state.evaluate(hint)


def _leads(state: State, worths: dict[int, int], sides: Sequence[int]) -> list[int]:
    """`worths` are by seat. An opposing team weighs by its number of players."""
    found = []
    for seat in range(state.rules.players):
        opposing = [worth for other, worth in worths.items() if sides[other] != sides[seat]]
        found.append(worths[seat] - sum(opposing) // max(len(opposing), 1))
    return found


def _outlooks(state: State) -> dict[int, int]:
    model = state.rules.model
    worths = dict(enumerate([0] * model.players if model.outlook is None else state.evaluate(model.outlook)))
    return worths | {seat: score * POINT_IN_HINTS for seat, score in state.automaton_scores.items()}


def _final_leads(state: State) -> list[int]:
    scores = dict(enumerate(state.scores)) | state.automaton_scores
    winners = [seat for seat in (*state.winners, *state.winning_automata) if seat in scores]
    shares, sides = state.level_sides if len(winners) > 1 else 1, state.rules.model.allegiances
    worths = {seat: score * POINT_IN_HINTS + _WIN // shares * (seat in winners) for seat, score in scores.items()}
    if winners and shares == 1:  # joint winners are one side, whatever they were before
        sides = tuple(-1 if seat in winners else side for seat, side in enumerate(sides))
    return [lead if winners else lead - _WIN for lead in _leads(state, worths, sides)]
