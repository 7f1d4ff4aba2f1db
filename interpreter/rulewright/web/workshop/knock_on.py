"""What else must change with a definition, so that taking something out leaves no mistake behind to hunt for."""

from collections.abc import Callable, Mapping

from rulewright.packs.schema_keys import KeyPath
from rulewright.web.workshop.forms import Form

Forms = Mapping[KeyPath, Form | None]
"""By definition. None is one that is removed."""


def knock_on(path: KeyPath, before: Form, after: Form | None, forms_under: Callable[[KeyPath], Forms]) -> Forms:
    match path:
        case ("kinds", kind):
            gone = before.get("fields", {}).keys() - (after or {}).get("fields", {}).keys()
            if gone or after is None:
                components = forms_under(("components", kind)).items()
                return {one: None if after is None else _without(form, *gone) for one, form in components}
        case ("actions", action) if after is None:
            return {one: _not_offering(action, form) for one, form in forms_under(("phases",)).items()}
        case ("boards", board) if before.get("shape") == "graph" and (after or {}).get("shape") != "graph":
            displays = forms_under(("display",)).items()
            return {
                one: form | {"positions": _without(form.get("positions", {}), board)} for one, form in displays if form
            }
    return {}


def _without(form: Form, *keys: str) -> Form:
    return {key: part for key, part in form.items() if key not in keys}


def _not_offering(action: str, phase: Form) -> Form:
    lists = {key: phase[key].split(", ") for key in ("actions", "free") if key in phase}
    return phase | {key: ", ".join(name for name in names if name != action) for key, names in lists.items()}
