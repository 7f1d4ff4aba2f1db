"""Moving, showing and shuffling pieces."""

from bisect import bisect
from collections.abc import Sequence

from rulewright.ir.primitives import primitive
from rulewright.runtime import tiles
from rulewright.runtime.exceptions import DeadEnd
from rulewright.runtime.machine import Machine
from rulewright.runtime.resources.counters import set_owner
from rulewright.runtime.static_tables import NOTE
from rulewright.values.audience import seats_of
from rulewright.values.faults import Fault


def move(
    machine: Machine, piece: int | None, target: int | None, to_bottom: bool = False, with_its_pile: bool = False
) -> None:
    """`with_its_pile` is for whole piles that change places, so that nothing is mixed and there is always room."""
    if piece is None or target is None:
        raise DeadEnd(("There is nothing to move." if piece is None else "There is nowhere to move it.",))
    slots, tables, journal = machine.slots, machine.tables, machine.journal
    first, stop, host, capacity, board, zone_owner, viewers = tables.move_targets[target]
    if not first <= piece < stop:
        raise Fault("This moves a piece to a place that does not hold pieces of its kind.", "See the place's `holds`.")
    if host is not None:
        _check_not_inside(machine, piece, target)
    if is_shaped := piece in tables.shaped:
        tiles.lift(machine, piece)
    place = tables.place + piece
    source = slots[place]
    if capacity is not None and len(slots[target]) >= capacity and source != target and not with_its_pile:
        raise DeadEnd((("place", target), " is full."))

    # This is the commonest change of all, so it keeps the journal itself.
    journal.append((source, pile := slots[source]))
    if pile[-1] != piece:
        at = pile.index(piece)
        slots[source] = pile[:at] + pile[at + 1 :]
    else:
        slots[source] = pile = pile[:-1]
        if not pile and (left := tables.board[source]) is not None:
            journal.append((left, cells := slots[left]))
            at = cells.index(source)
            slots[left] = cells[:at] + cells[at + 1 :]
    journal.append((target, pile := slots[target]))
    slots[target] = (piece, *pile) if to_bottom else pile + (piece,)  # noqa: RUF005 - twice as fast
    if not pile and board is not None:
        journal.append((board, cells := slots[board]))
        at = bisect(cells, target)
        slots[board] = cells[:at] + (target,) + cells[at:]  # noqa: RUF005

    if is_shaped:
        tiles.spread(machine, piece, target)
    if zone_owner is not None and slots[tables.owner + piece] != zone_owner:
        set_owner(machine, piece, zone_owner)
    if (
        source in tables.mixing
        and slots[source]
        and not with_its_pile
        and in_plain_sight(machine, piece, target) != tables.everyone
    ):
        _lose_track(machine, (piece, *slots[source]), tables.viewers[source])
    if viewers & ~slots[tables.seen + piece]:
        show(machine, piece, in_plain_sight(machine, piece, target))
    # The log words the move from the state as this write leaves it.
    journal.append((place, source))
    slots[place] = target
    if pile and target in tables.mixing and not with_its_pile:
        _lose_track(machine, slots[target], viewers)


def _lose_track(machine: Machine, pieces: Sequence[int], viewers: int) -> None:
    """These pieces were together in a hand, so only those who can see into it still know which is which."""
    slots, seen = machine.slots, machine.tables.seen
    _mix(machine, pieces)
    for piece in pieces:
        if slots[seen + piece] & ~viewers:
            machine.put(seen + piece, slots[seen + piece] & viewers)


def _mix(machine: Machine, pieces: Sequence[int]) -> None:
    """Put pieces in one pool, along with all those that a hidden one of them might be."""
    slots, tables = machine.slots, machine.tables
    pool, seen, everyone = tables.pool, tables.seen, tables.everyone
    merged = {slots[pool + piece] for piece in pieces if slots[seen + piece] != everyone}
    if len(merged) != 1:
        hidden = {one: slots[pool + one] for one in range(len(tables.faces)) if slots[seen + one] != everyone}
        pieces = [*pieces, *[one for one in hidden if hidden[one] in merged]]
        merged = merged or set(range(len(hidden) + 1)) - set(hidden.values())
    number = min(merged)
    for piece in pieces:
        if slots[pool + piece] != number:
            machine.put(pool + piece, number)


def _check_not_inside(machine: Machine, piece: int, place: int) -> None:
    while (host := machine.tables.host[place]) is not None:
        if host == piece:
            raise Fault("This moves a piece into a zone that it carries itself.")
        place = machine.slots[machine.tables.place + host]


def in_plain_sight(machine: Machine, piece: int, place: int) -> int:
    """The seats that see the piece just because it lies in this place."""
    tables = machine.tables
    face = tables.faces[piece]
    if face == "everyone":
        return tables.viewers[place]
    return tables.viewers[place] & seats_of(face, machine.slots[tables.owner + piece], tables.teams)


def show(machine: Machine, piece: int, viewers: int) -> None:
    """A trial's own player learns nothing: otherwise the options on offer would give away a card not yet drawn."""
    slot = machine.tables.seen + piece
    new = viewers & ~machine.slots[slot]
    if new & machine.mode.observers:
        machine.trial_is_exact = False
        new &= ~machine.mode.observers
    if new:
        machine.put(slot, machine.slots[slot] | new)


def forget(machine: Machine, piece: int) -> None:
    tables = machine.tables
    if tables.concealable[piece] and machine.slots[tables.seen + piece]:
        still_seen = in_plain_sight(machine, piece, machine.slots[tables.place + piece])
        machine.put(tables.seen + piece, machine.slots[tables.seen + piece] & still_seen)


@primitive()
def positions(items: Sequence[int]) -> Sequence[int]:
    """The outcomes of one draw of a shuffle."""
    return range(len(items))


@primitive()
def reorder(machine: Machine, zone: int, pieces: Sequence[int]) -> None:
    """The end of a shuffle."""
    machine.put(zone, pieces)
    _mix(machine, [piece for piece in pieces if machine.tables.concealable[piece]])
    for piece in pieces:
        forget(machine, piece)
    machine.put(NOTE, ("shuffled", zone))
