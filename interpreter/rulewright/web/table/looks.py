"""The pack's `display` hints, with defaults that need none; and printed values as icons and words."""

from __future__ import annotations

from collections import Counter
from collections.abc import Iterable, Mapping
from typing import Any

from rich.color import Color, ColorParseError

from rulewright.engine.observation import Observation, seat_id
from rulewright.model.declarations import Field, Resource, StateVariable, spoken
from rulewright.packs.nodes import Node
from rulewright.runtime.bundles import Bundle
from rulewright.web.api import Json

Parts = list[str | Json]
"""Words, and signs to draw among them."""

_SEAT_COLOURS = ("#d1403a", "#2b6fd0", "#2f9151", "#e3b020", "#9350c0", "#1aa3a8", "#e07b28", "#70665a")
# A terminal's own eight have no fixed value, and the usual ones are murky.
_BASIC = dict(zip(("red", "blue", "green", "yellow", "magenta", "cyan"), _SEAT_COLOURS, strict=False))


class Looks:
    def __init__(self, sight: Observation) -> None:
        self.sight, self._hints = sight, sight.model.pack.section("display")
        shown = self._listed("show")
        self.hidden, self.counted = self._listed("hide") - shown, self._listed("count") - shown
        self.folded, self.unowned = self._listed("fold"), self._listed("unowned")
        groups = self._hints["passing"].items if "passing" in self._hints else []
        self.passing = [[name.text for name in group.items] for group in groups]

    def _listed(self, key: str) -> set[str]:
        return {name.text for name in self._hints[key].items} if key in self._hints else set()

    def entries(self, key: str) -> Mapping[str, Node]:
        return self._hints[key].entries if key in self._hints else {}

    def hint(self, key: str, *names: object) -> Node | None:
        """That of the first name that has one."""
        entries = self.entries(key)
        return next((entries[name] for name in names if isinstance(name, str) and name in entries), None)

    def text(self, key: str, *names: object) -> str | None:
        node = self.hint(key, *names)
        return node.text if node else None

    def colour(self, *names: object) -> str | None:
        for name in names:
            if word := self.text("tints", name) or self.text("colours", name):
                try:
                    return _BASIC.get(word) or Color.parse(word).get_truecolor().hex
                except ColorParseError:
                    continue
        return None

    def seat(self, seat: int) -> Json:
        """A seat always has a mark beside its colour."""
        name = self.sight.seat_name(seat)
        mark = str(seat + 1) if seat < self.sight.model.players else name[:1].upper()
        colour = self.colour(seat_id(seat)) or _SEAT_COLOURS[seat % len(_SEAT_COLOURS)]
        return {"name": name, "colour": colour, "mark": self.text("symbols", seat_id(seat)) or mark}

    def sign(self, name: str, label: str | None = None) -> Json:
        """An icon. Letters take its place if there is none, or join it if only colour tells it from another."""
        label, icon = label or self.sight.name(name), self.text("icons", name)
        letters = "".join(filter(str.isalnum, self.text("symbols", name) or "")) or label[:2].title()
        is_told_apart = icon is not None and not self._has_twin(name, icon)
        return {"name": label, "colour": self.colour(name), "icon": icon, "letters": None if is_told_apart else letters}

    def _has_twin(self, name: str, icon: str) -> bool:
        resources = [resource.id for resource in self.sight.model.resources]
        return name in resources and any(other != name and self.text("icons", other) == icon for other in resources)

    def bundle(self, bundle: Bundle) -> Parts:
        parts: Parts = []
        for amounts in bundle:
            parts += ["or"] if parts else []
            for name, count in amounts:
                parts += [self.sign(name)] if count == 1 else [str(count), self.sign(name)]
        return parts or ["nothing"]

    def facts(self, values: Mapping[Any, Any], neighbours: Iterable[Field] = ()) -> list[Json]:
        """Of fields or state. A number keeps its label where one of its `neighbours` has the same icon."""
        icons = Counter(self.text("icons", field.id) for field in neighbours)
        return [
            self._fact(declared, value, icons[self.text("icons", declared.id)] > 1)
            | ({"isFolded": True} if declared.id in self.folded else {})
            for declared, value in values.items()
            if declared.id not in self.hidden and value is not None and not _says_nothing(declared, value)
        ]

    def _fact(self, declared: Field | StateVariable, value: Any, needs_label: bool) -> Json:
        words, sort = self.sight.entry_words(declared, value), declared.type.sort
        has_icon = isinstance(declared, Resource) or bool(self.hint("icons", declared.id))
        own: str | Json = self.sign(declared.id, declared.label) if has_icon else declared.label
        is_of_names = sort == "list" and declared.type.item.form == "name"
        if is_of_names and (width := self.text("patterns", declared.id)):
            return {"words": words, "pattern": [one and self.sign(one) for one in value], "width": int(width)}
        parts: Parts = [words]
        if sort == "bundle":
            return {"words": words, "label": declared.label, "parts": self.bundle(value)}
        if sort == "number" and has_icon:
            is_lone = isinstance(declared, Resource) and value == 1
            parts = [own] if is_lone else [*([declared.label] if needs_label else []), str(value), own]
        elif sort == "truth" and value:
            parts = [own]
        elif declared.type.form == "name":
            parts = [self.sign(value)] if sort == "resource" or self.hint("icons", value) else [spoken(value)]
        elif is_of_names and all(self.colour(one) for one in value):
            parts = [own, *map(self.sign, value)]
        elif sort == "text":
            return {"words": self.sight.words("text", value), "isProse": True}
        elif has_icon:
            parts = [own, self.sight.words(declared.type.form, value)]
        return {"words": words, "parts": parts}


def _says_nothing(declared: Field | StateVariable, value: Any) -> bool:
    if isinstance(declared, StateVariable):
        return False
    is_blank = not value or (declared.type.sort == "bundle" and not any(value))
    default = declared.node.get("default")
    return (is_blank and (default is not None or declared.type.sort != "number")) or bool(
        default and value == default.text
    )
