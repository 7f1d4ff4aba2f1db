"""Hints: what a position is worth to a bot, beyond the points that it would score now."""

from functools import reduce

from rulewright.model import typed_ast, types
from rulewright.model.context import Context, new_me
from rulewright.model.declarations import Routine
from rulewright.model.routines import declare_formula
from rulewright.packs.nodes import Node

POINT_IN_HINTS = 100
"""The language has no fractions, so hints count in hundredths of a point."""


def read_hints(context: Context) -> None:
    """No rule can name or hook a hint, so hints never change play."""
    model = context.model
    for name, node in model.pack.section("hints").items():
        model.hints[name] = declare_formula(f"hints.{name}", node, types.NUMBER)
        context.finish(model.hints[name])
    # A campaign's scoring counts only finished games, so the current game's lines are added to it.
    lines = dict.fromkeys((*model.game_scoring.lines.values(), *model.scoring.lines.values()))
    if lines or model.hints:
        model.outlook = _weighted_sum(
            context, dict.fromkeys(lines, POINT_IN_HINTS) | dict.fromkeys(model.hints.values(), 1)
        )


def _weighted_sum(context: Context, weights: dict[Routine, int]) -> Routine:
    span = context.model.span
    total = Routine("(outlook)", Node({}, span), "value", new_me(), [], types.NUMBER, stage="checked")
    me = typed_ast.Local(span, types.PLAYER, total.me)

    def weighted(part: Routine) -> typed_ast.Term:
        factors = (
            typed_ast.Call(part.span, types.NUMBER, part, me, ()),
            typed_ast.Constant(span, types.NUMBER, weights[part]),
        )
        return typed_ast.Operator(part.span, types.NUMBER, "*", factors)

    def added(left: typed_ast.Term, right: typed_ast.Term) -> typed_ast.Term:
        return typed_ast.Operator(right.span, types.NUMBER, "+", (left, right))

    total.body = (typed_ast.Return(span, reduce(added, map(weighted, weights))),)
    return total
