"""Cards, tiles, tokens and dice, as a seat sees them."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Any

from rulewright.compiler.layout import keys_of
from rulewright.diagnostics import printable
from rulewright.model.declarations import Board, Component, Field, Kind, StateVariable, Zone, spoken
from rulewright.model.fields import fields_of
from rulewright.web.api import Json
from rulewright.web.table.asking import Marks
from rulewright.web.table.looks import Looks
from rulewright.web.table.traces import Traces

_DEEPEST = 3


class Pieces:
    def __init__(self, looks: Looks, marks: Marks, traces: Traces) -> None:
        self.looks, self.sight, self.marks, self.traces = looks, looks.sight, marks, traces

    def pile(self, zone: Zone, place: int, depth: int = 0) -> list[Json]:
        return self.gathered(zone, self.sight._slots[place], depth)

    def gathered(self, zone: Zone, pieces: Iterable[int], depth: int = 0) -> list[Json]:
        """Pieces that look alike are drawn once, with a count. Where order matters, only hidden neighbours are."""
        groups: list[tuple[Json, Json]] = []
        is_ordered, shape = zone.ordered or zone.audience == "nobody", self.looks.text("shapes", zone.id)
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
        """Those of the seats whose state is this piece, in a zone that serves as a track."""
        sight, looks = self.sight, self.looks
        state = sight.model.names.get(looks.text("markers", zone.id) or "")
        if not (isinstance(state, StateVariable) and state.type.form == "piece" and sight.component(piece)):
            return []
        seats = [seat for at, seat, _ in sight._layout.slots_of(state) if sight._sees(at) and sight._slots[at] == piece]
        sign = looks.sign(state.id, state.label)
        return [{"sign": sign, "owner": looks.seat(seat) if state.holder == "player" else None} for seat in seats]

    def face(self, piece: int, depth: int = 0) -> Json:
        sight, looks = self.sight, self.looks
        component, kind, underside = sight.component(piece), sight.kind(piece), self._underside(piece)
        sorts = self._sorts({field: v for field, v in sight.printed(piece).items() if field.id not in underside})
        names = [component and component.id, *sorts, *(one.id for one in kind.lineage)]
        marks = sight.marks(piece)
        pips = next((state for state in marks if state.id == looks.text("dice", *names)), None)
        value = marks.pop(pips) if pips else None
        icon = looks.text("icons", *names)
        unnamed = {field: v for field, v in sight.unnamed(piece).items() if not icon or looks.text("icons", v) != icon}
        owner = self._owner(piece)
        face = {
            "name": printable(component.label if component else kind.label),
            "isHidden": component is None,
            "shape": "die" if looks.hint("dice", *names) else looks.text("shapes", *names) or _shape_of(kind),
            "colour": looks.colour(*names),
            "icon": icon,
            "pips": value if isinstance(value, int) else None,
            "owner": None if owner is None else looks.seat(owner),
            "isVisiting": owner is not None and sight.visiting_owner(piece) is not None,
            "sort": next((spoken(sort) for sort in sorts if looks.colour(sort)), None),
            "facts": looks.facts({one: v for one, v in unnamed.items() if one.id not in underside}, fields_of(kind)),
            "marks": looks.facts(marks),
            "rule": component and self._rule(component),
            "isStandIn": bool(component and component.node.text_at("stand_in", "false").lower() != "false"),
            "zones": self.zones_on(kind.lineage, piece, depth + 1) if depth < _DEEPEST else [],
            "visitors": [self._visitor(one, depth + 1) for one in self.traces.visitors.get(piece, []) if not depth],
        }
        return {key: value for key, value in face.items() if value}

    def _owner(self, piece: int) -> int | None:
        sight = self.sight
        is_unowned = any(kind.id in self.looks.unowned for kind in sight.kind(piece).lineage)
        return None if is_unowned and sight.visiting_owner(piece) is not None else sight.owner(piece)

    def _visitor(self, piece: int, depth: int) -> Json:
        face = self.face(piece, depth)
        return face | {"isVisiting": "owner" in face}

    def _underside(self, piece: int) -> set[str]:
        """The fields on the side of a two-sided piece that lies face down."""
        sides = self.looks.hint("sides", *(kind.id for kind in self.sight.kind(piece).lineage))
        if sides is None:
            return set()
        flag, marks = sides.text_at("flipped"), self.sight.marks(piece)
        state = next(
            (kind.attributes[flag] for kind in self.sight.kind(piece).lineage if flag in kind.attributes), None
        )
        is_flipped = isinstance(state, StateVariable) and marks.get(state, state.start)
        return {name.text for name in sides.items_at("front" if is_flipped else "back")}

    def _sorts(self, printed: dict[Field, Any]) -> list[str]:
        """The enum members that give a piece its colour and icon. A list of one counts, unless it is shown itself."""
        unshown = (value for field, value in printed.items() if field.id in self.looks.hidden)
        lone = [value[0] for value in unshown if isinstance(value, tuple) and len(value) == 1]
        named = [value for field, value in printed.items() if field.type.form == "name"]
        return [value for value in (*named, *lone) if isinstance(value, str)]

    def zones_on(self, holders: Iterable[Kind | Board], number: int, depth: int) -> list[Json]:
        """Those of a piece or a cell that hold something, or can be chosen."""
        sight, found = self.sight, []
        for zone in (one for holder in holders for one in holder.attributes.values() if isinstance(one, Zone)):
            for key in () if zone.id in self.looks.hidden else keys_of(zone):
                place = sight._layout.columns[zone, key] + number
                pieces, marks = self.pile(zone, place, depth), self.marks.on_place(place)
                if pieces or "options" in marks:
                    label, is_folded = sight.zone_name(zone, key), zone.id in self.looks.folded
                    found.append({"label": label, "isFolded": is_folded, "pieces": pieces, **marks})
        return found

    def _rule(self, component: Component) -> str:
        """Its text, or else its effects as they are written. Those of a card with secret fields may tell them."""
        if text := component.node.text_at("text"):
            return printable(" ".join(text.split()))
        fields = fields_of(component.kind)
        if any(field.node.flag_at("secret") for field in fields):
            return ""
        effects = (field for field in fields if field.style != "constant" and field.id not in self.looks.hidden)
        written = {field.label: component.node.text_at(field.id) for field in effects}
        rules = [f"{label}: {text}" for label, text in written.items() if text and not text.isidentifier()]
        for ability in filter(None, [component.node.get("ability"), *component.node.entries_at("abilities").values()]):
            rules.append(", ".join(f"{key} {node.text}" for key, node in ability.entries.items() if node.text))
        return printable("; ".join(" ".join(spoken(rule).split()) for rule in rules))


def _shape_of(kind: Kind) -> str:
    if any("text" in component.node.entries for component in kind.components):
        return "card"
    return "tile" if len(kind.components) > 1 or fields_of(kind) else "token"
