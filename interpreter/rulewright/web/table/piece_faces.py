"""Cards, tiles, tokens and dice, as a seat sees them. What a piece says comes from its face in the kit."""

from collections.abc import Iterable
from typing import Any

from rulewright.diagnostics import printable
from rulewright.engine.observation import Holdings
from rulewright.model.declarations import Field, Kind, StateVariable, Zone, spoken
from rulewright.model.display import first_hint
from rulewright.model.fields import fields_of
from rulewright.web.json_routes import Json
from rulewright.web.table.face_words import face_words
from rulewright.web.table.looks import Looks
from rulewright.web.table.marks import Marks
from rulewright.web.table.traces import Traces

_DEEPEST = 3


class Pieces:
    def __init__(self, looks: Looks, marks: Marks, traces: Traces) -> None:
        self.looks, self.table, self.marks, self.traces = looks, looks.table, marks, traces
        self.display = looks.display

    def gathered(self, zone: Zone, pieces: Iterable[int], depth: int = 0) -> list[Json]:
        """Pieces that look alike are drawn once, with a count. Where order matters, only hidden neighbours are."""
        groups: list[tuple[Json, Json]] = []
        is_ordered, shape = zone.ordered or zone.audience == "nobody", self.display.shapes.get(zone.id)
        for piece in pieces:
            face, marks = self.face(piece, depth) | ({"shape": shape} if shape else {}), self.marks.on_piece(piece)
            if markers := self._markers(zone, piece):
                face["pointers"] = markers
            near = groups if not is_ordered else groups[-1:] if face.get("isHidden") else []
            is_own_choice = "options" in marks
            alike = (more for other, more in near if other == face and not (is_own_choice and "options" in more))
            if (group := next(alike, None)) is None:
                groups.append((face, {"count": 1, **marks}))
            else:
                group.update(marks, count=group["count"] + 1)
        return [face | more for face, more in groups]

    def _markers(self, zone: Zone, piece: int) -> list[Json]:
        """In a zone that serves as a track: a marker for each seat whose state points at this piece."""
        table, looks = self.table, self.looks
        state = table.model.names.get(self.display.markers.get(zone.id, ""))
        if not (isinstance(state, StateVariable) and state.type.form == "piece" and table.component(piece)):
            return []
        seats = [reading.holder for reading in table.readings(state) if reading.value == piece]
        sign = looks.sign(state.id, state.label)
        return [{"sign": sign, "owner": looks.seat(seat) if state.holder == "player" else None} for seat in seats]

    def face(self, piece: int, depth: int = 0) -> Json:
        table, looks = self.table, self.looks
        component, kind = table.component(piece), table.kind(piece)
        has_state, has_zones = looks.changeable(kind)
        underside = frozenset(self._underside(piece) if has_state else ())
        alike = (component, table.face_id(piece)) if component else (kind, *table.printed(piece).items())
        printed, die = looks.remembered(("piece", underside, *alike), lambda: self._printed(piece, underside))
        marks = table.marks(piece) if has_state else {}
        pips = next((state for state in marks if state.id == die), None)
        value = marks.pop(pips) if pips else None
        owner, figure = self._owner(piece), table.figure(piece)
        is_visiting = owner is not None and table.visiting_owner(piece) is not None
        fill = printed.get("colour") or (looks.seat(owner)["colour"] if owner is not None and is_visiting else None)
        face = {
            "picture": figure and not figure.is_blank and looks.picture(figure, fill),
            "arrow": figure and figure.is_blank and figure.arrow,
            "pips": value if isinstance(value, int) else None,
            "owner": None if owner is None else looks.seat(owner),
            "isVisiting": is_visiting,
            "marks": looks.facts(marks),
            "zones": self.zones_on(table.piece_holdings(piece), depth + 1) if has_zones and depth < _DEEPEST else [],
            "visitors": [self._visitor(one, depth + 1) for one in self.traces.visitors.get(piece, []) if not depth],
        }
        return printed | {key: value for key, value in face.items() if value}

    def _printed(self, piece: int, underside: frozenset[str]) -> tuple[Json, str | None]:
        """What a piece has in common with its copies, or a hidden one with its like; and the state that a die shows."""
        table, looks = self.table, self.looks
        component, kind = table.component(piece), table.kind(piece)
        sorts = self._enum_values({field: v for field, v in table.printed(piece).items() if field.id not in underside})
        names = [table.face_id(piece), component and component.id, *sorts, *(one.id for one in kind.lineage)]
        die, icon = first_hint(self.display.dice, *names), looks.icon(*names)
        face = {
            "name": printable(table.piece_name(piece) if component else kind.label),
            "isHidden": component is None,
            "shape": "die"
            if die
            else first_hint(self.display.shapes, *names) or _shape_of([kind] if component else kind.family),
            "colour": looks.colour(*names),
            "icon": icon,
            "sort": next((spoken(sort) for sort in sorts if looks.colour(sort)), None),
            "isStandIn": bool(component and component.has_stand_ins),
        }
        faces, side, back = looks.printed.faces, table.face_id(piece), table.printed(piece)
        if component is None:
            face["facts"] = looks.facts(back)
            face["print"] = looks.printed.key(f"back {kind.id} {[*back.values()]}", lambda: faces.back(kind, back))
        else:
            sides = first_hint(self.display.sides, *(one.id for one in kind.lineage))
            is_flipped = bool(sides and underside == frozenset(sides.front))
            face |= face_words(looks, piece, faces.content(component, side, is_flipped=is_flipped), icon)
            name = f"front {component.id} {side} {is_flipped}"
            face["print"] = looks.printed.key(name, lambda: faces.front(component, side, is_flipped=is_flipped))
        return {key: value for key, value in face.items() if value}, die

    def _owner(self, piece: int) -> int | None:
        table = self.table
        is_unowned = any(kind.id in self.display.unowned for kind in table.kind(piece).lineage)
        return None if is_unowned and table.visiting_owner(piece) is not None else table.owner(piece)

    def _visitor(self, piece: int, depth: int) -> Json:
        face = self.face(piece, depth)
        return face | {"isVisiting": "owner" in face}

    def _underside(self, piece: int) -> set[str]:
        """The fields on the side of a two-sided piece that lies face down."""
        sides = first_hint(self.display.sides, *(kind.id for kind in self.table.kind(piece).lineage))
        if sides is None:
            return set()
        readings = self.table.piece_holdings(piece).readings
        flags = (one for state, (one, *_) in readings.items() if state.id == sides.flipped)
        is_flipped = any(flag.state.start if flag.is_hidden else flag.value for flag in flags)
        return set(sides.front if is_flipped else sides.back)

    def _enum_values(self, printed: dict[Field, Any]) -> list[str]:
        """The enum members that give a piece its colour and icon. So does a hidden list that has only one member."""
        unshown = (value for field, value in printed.items() if field.id in self.display.hidden)
        lone = [value[0] for value in unshown if isinstance(value, tuple) and len(value) == 1]
        named = [value for field, value in printed.items() if field.type.form == "name"]
        return [value for value in (*named, *lone) if isinstance(value, str)]

    def zones_on(self, holdings: Holdings, depth: int) -> list[Json]:
        """The zones of a piece or a cell that hold something, or can be chosen."""
        found = []
        for zone, key, place, held in (pile for piles in holdings.piles.values() for pile in piles):
            marks = self.marks.on_place(place)
            if zone.id not in self.display.hidden and (held or "options" in marks):
                label, pieces = self.table.zone_name(zone, key), self.gathered(zone, held, depth)
                found.append({"label": label, "isFolded": zone.id in self.display.folded, "pieces": pieces, **marks})
        return found


def _shape_of(kinds: list[Kind]) -> str:
    """For a hidden piece, `kinds` are all that it could be of."""
    components = [component for kind in kinds for component in kind.components]
    if any(component.text_on(face) for component in components for face in component.faces or [""]):
        return "card"
    return "tile" if len(components) > 1 or any(map(fields_of, kinds)) else "token"
