"""What the format expects at a path: its part of the schemas, and whether it is written in the effect language."""

import re
from typing import Literal

from rulewright.lsp.entries import Steps, Value
from rulewright.packs.schema import Schema, load_schema

Code = Literal["effect", "formula"]

_FORMULA_KEYS = (
    "value", "start", "min", "max", "pay", "active_when", "holder", "capacity", "width", "height", "radius", "length",
    "first", "when", "times", "until", "order", "from", "each", "set", "add", "subtract", "at_least", "at_most", "with",
    "to", "highest", "wins_if", "games", "copies", "expect", "pick_first_until", "pick_last_until",
)  # fmt: skip


def schema_at(path: Steps, top: str = "pack") -> Schema:
    """`top` names the schema of the file itself. A list's schema is merged with its items'."""
    section = path[0] if path else None
    owners = (name for name in ("pack", "expansion", "scenarios") if section in load_schema(name)["properties"])
    root = schema = load_schema(next(owners, top))

    def resolved(part: Schema) -> Schema:
        if "$ref" in part:
            part = root["$defs"][part["$ref"].rpartition("/")[2]] | part
        return resolved(part["items"]) | part if "items" in part else part

    for step in path:
        schema = resolved(schema.get("properties", {}).get(step) or schema.get("additionalProperties") or {})
    return schema


def in_ability(path: Steps) -> str | None:
    """The key of an ability that the path ends in."""
    match path:
        case ("rules", _, key) | ("components", _, _, "ability", key) | ("components", _, _, "abilities", _, key):
            return key
    return None


def code_in(value: Value) -> tuple[Code, ...]:
    """What the text could be. Only the checked model knows which of the two a card's field is."""
    path = value.path
    match path:
        case ("procedures" | "actions", _) | ("phases", _, "turn") | ("campaign", "after_game"):
            return ("effect",)
        case ("scenarios", "given" | "run"):
            return ("effect",)
        case ("values" | "invariants" | "hints", _) | (*_, "lines" | "tie_breaks", _) | (*_, "is"):
            has_statements = re.search(r"^ *(let|return) |: *return ", value.node.text, re.MULTILINE)
            return ("effect",) if has_statements else ("formula",)
        case ("components", _, _, key) if key not in ("label", "text", "stand_in", "ability", "abilities"):
            return ("effect", "formula")
        case (*_, "fields", _, "default"):
            return ("effect", "formula")
        case ("params" | "state", _) | (_, _, "state", _) | ("boards", _, "legend" | "cells", _, _):
            return ("formula",)
        case (*parent, key) if "enum" not in schema_at(path) and key in schema_at(tuple(parent)).get("properties", ()):
            return ("effect",) if key == "do" else ("formula",) if key in _FORMULA_KEYS else ()
    return ()


def is_prose(before: str) -> bool:
    """Whether what follows this start of a line of code is in a comment, or in a text and outside its `{ }`."""
    rest = re.sub(r'"[^"]*"', "", before)
    code, quote, text = rest.partition('"')
    return "#" in code or (bool(quote) and text.count("{") == text.count("}"))
