"""The score, as far as those at the screen can work it out."""

from __future__ import annotations

from rulewright.diagnostics import RulesError, listed
from rulewright.engine import results
from rulewright.engine.observation import seat_name
from rulewright.engine.session import Session
from rulewright.model.declarations import Routine
from rulewright.runtime.signals import Horizon
from rulewright.web.api import Json
from rulewright.web.table.secrecy import sight_of

_ANY_OTHER = 97


def score_sheet(session: Session, seats: int) -> Json:
    """Until the end, a line that depends on something hidden has no points."""
    scoring, players = session.game.model.scoring, range(session.game.players)
    if session.is_over:
        points: dict[str, list[int | None]] = {name: [*row] for name, row in results.breakdown(session).items()}
    else:
        points = {name: [_seen(session, line, one, seats) for one in players] for name, line in scoring.lines.items()}
    columns = list(zip(*points.values(), strict=True))
    return {
        "lines": [{"label": scoring.label_of(name), "points": row} for name, row in points.items()],
        "totals": [{"points": sum(filter(None, column)), "isPartial": None in column} for column in columns],
        "winners": results.winners(session),
        "verdict": _verdict(session) if session.is_over else None,
    }


def _seen(session: Session, line: Routine, player: int, seats: int) -> int | None:
    """The rules take an announced counter for public, though its total is not shown. So it is tried at two values."""
    sight, found = sight_of(session, seats), set()
    unseen = [slot for slot in sight._layout.secret_slots if not sight._sees(slot) and type(sight._slots[slot]) is int]
    for stand_in in (0, _ANY_OTHER) if unseen else (0,):
        try:
            with session.reading() as runner:
                for slot in unseen:
                    runner.put(slot, stand_in)
                runner.eye = seats
                found.add(session.game._program.value(runner, line, player))
        except (Horizon, RulesError):  # a line need not make sense before the end
            return None
        finally:
            session.runner.eye = 0
    return found.pop() if len(found) == 1 else None


def _verdict(session: Session) -> str:
    winners, scores = results.winners(session), results.scores(session)
    if not winners:
        return "Nobody wins."
    if len(winners) == session.game.players > 1:
        return "The game is a draw."
    verdict = f"{listed(map(seat_name, winners))} {'wins' if len(winners) == 1 else 'share the win'}."
    is_by_tie_break = session.game.model.scoring.lines and len(winners) < scores.count(max(scores))
    return verdict + (" A tie-break decided it." if is_by_tie_break else "")
