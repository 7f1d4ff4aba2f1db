"""The primitives of the verbs `pay` and `lose`: the ways to settle a cost, and the options that narrow them to one.

The ways are the alternatives of a bundle, with their resources in the declared order. What all of them share is settled
already. The rest is asked one resource at a time, so that each way is reached once, and every answer matters.
"""

from collections.abc import Sequence

from rulewright.ir.primitives import Handle, primitive
from rulewright.runtime.economy import Bill
from rulewright.runtime.machine import Machine
from rulewright.runtime.resources import counters
from rulewright.runtime.resources.counters import Progress
from rulewright.values import bundles
from rulewright.values.bundles import Bundle
from rulewright.values.text import Message

_ENOUGH = "done"


def _bill(machine: Machine, me: int, cost: Bundle, is_loss: bool) -> Bill:
    economy = machine.tables.economy
    closed: tuple[object, ...] = ()
    if economy.conditions:
        conditions = economy.conditions.items()
        closed = tuple([one for one, number in conditions if not machine.callbacks[number](machine.slots, machine, me)])
    bill: Bill = economy.bills[cost, is_loss, closed]
    return bill


@primitive(reads_secrets=True)
def ways_to_pay(machine: Machine, me: int, cost: Bundle, piece: int | None, is_loss: bool) -> Bundle:
    bill, slots, held = _bill(machine, me, cost, is_loss), machine.slots, []
    is_plain = piece is None and bill.is_plain
    for counter in bill.involved:
        held.append(slots[counter.slots[me]] if is_plain else counters.spendable(machine, counter.id, me, piece))
    ways: Bundle = bill.ways[tuple(held)]
    return ways


@primitive()
def shortfall(machine: Machine, me: int, cost: Bundle, piece: int | None) -> Message:
    involved = _bill(machine, me, cost, False).involved
    have = bundles.of((counter.id, counters.spendable(machine, counter.id, me, piece)) for counter in involved)
    return ("It takes ", ("bundle", cost), ", and you have ", ("bundle", have), " to pay with.")


def _shared(ways: Bundle) -> dict[str, int]:
    return {name: bundles.count_of(ways, name) for name, _ in ways[0]}


def _firsts(ways: Bundle) -> list[str]:
    """For each way, the first resource of which it takes more than is settled."""
    shared = _shared(ways)
    return [next((name for name, count in way if count > shared.get(name, 0)), _ENOUGH) for way in ways]


@primitive(is_memoised=True)
def resources_to_pay(ways: Bundle) -> Sequence[str]:
    return tuple(dict.fromkeys(_firsts(ways)))


@primitive(is_memoised=True)
def ways_after(ways: Bundle, resource: str) -> Bundle:
    return tuple(way for way, first in zip(ways, _firsts(ways), strict=True) if first == resource)


@primitive()
def pay_prompt(cost: Bundle, ways: Bundle) -> Message:
    settled = bundles.of(_shared(ways).items())
    so_far: Message = (" (so far ", ("bundle", settled), ")") if settled != bundles.NOTHING else ()
    most_left = max(bundles.size((way,)) for way in ways) - bundles.size(settled)
    ask = "Which resource next, in the order listed?" if most_left > 1 else "Which resource?"
    return ("Give up ", ("bundle", cost), *so_far, f". {ask}")


@primitive()
def pay_unasked(machine: Machine, me: int, progress: Progress, piece: int | None) -> Progress:
    """Hand over the amounts up to the first that could come from several pieces."""
    todo, floor = progress
    for position, (name, count) in enumerate(todo):
        if piece is not None or machine.tables.economy.counters[name].piece_column is None:
            counters.pay(machine, name, me, piece, count)
        else:
            stocks = _stocks(machine, name, me, floor)
            if len(stocks) > 1 and sum(stocks.values()) > count:
                return todo[position:], floor
            for holder, stock in stocks.items():
                counters.pay(machine, name, me, holder, min(stock, count))
        floor = 0
    return (), 0


def _stocks(machine: Machine, name: str, me: int, floor: int) -> dict[int, int]:
    """How much of a resource lies on each of the player's pieces, from the piece `floor` on."""
    counter = machine.tables.economy.counters[name]
    slots, column = machine.slots, counter.piece_column or 0
    pieces = counters.pieces_of(machine, counter, me)
    return {piece: stock for piece in pieces if piece >= floor and (stock := slots[column + piece])}


@primitive()
def pieces_to_pay_from(machine: Machine, me: int, progress: Progress) -> Sequence[Handle]:
    """A pick rules out the earlier pieces, so it is offered only if the rest hold enough."""
    name, count = progress[0][0]
    stocks = _stocks(machine, name, me, progress[1])
    left, offered = sum(stocks.values()), []
    for piece, stock in stocks.items():
        if left >= count:
            offered.append(piece)
        left -= stock
    return tuple(offered)


@primitive()
def source_prompt(progress: Progress) -> Message:
    name, count = progress[0][0]
    ask = " from where?" if count == 1 else " from where first, in the order listed?"
    return (f"Take {count} ", ("name", name), ask)


@primitive()
def pay_one_from(machine: Machine, me: int, progress: Progress, piece: int) -> Progress:
    counters.pay(machine, progress[0][0][0], me, piece, 1)
    return counters.after_one_unit(progress, piece)
