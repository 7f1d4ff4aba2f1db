"""The base of the nodes of the YAML tree, the syntax tree and the checked tree."""

from dataclasses import dataclass
from reprlib import recursive_repr
from typing import dataclass_transform


@dataclass_transform(eq_default=False, frozen_default=True)
class TreeNode:
    """Makes each subclass a dataclass that compares by identity, or with `eq=True` by value.

    It is frozen for the type checker alone, because a truly frozen one takes three times as long to make.
    """

    def __init_subclass__(cls, eq: bool = False) -> None:
        # A docstring and a `__repr__` that `dataclass` writes for each class would double the time to import them.
        cls.__doc__ = cls.__doc__ or cls.__name__
        dataclass(eq=eq, unsafe_hash=eq, repr=False)(cls)

    @recursive_repr()
    def __repr__(self) -> str:
        parts = (f"{name}={getattr(self, name)!r}" for name in getattr(self, "__match_args__", ()))
        return f"{type(self).__name__}({', '.join(parts)})"
