"""A note, and the position at which it was left. Each has a save of its own, so it outlasts an undo or an edit."""

from collections.abc import Sequence

from rulewright.diagnostics import printable
from rulewright.engine import State
from rulewright.presentation import lanes, undo
from rulewright.web.json_routes import Fields, Json, Refused
from rulewright.web.playtests.record import Record
from rulewright.web.table import history
from rulewright.web.table.viewpoint import Viewpoint

LONGEST, MOST_BY_ONE = 2000, 200


def text_in(fields: Fields) -> str:
    text = printable(fields.required("text", str).replace("\r\n", "\n")).strip()
    if not 0 < len(text) <= LONGEST:
        raise Refused(f"A note has from 1 to {LONGEST:,} characters.")
    return text


def leave(record: Record, view: Viewpoint, fields: Fields, picks: Sequence[int] = ()) -> Json:
    """The game may have moved on while the note was typed, so the page says before which `choice` it was begun."""
    text, choices, state = text_in(fields), history.choices(view.state), view.state
    choice = fields.optional("choice", int)
    asked = view.choosing.chooser if view.choosing else None
    if choice is not None and 0 <= choice < len(choices):
        state, picks = undo.before(state, choices[choice]), ()
        asked = view.people[0] if len(view.people) == 1 else None
    else:
        choice = len(choices)
    table = state.observe(view.seats)
    phase = " > ".join(table.model.effects[one].label for one in table.phases if one != "game")
    note = {"is": "note", "text": text, "seats": view.seats, "people": list(view.people), "asked": asked}
    note |= {"picks": list(picks), "choice": choice, "phase": "the end" if state.over else phase}
    with record.lock:
        if sum(other["people"] == note["people"] for other in record.notes) >= MOST_BY_ONE:
            raise Refused(f"A game holds at most {MOST_BY_ONE} notes from each seat.", 409)
        record.write_save(state, view.played_by, file_of(len(record.notes) + 1))
        record.add(note)
    return {}


def file_of(number: int) -> str:
    return f"note-{number}.json"


def as_its_author_saw(note: Json, state: State, played_by: Sequence[str]) -> Viewpoint:
    choosing, seat = None, note["asked"]
    if seat is not None and lanes.is_simultaneous(state):
        choosing = lanes.next_question(state, seat, note["picks"])
    elif seat is not None and seat == state.chooser:
        choosing = state
    return Viewpoint(state, note["seats"], played_by, note["people"], choosing)
