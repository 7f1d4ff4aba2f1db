"""The tree that YAML files and sheets are read into."""

from __future__ import annotations

from collections.abc import Iterable
from typing import Literal

from rulewright.diagnostics import Span
from rulewright.tree_node import TreeNode

Style = Literal["plain", "quoted", "block", "folded", "respelled"]
"""How a text is written. A cell that is `respelled` reads otherwise in its sheet, as `Yes` does for `true`."""
TRUTH_WORDS = {"true": True, "True": True, "TRUE": True, "false": False, "False": False, "FALSE": False}


class Node(TreeNode):
    """A text, a list or a mapping. Texts stay as typed, and the code that reads one converts it.

    On a node of the wrong shape the accessors return an empty value: the schema check reports the mistake.
    """

    value: str | tuple[Node, ...] | dict[str, Node]
    span: Span
    """For a text, where its first character is."""
    key_span: Span | None = None
    style: Style = "plain"
    replaces: Node | None = None
    """The value that an expansion or `--set` put this one in place of."""
    implied: frozenset[str] = frozenset()
    """Flags that are true though the author did not write them, since they were the default in an older format."""

    @property
    def where(self) -> Span:
        """The place to point at for the entry as a whole."""
        return self.key_span or self.span

    @property
    def is_text(self) -> bool:
        return isinstance(self.value, str)

    @property
    def is_blank(self) -> bool:
        return self.value == "" and self.style == "plain"

    @property
    def text(self) -> str:
        return self.value if isinstance(self.value, str) else ""

    @property
    def entries(self) -> dict[str, Node]:
        return self.value if isinstance(self.value, dict) else {}

    @property
    def items(self) -> tuple[Node, ...]:
        """A list's items. A lone text counts as a list of one."""
        if isinstance(self.value, tuple):
            return self.value
        return (self,) if self.text else ()

    def get(self, key: str) -> Node | None:
        return self.value.get(key) if isinstance(self.value, dict) else None

    def at(self, *keys: str) -> Node | None:
        """The value at the end of a path of keys."""
        child = self.get(keys[0])
        return child.at(*keys[1:]) if child and keys[1:] else child

    def text_at(self, key: str, default: str = "") -> str:
        return child.text if (child := self.get(key)) else default

    def flag_at(self, key: str) -> bool:
        return TRUTH_WORDS.get(self.text_at(key), key in self.implied)

    def has_flag(self, key: str) -> bool:
        """Whether it says that the flag is true or false."""
        return key in self.entries or key in self.implied

    def entries_at(self, key: str) -> dict[str, Node]:
        return child.entries if (child := self.get(key)) else {}

    def items_at(self, key: str) -> tuple[Node, ...]:
        return child.items if (child := self.get(key)) else ()

    def with_value(self, value: str | tuple[Node, ...] | dict[str, Node]) -> Node:
        return Node(value, self.span, self.key_span, self.style, self.replaces, self.implied)

    def implying(self, flag: str) -> Node:
        return Node(self.value, self.span, self.key_span, self.style, self.replaces, self.implied | {flag})

    def with_entry(self, key: str, value: Node) -> Node:
        return self.with_value({**self.entries, key: value})

    def without(self, keys: Iterable[str]) -> Node:
        dropped = set(keys)
        return self.with_value({key: node for key, node in self.entries.items() if key not in dropped})

    def one_line(self) -> str:
        """For people to read, with `;` for a line break. It need not be valid YAML."""
        if isinstance(self.value, dict):
            return "{" + ", ".join(f"{key}: {child.one_line()}" for key, child in self.value.items()) + "}"
        if isinstance(self.value, tuple):
            return f"[{', '.join(item.one_line() for item in self.value)}]"
        return "; ".join(line.strip() for line in self.value.strip().split("\n"))

    def plain(self) -> object:
        """The same tree as texts, lists and dictionaries."""
        if isinstance(self.value, dict):
            return {key: node.plain() for key, node in self.value.items()}
        return self.value if isinstance(self.value, str) else [node.plain() for node in self.value]
