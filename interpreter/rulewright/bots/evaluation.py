"""What a position is worth. Whole numbers only, so that every machine agrees."""

from rulewright.bots.lookahead import Lookahead
from rulewright.diagnostics import RulesError
from rulewright.engine import State
from rulewright.model.scoring import POINT_IN_HINTS

_WIN = 20 * POINT_IN_HINTS
"""On top of the final margin: enough to prefer a sure win to a few more points."""


def leads(look: Lookahead) -> list[int] | None:
    """How far each seat is ahead of the others' mean, in hundredths of a point; None if the rules go wrong."""
    try:
        worths = _worths(look.state)
    except RulesError:
        look.evaluation_failed = True
        return None
    if len(worths) == 1:
        return worths
    total, others = sum(worths), len(worths) - 1
    return [worth - (total - worth) // others for worth in worths]


def check_hints(state: State) -> None:
    """Raise the fault of a hint that goes wrong in this position. Play never would, and bots would play blind."""
    for hint in state.rules.model.hints.values():
        state.evaluate(hint)


def _worths(state: State) -> list[int]:
    if not state.over:
        outlook = state.rules.model.outlook
        return [0] * state.rules.players if outlook is None else state.evaluate(outlook)
    winners = state.winners
    prizes = [
        _WIN // len(winners) if seat in winners else 0 if winners else -_WIN for seat in range(state.rules.players)
    ]
    return [score * POINT_IN_HINTS + prize for score, prize in zip(state.scores, prizes, strict=True)]
