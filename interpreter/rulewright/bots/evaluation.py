"""What a position is worth. Whole numbers only, so that every machine agrees."""

from collections.abc import Sequence
from functools import cache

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
        return _final_leads(state) if state.over else _early_leads(state)
    except RulesError:
        look.evaluation_failed = True
        return None


def check_hints(state: State) -> None:
    """Raise the fault of a hint that goes wrong in this position. Play never would, and bots would play blind."""
    for hint in state.rules.model.hints.values():
        state.evaluate(hint)


def _early_leads(state: State) -> list[int]:
    model = state.rules.model
    worths = [0] * model.players if model.outlook is None else state.evaluate(model.outlook)
    if not model.automata:
        return _leads(worths, model.allegiances, model.players)
    scores = state.automaton_scores
    sides = (*model.allegiances[: model.players], *[model.allegiances[seat] for seat in scores])
    return _leads([*worths, *[score * POINT_IN_HINTS for score in scores.values()]], sides, model.players)


def _leads(worths: Sequence[int], sides: tuple[int, ...], players: int) -> list[int]:
    """The players come first, and then any automata that compete. An opposing team weighs by its number of players."""
    if others := _others_if_each_is_alone(sides):
        total = sum(worths)
        return [worth - (total - worth) // others for worth in worths[:players]]
    opposing = [[worth for worth, side in zip(worths, sides, strict=True) if side != own] for own in sides[:players]]
    return [worth - sum(theirs) // max(len(theirs), 1) for worth, theirs in zip(worths, opposing, strict=False)]


@cache
def _others_if_each_is_alone(sides: tuple[int, ...]) -> int:
    return len(sides) - 1 if len(set(sides)) == len(sides) else 0


def _final_leads(state: State) -> list[int]:
    scores = dict(enumerate(state.scores)) | state.automaton_scores
    winners = [seat for seat in (*state.winners, *state.winning_automata) if seat in scores]
    shares, allegiances = state.level_sides if len(winners) > 1 else 1, state.rules.model.allegiances
    worths = [score * POINT_IN_HINTS + _WIN // shares * (seat in winners) for seat, score in scores.items()]
    # Joint winners are one side, whatever they were before.
    sides = tuple(-1 if seat in winners and shares == 1 else allegiances[seat] for seat in scores)
    return [lead if winners else lead - _WIN for lead in _leads(worths, sides, state.rules.players)]
