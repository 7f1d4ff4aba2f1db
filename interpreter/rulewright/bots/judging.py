"""What a position is worth. Whole numbers only, so that every machine agrees."""

from rulewright.bots.lookahead import Lookahead
from rulewright.diagnostics import RulesError
from rulewright.engine import results
from rulewright.engine.faults import RULE_FAULTS
from rulewright.engine.session import Session
from rulewright.model.hints import POINT_IN_HINTS

_WIN = 20 * POINT_IN_HINTS
"""On top of the final margin: enough to prefer a sure win to a few more points."""


def can_judge_early(look: Lookahead) -> bool:
    """Without scoring lines or hints, only the end of a game says anything."""
    return look.session.game.model.outlook is not None


def leads(look: Lookahead) -> list[int] | None:
    """How far each seat is ahead of the others' mean, in hundredths of a point; none if the rules go wrong."""
    try:
        worths = _final_worths(look) if look.is_over else _outlooks(look)
    except (RulesError, *RULE_FAULTS):
        look.defied_judgement = True
        return None
    if len(worths) == 1:
        return worths
    total, others = sum(worths), len(worths) - 1
    return [worth - (total - worth) // others for worth in worths]


def check_hints(session: Session) -> None:
    """Raise the fault of a hint that goes wrong in the real position. Play never would, and bots would play blind."""
    game = session.game
    with session.reading() as runner:
        for hint in game.model.hints.values():
            for seat in range(game.players):
                game._program.value(runner, hint, seat)


def _outlooks(look: Lookahead) -> list[int]:
    game, runner = look.session.game, look.runner
    if (outlook := game.model.outlook) is None:
        return [0] * game.players
    runner.refill()
    return [game._program.value(runner, outlook, seat) for seat in range(game.players)]


def _final_worths(look: Lookahead) -> list[int]:
    ended = look.session.clone()
    ended.frame = look.frame
    winners = results.winners(ended)
    prizes = [_WIN // len(winners) if seat in winners else 0 if winners else -_WIN for seat in range(look.players)]
    return [score * POINT_IN_HINTS + prize for score, prize in zip(results.scores(ended), prizes, strict=True)]
