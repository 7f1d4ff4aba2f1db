"""Moving, showing and shuffling pieces: what `builtins/piece_verbs.py` declares."""

from rulewright.core.bytecode import BOX, CONTEXT, NOTE, GameField, Host, PieceField, PlaceField
from rulewright.core.c import Arguments, Truth, Word, Words, cfunc, declare, inline, native
from rulewright.core.counters import set_owner
from rulewright.core.gathering import add_to, gathering_of, has
from rulewright.core.heap import allocate, as_tuple, pair, triple
from rulewright.core.hosts import call_host
from rulewright.core.lists import smallest
from rulewright.core.operators import last, with_item, without_position
from rulewright.core.reading import owner_of, place_of, seen_by
from rulewright.core.vm import Vm, fails, get, piece_facts, place_facts, put
from rulewright.core.words import EMPTY, NONE, SHOWN, SHUFFLED, are_equal, index_in, item, items, size
from rulewright.values.faults import DeadEnd, Fault


@cfunc
def move_piece(m: Vm, piece: Word, target: Word, to_bottom: Truth, with_its_pile: Truth) -> Word:
    """`with_its_pile` is for whole piles that change places, so that nothing is mixed and there is always room."""
    if m.stop or piece == NONE or target == NONE:
        if fails(m):
            raise DeadEnd(("There is nothing to move." if piece == NONE else "There is nowhere to move it.",))
        return NONE
    there, given = place_facts(m, target), declare(Arguments)
    if not there[PlaceField.FIRST] <= piece < there[PlaceField.STOP]:
        raise Fault("This moves a piece to a place that does not hold pieces of its kind.", "See the place's `holds`.")
    _check_not_inside(m, piece, there)
    is_shaped, given[0], given[1] = piece_facts(m, piece)[PieceField.IS_SHAPED], piece, target
    if is_shaped:
        call_host(m, Host.LIFT, given, 1)
    source, capacity = place_of(m, piece), there[PlaceField.CAPACITY]
    if capacity != NONE and size(get(m, target)) >= capacity and source != target and not with_its_pile:
        if fails(m):
            raise DeadEnd((("place", target), " is full."))
        return NONE

    here = place_facts(m, source)
    put(m, source, _without_handle(m, get(m, source), piece))
    if get(m, source) == EMPTY and (board := here[PlaceField.BOARD]) != NONE:
        put(m, board, _without_handle(m, get(m, board), source))
    pile = get(m, target)
    put(m, target, with_item(m, pile, 0 if to_bottom else size(pile), piece))
    if pile == EMPTY and (board := there[PlaceField.BOARD]) != NONE:
        put(m, board, _with_cell(m, get(m, board), target))
    if is_shaped:
        call_host(m, Host.SPREAD, given, 2)

    if there[PlaceField.OWNER] != NONE:
        set_owner(m, piece, there[PlaceField.OWNER])
    if here[PlaceField.MIXES] and get(m, source) != EMPTY and not with_its_pile:
        if _in_plain_sight(m, piece, target) != m.everyone:
            _lose_track(m, with_item(m, get(m, source), 0, piece), here[PlaceField.VIEWERS])
    if there[PlaceField.VIEWERS] & ~seen_by(m, piece):
        _show(m, piece, _in_plain_sight(m, piece, target))
    # The log words the move from the state as this write leaves it.
    put(m, m.game[GameField.PLACE_COLUMN] + piece, target)
    if pile != EMPTY and there[PlaceField.MIXES] and not with_its_pile:
        _lose_track(m, get(m, target), there[PlaceField.VIEWERS])
    return NONE


@cfunc
@inline
def _without_handle(m: Vm, handles: Word, handle: Word) -> Word:
    """It is looked for from the top, which is where most pieces are taken from."""
    index = size(handles) - 1
    while index >= 0 and items(handles)[index] != handle:
        index -= 1
    return without_position(m, handles, index)


@cfunc
@inline
def _with_cell(m: Vm, cells: Word, new: Word) -> Word:
    index = size(cells)
    while index and items(cells)[index - 1] > new:
        index -= 1
    return with_item(m, cells, index, new)


