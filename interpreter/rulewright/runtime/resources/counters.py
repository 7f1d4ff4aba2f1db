"""Counts and changes what players hold, once it is known which resource and on which piece."""

from rulewright.ir.primitives import primitive
from rulewright.runtime.economy import Counter
from rulewright.runtime.machine import Machine
from rulewright.values.audience import seats_of
from rulewright.values.bundles import Amounts
from rulewright.values.faults import Fault, bounded

Progress = tuple[Amounts, int]
"""The amounts that are still to be gained or paid, and the first member of a wildcard, or the first piece, that is
still allowed for the first of them. Picks come in the declared order, so each result is reached in only one way."""


@primitive()
def gain(machine: Machine, resource: str, player: int, piece: int | None, count: int) -> None:
    """Add as much of the count as fits."""
    counter = machine.tables.economy.counters[resource]
    if counter.ceilings:
        count = room(machine, counter, player, piece, count)
    if count > 0:
        change(machine, counter, player, piece, count)


@primitive()
def pay(machine: Machine, resource: str, player: int, piece: int | None, count: int) -> None:
    """Take away a count that is at most what is `spendable`."""
    if count > 0:
        change(machine, machine.tables.economy.counters[resource], player, piece, -count)


@primitive()
def spendable(machine: Machine, resource: str, player: int, piece: int | None) -> int:
    counter = machine.tables.economy.counters[resource]
    if counter.audience != "everyone":
        machine.look(seats_of(counter.audience, player, machine.tables.teams))
    spare: int = machine.slots[counter.slots[player] if piece is None else slot_on(counter, piece)] - counter.least
    return spare if spare > 0 else 0


def slot_on(counter: Counter, piece: int) -> int:
    if counter.piece_column is None or piece not in counter.holders:
        raise Fault(f"`{counter.id}` cannot lie on this piece.", "A resource says where it lies with `lies_on`.")
    return counter.piece_column + piece


def room(machine: Machine, counter: Counter, player: int, piece: int | None, wanted: int) -> int:
    """How much of `wanted` fits under the resource's ceilings."""
    return max(_headroom(machine, counter, player, piece, wanted), 0)


def _headroom(machine: Machine, counter: Counter, player: int, piece: int | None, wanted: int) -> int:
    """The same, but below 0 if a ceiling has come down under what is held."""
    slots = machine.slots
    for ceiling in counter.ceilings:
        taken, limit = 0, machine.callbacks[ceiling.callback]
        for member in ceiling.members:
            taken += slots[member.slots[player] if piece is None else slot_on(member, piece)]
        left = (limit(slots, machine, player) if piece is None else limit(slots, machine, player, piece)) - taken
        if left < wanted:
            wanted = left
    return wanted


def change(machine: Machine, counter: Counter, player: int, piece: int | None, by: int) -> None:
    slots = machine.slots
    slot = counter.slots[player] if piece is None else slot_on(counter, piece)
    machine.journal.append((slot, count := slots[slot]))
    slots[slot] = count + by if by < 0 else bounded(count + by)
    if piece is not None and (owner := slots[machine.tables.owner + piece]) is not None:
        machine.put(counter.slots[owner], slots[counter.slots[owner]] + by)


def after_one_unit(progress: Progress, floor: int) -> Progress:
    (name, count), *later = progress[0]
    return (tuple(later), 0) if count == 1 else (((name, count - 1), *later), floor)


def pieces_of(machine: Machine, counter: Counter, player: int) -> list[int]:
    """The player's pieces on which the resource can lie."""
    column, holders = machine.tables.owner, counter.holders
    owners = machine.slots[column + holders.start : column + holders.stop]
    found, at = [], -1
    for _ in range(owners.count(player)):
        at = owners.index(player, at + 1)
        found.append(holders.start + at)
    return found


@primitive()
def set_counter(machine: Machine, resource: str, player: int, piece: int | None, count: int) -> None:
    """`=`, `+=` and `-=`. The count is brought within the resource's bounds, unless those are soft."""
    counter, slots = machine.tables.economy.counters[resource], machine.slots
    held = slots[counter.slots[player] if piece is None else slot_on(counter, piece)]
    by = count - held
    if not counter.has_soft_bounds:
        owner = None if piece is None else slots[machine.tables.owner + piece]
        by = max(_headroom(machine, counter, player if owner is None else owner, piece, by), counter.least - held)
    if by:
        change(machine, counter, player, piece, by)


@primitive()
def set_owner(machine: Machine, piece: int, player: int | None) -> None:
    """What lies on a piece changes hands with it."""
    slots, tables = machine.slots, machine.tables
    before = slots[tables.owner + piece]
    if before == player:
        return
    machine.put(tables.owner + piece, player)
    for counter in tables.economy.lying:
        if piece in counter.holders and (count := slots[slot_on(counter, piece)]):
            if before is not None:
                machine.put(counter.slots[before], slots[counter.slots[before]] - count)
            if player is not None:
                machine.put(counter.slots[player], slots[counter.slots[player]] + count)
