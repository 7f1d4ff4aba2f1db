"""Checks a tree against a JSON Schema, and words what is wrong for the author."""

from __future__ import annotations

import json
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import cache
from typing import TYPE_CHECKING, Any

from rulewright import disk_cache
from rulewright.diagnostics import Diagnostic, closest, did_you_mean, listed
from rulewright.packs.bundled import data_folder
from rulewright.packs.nodes import TRUTH_WORDS, Node

if TYPE_CHECKING:
    from jsonschema import ValidationError

Schema = dict[str, Any]
TreePath = tuple[str | int, ...]

_TYPE_WORDS = {
    "object": "entries of the form `key: value`",
    "array": "a list such as `[a, b]`",
    "string": "a text",
    "integer": "a whole number",
    "boolean": "`true` or `false`",
}


@dataclass(frozen=True)
class Violation:
    diagnostic: Diagnostic
    path: TreePath
    """What to leave out so that the rest can still be checked."""


@cache
def _schema_text(name: str) -> str:
    return (data_folder("schemas") / f"{name}.schema.json").read_text(encoding="utf-8")


@cache
def load_schema(name: str) -> Schema:
    schema: Schema = json.loads(_schema_text(name))
    return schema


def schema_errors(content: Any, schema_name: str) -> Iterator[ValidationError]:
    from jsonschema import Draft202012Validator  # slow to import

    return Draft202012Validator(load_schema(schema_name)).iter_errors(content)


def violations(root: Node, schema_name: str) -> list[Violation]:
    schema = load_schema(schema_name)
    content = _as_json(root, schema, schema)
    inputs = "valid", _schema_text(schema_name), repr(content)
    if disk_cache.recall(*inputs):
        return []
    if not (errors := list(schema_errors(content, schema_name))):
        disk_cache.keep(lambda: True, *inputs)
    return [violation for error in errors for violation in _worded(error, root)]


def _as_json(node: Node, schema: Schema, root: Schema) -> Any:
    """The node as JSON data, each text read as whatever its schema asks for."""
    while "$ref" in schema:
        schema = root["$defs"][schema["$ref"].rpartition("/")[2]] | {k: v for k, v in schema.items() if k != "$ref"}
    if isinstance(node.value, dict):
        known, other = schema.get("properties", {}), schema.get("additionalProperties") or {}
        return {key: _as_json(child, known.get(key, other), root) for key, child in node.value.items()}
    if isinstance(node.value, tuple):
        return [_as_json(child, schema.get("items", {}), root) for child in node.value]
    types = schema.get("type", ())
    if node.is_blank:
        return None
    if "integer" in types and re.fullmatch(r"-?[0-9]{1,18}", node.value):
        return int(node.value)
    return TRUTH_WORDS.get(node.value, node.value) if "boolean" in types else node.value


def _worded(error: ValidationError, root: Node) -> Iterator[Violation]:
    path, node = tuple(error.absolute_path), root
    for step in path:
        node = node.items[step] if isinstance(step, int) else node.entries[step]
    schema: Any = error.schema
    wanted: Any = error.validator_value
    subject = next((f"`{step}`" for step in reversed(path) if isinstance(step, str)), "This file")
    if path and isinstance(path[-1], int):
        subject = f"An item of {subject}" if len(path) > 1 else "An item of this list"
    known = list(schema.get("properties", ()))
    unknown = [key for key in node.entries if key not in known]

    if "propertyNames" in error.absolute_schema_path:
        name = str(error.instance)
        message = f"`{name}` cannot be a name."
        hint = "A name is letters, digits and `_`, and starts with a letter. Put the printed name under `label`."
        yield Violation(Diagnostic("bad-name", message, node.entries[name].where, hint), (*path, name))
    elif error.validator == "additionalProperties":
        for key in unknown:
            message = f"{subject} has no key named `{key}`."
            hint = did_you_mean(key, known) or f"Its keys are {listed(f'`{name}`' for name in known)}."
            yield Violation(Diagnostic("unknown-key", message, node.entries[key].where, hint), (*path, key))
    elif error.validator == "required":
        for key in wanted:
            if key not in node.entries and not any(closest(typed, known) == key for typed in unknown):
                about = schema["properties"][key].get("description")
                yield Violation(Diagnostic("missing-key", f"{subject} needs `{key}`.", node.where, about), path)
    else:
        message, advice = _wrong_value(str(error.validator), wanted, node, subject)
        span = node.span if node.is_text else node.where
        yield Violation(Diagnostic("bad-value", message, span, advice or schema.get("description")), path)


def _wrong_value(validator: str, wanted: Any, node: Node, subject: str) -> tuple[str, str | None]:
    if validator == "type":
        types = [wanted] if isinstance(wanted, str) else [name for name in wanted if name != "null"]
        if node.is_blank:
            subject = f"`{node.key_span.text}`" if node.key_span else subject  # a shorthand's own key is not written
            return f"{subject} is empty.", "If its value is on the lines below, indent them further."
        if "string" in types:
            types = [name for name in types if name not in ("integer", "boolean")]
        found = f"`{node.text.strip()}`" if node.is_text else "a list" if node.items else "`key: value` entries"
        hint = "A key needs a space after the `:`." if "object" in types and re.match(r"\w+:", node.text) else None
        if "string" in types and not node.is_text:
            hint = "If this is meant as one text, write `|` after the key and the text on the lines below."
        return f"{subject} takes {listed((_TYPE_WORDS[name] for name in types), 'or')}, not {found}.", hint
    if validator == "enum":
        return f"{subject} cannot be `{node.text}`.", did_you_mean(node.text, map(str, wanted))
    bounds = {
        "const": f"must be {wanted}",
        "minimum": f"must be at least {wanted}",
        "maximum": f"must be at most {wanted}",
        "minItems": "must not be empty",
        "minProperties": "must not be empty",
        "uniqueItems": "names something twice",
    }
    return f"{subject} {bounds.get(validator, f'cannot be `{node.text}`')}.", None
