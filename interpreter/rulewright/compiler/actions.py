"""Lowers the offer of actions, and windows for free ones."""

from collections.abc import Callable
from contextlib import nullcontext
from functools import partial

from rulewright import ir
from rulewright.compiler import abilities
from rulewright.compiler.abilities import OPTION
from rulewright.compiler.formulas import known
from rulewright.compiler.listeners import active_pieces
from rulewright.compiler.lowerer import Lowerer, is_running, marker
from rulewright.ir import op
from rulewright.ir import value_types as vt
from rulewright.model import typed_ast
from rulewright.model.choices import DONE, PLAIN_PROMPT, WINDOW_PROMPT
from rulewright.model.declarations import ANY_TIME, Activity, Component, Offer
from rulewright.runtime.static_tables import IN_FREE_ACTION

_IN_FREE_ACTION = marker(IN_FREE_ACTION[0])


def act(w: Lowerer, statement: typed_ast.Act) -> None:
    offers = w.model.offers
    main = list(dict.fromkeys(offer for group in statement.main for offer in offers if group in offer.groups))
    free = [offer for offer in offers if offer not in main and set(offer.groups) & set(statement.free)]
    me, is_window = w.value(statement.me), not statement.main
    if is_window and not free:
        return
    listed = {offer.routine.id: offer for offer in (*main, *free)}

    def options() -> ir.Expr:
        if not free and not any(offer.ability.component for offer in main):
            return _own_options(main)
        found = w.let(ir.list_(), vt.list_of(OPTION))
        _add_options(w, found, main, me)
        if free:
            with w.when(op("not", is_running(_IN_FREE_ACTION))):
                _add_options(w, found, free, me)
        return op("concatenated", found, ir.list_(ir.record(DONE, ir.NONE))) if is_window else found

    def prompt() -> ir.Expr:
        return (
            w.value(statement.prompt) if statement.prompt else ir.phrase(WINDOW_PROMPT if is_window else PLAIN_PROMPT)
        )

    def arm(offer: Offer) -> None:
        write, signature = partial(_write_offer, offer=offer), [vt.INT, vt.maybe(vt.PIECE), vt.NOTHING]
        function = w.unit.function(offer, f"{offer.routine.id} offered", offer.routine.span, signature, write)
        with w.running(_IN_FREE_ACTION) if offer in free or ANY_TIME in statement.main else nullcontext():
            w.call(function, me, ir.field(picked, 1))
        if offer in free:
            w.add(ir.Continue)

    labels = {name: (offer.label,) for name, offer in listed.items()} | ({DONE: ("Go on",)} if is_window else {})
    table, option = ir.const(labels, vt.compound("map", vt.NAME, vt.TEXT)), ir.Var(OPTION)
    traits = ir.QuestionTraits(
        form="action",
        can_be_empty=not is_window and all(offer.ability.component for offer in main),
        declinable=is_window,
        is_distinct=not any(len(w.layout.copies[offer.ability.component]) > 1 for offer in listed.values()),
        free=frozenset(offer.routine.id for offer in free),
        fallback=frozenset(offer.routine.id for offer in main if offer.is_fallback),
    )
    with w.no_fail(is_window), w.loop() if free else nullcontext():
        label = w.thunk(lambda: op("by_name", table, ir.field(option, 0)), option)
        picked = w.ask(me, traits, options, prompt, label=label)
        arms: dict[str, Callable[[], None]] = {name: partial(arm, offer) for name, offer in listed.items()}
        w.switch_by_name(ir.field(picked, 0), arms | ({DONE: lambda: None} if is_window else {}))
        if free:
            w.add(ir.Break)


def _own_options(offers: list[Offer]) -> ir.Expr:
    """Those that no card has to grant."""
    return ir.Const(vt.list_of(OPTION), tuple((one.routine.id, None) for one in offers if not one.ability.component))


def _add_options(w: Lowerer, found: ir.Var, offers: list[Offer], me: ir.Expr) -> None:
    cards: dict[Activity, dict[Component, list[str]]] = {}
    for offer in offers:
        if component := offer.ability.component:
            cards.setdefault(offer.ability.activity, {}).setdefault(component, []).append(offer.routine.id)
    w.extend(found, _own_options(offers))
    for activity, by_component in cards.items():
        kind = activity.kind
        granted = {piece: tuple(by_component.get(one, ())) for one in kind.components for piece in w.layout.copies[one]}
        table = ir.Const(vt.compound("map", vt.INT, vt.list_of(vt.NAME)), granted)
        with active_pieces(w, activity, list(by_component), me) as (piece, _):
            with w.each(op("by_number", table, known(w, piece, kind))) as name:
                w.extend(found, ir.list_(ir.record(name, piece)))
        with active_pieces(w, activity, list(by_component), me, lookalikes=True) as (piece, _):
            w.let(known(w, piece, kind))  # that it grants nothing is a secret too


def _write_offer(w: Lowerer, offer: Offer) -> None:
    me, piece = w.function.parameters
    ability, routine = offer.ability, w.unit.routine(offer.routine)
    if limit := ability.limit:
        with w.at(limit.span), w.when(abilities.is_used_up(w, ability, piece, me)):
            w.fail(lambda: ir.phrase(f"It is limited to {limit.uses} per {limit.scope}."))
        abilities.count_use(w, ability, piece, me)
    if offer.routine.parameters:
        with w.running(marker("rule", ability.full_id, piece)):
            w.call(routine, me, piece)
    else:
        w.call(routine, me)
