"""The questions of `pay` and `lose`: which resources, and then from which pieces.

The solver gives every way to pay. What all of them share is settled at once; the rest is asked one unit at a time, in
the declared order, so that each result is reached in only one way, and no answer is without consequence.
"""

from rulewright.runtime import bundles, holdings
from rulewright.runtime.bundles import NOTHING, Amounts, Bundle
from rulewright.runtime.frames import CHOICE, DEAD, RISKY, Frame, Point, QuestionSpec, Slots
from rulewright.runtime.machine import Machine
from rulewright.runtime.payment import Settlement
from rulewright.runtime.signals import DeadEnd, Message


def give_up(
    machine: Machine, parent: Frame, me: int, cost: Bundle, piece: int | None = None, is_loss: bool = False
) -> Frame:
    if cost == NOTHING:
        return parent
    economy = machine.world.economy
    bill = (economy.losses if is_loss else economy.costs)[cost]
    if piece is None and bill.readers:
        held = bill.readers[me](machine.slots)
    else:
        held = tuple([holdings.spendable(machine, counter, me, piece) for counter in bill.involved])
    if (settlement := bill.settlements[held]) is None:
        if not machine.mode.explains:
            return DEAD
        have = bundles.of((one.id, holdings.spendable(machine, one, me, piece)) for one in bill.involved)
        raise DeadEnd(("It takes ", ("bundle", cost), ", and you have ", ("bundle", have), " to pay with."))
    return _settle(machine, parent, me, cost, piece, settlement)


def _settle(machine: Machine, parent: Frame, me: int, cost: Bundle, piece: int | None, so_far: Settlement) -> Frame:
    if so_far.is_open:
        return (_WHICH_RESOURCE, parent, parent[RISKY], me, cost, piece, so_far)
    if piece is not None or (debits := so_far.debits) is None:
        return _hand_over(machine, parent, me, so_far.spent, piece, 0)
    slots = machine.slots
    for slot, count in debits:
        slot += me
        machine.journal.append((slot, held := slots[slot]))
        slots[slot] = held - count
    return parent


def _resource_prompt(_: Slots, __: Machine, frame: Frame) -> Message:
    cost, so_far = frame[4], frame[6]
    settled: Message = (" (so far ", ("bundle", bundles.of(so_far.spent)), ")") if so_far.spent else ()
    ask = "Which resource next, in the order listed?" if max(map(sum, so_far.ways)) > 1 else "Which resource?"
    return ("Give up ", ("bundle", cost), *settled, f". {ask}")


def _take_resource(_: Slots, machine: Machine, frame: Frame, chosen: str) -> Frame:
    return _settle(machine, frame[1], frame[3], frame[4], frame[5], frame[6].after()[chosen])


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
    slots, column = machine.slots, counter.piece_column or 0
    pieces = holdings.pieces_of(machine, counter, me)
    return {piece: stock for piece in pieces if piece >= floor and (stock := slots[column + piece])}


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


_WHICH_RESOURCE = Point(
    CHOICE,
    _take_resource,
    QuestionSpec("name", lambda _, __, frame: [*frame[6].after()], _resource_prompt, is_distinct=True),
)
_WHICH_PIECE = Point(CHOICE, _take_piece, QuestionSpec("piece", _pieces, _piece_prompt))
