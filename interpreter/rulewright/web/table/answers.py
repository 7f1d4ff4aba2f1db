"""What a page may ask about a game without changing it. The designer, a guest and a note's reader get the same."""

import secrets

from rulewright.bots import Player, best_bot, bots_of
from rulewright.engine import State
from rulewright.model.declarations import StateVariable
from rulewright.presentation.moves import moves_in
from rulewright.web.json_routes import Fields, Json, Refused
from rulewright.web.table import history, prompts
from rulewright.web.table.looks import Looks
from rulewright.web.table.previews import outlooks
from rulewright.web.table.printed_faces import printed_faces
from rulewright.web.table.viewpoint import Viewpoint

_BUDGETS = {"mcts": "mcts:2s"}


def stop_in(fields: Fields) -> int | None:
    """The choice before which the page's replay stands."""
    stop = fields.optional("stop", str) or ""
    return int(stop) if stop.isdecimal() and len(stop) < 10 else None


def log(view: Viewpoint, _: Fields) -> list[Json]:
    return history.log(moves_in(view.state.log(view.seats)), Looks(view.state.observe(view.seats)))


def previews(view: Viewpoint, _: Fields) -> Json:
    """They are not part of the picture, so that a move is answered without waiting for them."""
    return outlooks(view.at_question, view.decision.player)


def face(view: Viewpoint, fields: Fields) -> Json:
    return printed_faces(view.state.rules.model).drawn(fields.required("key", str))


def why_not(view: Viewpoint, fields: Fields) -> Json:
    return prompts.why_not(view.decision, fields.required("ask", str))


def why(view: Viewpoint, fields: Fields) -> list[Json]:
    name, key, seat = fields.required("name", str), fields.optional("key", str), fields.optional("seat", int) or 0
    table = view.state.observe(view.seats)
    state = table.model.names.get(name)
    # The holder of any other state is a handle, by which the page could ask after a hidden piece.
    is_counter = isinstance(state, StateVariable) and state.holder in ("table", "team", "player")
    for reading in table.readings(state) if isinstance(state, StateVariable) and is_counter else ():
        if (reading.holder, reading.key) == (seat, key):
            return history.changes(view.state, table.seats, reading)
    raise Refused("There is no such counter.", 404)


def hint(state: State, fields: Fields) -> Json:
    """It may take seconds, so it is given a clone and called outside any lock."""
    if (name := fields.optional("bot", str) or best_bot(state.rules)) not in (names := bots_of(state.rules)):
        raise Refused(f"A hint comes from one of the bots {', '.join(names)}.")
    return {"option": Player(_BUDGETS.get(name, name), secrets.randbits(32)).choose(state)}
