"""What one seat may know, as JSON."""

from __future__ import annotations

from typing import Any

from rulewright.compiler.layout import keys_of
from rulewright.engine.session import Session
from rulewright.engine.sight import Sight
from rulewright.model.declarations import Attribute, Board, Holder, Resource, StateVariable
from rulewright.runtime.world import CONTEXT, TURN

Json = dict[str, Any]
HIDDEN = {"hidden": True}


def running_phases(session: Session) -> list[str]:
    return [name for name in session.runner.slots[CONTEXT] if name in session.game.model.entries]


def table_view(session: Session, seat: int) -> Json:
    sight = session.sight(seat)
    automata = {automaton.id: _held_by(sight, ["player"], automaton.seat) for automaton in sight.model.automata}
    return {
        "phases": [] if session.is_over else running_phases(session),
        "turn": None if session.is_over else session.runner.slots[TURN],
        "table": _held_by(sight, ["table"], 0),
        "players": [_held_by(sight, ["player"], player) for player in range(session.game.players)],
        **({"automata": automata} if automata else {}),
    }


def _held_by(sight: Sight, holders: list[Holder], number: int) -> Json:
    """The resources, state, zones and boards of the table, a player, a piece or a cell."""
    found: Json = {}
    for attribute in sight.model.attributes:
        if attribute.holder in holders and not attribute.is_a_scenarios and not getattr(attribute, "members", ()):
            values = {
                key: _value(sight, attribute, sight.layout.columns[attribute, key] + number)
                for key in keys_of(attribute)
            }
            found.setdefault(_section(attribute), {})[attribute.id] = values if attribute.by else values[None]
    return found


def _section(attribute: Attribute) -> str:
    if isinstance(attribute, StateVariable):
        return "resources" if isinstance(attribute, Resource) else "state"
    return "boards" if isinstance(attribute, Board) else "zones"


def _value(sight: Sight, attribute: Attribute, slot: int) -> Any:
    if isinstance(attribute, StateVariable):
        return sight.data(attribute.type.form, sight.slots[slot]) if sight.sees(slot) else dict(HIDDEN)
    if not isinstance(attribute, Board):
        return [_piece(sight, piece) for piece in sight.slots[slot]]
    has_own = any(isinstance(own, Attribute) for own in attribute.attributes.values())
    return {
        sight.cell_name(cell): {
            "pieces": [_piece(sight, piece) for piece in sight.slots[cell]],
            **_held_by(sight, [attribute], cell),
        }
        for cell in (sight.world.cells[slot] if has_own else sight.slots[slot])
    }


def _piece(sight: Sight, piece: int) -> Json:
    component, kind = sight.component(piece), sight.kind(piece)
    found: Json = {"kind": kind.id, "id": component and component.id, "owner": sight.owner(piece)}
    if not component and kind.back:
        found["back"] = {field.id: sight.data(field.type.form, value) for field, value in sight.printed(piece).items()}
    if lying := {state.id: count for state, count in sight.marks(piece).items() if isinstance(state, Resource)}:
        found["resources"] = lying
    return found | _held_by(sight, list(kind.lineage), piece)
