"""Verbs"""

from collections.abc import Callable
from contextlib import AbstractContextManager

from rulewright import ir
from rulewright.builtins.declaration import Effect, RuleAssembler, verb
from rulewright.ir import Expr, QuestionTraits, op
from rulewright.ir.value_types import BOOL, BUNDLE, PIECE, maybe
from rulewright.runtime.resources import counters, gaining, paying
from rulewright.runtime.resources.counters import Progress

_GAINS, _LOSES = Effect.GAINS | Effect.ASKS, Effect.SPENDS | Effect.ASKS


@verb("gain <bundle>", "gain 2 wood, 1 any", _GAINS, "gained")
def gain(a: RuleAssembler, me: Expr, amount: Expr) -> None:
    """Take resources, as far as their bounds allow. The player picks for each wildcard and each `or`, and says
    where to put a resource that lies on pieces."""
    if plain := _plain(a, amount):
        a.run(counters.gain, plain[0], me, ir.NONE, plain[1])
        return
    me, amount = a.simple(me), a.simple(ir.coerced(amount, BUNDLE))
    with _unless(a, gaining.gain_at_once, me, amount):
        a.call_routine(_gain, me, amount, ir.NONE)


@verb("gain <bundle> on <piece>", "gain 1 damage on top(stock)", _GAINS, "gained", "carrier")
def gain_on(a: RuleAssembler, me: Expr, amount: Expr, piece: Expr) -> None:
    """Put resources on one piece."""
    a.call_routine(_gain, me, amount, ir.coerced(piece, PIECE))


@verb("pay <bundle>", "pay 1 wood or 2 stone", _LOSES | Effect.FAILS, "paid")
def pay(a: RuleAssembler, me: Expr, amount: Expr) -> None:
    """Give up resources. A move that the player could not pay for is not offered."""
    plain = _plain(a, amount)
    if not plain or a.tables.economy.exchanges[plain[0]]:
        me, amount = a.simple(me), a.simple(ir.coerced(amount, BUNDLE))
        with _unless(a, paying.pay_at_once, me, ways := _ways_to_pay(a, me, amount, ir.NONE)):
            a.call_routine(_settle, me, amount, ir.NONE, ways)
        return
    name, me, count = plain[0], a.simple(me), a.simple(plain[1])
    held = a.let(op(counters.spendable, name, me, ir.NONE))
    with a.when(op("<", held, count)):
        takes = ("It takes ", ("number", count), " ", ("name", ir.const(name)))
        a.fail(lambda: ir.phrase(*takes, ", and you have ", ("number", held), "."))
    a.run(counters.pay, name, me, ir.NONE, count)


@verb(
    "pay <bundle> from <piece>", "if possible: pay 1 damage from top(stock)", _LOSES | Effect.FAILS, "paid", "carrier"
)
def pay_from(a: RuleAssembler, me: Expr, amount: Expr, piece: Expr) -> None:
    """Pay with the resources on one piece."""
    a.call_routine(_pay, me, amount, ir.coerced(piece, PIECE))


@verb("lose <bundle>", "lose 99 wood", _LOSES, "lost")
def lose(a: RuleAssembler, me: Expr, amount: Expr) -> None:
    """Give up resources, or as many of them as the player has."""
    if plain := _plain(a, amount):
        name, me, count = plain[0], a.simple(me), a.simple(plain[1])
        with a.unobserved(a.tables.economy.counters[name].audience != "everyone"):
            a.run(counters.pay, name, me, ir.NONE, op("smaller", count, op(counters.spendable, name, me, ir.NONE)))
    else:
        a.call_routine(_lose, me, amount, ir.NONE)


@verb("lose <bundle> from <piece>", "lose top(stock).resources from top(stock)", _LOSES, "lost", "carrier")
def lose_from(a: RuleAssembler, me: Expr, amount: Expr, piece: Expr) -> None:
    """Take resources off one piece."""
    a.call_routine(_lose, me, amount, ir.coerced(piece, PIECE))


@verb("give <bundle> to <player>", "give 1 wood to next(me)", _LOSES | Effect.GAINS | Effect.FAILS, "paid", "player")
def give(a: RuleAssembler, me: Expr, amount: Expr, receiver: Expr) -> None:
    """Hand resources to another player, who gets just those that I pick. It is neither a `pay` nor a `gain` to hook."""
    a.call_routine(_give, me, amount, receiver)


@verb("take <bundle> from <player>", "take 1 wood from next(me)", _LOSES | Effect.GAINS | Effect.FAILS, "paid", "payer")
def take(a: RuleAssembler, me: Expr, amount: Expr, giver: Expr) -> None:
    """Have another player `give` me resources."""
    a.call_routine(_give, giver, amount, me)


