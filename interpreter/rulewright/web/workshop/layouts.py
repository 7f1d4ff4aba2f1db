"""How a pack divides into definitions, and how each value is laid out in a form. All of it follows from the schema."""

import re
from collections.abc import Iterator
from functools import cache
from typing import Literal

from rulewright.packs.nodes import Node
from rulewright.packs.schema import Schema, load_schema
from rulewright.packs.schema_keys import KeyPath, schema_at
from rulewright.web.json_routes import Refused

Layout = Literal["mapping", "mappings", "names", "rows", "lines", "text"]
"""In a form, a `mapping` is an object and `mappings` a list of them. Any other list is a text: `names` have commas
between them, `lines` a line each, and `rows` are lines of names."""

_NAME = r"[^\W\d]\w{0,99}"
_ANY_KEY = r"\S.{0,99}"


@cache
def sections() -> dict[str, int]:
    """Each with the number of steps in the path of one of its definitions. With 1, the whole section is one."""
    schemas = {name: schema_at((name,)) for name in load_schema("pack")["properties"]}
    return {
        name: 3 if name == "components" else 2 if "pattern" in schema.get("propertyNames", {}) else 1
        for name, schema in schemas.items()
        if layout(schema) == "mapping"
    }


def definition_of(path: KeyPath) -> KeyPath:
    return path[: sections()[path[0]]]


def is_in_a_definition(path: KeyPath) -> bool:
    return path[0] in sections() and len(path) >= sections()[path[0]]


def definition_path(dotted: str) -> KeyPath:
    path = tuple(dotted.split("."))
    are_names = all(is_key_of(schema_at(path[:depth]), path[depth]) for depth in range(1, len(path)))
    if len(path) != sections().get(path[0]) or not are_names:
        raise Refused(f"`{dotted}` is not the path of something that the workshop edits.")
    return path


def definitions_in(node: Node, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Node]]:
    if path and is_in_a_definition(path):
        yield path, node
    elif not path or path[0] in sections():
        for key, child in node.entries.items():
            yield from definitions_in(child, (*path, key))


def types_of(schema: Schema) -> list[str]:
    given = schema.get("type", [])
    return [given] if isinstance(given, str) else given


def layout(schema: Schema) -> Layout:
    if "object" in types_of(schema):
        return "mapping"
    if (item := schema.get("items")) is None:
        return "text"
    if nested := {"object", "array"}.intersection(types_of(item)):
        return "mappings" if "object" in nested else "rows"
    is_named = schema.get("x-holds", "").startswith(("name", "id", "contents"))
    return "names" if is_named or item.keys() & {"pattern", "enum"} or "integer" in types_of(item) else "lines"


def part_of(schema: Schema, key: str) -> Schema:
    return schema.get("properties", {}).get(key) or schema.get("additionalProperties") or {}


def shorthand_key(schema: Schema) -> str | None:
    """The key whose value may stand for the whole mapping, as `cost: bundle` does for `cost: {type: bundle}`."""
    if not {"object", "string"} <= set(types_of(schema)):
        return None
    parts = schema.get("properties", {}).items()
    return next((key for key, part in parts if part.get("x-holds") == schema.get("x-holds")), None)


def has_own_keys(schema: Schema) -> bool:
    """Whether the author makes up the keys of this mapping, so that their order counts, and an empty entry too."""
    return "properties" not in schema


def is_key_of(schema: Schema, key: str) -> bool:
    usual = _ANY_KEY if has_own_keys(schema) else _NAME
    return len(key) <= 100 and bool(re.fullmatch(schema.get("propertyNames", {}).get("pattern", usual), key))
