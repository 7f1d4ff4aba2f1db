"""The primitives that read the table, and what may be hidden on it."""

from rulewright.core.bytecode import GameField, PieceField, PlaceField
from rulewright.core.c import Word, cfunc, inline, native
from rulewright.core.gathering import add_to, gathering_of, sort_by_keys
from rulewright.core.heap import allocate, as_tuple, copy_words
from rulewright.core.lists import distinct
from rulewright.core.operators import by_number, check_size
from rulewright.core.vm import Vm, get, look, piece_facts, place_facts, stack_up, unstacked
from rulewright.core.words import EMPTY, NONE, TRUE, is_tuple, items, size, truth


@cfunc
@inline
def place_of(m: Vm, piece: Word) -> Word:
    return get(m, m.game[GameField.PLACE_COLUMN] + piece)


@cfunc
@inline
def owner_of(m: Vm, piece: Word) -> Word:
    return get(m, m.game[GameField.OWNER_COLUMN] + piece)


@cfunc
@inline
def seen_by(m: Vm, piece: Word) -> Word:
    """A bit for each seat that knows what the piece is."""
    return get(m, m.game[GameField.SEEN_COLUMN] + piece)


@native
def peek(m: Vm, piece: Word) -> Word:
    look(m, seen_by(m, piece))
    return piece


@native
def peek_all(m: Vm, handles: Word) -> Word:
    for index in range(size(handles)):
        peek(m, items(handles)[index])
    return handles


@native
def component_of(m: Vm, piece: Word) -> Word:
    return piece_facts(m, peek(m, piece))[PieceField.COMPONENT]


@native
def secretly_read(m: Vm, base: Word, index: Word) -> Word:
    look(m, by_number(m, m.game[GameField.SECRET_SLOTS], base + index))
    return index


@native
def look_away(m: Vm) -> Word:
    observers, m.observers = m.observers, 0
    return observers


@native
def look_back(m: Vm, observers: Word) -> Word:
    m.observers = observers or m.observers
    return NONE


@native
def is_full(m: Vm, place: Word) -> Word:
    capacity = place_facts(m, place)[PlaceField.CAPACITY]
    return truth(capacity != NONE and size(get(m, place)) >= capacity)


@native
def cell(m: Vm, piece: Word) -> Word:
    place = place_of(m, piece)
    return NONE if place_facts(m, place)[PlaceField.BOARD] == NONE else place


@native
def mine(m: Vm, me: Word, handles: Word) -> Word:
    start = allocate(m, size(handles))
    count: Word = 0
    for index in range(size(handles)):
        piece = items(handles)[index]
        if piece != NONE and owner_of(m, piece) == me:
            start[count], count = piece, count + 1
    return as_tuple(start, count)


@native
def pieces(m: Vm, board: Word) -> Word:
    found = contents_of(m, get(m, board))
    return distinct(m, found) if m.game[GameField.HAS_SHAPES] else found


@native
def contents_of(m: Vm, places: Word) -> Word:
    first = m.stacked
    for index in range(size(places)):
        if is_tuple(pile := get(m, items(places)[index])):
            copy_words(stack_up(m, size(pile)), items(pile), size(pile))
            if m.stacked - first > m.piece_count and not m.game[GameField.HAS_SHAPES]:  # some place is listed twice
                check_size(m.stacked - first)
    return unstacked(m, first)


@native
def by_place(m: Vm, least: Word, stop: Word) -> Word:
    count = max(stop - least, 0)
    places, found = allocate(m, count), gathering_of(m, EMPTY)
    for index in range(count):
        places[index] = place_of(m, least + index)
    sort_by_keys(m, places, places, count)
    for index in range(count):
        pile = get(m, places[index]) if index == 0 or places[index] != places[index - 1] else EMPTY
        for inner in range(size(pile)):
            if least <= items(pile)[inner] < stop:
                add_to(found, items(pile)[inner])
    return found.as_list()


@native
def lying_at(m: Vm, place: Word, least: Word, stop: Word, by_handle: Word) -> Word:
    pile = EMPTY if place == NONE else get(m, place)
    start = allocate(m, size(pile))
    count: Word = 0
    for index in range(size(pile)):
        if least <= items(pile)[index] < stop:
            start[count], count = items(pile)[index], count + 1
    if by_handle == TRUE:
        sort_by_keys(m, start, start, count)
    return as_tuple(start, count)
