"""What one face of a component says, before it is laid out. No secret field gets past this module."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from rulewright.faces.drawing import QUIET
from rulewright.faces.palette import Palette, capitalised
from rulewright.faces.pictures import PictureFile
from rulewright.faces.sizes import names_of
from rulewright.faces.text import NO_BREAK, Run, Sign, Words, bold, plain
from rulewright.model.declarations import Component, Field, Kind, spoken
from rulewright.model.display import SLOTS, FaceStyle, first_hint, placeholders
from rulewright.model.fields import fields_of
from rulewright.sheets.wording import Wording, is_plain_value

STAND_IN = "†"
_COSTS = ("cost", "price")
_LONGEST_FACT = 24
"""A field with a longer text than this, on any component, is set as a paragraph."""


class Fact(NamedTuple):
    """A printed value. Its label is empty if it speaks for itself."""

    label: str
    runs: list[Run]

    @property
    def in_line(self) -> list[Run]:
        """Without its label, if an icon in it has the same name."""
        is_said = any(isinstance(run, Sign) and run.name.lower() == self.label.lower() for run in self.runs)
        return [Words(f"{self.label}{NO_BREAK}"), *self.runs] if self.label and not is_said else self.runs


class Pattern(NamedTuple):
    """A list of enum members, drawn as a grid."""

    cells: list[Sign | None]
    width: int


@dataclass
class Content:
    title: str
    kind: str
    colour: str
    emblem: Sign | str | None = None
    """An icon or a character to draw large."""
    picture: PictureFile | None = None
    pattern: Pattern | None = None
    facts: dict[str, list[Fact]] = field(default_factory=lambda: {slot: [] for slot in SLOTS})
    rules: list[list[Run]] = field(default_factory=list)
    stand_in: str = ""
    seat: Sign | None = None

    @property
    def words(self) -> str:
        facts = (plain(fact.in_line) for slot in self.facts.values() for fact in slot)
        cells = ", ".join(cell.name if cell else "any" for cell in self.pattern.cells) if self.pattern else ""
        return "\n".join(filter(None, [self.title, "; ".join(facts), cells, *map(plain, self.rules), self.stand_in]))


def style_of(palette: Palette, component: Component) -> FaceStyle:
    return palette.display.face_style(component.id, *names_of(component.kind))


def says_nothing(declared: Field, value: Any) -> bool:
    """A 0 is worth printing, unless the field has a default."""
    is_blank = not value or (declared.type.kind in ("bundle", "text") and not any(value))
    is_zero_worth_showing = declared.default is None and declared.type.kind == "number" and value is not None
    return is_blank and not is_zero_worth_showing


def fact_of(palette: Palette, declared: Field, value: Any) -> Fact:
    if declared.type.kind == "truth":
        icon: list[Run] = [palette.sign(declared.id), Words(NO_BREAK)] if palette.icon(declared.id) else []
        return Fact("", [*icon, Words(declared.label if value else f"not {declared.label}")])
    runs = palette.value(declared.type.form, value)
    if declared.type.kind == "number" and palette.has_sign(declared.id):
        runs.append(palette.sign(declared.id))
    return Fact("" if declared.type.kind == "enum" else declared.label, runs)


class Reader:
    """Reads the components of one kind."""

    def __init__(self, palette: Palette, kind: Kind) -> None:
        self.palette, self.kind, self.display = palette, kind, palette.display
        self.wording = Wording(palette.model, kind)
        self.fields = [one for one in fields_of(kind) if not (one.is_secret or one.is_implied)]
        texts = ((one, component.source(one.id).text) for component in kind.components for one in self.fields)
        self._prose = {one for one, text in texts if one.type.kind == "text" and len(text) > _LONGEST_FACT}

    def content(self, component: Component, face: str | None, is_flipped: bool) -> Content:
        style, printed = style_of(self.palette, component), component.printed_on(face)
        sides = first_hint(self.display.sides, *names_of(self.kind))
        fields = [one for one in self.fields if not sides or one.id not in (sides.front if is_flipped else sides.back)]
        values = {one: printed[one] for one in fields if one in printed}
        content = self._blank(component, face, values)
        invented = [] if component.is_all_invented else [key.rpartition(".")[2] for key in component.invented_keys]
        text = component.text_on(face).strip()
        slots = self._slots(style, fields, has_rule=bool(text or component.abilities))
        for one, slot in slots.items():
            mark: list[Run] = [Words(STAND_IN, colour=QUIET)] * (one.id in invented)
            is_placed = one.id in (style.fields(slot) or ())
            if one.style == "constant":
                if one in values and not (says_nothing(one, values[one]) and not (is_placed and values[one] == 0)):
                    self._add_value(content, one, values[one], slot, mark)
            elif given := component.source_on(face, one.id):
                if is_plain_value(one, given):
                    words = Words(self.wording.printed(one, given))
                    sign = [self.palette.sign(one.id)] if self.palette.has_sign(one.id) else []
                    content.facts[slot].append(Fact(one.label, [words, *sign, *mark]))
                elif is_placed or not text:
                    content.rules.append(self._rule(one.label, self.wording.printed(one, given)) + mark)
        content.rules += self._rules(component, face, text)
        content.stand_in = self._stand_in(component, invented)
        return content

    def _blank(self, component: Component, face: str | None, values: dict[Field, Any]) -> Content:
        """It takes the colour and icon of its face, its own, those of an enum member on it, or else its kind's."""
        palette = self.palette
        members = [value for one, value in values.items() if one.type.form == "name" and value]
        lists = (value for one, value in values.items() if one.type.form == ("list", "name"))
        names = [face, component.id, *members, *(value[0] for value in lists if value and len(value) == 1)]
        colour = palette.colour(*names, *names_of(self.kind))
        if not colour and members and not any(map(palette.colour, self._fellows(members[0]))):
            colour = palette.member_colour(members[0])
        colour = colour or palette.kind_colour(self.kind)
        symbol = first_hint(self.display.symbols, *names, *names_of(self.kind)) or ""
        icon = palette.icon(*names, *names_of(self.kind))
        emblem = symbol if symbol and not symbol.isascii() else Sign("", icon, colour) if icon else None
        title = component.face_label(face)
        return Content(
            title if component.own_label and title[1:2].isupper() else capitalised(title),
            self.kind.label,
            colour,
            emblem,
        )

    def _fellows(self, member: str) -> Iterator[str]:
        for enum in self.palette.model.enums_by_member.get(member, ()):
            yield from enum.members

    def _slots(self, style: FaceStyle, fields: list[Field], has_rule: bool) -> dict[Field, str]:
        """Where each field goes, in the order in which they are set."""
        by_id = {one.id: one for one in fields}
        slots = {by_id[name]: slot for slot in SLOTS for name in style.fields(slot) or () if name in by_id}
        unseen = {*self.display.hidden, *placeholders(style.text("picture"))}
        rest = [one for one in fields if one not in slots and one.id not in unseen]
        amounts = [one for one in rest if one.type.kind in ("number", "bundle") and one.style == "constant"]
        corner = [one for one in amounts if one.id in _COSTS][:1]
        if not corner and not has_rule and len(amounts) == 1 and amounts[0].type.kind == "number":
            corner = amounts if all(one.type.kind == "enum" for one in rest if one not in amounts) else []
        for one in rest:
            slot = "corner" if one in corner else "top" if one.type.kind in ("enum", "truth") else "middle"
            slots[one] = slot if style.fields(slot) is None else "middle"
        return {one: slot for one, slot in slots.items() if slot != "omit"}

    def _add_value(self, content: Content, declared: Field, value: Any, slot: str, mark: list[Run]) -> None:
        fact = fact_of(self.palette, declared, value)
        if declared.type.form == ("list", "name") and (width := self._pattern_width(declared, len(value))):
            content.pattern = Pattern([one and self.palette.sign(one) for one in value], width)
        elif declared.type.kind == "text" and slot == "middle" and declared in self._prose:
            is_alone = len(self._prose) == 1
            content.rules.append(
                [*bold([] if is_alone else [Words(f"{capitalised(fact.label)}: ")]), *fact.runs, *mark]
            )
        else:
            content.facts[slot].append(fact._replace(runs=fact.runs + mark))

    def _pattern_width(self, declared: Field, length: int) -> int | None:
        """A piece that is a row of a board shows its list across it."""
        model = self.palette.model
        for board in (one for one in model.boards if one.id in self.display.rows):
            zone = model.names[self.display.rows[board.id]]
            if getattr(zone, "holds", None) in self.kind.lineage and length == len(board.geometry.lines(0)):
                return length
        return self.display.patterns.get(declared.id)

    def _rule(self, label: str, words: str) -> list[Run]:
        return [Words(f"{capitalised(label)}: ", is_bold=True), *self.palette.prose(words)]

    def _rules(self, component: Component, face: str | None, text: str) -> list[list[Run]]:
        """The author's text, or else the abilities in words."""
        if text:
            # A line that goes on in lower case was only wrapped in the file.
            paragraphs = re.split(r"\n+", re.sub(r"(?<![.:!?\n])\n(?=[a-z])", " ", text))
        else:
            own = (one for one in component.abilities if one.face in (None, face))
            paragraphs = [self.wording.ability(ability) for ability in own]
        return [self.palette.prose(one) for one in paragraphs if one.strip()]

    def _stand_in(self, component: Component, invented: list[str]) -> str:
        if component.is_all_invented:
            return f"{STAND_IN} stand-in"
        secrets = {one.id for one in fields_of(self.kind) if one.is_secret}
        names = [spoken(key) for key in dict.fromkeys(invented) if key not in secrets]
        return f"{STAND_IN} stand-in: {', '.join(names)}" if names else ""
