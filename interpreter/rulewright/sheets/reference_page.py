"""The printable reference: one HTML page of cards, boards and clauses that needs no other file."""

import re
from collections.abc import Iterator
from dataclasses import dataclass, replace
from pathlib import Path

from jinja2 import Environment, StrictUndefined
from markdown_it import MarkdownIt
from markupsafe import Markup

from rulewright.diagnostics import printable
from rulewright.model.declarations import Component, Model, Param, spoken
from rulewright.model.fields import fields_of
from rulewright.model.figures import Figure
from rulewright.packs.clauses import read_rules_md
from rulewright.packs.overwriting import Signature
from rulewright.packs.pack import Pack
from rulewright.packs.stand_ins import stand_ins
from rulewright.sheets.component_tables import invented_keys
from rulewright.sheets.drawing import drawing_of
from rulewright.sheets.figure_drawing import Picture, picture_of
from rulewright.sheets.wording import Wording, is_plain_value

SIGNATURE = Signature("rulewright export")


@dataclass(frozen=True)
class Line:
    label: str
    text: str
    is_invented: bool
    is_rule: bool = False
    is_secret: bool = False
    face: str = ""
    """The name of the face that it is on, unless it is on all."""


@dataclass(frozen=True)
class Card:
    component: Component
    lines: list[Line]
    invented: list[str]
    """The labels of its stand-in fields. Empty if all of it is invented."""
    picture: Picture | None
    """For a tile or a shaped piece."""


def page(model: Model, only_stand_ins: bool, secrets: bool) -> str:
    pack = model.pack
    invented = {one.path for one in stand_ins(pack)}
    kinds = []
    for kind in model.listed_kinds:
        wording = Wording(model, kind)
        wanted = [one for one in kind.components if not only_stand_ins or invented_keys(one)]
        kinds += [(kind, [_card(one, model, wording, secrets) for one in wanted])] if wanted else []
    boards = [
        (board, drawing_of(board, model, secrets))
        for board in model.boards
        if not board.grid
        and (not only_stand_ins or any(f"boards.{one.id}" in invented for one in (board, *board.overlays.values())))
    ]
    params = [
        (spoken(name), param.source("value").text, param.help, f"params.{name}" in invented)
        for name, param in model.names.items()
        if isinstance(param, Param) and (not only_stand_ins or f"params.{name}" in invented)
    ]
    has_secrets = any(field.is_secret for holder in model.holders for field in fields_of(holder))
    environment = Environment(autoescape=True, undefined=StrictUndefined, trim_blocks=True, lstrip_blocks=True)
    template = environment.from_string(Path(__file__).with_name("reference.html.jinja").read_text(encoding="utf-8"))
    html = template.render(
        pack=pack,
        players=model.players,
        teams=model.team_count if model.has_teams else 0,
        kinds=kinds,
        boards=boards,
        params=params,
        wildcards=[(one.label, [member.label for member in one.members]) for one in model.resources if one.members],
        invented=invented,
        rules=[] if only_stand_ins else list(_rendered_rules_md(pack)),
        hides_secrets=has_secrets and not secrets,
    )
    return SIGNATURE.added_to(f"{printable(html)}\n")


def _card(component: Component, model: Model, wording: Wording, secrets: bool) -> Card:
    marked = [] if component.is_all_invented else component.invented_keys
    by_face = {face: _lines(component, face, marked, wording, secrets) for face in component.faces or [""]}
    lines = [line for line in next(iter(by_face.values())) if all(line in other for other in by_face.values())]
    for face, own in by_face.items() if component.faces else ():
        label = component.faces[face].label
        name = spoken(face) + (f": {label}" if label != component.label else "")
        own = [line for line in own if line not in lines] or [Line("", "", False, is_rule=True)] * (":" in name)
        lines += [replace(line, face=name) for line in own]
    labels = {field.id: field.label for field in fields_of(component.kind)}
    return Card(component, lines, [labels.get(key, key) for key in marked], _picture(component, model))


def _picture(component: Component, model: Model) -> Picture | None:
    def colour(*names: object) -> str | None:
        found = model.display.graphical.colour(*names)
        return found.get_truecolor().hex if found else None

    if not component.poses or Figure(component).is_blank:
        return None
    own = colour(component.id, *component.printed.values(), *(kind.id for kind in component.kind.lineage))
    return picture_of(Figure(component), own, colour)


def _lines(component: Component, face: str, marked: list[str], wording: Wording, secrets: bool) -> list[Line]:
    text, lines = component.text_on(face).strip(), []
    for field in (field for field in fields_of(component.kind) if not field.is_implied):
        given, is_secret = component.source_on(face, field.id), field.is_secret
        given = given or (field.source("default") if field.id in marked else given)
        # A card's `text` replaces its effects and formulas on the page, but plain values are still printed.
        if given and (secrets or not is_secret) and (not text or is_secret or is_plain_value(field, given)):
            words = wording.printed(field, given)
            lines += [Line(field.label, words, field.id in marked, field.style == "effect", is_secret)] if words else []
    if text:
        lines.append(Line("", text, "text" in marked, is_rule=True))
    else:
        for ability in (one for one in component.abilities if one.face in (None, face)):
            key = "ability" if ability.id == "ability" else "abilities"
            lines.append(Line("", wording.ability(ability), key in marked, is_rule=True))
    return lines


def _rendered_rules_md(pack: Pack) -> Iterator[Markup]:
    """A pack's Markdown may format text, but not add HTML, links or images."""
    markdown = MarkdownIt("commonmark", {"html": False}).enable("table").disable(["link", "image", "autolink"])
    for text in (pack.sources.base, *(expansion.text for expansion in pack.expansions)):
        if text.is_folder and (file := read_rules_md(Path(text.folder))):
            tokens = markdown.parse(file.text)
            for heading in (token for token in tokens if token.type in ("heading_open", "heading_close")):
                heading.tag = f"h{min(int(heading.tag[1]) + 1, 6)}"
            html = markdown.renderer.render(tokens, markdown.options, {})
            yield Markup(re.sub(r"(<li>(?:\n<p>)?)([A-Z][A-Z0-9]*-[A-Z]?[0-9]+)\b", r"\1<b>\2</b>", html))
