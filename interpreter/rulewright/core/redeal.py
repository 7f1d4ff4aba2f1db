"""Makes hidden pieces change places. All that is known of a hidden piece, such as its owner, stays with the place."""

from collections.abc import Callable
from typing import Any

from rulewright.core.bytecode import GameField, PieceField, PlaceField
from rulewright.core.c import NULL, Bits, Truth, Word, Words, cclass, cfunc, final, inline
from rulewright.core.chance import draw_below
from rulewright.core.gathering import add_to, gathering_of, sort_by_keys
from rulewright.core.heap import allocate, as_tuple, copy_words, move_up, resized, tuple_of
from rulewright.core.lists import distinct
from rulewright.core.reading import contents_of, owner_of, place_of, seen_by
from rulewright.core.steps import SOLUTIONS, stand_at
from rulewright.core.substitution import Substitution, in_frame, in_shown, in_value
from rulewright.core.vm import FRAME, LEGAL, Vm, decode, encode, get, piece_facts, place_facts, tell_watcher
from rulewright.core.words import EMPTY, NONE, are_equal, contains, fields, item, items, size


@cfunc
def lookalike_groups(m: Vm, seats: Word, keeps_kinds: Truth) -> list[list[int]]:
    """The pieces that none of these seats can tell apart, group by group, in the order of their places.

    With `keeps_kinds`, each subkind is a group of its own.
    """
    in_order, looks = _unseen_by_place(m, seats), gathering_of(m, EMPTY)
    groups: list[list[int]] = []
    for index in range(size(in_order)):
        piece = items(in_order)[index]
        facts, is_on_a_board = piece_facts(m, piece), place_facts(m, place_of(m, piece))[PlaceField.BOARD] != NONE
        if not (facts[PieceField.IS_SHAPED] and is_on_a_board):
            back = facts[PieceField.BACK] << 20 | _kind_shown(m, piece, keeps_kinds)
            group = add_to(looks, back << 24 | get(m, m.game[GameField.POOL_COLUMN] + piece) & 0xFFFFFF)
            if group == len(groups):
                groups.append([])
            groups[group].append(piece)
    return [alike for alike in groups if len(alike) > 1]


@cfunc
def _unseen_by_place(m: Vm, seats: Word) -> Word:
    places = gathering_of(m, EMPTY)
    for piece in range(m.piece_count):
        if not seen_by(m, piece) & seats:
            add_to(places, place_of(m, piece))
    sort_by_keys(m, places.values, places.values, places.count)
    lying = contents_of(m, places.as_list())
    lying = distinct(m, lying) if m.game[GameField.HAS_SHAPES] else lying
    start = allocate(m, size(lying))
    count: Word = 0
    for index in range(size(lying)):
        if not seen_by(m, items(lying)[index]) & seats:
            start[count], count = items(lying)[index], count + 1
    return as_tuple(start, count)


@cfunc
def _kind_shown(m: Vm, piece: Word, keeps_kinds: Truth) -> Word:
    """The number of the subkind that its place, what names it, or what lies on it shows; 0 if only its back does."""
    subkinds = piece_facts(m, piece)[PieceField.SUBKINDS]
    for index in range(size(subkinds)):
        subkind = fields(items(subkinds)[index], 3)
        kind, own, naming = subkind[0], subkind[1], subkind[2]
        is_shown: Truth = keeps_kinds or place_facts(m, place_of(m, piece))[PlaceField.HOLDS] == kind
        for inner in range(size(own)):
            is_shown |= not are_equal(get(m, items(own)[inner]), item(m.game[GameField.INITIAL], items(own)[inner]))
        for inner in range(size(naming)):
            is_shown |= get(m, items(naming)[inner]) == piece or contains(get(m, items(naming)[inner]), piece)
        if is_shown:
            return kind
    return 0


