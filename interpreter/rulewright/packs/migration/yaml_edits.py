"""Adds entries to the text of a YAML file, and leaves the rest of it as it is."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

import yaml

from rulewright.packs.yaml_reader import ODD_SPACE
from rulewright.packs.yaml_writer import on_one_line

Entries = Mapping[str, "str | Entries"]


class TextEdit(NamedTuple):
    """Puts `text` in the place of a range. Positions are a line and a column, counted from 0."""

    start: tuple[int, int]
    end: tuple[int, int]
    text: str


class YamlValue:
    """A value in a file. Unlike a pack's nodes, it knows where it ends and whether it is in braces."""

    def __init__(self, lines: Sequence[str], node: yaml.Node, key: yaml.Node | None = None) -> None:
        self._lines, self._node, self._key = lines, node, key

    @staticmethod
    def of_file(text: str) -> "YamlValue":
        root = yaml.compose(ODD_SPACE.sub(" ", text), getattr(yaml, "CSafeLoader", yaml.SafeLoader))
        return YamlValue(text.split("\n"), root or yaml.ScalarNode("", ""))

    @property
    def text(self) -> str:
        return str(self._node.value) if isinstance(self._node, yaml.ScalarNode) else ""

    @property
    def entries(self) -> dict[str, "YamlValue"]:
        pairs = self._node.value if isinstance(self._node, yaml.MappingNode) else ()
        return {key.value: YamlValue(self._lines, value, key) for key, value in pairs}

    @property
    def items(self) -> list["YamlValue"]:
        nodes = self._node.value if isinstance(self._node, yaml.SequenceNode) else ()
        return [YamlValue(self._lines, node) for node in nodes]

    def at(self, *keys: str) -> "YamlValue | None":
        child = self.entries.get(keys[0]) if keys else None
        return child.at(*keys[1:]) if child else None if keys else self

    def with_text(self, word: str) -> TextEdit:
        """Keeps the quotes, if it has any."""
        quote = getattr(self._node, "style", None)
        return self._replaced_by(f"{quote}{word}{quote}" if quote in ("'", '"') else word)

    def _replaced_by(self, text: str) -> TextEdit:
        start, end = _start(self._node), _end(self._node)
        ends_its_line = end[1] == 0  # as a `|` block does
        return TextEdit(start, end, text + "\n" * ends_its_line)

    def with_entries(self, entries: Entries) -> TextEdit:
        node = self._node
        if not isinstance(node, yaml.MappingNode):
            if self.text:  # only state is written so, and the text is its start
                return self._replaced_by(f"{{{_in_braces({'start': on_one_line(self.text), **entries})}}}")
            line, column = _start(node)
            return _insertion(
                (line, column), f"{' ' * (self._lines[line][column - 1] != ' ')}{{{_in_braces(entries)}}}"
            )
        if not node.flow_style:
            return self._with_lines(node, entries)
        if not node.value:
            line, column = _start(node)
            return _insertion((line, column + 1), _in_braces(entries))
        last = node.value[-1][1]
        return _insertion(_end(last), f"{' ' * (_start(last) == _end(last))}, {_in_braces(entries)}")

    def under(self, key: str, entries: Entries) -> TextEdit:
        """Adds the entries to the mapping at a key, which is added too if it is missing."""
        return child.with_entries(entries) if (child := self.at(key)) else self.with_entries({key: entries})

    def _with_lines(self, node: yaml.MappingNode, entries: Entries) -> TextEdit:
        """They follow the last entry that has one line, so that a long effect stays last."""
        indent = " " * node.value[0][0].start_mark.column
        if self._key is None and not indent:  # a new section
            line = min(node.end_mark.line + bool(node.end_mark.column), len(self._lines)) - 1
            return self._after_line(line, "\n" * bool(self._lines[line].strip()) + _as_lines(entries, ""))
        short = [_start(key)[0] for key, value in node.value if _start(key)[0] == _end(value)[0]]
        line = short[-1] if short else _start(self._key or node)[0]
        return self._after_line(line, "".join(f"\n{indent}{_in_braces({key: entries[key]})}" for key in entries))

    def _after_line(self, line: int, text: str) -> TextEdit:
        return _insertion((line, len(self._lines[line])), text)


def _start(node: yaml.Node) -> tuple[int, int]:
    return node.start_mark.line, node.start_mark.column


def _end(node: yaml.Node) -> tuple[int, int]:
    return node.end_mark.line, node.end_mark.column


def _insertion(place: tuple[int, int], text: str) -> TextEdit:
    return TextEdit(place, place, text)


def _in_braces(entries: Entries) -> str:
    """What stands between them."""
    values = {key: value if isinstance(value, str) else f"{{{_in_braces(value)}}}" for key, value in entries.items()}
    return ", ".join(f"{key}: {value}" for key, value in values.items())


def _as_lines(entries: Entries, indent: str) -> str:
    values = {key: f" {one}" if isinstance(one, str) else _as_lines(one, f"{indent}  ") for key, one in entries.items()}
    return "".join(f"\n{indent}{key}:{value}" for key, value in values.items())
