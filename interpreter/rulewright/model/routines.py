"""Declares and checks what has a body: values, procedures, actions, scoring lines and invariants."""

import re
from functools import reduce

from rulewright.diagnostics import RulesError
from rulewright.language.parser import is_block
from rulewright.model import conversions, typed_ast, types
from rulewright.model.abilities import read_limit
from rulewright.model.choices import ROLL_PROMPT, sentence
from rulewright.model.context import Context, Scope, new_me
from rulewright.model.data import register
from rulewright.model.declarations import Ability, Event, Offer, Role, Routine, Scoring, Variable
from rulewright.model.phases import phase_body
from rulewright.model.source import effect_in, formula_in
from rulewright.model.statements import StatementChecker, always_returns, result_type
from rulewright.model.steps import RESOURCE_VERBS, resource_events
from rulewright.model.type_names import parameters_in, type_in
from rulewright.model.types import Type
from rulewright.packs.nodes import Node


def declare_routines(context: Context) -> None:
    model = context.model
    pack = model.pack
    model.events.update(resource_events())
    sections: tuple[tuple[str, Role], ...] = (
        ("values", "value"), ("procedures", "procedure"), ("actions", "action"), ("phases", "phase"),
    )  # fmt: skip
    for section, role in sections:
        for name, node in pack.section(section).items():
            routine = declare_routine(context, name, node, role)
            if routine and role == "action":
                groups = (name, *(group.text for group in routine.groups))
                label = routine.own_label or sentence(name)
                model.offers.append(Offer(routine, Ability(name, node), groups, node.flag_at("fallback"), label))
    for offer in model.offers:
        with context.report.recovering():
            offer.ability.limit = read_limit(context, offer.routine.node)
    if "roll" not in model.effects:
        _declare_roll(context)
    if scoring := pack.tree.get("scoring"):
        model.scoring = model.game_scoring = declare_scoring(context, scoring, "score")
        assert model.scoring.total is not None
        model.names.setdefault("score", model.scoring.total)
    for name, node in pack.section("invariants").items():
        model.invariants[name] = declare_formula(f"invariants.{name}", node, types.TRUTH)


def declare_routine(context: Context, name: str, node: Node, role: Role) -> Routine | None:
    model = context.model
    routine = Routine(name, node, role, new_me())
    if not register(context, model.names if role == "value" else model.effects, routine):
        return None
    if (role != "value" and name in RESOURCE_VERBS) or (role, name) == ("phase", "turn"):
        message = f"`{name}` already names something that happens in every game, which abilities can hook."
        context.report.error(routine.span, "bad-name", message, "Pick another id. Its `label` can still be this word.")
    if role == "phase":
        model.entries[name] = Routine(f"({name})", Node({}, routine.span), "procedure", new_me(), stage="checked")
    routine.parameters = parameters_in(context, node)
    if returns := node.get("returns"):
        routine.result = types.BROKEN
        with context.report.recovering():
            routine.result = type_in(context, returns)
    _make_event(context, routine)
    return routine


def _make_event(context: Context, routine: Routine) -> None:
    """A value may share its name with a procedure or action, since `modify` can mean only the value."""
    is_value = routine.role == "value"
    event = Event(routine.id, routine.span, routine.parameters, happens=not is_value, has_actor=routine.role != "phase")
    routine.event = event
    context.model.events[f"value {routine.id}" if is_value else routine.id] = event


def _declare_roll(context: Context) -> None:
    """`roll(sides)` is a procedure like any other, so that abilities can reroll or change its result."""
    span = context.model.span
    sides, face = Variable("sides", types.NUMBER), Variable("face", types.NUMBER)
    routine = Routine("roll", Node({}, span), "procedure", new_me(), [sides], types.NUMBER, stage="checked")
    me, result = typed_ast.Local(span, types.PLAYER, routine.me), typed_ast.Local(span, types.NUMBER, face)
    bounds = (typed_ast.Constant(span, types.NUMBER, 1), typed_ast.Local(span, types.NUMBER, sides))
    numbers = typed_ast.Operator(span, types.list_of(types.NUMBER), "..", bounds)
    faces = typed_ast.Query(span, numbers.type, face, numbers, None, None)
    prompt = typed_ast.Constant(span, types.TEXT, (ROLL_PROMPT,))
    routine.body = (typed_ast.Choose(span, me, faces, prompt, "at random"), typed_ast.Return(span, result))
    context.model.effects["roll"] = routine
    _make_event(context, routine)
    context.model.events["roll"].result, context.model.events["roll"].span = types.NUMBER, None


