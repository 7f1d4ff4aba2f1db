"""The questions of `pay` and `lose`: which resources, and then from which pieces.

The solver gives every way to pay. What all of them share is settled at once; the rest is asked one unit at a time, in
the declared order, so that each result is reached in only one way, and no answer is without consequence.
"""

from rulewright.runtime import bundles, holdings
from rulewright.runtime.bundles import Amounts, Bundle
from rulewright.runtime.frames import CHOICE, RISKY, Frame, Point, Question, Slots
from rulewright.runtime.machine import Machine
from rulewright.runtime.payment import Counts
from rulewright.runtime.signals import DeadEnd, Message

_ENOUGH = "done"


def give_up(machine: Machine, parent: Frame, me: int, cost: Bundle, piece: int | None, is_loss: bool) -> Frame:
    economy = machine.world.economy
    involved = economy.involved(cost)
    held = tuple([holdings.spendable(machine, counter, me, piece) for counter in involved])
    ways = economy.ways(cost, held, is_loss)
    if not ways:
        if not machine.explaining:
            raise DeadEnd
        have = bundles.of((counter.id, count) for counter, count in zip(involved, held, strict=True))
        raise DeadEnd(("It takes ", ("bundle", cost), ", and you have ", ("bundle", have), " to pay with."))
    return _settle(machine, (_WHICH_RESOURCE, parent, parent[RISKY], me, cost, piece), ways, (0,) * len(involved))


def _settle(machine: Machine, head: Frame, ways: tuple[Counts, ...], spent: Counts) -> Frame:
    shared = ways[0] if len(ways) == 1 else tuple(map(min, *ways))
    spent = tuple(map(int.__add__, spent, shared))
    if len(ways) > 1:
        return (*head, tuple([tuple(map(int.__sub__, way, shared)) for way in ways]), spent)
    _, parent, _, me, cost, piece = head
    involved = machine.world.economy.involved(cost)
    todo = tuple([(counter.id, count) for counter, count in zip(involved, spent, strict=True) if count])
    return _hand_over(machine, parent, me, todo, piece, 0)


def _next_unit(way: Counts) -> int:
    return next((position for position, count in enumerate(way) if count), len(way))


def _names(machine: Machine, frame: Frame) -> list[str]:
    return [*(counter.id for counter in machine.world.economy.involved(frame[4])), _ENOUGH]


def _resources(_: Slots, machine: Machine, frame: Frame) -> list[str]:
    names = _names(machine, frame)
    return [names[position] for position in sorted({_next_unit(way) for way in frame[6]})]


def _resource_prompt(_: Slots, machine: Machine, frame: Frame) -> Message:
    cost, _, ways, spent = frame[4:]
    settled = bundles.of(zip(_names(machine, frame), spent, strict=False))
    so_far: Message = () if settled == bundles.NOTHING else (" (so far ", ("bundle", settled), ")")
    ask = "Which resource next, in the order listed?" if max(map(sum, ways)) > 1 else "Which resource?"
    return ("Give up ", ("bundle", cost), *so_far, f". {ask}")


def _take_resource(_: Slots, machine: Machine, frame: Frame, chosen: str) -> Frame:
    position = _names(machine, frame).index(chosen)
    return _settle(machine, frame[:6], tuple([way for way in frame[6] if _next_unit(way) == position]), frame[7])


def _hand_over(machine: Machine, parent: Frame, me: int, todo: Amounts, piece: int | None, floor: int) -> Frame:
    while todo:
        name, count = todo[0]
        counter = machine.world.economy.counters[name]
        if counter.piece_column is None or piece is not None:
            holdings.change(machine, counter, me, piece, -count)
        else:
            stocks = _stocks(machine, name, me, floor)
            if len(stocks) > 1 and sum(stocks.values()) > count:
                return (_WHICH_PIECE, parent, parent[RISKY], me, todo, floor)
            for holder, stock in stocks.items():
                holdings.change(machine, counter, me, holder, -min(stock, count))
        todo, floor = todo[1:], 0
    return parent


def _stocks(machine: Machine, name: str, me: int, floor: int) -> dict[int, int]:
    """How much of a resource lies on each of the player's pieces, from the piece `floor` on."""
    counter = machine.world.economy.counters[name]
    pieces = (piece for piece in holdings.pieces_of(machine, counter, me) if piece >= floor)
    return {piece: stock for piece in pieces if (stock := machine.slots[holdings.slot_of(counter, me, piece)])}


def _pieces(_: Slots, machine: Machine, frame: Frame) -> list[int]:
    me, todo, floor = frame[3:]
    name, count = todo[0]
    stocks = _stocks(machine, name, me, floor)
    left, offered = sum(stocks.values()), []
    for piece, stock in stocks.items():
        if left >= count:
            offered.append(piece)
        left -= stock
    return offered


def _piece_prompt(_: Slots, __: Machine, frame: Frame) -> Message:
    name, count = frame[4][0]
    ask = " from where?" if count == 1 else " from where first, in the order listed?"
    return (f"Take {count} ", ("name", name), ask)


def _take_piece(_: Slots, machine: Machine, frame: Frame, chosen: int) -> Frame:
    _, parent, _, me, todo, _ = frame
    name, count = todo[0]
    holdings.change(machine, machine.world.economy.counters[name], me, chosen, -1)
    if count == 1:
        return _hand_over(machine, parent, me, todo[1:], None, 0)
    return _hand_over(machine, parent, me, ((name, count - 1), *todo[1:]), None, chosen)


_WHICH_RESOURCE = Point(CHOICE, _take_resource, Question("name", _resources, _resource_prompt))
_WHICH_PIECE = Point(CHOICE, _take_piece, Question("piece", _pieces, _piece_prompt))
