"""What the key at a path of a pack holds, as the schemas mark it with the keyword `x-holds`.

The mark is a `KeyContent`, or `name of SORT` for a reference, or `id of SORT` for a name that is defined there. Under
`propertyNames` it describes the keys of a mapping. A key has no mark if its JSON type or `enum` says all there is.
"""

from collections.abc import Iterator
from functools import cache
from typing import Any, Literal, NamedTuple

from rulewright.packs.nodes import Node
from rulewright.packs.pack import Pack
from rulewright.packs.schema import Schema, load_schema

KeyPath = tuple[str, ...]
"""The keys down to a value, without positions in lists. A scenario is always under `scenarios`."""

KeyContent = Literal[
    "effect",
    "formula",  # worked out in play
    "formula or block",  # a formula, or statements that end in `return`
    "condition",
    "conditions",  # one on each line
    "constant",  # a formula that is worked out before play
    "field value",  # a constant, a formula or an effect, as the field is declared
    "literal",  # a flag or a whole number that is part of a rule
    "limit",  # `2 per turn`
    "contents",  # `21 disc, pawn`
    "type",
    "field type",  # a type, `effect` or `TYPE formula`
    "name",
    "id",
    "text",  # prose
    "drawing",
    "",
]


class Holds(NamedTuple):
    content: KeyContent
    kind: str = ""
    """For a name or an id, what it names: `kind`, `event`, `zone`..."""


def holds(path: KeyPath) -> Holds:
    return _mark_of(schema_at(path))


def keys_hold(parent: KeyPath) -> Holds:
    """What the keys of the mapping at this path are."""
    return _mark_of(schema_at(parent).get("propertyNames", {}))


def schema_at(path: KeyPath, top: str = "pack") -> Schema:
    """The schema of a value, or an empty one. `top` names the schema of the file, for the empty path."""
    section = path[0] if path else None
    owners = (name for name in ("pack", "expansion", "scenarios") if section in _resolved(name)["properties"])
    schema = _resolved(next(owners, top))
    for key in path:
        schema = schema.get("properties", {}).get(key) or schema.get("additionalProperties") or {}
    return schema


def texts_in(node: Node, path: KeyPath = ()) -> Iterator[tuple[KeyPath, Node, KeyContent]]:
    """Every text in or under the node at a path, with its own path and what it holds."""
    if node.is_text:
        yield path, node, holds(path).content
    elif isinstance(node.value, tuple):
        yield from (found for item in node.value for found in texts_in(item, path))
    for key, child in node.entries.items():
        yield from texts_in(child, (*path, key))


def code_in(pack: Pack) -> Iterator[str]:
    """The texts in which the rules can use a name: all but prose and `display`."""
    return (node.text for _, node, content in texts_in(pack.tree.without(["display"])) if content != "text")


def _mark_of(schema: Schema) -> Holds:
    content, _, kind = schema.get("x-holds", "").partition(" of ")
    return Holds(content, kind)


@cache
def _resolved(name: str) -> Schema:
    """A schema with each `$ref` written out, and each list's schema merged with that of its items."""
    root = load_schema(name)

    def resolved(part: Any) -> Any:
        if not isinstance(part, dict):
            return part
        own = {key: resolved(value) for key, value in part.items() if key != "$defs"}
        if "$ref" in own:
            own = resolved(root["$defs"][own["$ref"].rpartition("/")[2]]) | own
        return own.get("items", {}) | own

    schema: Schema = resolved(root)
    return schema
