"""Seats, counters and state as signs and words, in the colours and icons that the faces have."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import asdict
from functools import lru_cache
from typing import Any, TypeVar

from rulewright.diagnostics import printable
from rulewright.engine.observation import Bundle, Observation
from rulewright.faces.content import STAND_IN
from rulewright.faces.text import NO_BREAK, Run, Sign
from rulewright.model.declarations import Board, Field, Kind, Model, Resource, StateVariable, Zone, spoken
from rulewright.model.display import first_hint
from rulewright.model.figures import Figure
from rulewright.presentation.teams import team_of
from rulewright.sheets.figure_drawing import picture_of
from rulewright.web.json_routes import Json
from rulewright.web.table.printed_faces import printed_faces

Parts = list[str | Json]
"""Words, and signs to draw among them."""

_T = TypeVar("_T")


@lru_cache(maxsize=16)
def _memory_of(_: Model) -> dict[Hashable, Any]:
    return {}


class Looks:
    def __init__(self, table: Observation) -> None:
        self.table, self.display = table, table.model.display.graphical
        self._memory, self.printed = _memory_of(table.model), printed_faces(table.model)
        self.palette = self.printed.faces.palette
        self.icon, self.colour = self.palette.icon, self.palette.colour

    def remembered(self, key: Hashable, work_out: Callable[[], _T]) -> _T:
        """For what is the same in every picture of these rules, whoever looks. The key holds all that it depends on.

        Pictures share the result, so it must not be changed.
        """
        if key not in self._memory:
            self._memory[key] = work_out()
        found: _T = self._memory[key]
        return found

    def changeable(self, holder: Kind | Board) -> tuple[bool, bool]:
        """Whether such a piece or cell has any state, and any zones. Most have neither, and need not be asked."""

        def work_out() -> tuple[bool, bool]:
            owners = holder.lineage if isinstance(holder, Kind) else [holder]
            own = [one for owner in owners for one in owner.attributes.values()]
            return any(isinstance(one, StateVariable) for one in own), any(isinstance(one, Zone) for one in own)

        return self.remembered(("changeable", holder), work_out)

    def seat(self, seat: int) -> Json:
        return self.remembered(("seat", seat), lambda: self.palette.seat(seat)._asdict())

    def team(self, seat: int) -> str | None:
        """For a player who has partners."""
        team = team_of(self.table, seat)
        return None if team is None else team.name if self.table.model.team_count > 1 else "One team"

    def picture(self, figure: Figure, colour: str | None = None) -> Json:
        """Without a `colour`, a shape takes that of its component, or of a value that is printed on it."""
        component = figure.component
        colour = colour or self.colour(
            component.id, *component.printed.values(), *(k.id for k in component.kind.lineage)
        )
        found = asdict(picture_of(figure, colour, self.colour))
        found["isTile"] = found.pop("is_tile")
        return found

    def sign(self, name: str, label: str | None = None) -> Json:
        return self.remembered(("sign", name, label), lambda: asdict(self.palette.sign(name, label)))

    def counter_sign(self, state: StateVariable, key: str | None, label: str) -> Json | None:
        """That of a `by` member takes the variable's icon, if it has none of its own."""
        if isinstance(state, Resource):
            return self.sign(state.id, label)
        icon = first_hint(self.display.icons, key, state.id)
        return self.sign(key or state.id, label) | {"icon": icon} if icon else None

    @staticmethod
    def parts(runs: Iterable[Run]) -> Parts:
        """What a face says. The mark of a stand-in is left to the close-up."""
        found = (asdict(run) if isinstance(run, Sign) else printable(run.text).replace(NO_BREAK, " ") for run in runs)
        return [part for part in found if part != STAND_IN]

    def bundle(self, bundle: Bundle) -> Parts:
        parts: Parts = []
        for amounts in bundle:
            parts += ["or"] if parts else []
            for name, count in amounts:
                parts += [self.sign(name)] if count == 1 else [str(count), self.sign(name)]
        return parts or ["nothing"]

    def facts(self, values: Mapping[Any, Any], neighbours: Iterable[Field] = ()) -> list[Json]:
        """What is printed on a cell, and state. A value keeps its label if it could be taken for a neighbour's."""
        if not values:
            return []
        icons = Counter(self._looks_of(field) for field in neighbours)
        return [
            self._fact(declared, value, icons[self._looks_of(declared)] > 1)
            | ({"isFolded": True} if declared.id in self.display.folded else {})
            for declared, value in values.items()
            if declared.id not in self.display.hidden and value is not None and not _says_nothing(declared, value)
        ]

    def _looks_of(self, declared: Field | StateVariable) -> str | None:
        return "bundle" if declared.type.kind == "bundle" else self.icon(declared.id)

    def _fact(self, declared: Field | StateVariable, value: Any, needs_label: bool) -> Json:
        words, sort = self.table.entry_words(declared, value), declared.type.kind
        has_icon = isinstance(declared, Resource) or bool(self.icon(declared.id))
        own: str | Json = self.sign(declared.id, declared.label) if has_icon else declared.label
        is_of_names = sort == "list" and declared.type.item.form == "name"
        parts: Parts = [words]
        if sort == "bundle":
            parts = [*[declared.label] * needs_label, *self.bundle(value)]
        elif sort == "number" and has_icon:
            is_lone = isinstance(declared, Resource) and value == 1
            parts = [own] if is_lone else [*([declared.label] if needs_label else []), str(value), own]
        elif sort == "truth" and value:
            parts = [own]
        elif declared.type.form == "name":
            parts = [self.sign(value)] if sort == "resource" or self.icon(value) else [spoken(value)]
        elif is_of_names and all(self.colour(one) for one in value):
            parts = [own, *map(self.sign, value)]
        elif sort == "text":
            parts = [self.table.words("text", value)]
        elif has_icon:
            parts = [own, self.table.words(declared.type.form, value)]
        return {"words": words, "parts": [one for part in parts for one in (" ", part)][1:]}


def _says_nothing(declared: Field | StateVariable, value: Any) -> bool:
    """What is implied, such as a tile's sides, is drawn instead."""
    if isinstance(declared, StateVariable) or declared.is_implied:
        return declared.is_implied
    is_blank = not value or (declared.type.kind == "bundle" and not any(value))
    is_zero_worth_showing = declared.default is None and declared.type.kind == "number"
    return (is_blank and not is_zero_worth_showing) or value == declared.default
