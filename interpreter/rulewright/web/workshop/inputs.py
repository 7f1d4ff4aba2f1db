"""The inputs of a form, made from the schema. A key that is added to the schema gets its input without a word here."""

import re

from rulewright.model.declarations import spoken
from rulewright.packs.schema import Schema
from rulewright.packs.schema_keys import KeyPath, schema_at
from rulewright.web.json_routes import Json
from rulewright.web.workshop.layouts import has_own_keys, layout, part_of, types_of

TRUTHS = ["true", "false"]

_TITLES = {
    "label": "name",
    "is": "formula",
    "do": "effect",
    "when": "only if",
    "set": "set to",
    "help": "note",
    "text": "card text",
    "game.title": "name",
    "per": "one for each",
    "by": "one for each member of",
    "ability.by": "whose events",
    "start": "starts as",
    "contains": "starts with",
    "min": "at least",
    "max": "at most",
    "phases.do": "effect at its start",
    "phases.turn": "effect in each turn",
    "phases.actions": "actions on offer",
    "phases.free": "free actions",
    "turns.each": "turns for each player",
    "turns.from": "first player",
    "scoring.lines": "parts of the score",
    "strategies.prefer": "preferences",
    "enums": "members",
    "records": "fields",
}
"""By key, or by what it is in and the key."""
_ASKED_FIRST = {
    "game": "title players summary",
    "params": "value help",
    "resources": "label start max",
    "state": "start per",
    "kinds": "label fields",
    "fields": "type default",
    "zones": "label per contains holds seen_by",
    "boards": "label shape width height radius length of orientation holds capacity fields",
    "values": "is takes",
    "procedures": "do takes",
    "actions": "label do when",
    "phases": "do steps actions turn turns repeat",
    "turns": "each until",
    "scoring": "lines tie_breaks",
    "display": "colours icons shapes",
    **dict.fromkeys(("lines", "tie_breaks", "invariants", "hints"), "is"),
}
"""For the larger forms. Their other keys are under "More options", unless they are needed or given."""
_NOUNS = {
    "prefer": "preference",
    "lines": "part of the score",
    "legend": "symbol",
    "links": "cell",
    "takes": "argument",
    "by_face": "face",
}
_STARTS = {"kinds.fields": {"type": "number"}, "boards.fields": {"type": "number", "default": "0"}}
"""What a new entry starts as."""
_SELF_EVIDENT = ("label", "value", "help", "copies", "title", "shape")
_SORT_OF_ABILITY = re.compile(r"^With \w+: ")
_CODE = ("effect", "formula or block", "conditions")


def title_of(path: KeyPath) -> str:
    within, key = _owner(path[:-1]), path[-1]
    if has_own_keys(schema_at(path[:-1])) and len(path) > 1:
        return spoken(key) or _TITLES.get(within, "value")
    return _TITLES.get(f"{within}.{key}") or _TITLES.get(key) or spoken(key)


def _owner(path: KeyPath) -> str:
    """The nearest key of the schema's own: `zones` for any zone."""
    if is_an_ability(schema_at(path)):
        return "ability"
    own = (key for depth, key in enumerate(path) if not has_own_keys(schema_at(path[:depth])))
    return [*own][-1] if path else ""


def is_an_ability(schema: Schema) -> bool:
    return bool(schema.get("$ref") == "#/$defs/ability")


def input_at(path: KeyPath) -> Json:
    """An empty key in the path stands for any name. `static/workshop/types.js` describes the result."""
    schema, key = schema_at(path), path[-1]
    about = "" if key in _SELF_EVIDENT else _SORT_OF_ABILITY.sub("", schema.get("description", ""))
    is_required = key in schema_at(path[:-1]).get("required", ())
    return {"key": key, "title": title_of(path), "help": about, "required": is_required} | _control(schema, path)


def _control(schema: Schema, path: KeyPath) -> Json:
    laid_out, key = layout(schema), path[-1]
    if is_an_ability(schema) and path != ("rules", ""):
        return {"control": "ability"}  # the page has its parts once, from those of a rule
    if laid_out == "mappings":
        return {"control": "list", "noun": noun_of(key), "parts": _parts(schema, path)}
    if laid_out == "mapping" and has_own_keys(schema):
        start = _STARTS.get(f"{path[0]}.{key}")
        names = schema.get("propertyNames", {})
        has_ids = "pattern" in names or names.get("x-holds") == "name of field"
        is_ordered = "pattern" in names and not names.get("x-holds", "").startswith("name")
        entry = {"item": input_at((*path, "")), "start": start, "hasIds": has_ids, "isOrdered": is_ordered}
        return {"control": "map", "noun": noun_of(key or _TITLES.get(path[0], "entry"))} | entry
    if laid_out == "mapping":
        return {"control": "ability" if is_an_ability(schema) else "group", "parts": _parts(schema, path)}
    return _text_control(schema, key)


def _parts(schema: Schema, path: KeyPath) -> list[Json]:
    first = _ASKED_FIRST.get(_owner(path), "").split()
    keys = dict.fromkeys([*(key for key in first if key in schema["properties"]), *schema["properties"]])
    parts = [input_at((*path, key)) | {"isRare": bool(first) and key not in first} for key in keys]
    if other := part_of(schema, ""):  # such as the fields of a face
        parts.append(_text_control(other, "") | {"key": "", "title": "", "help": "", "required": False})
    return parts


def _text_control(schema: Schema, key: str) -> Json:
    content, laid_out = schema.get("x-holds", ""), layout(schema)
    if laid_out == "text" and (choices := TRUTHS if types_of(schema) == ["boolean"] else schema.get("enum")):
        return {"control": "choice", "choices": [str(one) for one in choices]}
    if content in _CODE or laid_out in ("rows", "lines"):
        control = "code"
    elif content == "text":
        control = "name" if key in ("label", "title", "action") else "words"
    else:
        control = "drawing" if key == "drawing" else "line"
    return {"control": control, "holds": content, "layout": laid_out}


def noun_of(plural: str) -> str:
    """`tie_breaks` gives `tie break`."""
    return _NOUNS.get(plural) or re.sub("ies$", "y", spoken(plural)).removesuffix("s")
