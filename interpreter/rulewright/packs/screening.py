"""Tells quickly that data fits its schema. `jsonschema` is far slower, so it is asked only what is wrong."""

import re
from collections.abc import Callable
from typing import Any

from jsonschema_rs import Draft202012Validator


class _PythonPattern:
    """The keyword `pattern` as `jsonschema` reads it. The two libraries differ on what counts as a space."""

    def __init__(self, parent_schema: object, value: Any, schema_path: object) -> None:
        self.pattern = re.compile(value)

    def validate(self, instance: object) -> None:
        if isinstance(instance, str) and not self.pattern.search(instance):
            raise ValueError


def screen_for(schema: dict[str, Any]) -> Callable[[Any], bool]:
    """A test that passes only what `jsonschema` would."""
    validator = Draft202012Validator(schema, keywords={"pattern": _PythonPattern})

    def passes(data: Any) -> bool:
        try:
            return validator.is_valid(data)
        except ValueError:  # half a surrogate pair, which Rust's texts cannot hold
            return False

    return passes
