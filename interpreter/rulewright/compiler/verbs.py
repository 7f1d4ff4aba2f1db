"""Lowers the built-in verbs. One ordinary counter is gained and paid in place, with nothing to ask."""

from __future__ import annotations

from collections.abc import Callable
from typing import Any

from rulewright.compiler import ir
from rulewright.compiler.shortcuts import native
from rulewright.compiler.writer import Writer
from rulewright.model import typed_ast
from rulewright.model.declarations import Zone
from rulewright.model.types import Type
from rulewright.runtime import bundles, gaining, guards, holdings, paying, pieces
from rulewright.runtime.builtins import verbs
from rulewright.runtime.payment import Counter

_PLAIN = {"gain": holdings.gain_plain, "pay": holdings.pay_plain, "lose": holdings.lose_plain}
_PASSED_ON: dict[Callable[..., Any], Callable[..., Any]] = {
    verbs.move: pieces.move,
    verbs.pay: paying.give_up,
    verbs.gain: gaining.gain,
}
"""The verbs that only hand their arguments to another function, which is called in their place."""
_ZERO = ir.Const(0)


def do(w: Writer, statement: typed_ast.Do) -> None:
    verb, arguments = statement.verb, statement.arguments
    if verb.name in _PLAIN and len(arguments) == 1 and (plain := _plain_amount(w, verb.name, arguments[0])):
        counter, me, count = plain[0], w.value(statement.me), w.value(plain[1])
        if write := _in_place(w, verb.name, counter):
            write(w, counter, w.simple(ir.plus(counter.column, me)), w.simple(count))
        else:
            w.add(ir.Run, ir.native(_PLAIN[verb.name], ir.Const(counter), me, count), verb.can_fail)
        return
    operands = w.values((statement.me, *arguments) if "me" in verb.needs else arguments)
    is_safe_move = (
        verb.name == "move" and _is_always_there(arguments[0].type) and _always_has_room(w, arguments[1].type)
    )
    implementation = _PASSED_ON.get(verb.implementation, verb.implementation)
    w.add(ir.Run, ir.Native(implementation, operands), verb.can_fail and not is_safe_move)


def _plain_amount(w: Writer, verb: str, amount: typed_ast.Term) -> tuple[Counter, typed_ast.Term] | None:
    """The resource and count of an amount that is one ordinary counter, about which nothing need be asked."""
    if not isinstance(amount, typed_ast.Primitive) or amount.function is not bundles.quantity:
        return None
    count, resource = amount.arguments
    economy = w.world.economy
    if not isinstance(resource, typed_ast.Constant) or not (counter := economy.counters.get(resource.value)):
        return None
    is_plain = counter.piece_column is None and not (verb == "pay" and economy.exchanges[counter.id])
    return (counter, count) if is_plain else None


def _in_place(w: Writer, verb: str, counter: Counter) -> Callable[[Writer, Counter, ir.Expr, ir.Expr], None] | None:
    if verb == "pay" and counter.audience == "everyone" and not counter.least:
        return _pay
    bounded = (member.id for resource in w.model.resources if resource.ceiling for member in resource.counted)
    return _gain if verb == "gain" and counter.id not in bounded else None


def _gain(w: Writer, _: Counter, slot: ir.Expr, count: ir.Expr) -> None:
    with w.when(ir.op(">", count, _ZERO)):
        w.add(ir.Write, slot, native(w, guards.bounded, ir.op("+", ir.slot(slot), count)))


def _pay(w: Writer, counter: Counter, slot: ir.Expr, count: ir.Expr) -> None:
    with w.when(ir.op(">", count, _ZERO)):
        held = w.let(ir.slot(slot))
        with w.when(ir.op("<", held, count)):
            w.add(ir.Fail, [], ir.native(holdings.shortfall, ir.Const(counter), count, held))
        w.add(ir.Write, slot, ir.op("-", held, count))


def _is_always_there(moved: Type) -> bool:
    return not (moved.item if moved.sort == "list" else moved).maybe


def _always_has_room(w: Writer, place: Type) -> bool:
    zones = [place.declaration] if place.declaration else w.model.attributes
    return not place.maybe and all(zone.capacity is None for zone in zones if isinstance(zone, Zone))
