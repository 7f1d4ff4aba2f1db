"""The primitives of `pay` and `lose` that read the table. `runtime/resources/paying.py` declares them."""

from rulewright.core.bytecode import GameField, Host
from rulewright.core.c import Arguments, Word, cfunc, declare, inline, native
from rulewright.core.counters import carriers, lies_on_any_piece, pay, slot_of, spendable
from rulewright.core.heap import allocate, as_tuple, pair
from rulewright.core.hosts import call_cached_host
from rulewright.core.interpreter import call
from rulewright.core.lists import first_few, last_few
from rulewright.core.operators import add
from rulewright.core.vm import Vm, get
from rulewright.core.words import EMPTY, FALSE, NONE, TRUE, fields, item, items, size


@native
@inline
def bill_for(m: Vm, me: Word, cost: Word, is_loss: Word) -> Word:
    conditions, given = m.game[GameField.CONDITIONS], declare(Arguments)
    closed = allocate(m, size(conditions))
    count: Word = 0
    for index in range(size(conditions)):
        if call(m, items(conditions)[index], 1, me, NONE) != TRUE:
            closed[count], count = index, count + 1
    given[0], given[1], given[2] = cost, is_loss, as_tuple(closed, count)
    return call_cached_host(m, Host.BILL, given, 3)


@native
def ways_to_pay(m: Vm, me: Word, cost: Word, piece: Word, is_loss: Word) -> Word:
    bill = fields(bill_for(m, me, cost, is_loss), 3)
    count = size(bill[1])
    key = allocate(m, count + 1)
    key[0] = bill[0]
    for index in range(count):
        # More than could go towards the cost changes nothing, so most holdings share a solution.
        key[index + 1] = min(spendable(m, items(bill[1])[index], me, piece), item(bill[2], index))
    return EMPTY if m.stop else call_cached_host(m, Host.SOLVE, key, count + 1)


@native
def pay_unasked(m: Vm, me: Word, progress: Word, piece: Word) -> Word:
    todo, floor = item(progress, 0), item(progress, 1)
    for index in range(size(todo)):
        amount = fields(items(todo)[index], 2)
        resource, count = amount[0], amount[1]
        if piece != NONE or not lies_on_any_piece(m, resource):
            pay(m, resource, me, piece, count)
        else:
            stocked = _stocked(m, resource, me, floor)
            if size(stocked) > 1 and _stock_on(m, resource, stocked) > count:
                return pair(m, last_few(m, todo, size(todo) - index), floor)
            for inner in range(size(stocked)):
                carrier = items(stocked)[inner]
                pay(m, resource, me, carrier, min(get(m, slot_of(m, resource, me, carrier)), count))
        floor = 0
    return pair(m, EMPTY, 0)


@native
def pieces_to_pay_from(m: Vm, me: Word, progress: Word) -> Word:
    amount = fields(item(item(progress, 0), 0), 2)
    stocked = _stocked(m, amount[0], me, item(progress, 1))
    left = _stock_on(m, amount[0], stocked)
    offered: Word = 0
    while offered < size(stocked) and left >= amount[1]:
        left, offered = left - get(m, slot_of(m, amount[0], me, items(stocked)[offered])), offered + 1
    return first_few(m, stocked, offered)


@cfunc
def _stocked(m: Vm, resource: Word, me: Word, floor: Word) -> Word:
    """The player's pieces on which some of a resource lies, from the piece `floor` on."""
    own = carriers(m, resource, me)
    start = allocate(m, size(own))
    count: Word = 0
    for index in range(size(own)):
        if items(own)[index] >= floor and get(m, slot_of(m, resource, me, items(own)[index])):
            start[count], count = items(own)[index], count + 1
    return as_tuple(start, count)


@cfunc
def _stock_on(m: Vm, resource: Word, handles: Word) -> Word:
    count: Word = 0
    for index in range(size(handles)):
        count = add(m, count, get(m, slot_of(m, resource, NONE, items(handles)[index])))
    return count


@native
def pay_at_once(m: Vm, me: Word, ways: Word) -> Word:
    if size(ways) != 1:
        return FALSE
    amounts = items(ways)[0]
    for index in range(size(amounts)):
        if lies_on_any_piece(m, item(items(amounts)[index], 0)):
            return FALSE
    for index in range(size(amounts)):
        pay(m, items(items(amounts)[index])[0], me, NONE, item(items(amounts)[index], 1))
    return TRUE
