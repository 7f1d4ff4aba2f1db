"""Lowers terms to expressions."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import Any

from rulewright.compiler import ir
from rulewright.compiler.queries import as_query, collected, fused, search
from rulewright.compiler.shortcuts import native
from rulewright.compiler.writer import Writer
from rulewright.diagnostics import RulesError
from rulewright.model import typed_ast
from rulewright.model.constants import evaluate, is_constant
from rulewright.model.conversions import listed
from rulewright.model.declarations import Board, Component, Field, Kind, Resource, StateVariable
from rulewright.model.typed_ast import Term
from rulewright.runtime import guards, lookups
from rulewright.runtime.world import BOX, CONTEXT

_SMALL = 2**32


def lower_term(w: Writer, term: Term) -> ir.Expr:
    if is_constant(term):
        # A fault here is left for play to reach, since the branch that it is in may never run.
        with suppress(RulesError):
            return ir.Const(evaluate(term))
    if kept_in := w.hoisted.pop(term, None):
        with w.when(ir.op("not", ir.op("some", kept_in))):
            w.add(ir.Assign, kept_in, w.value(term))
        w.hoisted[term] = kept_in
        return kept_in
    match term:
        case typed_ast.Local():
            return w.var(term.variable)
        case typed_ast.Member() if term.type.sort == "family":
            return w.value(listed(term))
        case typed_ast.Member():
            return _member(w, term)
        case typed_ast.Printed():
            return _printed(w, term.field, w.value(term.subject))
        case typed_ast.Contents():
            return ir.slot(w.value(term.place))
        case typed_ast.Box():
            return ir.Const(BOX)
        case typed_ast.Every():
            handles = w.layout.ranges[term.kind]
            is_secret = w.layout.is_concealable(term.kind)
            return ir.native(lookups.by_place, ir.Const(handles)) if is_secret else ir.Const(tuple(handles))
        case typed_ast.Copy():
            return _copy(w, term)
        case typed_ast.IsA():
            return _is_a(w, w.value(term.subject), term.what)
        case typed_ast.Narrow():
            return _narrow(w, term)
        case typed_ast.IfSome():
            w.add(ir.Assign, subject := w.var(term.variable), w.value(term.subject))
            nothing = ir.Const(() if term.type.sort == "list" else None)
            return _either(w, ir.op("some", subject), lambda: w.value(term.result), lambda: nothing)
        case typed_ast.Tuple():
            return ir.op("tuple", *w.values(term.items))
        case typed_ast.Part():
            return ir.item(w.value(term.record), term.position)
        case typed_ast.Operator():
            return _operator(w, term)
        case typed_ast.Primitive(arguments=(typed_ast.IfSome() as chain,)) if _needs_only_its_subject(term, chain):
            w.add(ir.Assign, w.var(chain.variable), w.value(replace(term, arguments=(chain.subject,))))
            return w.value(chain.result)
        case typed_ast.Primitive() if term.function is guards.present:
            return native(w, guards.present, *w.values(term.arguments), ir.Const(term.span.text.strip()))
        case typed_ast.Primitive():
            return native(w, term.function, *w.values(term.arguments))
        case typed_ast.Apply():
            return _apply(w, term)
        case typed_ast.Call():
            return ir.Invoke(w.unit.routine(term.routine), w.values((term.me, *term.arguments)))
        case typed_ast.Query():
            return collected(w, term)
        case typed_ast.Lambda():
            thunk = w.thunk(lambda: w.value(term.result), w.var(term.variable))
            thunk.body.insert(0, ir.Charge(w.span, ir.Const(1)))
            w.add(ir.Define, function := ir.Var(), thunk)
            return function
        case typed_ast.Possible():
            block = w.outlined(term, term.block)
            return ir.Probe(block, (w.value(term.me), *block.parameters))
    assert isinstance(term, typed_ast.During), term
    return ir.op("in", ir.Const(term.event), ir.slot(CONTEXT))


def _needs_only_its_subject(term: typed_ast.Primitive, chain: typed_ast.IfSome) -> bool:
    """`a.b` is none just when `a` is, so one test does for both."""
    return term.function is guards.present and chain.type.sort != "list" and not chain.result.type.maybe


def slot_of(w: Writer, term: typed_ast.Member) -> ir.Expr:
    attribute, columns = term.attribute, w.layout.columns
    holder = w.value(term.holder) if term.holder else None
    if isinstance(attribute, Resource) and term.holder and term.holder.type.sort == "piece":
        return ir.plus(w.layout.piece_columns[attribute], holder)
    key = w.value(term.key) if term.key else ir.NONE
    if isinstance(key, ir.Const):
        return ir.plus(columns[attribute, key.value], holder)
    assert attribute.by is not None
    column = ir.item(ir.Const({member: columns[attribute, member] for member in attribute.by.members}), key)
    return ir.op("+", column, holder) if holder else column


def _member(w: Writer, term: typed_ast.Member) -> ir.Expr:
    attribute, index = term.attribute, slot_of(w, term)
    if not isinstance(attribute, StateVariable):
        return index
    if attribute.audience == "everyone" or attribute.announced:
        return ir.slot(index)
    return ir.native(lookups.read_secret, index, ir.Const(w.layout.secret_slots))


def design_of(w: Writer, piece: ir.Expr, kind: Kind | None) -> ir.Expr:
    """Which component a piece is. For one that can be hidden, reading that is a horizon to whoever has not seen it."""
    if not w.layout.is_concealable(kind):
        return ir.slot(ir.plus(w.world.design, piece))
    piece = w.simple(piece)
    is_public = ir.op("==", ir.slot(ir.plus(w.world.seen, piece)), ir.Const(w.world.everyone))
    return ir.op("if", is_public, ir.slot(ir.plus(w.world.design, piece)), ir.native(lookups.peek, piece))


def _printed(w: Writer, field: Field, subject: ir.Expr) -> ir.Expr:
    if field.type.sort != "piece":
        return _looked_up(w, field, subject, lambda value: value)
    layout, kind = w.layout, field.type.declaration
    if not layout.is_concealable(kind):
        handles = {piece.component: handle for handle, piece in enumerate(layout.pieces)}
        return _looked_up(w, field, subject, handles.get)
    design = _looked_up(w, field, subject, layout.designs.get)
    return ir.native(lookups.find_copy, ir.Const(tuple(layout.ranges[kind])), design)


def _looked_up(w: Writer, field: Field, subject: ir.Expr, stored: Callable[[Any], Any]) -> ir.Expr:
    layout, holder = w.layout, field.holder
    assert holder is not None
    on_a_face = isinstance(holder, Kind) and not all(field in kind.back for kind in holder.family)
    secret = holder if isinstance(holder, Kind) and on_a_face and layout.is_concealable(holder) else None
    if field not in w.unit.tables:
        if isinstance(holder, Board):
            faces = {cell: holder.printed[layout.places[cell].cell or 0] for cell in layout.ranges[holder]}
        elif secret:
            faces = {layout.designs[component]: component.printed for component in holder.all_components}
        else:
            faces = {handle: layout.pieces[handle].component.printed for handle in layout.ranges[holder]}
        w.unit.tables[field] = ir.table({number: stored(face.get(field)) for number, face in faces.items()})
    return ir.item(w.unit.tables[field], design_of(w, subject, secret) if secret else subject)


def _copy(w: Writer, term: typed_ast.Copy) -> ir.Expr:
    layout, component = w.layout, term.component
    handles = [handle for handle, piece in enumerate(layout.pieces) if piece.component is component]
    if not layout.is_concealable(component.kind):
        return ir.Const(handles[0]) if len(handles) == 1 else ir.plus(handles[0], w.value(term.player))
    homes = [layout.pieces[handle].home for handle in handles]
    kin = [tuple(h for h in layout.ranges[component.kind] if layout.pieces[h].home == home) for home in homes]
    candidates = ir.Const(kin[0]) if len(kin) == 1 else ir.item(ir.Const(tuple(kin)), w.value(term.player))
    return ir.native(lookups.find_copy, candidates, ir.Const(layout.designs[component]))


def _is_a(w: Writer, piece: ir.Expr, what: Kind | Component) -> ir.Expr:
    if isinstance(what, Kind):
        return ir.op("in", piece, ir.Const(frozenset(w.layout.ranges[what])))
    piece = w.simple(piece)
    is_that = ir.op("==", design_of(w, piece, what.kind), ir.Const(w.layout.designs[what]))
    return ir.op("and", _is_a(w, piece, what.kind), is_that)


def _narrow(w: Writer, term: typed_ast.Narrow) -> ir.Expr:
    ranges, wanted = w.layout.ranges, term.type
    holders = [wanted.declaration] if wanted.declaration or wanted.sort == "piece" else w.model.boards
    allowed = ir.Const(frozenset(number for holder in holders for number in ranges[holder]))
    subject = w.simple(w.value(term.subject))
    otherwise = ir.NONE if term.or_none else ir.native(guards.wrong_sort, subject, ir.Const(str(wanted)))
    return ir.op("if", ir.op("in", subject, allowed), subject, otherwise)


def _either(w: Writer, test: ir.Expr, then: Callable[[], ir.Expr], otherwise: Callable[[], ir.Expr]) -> ir.Expr:
    """One of two values, of which only the one needed is worked out."""
    with w.into([]) as first:
        first_value = then()
    with w.into([]) as second:
        second_value = otherwise()
    if not first and not second:
        return ir.op("if", test, first_value, second_value)
    result = ir.Var()
    first.append(ir.Assign(w.span, result, first_value))
    second.append(ir.Assign(w.span, result, second_value))
    w.add(ir.If, test, first, second)
    return result


def _operator(w: Writer, term: typed_ast.Operator) -> ir.Expr:
    operator, operands = term.operator, term.operands
    if operator == "if":
        return _either(w, w.value(operands[0]), lambda: w.value(operands[1]), lambda: w.value(operands[2]))
    if operator == "or else":
        given = w.simple(w.value(operands[0]))
        return _either(w, ir.op("some", given), lambda: given, lambda: w.value(operands[1]))
    if operator in ("and", "or"):
        left = w.value(operands[0])
        with w.into([]) as before_right:
            right = w.value(operands[1])
        if not before_right:
            return ir.op(operator, left, right)
        result = w.let(left)
        undecided = result if operator == "and" else ir.op("not", result)
        w.add(ir.If, undecided, [*before_right, ir.Assign(w.span, result, right)], [])
        return result
    if operator == "empty" and (query := as_query(w, operands[0])):
        return search(w, query, ir.TRUE, lambda _: (ir.TRUE, ir.FALSE))
    if operator == "in" and isinstance(operands[1], typed_ast.Contents):
        piece, place = w.value(operands[0]), w.value(operands[1].place)
        if not operands[0].type.maybe and not operands[1].place.type.maybe:
            return ir.op("==", ir.slot(ir.plus(w.world.place, piece)), place)
        return ir.op("in", piece, ir.slot(place))
    value = ir.Op(operator, w.values(operands))
    return native(w, guards.bounded, value) if operator == "*" else value


def kept(w: Writer, term: Term) -> ir.Expr:
    """A value that is about to be stored. Only a sum that is stored again and again can grow without bound."""
    return w.value(_with_bounded_sums(term))


def _with_bounded_sums(term: Term) -> Term:
    match term:
        case typed_ast.Operator(operator="+" | "-") if not any(map(_is_small, term.operands)):
            return typed_ast.Primitive(term.span, term.type, guards.bounded, (term,))
        case typed_ast.Operator() if term.type.sort != "truth":
            return replace(term, operands=tuple(map(_with_bounded_sums, term.operands)))
        case typed_ast.Apply() | typed_ast.Call():
            return replace(term, arguments=tuple(map(_with_bounded_sums, term.arguments)))
        case typed_ast.Tuple():
            return replace(term, items=tuple(map(_with_bounded_sums, term.items)))
        case typed_ast.Query(result=result) if result:
            return replace(term, result=_with_bounded_sums(result))
    return term


def _is_small(term: Term) -> bool:
    return isinstance(term, typed_ast.Constant) and abs(term.value) < _SMALL


def _apply(w: Writer, term: typed_ast.Apply) -> ir.Expr:
    builtin = term.builtin
    if len(term.arguments) == 1 and (query := as_query(w, term.arguments[0])):
        if result := fused(w, builtin.name, query):
            return result
    if query := as_query(w, term, may_be_kept=False):
        return collected(w, query)
    arguments = w.values(term.arguments)
    if builtin.table == "contents":
        return ir.slot(arguments[0])
    if builtin.table:
        table = getattr(w.world, builtin.table)
        return ir.slot(ir.plus(table, arguments[0])) if isinstance(table, int) else ir.item(ir.Const(table), *arguments)
    if builtin.name == "count" and term.arguments[0].type.sort == "list":
        return ir.op("length", *arguments)
    return native(w, builtin.implementation, *w.values([term.me] if term.me else []), *arguments)
