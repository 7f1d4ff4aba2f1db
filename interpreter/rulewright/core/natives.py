"""Calls a function that is marked `@native` by its number. The build fills both of these in."""

from rulewright.core.c import Code, Word, Words
from rulewright.core.vm import Vm

NATIVES: dict[str, tuple[int, int]] = {}
"""By name, the number of each, and how many operands it takes."""


def call_native(m: Vm, number: Word, words: Words, positions: Code) -> Word:
    """Its operands are the words at those positions."""
    raise NotImplementedError
