"""The text of the grammar, and its words."""

import re
from functools import cache
from pathlib import Path

TAKEN_NAMES = ("me", "self", "it", "box", "player_count")
"""They are no keywords, but nothing else may have these names."""


def grammar() -> str:
    return Path(__file__).with_name("grammar.lark").read_text(encoding="utf-8")


@cache
def keywords() -> frozenset[str]:
    """The words that cannot be names."""
    return frozenset(re.findall(r'"([a-z]+)"', grammar()))