@cfunc
@inline
def _check_not_inside(m: Vm, piece: Word, place: Words) -> None:
    for _ in range(m.piece_count):
        host = place[PlaceField.HOST]
        if host == NONE:
            break
        if host == piece:
            raise Fault("This moves a piece into a zone that it carries itself.")
        place = place_facts(m, place_of(m, host))


# ---- Who knows what


@cfunc
@inline
def _in_plain_sight(m: Vm, piece: Word, place: Word) -> Word:
    """The seats that see the piece just because it lies in this place."""
    viewers, by_owner = place_facts(m, place)[PlaceField.VIEWERS], piece_facts(m, piece)[PieceField.FACE_VIEWERS]
    if by_owner == NONE:
        return viewers
    return viewers & item(by_owner, 0 if owner_of(m, piece) == NONE else owner_of(m, piece) + 1)


@cfunc
def _show(m: Vm, piece: Word, viewers: Word) -> None:
    """A trial's own player learns nothing: otherwise the options on offer would give away a card not yet drawn."""
    new = viewers & ~seen_by(m, piece)
    if new & m.observers:
        m.trial_is_exact = False
        new &= ~m.observers
    if new:
        put(m, m.game[GameField.SEEN_COLUMN] + piece, seen_by(m, piece) | new)


@cfunc
def _lose_track(m: Vm, handles: Word, viewers: Word) -> None:
    """These pieces were together in a hand, so only those who can see into it still know which is which."""
    _pool_together(m, handles)
    for index in range(size(handles)):
        piece = items(handles)[index]
        if seen_by(m, piece) & ~viewers:
            put(m, m.game[GameField.SEEN_COLUMN] + piece, seen_by(m, piece) & viewers)


@cfunc
def _pool_together(m: Vm, handles: Word) -> None:
    """Put pieces in one pool, along with all those that a hidden one of them might be."""
    column, all_pieces = m.game[GameField.POOL_COLUMN], m.piece_count
    merged = gathering_of(m, EMPTY)
    for index in range(size(handles)):
        if seen_by(m, items(handles)[index]) != m.everyone:
            add_to(merged, get(m, column + items(handles)[index]))
    pool = smallest(m, merged.as_list()) if merged.count else _free_pool(m)
    for index in range(size(handles)):
        if get(m, column + items(handles)[index]) != pool:
            put(m, column + items(handles)[index], pool)
    for piece in range(all_pieces if merged.count > 1 else 0):
        if seen_by(m, piece) != m.everyone and get(m, column + piece) != pool and has(merged, get(m, column + piece)):
            put(m, column + piece, pool)


@cfunc
def _free_pool(m: Vm) -> Word:
    """The least number that no hidden piece has."""
    in_use = gathering_of(m, EMPTY)
    for piece in range(m.piece_count):
        if seen_by(m, piece) != m.everyone:
            add_to(in_use, get(m, m.game[GameField.POOL_COLUMN] + piece))
    pool: Word = 0
    while has(in_use, pool):
        pool += 1
    return pool


@native
def hide(m: Vm, piece: Word) -> Word:
    if piece != NONE and piece_facts(m, piece)[PieceField.IS_CONCEALABLE] and seen_by(m, piece):
        still_seen = _in_plain_sight(m, piece, place_of(m, piece))
        put(m, m.game[GameField.SEEN_COLUMN] + piece, seen_by(m, piece) & still_seen)
    return NONE


@native
def reveal(m: Vm, piece: Word) -> Word:
    return reveal_to(m, piece, NONE)


@native
def reveal_all(m: Vm, handles: Word) -> Word:
    for index in range(size(handles)):
        reveal(m, items(handles)[index])
    return NONE


@native
def reveal_to(m: Vm, piece: Word, player: Word) -> Word:
    if piece != NONE:
        _show(m, piece, m.everyone if player == NONE else 1 << player)
        put(m, NOTE, triple(m, SHOWN, piece, player))
    return NONE


