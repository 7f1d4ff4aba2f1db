"""The rules as tables: one for each kind of component, and one for each other section of the schema."""

from collections import defaultdict

from rulewright.model.declarations import Field, Kind, Model, spoken
from rulewright.model.fields import fields_of
from rulewright.model.shapes import board_shapes
from rulewright.packs.schema_keys import schema_at
from rulewright.web.json_routes import Json
from rulewright.web.workshop.draft import Draft
from rulewright.web.workshop.forms import form_of
from rulewright.web.workshop.inputs import TRUTHS, input_at, noun_of
from rulewright.web.workshop.layouts import definitions_in, sections

_GROUPS = {
    "In the box": ("game", "resources", "kinds", "components", "zones", "boards"),
    "Rules": ("actions", "phases", "scoring", "rules", "procedures", "params", "values", "state"),
}
"""Any other section comes after these."""
_NAMES = {
    "game": ("About the game", "game"),
    "kinds": ("Kinds of piece", "kind"),
    "zones": ("Decks and zones", "zone"),
    "rules": ("Special rules", "rule"),
    "state": ("State", "piece of state"),
    "automata": ("Automata", "automaton"),
    "hints": ("Hints for bots", "hint"),
}
"""The title and the noun, where the section's key does not give them."""
_ABOUT = {
    "game": "The game's name, and how many can play it.",
    "kinds": "The sorts of card, tile and token, and what is printed on each. Every kind gets a table of its own.",
    "zones": "Places that hold pieces in order. The phase `setup` is where to shuffle a deck and to deal from it.",
}
_CARD = {"fields": {"cost": {"type": "bundle"}, "points": {"type": "number"}, "when_played": {"type": "effect"}}}
_STARTS: dict[str, Json] = {
    "kinds": {"An empty form": {}, "A card with a cost, points and an effect": _CARD},
    "zones": {
        "A pile or a row, face up": {},
        "A deck, face down": {"seen_by": "nobody"},
        "A secret hand for each player": {"per": "player", "seen_by": "owner"},
        "An open area for each player": {"per": "player"},
    },
    "boards": {
        "A grid of squares": {"shape": "square", "width": "4", "height": "4"},
        "A grid of hexes": {"shape": "hex", "radius": "2"},
        "A track": {"shape": "track", "length": "10"},
        "A map of linked places": {"shape": "graph", "links": {"centre": ""}},
    },
    "params": {"A number": {"value": "0"}},
    "state": {
        "A counter for the table": {"start": "0"},
        "A counter for each player": {"per": "player", "start": "0"},
        "Something that is true or false": {"start": "false"},
    },
}
"""What a new definition can start as, if not as an empty form."""
_EXAMPLES = {"number": "A whole number, or a param.", "text": "A text."}


def tables(draft: Draft) -> Json:
    """The rows are as saved, and the page lays the edits over them. The columns follow the edited kinds."""
    rows = defaultdict(list)
    for path, node in definitions_in(draft.pack.tree):
        source = f"{node.where.file.name}:{node.where.line}"
        rows[".".join(path[:-1] or path)].append(
            {"id": path[-1], "form": form_of(node.plain(), path), "source": source}
        )
    found = []
    groups = {section: group for group, members in _GROUPS.items() for section in members}
    for section in {**groups, **sections()}:
        own = _kind_tables(draft) if section == "components" else [_section_table(section)]
        found += [table | {"group": groups.get(section, "More"), "rows": rows[table["path"]]} for table in own]
    shapes = {name: {"sizes": shape.sized_by, "options": shape.options} for name, shape in board_shapes().items()}
    return {"tables": found, "shapes": shapes}


def _section_table(section: str) -> Json:
    title, noun = _NAMES.get(section, (spoken(section).capitalize(), noun_of(section)))
    is_single = sections()[section] == 1
    form = input_at((section,) if is_single else (section, ""))
    if section == "game":
        form["parts"] = [part | {"isFixed": part["key"] == "id"} for part in form["parts"]]
    about = _ABOUT.get(section) or schema_at((section,)).get("description", "")
    table = {"path": section, "title": title, "noun": noun, "about": about, "form": form}
    return table | {"isSingle": is_single, "starts": _STARTS.get(section)}


