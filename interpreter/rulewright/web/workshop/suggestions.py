"""Completion in a field of a form, by the code of the language server."""

from rulewright.lsp.lone_values import complete_key, complete_value
from rulewright.packs.pack import RuleSources
from rulewright.packs.schema_keys import KeyPath, schema_at
from rulewright.web.json_routes import Json, Refused
from rulewright.web.workshop.draft import Draft
from rulewright.web.workshop.forms import Form
from rulewright.web.workshop.layouts import layout

_LONGEST_TEXT = 20_000
_DEEPEST = 12


def suggestions(
    draft: Draft, definition: KeyPath, keys: list[str], before: str | None, after: str | None
) -> list[Json]:
    """`keys` lead from the definition to the field. With no text `before` the cursor, a new key there is completed."""
    if len(keys) > _DEEPEST or len(before or "") + len(after or "") > _LONGEST_TEXT:
        raise Refused("This is too long to complete.")
    path = definition
    for previous, key in zip([None, *keys], keys, strict=False):
        is_a_position = layout(schema_at(path)) == "mappings" and key.isdecimal() and previous == path[-1]
        path += () if is_a_position else (key,)

    def rules_with(text: str) -> RuleSources:
        return draft.with_form(definition, _with_text(draft.form_at(definition), keys, text)).sources

    if before is None:
        found = complete_key(path, draft.model)
    else:
        found = complete_value(path, before, after or "", lambda: draft.model, rules_with)
    return [{"label": one.label, "start": one.start, "detail": one.detail, "help": one.help} for one in found]


def _with_text(form: Form, keys: list[str], text: str) -> Form:
    if not keys:
        return text
    key, *rest = keys
    if isinstance(form, list):
        return [_with_text(item, rest, text) if str(at) == key else item for at, item in enumerate(form)]
    entries = form if isinstance(form, dict) else {}
    return entries | {key: _with_text(entries.get(key), rest, text)}
