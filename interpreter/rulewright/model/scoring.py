"""What a position is worth: the scoring of a game and of a campaign, and the hints that guide bots."""

from collections.abc import Iterable

from rulewright.builtins import FUNCTIONS
from rulewright.diagnostics import limits
from rulewright.model import typed_ast, types
from rulewright.model.context import Context, Scope
from rulewright.model.declarations import Campaign, Model, Routine, Scoring, StateVariable, Variable
from rulewright.model.expressions import whole_number
from rulewright.model.routines import declare_formula, make_event
from rulewright.model.source import effect_in
from rulewright.model.statements import StatementChecker
from rulewright.model.walk import needs_a_player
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
    scoring.total = Routine("score", Node({}, node.where), "value", [], types.NUMBER, stage="checked")
    _add_up(scoring.total, scoring.lines.values())
    return scoring


def total_for_teams(model: Model) -> None:
    """What each player has for themselves is added up over the team. What they share is counted once."""
    for scoring in dict.fromkeys([model.game_scoring, model.scoring]) if model.has_teams else ():
        for part in (*scoring.lines.values(), *scoring.tie_breaks.values(), *model.hints.values()):
            if needs_a_player(part, sharing=True):
                model.team_totals.setdefault(part, _summed_over_the_team(part))
        if scoring.total:
            _add_up(scoring.total, [model.team_totals.get(line, line) for line in scoring.lines.values()])


def find_common_goal(model: Model) -> None:
    model.has_a_common_goal = bool(model.scoring.wins_if) and not any(map(needs_a_player, model.scoring.routines))


def _summed_over_the_team(part: Routine) -> Routine:
    span, member = part.span, Variable("member", types.PLAYER)
    routine = Routine(f"{part.id} of the team", Node({}, span), "value", [], types.NUMBER, stage="checked")
    me = typed_ast.local(span, routine.me)
    team = typed_ast.Apply(span, types.list_of(types.PLAYER), FUNCTIONS["team"][0], None, (me,))
    each = typed_ast.Call(span, types.NUMBER, part, typed_ast.local(span, member), ())
    numbers = typed_ast.Query(span, types.list_of(types.NUMBER), member, team, None, each)
    routine.body = (typed_ast.Return(span, typed_ast.Apply(span, types.NUMBER, FUNCTIONS["sum"][0], None, (numbers,))),)
    return routine


def _add_up(routine: Routine, lines: Iterable[Routine]) -> None:
    total: typed_ast.Term = typed_ast.number(routine.span, 0)
    for line in lines:
        points = typed_ast.Call(line.span, types.NUMBER, line, typed_ast.local(routine.span, routine.me), ())
        total = typed_ast.Operator(line.span, types.NUMBER, "+", (total, points))
    routine.body = (typed_ast.Return(routine.span, total),)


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
