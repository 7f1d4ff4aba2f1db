"""Texts, lists and mappings as YAML that `yaml_reader` reads back the same, laid out as an author would.

PyYAML's emitter is not used: it quotes `2` and `no`, which packs keep as typed, and folds long lines, which an effect
may not be.
"""

import json
import re
from collections.abc import Iterator, Mapping, Sequence

_CONTROL = "\x00-\x09\x0b-\x1f\x7f-\xa0\u2028\u2029\ufeff\ufffe\uffff\ud800-\udfff"
_NEEDS_ESCAPES = re.compile(f"[{_CONTROL}\u2018\u201c]")
_NO_BLOCK = re.compile(f"(?m)[{_CONTROL}]|^[ -]*(\\w+: +)?[\u2018\u201c]|\\A\\s|\\n\\n\\Z")
_NOT_PLAIN = re.compile(rf"\A(?![\w(]|-\w)|:(\s|\Z)|\s#|\s\Z|[\n{_CONTROL}]")
_NOT_PLAIN_IN_BRACKETS = re.compile(r"[,:?\[\]{}]")
_WIDEST = 120


def write_yaml(content: Mapping[str, object]) -> str:
    """Values are as `Node.plain` gives them, or whole numbers and truth values. A text with lines is a `|` block."""
    return "".join(f"{line}\n" for line in _entries(content, ""))


def on_one_line(value: object) -> str:
    """A value as it is written inside `[ ]` or `{ }`."""
    if isinstance(value, Mapping):
        return "{" + ", ".join(f"{on_one_line(key)}: {on_one_line(item)}" for key, item in value.items()) + "}"
    if _is_list(value):
        return f"[{', '.join(map(on_one_line, _items(value)))}]"
    text = _scalar(value)
    return _quoted(str(value)) if not text.startswith('"') and _NOT_PLAIN_IN_BRACKETS.search(text) else text


def _is_list(value: object) -> bool:
    return isinstance(value, list | tuple)


def _items(value: object) -> Sequence[object]:
    return value if isinstance(value, list | tuple) else ()


def _entries(content: Mapping[str, object], indent: str) -> Iterator[str]:
    for key, value in content.items():
        yield from _entry(f"{indent}{_scalar(key)}:", value, f"{indent}  ")


def _entry(start: str, value: object, indent: str) -> Iterator[str]:
    if isinstance(value, Mapping) and value:
        yield start
        yield from _entries(value, indent)
    elif _items(value) and len(f"{start} {on_one_line(value)}") > _WIDEST:
        yield start
        for item in _items(value):
            yield from _entry(f"{indent}-", item, f"{indent}  ")
    elif isinstance(value, Mapping) or _is_list(value):
        yield f"{start} {on_one_line(value)}"
    elif isinstance(value, str) and "\n" in value and not _NO_BLOCK.search(value):
        yield f"{start} |" if value.endswith("\n") else f"{start} |-"
        yield from (f"{indent}{line}" if line else "" for line in value.removesuffix("\n").split("\n"))
    else:
        yield f"{start} {_scalar(value)}"


def _scalar(value: object) -> str:
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return _quoted(text) if _NOT_PLAIN.search(text) else text


def _quoted(text: str) -> str:
    return _NEEDS_ESCAPES.sub(lambda match: f"\\u{ord(match[0]):04x}", json.dumps(text, ensure_ascii=False))
