"""Lowers queries. Each becomes a loop in place, fused with the `count`, `sum` or `any` around it."""

from __future__ import annotations

from collections.abc import Callable, Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from rulewright.compiler import ir
from rulewright.compiler.lengths import most_items
from rulewright.compiler.shortcuts import native
from rulewright.compiler.writer import Writer
from rulewright.model import typed_ast, types
from rulewright.model.declarations import StateVariable, Variable
from rulewright.model.walk import Part, children, parts
from rulewright.runtime import guards, lookups
from rulewright.runtime.builtins import FUNCTIONS

_LONGEST_FREE_LOOP = 128
"""A loop of at most so many rounds, with no loop or call inside, counts as one line and costs no steps."""


def as_query(w: Writer, term: typed_ast.Term, may_be_kept: bool = True) -> typed_ast.Query | None:
    """The term as a query, if it is one or only filters a list. One that is kept through a loop stays whole."""
    if may_be_kept and term in w.hoisted:
        return None
    if isinstance(term, typed_ast.Apply) and term.builtin.name == "mine" and not term.arguments[0].type.item.maybe:
        assert term.me is not None
        span, piece = term.span, Variable("piece", term.type.item)
        owner = typed_ast.Apply(
            span, types.PLAYER, FUNCTIONS["owner"][0], None, (typed_ast.Local(span, piece.type, piece),)
        )
        is_mine = typed_ast.Operator(span, types.TRUTH, "==", (owner, term.me))
        return typed_ast.Query(span, term.type, piece, term.arguments[0], is_mine, None)
    return _from_the_place(w, term) if isinstance(term, typed_ast.Query) else None


def _from_the_place(w: Writer, query: typed_ast.Query) -> typed_ast.Query:
    """`every(kind) where it.place == here` looks only at what lies there."""
    match query.source, query.condition:
        case typed_ast.Every(kind=kind), typed_ast.Operator(
            operator="==", operands=(typed_ast.Apply(builtin=builtin, arguments=(typed_ast.Local() as piece,)), place)
        ) if builtin.table == "place" and piece.variable is query.variable and _is_at_hand(place, query.variable):
            span, listed = query.source.span, query.source.type
            known = (w.layout.ranges[kind], not w.layout.is_concealable(kind))
            arguments = (place, *(typed_ast.Constant(span, types.NUMBER, value) for value in known))
            return replace(query, source=typed_ast.Primitive(span, listed, lookups.lying_at, arguments), condition=None)
    return query


def _is_at_hand(term: typed_ast.Term, loop: Variable) -> bool:
    """Whether it can be read before the loop, with no harm if the loop has no rounds."""
    if isinstance(term, typed_ast.Member):
        return (
            isinstance(term.attribute, StateVariable)
            and term.attribute.audience == "everyone"
            and not term.key
            and (not term.holder or _is_at_hand(term.holder, loop))
        )
    return isinstance(term, typed_ast.Local) and term.variable is not loop


def fused(w: Writer, function: str, query: typed_ast.Query) -> ir.Expr | None:
    match function:
        case "any":
            return search(w, query, ir.FALSE, lambda item: (item, ir.TRUE))
        case "all":
            return search(w, query, ir.TRUE, lambda item: (ir.op("not", item), ir.FALSE))
        case "first":
            return search(w, query, ir.NONE, lambda item: (ir.TRUE, item))
        case "last":
            return search(w, query, ir.NONE, lambda item: (ir.TRUE, item), is_backwards=True)
        case "flatten" if most_items(w.layout, query) <= _LONGEST_FREE_LOOP:
            found = w.let(ir.Const(()))
            with items_of(w, query) as item:
                w.add(ir.Assign, found, ir.op("+", found, item))
            return native(w, guards.within_length, found)
    if function in ("min", "max"):
        best = w.let(ir.NONE)
        with items_of(w, query) as item:
            item = w.simple(item)
            with w.when(
                ir.op("or", ir.op("not", ir.op("some", best)), ir.op("<" if function == "min" else ">", item, best))
            ):
                w.add(ir.Assign, best, item)
        return best
    if function != "count" and (function, query.type.item.sort) != ("sum", "number"):
        return None
    total = w.let(ir.Const(0))
    with items_of(w, query) as item:
        w.add(ir.Assign, total, ir.op("+", total, ir.Const(1) if function == "count" else item))
    return total if function == "count" else native(w, guards.bounded, total)


