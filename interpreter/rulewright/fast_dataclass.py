"""A cheaper frozen dataclass, for the tree nodes and spans of which a pack makes hundreds of thousands."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar, dataclass_transform

T = TypeVar("T")


@dataclass_transform(frozen_default=True)
def fast_dataclass(*, eq: bool = True) -> Callable[[type[T]], type[T]]:
    """A dataclass that is frozen for the type checker alone. A truly frozen one takes three times as long to make."""
    return dataclass(eq=eq, unsafe_hash=eq)
