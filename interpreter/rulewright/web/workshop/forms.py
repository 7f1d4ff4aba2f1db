"""A definition as the page edits it: a *form*, in which every value is a text and only faces and abilities nest."""

import re
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from typing import Any

from rulewright.diagnostics import Report, RulesError, SourceFile
from rulewright.packs.edits import Operation
from rulewright.packs.merge import entry_depth
from rulewright.packs.nodes import Node
from rulewright.packs.schema_keys import KeyPath, holds, schema_at
from rulewright.packs.yaml_reader import read_yaml
from rulewright.packs.yaml_writer import on_one_line
from rulewright.web.json_routes import Json, Refused

SECTIONS = ("components", "params", "values", "actions", "procedures", "rules")
_NESTED = {"ability": 1, "abilities": 2}
_NAME = re.compile(r"[^\W\d]\w{0,99}")


@dataclass(frozen=True)
class Change:
    """One entry of an expansion's `add`, `patch` or `remove`."""

    operation: Operation
    path: KeyPath
    value: Any = None

    @property
    def definition(self) -> KeyPath:
        return definition_of(self.path)


def definition_of(path: KeyPath) -> KeyPath:
    return path[: entry_depth(path[0])]


def definition_path(dotted: str) -> KeyPath:
    path = tuple(dotted.split("."))
    if path[0] not in SECTIONS or len(path) != entry_depth(path[0]) or not all(map(_NAME.fullmatch, path)):
        raise Refused(f"`{dotted}` is not the path of something that the workshop edits.")
    return path


def node_at(tree: Node, path: KeyPath) -> Node | None:
    node: Node | None = tree
    for key in path:
        node = node and node.get(key)
    return node


def _levels_below(path: KeyPath) -> int:
    """How many levels of mappings a form has from here down."""
    inside = path[entry_depth(path[0]) :]
    if path[0] == "components" and inside[:1] == ("by_face",):
        inside = inside[2:]  # a face is laid out like its component
    if not inside:
        return 1
    return _NESTED.get(inside[0], 0) - len(inside) + 1 if path[0] == "components" else 0


def form_of(value: Any, path: KeyPath) -> Any:
    if _levels_below(path) > 0:
        entries = value if isinstance(value, dict) else {}
        return {key: form_of(child, (*path, key)) for key, child in entries.items()}
    return _tidy(value) if isinstance(value, str) else on_one_line(value)


def _tidy(text: str) -> str:
    return text.replace("\r\n", "\n").strip()


def typed_form(content: object, path: KeyPath) -> Any:
    """What the page sent, without what was left empty."""
    if _levels_below(path) <= 0:
        if not isinstance(content, str):
            raise Refused(f"`{'.'.join(path)}` must be a text.")
        return _tidy(content)
    if not isinstance(content, dict) or not all(map(_NAME.fullmatch, content)):
        raise Refused(f"`{'.'.join(path)}` must be an object whose keys are names.")
    entries = {key: typed_form(child, (*path, key)) for key, child in content.items()}
    return {key: child for key, child in entries.items() if child}


def changes_to(old: Node | None, new: Any, path: KeyPath) -> Iterator[Change]:
    """The fewest changes that turn a node into a form, so that the rest goes on following the game's files."""
    if old is None:
        yield from [] if new is None else [Change("add", path, _written(new, path, None))]
    elif new is None:
        if path == definition_of(path) or form_of(old.plain(), path):
            yield Change("remove", path)
    elif isinstance(new, dict):
        for key in {**old.entries, **new}:
            yield from changes_to(old.get(key), new.get(key), (*path, key))
    elif new != form_of(old.plain(), path):
        yield Change("patch", path, _written(new, path, old))


def _written(form: Any, path: KeyPath, old: Node | None) -> Any:
    if isinstance(form, dict):
        return {key: _written(child, (*path, key), None) for key, child in form.items()}
    if "\n" in form:
        return f"{form}\n"
    content = holds(path).content
    is_names = content == "name" and "array" in schema_at(path)["type"]
    # In brackets there may also be a formula, which is a text: `[a.b for a in c]`.
    is_list = form[0] == "[" and (is_names or (old is not None and not old.is_text and " for " not in form))
    if is_list or (form[0] == "{" and content != "text" and (old is None or not old.is_text)):
        try:
            node = read_yaml(SourceFile("", form), report := Report())
            return form if report.diagnostics else node.plain()
        except RulesError:
            pass
    return form


def changed_form(old: Node | None, changes: Iterable[Change], path: KeyPath) -> Json | None:
    """A definition with its changes, even if they break it. None if it is removed."""
    top: Json = {path[-1]: form_of(old.plain(), path)} if old else {}
    for change in changes:
        *steps, key = change.path[len(path) - 1 :]
        parent = top
        for step in steps:
            parent = parent.setdefault(step, {}) if isinstance(parent, dict) else {}
        if isinstance(parent, dict) and change.operation == "remove":
            parent.pop(key, None)
        elif isinstance(parent, dict):
            parent[key] = form_of(change.value, change.path)
    return top.get(path[-1])
