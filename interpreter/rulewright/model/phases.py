"""Checks phases. They are data, and become the same statements as effects are made of."""

from rulewright.diagnostics import RulesError, Span
from rulewright.language.syntax import Name
from rulewright.model import typed_ast, types
from rulewright.model.context import Scope
from rulewright.model.declarations import Routine, RuleEvent, Variable
from rulewright.model.source import effect_in, formula_in
from rulewright.model.statements import StatementChecker
from rulewright.model.typed_ast import Block, Statement, Term
from rulewright.model.types import Type
from rulewright.packs.nodes import Node

_PLAYERS = types.list_of(types.PLAYER)


def phase_body(checker: StatementChecker, phase: Routine) -> Block:
    """One run of a phase: its `do`, then its `steps`, then its turns."""
    node, recovering = phase.node, checker.scope.context.report.recovering
    body: list[Statement] = []
    if source := node.get("do"):
        with recovering():
            body.append(typed_ast.Move(source.span, checker.block(effect_in(source))))
    for step in node.items_at("steps"):
        with recovering():
            body += _step(checker, step)
    if node.entries.keys() & {"turns", "turn", "actions"}:
        body += _turns(checker, phase)
    if (free := node.get("free")) and "actions" not in node.entries:
        raise RulesError.at(free.where, "misplaced", "Free actions are offered beside `actions`, and there are none.")
    return tuple(body)


def formula_at(checker: StatementChecker, node: Node, key: str, wanted: Type) -> Term | None:
    """None if the key is missing, or if its formula has an error, which is recorded."""
    with checker.scope.context.report.recovering():
        return checker.typed(formula_in(node.entries[key]), wanted) if key in node.entries else None
    return None


def _step(checker: StatementChecker, step: Node) -> Block:
    routine = checker.scope.context.lookup(step, checker.model.effects, "There is no phase or procedure named")
    if routine.role == "phase":
        return entering(checker, routine, step.span)
    return (typed_ast.Move(step.span, (checker.perform(routine, [], step.span),)),)


def entering(outer: StatementChecker, phase: Routine, span: Span) -> Block:
    """A phase with its `when` and `repeat`, which are outside its event: each repeat is hooked and ended on its own."""
    checker = StatementChecker(Scope(outer.scope.context, outer.scope.me, phase))
    body: Block = (checker.perform(phase, [], span),)
    if repeat := phase.node.get("repeat"):
        if until := formula_at(checker, repeat, "until", types.TRUTH):
            body = (typed_ast.If(until.span, until, (typed_ast.Stop(until.span),), ()), *body)
        times = formula_at(checker, repeat, "times", types.NUMBER)
        always = typed_ast.Constant(repeat.where, types.TRUTH, True)
        body = (typed_ast.Repeat(repeat.where, times, body) if times else typed_ast.While(repeat.where, always, body),)
    when = formula_at(checker, phase.node, "when", types.TRUTH)
    return (typed_ast.If(when.span, when, body, ()),) if when else body


def _turns(checker: StatementChecker, phase: Routine) -> Block:
    turns = phase.node.get("turns") or Node({}, phase.span)
    span = turns.where
    start = Variable("start", types.PLAYER)
    first = formula_at(checker, turns, "from", types.PLAYER) or typed_ast.Constant(span, types.PLAYER, 0)
    laps = formula_at(checker, turns, "each", types.NUMBER)
    until, passing = formula_at(checker, turns, "until", types.TRUTH), turns.text_at("until_all_pass")
    if not (laps or until or passing):
        laps = typed_ast.number(span, 1)
    turn, counts = _turn(checker, phase), turns.flag_at("count_passes")
    order = _order(checker, turns, typed_ast.local(span, start))
    return typed_ast.Let(span, start, first), typed_ast.Turns(span, turn, order, laps, until, passing, counts)


def _order(checker: StatementChecker, turns: Node, start: Term) -> Term:
    name, span = turns.text_at("order", "clockwise"), start.span
    clockwise = checker.applied("clockwise", [start], span)
    reverse = checker.applied("reversed", [clockwise], span)
    orders = {"clockwise": clockwise, "reverse": reverse}
    orders["snake"] = typed_ast.Operator(span, _PLAYERS, "list +", (clockwise, reverse))
    if name in orders:
        return orders[name]
    formula = formula_in(turns.entries["order"])
    if isinstance(formula, Name) and name not in checker.model.names and name != "players":
        checker.scope.context.unknown(name, formula.span, "There is no turn order named", orders)
    return checker.typed(formula, _PLAYERS)


def _turn(outer: StatementChecker, phase: Routine) -> Routine:
    node, context = phase.node, outer.scope.context
    name = f"{phase.id}.turn"
    context.model.events[name] = event = RuleEvent(name, phase.span)
    turn = Routine(name, node, "turn", event=event, stage="checked")
    checker = StatementChecker(Scope.of(context, turn))
    body: list[Statement] = []
    if actions := node.get("actions"):
        main = tuple(checker.group_named(item.text, item.span) for item in actions.items)
        free = tuple(item.text for item in phase.free_groups)
        body.append(typed_ast.Act(actions.where, checker.scope.player(actions.where), main, free))
    if source := node.get("turn"):
        with context.report.recovering():
            body += checker.block(effect_in(source))
    if not actions and not source:
        hint = "List its `actions`, or write what a turn is under `turn`."
        context.report.error(phase.span, "missing-key", f"`{phase.id}` has turns, but nothing to do in them.", hint)
    turn.body = tuple(body)
    return turn
