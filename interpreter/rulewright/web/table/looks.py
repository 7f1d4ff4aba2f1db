"""Colours, icons and words for seats and printed values, from the pack's `display` hints or by default."""

from collections import Counter
from collections.abc import Callable, Hashable, Iterable, Mapping
from dataclasses import asdict
from functools import lru_cache
from typing import Any, TypeVar

from rulewright.engine.observation import Bundle, Observation, seat_id
from rulewright.model.declarations import Board, Field, Kind, Model, Resource, StateVariable, Zone, spoken
from rulewright.model.display import first_hint
from rulewright.model.figures import Figure
from rulewright.presentation.teams import team_of
from rulewright.sheets.figure_drawing import picture_of
from rulewright.web.json_routes import Json

Parts = list[str | Json]
"""Words, and signs to draw among them."""

_T = TypeVar("_T")
_SEAT_COLOURS = ("#d1403a", "#2b6fd0", "#2f9151", "#e3b020", "#9350c0", "#1aa3a8", "#e07b28", "#70665a")
# The basic ANSI colours have no fixed value, and Rich's defaults for them are dull.
_BASIC = dict(zip(("red", "blue", "green", "yellow", "magenta", "cyan"), _SEAT_COLOURS, strict=False))


@lru_cache(maxsize=16)
def _memory_of(_: Model) -> dict[Hashable, Any]:
    return {}


class Looks:
    def __init__(self, table: Observation) -> None:
        self.table, self.display = table, table.model.display.graphical
        self._memory = _memory_of(table.model)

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

    def icon(self, *names: object) -> str | None:
        """That of the first name that has one."""
        return first_hint(self.display.icons, *names)

    def colour(self, *names: object) -> str | None:
        colour = self.display.colour(*names)
        return _BASIC.get(colour.name) or colour.get_truecolor().hex if colour else None

    def seat(self, seat: int) -> Json:
        """It has a mark as well as a colour, so that nothing rests on colour alone."""
        return self.remembered(("seat", seat), lambda: self._seat(seat))

    def _seat(self, seat: int) -> Json:
        name = self.table.seat_name(seat)
        mark = str(seat + 1) if seat < self.table.model.players else name[:1].upper()
        colour = self.colour(seat_id(seat)) or _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]
        return {"name": name, "colour": colour, "mark": self.display.symbols.get(seat_id(seat)) or mark}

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
        """A name as an icon. It gets letters if it has no icon, or if another resource has the same one."""
        return self.remembered(("sign", name, label), lambda: self._sign(name, label))

    def _sign(self, name: str, label: str | None) -> Json:
        label, icon = label or self.table.name(name), self.icon(name)
        letters = "".join(filter(str.isalnum, self.display.symbols.get(name) or "")) or label[:2].title()
        is_told_apart = icon is not None and not self._has_twin(name, icon)
        return {"name": label, "colour": self.colour(name), "icon": icon, "letters": None if is_told_apart else letters}

    def _has_twin(self, name: str, icon: str) -> bool:
        resources = [resource.id for resource in self.table.model.resources]
        return name in resources and any(other != name and self.icon(other) == icon for other in resources)

    def bundle(self, bundle: Bundle) -> Parts:
        parts: Parts = []
        for amounts in bundle:
            parts += ["or"] if parts else []
            for name, count in amounts:
                parts += [self.sign(name)] if count == 1 else [str(count), self.sign(name)]
        return parts or ["nothing"]

    def facts(self, values: Mapping[Any, Any], neighbours: Iterable[Field] = ()) -> list[Json]:
        """The values of fields or state. A number keeps its label if one of its `neighbours` has the same icon."""
        if not values:
            return []
        icons = Counter(self.icon(field.id) for field in neighbours)
        return [
            self._fact(declared, value, icons[self.icon(declared.id)] > 1)
            | ({"isFolded": True} if declared.id in self.display.folded else {})
            for declared, value in values.items()
            if declared.id not in self.display.hidden and value is not None and not _says_nothing(declared, value)
        ]

    def _fact(self, declared: Field | StateVariable, value: Any, needs_label: bool) -> Json:
        words, sort = self.table.entry_words(declared, value), declared.type.kind
        has_icon = isinstance(declared, Resource) or bool(self.icon(declared.id))
        own: str | Json = self.sign(declared.id, declared.label) if has_icon else declared.label
        is_of_names = sort == "list" and declared.type.item.form == "name"
        if is_of_names and (width := self.display.patterns.get(declared.id)):
            return {"words": words, "pattern": [one and self.sign(one) for one in value], "width": width}
        parts: Parts = [words]
        if sort == "bundle":
            return {"words": words, "label": declared.label, "parts": self.bundle(value)}
        if sort == "number" and has_icon:
            is_lone = isinstance(declared, Resource) and value == 1
            parts = [own] if is_lone else [*([declared.label] if needs_label else []), str(value), own]
        elif sort == "truth" and value:
            parts = [own]
        elif declared.type.form == "name":
            parts = [self.sign(value)] if sort == "resource" or self.icon(value) else [spoken(value)]
        elif is_of_names and all(self.colour(one) for one in value):
            parts = [own, *map(self.sign, value)]
        elif sort == "text":
            return {"words": self.table.words("text", value), "isProse": True}
        elif has_icon:
            parts = [own, self.table.words(declared.type.form, value)]
        return {"words": words, "parts": parts}


def _says_nothing(declared: Field | StateVariable, value: Any) -> bool:
    """What is implied, such as a tile's sides, is drawn instead."""
    if isinstance(declared, StateVariable) or declared.is_implied:
        return declared.is_implied
    is_blank = not value or (declared.type.kind == "bundle" and not any(value))
    is_zero_worth_showing = declared.default is None and declared.type.kind == "number"
    return (is_blank and not is_zero_worth_showing) or value == declared.default
