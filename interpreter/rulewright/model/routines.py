"""Declares and checks what has a body: values, procedures, actions, phases and invariants."""

from rulewright.diagnostics import RulesError
from rulewright.language import syntax
from rulewright.language.parser import is_block
from rulewright.model import typed_ast, types
from rulewright.model.abilities import read_limit
from rulewright.model.choices import ROLL_PROMPT, sentence, words
from rulewright.model.context import Context, Scope
from rulewright.model.data import register
from rulewright.model.declarations import ANY_TIME, Ability, Model, Offer, Routine, RoutineRole, RuleEvent, Variable
from rulewright.model.phases import formula_at, phase_body
from rulewright.model.source import effect_in, formula_in
from rulewright.model.statements import StatementChecker, always_returns, result_type
from rulewright.model.steps import RESOURCE_VERBS
from rulewright.model.type_names import parameters_in, type_in
from rulewright.model.types import Type
from rulewright.packs.nodes import Node

_SECTIONS: dict[str, RoutineRole] = {
    "values": "value",
    "procedures": "procedure",
    "actions": "action",
    "phases": "phase",
}


def declare_routines(context: Context) -> None:
    model, pack = context.model, context.model.pack
    model.events.update({verb: RuleEvent(verb, None, [Variable("amount", types.BUNDLE)]) for verb in RESOURCE_VERBS})
    for section, role in _SECTIONS.items():
        for name, node in pack.section(section).items():
            routine = declare_routine(context, name, node, role)
            if routine and role == "action":
                groups = (name, *routine.group_names)
                label = routine.own_label or sentence(name)
                model.offers.append(Offer(routine, Ability(name, node), groups, node.flag_at("fallback"), label))
    for offer in model.offers:
        with context.report.recovering():
            offer.ability.limit = read_limit(context, offer.routine.node)
    if "roll" not in model.effects:
        _declare_roll(context)
    for name, node in pack.section("invariants").items():
        model.invariants[name] = declare_formula(f"invariants.{name}", node, types.TRUTH)


def declare_routine(context: Context, name: str, node: Node, role: RoutineRole) -> Routine | None:
    model = context.model
    routine = Routine(name, node, role)
    if not register(context, model.names if role == "value" else model.effects, routine):
        return None
    if (role != "value" and name in RESOURCE_VERBS) or (role, name) == ("phase", "turn"):
        message = f"`{name}` already names something that happens in every game, which abilities can hook."
        context.report.error(routine.span, "bad-name", message, "Pick another id. Its `label` can still be this word.")
    if role == "phase":
        model.entries[name] = Routine(f"({name})", Node({}, routine.span), "procedure", stage="checked")
    routine.parameters = parameters_in(context, node)
    if returns := node.get("returns"):
        routine.result = types.BROKEN
        with context.report.recovering():
            routine.result = type_in(context, returns)
    make_event(context, routine)
    return routine


def make_event(context: Context, routine: Routine) -> None:
    """A value may share its name with a procedure or action, since `modify` can mean only the value."""
    is_value = routine.role == "value"
    event = routine.event = RuleEvent(routine.id, routine.span, routine.parameters)
    event.happens, event.has_actor = not is_value, routine.role != "phase"
    context.model.events[f"value {routine.id}" if is_value else routine.id] = event


def _declare_roll(context: Context) -> None:
    """`roll(sides)` is a procedure like any other, so that abilities can reroll or change its result."""
    span = context.model.span
    sides, face = Variable("sides", types.NUMBER), Variable("face", types.NUMBER)
    routine = Routine("roll", Node({}, span), "procedure", [sides], types.NUMBER, stage="checked")
    me, result = typed_ast.local(span, routine.me), typed_ast.local(span, face)
    bounds = (typed_ast.number(span, 1), typed_ast.local(span, sides))
    numbers = typed_ast.Operator(span, types.list_of(types.NUMBER), "..", bounds)
    faces = typed_ast.Query(span, numbers.type, face, numbers, None, None)
    prompt = words(ROLL_PROMPT, span)
    routine.body = (typed_ast.Choose(span, me, faces, prompt, "at random"), typed_ast.Return(span, result))
    context.model.effects["roll"] = routine
    routine.event = context.model.events["roll"] = RuleEvent("roll", None, [sides], types.NUMBER)


def gather_any_time_actions(model: Model) -> None:
    if offer := next((offer for offer in model.offers if ANY_TIME in offer.groups), None):
        span = offer.routine.span
        routine = model.any_time = Routine(ANY_TIME, Node({}, span), "procedure", stage="checked")
        routine.body = (typed_ast.Act(span, typed_ast.local(span, routine.me), (ANY_TIME,), ()),)


def declare_formula(name: str, node: Node, result: Type) -> Routine:
    source = node if node.entries else node.with_value({"is": node})
    return Routine(name, source, "value", [], result)


def check_routine(context: Context, routine: Routine) -> None:
    if routine.stage != "declared":
        return
    routine.stage = "checking"
    checker = StatementChecker(Scope.of(context, routine))
    try:
        routine.body = phase_body(checker, routine) if routine.role == "phase" else _body(checker, routine)
        routine.result = routine.result or result_type(checker.scope, routine.body)
        # A list or a bundle cannot be none, so a routine that gives one must return on every path.
        must_return = routine.result and not routine.result.maybe and routine.result.kind in ("list", "bundle")
        if must_return and not always_returns(routine.body) and not context.report.diagnostics:
            message = f"`{routine.id}` can reach its last line without a `return`."
            context.report.error(routine.span, "missing-return", message)
    except RulesError as error:
        context.report.add(*error.diagnostics)
        routine.result = routine.result or types.BROKEN
    source = routine.node.get("is") or routine.node.get("do")
    if routine.result is None and source and (routine.role == "value" or routine.returns_something):
        routine.result = types.BROKEN
        if not routine.returns_something:
            context.report.error(source.where, "missing-return", f"`{routine.id}` needs a `return` with its value.")
    routine.stage = "checked"
    if routine.event:
        routine.event.amount = routine.result if routine.role == "value" else None
        routine.event.result = None if routine.role == "value" else routine.result


def _formula_or_block(checker: StatementChecker, source: Node) -> typed_ast.Block:
    if is_block(source.text):
        return checker.nested(effect_in(source))
    formula = formula_in(source)
    return (checker.return_(syntax.Return(formula.span, formula)),)


def _by_face(checker: StatementChecker, routine: Routine) -> typed_ast.Block:
    """Runs what is on the face that is up. A formula is on every face."""
    body: typed_ast.Block = ()
    for face, source in routine.by_face.items():
        span, is_value = source.span, routine.role == "value"
        own = _formula_or_block(checker, source) if is_value else checker.nested(effect_in(source))
        up = checker.member(typed_ast.local(span, routine.parameters[0]), syntax.Name(span, "face"), [], span)
        is_up = typed_ast.condition(span, "==", up, typed_ast.Constant(span, up.type, face))
        body = own if is_value and not body else (typed_ast.If(span, is_up, own, body),)
    return body


def _body(checker: StatementChecker, routine: Routine) -> typed_ast.Block:
    node = routine.node
    if routine.by_face:
        return _by_face(checker, routine)
    if routine.role == "value":
        return _formula_or_block(checker, node.entries["is"])
    when = formula_at(checker, node, "when", types.TRUTH) if routine.role == "action" else None
    guard = (typed_ast.Require(node.entries["when"].span, when, None),) if when else ()
    return (*guard, *checker.block(effect_in(node.entries["do"])))