def search(
    w: Writer,
    query: typed_ast.Query,
    default: ir.Expr,
    test: Callable[[ir.Expr], tuple[ir.Expr, ir.Expr]],
    is_backwards: bool = False,
) -> ir.Expr:
    """Stop at the first item that passes. `test` gives the condition for an item, and the result if it holds."""
    result = w.let(default)
    with items_of(w, query, is_backwards) as item:
        condition, found = test(item)
        with w.when(condition):
            w.add(ir.Assign, result, found)
            w.add(ir.Break)
    return result


def collected(w: Writer, query: typed_ast.Query) -> ir.Expr:
    if query.condition is None and query.result is None:
        return w.value(query.source)
    found = w.let(ir.op("new list"))
    with items_of(w, query) as item:
        w.add(ir.Append, found, item)
    return w.let(ir.op("freeze", found))


@contextmanager
def items_of(w: Writer, query: typed_ast.Query, is_backwards: bool = False) -> Iterator[ir.Expr]:
    """Open a loop over the query, and give the expression for each item that passes."""
    variable = w.var(query.variable)
    with ExitStack() as blocks:
        blocks.enter_context(_hoisting(w, query))
        if inner := as_query(w, query.source):
            w.add(ir.Assign, variable, blocks.enter_context(items_of(w, inner, is_backwards)))
        else:
            blocks.enter_context(charged_loop(w, query.source, variable, is_backwards))
        if query.condition:
            blocks.enter_context(w.when(w.value(query.condition)))
        yield w.value(query.result) if query.result else variable


@contextmanager
def charged_loop(w: Writer, items: typed_ast.Term, variable: ir.Var, is_backwards: bool = False) -> Iterator[None]:
    """A loop pays for all its rounds at its start, which is cheaper than counting them."""
    listed = w.simple(w.value(items))
    charge = ir.Charge(w.span, ir.op("length", listed))
    w.out.append(charge)
    with w.each(ir.op("backwards", listed) if is_backwards else listed, variable):
        yield
        is_free = most_items(w.layout, items) <= _LONGEST_FREE_LOOP and _is_straight(w.out)
    if is_free:
        w.out.remove(charge)


def _is_straight(body: ir.Body) -> bool:
    has_loops = any(isinstance(one, ir.Loop | ir.ForEach | ir.Define | ir.Ask) for one in ir.statements_in(body))
    return not has_loops and not any(ir.functions_in(body))


@contextmanager
def _hoisting(w: Writer, query: typed_ast.Query) -> Iterator[None]:
    """What is costly and the same for every item is worked out once, and only if some item needs it."""
    inside = [part for part in (query.condition, query.result) if part]
    found = list(_invariant(w, inside, {query.variable}))
    w.hoisted.update({term: w.let(ir.NONE) for term in found})
    yield
    for term in found:
        del w.hoisted[term]


def _invariant(w: Writer, candidates: list[typed_ast.Term], changing: set[Variable]) -> Iterator[typed_ast.Term]:
    for term in candidates:
        if term in w.hoisted or isinstance(term, typed_ast.Possible | typed_ast.Lambda):
            continue
        if _is_costly(term) and not any(_depends(part, changing) for part in parts(term)):
            yield term
        else:
            bound = {term.variable} if isinstance(term, typed_ast.Query | typed_ast.IfSome) else set()
            inner = [child for child in children(term) if isinstance(child, typed_ast.Term)]
            yield from _invariant(w, inner, changing | bound)


def _is_costly(term: typed_ast.Term) -> bool:
    return isinstance(term, typed_ast.Call | typed_ast.Query) or (
        isinstance(term, typed_ast.Apply) and term.type.sort == "list" and not term.builtin.table
    )


def _depends(part: Part, changing: set[Variable]) -> bool:
    return isinstance(part, typed_ast.Local) and part.variable in changing