def _kind_tables(draft: Draft) -> list[Json]:
    """A kind whose own form is half filled in has the columns that it was saved with."""
    model = draft.model
    listed = {*model.pack.section("components")}
    kinds = {kind.id: (kind, model) for kind in model.kinds.values() if kind.id in listed or not kind.children}
    if broken := [name for name in listed - kinds.keys() if draft.form_at(("kinds", name)) is not None]:
        saved = Draft(draft.pack).model
        kinds |= {name: (saved.kinds[name], saved) for name in broken if name in saved.kinds}
    return sorted((_kind_table(*found) for found in kinds.values()), key=lambda table: table["title"].lower())


def _kind_table(kind: Kind, model: Model) -> Json:
    path, declared = ("components", kind.id, ""), fields_of(kind)
    form, fields = input_at(path), [_field_input(field, kind, model) for field in declared]
    own = {part["key"]: part for part in form["parts"] if part["key"]}
    label, copies, text, by_face = (own.pop(key) for key in ("label", "copies", "text", "by_face"))
    abilities = [own.pop("ability"), own.pop("abilities") | {"isRare": True, "noun": "further ability"}]
    parts = [label, *sorted([*fields, copies | {"default": "1"}, text], key=lambda part: part["control"] == "code")]
    parts += abilities
    if kind.faces:
        printed = [part for part, field in zip(fields, declared, strict=True) if not field.is_implied]
        shared = [part | {"required": False, "default": "", "help": ""} for part in (label, *printed, text)]
        face = by_face["item"] | {"help": "What is left empty is as above.", "parts": [*shared, *abilities]}
        faces = [face | {"key": name, "title": f"face: {spoken(name)}"} for name in kind.faces.members]
        parts.append(by_face | {"title": "faces", "help": "", "control": "group", "parts": faces})
    is_in_play = any(component.placements for component in kind.all_components)
    unplaced = f"These come into play through a deck or a zone that starts with `{kind.id}`."
    return {
        "path": f"components.{kind.id}",
        "title": kind.label[:1].upper() + kind.label[1:],
        "noun": kind.label,
        "about": kind.node.text_at("help") or ("" if is_in_play else unplaced),
        "form": form | {"parts": [*parts, *(part | {"isRare": True} for part in own.values())]},
        "isSingle": False,
    }


def _field_input(field: Field, kind: Kind, model: Model) -> Json:
    default, is_constant = field.node.get("default"), field.style == "constant"
    may_be_on_faces = kind.faces is not None and not field.is_implied
    is_a_drawing = field.is_implied and field.type.kind == "text"
    choices = choices_for(field, model) if is_constant else []
    return {
        "key": field.id,
        "title": field.label,
        "control": "choice" if choices else "drawing" if is_a_drawing else "line" if is_constant else "code",
        "holds": "text" if is_constant and field.type.kind == "text" else "field value",
        "help": field.node.text_at("help") or _what_to_type(field, model),
        "choices": choices,
        "required": default is None and not field.type.maybe and field.style != "effect" and not may_be_on_faces,
        "default": default.text.strip() if default else "",
    }


def choices_for(field: Field, model: Model) -> list[str]:
    if field.type.kind == "enum":
        return list(field.type.declaration.members)
    if field.type.kind == "resource":
        return [resource.id for resource in model.resources]
    return TRUTHS if field.type.kind == "truth" else []


def _what_to_type(field: Field, model: Model) -> str:
    names = [resource.id for resource in model.resources[:2]]
    if field.style == "effect":
        return f"An effect, such as `gain 1 {names[0]}`." if names else "An effect."
    if field.style == "formula":
        return f"A formula for {field.type}. `self` is this piece."
    if field.type.kind == "bundle" and names:
        return f"Resources, such as `{', '.join(f'{2 - at} {name}' for at, name in enumerate(names))}`."
    return _EXAMPLES.get(field.type.kind) or f"This is {field.type}."
