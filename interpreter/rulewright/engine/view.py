"""What one seat may know, as JSON."""

from typing import Any

from rulewright.engine.observation import Holdings, Observation, PieceHandle, Pile, Reading
from rulewright.model.declarations import Attribute, Board, Resource, StateVariable, Zone

Json = dict[str, Any]


def table_view(observation: Observation, is_over: bool) -> Json:
    model = observation.model
    automata = {one.id: _holdings(observation, observation.holdings(one.seat)) for one in model.automata}
    return {
        "phases": [] if is_over else observation.phases,
        "turn": None if is_over else observation.turn,
        "table": _holdings(observation, observation.holdings(None)),
        "players": [_holdings(observation, observation.holdings(seat)) for seat in range(model.players)],
        **({"automata": automata} if automata else {}),
    }


def _holdings(observation: Observation, holdings: Holdings) -> Json:
    """Grouped into `boards`, `resources`, `state` and `zones`, in the order of the rules."""
    found: Json = {}
    for one in observation.model.attributes if any(holdings) else ():
        if isinstance(one, StateVariable):
            section = "resources" if isinstance(one, Resource) else "state"
            values = {reading.key: _value(observation, reading) for reading in holdings.readings.get(one, ())}
        elif isinstance(one, Zone):
            section = "boards" if isinstance(one, Board) else "zones"
            values = {pile.key: _pile(observation, pile) for pile in holdings.piles.get(one, ())}
        if values:
            found.setdefault(section, {})[one.id] = values if one.by else values[None]
    return found


def _value(observation: Observation, reading: Reading) -> Any:
    return {"hidden": True} if reading.is_hidden else observation.data(reading.state.type.form, reading.value)


def _pile(observation: Observation, pile: Pile) -> Any:
    if not isinstance(pile.zone, Board):
        return [_piece(observation, piece) for piece in pile.pieces]
    cells_have_holdings = any(isinstance(one, Attribute) for one in pile.zone.attributes.values())
    return {
        observation.cell_name(cell): {
            "pieces": [_piece(observation, piece) for piece in observation.contents(cell)],
            **_holdings(observation, observation.cell_holdings(cell)),
        }
        for cell in (observation.cells_in_play if cells_have_holdings else observation.occupied)(pile.place)
    }


def _piece(observation: Observation, piece: PieceHandle) -> Json:
    component, kind = observation.component(piece), observation.kind(piece)
    found: Json = {"kind": kind.id, "id": component and component.id, "owner": observation.owner(piece)}
    if not component and kind.back:
        back = observation.back(piece).items()
        found["back"] = {field.id: observation.data(field.type.form, value) for field, value in back}
    readings, piles = observation.piece_holdings(piece)
    lying = {state.id: readings.pop(state)[0].value for state in list(readings) if isinstance(state, Resource)}
    if any(lying.values()):
        found["resources"] = {name: count for name, count in lying.items() if count}
    return found | _holdings(observation, Holdings(readings, piles))
