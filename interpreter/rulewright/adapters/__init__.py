"""Any pack as a PettingZoo environment or an OpenSpiel game. Each adapter is imported when it is first named."""

from __future__ import annotations

import importlib
from types import ModuleType
from typing import TYPE_CHECKING

if TYPE_CHECKING:
    from rulewright.adapters import openspiel, pettingzoo

__all__ = ["openspiel", "pettingzoo"]


def __getattr__(name: str) -> ModuleType:
    if name not in __all__:
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")
    return importlib.import_module(f"{__name__}.{name}")
