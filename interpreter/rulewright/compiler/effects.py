"""Lowers statements."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import replace
from typing import assert_never

from rulewright import ir
from rulewright.builtins import Effect
from rulewright.compiler import actions, blocks, questions, scopes, triggers, turns
from rulewright.compiler.formulas import slot_of, value_in
from rulewright.compiler.loops import counted_loop
from rulewright.compiler.lowerer import Lowerer
from rulewright.compiler.require import require
from rulewright.ir import op
from rulewright.ir import value_types as vt
from rulewright.model import typed_ast
from rulewright.model.declarations import Resource, Variable, Zone
from rulewright.model.types import BUNDLE, Type
from rulewright.model.walk import shape
from rulewright.runtime import coverage, tiles
from rulewright.runtime.resources import counters
from rulewright.runtime.static_tables import CONTEXT_COLUMN


def lower_statement(w: Lowerer, statement: typed_ast.Statement) -> None:
    if w.unit.records_lines:
        w.run(coverage.visit, statement.span.file.name, statement.span.line)
    match statement:
        case typed_ast.Let():
            w.set(statement.variable, w.value(statement.value))
        case typed_ast.Store():
            _store(w, statement)
        case typed_ast.Perform(call=call, into=into):
            result = w.call(w.unit.routine(call.routine), *w.values((call.me, *call.arguments)))
            if into:
                w.set(into, result)
        case typed_ast.Do():
            _do(w, statement)
        case typed_ast.Announced():
            _announced(w, statement)
        case typed_ast.Require():
            require(w, statement.condition, statement.reason)
        case typed_ast.Return():
            _return(w, w.value(statement.value) if statement.value else w.result)
        case typed_ast.Stop():
            _stop(w)
        case typed_ast.End(scope=scope):
            w.add(ir.Unwind, None if scope == "game" and w.model.ends_abruptly else scope)
        case typed_ast.If(condition=test):
            with (
                w.when(w.value(test)),
                w.no_fail(isinstance(test, typed_ast.Possible) and test.block is statement.then),
            ):
                w.block(statement.then)
            with w.otherwise():
                w.block(statement.otherwise)
        case typed_ast.ForInAnyOrder():
            with _authors_loop(w):
                questions.for_in_any_order(w, statement)
        case typed_ast.For():
            with counted_loop(w, statement.items, statement.items.variable), _authors_loop(w):
                w.block(statement.body)
        case typed_ast.While():
            with w.loop(), _authors_loop(w):
                w.leave_if(op("not", w.value(statement.condition)))
                w.block(statement.body)
        case typed_ast.Repeat():
            left = w.let(w.value(statement.times), vt.INT)
            left.counts = statement.span
            with w.loop(), _authors_loop(w):
                w.leave_if(op("<=", left, 0))
                w.assign(left, op("-", left, 1))
                w.block(statement.body)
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
        case typed_ast.AtOnce():
            triggers.at_once(w, lambda: w.block(statement.body))
        case typed_ast.Delay():
            scopes.delay(w, statement)
        case typed_ast.RunEffect():
            blocks.run_effect(w, w.value(statement.me), w.value(statement.effect))
        case typed_ast.Simultaneous():
            blocks.simultaneous(w, statement)
        case typed_ast.Plan():
            blocks.plan(w, statement)
        case typed_ast.Move() if statement.stands_for_a_turn:
            scopes.as_a_turn(w, statement)
        case typed_ast.Move():
            w.block(statement.body)
            w.add(ir.EndOfMove)
        case typed_ast.Labelled(hooked=hooked, result=result):
            operands = (w.value(hooked.me), *map(w.var, hooked.arguments))
            triggers.happen(
                w, hooked.event, operands, lambda: w.block(statement.body), w.var(result) if result else None
            )
        case typed_ast.Modify(hooked=hooked):
            operands = (w.value(hooked.me), *map(w.var, hooked.arguments))
            triggers.modify(w, hooked.event, operands, w.var(statement.amount))
        case typed_ast.Dispatch():
            triggers.dispatch(w, statement.field)
        case _:
            assert_never(statement)


@contextmanager
def _authors_loop(w: Lowerer) -> Iterator[None]:
    w.loops.append(len(w.saved_contexts))
    yield
    w.loops.pop()


def _return(w: Lowerer, value: ir.Expr) -> None:
    """A block that runs apart, and a `before` ability, may name a result that nothing takes."""
    is_taken = w.function.result is not vt.NOTHING
    value = w.simple(value) if w.saved_contexts or not is_taken else value
    if w.saved_contexts:
        w.store(CONTEXT_COLUMN, w.saved_contexts[0])
    w.give_back(value if is_taken else ir.NONE)


def _stop(w: Lowerer) -> None:
    if not w.loops:  # in the test of an `if possible` block, whose loop is outside it
        _return(w, w.result)
        return
    if left_open := w.saved_contexts[w.loops[-1] :]:
        w.store(CONTEXT_COLUMN, left_open[0])
    for loops_around, is_stopped in w.series:
        if loops_around == len(w.loops):
            w.assign(is_stopped, ir.TRUE)
    w.add(ir.Break)


def _store(w: Lowerer, statement: typed_ast.Store) -> None:
    target = statement.target
    match statement.value:
        # Adding to something hidden tells the player nothing about it.
        case typed_ast.Operator(operator="+" | "-" | "list +" | "bundle +", operands=(typed_ast.Member() as old, _)):
            if old.attribute.audience != "everyone" and shape(old) == shape(target):
                column, index = slot_of(w, old)
                index = w.simple(index)
                with w.unobserved(True):
                    w.read_ahead[old] = w.let(value_in(old.attribute, column, index))
    value = w.value(statement.value)
    if isinstance(target, typed_ast.Apply):
        assert target.builtin.setter is not None
        w.run(target.builtin.setter, *w.values(target.arguments), value)
    elif isinstance(target.attribute, Resource):
        holder = ir.index(w.value(target.holder) if target.holder else 0)
        seat, piece = (ir.ZERO, holder) if target.attribute.lies_on else (holder, ir.NONE)
        w.run(counters.set_counter, target.attribute.id, seat, piece, value)
    else:
        column, index = slot_of(w, target)
        is_turned = target.attribute.is_implied and target.attribute.id != "face"
        w.store(column, value, index := w.simple(index) if is_turned else index)
        if is_turned:
            w.run(tiles.settle, index)


def _do(w: Lowerer, statement: typed_ast.Do) -> None:
    verb = statement.verb
    for words in verb.given_as(statement.arguments, "told") if Effect.ASKS not in verb.effects else ():
        with w.unobserved(w.layout.has_secrets):
            w.read_ahead[words] = w.let(w.value(words))
    operands = w.values((statement.me, *statement.arguments) if verb.takes_player else statement.arguments)
    with w.no_fail(Effect.NEEDS_ROOM in verb.effects and _cannot_lack_room(w, statement)):
        if verb.primitive:
            w.run(verb.implementation, *operands)
        else:
            verb.implementation(w, *operands)


def _cannot_lack_room(w: Lowerer, statement: typed_ast.Do) -> bool:
    def is_there(moved: Type) -> bool:
        return not (moved.item if moved.kind == "list" else moved).maybe

    def is_unlimited(place: Type) -> bool:
        zones = [place.declaration] if place.declaration else w.model.attributes
        return not place.maybe and all(zone.capacity is None for zone in zones if isinstance(zone, Zone))

    given, types = statement.verb.given_as, [argument.type for argument in statement.arguments]
    return (
        not w.tables.shaped
        and all(map(is_there, given(types, "moved")))
        and all(map(is_unlimited, given(types, "target")))
    )


def _announced(w: Lowerer, statement: typed_ast.Announced) -> None:
    event, action = statement.event, statement.action
    if triggers.is_plain(w, event):
        _do(w, action)
        return
    amount = Variable("amount", BUNDLE)
    operands = w.value(action.me), w.set(amount, w.value(action.arguments[0]))
    action = replace(action, arguments=(typed_ast.Local(action.span, BUNDLE, amount), *action.arguments[1:]))
    triggers.happen(w, event, operands, lambda: _do(w, action), None)
