"""Lowers the offer of actions, and windows for free ones."""

from __future__ import annotations

from collections.abc import Callable
from contextlib import ExitStack
from functools import partial

from rulewright.compiler import events, ir
from rulewright.compiler.reasons import refuse
from rulewright.compiler.writer import Writer
from rulewright.model import typed_ast
from rulewright.model.choices import DONE, PLAIN_PROMPT, WINDOW_PROMPT
from rulewright.model.declarations import Component, Kind, Offer
from rulewright.runtime.world import CONTEXT

_IN_FREE_ACTION = "(free action)"


def act(w: Writer, statement: typed_ast.Act) -> None:
    """An option here is the pair of an action's id and the card that grants it, if one does."""
    offers = w.model.offers
    main = list(dict.fromkeys(offer for group in statement.main for offer in offers if group in offer.groups))
    free = [offer for offer in offers if offer not in main and set(offer.groups) & set(statement.free)]
    me, is_window = w.value(statement.me), not statement.main
    if is_window and not free:
        return
    listed = {offer.routine.id: offer for offer in (*main, *free)}
    picked, option = ir.Var(), ir.Var()

    def options() -> ir.Expr:
        if not free and not any(offer.ability.component for offer in main):
            return ir.Const(tuple((offer.routine.id, None) for offer in main))
        found = w.let(ir.Const(()))
        _add_options(w, found, main, me)
        if free:
            with w.when(ir.op("not", ir.op("in", ir.Const(_IN_FREE_ACTION), ir.slot(CONTEXT)))):
                _add_options(w, found, free, me)
        return ir.op("+", found, ir.Const(((DONE, None),))) if is_window else found

    def arm(offer: Offer) -> None:
        function = w.unit.function(offer, offer.routine.span, partial(_write_offer, offer=offer))
        with ExitStack() as blocks:
            if offer in free:
                blocks.enter_context(w.running(ir.Const(_IN_FREE_ACTION)))
            w.call(function, me, ir.item(picked, 1))
        if offer in free:
            w.add(ir.Continue)

    labels = {name: (offer.label,) for name, offer in listed.items()} | ({DONE: ("Go on",)} if is_window else {})
    plain_prompt = ir.Const((WINDOW_PROMPT if is_window else PLAIN_PROMPT,))
    thunks = {
        "options": w.thunk(options),
        "prompt": w.thunk(lambda: w.value(statement.prompt) if statement.prompt else plain_prompt),
        "label": w.thunk(lambda: ir.item(ir.Const(labels), ir.item(option, 0)), option),
    }
    traits = {
        "declinable": is_window,
        "is_distinct": not any(w.layout.copies[offer.ability.component] > 1 for offer in listed.values()),
        "free": frozenset(offer.routine.id for offer in free),
        "fallback": frozenset(offer.routine.id for offer in main if offer.is_fallback),
    }
    can_be_empty = not is_window and all(offer.ability.component for offer in main)
    with w.assured(is_window), ExitStack() as blocks:
        if free:
            blocks.enter_context(w.loop())
        w.add(ir.Ask, picked, me, "action", thunks, can_be_empty, False, traits)
        arms: dict[str, Callable[[], None]] = {name: partial(arm, offer) for name, offer in listed.items()}
        w.switch_by_name(ir.item(picked, 0), arms | ({DONE: lambda: None} if is_window else {}))
        if free:
            w.add(ir.Break)


def _add_options(w: Writer, found: ir.Var, offers: list[Offer], me: ir.Expr) -> None:
    cards: dict[Kind, dict[Component, list[object]]] = {}
    for offer in offers:
        if component := offer.ability.component:
            cards.setdefault(component.kind, {}).setdefault(component, []).append(offer.routine.id)
    own = tuple((offer.routine.id, None) for offer in offers if not offer.ability.component)
    w.add(ir.Assign, found, ir.op("+", found, ir.Const(own)))
    for kind, by_component in cards.items():
        with events.active_pieces(w, kind, by_component, me) as (piece, _, names), w.each(names) as name:
            w.add(ir.Assign, found, ir.op("+", found, ir.op("tuple", ir.op("tuple", name, piece))))


def _write_offer(w: Writer, offer: Offer) -> None:
    me, piece = w.takes(2)
    ability, routine = offer.ability, w.unit.routine(offer.routine)
    if limit := ability.limit:
        with w.at(ability.limit.span), w.when(events.is_used_up(w, ability, piece, me)):
            refuse(w, f"It is limited to {limit.uses} per {limit.scope}.")
        events.count_use(w, ability, piece, me)
    if offer.routine.parameters:
        with w.running(events.marker(ability.full_id, piece)):
            w.call(routine, me, piece)
    else:
        w.call(routine, me)
