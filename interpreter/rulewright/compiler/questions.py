"""Lowers the statements that ask."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial

from rulewright.compiler import events, ir
from rulewright.compiler.formulas import slot_of
from rulewright.compiler.reasons import require
from rulewright.compiler.writer import Writer
from rulewright.model import typed_ast
from rulewright.model.choices import DONE
from rulewright.model.constants import evaluate, is_constant
from rulewright.model.types import Type
from rulewright.runtime import guards
from rulewright.runtime.best import play_best

_WITHOUT_REPEATS = {
    "cells",
    "occupied",
    "border",
    "pieces",
    "columns",
    "rows",
    "neighbours",
    "reach",
    "distinct",
    "players",
    "others",
}


def choose(w: Writer, choice: typed_ast.Choose) -> None:
    query, target = choice.options, w.var(choice.options.variable)

    def options() -> ir.Expr:
        found = w.value(query)
        if choice.hooked:
            operands = (w.value(choice.me), *map(w.var, choice.hooked.arguments))
            found = events.changed_options(w, choice.hooked.event, operands, found)
        return ir.op("+", found, ir.Const((None,))) if choice.declinable else found

    thunks = {"options": w.thunk(options), "prompt": w.thunk(lambda: w.value(choice.prompt))}
    thunks["universe"] = w.thunk(lambda: w.value(query.source))
    if condition := query.condition:
        thunks["check"] = w.thunk(lambda: require(w, condition), target)
    given = thunks["options"].body[-1]
    assert isinstance(given, ir.Return)
    can_be_empty = not choice.declinable and not (isinstance(given.value, ir.Const) and given.value.value)
    traits = {"declinable": choice.declinable, "secret": choice.manner == "secretly"}
    is_extended = choice.hooked and any(hook.timing == "extend" for hook in choice.hooked.event.hooks)
    traits["is_distinct"] = not is_extended and _has_no_repeats(query) and not _has_copies(w, query.variable.type)
    form, is_chance = query.variable.type.form, choice.manner == "at random"
    w.add(ir.Ask, target, w.value(choice.me), form, thunks, can_be_empty, is_chance, traits)


def _has_copies(w: Writer, option: Type) -> bool:
    handles = w.layout.ranges[option.declaration] if option.sort == "piece" else ()
    return any(w.layout.copies[w.layout.pieces[handle].component] > 1 for handle in handles)


def _has_no_repeats(items: typed_ast.Term) -> bool:
    match items:
        case typed_ast.Query(result=None):
            return _has_no_repeats(items.source)
        case typed_ast.Contents() | typed_ast.Every():
            return True
        case typed_ast.Apply():
            return items.builtin.name in _WITHOUT_REPEATS
        case typed_ast.Primitive() if items.function is guards.numbers:
            return True
    return isinstance(items, typed_ast.Constant) and len(set(items.value)) == len(items.value)


def may(w: Writer, statement: typed_ast.May) -> None:
    question = statement.question
    with w.assured():
        if isinstance(question, typed_ast.Choose):
            choose(w, question)
            agreed = ir.op("some", w.var(question.options.variable))
        else:
            agreed = events.ask_whether(w, w.value(statement.me), lambda: w.value(question))
        if (refusal := statement.refusal) and isinstance(ask := w.out[-1], ir.Ask):
            ask.thunks["refusal"] = w.thunk(lambda: w.value(refusal))
        agreed = w.simple(agreed)
        with w.when(agreed):
            w.block(statement.then)
    if statement.otherwise:
        with w.when(ir.op("not", agreed)):
            w.block(statement.otherwise)


def for_in_any_order(w: Writer, loop: typed_ast.ForInAnyOrder) -> None:
    rest, item = w.let(w.value(loop.items)), w.var(loop.items.variable)
    with w.loop():
        w.leave_if(ir.op("empty", rest))
        thunks = {"options": w.thunk(lambda: rest), "prompt": w.thunk(lambda: w.value(loop.prompt))}
        w.add(ir.Ask, item, w.value(loop.me), loop.items.variable.type.form, thunks, False)
        w.add(ir.Assign, rest, ir.native(guards.without_one, rest, item))
        w.block(loop.body)


def best(w: Writer, statement: typed_ast.Best) -> None:
    block, formula = w.outlined(statement, statement.body), statement.formula
    w.add(ir.Define, measure := ir.Var(), w.thunk(lambda: w.value(formula), ir.Var()))
    counter = slot_of(w, formula) if isinstance(formula, typed_ast.Member) else ir.NONE
    start = ir.Starter(block, tuple(block.parameters))
    w.add(ir.Run, ir.native(play_best, w.value(statement.me), start, measure, counter), True)


def branches(w: Writer, statement: typed_ast.Branches) -> None:
    bounds = statement.bounds
    is_single = bounds and all(is_constant(bound) and evaluate(bound) == 1 for bound in bounds)
    if is_single and not any(branch.optional for branch in statement.branches):
        ids = tuple(branch.id for branch in statement.branches)
        picked = _ask_branch(w, statement, lambda: ir.Const(ids), is_series=False)
        _run_branch(w, statement, picked, partial(_require_open, w))
    else:
        _series(w, statement)


def _require_open(w: Writer, branch: typed_ast.Branch) -> None:
    if branch.condition:
        require(w, branch.condition)


def _series(w: Writer, statement: typed_ast.Branches) -> None:
    """Branches one after another, each at most once, until the player is done or nothing is left."""
    fewest, most = (w.let(w.value(bound)) for bound in statement.bounds) if statement.bounds else (None, None)
    taken, counted = w.let(ir.Const(())), w.let(ir.Const(0))

    def options() -> ir.Expr:
        found = w.let(ir.op("new list"))
        may_end = w.let(ir.op(">=", counted, fewest) if fewest else ir.TRUE)
        for branch in statement.branches:
            is_open = ir.op("not", ir.op("in", ir.Const(branch.id), taken))
            if most and not branch.optional:
                is_open = ir.op("and", is_open, ir.op("<", counted, most))
            with w.when(is_open), w.when(w.value(branch.condition) if branch.condition else ir.TRUE):
                w.add(ir.Append, found, ir.Const(branch.id))
                if not most and not branch.optional:
                    w.add(ir.Assign, may_end, ir.FALSE)
        with w.when(may_end):
            w.add(ir.Append, found, ir.Const(DONE))
        return ir.op("freeze", found)

    def count(branch: typed_ast.Branch) -> None:
        if not branch.optional:
            w.add(ir.Assign, counted, ir.plus(1, counted))

    # The series is a loop of its own, so a `stop` in a branch has two loops to leave.
    w.series.append((len(w.loops), is_stopped := w.let(ir.FALSE)))
    with w.assured(not fewest and all(branch.optional for branch in statement.branches)), w.loop():
        picked = _ask_branch(w, statement, options, is_series=True)
        w.leave_if(ir.op("==", picked, ir.Const(DONE)))
        w.add(ir.Assign, taken, ir.op("+", taken, ir.op("tuple", picked)))
        _run_branch(w, statement, picked, count)
    w.series.pop()
    if w.loops:
        w.leave_if(is_stopped)


def _ask_branch(w: Writer, statement: typed_ast.Branches, options: Callable[[], ir.Expr], is_series: bool) -> ir.Var:
    picked, option = ir.Var(), ir.Var()

    def label() -> ir.Expr:
        for branch in statement.branches:
            with w.when(ir.op("==", option, ir.Const(branch.id))):
                w.add(ir.Return, w.value(branch.label))
        return ir.Const(("Done",))

    def check() -> None:
        for branch in statement.branches:
            with w.when(ir.op("==", option, ir.Const(branch.id))):
                _require_open(w, branch)

    thunks = {"options": w.thunk(options), "prompt": w.thunk(lambda: w.value(statement.prompt))}
    thunks["label"] = w.thunk(label, option)
    if is_series:
        thunks["universe"] = w.thunk(lambda: ir.Const((*(branch.id for branch in statement.branches), DONE)))
        thunks["check"] = w.thunk(check, option)
    can_be_empty, traits = is_series and statement.bounds is not None, {"declinable": is_series, "is_distinct": True}
    w.add(ir.Ask, picked, w.value(statement.me), "branch", thunks, can_be_empty, False, traits)
    return picked


def _run_branch(
    w: Writer, statement: typed_ast.Branches, picked: ir.Var, first: Callable[[typed_ast.Branch], object]
) -> None:
    def arm(branch: typed_ast.Branch) -> None:
        first(branch)
        w.block(branch.body)

    w.switch_by_name(picked, {branch.id: partial(arm, branch) for branch in statement.branches})
