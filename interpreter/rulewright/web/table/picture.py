"""All that the page shows at one moment, from one `Observation`."""

from collections.abc import Sequence

from rulewright.engine import Decision, State
from rulewright.faces import ICONS
from rulewright.presentation import undo
from rulewright.presentation.moves import Move
from rulewright.presentation.scene import cell_in_mind, piece_in_hand
from rulewright.presentation.seating import Seating
from rulewright.web.json_routes import Json
from rulewright.web.match import Match
from rulewright.web.table import bot_names, history, secrecy
from rulewright.web.table.areas import Areas
from rulewright.web.table.looks import Looks
from rulewright.web.table.marks import Marks
from rulewright.web.table.news import news_of, since_own_move
from rulewright.web.table.piece_faces import Pieces
from rulewright.web.table.prompts import question
from rulewright.web.table.scores import score_sheet
from rulewright.web.table.traces import Traces, traces_of
from rulewright.web.table.viewpoint import Viewpoint


def picture(match: Match, stop: int | None = None) -> Json:
    """For the designer's own table."""
    game = seen_from(secrecy.viewpoint(match), stop)
    is_past = game["stop"] is not None
    return game | {
        "handOver": None if is_past else secrecy.awaited(match),
        "canUndo": not is_past and secrecy.before_last_choice(match) is not None,
        "divergence": match.divergence and match.divergence.message,
        "fault": match.fault and secrecy.fault_words(match.fault, match.state),
    }


def seen_from(view: Viewpoint, stop: int | None = None) -> Json:
    """The game as it stands, or as the same people saw it before the choice numbered `stop`. Guests get all of it."""
    stops = history.choices(view.state)
    is_past = stop is not None and 0 <= stop < len(stops)
    state = undo.before(view.state, stops[stop]) if stop is not None and is_past else view.state
    asking = None if is_past else view.choosing
    moves = history.recent_moves(state, view.seats)
    news = since_own_move(moves, () if is_past else view.people, state.last_change_of_turn() or 0)
    return position(asking or state, view.seats, asking.decision if asking else None, True, news) | {
        "icons": ICONS,
        "advisers": bot_names.on_offer(state.rules) if asking else None,
        "botNotice": Seating(view.played_by, 0).notice(state.rules),
        "playedBy": view.played_by,
        "people": view.people,
        "handOver": None,
        "canHint": asking is not None,
        "log": history.log(moves, Looks(state.observe(view.seats)), news),
        "stops": len(stops),
        "stop": stop if is_past else None,
    }


def position(
    state: State, seats: int, decision: Decision | None, is_traced: bool = False, news: Sequence[Move] = ()
) -> Json:
    """The table and the decision. With `is_traced`, also what only the game's history tells: see `Traces`."""
    assert seats, "an observation by no seats shows everything"
    table = state.observe(seats)
    looks, model = Looks(table), table.model
    pieces = Pieces(looks, Marks(decision, news_of(news, table)), traces_of(state, table) if is_traced else Traces())
    held = piece_in_hand(state, table) if is_traced and decision and decision.question.form == "place" else None
    pieces.marks.in_mind = cell_in_mind(state, table) if is_traced and decision and decision.figures else None

    def holdings(seat: int | None) -> Json:
        areas = Areas(pieces, seat)
        return {"counters": areas.counters(), "columns": areas.columns()}

    phases = [] if state.over else table.phases
    return {
        "title": state.rules.title,
        "summary": model.pack.summary,
        "changes": [*(one.id for one in model.pack.expansions), *map("=".join, model.pack.sources.settings)],
        "phases": [model.effects[phase].label for phase in phases if phase != "game"],
        "turn": None if state.over else table.turn,
        "asked": None if state.question is None else state.question.seat,
        "decision": decision and question(decision, pieces) | ({} if held is None else {"held": pieces.face(held)}),
        "table": holdings(None),
        "seats": [
            looks.seat(seat) | {"team": looks.team(seat)} | pieces.marks.on_seat(seat) | holdings(seat)
            for seat in table.all_seats
        ],
        "score": score_sheet(state, seats),
    }
