"""The table of built-in functions and verbs. The checker, the compiler and the reference all read it."""

from rulewright.runtime.builtins import boards, lists, people, verbs, zones
from rulewright.runtime.builtins.table import FUNCTIONS, VERBS, Builtin

__all__ = ["FUNCTIONS", "VERBS", "Builtin", "boards", "lists", "people", "verbs", "zones"]
