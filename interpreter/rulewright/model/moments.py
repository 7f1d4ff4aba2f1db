"""Checks the statements that reach into the future: delayed blocks, and changes that last until a moment."""

from __future__ import annotations

from dataclasses import replace
from typing import TYPE_CHECKING

from rulewright.diagnostics import RulesError, Span
from rulewright.language import syntax
from rulewright.model import conversions, typed_ast
from rulewright.model.declarations import StateVariable, Variable
from rulewright.model.typed_ast import Block, Statement, Term

if TYPE_CHECKING:
    from rulewright.model.statements import StatementChecker


def delayed(checker: StatementChecker, moment: syntax.Moment, body: Block, span: Span) -> Statement:
    """To wait for the end of a later turn is to wait for its start, and then for its end."""
    me, event, delays = checker.scope.player(span), moment.event, checker.model.delays
    if moment.is_end:
        is_a_turn = moment.is_next and event.id.endswith(".turn")
        delays.append(
            typed_ast.Delay(span, me, checker.scope_named("turn" if is_a_turn else event.id, event.span), body)
        )
        body = (delays[-1],)
    if moment.is_next or not moment.is_end:
        checker.scope.context.later.append(lambda: _check_starts(checker, event))
        is_a_phase = event.id in checker.model.entries
        delays.append(typed_ast.Delay(span, me, event.id, body, True, moment.is_mine and not is_a_phase))
    return delays[-1]


def _check_starts(checker: StatementChecker, event: syntax.Name) -> None:
    model = checker.model
    known = ["turn", *model.effects, *(name for name in model.events if name.removesuffix(".turn") in model.entries)]
    if event.id not in known:
        checker.scope.context.unknown(event.id, event.span, "There is no turn, phase, action or procedure named", known)


def until(checker: StatementChecker, node: syntax.Until) -> list[Statement]:
    """`+=` and `-=` are undone by as much as they really changed. After `=`, the state goes back to its start."""
    span, (*found, store) = node.span, checker.assign(node.change)
    if not isinstance(store, typed_ast.Store) or not isinstance(target := store.target, typed_ast.Member):
        raise RulesError.at(span, "misplaced", "Only a change to state or to a counter can last `until` a moment.")
    state = target.attribute
    assert isinstance(state, StateVariable)

    def kept(value: Term) -> Term:
        found.append(typed_ast.Let(span, variable := Variable("(kept)", value.type), value))
        return typed_ast.local(span, variable)

    target = replace(target, holder=target.holder and kept(target.holder), key=target.key and kept(target.key))
    change = node.change.value
    undone: Term = typed_ast.Constant(span, target.type, state.start)
    if isinstance(change, syntax.Binary) and change.left is node.change.target:
        before = kept(target)
        found.append(store)
        is_removal = change.operator == "-" and target.type.kind != "number"
        difference = kept(_combined("-", before, target) if is_removal else _combined("-", target, before))
        undone = _combined("+" if is_removal else "-", target, difference)
    else:
        found.append(store)
    undo = typed_ast.Store(span, target, conversions.coerced(undone, target.type))
    return [*found, delayed(checker, node.moment, (undo,), span)]


def _combined(sign: str, left: Term, right: Term) -> Term:
    operator = sign if left.type.kind == "number" else f"{left.type.kind} {sign}"
    return typed_ast.Operator(left.span, left.type.sure, operator, (left, right))
