"""Makes a YAML file say something else, and keeps the text of all that stays, with its comments and its layout."""

import re
from collections import deque
from collections.abc import Iterator
from itertools import accumulate, pairwise
from textwrap import indent as indented
from typing import Any, NamedTuple

import yaml

from rulewright.packs.yaml_reader import ODD_SPACE
from rulewright.packs.yaml_writer import on_one_line, write_yaml

_WIDEST = 120
_COMMENT = re.compile(r"#.*")


class _Member(NamedTuple):
    """An entry of a mapping, or an item of a list, which has no key."""

    key: yaml.Node | None
    value: yaml.Node

    @property
    def first(self) -> yaml.Node:
        return self.key or self.value


class YamlText:
    def __init__(self, text: str) -> None:
        self._text = text if text.endswith("\n") or not text else f"{text}\n"
        self._line_starts = [0, *accumulate(len(line) + 1 for line in self._text.split("\n"))]
        self._root = yaml.compose(ODD_SPACE.sub(" ", self._text), getattr(yaml, "CSafeLoader", yaml.SafeLoader))

    def content(self) -> dict[str, Any]:
        """As texts, lists and dictionaries, which the caller may change."""
        return (_plain(self._root) or {}) if self._root else {}

    def saying(self, content: dict[str, Any]) -> str:
        if not isinstance(self._root, yaml.MappingNode):
            return self._text + "\n".join(_fresh(key, value, 0) for key, value in content.items())
        start, end = self._start(self._root), self._end(self._root)
        if not self._root.flow_style:
            return self._text[: self._line_start(start)] + self._block(self._root, content) + self._after(end)
        return self._text[:start] + self._flow(self._root, content) + self._text[end:]

    # ---- Places in the text

    def _start(self, node: yaml.Node) -> int:
        return self._line_starts[node.start_mark.line] + node.start_mark.column

    def _end(self, node: yaml.Node) -> int:
        """Without the blank lines and comments that the parser counts as the end of a block."""
        if _is_block(node):
            return self._end(_members(node)[-1].value)
        start, end = self._start(node), self._line_starts[node.end_mark.line] + node.end_mark.column
        return start + len(self._text[start:end].rstrip())

    def _line_start(self, offset: int) -> int:
        return self._text.rfind("\n", 0, offset) + 1

    def _line_end(self, offset: int) -> int:
        return self._text.index("\n", offset) + 1

    def _after(self, offset: int) -> str:
        return self._text[self._line_end(offset) :]

    def _comments(self, member: _Member) -> list[str]:
        """Those in and beside a member of a block. What a text itself holds is no comment."""
        spans = [(self._start(node), self._end(node), node) for node in _scalars(member)]
        starts = [self._line_end(start) if node.style in ("|", ">") else start for start, _, node in spans]
        ends = [self._line_start(spans[0][0]), *(end for _, end, _ in spans)]
        gaps = zip(ends, [*starts, self._line_end(self._end(member.value))], strict=True)
        return [comment for start, end in gaps for comment in _COMMENT.findall(self._text, start, end)]

    # ---- A member on each line

    def _block(self, node: yaml.Node, new: Any) -> str:
        """From the start of its first member's line to the end of its last. Comments above a member move with it."""
        members, column = _members(node), node.start_mark.column
        spans = [(self._line_start(self._start(one.first)), self._line_end(self._end(one.value))) for one in members]
        above = ["", *(self._text[end:start] for (_, end), (start, _) in pairwise(spans))]
        gaps = [re.sub(r"(^ *#.*\n)*\Z", "", text, count=1, flags=re.MULTILINE) for text in above]
        in_braces = not any(_is_block(one.value) for one in members[-1:])
        wanted: deque[tuple[int | None, str]] = deque()
        for number, key, value in _matched(members, new):
            if number is None:
                text = _fresh(key, value, column, in_braces)
            elif _is_same(members[number].value, value):
                text = self._text[slice(*spans[number])]
            else:
                text = self._entry(members[number], value, *spans[number])
            wanted.append((number, text if number is None else above[number].removeprefix(gaps[number]) + text))
        kept, parts = {number for number, _ in wanted}, []
        for number, gap in enumerate(gaps):
            parts.append(gap if number in kept else above[number] * ("#" in above[number]))
            while number in kept:
                source, text = wanted.popleft()
                parts.append(text)
                if source is not None:
                    break
        spacing = "\n" * (gaps[-1] == "\n" or column == 0)
        return "".join([*parts, *(spacing + text for _, text in wanted)])

    def _entry(self, member: _Member, new: Any, start: int, end: int) -> str:
        """The lines from `start` to `end`, with another value."""
        node, column = member.value, member.first.start_mark.column
        if _is_block(node) and _is_like(node, new) and new:
            return self._text[start : self._line_start(self._start(node))] + self._block(node, new)
        is_on_its_line = node.start_mark.line == node.end_mark.line and self._start(node) < self._end(node)
        inline = None
        if _is_like(node, new) and not _is_block(node) and not _has_new_lines(node, new):
            inline = self._flow(node, new)
        elif isinstance(new, str) and "\n" not in new and is_on_its_line:
            inline = write_yaml({"a": new})[3:-1]
        if inline is not None:
            text = self._text[start : self._start(node)] + inline + self._text[self._end(node) : end]
            if len(text) <= max(_WIDEST, end - start) or not (is_on_its_line and isinstance(new, dict)):
                return text
        if isinstance(new, str) and getattr(node, "style", None) == "|" and not new.endswith("\n"):
            new += "\n"
        first, _, rest = _fresh(member.first.value, new, column, not _is_block(node)).partition("\n")
        beside, *others = self._comments(member) or [""]
        lines = [*(" " * column + comment for comment in others), f"{first}  {beside}".rstrip()]
        return "\n".join([*lines, rest])

    # ---- In brackets

    def _flow(self, node: yaml.Node, new: Any) -> str:
        members, start, end = _members(node), self._start(node), self._end(node)
        spans = [(self._start(one.first), self._end(one.value)) for one in members]
        if not members or not new:
            return on_one_line(new)
        after = [self._text[end:start] for (_, end), (start, _) in pairwise(spans)]
        is_upright = bool(after) and all("\n" in text for text in after)
        usual = ",\n" + " " * members[0].first.start_mark.column if is_upright else ", "
        parts = []
        for number, key, value in _matched(members, new):
            if number is None:
                parts += [on_one_line(value) if key is None else on_one_line({key: value})[1:-1], usual]
            else:
                parts += [self._flow_member(members[number], value), [*after, usual][number]]
        inside = "".join(parts if "#" in parts[-1] else parts[:-1])
        return self._text[start : spans[0][0]] + inside + self._text[spans[-1][1] : end]

    def _flow_member(self, member: _Member, new: Any) -> str:
        node, start = member.value, self._start(member.first)
        if _is_same(node, new):
            return self._text[start : self._end(node)]
        value = self._flow(node, new) if _is_like(node, new) else on_one_line(new)
        return f"{self._text[start : self._start(node)].rstrip()} {value}"


