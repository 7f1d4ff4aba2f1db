"""Finds the lines of the rules that were running when an exception was raised."""

from typing import Any

from rulewright.core.bytecode import PARENT, POINT
from rulewright.core.c import Code, Word, cast, cfunc
from rulewright.core.vm import Vm, decode
from rulewright.core.words import is_number, is_tuple, item


@cfunc
def spans_since(m: Vm, depth: Word) -> list[Any]:
    """Innermost first. A built-in's routine has no line, so if it was resumed, the frame of its caller tells."""
    spans: list[Any] = []
    for index in range(depth, m.depth):
        if is_number(m.trail[index]):
            spans += reversed(m.image.spans.get(cast(Code, m.trail[index]) - m.image.code, ()))
            if not spans and index > depth and is_tuple(m.trail[index - 1]):
                spans += filter(None, [span_of_frame(m, item(m.trail[index - 1], PARENT))])
    return spans[::-1]


@cfunc
def span_of_frame(m: Vm, frame: Word) -> Any:
    """A built-in's own frames have no place in the rules, so they take that of the line that called it."""
    while is_tuple(frame):
        if span := decode(m, item(frame, POINT)).span:
            return span
        frame = item(frame, PARENT)
    return None
