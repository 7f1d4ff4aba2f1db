"""The fronts and backs of one game's pieces."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from rich.color import Color

from rulewright.diagnostics import Report, Span
from rulewright.faces import backs, fronts
from rulewright.faces.content import Content, Fact, Reader, fact_of, style_of
from rulewright.faces.drawing import PAPER, Drawing, pale
from rulewright.faces.figures import figure_face, underside
from rulewright.faces.fonts import fonts_in
from rulewright.faces.palette import Palette, capitalised, hex_of
from rulewright.faces.pictures import PictureFile, find_picture, pack_folders
from rulewright.faces.sizes import Size, is_die, is_plain, names_of, size_of
from rulewright.faces.text import Sign, Typesetter, Words, plain
from rulewright.model.declarations import Component, Field, Kind, Model, spoken
from rulewright.model.display import FaceStyle, first_hint
from rulewright.model.figures import Figure
from rulewright.model.source import WrittenValue


class Faces:
    """Keep one for each model: it lays a face out once, and gives the same `Drawing` from then on."""

    def __init__(self, model: Model) -> None:
        self.model, self.palette = model, Palette(model)
        self.setter = Typesetter(fonts_in(pack_folders(model.pack)))
        self.report = Report()
        """The pictures that could not be used. Their faces are drawn without them."""
        self._readers: dict[Kind, Reader] = {}
        self._sizes: dict[Kind, Size] = {}
        self._drawings: dict[tuple[object, ...], Drawing] = {}

    def size(self, kind: Kind) -> Size:
        """For a shaped piece, that of one of its cells."""
        if kind not in self._sizes:
            self._sizes[kind] = size_of(self.model, kind)
        return self._sizes[kind]

    def front(
        self,
        component: Component,
        face: str | None = None,
        *,
        seat: int | None = None,
        is_flipped: bool = False,
        pips: int | None = None,
    ) -> Drawing:
        """A known piece, upright, without its secret fields and without its state.

        `face` is the one that is up, by default the first. `seat` marks it as that player's. `is_flipped` mirrors a
        tile or a shape, and turns over a piece that has `display.sides`. `pips` is what a die shows.
        """
        face = face or next(iter(component.faces), None)
        if (key := (component, face, seat, is_flipped, pips)) not in self._drawings:
            content, size = self.content(component, face, seat, is_flipped), self.size(component.kind)
            if component.poses and not Figure(component).is_blank:
                figure = Figure(component, 0, is_flipped and component.kind.inherits_flag("flips"))
                content.colour = content.seat.colour if content.seat else content.colour
                drawing = figure_face(self.setter, self.palette, content, figure, size)
            elif is_die(self.model, component.kind):
                drawing = fronts.die(self.setter, content, size, 1 if pips is None else pips)
            elif size.form != "rectangle" and not content.picture and is_plain(self.model, component.kind):
                drawing = fronts.counter(self.setter, content, size)
            else:
                drawing = fronts.front(self.setter, content, size)
            self._drawings[key] = drawing
        return self._drawings[key]

    def back(self, kind: Kind, printed: Mapping[Field, Any] | None = None, is_ever_hidden: bool = True) -> Drawing:
        """A hidden piece, from only what an observation gives of one: its `kind`, and what is `printed` on its back.

        A subkind has its parent's back, unless its pieces are never hidden.
        """
        deck = kind.apparent if is_ever_hidden else kind
        shown = {one: value for one, value in (printed or {}).items() if one in kind.back and not one.is_secret}
        shown = {one: value for one, value in shown.items() if value is not None}
        if (key := (kind, deck, *shown.items())) not in self._drawings:
            palette, style = self.palette, self.palette.display.face_style(*names_of(kind))
            members = [value for one, value in shown.items() if one.type.form == "name"]
            shared = palette.display.face_style(*names_of(deck))
            colour = self.given_colour(style, "back", "colour") or next(map(palette.member_colour, members), None)
            colour = colour or self.given_colour(shared, "colour") or palette.kind_colour(deck)
            picture = self.picture(style.at("back", "picture"), {})
            label = style.text("back", "label") or ("" if picture else capitalised(deck.label))
            icon = palette.icon(*members, *names_of(deck))
            content = Content(label, "", colour, Sign("", icon, pale(colour)) if icon else None, picture)
            content.facts["middle"] = [
                Fact("", [Words(spoken(value))]) if one.type.kind == "enum" else fact_of(palette, one, value)
                for one, value in shown.items()
            ]
            self._drawings[key] = backs.back(self.setter, content, self.size(kind), self.model.pack.title)
        return self._drawings[key]

    def has_two_faces(self, component: Component) -> bool:
        """Whether turning it over shows another face, and not a back."""
        kind, is_figure = component.kind, bool(component.poses) and not Figure(component).is_blank
        has_sides = first_hint(self.model.display.sides, *names_of(kind)) is not None
        return len(component.faces) > 1 or has_sides or (is_figure and kind.inherits_flag("flips"))

    def sides(self, component: Component, seat: int | None, is_ever_hidden: bool) -> list[tuple[Drawing, Drawing]]:
        """The front and the back of one copy, as it is made. Each two further faces take a further piece."""
        kind = component.kind
        drawn = [self.front(component, face, seat=seat) for face in component.faces or [""]]
        if len(drawn) == 1 and self.has_two_faces(component):
            drawn.append(self.front(component, seat=seat, is_flipped=True))
        elif drawn[0].form != "rectangle" and is_plain(self.model, kind):
            drawn *= 2
        if len(drawn) % 2 and drawn[0].form == "figure":
            mirrored = figure_face(
                self.setter, self.palette, Content("", "", PAPER), Figure(component, 0, True), self.size(kind)
            )
            drawn.append(underside(mirrored, self.palette.kind_colour(kind.apparent)))
        elif len(drawn) % 2:
            drawn.append(self.back(kind, component.printed, is_ever_hidden))
        return list(zip(drawn[::2], drawn[1::2], strict=True))

    def content(
        self, component: Component, face: str | None, seat: int | None = None, is_flipped: bool = False
    ) -> Content:
        """What a face says, before it is laid out."""
        if (kind := component.kind) not in self._readers:
            self._readers[kind] = Reader(self.palette, kind)
        reader, style = self._readers[kind], style_of(self.palette, component)
        content = reader.content(component, face, is_flipped)
        if colour := self.given_colour(style, "colour"):
            emblem = content.emblem
            content.colour, content.emblem = (
                colour,
                replace(emblem, colour=colour) if isinstance(emblem, Sign) else emblem,
            )
        content.seat = None if seat is None else self.palette.seat_sign(seat)
        if written := style.at("picture"):
            values = {"id": (component.id, component.span)}
            for one, value in component.printed_on(face).items():
                if one in reader.fields and value is not None:
                    words = value if isinstance(value, str) else plain(self.palette.value(one.type.form, value))
                    values[one.id] = words, component.source_on(face, one.id).span
            content.picture = self.picture(written, values)
        return content

    def picture(self, written: WrittenValue | None, values: Mapping[str, tuple[str, Span]]) -> PictureFile | None:
        with self.report.recovering():
            return find_picture(self.model.pack, written, values) if written and written.text else None
        return None

    @staticmethod
    def given_colour(style: FaceStyle, *keys: str) -> str | None:
        return hex_of(Color.parse(name)) if (name := style.text(*keys)) else None
