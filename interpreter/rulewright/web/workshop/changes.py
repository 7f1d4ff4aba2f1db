"""The difference between a definition and its form, as the entries of an expansion."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field
from typing import Any

from rulewright.packs.edits import Operation
from rulewright.packs.nodes import Node
from rulewright.packs.overwriting import checksum
from rulewright.packs.schema_keys import KeyPath, schema_at
from rulewright.web.workshop.forms import Form, form_of, written
from rulewright.web.workshop.layouts import definition_of, definitions_in, has_own_keys

_AS_APPLIED = ("remove", "add", "patch")


@dataclass(frozen=True)
class Change:
    """One entry of an expansion's `add`, `patch` or `remove`."""

    operation: Operation
    path: KeyPath
    value: Any = None
    was: str | None = field(default=None, compare=False)
    """A checksum of what the files had here when the change was made, if that is known."""

    @property
    def definition(self) -> KeyPath:
        return definition_of(self.path)

    @property
    def dotted(self) -> str:
        return ".".join(self.path)

    def is_overtaken_in(self, tree: Node) -> bool:
        """Whether the files have been given a third value here since."""
        now = _checksum(tree.at(*self.path), self.path)
        return self.was is not None and now not in (self.was, checksum(repr(form_of(self.value or "", self.path))))


def _checksum(node: Node | None, path: KeyPath) -> str:
    return checksum(repr(node and form_of(node.plain(), path)))


def in_order(changes: Iterable[Change]) -> tuple[Change, ...]:
    """As an expansion applies them. New definitions stay in the order in which they were made."""
    return tuple(sorted(changes, key=lambda one: _AS_APPLIED.index(one.operation)))


def changes_to(old: Node | None, new: Form | None, path: KeyPath) -> Iterator[Change]:
    """The fewest changes that turn a node into a form, so that the rest goes on following the game's files."""
    was = None if old is None else form_of(old.plain(), path)
    if old is None:
        yield from [] if new is None else [Change("add", path, written(new, path))]
    elif new is None:
        if was or has_own_keys(schema_at(path[:-1])) or path == definition_of(path):
            yield Change("remove", path, None, _checksum(old, path))
    elif isinstance(new, dict) and old.entries and _can_change_by_entry(old.entries, new, path):
        for key in {**old.entries, **new}:
            yield from changes_to(old.get(key), new.get(key), (*path, key))
    elif new != was or (isinstance(new, dict) and _is_reordered(was, new, path)):
        yield Change("patch", path, written(new, path, old), _checksum(old, path))


def _can_change_by_entry(old: dict[str, Node], new: dict[str, Form], path: KeyPath) -> bool:
    """A dotted path cannot name a key such as the `.` of a legend."""
    return not any("." in key for key in (*old, *new)) and not _is_reordered(old, new, path)


def _is_reordered(old: dict[str, Any], new: dict[str, Form], path: KeyPath) -> bool:
    """JavaScript puts keys that are numbers first, so their order says nothing."""
    kept = [key for key in {**old, **new} if key in new and not key.isdecimal()]
    return has_own_keys(schema_at(path)) and kept != [key for key in new if not key.isdecimal()]


def changes_between(before: Node, after: Node) -> list[Change]:
    old, new = dict(definitions_in(before)), dict(definitions_in(after))
    forms = {path: form_of(node.plain(), path) for path, node in new.items()}
    return [change for path in old | new for change in changes_to(old.get(path), forms.get(path), path)]


def changed_form(old: Node | None, changes: Iterable[Change], path: KeyPath) -> Form | None:
    """A definition with its changes, even if they break it. None if it is removed."""
    top = {path[-1]: form_of(old.plain(), path)} if old else {}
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
