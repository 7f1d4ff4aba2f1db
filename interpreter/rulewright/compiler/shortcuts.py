"""Calls into the runtime that are not made: the commonest are written out in place, and others become look-ups."""

from __future__ import annotations

from collections.abc import Callable
from functools import partial
from typing import Any

from rulewright.compiler import ir
from rulewright.compiler.writer import Writer
from rulewright.diagnostics import limits
from rulewright.runtime import bundles, guards, lookups
from rulewright.runtime.answers import Answers
from rulewright.runtime.builtins import boards, lists, people, zones
from rulewright.runtime.builtins.table import needs_of

_ZERO = ir.Const(0)
_FAST_INTEGER = 2**30 - 1
"""Python compares numbers up to this size fastest."""


def native(w: Writer, function: Callable[..., Any], *operands: ir.Expr) -> ir.Expr:
    """The same value as the call."""
    if write := _IN_PLACE.get(function):
        return write(w, *map(w.simple, operands))
    if function in _DEPEND_ON_NO_STATE:
        known = tuple(operand.value if isinstance(operand, ir.Const) else ... for operand in operands)
        key = [operand for operand in operands if not isinstance(operand, ir.Const)]
        if (function, known) not in w.unit.answers:
            bound = partial(function, w.world) if needs_of(function) else function
            w.unit.answers[function, known] = Answers(bound, known)
        return ir.item(ir.Const(w.unit.answers[function, known]), key[0] if len(key) == 1 else ir.op("tuple", *key))
    return ir.Native(function, operands)


def _end(position: int, _: Writer, items: ir.Expr) -> ir.Expr:
    return ir.op("if", items, ir.item(items, position), ir.NONE)


def _end_of_pile(position: int, w: Writer, pile: ir.Expr) -> ir.Expr:
    return _end(position, w, w.let(ir.slot(pile)))


def _better(comparison: str, _: Writer, a: ir.Expr, b: ir.Expr) -> ir.Expr:
    return ir.op("if", ir.op(comparison, a, b), a, b)


def _present(_: Writer, value: ir.Expr, written: ir.Expr) -> ir.Expr:
    return ir.op("if", ir.op("some", value), value, ir.native(guards.present, value, written))


def _bounded(_: Writer, number: ir.Expr) -> ir.Expr:
    is_small = ir.op("and", ir.op("<", number, ir.Const(_FAST_INTEGER)), ir.op(">", number, ir.Const(-_FAST_INTEGER)))
    return ir.op("if", is_small, number, ir.native(guards.bounded, number))


def _within_length(_: Writer, items: ir.Expr) -> ir.Expr:
    fits = ir.op("<=", ir.op("length", items), ir.Const(limits.LIST_LENGTH))
    return ir.op("if", fits, items, ir.native(guards.within_length, items))


def _joined(w: Writer, first: ir.Expr, second: ir.Expr) -> ir.Expr:
    return _within_length(w, w.let(ir.op("+", first, second)))


def _item_at(_: Writer, items: ir.Expr, position: ir.Expr) -> ir.Expr:
    is_there = ir.op("and", ir.op(">", position, _ZERO), ir.op("<=", position, ir.op("length", items)))
    return ir.op("if", is_there, ir.item(items, ir.plus(-1, position)), ir.NONE)


def _cell(w: Writer, piece: ir.Expr) -> ir.Expr:
    place = w.let(ir.slot(ir.plus(w.world.place, piece)))
    return ir.op("if", ir.op("some", ir.item(ir.Const(w.world.board), place)), place, ir.NONE)


def _board_is_full(w: Writer, board: ir.Expr) -> ir.Expr:
    has_no_gap = ir.op("==", ir.op("length", ir.slot(board)), ir.op("length", ir.item(ir.Const(w.world.cells), board)))
    return ir.op("and", has_no_gap, ir.native(lookups.board_is_full, board))


_IN_PLACE: dict[Callable[..., Any], Callable[..., ir.Expr]] = {
    lists.first: partial(_end, 0),
    lists.last: partial(_end, -1),
    zones.bottom: partial(_end_of_pile, 0),
    zones.top: partial(_end_of_pile, -1),
    lists.smaller: partial(_better, "<"),
    lists.larger: partial(_better, ">"),
    guards.present: _present,
    guards.bounded: _bounded,
    guards.within_length: _within_length,
    guards.joined: _joined,
    guards.item_at: _item_at,
    zones.cell: _cell,
    lookups.board_is_full: _board_is_full,
    people.players: lambda w: ir.Const(people.players(w.world)),
}
_DEPEND_ON_NO_STATE = {
    *(boards.block, boards.border, boards.direction, boards.distance, boards.matches, boards.path, boards.toward),
    *(people.automata, people.clockwise, people.next_player, people.others, lookups.cell_at, lookups.key_of),
    *(bundles.count_of, bundles.minus, bundles.plus, bundles.quantity, bundles.times, lists.count_units),
    guards.numbers,
}
