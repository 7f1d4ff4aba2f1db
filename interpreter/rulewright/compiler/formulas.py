"""Lowers terms to expressions."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from typing import assert_never

from rulewright import ir
from rulewright.builtins import list_functions
from rulewright.compiler.loops import as_query, collected, has_item, settled
from rulewright.compiler.lowerer import Lowerer, face_of, handles, is_running, marker, number_set
from rulewright.compiler.type_mapping import ir_type
from rulewright.core.bytecode import BOX
from rulewright.diagnostics import RulesError
from rulewright.ir import op
from rulewright.ir import value_types as vt
from rulewright.model import typed_ast
from rulewright.model.constants import evaluate, is_constant
from rulewright.model.conversions import listed
from rulewright.model.declarations import Attribute, Board, Component, Field, Kind, Resource, StateVariable
from rulewright.model.typed_ast import Term
from rulewright.model.walk import needs_a_player
from rulewright.runtime import control, hooks, lookups
from rulewright.runtime.static_tables import CONTENTS


def lower_term(w: Lowerer, term: Term) -> ir.Expr:
    if term in w.read_ahead:
        return w.read_ahead.pop(term)
    # A quantity stays as it is written, so that `gain` and `pay` can see when it is a single resource.
    if is_constant(term) and not (isinstance(term, typed_ast.Operator) and term.operator == "quantity"):
        # A fault here is left for play to reach, since the branch that it is in may never run.
        with suppress(RulesError):
            return w.constant(evaluate(term), term.type)
    if term in w.hoisted:
        return _hoisted(w, term)
    match term:
        case typed_ast.Constant():
            return w.constant(term.value, term.type)
        case typed_ast.Local(variable=variable):
            return ir.unchecked(w.var(variable)) if variable in w.unit.tested else w.var(variable)
        case typed_ast.Member():
            return w.value(listed(term)) if term.type.kind == "family" else _member(w, term)
        case typed_ast.Printed():
            return _printed(w, term.field, w.value(term.subject))
        case typed_ast.Contents():
            return ir.load(CONTENTS, w.value(term.place))
        case typed_ast.Box():
            return ir.const(BOX)
        case typed_ast.Every():
            return _every(w, term.kind)
        case typed_ast.Copy():
            return _copy(w, term)
        case typed_ast.IsA():
            return _is_a(w, w.value(term.subject), term.what)
        case typed_ast.Narrow():
            return _narrow(w, term)
        case typed_ast.IfSome():
            subject = _subject(w, term, w.value(term.subject))
            nothing = ir.list_() if term.type.kind == "list" else ir.NONE
            return _either(w, op("some", subject), lambda: w.value(term.result), lambda: nothing)
        case typed_ast.Tuple():
            return _tuple(w, term)
        case typed_ast.RecordField():
            return ir.field(w.value(term.record), term.position)
        case typed_ast.Operator():
            return _operator(w, term)
        case typed_ast.Apply():
            return _apply(w, term)
        case typed_ast.Call(routine=routine):
            me = w.value(term.me)
            me = ir.ZERO if me.type.kind == "maybe" and not needs_a_player(routine) else me
            return ir.invoke(w.unit.value(routine), me, *w.values(term.arguments))
        case typed_ast.Query():
            return collected(w, term)
        case typed_ast.Lambda():
            item = w.var(term.variable, vt.maybe(ir_type(term.variable.type)))
            thunk = w.thunk(lambda: ir.coerced(value := w.value(term.result), value.type.sure), item)
            thunk.body.insert(0, ir.UseFuel(w.span, ir.const(1)))
            return w.define(thunk)
        case typed_ast.Possible():
            return _possible(w, term)
        case typed_ast.EffectValue():
            _, number, captured = w.closure_of(term)
            return ir.record(number, ir.Cast(vt.BOXED, (ir.record(*captured),)))
        case typed_ast.During():
            return is_running(marker("event", term.event))
        case typed_ast.CauseOf():
            return _cause(w, term)
        case _:
            assert_never(term)


def _possible(w: Lowerer, term: typed_ast.Possible) -> ir.Expr:
    is_new, block = term not in w.functions, w.outlined(term, term.block)
    if is_new and term.sees_secrets:
        block.body.insert(0, ir.RunPrimitive(w.span, ir.Var(vt.INT), op(control.look_away), False))
    return ir.can_finish(w.value(term.me), block, *block.parameters)


def _hoisted(w: Lowerer, term: Term) -> ir.Expr:
    kept_in = w.hoisted.pop(term)
    with w.when(op("not", op("some", kept_in))):
        value = w.value(term)
        kept_in.type = vt.maybe(value.type)
        w.assign(kept_in, value)
    w.hoisted[term] = kept_in
    return kept_in if value.type.kind == "maybe" else ir.unchecked(kept_in)


def _subject(w: Lowerer, chain: typed_ast.IfSome, value: ir.Expr) -> ir.Var:
    w.unit.tested.add(chain.variable)
    return w.set(chain.variable, value)


def _tuple(w: Lowerer, term: typed_ast.Tuple) -> ir.Expr:
    if term.type.kind == "text":
        return ir.phrase(
            *(
                (evaluate(part.items[0]), w.value(part.items[1]))
                if isinstance(part, typed_ast.Tuple)
                else evaluate(part)
                for part in term.items
            )
        )
    if term.type.kind == "record":
        return ir.record(*map(ir.coerced, w.values(term.items), ir_type(term.type).sure.parts))
    return ir.list_(*w.values(term.items))


def slot_of(w: Lowerer, term: typed_ast.Member) -> tuple[ir.Column, ir.Expr]:
    attribute, columns = term.attribute, w.layout.columns
    holder = ir.index(w.value(term.holder)) if term.holder else ir.ZERO
    if isinstance(attribute, Resource) and term.holder and term.holder.type.kind == "piece":
        return ir.Column(f"{attribute.id} on piece", w.layout.piece_columns[attribute], vt.INT), holder
    type_ = CONTENTS.type
    if isinstance(attribute, StateVariable):
        type_ = ir_type(attribute.type)
        type_ = vt.maybe(type_) if attribute.is_a_scenarios or attribute.start is None else type_
    key = ir.coerced(w.value(term.key), vt.NAME) if term.key else ir.NONE
    if isinstance(key, ir.Const):
        return ir.Column(
            f"{attribute.id}{f'.{key.value}' * bool(term.key)}", columns[attribute, key.value], type_
        ), holder
    assert attribute.by is not None
    bases = {member: columns[attribute, member] for member in attribute.by.members}
    base = op("by_name", ir.const(bases, vt.compound("map", vt.NAME, vt.INT)), key)
    return ir.Column(attribute.id, 0, type_), op("+", base, holder)


def _member(w: Lowerer, term: typed_ast.Member) -> ir.Expr:
    attribute, (column, index) = term.attribute, slot_of(w, term)
    if not isinstance(attribute, StateVariable):
        return op("+", column.base, index)
    return value_in(attribute, column, index)


def value_in(attribute: Attribute, column: ir.Column, index: ir.Expr) -> ir.Expr:
    is_public = attribute.audience == "everyone" or getattr(attribute, "announced", False)
    return ir.load(column, index if is_public else op(lookups.secretly_read, column.base, index))


def known(w: Lowerer, piece: ir.Expr, kind: Kind | None) -> ir.Expr:
    """A piece, for reading what it is. If it can be hidden, that is a horizon to whoever has not seen it."""
    if not w.layout.is_concealable(kind):
        return piece
    piece = w.simple(ir.coerced(piece, vt.PIECE))
    return ir.select(
        op("==", ir.load(w.tables.column("seen"), piece), w.tables.everyone), piece, op(lookups.peek, piece)
    )


def _every(w: Lowerer, kind: Kind) -> ir.Expr:
    pieces = w.layout.ranges[kind]
    if w.layout.is_disguised(kind):
        w.let(op(lookups.peek_all, handles(w.layout.lookalikes(kind))))
    return op(lookups.by_place, pieces.start, pieces.stop) if w.layout.is_concealable(kind) else handles(pieces)


def _printed_table(w: Lowerer, field: Field, face: str | None) -> ir.Const:
    layout, holder = w.layout, field.holder
    assert holder is not None
    if (field, face) not in w.unit.tables:
        if isinstance(holder, Board):
            printed = {cell: holder.printed[layout.places[cell].cell or 0] for cell in layout.ranges[holder]}
        else:
            printed = {handle: layout.pieces[handle].component.printed_on(face) for handle in layout.ranges[holder]}
        values = ((number, one.get(field)) for number, one in printed.items())
        table = {n: layout.copies[one][0] if isinstance(one, Component) else layout.resolved(one) for n, one in values}
        w.unit.tables[field, face] = ir.const(table, vt.compound("map", vt.INT, vt.maybe(ir_type(field.type))))
    return w.unit.tables[field, face]


def _printed(w: Lowerer, field: Field, subject: ir.Expr) -> ir.Expr:
    layout, holder = w.layout, field.holder
    if isinstance(holder, Kind) and not all(field in kind.back for kind in holder.family):
        subject = known(w, subject, holder)
    turnable = [kind for kind in holder.family if kind.faces and kind.components] if isinstance(holder, Kind) else []
    subject = w.simple(subject) if turnable else subject
    value = op("by_number", usual := _printed_table(w, field, None), subject)
    for kind in turnable:
        for face in kind.faces.members if kind.faces else ():
            if (table := _printed_table(w, field, face)).value != usual.value:
                is_one = op("in_set", subject, number_set(layout.ranges[kind]))
                is_up = ir.both(is_one, op("==", face_of(w, kind, subject), face))
                value = ir.select(is_up, op("by_number", table, subject), value)
    if field.type.kind != "piece" or not layout.is_concealable(field.type.declaration):
        return value
    # Only those who have seen the piece that a field names know which one that is.
    named = w.let(value)
    return ir.select(op("some", named), op(lookups.peek, ir.unchecked(named)), ir.NONE)


def _copy(w: Lowerer, term: typed_ast.Copy) -> ir.Expr:
    copies = w.layout.copies[term.component]
    piece = op("at", handles(copies), w.value(term.player) if len(copies) > 1 else 0)
    return known(w, piece, term.component.kind)


def _is_a(w: Lowerer, piece: ir.Expr, what: Kind | Component) -> ir.Expr:
    layout, kind = w.layout, what if isinstance(what, Kind) else what.kind
    wanted = number_set(layout.ranges[what] if isinstance(what, Kind) else layout.copies[what])
    if not (layout.is_disguised(kind) if isinstance(what, Kind) else layout.is_concealable(kind)):
        return op("in_set", piece, wanted)
    piece = w.simple(piece)
    could_be = op("in_set", piece, number_set([*layout.lookalikes(kind), *layout.ranges[kind]]))
    return ir.both(could_be, op("in_set", known(w, ir.unchecked(piece), kind), wanted))


def _cause(w: Lowerer, term: typed_ast.CauseOf) -> ir.Expr:
    fields = [routine.id for component in w.model.components.values() for routine in component.routines.values()]
    steps = [name for name, event in w.model.events.items() if event.is_a_step]
    w.unit.asking_for_causes.add(w.function)
    see_through = ir.const((*fields, *steps), vt.list_of(vt.NAME))
    found = w.let(ir.FALSE) if term.name else w.let(ir.NONE, vt.maybe(vt.PIECE))
    with w.each(op(hooks.causes, term.ability, term.event, see_through)) as cause:
        with w.when(op("==", ir.field(cause, 0), term.name) if term.name else op("some", ir.field(cause, 1))):
            w.assign(found, ir.TRUE if term.name else ir.field(cause, 1))
            w.add(ir.Break)
    return found


def _narrow(w: Lowerer, term: typed_ast.Narrow) -> ir.Expr:
    ranges, wanted = w.layout.ranges, term.type
    holders = [wanted.declaration] if wanted.declaration or wanted.kind == "piece" else w.model.boards
    allowed = number_set([number for holder in holders for number in ranges[holder]])
    subject = w.simple(w.value(term.subject))
    otherwise = ir.NONE if term.or_none else op(lookups.wrong_kind, subject, str(wanted))
    is_secret = wanted.kind == "piece" and w.layout.is_disguised(wanted.declaration)
    return ir.select(
        _is_a(w, subject, wanted.declaration) if is_secret else op("in_set", subject, allowed), subject, otherwise
    )


def _either(w: Lowerer, test: ir.Expr, then: Callable[[], ir.Expr], otherwise: Callable[[], ir.Expr]) -> ir.Expr:
    """One of two values, of which only the one needed is worked out."""
    with w.into([]) as first:
        first_value = then()
    with w.into([]) as second:
        second_value = otherwise()
    if not first and not second:
        return ir.select(test, first_value, second_value)
    result = ir.Var(vt.join(first_value.type, second_value.type))
    first.append(ir.Assign(w.span, result, first_value))
    second.append(ir.Assign(w.span, result, second_value))
    w.add(ir.If, ir.coerced(test, vt.BOOL), first, second)
    return result


def _operator(w: Lowerer, term: typed_ast.Operator) -> ir.Expr:
    match term.operator, term.operands:
        case "if", (test, then, otherwise):
            return _either(w, w.value(test), lambda: w.value(then), lambda: w.value(otherwise))
        case "or else", (left, default):
            given = w.simple(w.value(left))
            return _either(w, op("some", given), lambda: ir.unchecked(given), lambda: w.value(default))
        case "and", (left, right):
            return _either(w, w.value(left), lambda: ir.coerced(w.value(right), vt.BOOL), lambda: ir.FALSE)
        case "or", (left, right):
            return _either(w, w.value(left), lambda: ir.TRUE, lambda: ir.coerced(w.value(right), vt.BOOL))
        case "present", (typed_ast.IfSome() as chain,) if chain.type.kind != "list" and not chain.result.type.maybe:
            # `a.b` is none just when `a` is, so one test does for both.
            _subject(w, chain, w.value(replace(term, operands=(chain.subject,))))
            return w.value(chain.result)
        case "present", (subject,):
            return op("present", w.value(subject), term.span.text.strip())
        case "empty", (items,) if query := as_query(w, items):
            return op("not", has_item(w, query, "any"))
        case "in", (item, typed_ast.Contents(place=where)):
            piece, place = w.value(item), w.value(where)
            if piece.type is vt.PIECE and place.type is vt.INT:
                return op("==", ir.load(w.tables.column("place"), piece), place)
            return op("in", piece, ir.load(CONTENTS, place))
    return op(term.operator, *w.values(term.operands))


def _places_in(lists: Term) -> Term | None:
    """The zones or cells, if the lists are just their contents."""
    match lists:
        case typed_ast.Query(condition=None, result=typed_ast.Contents(place=typed_ast.Local() as place)):
            return lists.source if place.variable is lists.variable else None
    return None


def _apply(w: Lowerer, term: typed_ast.Apply) -> ir.Expr:
    builtin = term.builtin
    if builtin.settled_by and (query := as_query(w, term.arguments[0])):
        return settled(w, query, builtin.settled_by)
    if builtin.implementation is list_functions.flatten and (places := _places_in(term.arguments[0])):
        return op(lookups.contents_of, w.value(places))
    operands = w.values((term.me, *term.arguments) if term.me else term.arguments)
    if builtin.in_play:
        given = term.arguments[0].type.declaration
        if any(board.changes_in_play for board in ([given] if given else w.model.boards)):
            return op(builtin.in_play, *operands)
    return op(builtin.implementation, *operands) if builtin.primitive else builtin.implementation(w, *operands)
