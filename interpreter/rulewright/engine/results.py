"""Scores and winners."""

from rulewright.engine.session import Session
from rulewright.model.declarations import Routine
from rulewright.runtime.world import WINNERS


def _by_seat(session: Session, routine: Routine) -> list[int]:
    program = session.game._program
    with session.reading() as runner:
        return [program.value(runner, routine, seat) for seat in range(session.game.players)]


def breakdown(session: Session) -> dict[str, list[int]]:
    """Each scoring line's points, by seat."""
    return {name: _by_seat(session, line) for name, line in session.game.model.scoring.lines.items()}


def scores(session: Session) -> list[int]:
    """In a game without scoring lines, whoever has won scores 1."""
    if lines := breakdown(session):
        return [sum(points) for points in zip(*lines.values(), strict=True)]
    return [int(seat in (session.runner.slots[WINNERS] or ())) for seat in range(session.game.players)]


def winners(session: Session) -> list[int]:
    if not session.is_over:
        return []
    if declared := session.runner.slots[WINNERS]:
        return list(declared)
    scoring = session.game.model.scoring
    ranks = list(zip(scores(session), *(_by_seat(session, tie) for tie in scoring.tie_breaks.values()), strict=True))
    may_win = _by_seat(session, scoring.wins_if) if scoring.wins_if else [True] * len(ranks)
    best = max((rank for rank, allowed in zip(ranks, may_win, strict=True) if allowed), default=None)
    return [seat for seat, rank in enumerate(ranks) if rank == best and may_win[seat]]
