"""The rules as tables: one for each kind of component, and one for each other section that the workshop edits."""

from __future__ import annotations

import re
from typing import Any

from rulewright.model.declarations import Field, Kind, Model, spoken
from rulewright.model.fields import fields_of
from rulewright.packs.nodes import Node
from rulewright.packs.schema import load_schema
from rulewright.web.api import Json
from rulewright.web.workshop.forms import Path, form_of
from rulewright.web.workshop.phrases import phrases

_SECTIONS = {
    "params": ("Params", "param", ("value", "help", "label")),
    "values": ("Values", "value", ("is", "takes", "returns", "help", "label")),
    "actions": ("Actions", "action", ("label", "do", "when", "limit", "group", "fallback", "help")),
    "procedures": ("Procedures", "procedure", ("do", "takes", "returns", "quiet", "help", "label")),
    "rules": ("Special rules", "rule", ()),
}
_TITLES = {
    "label": "name",
    "is": "formula",
    "do": "effect",
    "when": "only if",
    "set": "set to",
    "help": "note",
    "text": "card text",
}
_INPUTS = {"do": "code", "is": "code", "text": "words", "help": "words", "label": "name"}
_SELF_EVIDENT = ("label", "do", "value", "help", "copies")
_SORT_OF_ABILITY = re.compile(r"^With \w+: ")
_TRUTHS = ["true", "false"]
_EXAMPLES = {"number": "A whole number, or a param.", "text": "A text."}


def tables(model: Model) -> Json:
    schema = load_schema("pack")
    sections = schema["properties"]
    own = sections["components"]["additionalProperties"]["additionalProperties"]
    listed = model.pack.section("components")
    kinds = [kind for kind in model.kinds.values() if kind.id in listed or (fields_of(kind) and not kind.children)]
    found = [_kind_table(kind, model, own) for kind in sorted(kinds, key=lambda kind: kind.label.lower())]
    for section, (title, noun, keys) in _SECTIONS.items():
        columns = [_column(key, sections[section]["additionalProperties"]) for key in keys]
        rows = _rows(model.pack.section(section), (section,))
        about = sections[section]["description"]
        found.append({"path": section, "title": title, "noun": noun, "about": about, "columns": columns, "rows": rows})
    ability = schema["$defs"]["ability"]
    return {
        "tables": found,
        "ability": {key: _column(key, ability) for key in ability["properties"]},
        "phrases": phrases(model),
        "events": sorted(name for name in model.events if name[0].isalpha()),
    }


def _kind_table(kind: Kind, model: Model, own: Json) -> Json:
    label, *others = (_column(key, own) for key in ("label", "copies", "text"))
    path, fields = ("components", kind.id), [_field_column(field, model) for field in fields_of(kind)]
    group = model.pack.section("components").get(kind.id)
    return {
        "path": ".".join(path),
        "title": kind.label[:1].upper() + kind.label[1:],
        "noun": kind.label,
        "about": kind.node.text_at("help"),
        "columns": [label, *sorted([*fields, *others], key=lambda column: column["input"] == "code")],
        "rows": _rows(group.entries if group else {}, path),
    }


def _rows(entries: dict[str, Node], path: Path) -> list[Json]:
    return [
        {
            "id": name,
            "form": form_of(node.plain(), (*path, name)),
            "source": f"{node.where.file.name}:{node.where.line}",
        }
        for name, node in entries.items()
    ]


def _column(key: str, schema: Json) -> Json:
    rule: dict[str, Any] = schema["properties"][key]
    return {
        "key": key,
        "title": _TITLES.get(key, spoken(key)),
        "input": _INPUTS.get(key, "line"),
        "help": "" if key in _SELF_EVIDENT else _SORT_OF_ABILITY.sub("", rule.get("description", "")),
        "choices": _TRUTHS if rule.get("type") == "boolean" else rule.get("enum", []),
        "required": key in schema.get("required", ()),
        "default": "1" if key == "copies" else "",
    }


def _field_column(field: Field, model: Model) -> Json:
    default, is_constant = field.node.get("default"), field.style == "constant"
    return {
        "key": field.id,
        "title": field.label,
        "input": "line" if is_constant else "code",
        "help": field.node.text_at("help") or _what_to_type(field, model),
        "choices": _choices(field, model) if is_constant else [],
        "required": default is None and not field.type.maybe and field.style != "effect",
        "default": default.text.strip() if default else "",
    }


def _choices(field: Field, model: Model) -> list[str]:
    if field.type.sort == "enum":
        return list(field.type.declaration.members)
    if field.type.sort == "resource":
        return [resource.id for resource in model.resources]
    return _TRUTHS if field.type.sort == "truth" else []


def _what_to_type(field: Field, model: Model) -> str:
    names = [resource.id for resource in model.resources[:2]]
    if field.style == "effect":
        return f"An effect, such as `gain 1 {names[0]}`." if names else "An effect."
    if field.style == "formula":
        return f"A formula for {field.type}. `self` is this piece."
    if field.type.sort == "bundle" and names:
        return f"Resources, such as `{', '.join(f'{2 - at} {name}' for at, name in enumerate(names))}`."
    return _EXAMPLES.get(field.type.sort) or f"This is {field.type}."