@final
@cclass
class Redeal(Substitution):
    vm: Vm
    drawn_owners: dict[int, int | None]

    def __init__(self, m: Vm, groups: list[list[int]], below: Callable[[int], int]) -> None:
        """`below` draws a number below the given one."""
        self.vm, self.drawn_owners = m, {}
        self.slot_count, self.piece_count = m.slot_count, m.piece_count
        self.new_slots, self.new_pieces = _counting(self.slot_count), _counting(self.piece_count)
        for group in groups:
            self._shuffle(encode(m, tuple(group)), encode(m, tuple(sorted(group))), below(2**64))
        for group in groups:
            self._draw_owners(group, below)

    @cfunc
    def _shuffle(self, group: Word, left: Word, key: Bits) -> None:
        columns = self.vm.game[GameField.PIECE_COLUMNS]
        for index in range(size(group)):
            rest, count = items(left) + index, size(left) - index
            drawn: Word = draw_below(key, count, count)
            old, new = items(group)[index], rest[drawn]
            move_up(rest, drawn)
            piece_facts(self.vm, old)
            self.new_pieces[old] = new
            for inner in range(size(columns)):
                column = fields(items(columns)[inner], 4)
                if column[0] <= old < column[1] and column[0] <= new < column[1]:
                    self._move_slot(column[2] + old, column[2] + new, column[3])

    @cfunc
    @inline
    def _move_slot(self, old: Word, new: Word, is_a_board: Word) -> None:
        self.new_slots[old] = new
        if is_a_board:
            cells, new_cells = place_facts(self.vm, old)[PlaceField.CELLS], place_facts(self.vm, new)[PlaceField.CELLS]
            for index in range(size(cells)):
                self.new_slots[items(cells)[index]] = item(new_cells, index)

    @cfunc
    def _draw_owners(self, group: list[int], below: Callable[[int], int]) -> None:
        """In a bag or a deck that nobody sees into, who owns a piece is part of the secret."""
        if _have_one_owner(self.vm, group):
            return
        owners: dict[int, int | None] = {}
        for piece in group:
            place = place_facts(self.vm, place_of(self.vm, piece))
            if not place[PlaceField.VIEWERS] and place[PlaceField.OWNER] == NONE:
                owners[piece] = decode(self.vm, owner_of(self.vm, piece))
        seats = set(owners.values())
        if len(owners) == len(group) and len(seats) > 1:
            self.drawn_owners |= owners
        elif len(seats) > 1:  # those that were drawn have lost theirs
            ordered = [None] * (None in seats) + sorted([seat for seat in seats if seat is not None])
            for piece in owners:
                self.drawn_owners[self.new_pieces[piece]] = ordered[below(len(ordered))]

    @property
    def owners(self) -> dict[int, int | None]:
        """Those that pieces are to be given once the redeal is done."""
        return self.drawn_owners

    def deal(self, twin: Vm, keeps_options: Truth = False) -> None:
        """Make the pieces change places in the slots and the frame of a machine of the same game."""
        shapes, before = twin.game[GameField.SLOT_SHAPES], allocate(twin, twin.slot_count)
        if twin.image is not self.vm.image:
            raise ValueError
        tell_watcher(twin)
        copy_words(before, twin.state, twin.slot_count)
        for slot in range(twin.slot_count):
            shape, value = items(shapes)[slot], before[slot]
            is_plain = shape == NONE or value == EMPTY
            twin.state[self.new_slots[slot]] = value if is_plain else in_value(twin, self, shape, value, 0)
        options = twin.roots[LEGAL]
        stand_at(twin, in_frame(twin, self, twin.roots[FRAME]))
        if keeps_options and options != NONE:  # but not their solutions, which hold frames of the other deal
            twin.roots[LEGAL] = tuple_of(twin, items(options), size(options))
            fields(twin.roots[LEGAL], SOLUTIONS + 1)[SOLUTIONS] = EMPTY

    def of_write(self, slot: Word, value: object) -> tuple[int, Any]:
        """A slot with its value, as they are after the redeal."""
        shape = item(self.vm.game[GameField.SLOT_SHAPES], slot)
        return self.new_slots[slot], decode(self.vm, in_value(self.vm, self, shape, encode(self.vm, value), 0))

    def of_frame(self, frame: object) -> Any:
        return decode(self.vm, in_frame(self.vm, self, encode(self.vm, frame)))

    def of_shown(self, form: object, value: object) -> Any:
        """For a value that is known by its format, such as a text or an answer."""
        return decode(self.vm, in_shown(self.vm, self, encode(self.vm, form), encode(self.vm, value), 0))


@cfunc
def _have_one_owner(m: Vm, group: list[int]) -> Truth:
    owner = owner_of(m, group[0])
    for piece in group:
        if owner_of(m, piece) != owner:
            return False
    return True


@cfunc
def _counting(count: Word) -> Words:
    numbers = resized(NULL, count + 1)
    for index in range(count):
        numbers[index] = index
    return numbers
