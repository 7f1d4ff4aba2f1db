"""Counting and changing what players hold, once it is known which resource and on which piece."""

from rulewright.runtime.guards import bounded
from rulewright.runtime.machine import Machine
from rulewright.runtime.payment import Counter
from rulewright.runtime.signals import DeadEnd, Fault, Message
from rulewright.runtime.world import seats_of

_SMALL = 2**30


def slot_of(counter: Counter, player: int, piece: int | None) -> int:
    if piece is None:
        return counter.column + player
    if counter.piece_column is None or piece not in counter.holders:
        raise _cannot_lie(counter)
    return counter.piece_column + piece


def _cannot_lie(counter: Counter) -> Fault:
    return Fault(f"`{counter.id}` cannot lie on this piece.", "A resource says where it lies with `lies_on`.")


def spendable(machine: Machine, counter: Counter, player: int, piece: int | None) -> int:
    if counter.audience != "everyone":
        machine.look(seats_of(counter.audience, player, machine.world.everyone))
    spare: int = (
        machine.slots[counter.column + player if piece is None else slot_of(counter, player, piece)] - counter.least
    )
    return spare if spare > 0 else 0


def room(machine: Machine, counter: Counter, player: int, piece: int | None, wanted: int) -> int:
    """How much of `wanted` fits under the resource's ceilings."""
    slots = machine.slots
    for ceiling in counter.ceilings:
        taken = 0
        if piece is None:
            for member in ceiling.members:
                taken += slots[member.column + player]
            left = ceiling.limit(slots, machine, player) - taken
        else:
            if piece not in counter.holders:
                raise _cannot_lie(counter)
            for member in ceiling.members:
                taken += slots[member.piece_column + piece]  # type: ignore[operator]
            left = ceiling.limit(slots, machine, player, piece) - taken
        if left < wanted:
            wanted = left
    return wanted if wanted > 0 else 0


def change(machine: Machine, counter: Counter, player: int, piece: int | None, by: int) -> None:
    if not by:
        return
    slots = machine.slots
    slot = counter.column + player if piece is None else slot_of(counter, player, piece)
    count = slots[slot]
    machine.journal.append((slot, count))
    slots[slot] = count + by if by < 0 or count + by < _SMALL else bounded(count + by)
    if piece is not None and (owner := slots[machine.world.owner + piece]) is not None:
        machine.put(counter.column + owner, slots[counter.column + owner] + by)


def pieces_of(machine: Machine, counter: Counter, player: int) -> list[int]:
    """The player's pieces on which the resource can lie."""
    first = machine.world.owner
    holders = counter.holders
    owners = machine.slots[first + holders.start : first + holders.stop]
    found, at = [], -1
    for _ in range(owners.count(player)):
        at = owners.index(player, at + 1)
        found.append(holders.start + at)
    return found


def gain_plain(machine: Machine, counter: Counter, player: int, count: int) -> None:
    """`gain`, where the compiler knows that there is nothing to ask. Likewise the next two."""
    if counter.ceilings:
        count = room(machine, counter, player, None, count)
    if count > 0:
        slots, slot = machine.slots, counter.column + player
        machine.journal.append((slot, held := slots[slot]))
        slots[slot] = held + count if held + count < _SMALL else bounded(held + count)


def lose_plain(machine: Machine, counter: Counter, player: int, count: int) -> None:
    change(machine, counter, player, None, -min(max(count, 0), spendable(machine, counter, player, None)))


def pay_plain(machine: Machine, counter: Counter, player: int, count: int) -> None:
    held = spendable(machine, counter, player, None)
    if held < count:
        if not machine.mode.explains:
            raise DeadEnd
        raise DeadEnd(shortfall(counter, count, held))
    if count > 0:
        change(machine, counter, player, None, -count)


def shortfall(counter: Counter, count: int, held: int) -> Message:
    return (f"It takes {count} ", ("name", counter.id), f", and you have {max(held, 0)}.")


def set_on_piece(machine: Machine, counter: Counter, piece: int, count: int) -> None:
    change(machine, counter, 0, piece, count - machine.slots[slot_of(counter, 0, piece)])


def set_owner(machine: Machine, piece: int, player: int | None) -> None:
    """What lies on a piece changes hands with it."""
    slots, world = machine.slots, machine.world
    before = slots[world.owner + piece]
    if before == player:
        return
    machine.journal.append((world.owner + piece, before))
    slots[world.owner + piece] = player
    for counter in world.economy.lying:
        if piece in counter.holders and (count := slots[(counter.piece_column or 0) + piece]):
            if before is not None:
                machine.put(counter.column + before, slots[counter.column + before] - count)
            if player is not None:
                machine.put(counter.column + player, slots[counter.column + player] + count)
