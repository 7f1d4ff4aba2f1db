"""What a page may ask about a game without changing it. The designer, a guest and a note's reader get the same."""

import secrets

from rulewright.bots import Player
from rulewright.engine import State
from rulewright.model.declarations import StateVariable
from rulewright.web.json_routes import Fields, Json, Refused
from rulewright.web.table import history, prompts
from rulewright.web.table.viewpoint import Viewpoint

_ADVISER = "mcts:2s"


def stop_in(fields: Fields) -> int | None:
    """The choice before which the page's replay stands."""
    stop = fields.optional("stop", str) or ""
    return int(stop) if stop.isdecimal() and len(stop) < 10 else None


def log(view: Viewpoint, _: Fields) -> list[Json]:
    return history.log(view.state, view.seats, (), is_whole=True)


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


def hint(state: State) -> Json:
    """It takes seconds, so it is given a clone and called outside any lock."""
    return {"option": Player(_ADVISER, secrets.randbits(32)).choose(state)}
