"""Texts, lists and mappings as YAML that `yaml_reader` reads back the same, laid out as an author would."""

import sys
from collections.abc import Mapping

import yaml

from rulewright.packs.yaml_reader import ODD_SPACE, has_refused_characters

_WIDEST_LIST = 120


class _Dumper(yaml.BaseDumper):
    """With no implicit resolvers, it does not quote `2` or `no`, which packs keep as typed."""

    def choose_scalar_style(self) -> str:
        style = super().choose_scalar_style()
        return '"' if style == "'" else style

    def increase_indent(self, flow: bool = False, indentless: bool = False) -> None:
        """Indent a list's dashes under its key."""
        super().increase_indent(flow, False)


def write_yaml(content: Mapping[str, object]) -> str:
    """Values are as `Node.plain` gives them, or whole numbers and truth values. A text with lines is a `|` block."""
    return _emitted(_node(content, indent=0, column=0))


def on_one_line(value: object) -> str:
    """A value as it is written inside `[ ]` or `{ }`."""
    return _emitted(yaml.SequenceNode(_Dumper.DEFAULT_SEQUENCE_TAG, [_node(value, 0, None)], flow_style=True))[1:-2]


def _emitted(node: yaml.Node) -> str:
    text: str = yaml.serialize(node, Dumper=_Dumper, width=sys.maxsize, allow_unicode=True)  # an effect may not fold
    # The reader takes these for plain spaces unless they are escaped. `_style` has put them in double quotes.
    return ODD_SPACE.sub(lambda space: f"\\u{ord(space[0]):04x}", text)


def _node(value: object, indent: int, column: int | None) -> yaml.Node:
    """`column` is where the value starts on its line. It is None inside brackets, where length decides nothing."""
    if isinstance(value, Mapping):
        pairs = [
            (_node(key, indent, None), _node(item, indent + 2, None if column is None else indent + len(key) + 2))
            for key, item in value.items()
        ]
        return yaml.MappingNode(_Dumper.DEFAULT_MAPPING_TAG, pairs, flow_style=False)
    if isinstance(value, list | tuple):
        fits = column is None or column + len(on_one_line(value)) <= _WIDEST_LIST
        items = [_node(item, indent + 2, None if fits else indent + 2) for item in value]
        return yaml.SequenceNode(_Dumper.DEFAULT_SEQUENCE_TAG, items, flow_style=fits)
    text = str(value).lower() if isinstance(value, bool) else str(value)
    return yaml.ScalarNode(_Dumper.DEFAULT_SCALAR_TAG, text, style=_style(text))


def _style(text: str) -> str | None:
    """The style to ask for. The emitter uses quotes instead wherever YAML itself needs them."""
    start = text.lstrip(" ") if "\n" in text else text  # the first row of a drawing may be indented
    if not start[:1].strip() or text.endswith("\n\n") or ODD_SPACE.search(text) or has_refused_characters(text):
        return '"'
    return "|" if "\n" in text else None
