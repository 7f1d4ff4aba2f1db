"""Lays out short texts in few lines, so that a board and its decision fit on one screen."""

from collections.abc import Iterable, Iterator, Sequence
from itertools import zip_longest

from rich.console import Console
from rich.text import Text

from rulewright.diagnostics import name_counts, printable

GAP = 3
HANGING = 2


def new_console(stderr: bool = False) -> Console:
    """One that never reads a pack's text as Rich markup."""
    return Console(markup=False, highlight=False, emoji=False, stderr=stderr)


_WRAPPER = new_console()
"""Rich needs a console to wrap a text. Nothing is printed on this one."""


def plain(text: object, style: str = "") -> Text:
    """Untrusted text, without its control characters."""
    return Text(printable(str(text)), style)


def grouped(texts: Iterable[Text], in_order: bool) -> list[Text]:
    """Each text once, with how often it comes if that is more. With `in_order`, only neighbours are put together."""
    every = list(texts)
    counts, styled = name_counts((text.plain for text in every), in_order), {text.plain: text for text in every}
    return [Text.assemble(styled[words], f" x{count}" if count > 1 else "") for words, count in counts]


def joined(texts: Sequence[Text]) -> Text:
    """With commas, or with bars where the texts are phrases that would run together."""
    are_phrases = any(sign in text.plain for text in texts for sign in (", ", ": ", " + ", " / "))
    return Text(" | " if are_phrases else ", ").join(texts)


def flowed(items: Iterable[Text], width: int) -> list[Text]:
    """As many items on each line as fit. Only one that is too long for a line of its own is broken."""
    lines: list[Text] = []
    has_room = False
    for item in items:
        if has_room and lines[-1].cell_len + GAP + item.cell_len <= width:
            lines[-1] = Text.assemble(lines[-1], " " * GAP, item)
        else:
            has_room = item.cell_len <= width
            lines += [item] if has_room else wrapped(item, width)
    return lines


def wrapped(text: Text, width: int, hanging: int = HANGING) -> list[Text]:
    """The lines after the first are indented."""
    lines = list(text.wrap(_WRAPPER, max(width - hanging, 1))) if text.cell_len > width else [text.copy()]
    for line in lines:
        line.rstrip()
    return [lines[0], *indented(lines[1:], hanging)]


def indented(lines: Iterable[Text], columns: int) -> list[Text]:
    return [Text.assemble(" " * columns, line) for line in lines]


def widest(lines: Iterable[Text]) -> int:
    return max((line.cell_len for line in lines), default=0)


def side_by_side(left: Sequence[Text], right: Sequence[Text]) -> Iterator[Text]:
    edge = widest(left) + GAP
    for one, other in zip_longest(left, right, fillvalue=Text()):
        yield Text.assemble(one, " " * (edge - one.cell_len), other) if other else one


def print_lines(console: Console, lines: Iterable[Text]) -> None:
    """A line of a picture that is too wide is cut, since wrapping it would scramble the picture."""
    for line in lines:
        console.print(line, no_wrap=True, overflow="ellipsis")