def _members(node: yaml.Node) -> list[_Member]:
    if isinstance(node, yaml.MappingNode):
        return [_Member(key, value) for key, value in node.value]
    return [_Member(None, value) for value in node.value] if isinstance(node, yaml.SequenceNode) else []


def _scalars(member: _Member) -> Iterator[yaml.ScalarNode]:
    yield from (node for node in member if isinstance(node, yaml.ScalarNode))
    for inner in _members(member.value):
        yield from _scalars(inner)


def _plain(node: yaml.Node) -> Any:
    if isinstance(node, yaml.MappingNode):
        return {key.value: _plain(value) for key, value in node.value}
    return [_plain(item) for item in node.value] if isinstance(node, yaml.SequenceNode) else node.value


def _is_same(node: yaml.Node, value: Any) -> bool:
    """In the same order too."""
    return repr(_plain(node)) == repr(value)


def _is_block(node: yaml.Node) -> bool:
    return isinstance(node, yaml.CollectionNode) and not node.flow_style


def _is_like(node: yaml.Node, value: Any) -> bool:
    return (
        isinstance(node, yaml.MappingNode if isinstance(value, dict) else yaml.SequenceNode) and type(value) is not str
    )


def _matched(members: list[_Member], new: Any) -> Iterator[tuple[int | None, str | None, Any]]:
    """Each new key and value, after the number of the member that has its key or, in a list, its value."""
    unused = dict(enumerate(members))
    for key, value in new.items() if isinstance(new, dict) else ((None, item) for item in new):
        fitting = (
            at for at, one in unused.items() if (one.key.value == key if one.key else _is_same(one.value, value))
        )
        if (number := next(fitting, None)) is not None:
            del unused[number]
        yield number, key, value


def _texts(value: Any) -> Iterator[str]:
    if isinstance(value, str):
        yield value
    else:
        for part in value.values() if isinstance(value, dict) else value:
            yield from _texts(part)


def _has_new_lines(node: yaml.Node, new: Any) -> bool:
    """A text of several lines needs a `|` block, which cannot stand in brackets."""
    return any("\n" in text for text in set(_texts(new)) - set(_texts(_plain(node))))


def _fresh(key: str | None, value: Any, column: int, in_braces: bool = True) -> str:
    """The lines of a new member. A short definition goes in braces, unless its neighbour does not."""
    if key is None:
        lines = write_yaml(value) if isinstance(value, dict) else f"{on_one_line(value)}\n"
        text = f"- {indented(lines, '  ')[2:]}"
    elif isinstance(value, dict) and value:
        text = f"{on_one_line({key: value})[1:-1]}\n"
        is_flat = not any(isinstance(part, dict) for part in value.values()) and "\n" not in "".join(_texts(value))
        if not (in_braces and column and is_flat and column + len(text) <= _WIDEST):
            return f"{' ' * column}{on_one_line(key)}:\n" + "".join(_fresh(*part, column + 2) for part in value.items())
    else:
        text = write_yaml({key: value})
    return indented(text, " " * column)
