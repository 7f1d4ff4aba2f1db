"""The colour and icon of each name, from the pack's `display` hints or by default; and values as words and icons."""

import re
from functools import cached_property
from typing import Any, NamedTuple

from rich.color import Color

from rulewright.diagnostics import limits
from rulewright.engine.observation import seat_id, seat_name
from rulewright.faces.icons import ICONS
from rulewright.faces.text import NO_BREAK, Run, Sign, Words, joined
from rulewright.model.declarations import Board, Component, FixedPlace, Kind, Model, Resource, spoken
from rulewright.model.display import first_hint
from rulewright.values.text import ValueFormat

PLAIN = "#f7f1e1"
_SEAT_COLOURS = ("#d1403a", "#2b6fd0", "#2f9151", "#e3b020", "#9350c0", "#1aa3a8", "#e07b28", "#70665a")
# The basic ANSI colours have no fixed value, and Rich's defaults for them are dull.
_BASIC = dict(zip(("red", "blue", "green", "yellow", "magenta", "cyan"), _SEAT_COLOURS, strict=False))
_BASIC |= {"white": "#f4f1ea", "black": "#33323a"}
_NAMED = _BASIC | {"purple": "#8a5cc0", "orange": "#ea8a2e", "brown": "#a9713c", "grey": "#a5a8ab", "gray": "#a5a8ab"}
_DEEP = ("#46698c", "#a8553f", "#4d7f5b", "#7a5c96", "#b08230", "#3d8486", "#a14d6e", "#6b6f3c")
_BRIGHT = ("#f0c04a", "#8fc1e3", "#a9cf8b", "#e8998d", "#c3a5d6", "#d9b98a", "#8fd3c7", "#c4c4bc")


class Seat(NamedTuple):
    name: str
    colour: str
    mark: str


def hex_of(colour: Color) -> str:
    return _BASIC.get(colour.name) or colour.get_truecolor().hex


def capitalised(words: str) -> str:
    return words[:1].upper() + words[1:]


