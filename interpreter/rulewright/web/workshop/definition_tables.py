"""The rules as tables: one for each kind of component, and one for each other section that the workshop edits."""

import re

from rulewright.model.declarations import Field, Kind, Model, spoken
from rulewright.model.fields import fields_of
from rulewright.packs.nodes import Node
from rulewright.packs.schema_keys import KeyPath, holds, schema_at
from rulewright.web.json_routes import Json
from rulewright.web.workshop.cheat_sheet import phrases
from rulewright.web.workshop.forms import form_of

_SECTIONS = {
    "params": ("Params", "param", ("value", "help", "label")),
    "values": ("Values", "value", ("is", "takes", "returns", "help", "label")),
    "actions": ("Actions", "action", ("label", "do", "when", "limit", "group", "fallback", "help")),
    "procedures": ("Procedures", "procedure", ("do", "takes", "returns", "quiet", "help", "label")),
    "rules": ("Special rules", "rule", ()),
}
"""The title, the noun and the first columns; the other keys of the schema follow. A rule is edited as an ability."""
_NO_COLUMN = ("type", "stand_in")
_TITLES = {
    "label": "name",
    "is": "formula",
    "do": "effect",
    "when": "only if",
    "set": "set to",
    "help": "note",
    "text": "card text",
}
_INPUTS = {"text": "words", "help": "words", "label": "name"}
_SELF_EVIDENT = ("label", "do", "value", "help", "copies")
_SORT_OF_ABILITY = re.compile(r"^With \w+: ")
_TRUTHS = ["true", "false"]
_EXAMPLES = {"number": "A whole number, or a param.", "text": "A text."}


def tables(model: Model) -> Json:
    listed = model.pack.section("components")
    kinds = [kind for kind in model.kinds.values() if kind.id in listed or (fields_of(kind) and not kind.children)]
    found = [_kind_table(kind, model) for kind in sorted(kinds, key=lambda kind: kind.label.lower())]
    for section, (title, noun, leading) in _SECTIONS.items():
        keys = dict.fromkeys((*leading, *schema_at((section, ""))["properties"])) if leading else ()
        columns = [_column((section, ""), key) for key in keys if key not in _NO_COLUMN]
        rows = _rows(model.pack.section(section), (section,))
        about = schema_at((section,))["description"]
        found.append({"path": section, "title": title, "noun": noun, "about": about, "columns": columns, "rows": rows})
    ability = ("rules", "")
    return {
        "tables": found,
        "ability": {key: _column(ability, key) for key in schema_at(ability)["properties"]},
        "phrases": phrases(model),
        "events": sorted(name for name in model.events if name[0].isalpha()),
    }


def _kind_table(kind: Kind, model: Model) -> Json:
    label, *others = (_column(("components", kind.id, ""), key) for key in ("label", "copies", "text"))
    path, fields = ("components", kind.id), [_field_column(field, kind, model) for field in fields_of(kind)]
    group = model.pack.section("components").get(kind.id)
    on_faces = [column for column, field in zip(fields, fields_of(kind), strict=True) if not field.is_implied]
    shared = {"required": False, "default": "", "help": ""}
    return {
        "path": ".".join(path),
        "title": kind.label[:1].upper() + kind.label[1:],
        "noun": kind.label,
        "about": kind.node.text_at("help"),
        "columns": [label, *sorted([*fields, *others], key=lambda column: column["input"] == "code")],
        "faces": kind.faces.members if kind.faces else [],
        "face_columns": [column | shared for column in (label, *on_faces, others[-1])] if kind.faces else [],
        "rows": _rows(group.entries if group else {}, path),
    }


def _rows(entries: dict[str, Node], path: KeyPath) -> list[Json]:
    return [
        {
            "id": name,
            "form": form_of(node.plain(), (*path, name)),
            "source": f"{node.where.file.name}:{node.where.line}",
        }
        for name, node in entries.items()
    ]


def _column(definition: KeyPath, key: str) -> Json:
    rule, is_code = schema_at((*definition, key)), holds((*definition, key)).content in ("effect", "formula or block")
    return {
        "key": key,
        "title": _TITLES.get(key, spoken(key)),
        "input": "code" if is_code else _INPUTS.get(key, "line"),
        "help": "" if key in _SELF_EVIDENT else _SORT_OF_ABILITY.sub("", rule.get("description", "")),
        "choices": _TRUTHS if rule.get("type") == "boolean" else rule.get("enum", []),
        "required": key in schema_at(definition).get("required", ()),
        "default": "1" if key == "copies" else "",
    }


def _field_column(field: Field, kind: Kind, model: Model) -> Json:
    default, is_constant = field.node.get("default"), field.style == "constant"
    may_be_on_faces = kind.faces is not None and not field.is_implied
    is_a_drawing = field.is_implied and field.type.kind == "text"
    return {
        "key": field.id,
        "title": field.label,
        "input": "drawing" if is_a_drawing else "line" if is_constant else "code",
        "help": field.node.text_at("help") or _what_to_type(field, model),
        "choices": _choices(field, model) if is_constant else [],
        "required": default is None and not field.type.maybe and field.style != "effect" and not may_be_on_faces,
        "default": default.text.strip() if default else "",
    }


def _choices(field: Field, model: Model) -> list[str]:
    if field.type.kind == "enum":
        return list(field.type.declaration.members)
    if field.type.kind == "resource":
        return [resource.id for resource in model.resources]
    return _TRUTHS if field.type.kind == "truth" else []


def _what_to_type(field: Field, model: Model) -> str:
    names = [resource.id for resource in model.resources[:2]]
    if field.style == "effect":
        return f"An effect, such as `gain 1 {names[0]}`." if names else "An effect."
    if field.style == "formula":
        return f"A formula for {field.type}. `self` is this piece."
    if field.type.kind == "bundle" and names:
        return f"Resources, such as `{', '.join(f'{2 - at} {name}' for at, name in enumerate(names))}`."
    return _EXAMPLES.get(field.type.kind) or f"This is {field.type}."
