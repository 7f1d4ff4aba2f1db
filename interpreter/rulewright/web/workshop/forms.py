"""A definition as the page edits it: a *form*, in which each value is a text, and no shorthand is used."""

from textwrap import dedent
from typing import Any

from rulewright.diagnostics import Report, RulesError, SourceFile
from rulewright.packs.nodes import TRUTH_WORDS, Node
from rulewright.packs.schema import Schema
from rulewright.packs.schema_keys import KeyPath, schema_at
from rulewright.packs.yaml_reader import read_yaml
from rulewright.packs.yaml_writer import on_one_line
from rulewright.web.json_routes import Refused
from rulewright.web.workshop.layouts import has_own_keys, is_key_of, layout, part_of, shorthand_key, types_of

Form = Any
"""A text, or an object or a list of forms."""


def form_of(value: Any, path: KeyPath) -> Form:
    """`value` is as `Node.plain` gives it."""
    return _form(value, schema_at(path))


def _form(value: Any, schema: Schema) -> Form:
    laid_out = layout(schema)
    if laid_out == "mapping":
        if not isinstance(value, dict):
            value = {key: value} if value != "" and (key := shorthand_key(schema)) else {}
        return _without_blanks({key: _form(child, part_of(schema, key)) for key, child in value.items()}, schema)
    if laid_out == "mappings":
        return [_form(item, schema["items"]) for item in value] if isinstance(value, list) else []
    if isinstance(value, list) and laid_out != "text":
        return (", " if laid_out == "names" else "\n").join(_form(item, schema["items"]) for item in value)
    return _typed_text(value, schema) if isinstance(value, str) else on_one_line(value)


def typed_form(content: object, path: KeyPath) -> Form:
    """What the page sent, tidied, and without what was left empty."""
    return _typed(content, schema_at(path), ".".join(path))


def _typed(content: object, schema: Schema, dotted: str) -> Form:
    match layout(schema), content:
        case "mapping", dict(entries) if all(is_key_of(schema, key) for key in entries):
            parts = {key: _typed(child, part_of(schema, key), f"{dotted}.{key}") for key, child in entries.items()}
            return _without_blanks(parts, schema)
        case "mapping", _:
            raise Refused(f"`{dotted}` must be an object whose keys are names.")
        case "mappings", list(items):
            return [_typed(item, schema["items"], dotted) for item in items]
        case "mappings", _:
            raise Refused(f"`{dotted}` must be a list.")
        case _, str(text):
            return _typed_text(text, schema)
    raise Refused(f"`{dotted}` must be a text.")


def _typed_text(text: str, schema: Schema) -> str:
    lines = [line.rstrip() for line in text.replace("\r\n", "\n").split("\n")]
    match layout(schema):
        case "names":
            return ", ".join(_names(text))
        case "rows" | "lines":
            return "\n".join(filter(None, (_typed_text(line, schema["items"]) for line in lines)))
    return dedent("\n".join(lines)).strip("\n")


def _names(text: str) -> list[str]:
    return [name for part in text.replace("\n", ",").split(",") if (name := part.strip())]


def _without_blanks(parts: dict[str, Form], schema: Schema) -> dict[str, Form]:
    """An entry that the author has named may be empty, as a cell with no links is."""
    keeps_all = has_own_keys(schema) and layout(part_of(schema, "")) != "text"
    return {key: part for key, part in parts.items() if part or keeps_all}


def written(form: Form, path: KeyPath, old: Node | None = None) -> Any:
    """The value to write in a pack for a form. Where `old` says the same in other words, its words are kept."""
    return _written(form, schema_at(path), old)


def _written(form: Form, schema: Schema, old: Node | None) -> Any:
    if isinstance(form, dict):
        parts = {key: _written(child, part_of(schema, key), old and old.get(key)) for key, child in form.items()}
        short = None if old and old.entries else shorthand_key(schema)
        return parts[short] if short and list(parts) == [short] and not isinstance(parts[short], dict) else parts
    if old and form and _form(old.plain(), schema) == form:
        return old.plain()
    if isinstance(form, list):
        return [_written(item, schema["items"], None) for item in form]
    match layout(schema):
        case "names" if "boolean" in types_of(schema) and form in TRUTH_WORDS:
            return form
        case "names":
            names, was_a_list = _names(form), old is not None and not old.is_text
            return form if len(names) == 1 and "string" in types_of(schema) and not was_a_list else names
        case "rows" | "lines":
            return [_written(line, schema["items"], None) for line in form.splitlines()]
    return _written_text(form, schema, old)


def _written_text(text: str, schema: Schema, old: Node | None) -> Any:
    content = schema.get("x-holds", "")
    if "\n" in text or (content == "drawing" and len(text) > 1):
        return f"{text}\n"
    # In brackets there may also be a formula, which is a text: `[a.b for a in c]`.
    may_be_a_list = (old is not None and not old.is_text) or (not content and "array" in types_of(schema))
    is_list = may_be_a_list and text[:1] == "[" and " for " not in text
    if is_list or (text[:1] == "{" and content == "field value" and (old is None or not old.is_text)):
        try:
            node = read_yaml(SourceFile("", text), report := Report())
            return text if report.diagnostics else node.plain()
        except RulesError:
            pass
    return text


def merged(latest: Form, was: Form, now: Form) -> Form:
    """`latest`, with whatever differs between `was` and `now`. None stands for no value.

    So a page that has not yet heard of a change from elsewhere does not undo it.
    """
    if not (isinstance(latest, dict) and isinstance(was, dict) and isinstance(now, dict)):
        return latest if was == now else now
    keys = {**latest, **now} if list(was) == list(now) else {**dict.fromkeys(now), **latest}
    parts = {key: merged(latest.get(key), was.get(key), now.get(key)) for key in keys}
    return {key: part for key, part in parts.items() if part is not None}
