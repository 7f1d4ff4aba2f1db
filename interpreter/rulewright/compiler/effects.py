"""Lowers statements."""

from __future__ import annotations

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace

from rulewright.compiler import actions, events, ir, questions, scopes, turns, verbs
from rulewright.compiler.formulas import kept, slot_of
from rulewright.compiler.queries import charged_loop
from rulewright.compiler.reasons import require
from rulewright.compiler.writer import Writer
from rulewright.model import typed_ast
from rulewright.model.declarations import Resource, Variable
from rulewright.model.types import BUNDLE
from rulewright.runtime import control, holdings
from rulewright.runtime.world import CONTEXT


def lower_statement(w: Writer, statement: typed_ast.Statement) -> None:
    if w.unit.records_lines:
        w.add(ir.Run, ir.native(control.visit, ir.Const((statement.span.file.name, statement.span.line))))
    match statement:
        case typed_ast.Let():
            w.add(ir.Assign, w.var(statement.variable), kept(w, statement.value))
        case typed_ast.Store():
            _store(w, statement)
        case typed_ast.Perform(call=call, into=into):
            operands = w.values((call.me, *call.arguments))
            w.add(ir.Call, w.unit.routine(call.routine), operands, w.var(into) if into else None)
        case typed_ast.Do():
            verbs.do(w, statement)
        case typed_ast.Announced():
            _announced(w, statement)
        case typed_ast.Require():
            require(w, statement.condition, statement.reason)
        case typed_ast.Return():
            _return(w, kept(w, statement.value) if statement.value else None)
        case typed_ast.Stop():
            _stop(w)
        case typed_ast.End():
            ends_everything = statement.scope == "game" and w.model.campaign is None
            w.unit.has_an_end.value |= not ends_everything
            w.add(ir.Run, ir.native(control.end_scope, ir.Const(None if ends_everything else statement.scope)))
        case typed_ast.If():
            with w.when(w.value(statement.condition)):
                is_tested = isinstance(test := statement.condition, typed_ast.Possible) and test.block is statement.then
                with w.assured(is_tested):
                    w.block(statement.then)
            with w.otherwise():
                w.block(statement.otherwise)
        case typed_ast.ForInAnyOrder():
            with _authors_loop(w):
                questions.for_in_any_order(w, statement)
        case typed_ast.For():
            with charged_loop(w, statement.items, w.var(statement.items.variable)), _authors_loop(w):
                w.block(statement.body)
        case typed_ast.While():
            with w.loop(), _authors_loop(w):
                w.leave_if(ir.op("not", w.value(statement.condition)))
                w.block(statement.body)
        case typed_ast.Repeat():
            left = w.let(w.value(statement.times))
            with w.loop(), _authors_loop(w):
                w.leave_if(ir.op("<=", left, ir.Const(0)))
                w.add(ir.Assign, left, ir.plus(-1, left))
                w.block(statement.body)
        case _:
            _lower_flow(w, statement)


def _lower_flow(w: Writer, statement: typed_ast.Statement) -> None:
    match statement:
        case typed_ast.Choose():
            questions.choose(w, statement)
        case typed_ast.May():
            questions.may(w, statement)
        case typed_ast.Branches():
            questions.branches(w, statement)
        case typed_ast.Best():
            questions.best(w, statement)
        case typed_ast.NewGame():
            scopes.new_game(w)
        case typed_ast.Act():
            actions.act(w, statement)
        case typed_ast.Turns():
            turns.turns(w, statement)
        case typed_ast.Delay():
            scopes.delay(w, statement)
        case typed_ast.Move(stands_for_a_turn=True):
            scopes.as_a_turn(w, statement)
        case typed_ast.Move():
            w.block(statement.body)
            w.add(ir.Boundary)
        case typed_ast.Step(hooked=hooked, result=result):
            operands = (w.value(hooked.me), *map(w.var, hooked.arguments))
            events.happen(w, hooked.event, operands, lambda: w.block(statement.body), w.var(result) if result else None)
        case typed_ast.Modify(hooked=hooked):
            operands = (w.value(hooked.me), *(w.var(argument) for argument in hooked.arguments))
            events.modify(w, hooked.event, operands, w.var(statement.amount))
        case typed_ast.Dispatch():
            events.dispatch(w, statement.field)


@contextmanager
def _authors_loop(w: Writer) -> Iterator[None]:
    w.loops.append(len(w.saved_contexts))
    yield
    w.loops.pop()


def _return(w: Writer, value: ir.Expr | None) -> None:
    if w.saved_contexts:
        value = value and w.let(value)
        w.add(ir.Write, ir.Const(CONTEXT), w.saved_contexts[0])
    w.add(ir.Return, value or w.result or ir.NONE)


def _stop(w: Writer) -> None:
    if not w.loops:  # in the test of an `if possible` block, whose loop is outside it
        _return(w, None)
        return
    if left_open := w.saved_contexts[w.loops[-1] :]:
        w.add(ir.Write, ir.Const(CONTEXT), left_open[0])
    for loops_around, is_stopped in w.series:
        if loops_around == len(w.loops):
            w.add(ir.Assign, is_stopped, ir.TRUE)
    w.add(ir.Break)


def _store(w: Writer, statement: typed_ast.Store) -> None:
    target, value = statement.target, kept(w, statement.value)
    if isinstance(target, typed_ast.Apply):
        w.add(ir.Run, ir.native(holdings.set_owner, w.value(target.arguments[0]), value))
    elif isinstance(target.attribute, Resource) and target.attribute.lies_on and target.holder:
        counter = ir.Const(w.world.economy.counters[target.attribute.id])
        w.add(ir.Run, ir.native(holdings.set_on_piece, counter, w.value(target.holder), value))
    else:
        w.add(ir.Write, slot_of(w, target), value)


def _announced(w: Writer, statement: typed_ast.Announced) -> None:
    event, action = statement.event, statement.action
    if not event.hooks and not event.is_watched:
        verbs.do(w, action)
        return
    amount = Variable("amount", BUNDLE)
    w.add(ir.Assign, w.var(amount), w.value(action.arguments[0]))
    action = replace(action, arguments=(typed_ast.Local(action.span, BUNDLE, amount), *action.arguments[1:]))
    events.happen(w, event, (w.value(action.me), w.var(amount)), lambda: verbs.do(w, action), None)
