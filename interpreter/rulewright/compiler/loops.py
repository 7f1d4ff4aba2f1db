"""Lowers queries. Each becomes a loop in place, which stops as soon as the `any` or `first` around it is settled."""

from collections.abc import Iterator
from contextlib import ExitStack, contextmanager
from dataclasses import replace

from rulewright import ir
from rulewright.builtins import list_functions, piece_functions
from rulewright.compiler.lowerer import Lowerer
from rulewright.ir import op
from rulewright.ir import value_types as vt
from rulewright.ir.locations import BUILT_IN
from rulewright.model import typed_ast, types
from rulewright.model.declarations import StateVariable, Variable
from rulewright.model.walk import Part, children, parts

_LONGEST_FREE_LOOP = 128
"""A loop of at most so many rounds, with no loop or call inside, counts as one line and costs no steps."""


def as_query(w: Lowerer, term: typed_ast.Term) -> typed_ast.Query | None:
    """The term, if it is a query that can be worked out item by item. One that is kept through a loop stays whole."""
    return term if isinstance(term, typed_ast.Query) and term not in w.hoisted else None


def _from_the_place(w: Lowerer, query: typed_ast.Query) -> typed_ast.Query:
    """`every(kind) where it.place == here` looks only at what lies there."""
    match query.source, query.condition:
        case typed_ast.Every(kind=kind, span=span, type=listed), typed_ast.Operator(
            operator="==", operands=(typed_ast.Apply(builtin=builtin, arguments=(typed_ast.Local() as piece,)), place)
        ) if builtin.implementation is piece_functions.place and piece.variable is query.variable:
            handles = w.layout.ranges[kind]
            ends = (typed_ast.Constant(span, types.NUMBER, end) for end in (handles.start, handles.stop))
            by_handle = typed_ast.Constant(span, types.TRUTH, not w.layout.is_concealable(kind))
            source = typed_ast.Operator(span, listed, "lying_at", (place, *ends, by_handle))
            return (
                replace(query, source=source, condition=None)
                if _is_at_hand(place, query.variable) and not w.layout.is_disguised(kind)
                else query
            )
    return query


def _is_at_hand(term: typed_ast.Term, loop: Variable) -> bool:
    """Whether it can be read before the loop, with no harm if the loop has no rounds."""
    if isinstance(term, typed_ast.Member):
        is_public = isinstance(term.attribute, StateVariable) and term.attribute.audience == "everyone"
        return is_public and not term.key and (not term.holder or _is_at_hand(term.holder, loop))
    return isinstance(term, typed_ast.Local) and term.variable is not loop


def has_item(w: Lowerer, query: typed_ast.Query, which: str) -> ir.Expr:
    """Whether the query has an item that is `true`, one that is `false`, or else any at all."""
    found = w.let(ir.FALSE)
    with items_of(w, query) as item:
        if which not in ("true", "false"):
            w.simple(item)  # it may be a fault, or a secret
        with w.when(item if which == "true" else op("not", item) if which == "false" else ir.TRUE):
            w.assign(found, ir.TRUE)
            w.add(ir.Break)
    return found


def settled(w: Lowerer, query: typed_ast.Query, by: str) -> ir.Expr:
    """`any`, `all`, `first` or `last` of the query, by the item that settles it."""
    if by in ("true", "false"):
        return has_item(w, query, by) if by == "true" else op("not", has_item(w, query, by))
    found = w.let(ir.NONE)
    with items_of(w, query, is_backwards=by == "last") as item:
        found.type = vt.maybe(item.type)
        w.assign(found, item)
        w.add(ir.Break)
    return found


def collected(w: Lowerer, query: typed_ast.Query) -> ir.Expr:
    query = _from_the_place(w, query)
    if query.condition is None and query.result is None:
        return w.value(query.source)
    found = w.let(empty := ir.Build(vt.NEVER, ()))
    with items_of(w, query) as item:
        found.type = empty.type = vt.compound("buffer", item.type)
        w.run("append", found, item)
    return w.let(op("frozen", found))


@contextmanager
def items_of(w: Lowerer, query: typed_ast.Query, is_backwards: bool = False) -> Iterator[ir.Expr]:
    """Open a loop over the query, and give the expression for each item that passes."""
    query = _from_the_place(w, query)
    with ExitStack() as blocks:
        blocks.enter_context(_hoisting(w, query))
        if inner := as_query(w, query.source):
            variable = w.set(query.variable, blocks.enter_context(items_of(w, inner, is_backwards)))
        else:
            variable = blocks.enter_context(counted_loop(w, query.source, query.variable, is_backwards))
        if query.condition:
            blocks.enter_context(w.when(w.value(query.condition)))
        yield w.value(query.result) if query.result else variable


@contextmanager
def counted_loop(w: Lowerer, items: typed_ast.Term, variable: Variable, is_backwards: bool = False) -> Iterator[ir.Var]:
    """A loop uses the fuel for all its rounds at its start, which is cheaper than counting them."""
    listed = w.value(items)
    listed = ir.coerced(listed, listed.type.sure)
    in_order, outside = op(list_functions.backwards, listed) if is_backwards else listed, w.out
    with w.each(in_order, w.var(variable, listed.type.item)) as item:
        loop = outside[-1]
        yield item
    assert isinstance(loop, ir.ForEach)
    loop.free_rounds = _LONGEST_FREE_LOOP if _is_straight(loop.body) else 0


def _is_straight(body: ir.Body) -> bool:
    has_loops = any(isinstance(one, ir.Loop | ir.ForEach | ir.Define | ir.Ask) for one in ir.statements_in(body))
    return not has_loops and all(function.span is BUILT_IN for function in ir.functions_in(body))


@contextmanager
def _hoisting(w: Lowerer, query: typed_ast.Query) -> Iterator[None]:
    """What is costly and the same for every item is worked out once, and only if some item needs it."""
    inside = [part for part in (query.condition, query.result) if part]
    found = list(_invariant(w, inside, {query.variable}))
    w.hoisted.update({term: w.let(ir.NONE) for term in found})
    yield
    for term in found:
        del w.hoisted[term]


def is_costly_for_each_item(w: Lowerer, query: typed_ast.Query) -> bool:
    """Whether its condition costs much, none of which one item can share with the next."""
    if query.condition is None or any(_invariant(w, [query.condition], {query.variable})):
        return False
    return any(isinstance(part, typed_ast.Term) and _is_costly(part) for part in parts(query.condition))


def _invariant(w: Lowerer, candidates: list[typed_ast.Term], changing: set[Variable]) -> Iterator[typed_ast.Term]:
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
    if isinstance(term, typed_ast.Apply) and (primitive := term.builtin.primitive):
        return term.type.kind == "list" and not primitive.is_total
    return isinstance(term, typed_ast.Call | typed_ast.Query)


def _depends(part: Part, changing: set[Variable]) -> bool:
    return isinstance(part, typed_ast.Local) and part.variable in changing
