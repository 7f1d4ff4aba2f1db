"""Plays a failed game again, to save it with the move that fails."""

from pathlib import Path

from rulewright.diagnostics import RulesError
from rulewright.engine import State
from rulewright.lab.plan import GIVEN, Plan, RuleVariant
from rulewright.lab.playing import GameResult, finish
from rulewright.packs.overwriting import Output, holding

_MOST_MOVES_OF_AN_ENDLESS_GAME = 2_000


def save_failure(plan: Plan, version: int, failure: GameResult, folder: Path) -> Path | None:
    """None if the game does not fail again, as with a bot that thinks by the clock."""
    if (state := _at_the_fault(plan, plan.rules[version], failure)) is None:
        return None
    name = f"{state.rules.id}-seed-{failure.seed}" + (f"-rules-{version}" if version else "")
    text = state.save_text(path := folder / f"{name}.json")
    return Output(path, holding(text)).write(text, make_folders=True)


def _at_the_fault(plan: Plan, rules: RuleVariant, failure: GameResult) -> State | None:
    try:
        state = rules.started(failure.seed)
    except RulesError:
        # A game without a move is all that can be saved of one whose setup goes wrong.
        return rules.game.blank(failure.seed % 2**64, GIVEN if rules.given else None)
    start = state.length
    try:
        finish(state, plan, rules, failure.bots, failure.seed)
        _ = state.winners, state.scores  # the fault may lie in the scoring
    except RulesError as error:
        if error.diagnostics[0].code == "endless":
            state.rewind(start + _MOST_MOVES_OF_AN_ENDLESS_GAME)
        return state
    return None
