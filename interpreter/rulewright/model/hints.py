"""Hints: what a position is worth to a bot, beyond the points that it would score now."""

from functools import reduce

from rulewright.model import terms, types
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
    # The game in hand counts beside the campaign, which knows only the games that are over.
    lines = dict.fromkeys((*model.game_scoring.lines.values(), *model.scoring.lines.values()))
    if lines or model.hints:
        model.outlook = _weighted_sum(
            context, dict.fromkeys(lines, POINT_IN_HINTS) | dict.fromkeys(model.hints.values(), 1)
        )


def _weighted_sum(context: Context, weights: dict[Routine, int]) -> Routine:
    span = context.model.pack.header.where
    total = Routine("(outlook)", Node({}, span), "value", new_me(), [], types.NUMBER, stage="checked")
    me = terms.Local(span, types.PLAYER, total.me)

    def weighted(part: Routine) -> terms.Term:
        factors = terms.Call(part.span, types.NUMBER, part, me, ()), terms.Constant(span, types.NUMBER, weights[part])
        return terms.Operator(part.span, types.NUMBER, "*", factors)

    def added(left: terms.Term, right: terms.Term) -> terms.Term:
        return terms.Operator(right.span, types.NUMBER, "+", (left, right))

    total.body = (terms.Return(span, reduce(added, map(weighted, weights))),)
    return total
