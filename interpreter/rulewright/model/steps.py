"""Makes statements into events that abilities can hook: labelled steps, and `gain`, `pay` and `lose`."""

from __future__ import annotations

from collections.abc import Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from rulewright.builtins import VERBS
from rulewright.diagnostics import RulesError
from rulewright.language import syntax
from rulewright.model import typed_ast, types
from rulewright.model.declarations import RuleEvent, Variable
from rulewright.model.typed_ast import Statement

if TYPE_CHECKING:
    from rulewright.model.statements import StatementChecker

RESOURCE_VERBS = [name for name, (form, *_) in VERBS.items() if form.roles in (("gained",), ("paid",), ("lost",))]


def labelled(checker: StatementChecker, node: syntax.Labelled) -> Sequence[Statement]:
    """A step's hooks see the names that are in scope at it."""
    scope, span, events = checker.scope, node.span, checker.model.events
    assert scope.routine is not None
    name = f"{scope.routine.id}.{node.label.id}"
    if name in events:
        message = f"`{scope.routine.id}` has two steps named `{node.label.id}`."
        scope.context.report.clash(node.label.span, "duplicate", message, events[name].span or span)
    hidden = ("it", "self", "actor", "result", "amount")
    visible = tuple(v for key, v in scope.names.items() if isinstance(v, Variable) and key not in hidden)
    event = RuleEvent(name, node.label.span, list(visible), is_a_step=True)
    hooked = typed_ast.Hooked(event, scope.player(span), visible)
    try:
        body = tuple(checker.statement(node.statement))
    except RulesError:
        scope.context.unreadable.add(node.label.id)
        raise
    events[name] = event

    # The lines under `as` are spliced in, and the label belongs to them all, not to the last.
    match body[-1] if body and not isinstance(node.statement, syntax.As) else None:
        case typed_ast.Announced(action=action) as announcement:
            amount = Variable("amount", types.BUNDLE)
            event.amount = amount.type
            event.parameters.append(amount)
            hooked = replace(hooked, arguments=(*visible, amount))
            action = replace(action, arguments=(typed_ast.local(span, amount), *action.arguments[1:]))
            return [
                typed_ast.Let(span, amount, announcement.action.arguments[0]),
                typed_ast.Modify(span, hooked, amount),
                typed_ast.Labelled(span, hooked, (replace(announcement, action=action),), None),
            ]
        case typed_ast.Let(variable=variable) if isinstance(node.statement, syntax.Let):
            event.result = event.amount = variable.type
            return [typed_ast.Labelled(span, hooked, body, variable), typed_ast.Modify(span, hooked, variable)]
        case typed_ast.Choose() as choice:
            event.result = event.option = choice.options.variable.type
            return [typed_ast.Labelled(span, hooked, (replace(choice, hooked=hooked),), choice.options.variable)]
        case typed_ast.May(question=typed_ast.Choose() as choice) as may:
            event.option = choice.options.variable.type
            body = (replace(may, question=replace(choice, hooked=hooked)),)
    return [typed_ast.Labelled(span, hooked, body, None)]
