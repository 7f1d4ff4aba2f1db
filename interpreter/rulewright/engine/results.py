"""Scores and winners."""

from contextlib import suppress

from rulewright.diagnostics import RulesError
from rulewright.engine.read_tracking import tracking_reads
from rulewright.engine.session import Session
from rulewright.model.declarations import Routine
from rulewright.runtime.exceptions import Horizon
from rulewright.runtime.machine import REAL_PLAY, Mode
from rulewright.runtime.static_tables import WINNERS


def by_seat(session: Session, routine: Routine) -> list[int]:
    with session.reading() as machine:
        return [session.program.value(machine, routine, seat) for seat in range(session.rules.players)]


def breakdown(session: Session) -> dict[str, list[int]]:
    """Each scoring line's points, by seat."""
    return {name: by_seat(session, line) for name, line in session.rules.model.scoring.lines.items()}


def known_breakdown(session: Session, seats: int) -> dict[str, list[int | None]]:
    """The same, with None for the points that these seats cannot work out from what they see."""
    lines, players = session.rules.model.scoring.lines.items(), range(session.rules.players)
    return {name: [_known_points(session, line, player, seats) for player in players] for name, line in lines}


def _known_points(session: Session, line: Routine, player: int, seats: int) -> int | None:
    """The rules may read an `announced` total without a horizon, so the slots that they read are checked as well."""
    viewers = session.program.layout.tables.secret_slots
    # A scoring line need not make sense before the end, so a fault in one only makes it unknown.
    with suppress(Horizon, RulesError), session.reading() as machine, tracking_reads(machine) as read:
        machine.mode = Mode(observers=seats)
        try:
            points: int = session.program.value(machine, line, player)
        finally:
            machine.mode = REAL_PLAY
        if all(viewers.get(slot, seats) & seats == seats for slot in read):
            return points
    return None


def scores(session: Session) -> list[int]:
    """In a game without scoring lines, whoever has won scores 1."""
    if lines := breakdown(session):
        return [sum(points) for points in zip(*lines.values(), strict=True)]
    return [int(seat in (session.machine.slots[WINNERS] or ())) for seat in range(session.rules.players)]


def winners(session: Session) -> list[int]:
    if not session.is_over:
        return []
    if declared := session.machine.slots[WINNERS]:
        return list(declared)
    scoring = session.rules.model.scoring
    ranks = list(zip(scores(session), *(by_seat(session, tie) for tie in scoring.tie_breaks.values()), strict=True))
    may_win = by_seat(session, scoring.wins_if) if scoring.wins_if else [True] * len(ranks)
    best = max((rank for rank, allowed in zip(ranks, may_win, strict=True) if allowed), default=None)
    return [seat for seat, rank in enumerate(ranks) if rank == best and may_win[seat]]