def declare_formula(name: str, node: Node, result: Type) -> Routine:
    source = node if node.entries else node.with_value({"is": node})
    return Routine(name, source, "value", new_me(), [], result)


def declare_scoring(context: Context, node: Node, prefix: str) -> Scoring:
    scoring = Scoring()
    for name, line in node.entries_at("lines").items():
        scoring.lines[name] = declare_formula(f"{prefix}.{name}", line, types.NUMBER)
        _make_event(context, scoring.lines[name])
    for name, tie_break in node.entries_at("tie_breaks").items():
        scoring.tie_breaks[name] = declare_formula(f"tie_breaks.{name}", tie_break, types.NUMBER)
    if wins_if := node.get("wins_if"):
        scoring.wins_if = declare_formula("wins_if", wins_if, types.TRUTH)
    total = scoring.total = Routine("score", Node({}, node.where), "value", new_me(), [], types.NUMBER, stage="checked")
    me = typed_ast.Local(node.where, types.PLAYER, total.me)
    points: list[typed_ast.Term] = [
        typed_ast.Call(line.span, types.NUMBER, line, me, ()) for line in scoring.lines.values()
    ]
    zero: typed_ast.Term = typed_ast.Constant(node.where, types.NUMBER, 0)
    summed = reduce(lambda left, right: typed_ast.Operator(right.span, types.NUMBER, "+", (left, right)), points, zero)
    total.body = (typed_ast.Return(node.where, summed),)
    return scoring


def check_routine(context: Context, routine: Routine, scope: Scope | None = None) -> None:
    if routine.stage != "declared":
        return
    routine.stage = "checking"
    scope = scope or Scope.of(context, routine)
    try:
        routine.body = (
            phase_body(StatementChecker(scope), routine)
            if routine.role == "phase"
            else _body(StatementChecker(scope), routine)
        )
        routine.result = routine.result or result_type(scope, routine.body)
        if routine.result and not routine.result.maybe and routine.result.kind in ("list", "bundle"):
            _check_returns(context, routine)
    except RulesError as error:
        context.report.add(*error.diagnostics)
        routine.result = routine.result or types.BROKEN
    source = routine.node.get("is") or routine.node.get("do")
    if routine.result is None and source and (routine.role == "value" or _returns_something(source)):
        routine.result = types.BROKEN
        if not _returns_something(source):
            context.report.error(source.where, "missing-return", f"`{routine.id}` needs a `return` with its value.")
    routine.stage = "checked"
    if routine.event:
        routine.event.amount = routine.result if routine.role == "value" else None
        routine.event.result = None if routine.role == "value" else routine.result


def _returns_something(source: Node) -> bool:
    return bool(re.search(r"(^|:) *return +[^\s#]", source.text, re.MULTILINE))


def _check_returns(context: Context, routine: Routine) -> None:
    """A list or a bundle cannot be none, so a routine that gives one must return on every path."""
    if not always_returns(routine.body) and not context.report.diagnostics:
        message = f"`{routine.id}` can reach its last line without a `return`."
        context.report.error(routine.span, "missing-return", message)


def _body(checker: StatementChecker, routine: Routine) -> typed_ast.Block:
    node = routine.node
    if routine.role == "value":
        source = node.entries["is"]
        if is_block(source.text):
            return checker.block(effect_in(source))
        formula = formula_in(source)
        value = checker.typed(formula, routine.result) if routine.result else checker.check(formula)
        value = conversions.listed(value) if value.type.kind == "family" else value
        checker.scope.returns.append(typed_ast.Return(formula.span, value))
        return (checker.scope.returns[-1],)
    guard: typed_ast.Block = ()
    if routine.role == "action" and (when := node.get("when")):
        with checker.scope.context.report.recovering():
            guard = (typed_ast.Require(when.span, checker.typed(formula_in(when), types.TRUTH), None),)
    return (*guard, *checker.block(effect_in(node.entries["do"])))
