"""What a position is worth: the scoring of a game and of a campaign, and the hints that guide bots."""

from rulewright.diagnostics import Span, limits
from rulewright.model import typed_ast, types
from rulewright.model.context import Context, Scope
from rulewright.model.declarations import Campaign, Routine, Scoring, StateVariable
from rulewright.model.expressions import whole_number
from rulewright.model.routines import declare_formula, make_event
from rulewright.model.source import effect_in
from rulewright.model.statements import StatementChecker
from rulewright.packs.nodes import Node

POINT_IN_HINTS = 100
"""The language has no fractions, so hints count in hundredths of a point."""


def declare_game_scoring(context: Context) -> None:
    model = context.model
    if node := model.pack.tree.get("scoring"):
        model.scoring = model.game_scoring = _declare_scoring(context, node, "score")
        assert model.scoring.total is not None
        model.names.setdefault("score", model.scoring.total)


def _declare_scoring(context: Context, node: Node, prefix: str) -> Scoring:
    scoring = Scoring()
    for name, line in node.entries_at("lines").items():
        scoring.lines[name] = declare_formula(f"{prefix}.{name}", line, types.NUMBER)
        make_event(context, scoring.lines[name])
    for name, tie_break in node.entries_at("tie_breaks").items():
        scoring.tie_breaks[name] = declare_formula(f"tie_breaks.{name}", tie_break, types.NUMBER)
    if wins_if := node.get("wins_if"):
        scoring.wins_if = declare_formula("wins_if", wins_if, types.TRUTH)
    scoring.total = _weighted_sum("score", node.where, dict.fromkeys(scoring.lines.values(), 1))
    return scoring


def _weighted_sum(name: str, span: Span, weights: dict[Routine, int]) -> Routine:
    routine = Routine(name, Node({}, span), "value", [], types.NUMBER, stage="checked")
    total: typed_ast.Term = typed_ast.number(span, 0)
    for part, weight in weights.items():
        value: typed_ast.Term = typed_ast.Call(part.span, types.NUMBER, part, typed_ast.local(span, routine.me), ())
        if weight != 1:
            value = typed_ast.Operator(part.span, types.NUMBER, "*", (value, typed_ast.number(span, weight)))
        total = typed_ast.Operator(part.span, types.NUMBER, "+", (total, value))
    routine.body = (typed_ast.Return(span, total),)
    return routine


def read_campaign(context: Context) -> None:
    """The campaign is checked even when it has only one game, and so changes nothing."""
    model, recovering = context.model, context.report.recovering
    if (node := model.pack.tree.get("campaign")) is None:
        return
    kept = []
    for name in node.items_at("keep"):
        with recovering():
            kept.append(context.lookup(name, model.named(StateVariable), "There is no state or resource named"))
    after_game = Routine("after_game", node, "procedure", stage="checked")
    if source := node.get("after_game"):
        with recovering():
            effect = StatementChecker(Scope.of(context, after_game)).block(effect_in(source))
            after_game.body = (typed_ast.Move(source.span, effect),)
    scoring = _declare_scoring(context, node.entries["scoring"], "campaign")
    for routine in scoring.routines:
        context.finish(routine)
    with recovering():
        games = whole_number(context, node.entries["games"], 1, limits.CAMPAIGN_GAMES)
        model.campaign_routines = [after_game, *scoring.routines]
        if games > 1:
            model.campaign, model.scoring = Campaign(games, tuple(kept), after_game), scoring


def read_hints(context: Context) -> None:
    """No rule can name or hook a hint, so hints never change play."""
    model = context.model
    for name, node in model.pack.section("hints").items():
        model.hints[name] = declare_formula(f"hints.{name}", node, types.NUMBER)
        context.finish(model.hints[name])
    # A campaign's scoring counts only finished games, so the current game's lines are added to it.
    lines = (*model.game_scoring.lines.values(), *model.scoring.lines.values())
    if weights := dict.fromkeys(lines, POINT_IN_HINTS) | dict.fromkeys(model.hints.values(), 1):
        model.outlook = _weighted_sum("(outlook)", model.span, weights)
