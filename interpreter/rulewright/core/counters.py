"""Counts and changes what players hold, once it is known which resource and on which piece."""

from rulewright.core.bytecode import GameField, ResourceField
from rulewright.core.c import Truth, Word, Words, cfunc, inline, native
from rulewright.core.heap import allocate, as_tuple, pair, single
from rulewright.core.interpreter import call, watched
from rulewright.core.operators import add, subtract
from rulewright.core.reading import owner_of
from rulewright.core.vm import Vm, decode, get, look, put, resource_facts
from rulewright.core.words import NONE, fields, item, items, size
from rulewright.values.faults import Fault


@native
def gain(m: Vm, resource: Word, player: Word, piece: Word, count: Word) -> Word:
    count = room(m, resource, player, piece, count)
    if count > 0:
        change(m, resource, player, piece, count)
    return NONE


@native
def pay(m: Vm, resource: Word, player: Word, piece: Word, count: Word) -> Word:
    if count > 0:
        change(m, resource, player, piece, -count)
    return NONE


@native
@inline
def spendable(m: Vm, resource: Word, player: Word, piece: Word) -> Word:
    counter = resource_facts(m, resource)
    _look_at(m, counter, player)
    slot = item(counter[ResourceField.SLOTS], player) if piece == NONE else slot_of(m, resource, player, piece)
    return max(subtract(m, get(m, slot), counter[ResourceField.LEAST]), 0)


@native
def held(m: Vm, player: Word, resource: Word) -> Word:
    members = members_of(m, resource)
    count: Word = 0
    for index in range(size(members)):
        _look_at(m, resource_facts(m, items(members)[index]), player)
        count = add(m, count, watched(m, slot_of(m, items(members)[index], player, NONE)))
    return count


@cfunc
@inline
def _look_at(m: Vm, counter: Words, player: Word) -> None:
    if counter[ResourceField.VIEWERS] != NONE:
        look(m, item(counter[ResourceField.VIEWERS], player))


@cfunc
@inline
def members_of(m: Vm, resource: Word) -> Word:
    """For a wildcard, what it stands for; for any other resource, itself."""
    return resource_facts(m, resource)[ResourceField.MEMBERS]


@cfunc
@inline
def lies_on_any_piece(m: Vm, resource: Word) -> Truth:
    return resource_facts(m, resource)[ResourceField.PIECE_COLUMN] != NONE


@cfunc
@inline
def slot_of(m: Vm, resource: Word, player: Word, piece: Word) -> Word:
    """Where the count on a piece is; or with none, the player's count, which totals that on their pieces."""
    counter = resource_facts(m, resource)
    if piece == NONE:
        return item(counter[ResourceField.SLOTS], player)
    if not _can_lie_on(counter, piece):
        _raise_cannot_lie(m, resource)
    return counter[ResourceField.PIECE_COLUMN] + piece


@cfunc
def _raise_cannot_lie(m: Vm, resource: Word) -> None:
    raise Fault(f"`{decode(m, resource)}` cannot lie on this piece.", "A resource says where it lies with `lies_on`.")


@cfunc
@inline
def room(m: Vm, resource: Word, player: Word, piece: Word, wanted: Word) -> Word:
    """How much of `wanted` fits under the resource's ceilings."""
    return max(_headroom(m, resource, player, piece, wanted), 0)


@cfunc
def _headroom(m: Vm, resource: Word, player: Word, piece: Word, wanted: Word) -> Word:
    """The same, but below 0 if a ceiling has come down under what is held."""
    ceilings = resource_facts(m, resource)[ResourceField.CEILINGS]
    for index in range(size(ceilings)):
        ceiling = fields(items(ceilings)[index], 2)
        taken: Word = 0
        for member in range(size(ceiling[1])):
            taken = add(m, taken, get(m, slot_of(m, items(ceiling[1])[member], player, piece)))
        wanted = min(wanted, subtract(m, call(m, ceiling[0], 1 if piece == NONE else 2, player, piece), taken))
    return wanted


@cfunc
def change(m: Vm, resource: Word, player: Word, piece: Word, by: Word) -> None:
    _raise_by(m, slot_of(m, resource, player, piece), by)
    if piece != NONE and owner_of(m, piece) != NONE:
        _raise_by(m, slot_of(m, resource, owner_of(m, piece), NONE), by)


@cfunc
@inline
def _raise_by(m: Vm, slot: Word, by: Word) -> None:
    put(m, slot, add(m, get(m, slot), by))


@cfunc
def carriers(m: Vm, resource: Word, player: Word) -> Word:
    """The player's pieces on which the resource can lie."""
    counter = resource_facts(m, resource)
    start = allocate(m, counter[ResourceField.STOP] - counter[ResourceField.FIRST])
    count: Word = 0
    for piece in range(counter[ResourceField.FIRST], counter[ResourceField.STOP]):
        if owner_of(m, piece) == player:
            start[count], count = piece, count + 1
    return as_tuple(start, count)


@native
def set_counter(m: Vm, resource: Word, player: Word, piece: Word, count: Word) -> Word:
    counter, before = resource_facts(m, resource), get(m, slot_of(m, resource, player, piece))
    by = subtract(m, count, before)
    if not counter[ResourceField.HAS_SOFT_BOUNDS]:
        holder = player if piece == NONE or owner_of(m, piece) == NONE else owner_of(m, piece)
        by = max(_headroom(m, resource, holder, piece, by), subtract(m, counter[ResourceField.LEAST], before))
    if by:
        change(m, resource, player, piece, by)
    return NONE


@native
def set_owner(m: Vm, piece: Word, player: Word) -> Word:
    before, lying = owner_of(m, piece), m.game[GameField.LYING]
    if before == player:
        return NONE
    put(m, m.game[GameField.OWNER_COLUMN] + piece, player)
    for index in range(size(lying)):
        resource = items(lying)[index]
        if _can_lie_on(resource_facts(m, resource), piece):
            count = get(m, slot_of(m, resource, NONE, piece))
            if count and before != NONE:
                _raise_by(m, slot_of(m, resource, before, NONE), subtract(m, 0, count))
            if count and player != NONE:
                _raise_by(m, slot_of(m, resource, player, NONE), count)
    return NONE


@native
def resources_on(m: Vm, piece: Word) -> Word:
    lying = m.game[GameField.LYING_BY_NAME]
    start = allocate(m, size(lying))
    count: Word = 0
    for index in range(size(lying)):
        resource = items(lying)[index]
        if _can_lie_on(resource_facts(m, resource), piece) and (units := get(m, slot_of(m, resource, NONE, piece))) > 0:
            start[count], count = pair(m, resource, units), count + 1
    return single(m, as_tuple(start, count))


@cfunc
@inline
def _can_lie_on(counter: Words, piece: Word) -> Truth:
    return counter[ResourceField.FIRST] <= piece < counter[ResourceField.STOP]
