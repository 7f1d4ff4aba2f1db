"""Lowers the statements that ask."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from rulewright import ir
from rulewright.compiler import abilities, triggers
from rulewright.compiler.formulas import slot_of
from rulewright.compiler.loops import is_costly_for_each_item
from rulewright.compiler.lowerer import Lowerer
from rulewright.compiler.require import require
from rulewright.ir import op
from rulewright.ir import value_types as vt
from rulewright.model import typed_ast
from rulewright.model.choices import DONE
from rulewright.model.constants import evaluate, is_constant
from rulewright.model.types import Type
from rulewright.runtime.control import play_best


def choose(w: Lowerer, choice: typed_ast.Choose) -> ir.Var:
    """Gives the answer, and sets the choice's variable to it unless it can be declined."""
    query, hooked = choice.options, choice.hooked
    if hooked:
        w.var(query.variable)  # with its declared type, which is what the hooks give

    def options() -> ir.Expr:
        found = w.value(query)
        wanted = vt.list_of(w.var(query.variable, found.type.sure.item).type)
        if hooked:
            found = triggers.changed_options(
                w, hooked.event, (w.value(choice.me), *map(w.var, hooked.arguments)), found
            )
        found = ir.coerced(found, wanted)
        return op("concatenated", found, ir.list_(ir.NONE)) if choice.declinable else found

    is_extended = hooked and any(hook.timing == "extend" for hook in hooked.event.hooks)
    traits = ir.QuestionTraits(
        form=query.variable.type.form,
        is_chance=choice.manner == "at random",
        declinable=choice.declinable,
        secret=choice.is_secret,
        is_distinct=not is_extended and _has_no_repeats(query) and not _has_copies(w, query.variable.type),
    )
    answer = w.ask(w.value(choice.me), traits, options, lambda: w.value(choice.prompt))
    ask = next(one for one in reversed(w.out) if isinstance(one, ir.Ask))
    (listed,) = ir.operands_of(ask.thunks["options"].body[-1])
    ask.traits = replace(
        ask.traits, can_be_empty=not (choice.declinable or (isinstance(listed, ir.Const) and listed.value))
    )
    ask.thunks["universe"] = w.thunk(lambda: ir.coerced(source := w.value(query.source), source.type.sure))
    if condition := query.condition:
        ask.thunks["check"] = w.thunk(lambda: require(w, condition), w.var(query.variable))
        is_plain = traits.is_distinct and not (hooked and hooked.event.hooks) and not choice.declinable
        if is_plain and not traits.is_chance and is_costly_for_each_item(w, query):
            ask.traits = replace(ask.traits, is_costly_to_filter=True)
    if label := choice.label:
        ask.thunks["label"] = w.thunk(lambda: w.value(label), w.var(query.variable))
    if not choice.declinable:
        answer = ask.target = w.var(query.variable)
    return answer


def _has_copies(w: Lowerer, option: Type) -> bool:
    handles = w.layout.ranges[option.declaration] if option.kind == "piece" else ()
    return any(len(w.layout.copies[w.layout.pieces[handle].component]) > 1 for handle in handles)


def _has_no_repeats(items: typed_ast.Term) -> bool:
    match items:
        case typed_ast.Query(result=None):
            return _has_no_repeats(items.source)
        case typed_ast.Contents() | typed_ast.Every() | typed_ast.Operator(operator=".."):
            return True
        case typed_ast.Apply():
            return items.builtin.is_distinct
    return isinstance(items, typed_ast.Constant) and len(set(items.value)) == len(items.value)


def may(w: Lowerer, statement: typed_ast.May) -> None:
    question = statement.question
    with w.no_fail():
        if isinstance(question, typed_ast.Choose):
            answer = choose(w, question)
        else:
            answer = abilities.ask_whether(w, w.value(statement.me), lambda: w.value(question))
        if (refusal := statement.refusal) and isinstance(ask := w.out[-1], ir.Ask):
            ask.thunks["refusal"] = w.thunk(lambda: w.value(refusal))
        agreed = w.let(op("some", answer)) if isinstance(question, typed_ast.Choose) else answer
        with w.when(agreed):
            if isinstance(question, typed_ast.Choose):
                w.set(question.options.variable, ir.unchecked(answer))
            w.block(statement.then)
    if statement.otherwise:
        with w.when(op("not", agreed)):
            w.block(statement.otherwise)


def for_in_any_order(w: Lowerer, loop: typed_ast.ForInAnyOrder) -> None:
    items, variable = w.value(loop.items), loop.items.variable
    rest = w.let(items, vt.list_of(w.var(variable, items.type.sure.item).type))
    with w.loop():
        w.leave_if(op("empty", rest))
        traits = ir.QuestionTraits(form=variable.type.form)
        item = w.set(variable, w.ask(w.value(loop.me), traits, lambda: rest, lambda: w.value(loop.prompt)))
        w.assign(rest, op("without_one", rest, item))
        w.block(loop.body)


