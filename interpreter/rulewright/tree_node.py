"""The base of the nodes of the YAML tree, the syntax tree and the checked tree."""

from dataclasses import dataclass
from typing import dataclass_transform


@dataclass_transform(eq_default=False, frozen_default=True)
class TreeNode:
    """Makes each subclass a dataclass that compares by identity, or with `eq=True` by value.

    It is frozen for the type checker alone, because a truly frozen one takes three times as long to make.
    """

    def __init_subclass__(cls, eq: bool = False) -> None:
        dataclass(eq=eq, unsafe_hash=eq)(cls)