class Palette:
    def __init__(self, model: Model) -> None:
        self.model, self.display = model, model.display.graphical
        self._resources = {resource.id: resource for resource in model.resources}

    def colour(self, *names: object) -> str | None:
        """That of the first name to which the pack gives one, or else of the first that is a colour's own name."""
        return hex_of(given) if (given := self.display.colour(*names)) else first_hint(_NAMED, *names)

    def icon(self, *names: object) -> str | None:
        """That of the first name to which the pack gives one, or else the first that is an icon's own name."""
        words = (name.removesuffix("s") if name not in ICONS else name for name in names if isinstance(name, str))
        return first_hint(self.display.icons, *names) or next((word for word in words if word in ICONS), None)

    def kind_colour(self, kind: Kind) -> str:
        default = _DEEP[list(self.model.kinds).index(kind.id) % len(_DEEP)]
        return self.colour(*(one.id for one in kind.lineage)) or default

    def member_colour(self, member: str) -> str:
        enums = self.model.enums_by_member.get(member)
        return self.colour(member) or _DEEP[enums[0].members.index(member) % len(_DEEP) if enums else 0]

    def seat(self, seat: int) -> Seat:
        """It has a mark as well as a colour, so that nothing rests on colour alone."""
        players = self.model.players
        name = seat_name(seat) if seat < players else self.model.automata[seat - players].label
        mark = self.display.symbols.get(seat_id(seat)) or (str(seat + 1) if seat < players else name[:1].upper())
        return Seat(name, self.colour(seat_id(seat)) or _SEAT_COLOURS[seat % len(_SEAT_COLOURS)], mark)

    def seat_sign(self, seat: int) -> Sign:
        name, colour, mark = self.seat(seat)
        return Sign(name, "disc", colour, mark)

    def label(self, name: str) -> str:
        return self._resources[name].label if name in self._resources else spoken(name)

    def has_sign(self, name: str) -> bool:
        return name in self._resources or bool(self.icon(name))

    def sign(self, name: str, label: str | None = None) -> Sign:
        """It gets letters if it has no icon, or if another resource has the same one."""
        label, icon, colour = label or self.label(name), self.icon(name), self.colour(name)
        others = [one for one in self._resources.values() if one.id != name] if name in self._resources else []
        if name in self._resources:
            colour = colour or _BRIGHT[list(self._resources).index(name) % len(_BRIGHT)]
        if icon and not any(self.icon(other.id) == icon for other in others):
            return Sign(label, icon, colour or PLAIN)
        symbol = "".join(filter(str.isalnum, self.display.symbols.get(name, "")))
        return Sign(label, icon or "disc", colour or PLAIN, symbol or _initials(label, others))

    def named(self, name: str) -> list[Run]:
        """An enum member or a resource: its word, after its icon, its symbol or a dot of its colour."""
        if self.has_sign(name):
            return [self.sign(name), Words(NO_BREAK + self.label(name))]
        if not (symbol := self.display.symbols.get(name, "")).isascii():
            return [Words(f"{symbol}{NO_BREAK}{spoken(name)}")]
        dot: list[Run] = [Sign(spoken(name), "disc", colour), Words(NO_BREAK)] if (colour := self.colour(name)) else []
        return [*dot, Words(spoken(name))]

    def value(self, form: ValueFormat, value: Any) -> list[Run]:
        """A value that is printed on a piece or a cell."""
        if value is None:
            return [Words("any" if form == "name" else "none")]
        if isinstance(value, Component):
            return [Words(value.label)]
        if isinstance(value, FixedPlace):
            zone, label = value.zone, f"{spoken(value.key or '')} {value.zone.label}".strip()
            is_cell = isinstance(zone, Board) and value.cell is not None
            return [
                Words(
                    zone.geometry.cell_words(value.cell or 0, label) if isinstance(zone, Board) and is_cell else label
                )
            ]
        match form:
            case "number":
                return [Words("unlimited" if value > limits.UNLIMITED // 2 else str(value))]
            case "truth":
                return [Words("yes" if value else "no")]
            case "name":
                return self.named(value)
            case "player":
                return [Words(self.seat(value).name)]
            case "text":
                return [
                    run for part in value for run in (self.prose(part) if isinstance(part, str) else self.value(*part))
                ]
            case "bundle":
                return joined(map(self._amounts, value), " or ")
            case ("list", item):
                return joined((self.value(item, one) for one in value), ", ")
            case ("record", *fields):
                pairs = zip(fields, value, strict=True)
                return joined(([Words(f"{spoken(name)} "), *self.value(of, one)] for (name, of), one in pairs), ", ")
        return [Words(str(value))]

    def _amounts(self, amounts: tuple[tuple[str, int], ...]) -> list[Run]:
        ordered = sorted(amounts, key=lambda amount: list(self._resources).index(amount[0]))
        return joined(([Words(str(count)), self.sign(name)] for name, count in ordered), " ") or [Words("0")]

    def prose(self, text: str) -> list[Run]:
        """The text as it is, with a resource's icon between each number and that resource's name."""
        runs: list[Run] = []
        start = 0
        for match in self._amount.finditer(text) if self._resources else ():
            if resource := self._by_label.get(match[1].lower()):
                runs += [Words(text[start : match.start()] + NO_BREAK), self.sign(resource.id)]
                start = match.end()
        return [*runs, Words(text[start:])]

    @cached_property
    def _by_label(self) -> dict[str, Resource]:
        return {word.lower(): one for one in self._resources.values() for word in (spoken(one.id), one.label)}

    @cached_property
    def _amount(self) -> re.Pattern[str]:
        names = "|".join(map(re.escape, sorted(self._by_label, key=len, reverse=True)))
        return re.compile(rf"(?<=\d) (?=({names})s?\b)", re.IGNORECASE)


def _initials(label: str, others: list[Resource]) -> str:
    """A label of capitals as it is; otherwise as few letters as tell it from the others."""
    if label.isupper() and len(label) <= 3:
        return label
    length = next((n for n in (1, 2) if all(other.label[:n].lower() != label[:n].lower() for other in others)), 3)
    return label[: length if others else 2].title()
