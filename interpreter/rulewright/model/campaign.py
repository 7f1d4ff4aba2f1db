"""A campaign: the game played several times over, with some state kept and a scoring of its own."""

from rulewright.diagnostics import limits
from rulewright.model import typed_ast
from rulewright.model.context import Context, Scope, new_me
from rulewright.model.declarations import Campaign, Routine, StateVariable
from rulewright.model.expressions import whole_number
from rulewright.model.routines import declare_scoring
from rulewright.model.source import effect_in
from rulewright.model.statements import StatementChecker


def read_campaign(context: Context) -> None:
    """The campaign is checked even when it has only one game, and so changes nothing."""
    model, recovering = context.model, context.report.recovering
    if (node := model.pack.tree.get("campaign")) is None:
        return
    states = {name: state for name, state in model.names.items() if isinstance(state, StateVariable)}
    kept = []
    for name in node.items_at("keep"):
        with recovering():
            if name.text not in states:
                context.unknown(name.text, name.span, "There is no state or resource named", states)
            kept.append(states[name.text])
    after_game = Routine("after_game", node, "procedure", new_me(), stage="checked")
    if source := node.get("after_game"):
        with recovering():
            effect = StatementChecker(Scope.of(context, after_game)).block(effect_in(source))
            after_game.body = (typed_ast.Move(source.span, effect),)
    scoring = declare_scoring(context, node.entries["scoring"], "campaign")
    for routine in scoring.routines:
        context.finish(routine)
    with recovering():
        games = whole_number(context, node.entries["games"], 1, limits.CAMPAIGN_GAMES)
        model.campaign_routines = [after_game, *scoring.routines]
        if games > 1:
            model.campaign, model.scoring = Campaign(games, tuple(kept), after_game), scoring
