"""Rulewright: board games as data. What this module exports is the whole public API."""

from importlib import import_module
from typing import TYPE_CHECKING

__all__ = ["Decision", "Diagnostic", "Game", "IllegalMove", "Option", "RulesError", "State", "load", "resume", "tune"]

if TYPE_CHECKING:
    from rulewright import adapters as adapters
    from rulewright.api import Decision, Diagnostic, Game, IllegalMove, Option, RulesError, State, load, resume, tune
else:

    def __getattr__(name):
        """Imported when first named: not every command needs the engine, and the adapters need optional libraries."""
        if name == "adapters":
            return import_module("rulewright.adapters")
        if name in __all__:
            return getattr(import_module("rulewright.api"), name)
        raise AttributeError(f"module {__name__!r} has no attribute {name!r}")

    def __dir__():
        return sorted({*globals(), *__all__})