def best(w: Lowerer, statement: typed_ast.Best) -> None:
    block, formula = w.outlined(statement, statement.body), statement.formula
    measure = w.define(w.thunk(lambda: w.value(formula), ir.Var(vt.NOTHING), vt.INT))
    counter: ir.Expr = ir.NONE
    if isinstance(formula, typed_ast.Member) and getattr(formula.attribute, "is_additive", False):
        column, index = slot_of(w, formula)
        counter = op("+", column.base, index)
    w.run(play_best, w.value(statement.me), ir.Closure(vt.BLOCK, tuple(block.parameters), block), measure, counter)


def branches(w: Lowerer, statement: typed_ast.Branches) -> None:
    bounds = statement.bounds
    is_single = bounds and all(is_constant(bound) and evaluate(bound) == 1 for bound in bounds)
    if is_single and not any(branch.optional for branch in statement.branches):
        picked = _ask_branch(w, statement, lambda: ir.list_(*(one.id for one in statement.branches)), is_series=False)
        _run_branch(w, statement, picked, partial(_require_open, w))
    else:
        _series(w, statement)


def _require_open(w: Lowerer, branch: typed_ast.Branch) -> None:
    if branch.condition:
        require(w, branch.condition)


def _series(w: Lowerer, statement: typed_ast.Branches) -> None:
    """Branches one after another, each at most once, until the player is done or nothing is left."""
    fewest, most = (w.let(w.value(bound)) for bound in statement.bounds) if statement.bounds else (None, None)
    taken, counted = w.let(ir.list_(), vt.list_of(vt.NAME)), w.let(ir.ZERO)

    def options() -> ir.Expr:
        found = w.let(ir.list_(), taken.type)
        may_end = w.let(op(">=", counted, fewest) if fewest else ir.TRUE)
        for branch in statement.branches:
            is_open = op("not", op("in", branch.id, taken))
            if most and not branch.optional:
                is_open = ir.both(is_open, op("<", counted, most))
            with w.when(is_open), w.when(w.value(branch.condition) if branch.condition else ir.TRUE):
                w.extend(found, ir.list_(branch.id))
                if not most and not branch.optional:
                    w.assign(may_end, ir.FALSE)
        with w.when(may_end):
            w.extend(found, ir.list_(DONE))
        return found

    def count(branch: typed_ast.Branch) -> None:
        if not branch.optional:
            w.assign(counted, op("+", counted, 1))

    # The series is a loop of its own, so a `stop` in a branch has two loops to leave.
    w.series.append((len(w.loops), is_stopped := w.let(ir.FALSE)))
    with w.no_fail(not fewest and all(branch.optional for branch in statement.branches)), w.loop():
        picked = _ask_branch(w, statement, options, is_series=True)
        w.leave_if(op("==", picked, DONE))
        w.extend(taken, ir.list_(picked))
        _run_branch(w, statement, picked, count)
    w.series.pop()
    if w.loops:
        w.leave_if(is_stopped)


def _ask_branch(w: Lowerer, statement: typed_ast.Branches, options: Callable[[], ir.Expr], is_series: bool) -> ir.Var:
    option = ir.Var(vt.NAME)

    def label() -> ir.Expr:
        for branch in statement.branches:
            with w.when(op("==", option, branch.id)):
                w.add(ir.Return, w.value(branch.label))
        return ir.phrase("Done")

    def check() -> None:
        for branch in statement.branches:
            with w.when(op("==", option, branch.id)):
                _require_open(w, branch)

    thunks = {"label": w.thunk(label, option)}
    if is_series:
        thunks["universe"] = w.thunk(lambda: ir.list_(*(branch.id for branch in statement.branches), DONE))
        thunks["check"] = w.thunk(check, option)
    can_be_empty = is_series and statement.bounds is not None
    traits = ir.QuestionTraits(form="branch", can_be_empty=can_be_empty, declinable=is_series, is_distinct=True)
    return w.ask(w.value(statement.me), traits, options, lambda: w.value(statement.prompt), **thunks)


def _run_branch(
    w: Lowerer, statement: typed_ast.Branches, picked: ir.Var, first: Callable[[typed_ast.Branch], object]
) -> None:
    def arm(branch: typed_ast.Branch) -> None:
        first(branch)
        w.block(branch.body)

    w.switch_by_name(picked, {branch.id: partial(arm, branch) for branch in statement.branches})
