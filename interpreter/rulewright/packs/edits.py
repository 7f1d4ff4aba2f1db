"""Changes to a pack's tree by dotted path: what an expansion and `--set` do."""

from __future__ import annotations

from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from functools import cached_property
from typing import Literal

from rulewright.diagnostics import Report, RulesError, SourceFile, Span, did_you_mean
from rulewright.packs.merge import entry_depth, expand_shorthand
from rulewright.packs.nodes import TRUTH_WORDS, Node
from rulewright.packs.schema import load_schema
from rulewright.packs.yaml_reader import read_yaml

Operation = Literal["add", "patch", "remove"]


@dataclass(frozen=True)
class Edit:
    operation: Operation
    path: tuple[str, ...]
    value: Node
    span: Span

    @property
    def dotted(self) -> str:
        return ".".join(self.path)

    def overlaps(self, other: Edit) -> bool:
        return self.path[: len(other.path)] == other.path[: len(self.path)]

    def agrees_with(self, other: Edit) -> bool:
        """Whether both turn on the same flag."""
        return self.path == other.path and all((e.operation, e.value.text) == ("patch", "true") for e in (self, other))

    def applied(self, tree: Node) -> Node:
        return expand_shorthand(self._within(tree, 0), self.path[:1])

    def _within(self, parent: Node, depth: int) -> Node:
        key, is_last = self.path[depth], depth == len(self.path) - 1
        if isinstance(parent.value, tuple):
            if not is_last or self.operation == "patch":
                hint = f"`add` or `remove` one of its ids, or patch `{'.'.join(self.path[:depth])}` as a whole."
                raise RulesError.at(self.span, "bad-path", f"`{self.path[depth - 1]}` is a list of ids.", hint)
            return self._edited_list(parent)
        if parent.text and depth == 4 and self.path[0] in ("kinds", "boards") and self.path[2] == "state":
            parent = parent.with_value({"start": parent})  # `pips: 1` is short for `pips: {start: 1}`
        if parent.text:
            raise self._missing(depth, ())
        child = parent.get(key)
        if not is_last:
            if child is None and not self._may_create(depth):
                raise self._missing(depth, parent.entries)
            return parent.with_entry(key, self._within(child or Node({}, self.span, self.span), depth + 1))
        if self.operation == "add" and child is not None:
            report = Report()
            report.clash(self.span, "duplicate", f"`{self.dotted}` exists already.", child.where, "Use `patch`.")
            raise RulesError(report.diagnostics)
        # A definition's unwritten keys have defaults, so they can be patched; a misspelt one is caught later.
        # So can the unwritten flags of what is inside it, such as an ability's `optional`.
        inside = depth - entry_depth(self.path[0])
        is_unwritten_key = self.operation == "patch" and (
            inside == 0 or (inside > 0 and self.value.text in TRUTH_WORDS)
        )
        if child is None and self.operation != "add" and not is_unwritten_key:
            raise self._missing(depth, parent.entries)
        if self.operation == "remove":
            return parent.without([key])
        return parent.with_entry(key, replace(self._placed, replaces=child) if child else self._placed)

    @cached_property
    def _placed(self) -> Node:
        """Cached, because the results of checking a node are cached by its identity."""
        return replace(self.value, key_span=self.span, replaces=None)

    def _may_create(self, depth: int) -> bool:
        """`add` creates a missing section, or a mapping inside a definition, but never a missing definition."""
        if depth == 0 and self.path[0] not in load_schema("pack")["properties"]:
            return False
        return self.operation == "add" and depth != entry_depth(self.path[0]) - 1

    def _edited_list(self, parent: Node) -> Node:
        items, ids = list(parent.items), [item.text for item in parent.items]
        name = self.path[-1]
        if self.operation == "remove":
            if name not in ids:
                raise self._missing(len(self.path) - 1, ids)
            del items[ids.index(name)]
            return parent.with_value(tuple(items))
        if name in ids:
            raise RulesError.at(self.span, "duplicate", f"`{name}` is in that list already.")
        position = len(ids)
        if self.value.items or list(self.value.entries) not in ([], ["before"], ["after"]):
            message = "An id joins a list at its end, or with `{before: ID}` or `{after: ID}`."
            raise RulesError.at(self.value.span, "bad-value", message)
        for side, neighbour in self.value.entries.items():
            if neighbour.text not in ids:
                message = f"`{neighbour.text}` is not in that list."
                raise RulesError.at(neighbour.span, "bad-path", message, did_you_mean(neighbour.text, ids))
            position = ids.index(neighbour.text) + (side == "after")
        items.insert(position, Node(name, self.span))
        return parent.with_value(tuple(items))

    def _missing(self, depth: int, known: Iterable[str]) -> RulesError:
        key, within = self.path[depth], f"`{'.'.join(self.path[:depth])}`" if depth else "The game"
        span = self.span
        if span.text.startswith(self.dotted):
            span = replace(span, column=span.column + sum(len(step) + 1 for step in self.path[:depth]), length=len(key))
        hint = did_you_mean(key, known if depth else load_schema("pack")["properties"])
        return RulesError.at(span, "bad-path", f"{within} has nothing named `{key}`.", hint)


def setting(name: str, value: Node, span: Span, tree: Node) -> Edit:
    """`NAME=VALUE` as a patch. A name without a dot is a param."""
    path = tuple(name.split("."))
    if len(path) == 1:
        params = tree.entries_at("params")
        if name not in params:
            raise RulesError.at(span, "bad-path", f"There is no param named `{name}`.", did_you_mean(name, params))
        path = ("params", name)
    kinds = [kind for kind, group in tree.entries_at("components").items() if path[0] in group.entries]
    if kinds and path[0] not in tree.entries:
        hint = f"Write `components.{kinds[0]}.{name}`."
        raise RulesError.at(span, "bad-path", f"A path starts with a section, and `{path[0]}` is a component.", hint)
    if len(path) == 2 and path[0] == "params" and not value.entries:
        path = (*path, "value")
    return Edit("patch", path, value, span)


def typed_setting(name: str, text: str, layer: int, report: Report) -> Callable[[Node], Edit]:
    """A setting from the command line, which messages show as a one-line file. Lists and mappings are read as YAML."""
    if text.lstrip().startswith(("[", "{")):
        value = read_yaml(SourceFile(f"--set {name}", text, layer), report)
        span = Span(SourceFile("--set", f"{name}={text}", layer), 1, 1, len(name))
    else:
        file = SourceFile("--set", f"{name}={text}", layer)
        value, span = Node(text, Span(file, 1, len(name) + 2, max(len(text), 1))), Span(file, 1, 1, len(name))
    return lambda tree: setting(name, value, span, tree)
