"""Strategies: bots that a designer writes as ranked preferences."""

from rulewright.diagnostics import RulesError
from rulewright.model import types
from rulewright.model.context import Context
from rulewright.model.declarations import Preference, Routine, Strategy
from rulewright.model.routines import declare_formula
from rulewright.packs.nodes import Node

RESERVED_NAMES = ("expert", "greedy", "human", "mcts", "random")


def read_strategies(context: Context) -> None:
    """No rule can name or hook their formulas, so they never change play."""
    for name, node in context.model.pack.section("strategies").items():
        with context.report.recovering():
            if name in RESERVED_NAMES:
                message = f"`{name}` already says who plays a seat."
                raise RulesError.at(node.where, "duplicate", message, "Give the strategy another id.")
            preferences = [_preference(context, f"strategies.{name}", one) for one in node.items_at("prefer")]
            context.model.strategies[name] = Strategy(name, node, preferences)


def _preference(context: Context, name: str, node: Node) -> Preference:
    def formula(key: str, type_: types.Type) -> Routine:
        context.finish(routine := declare_formula(f"{name}.{key}", node.entries[key], type_))
        return routine

    directions = [key for key in ("more", "less", "keep") if key in node.entries]
    if len(directions) != 1:
        message = "A preference has exactly one of `more`, `less` and `keep`."
        raise RulesError.at(
            node.where, "missing-key", message, "Start each preference on a line of its own, with `- `."
        )
    measure = formula(directions[0], types.TRUTH if "keep" in directions else types.NUMBER)
    condition = formula("when", types.TRUTH) if "when" in node.entries else None
    return Preference(measure, -1 if "less" in directions else 1, condition)
