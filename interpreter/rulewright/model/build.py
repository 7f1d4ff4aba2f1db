"""The passes of the checker, in order."""

from collections.abc import Iterator

from rulewright import disk_cache
from rulewright.diagnostics import Report
from rulewright.model import components, data, routines, scoring
from rulewright.model.abilities import read_abilities
from rulewright.model.context import CheckerListener, Context, Scope
from rulewright.model.declarations import Model, Param, Routine, StateVariable
from rulewright.model.display_checks import check_display
from rulewright.model.phases import entering
from rulewright.model.statements import StatementChecker
from rulewright.model.strategies import read_strategies
from rulewright.packs.pack import Pack


def check_pack(
    pack: Pack, players: int, report: Report, listener: CheckerListener | None = None, is_for_scenarios: bool = False
) -> Context:
    """The model is complete only if `report` has no errors. The context that this returns can check scenarios."""
    context = Context(
        Model(pack, players), report, set(pack.unreadable), listener=listener, is_for_scenarios=is_for_scenarios
    )
    context.finish = lambda definition: _finish(context, definition)
    try:
        with disk_cache.caching("rules", pack.sources.base.location):
            _run_passes(context)
    except RecursionError:
        report.error(pack.header.where, "limit", "The definitions of this game depend on each other too deeply.")
    return context


def _run_passes(context: Context) -> None:
    components.declare_plain_pieces(context)
    data.declare_data(context)
    components.declare_components(context)
    routines.declare_routines(context)
    scoring.declare_game_scoring(context)
    data.read_data(context)
    components.read_components(context)
    for routine in list(_routines(context.model)):
        context.finish(routine)
    scoring.read_campaign(context)
    scoring.read_hints(context)
    read_strategies(context)
    read_abilities(context)
    scoring.total_for_teams(context.model)
    scoring.find_common_goal(context.model)
    _check_phases(context)
    routines.gather_any_time_actions(context.model)
    check_display(context)
    run_later_checks(context)


def run_later_checks(context: Context) -> None:
    while context.later:
        with context.report.recovering():
            context.later.pop()()


def _finish(context: Context, definition: Routine | Param) -> None:
    if isinstance(definition, Param):
        data.read_param(context, definition)
    else:
        routines.check_routine(context, definition)


def _routines(model: Model) -> Iterator[Routine]:
    yield from model.named(Routine).values()
    yield from model.effects.values()
    yield from (routine for component in model.components.values() for routine in component.routines.values())
    yield from (formula for resource in model.resources for formula in resource.formulas)
    yield from (*model.scoring.routines, *model.invariants.values())


def _check_phases(context: Context) -> None:
    model = context.model
    phases = {name: routine for name, routine in model.effects.items() if routine.role == "phase"}
    for name, phase in phases.items():
        entry = model.entries[name]
        entry.body = entering(StatementChecker(Scope.of(context, entry)), phase, phase.span)
    if "game" not in phases and not {"game", "phases"} & context.unreadable:
        where = (model.pack.tree.get("phases") or model.pack.header).where
        hint = "Play starts with the phase `setup`, if there is one, and then runs the phase `game`."
        context.report.error(where, "missing-key", "This game has no phase named `game`.", hint)
    for state in model.attributes:
        if isinstance(state, StateVariable) and (resets := state.node.get("resets")):
            with context.report.recovering():
                StatementChecker(Scope(context, None)).scope_named(resets.text, resets.span)