def _give(a: RuleAssembler, giver: ir.Var, amount: ir.Var, receiver: ir.Var) -> None:
    nowhere = a.let(ir.NONE, maybe(PIECE))
    a.call_routine(_gain, receiver, _pay(a, giver, amount, nowhere), nowhere)


def _plain(a: RuleAssembler, amount: Expr) -> tuple[str, Expr] | None:
    """The resource and the count of an amount such as `n wood`, about which there is nothing to ask."""
    match amount:
        case ir.Op(primitive=primitive, operands=(count, ir.Const(value=name))) if primitive.name == "quantity":
            counter = a.tables.economy.counters.get(name)
            return (name, count) if counter and counter.piece_column is None else None
    return None


def _unless(a: RuleAssembler, at_once: Callable[..., bool], me: Expr, amount: Expr) -> AbstractContextManager[None]:
    """A block for when the primitive cannot do it all without asking."""
    a.run(at_once, me, amount, into=(is_done := ir.Var(BOOL)))
    return a.when(op("not", is_done))


def _until_none_is_left(
    a: RuleAssembler, unasked: Callable[..., Progress], me: ir.Var, left: ir.Var, piece: ir.Var
) -> AbstractContextManager[None]:
    """A loop for the questions, before each of which the primitive does all that needs none."""

    def is_any_left() -> Expr:
        a.run(unasked, me, left, piece, into=left)
        return op("not", op("empty", ir.field(left, 0)))

    return a.while_(is_any_left)


def _gain(a: RuleAssembler, me: ir.Var, amount: ir.Var, piece: ir.Var) -> None:
    chosen = a.let(amount)
    with a.when(op(">", op("length", amount), 1)):
        traits, prompt = QuestionTraits(form="bundle"), ir.phrase("Gain which?")
        a.assign(chosen, a.ask(me, traits, lambda: op(gaining.alternatives, amount), lambda: prompt))
    left = a.let(ir.record(op("at", chosen, 0), 0))
    with _until_none_is_left(a, gaining.gain_unasked, me, left, piece):
        members = a.let(op(gaining.next_members, left))
        resource, carrier = a.let(op("at", members, 0)), a.let(piece, maybe(PIECE))
        with a.when(op(">", op("length", members), 1)):
            options, prompt = op(gaining.resources_to_gain, me, left, piece), op(gaining.gain_prompt, left)
            a.assign(resource, a.ask(me, QuestionTraits(form="name"), lambda: options, lambda: prompt))
        with a.when(ir.both(op("not", op("some", piece)), op(gaining.lies_on_pieces, resource))):
            options = op(gaining.pieces_with_room, resource, me)
            prompt = ir.phrase("Put the ", ("name", resource), " where?")
            a.assign(carrier, a.ask(me, QuestionTraits(form="piece"), lambda: options, lambda: prompt))
        a.run(counters.gain, resource, me, carrier, 1)
        a.assign(left, op(gaining.after_gaining, left, resource))


def _pay(a: RuleAssembler, me: ir.Var, cost: ir.Var, piece: ir.Var) -> ir.Var:
    """Gives what was paid."""
    _settle(a, me, cost, piece, ways := _ways_to_pay(a, me, cost, piece))
    return ways


def _ways_to_pay(a: RuleAssembler, me: Expr, cost: Expr, piece: Expr) -> ir.Var:
    ways = a.let(op(paying.ways_to_pay, me, cost, piece, ir.FALSE))
    with a.when(op("empty", ways)):
        a.fail(lambda: op(paying.shortfall, me, cost, piece))
    return ways


def _lose(a: RuleAssembler, me: ir.Var, cost: ir.Var, piece: ir.Var) -> None:
    _settle(a, me, cost, piece, a.let(op(paying.ways_to_pay, me, cost, piece, ir.TRUE)))


def _settle(a: RuleAssembler, me: ir.Var, cost: ir.Var, piece: ir.Var, ways: ir.Var) -> None:
    """Ask which resources until one way is left, and then from which pieces."""
    with a.while_(lambda: op(">", op("length", ways), 1)):
        options, prompt = op(paying.resources_to_pay, ways), op(paying.pay_prompt, cost, ways)
        resource = a.ask(me, QuestionTraits(form="name", is_distinct=True), lambda: options, lambda: prompt)
        a.assign(ways, op(paying.ways_after, ways, resource))
    left = a.let(ir.record(op("at", ways, 0), 0))
    with _until_none_is_left(a, paying.pay_unasked, me, left, piece):
        options, prompt = op(paying.pieces_to_pay_from, me, left), op(paying.source_prompt, left)
        carrier = a.ask(me, QuestionTraits(form="piece"), lambda: options, lambda: prompt)
        a.run(paying.pay_one_from, me, left, carrier, into=left)