@native
def reorder(m: Vm, zone: Word, handles: Word) -> Word:
    put(m, zone, handles)
    concealable = allocate(m, size(handles))
    count: Word = 0
    for index in range(size(handles)):
        if piece_facts(m, items(handles)[index])[PieceField.IS_CONCEALABLE]:
            concealable[count], count = items(handles)[index], count + 1
    _pool_together(m, as_tuple(concealable, count))
    for index in range(size(handles)):
        hide(m, items(handles)[index])
    put(m, NOTE, pair(m, SHUFFLED, zone))
    return NONE


# ---- The verbs that move


@native
def move(m: Vm, piece: Word, target: Word) -> Word:
    return move_piece(m, piece, target, False, False)


@native
def move_under(m: Vm, piece: Word, target: Word) -> Word:
    return move_piece(m, piece, target, True, False)


@native
def move_all(m: Vm, handles: Word, target: Word) -> Word:
    for index in range(size(handles)):
        move(m, items(handles)[index], target)
    return NONE


@native
def move_all_under(m: Vm, handles: Word, target: Word) -> Word:
    for index in range(size(handles) - 1, -1, -1):
        move_under(m, items(handles)[index], target)
    return NONE


@native
def draw(m: Vm, count: Word, source: Word, target: Word) -> Word:
    capacity = place_facts(m, target)[PlaceField.CAPACITY]
    if capacity != NONE:
        count = min(count, capacity - size(get(m, target)))
    for _ in range(min(count, size(get(m, source)))):
        move(m, last(m, get(m, source)), target)
    return NONE


@native
def recycle(m: Vm, discards: Word, source: Word) -> Word:
    return move_all(m, get(m, discards), source)


@native
def fill(m: Vm, places: Word, source: Word) -> Word:
    for index in range(size(places)):
        if get(m, items(places)[index]) == EMPTY:
            draw(m, 1, source, items(places)[index])
    return NONE


@native
def slide(m: Vm, cells: Word) -> Word:
    piles, context = allocate(m, size(cells)), get(m, CONTEXT)
    count: Word = 0
    has_gaps: Truth = False
    for index in range(size(cells)):
        if (pile := get(m, items(cells)[index])) != EMPTY:
            has_gaps = has_gaps or not are_equal(pile, get(m, items(cells)[count]))
            piles[count], count = pile, count + 1
    if has_gaps:
        put(m, CONTEXT, with_item(m, context, size(context), m.game[GameField.QUIET]))
        for index in range(count):
            move_all(m, piles[index], items(cells)[index])
        put(m, CONTEXT, context)
    return NONE


@native
def circulate(m: Vm, zones: Word) -> Word:
    count = size(zones)
    piles = allocate(m, count)
    for index in range(count):
        piles[index] = get(m, items(zones)[index])
    for index in range(count):
        for inner in range(size(piles[index])):
            move_piece(m, items(piles[index])[inner], items(zones)[(index + 1) % count], False, True)
    return NONE


@native
def remove(m: Vm, piece: Word) -> Word:
    if piece != NONE:
        set_owner(m, piece, NONE)
        move(m, piece, BOX)
    return NONE


@native
def remove_all(m: Vm, handles: Word) -> Word:
    for index in range(size(handles)):
        remove(m, items(handles)[index])
    return NONE


@native
def flip(m: Vm, piece: Word) -> Word:
    facts, given = piece_facts(m, piece), declare(Arguments)
    if facts[PieceField.FLIPS] == NONE:
        raise Fault("This piece cannot be flipped.", "Give its kind `faces`, or `flips: true`.")
    slot, values = item(facts[PieceField.FLIPS], 0), item(facts[PieceField.FLIPS], 1)
    put(m, slot, item(values, (index_in(values, get(m, slot)) + 1) % size(values)))
    given[0] = piece
    return call_host(m, Host.SETTLE, given, 1) if facts[PieceField.TURNS] else NONE


@native
def reset(m: Vm, least: Word, stop: Word, start: Word) -> Word:
    for slot in range(least, stop):
        if not are_equal(start, get(m, slot)):
            put(m, slot, start)
    return NONE
