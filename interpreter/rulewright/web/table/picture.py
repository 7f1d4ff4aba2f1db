"""All that the page shows at one moment, from one `Observation`."""

from __future__ import annotations

from rulewright.engine.decision import Decision
from rulewright.engine.session import Session
from rulewright.runtime.frames import PLAYER
from rulewright.runtime.world import TURN
from rulewright.web.api import Json
from rulewright.web.match import Match
from rulewright.web.table import history, secrecy
from rulewright.web.table.areas import Areas
from rulewright.web.table.asking import Marks, question
from rulewright.web.table.looks import Looks
from rulewright.web.table.pieces import Pieces
from rulewright.web.table.scores import score_sheet
from rulewright.web.table.traces import Traces, traces_of


def picture(match: Match, stop: int | None = None) -> Json:
    """The game as it stands, or as the same people saw it before the choice numbered `stop`."""
    now, seats = match.state._session, secrecy.audience(match)
    stops = history.choices(now)
    is_past = stop is not None and 0 <= stop < len(stops)
    session = history.before(now, stops[stop]) if stop is not None and is_past else now
    decision = match.state.decision if secrecy.may_answer(match) and not is_past else None
    people = [seat for seat in match.humans if seats >> seat & 1]
    return position(session, seats, decision, is_traced=True) | {
        "playedBy": match.seats,
        "people": people,
        "handOver": None if is_past else secrecy.awaited(match),
        "log": history.log(session, seats, people),
        "stops": len(stops),
        "stop": stop if is_past else None,
        "canUndo": not is_past and secrecy.before_last_choice(match) is not None,
        "divergence": match.divergence and match.divergence.message,
        "fault": match.fault and secrecy.fault_words(match.fault, now),
    }


def position(session: Session, seats: int, decision: Decision | None, is_traced: bool = False) -> Json:
    """The table and the decision. Unless it `is_traced`, nothing depends on how the game came here."""
    sight = secrecy.sight_of(session, seats)
    looks, model = Looks(sight), sight.model
    pieces = Pieces(looks, Marks(decision), traces_of(session, looks) if is_traced else Traces())

    def holdings(seat: int | None) -> Json:
        areas = Areas(pieces, seat)
        return {"counters": areas.counters(), "columns": areas.columns()}

    phases = [] if session.is_over else sight.phases
    return {
        "title": session.game.title,
        "summary": model.pack.header.text_at("summary").strip(),
        "changes": [*(one.id for one in model.pack.expansions), *map("=".join, model.pack.sources.settings)],
        "phases": [model.effects[phase].label for phase in phases if phase != "game"],
        "turn": None if session.is_over else session.runner.slots[TURN],
        "asked": None if session.is_over else session.frame[PLAYER],
        "decision": decision and question(decision, pieces),
        "table": holdings(None),
        "seats": [looks.seat(seat) | holdings(seat) for seat in sight.all_seats],
        "score": score_sheet(session, seats),
    }
