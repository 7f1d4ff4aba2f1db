"""Any pack as a PettingZoo environment or an OpenSpiel game. Each adapter is imported when it is first named."""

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


def missing_extra(extra: str, error: ModuleNotFoundError) -> ModuleNotFoundError:
    """What to say when an adapter's library is not installed."""
    hint = f'In your clone of Rulewright, run: pip install ".[{extra}]"'
    return ModuleNotFoundError(f"This adapter needs `{error.name}`, which is not installed. {hint}", name=error.name)
