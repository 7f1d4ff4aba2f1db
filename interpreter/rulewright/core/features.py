"""Describes a position, as one seat knows it, by the *features* that a learning bot judges it by.

A feature is a few words, such as "this card, in that zone, is mine", and a `Vocabulary` numbers those that have come
up. Each belongs to one *source*, a slot or a piece, so a move changes only those of the sources that it wrote to.

A piece that the seat has seen only since it began to think is described as if it were still hidden. Otherwise a move
would be judged by the luck of the one deal in which it was tried.
"""

from typing import Any, Final

from rulewright.core.bytecode import (
    LOCALS,
    PARENT,
    PLAYER,
    POINT,
    Feature,
    GameField,
    PieceField,
    PlaceField,
    PointField,
    Reading,
    SightField,
    SourceField,
)
from rulewright.core.c import NULL, Bits, Truth, Word, Words, cast, cclass, cfunc, final, free, inline, memset
from rulewright.core.heap import WORD_BYTES, Heap, opened, resized
from rulewright.core.image import Image
from rulewright.core.reading import owner_of, place_of, seen_by
from rulewright.core.steps import PREVIOUS, WRITES
from rulewright.core.vm import FRAME, RECENT, Vm, decode, get, piece_facts, place_facts, point_of
from rulewright.core.words import EMPTY, FALSE, NONE, fields, folded, is_number, is_tuple, item, items, size

_EXACT_BELOW: Final = 32
_MOST_ITEMS_DESCRIBED: Final = 16


@final
@cclass
class Vocabulary(Heap):
    """It serves every machine of one game."""

    sights: Word
    """For each player, a record of `SightField`."""
    known: list[Any]
    """Each feature that has come up, as a tuple of a `Feature` and five details."""
    entries: Words
    """A hash table of pairs: a feature's digest, and one more than its number."""
    entry_words: Word

    def __init__(self, image: Image, sights: object) -> None:
        opened(self, 0, True)
        self.sights, self.known = image.encoded(self, sights, 0), []
        _rehash(self, 1024)

    def __dealloc__(self) -> None:
        free(self.entries)

    @property
    def features(self) -> list[Any]:
        return self.known


@cfunc
@inline
def _entry_at(vocabulary: Vocabulary, digest: Word) -> Words:
    mask = vocabulary.entry_words - 2
    index = digest & mask
    while vocabulary.entries[index + 1] and vocabulary.entries[index] != digest:
        index = index + 2 & mask
    return vocabulary.entries + index


@cfunc
def _rehash(vocabulary: Vocabulary, words: Word) -> None:
    old, old_words = vocabulary.entries, vocabulary.entry_words
    vocabulary.entries, vocabulary.entry_words = resized(NULL, words), words
    memset(vocabulary.entries, 0, words * WORD_BYTES)
    for index in range(0, old_words, 2):
        if old[index + 1]:
            entry = _entry_at(vocabulary, old[index])
            entry[0], entry[1] = old[index], old[index + 1]
    free(old)


@final
@cclass
class Description:
    """A list of features that is being made for one seat."""

    vocabulary: Vocabulary
    seat: Word
    sight: Words
    numbers: Words
    count: Word
    room: Word

    # A source is a slot's number, or a piece's after all of those.
    touched: Words
    touched_count: Word
    touched_in: Words
    """For each source, the last `edition` in which it was touched."""
    revealed_in: Words
    edition: Word

    def __dealloc__(self) -> None:
        free(self.numbers)
        free(self.touched)


@cfunc
def new_description(m: Vm, vocabulary: Vocabulary, seat: Word) -> Description:
    made: Description = Description.__new__(Description)
    sources = m.slot_count + m.piece_count
    made.vocabulary, made.seat, made.edition = vocabulary, seat, 1
    made.sight, made.touched = fields(item(vocabulary.sights, seat), SightField.SIZE), resized(NULL, 3 * sources)
    made.touched_in, made.revealed_in = made.touched + sources, made.touched + 2 * sources
    memset(made.touched_in, 0, 2 * sources * WORD_BYTES)
    return made


@cfunc
def mention(m: Vm, found: Description, sort: Word, a: Word, b: Word, c: Word, d: Word, e: Word) -> None:
    digest: Bits = folded(folded(folded(folded(folded(folded(0, sort + 1), a), b), c), d), e)
    vocabulary = found.vocabulary
    number = _entry_at(vocabulary, cast(Word, digest))[1]
    if not number:
        vocabulary.known.append((sort, decode(m, a), decode(m, b), decode(m, c), decode(m, d), decode(m, e)))
        number, entry = len(vocabulary.known), _entry_at(vocabulary, cast(Word, digest))
        entry[0], entry[1] = cast(Word, digest), number
        if 4 * number > vocabulary.entry_words:
            _rehash(vocabulary, 2 * vocabulary.entry_words)
    if found.count == found.room:
        found.numbers, found.room = resized(found.numbers, 2 * found.count + 256), 2 * found.count + 256
    found.numbers[found.count] = number - 1
    found.count += 1


@cfunc
def rounded(number: Word) -> Word:
    """To five binary digits, so that a large score does not need a feature for each of its values."""
    shift: Word = 0
    magnitude = -number if number < 0 else number
    while magnitude >> shift >= _EXACT_BELOW:
        shift += 1
    magnitude = magnitude >> shift << shift
    return -magnitude if number < 0 else magnitude


# ---- What a move has touched


@cfunc
def note_changes(m: Vm, found: Description, since: Word) -> None:
    """Find the sources that the steps after this one wrote to, and the pieces that were hidden at any time in them."""
    found.edition, found.touched_count = found.edition + 1, 0
    step, seen_column = m.roots[RECENT], m.game[GameField.SEEN_COLUMN]
    for _ in range(m.step_number - since):
        if step == NONE:
            break
        for index in range(WRITES, size(step), 2):
            slot = items(step)[index]
            source = _source_of(found, slot)
            if (piece := source[SourceField.PIECE]) != NONE:
                if slot == seen_column + piece and not items(step)[index + 1] >> found.seat & 1:
                    found.revealed_in[piece] = found.edition
                if _touches(found, m.slot_count + piece):
                    _touch_place(m, found, place_of(m, piece))
            elif source[SourceField.READING] == Reading.CELL:
                _touch_place(m, found, slot)
            elif source[SourceField.READING] != Reading.NOTHING:
                _touches(found, slot)
        step = items(step)[PREVIOUS]


@cfunc
@inline
def _touches(found: Description, source: Word) -> Truth:
    """True the first time."""
    if found.touched_in[source] == found.edition:
        return False
    found.touched_in[source], found.touched[found.touched_count] = found.edition, source
    found.touched_count += 1
    return True


@cfunc
def _touch_place(m: Vm, found: Description, place: Word) -> None:
    """Two pieces side by side are a feature of the earlier of their cells."""
    if _source_of(found, place)[SourceField.READING] == Reading.CELL:
        _touches(found, place)
        neighbours = place_facts(m, place)[PlaceField.NEIGHBOURS]
        for index in range(size(neighbours)):
            if items(neighbours)[index] < place:
                _touches(found, items(neighbours)[index])


@cfunc
@inline
def _source_of(found: Description, slot: Word) -> Words:
    return items(item(found.sight[SightField.SLOTS], slot))


# ---- Describing


@cfunc
def describe_table(m: Vm, found: Description) -> None:
    described = found.sight[SightField.DESCRIBED]
    for index in range(size(described)):
        if get(m, items(described)[index]) != EMPTY:
            _describe_slot(m, found, items(described)[index])
    for piece in range(m.piece_count):
        _describe_piece(m, found, piece)


@cfunc
def describe_touched(m: Vm, found: Description) -> None:
    for index in range(found.touched_count):
        if found.touched[index] < m.slot_count:
            _describe_slot(m, found, found.touched[index])
        else:
            _describe_piece(m, found, found.touched[index] - m.slot_count)


@cfunc
def describe_moment(m: Vm, found: Description) -> None:
    """Who is asked what, and how far each running loop has got. The rounds of a game are often only such a loop."""
    frame = m.roots[FRAME]
    mention(m, found, Feature.QUESTION, item(frame, POINT), _relation(found, item(frame, PLAYER)), 0, 0, 0)
    while frame != NONE:
        counters = point_of(m, frame)[PointField.COUNTERS]
        for index in range(size(counters)):
            count = rounded(item(frame, LOCALS + item(items(counters)[index], 0)))
            mention(m, found, Feature.LOOP, item(items(counters)[index], 1), count, 0, 0, 0)
        frame = item(frame, PARENT)


@cfunc
@inline
def _relation(found: Description, seat: Word) -> Word:
    return 0 if seat == NONE else item(found.sight[SightField.RELATIONS], seat)


@cfunc
@inline
def _is_known(m: Vm, found: Description, piece: Word) -> Truth:
    return seen_by(m, piece) >> found.seat & 1 != 0 and found.revealed_in[piece] != found.edition


@cfunc
def _describe_piece(m: Vm, found: Description, piece: Word) -> None:
    place, whose, is_known = place_of(m, piece), _relation(found, owner_of(m, piece)), _is_known(m, found, piece)
    where, facts = _source_of(found, place), piece_facts(m, piece)
    component, zone = facts[PieceField.COMPONENT], where[SourceField.NAME]
    # What lies untouched in its supply goes without saying.
    if whose or (is_known and place != item(m.game[GameField.INITIAL], m.game[GameField.PLACE_COLUMN] + piece)):
        mention(m, found, Feature.PIECE, component, whose, zone if is_known else NONE, 0, 0)
        if is_known and where[SourceField.SITE] != NONE:
            look = item(found.sight[SightField.LOOKS], piece)
            mention(m, found, Feature.SITE, look, whose, where[SourceField.SITE], 0, 0)
    traits = facts[PieceField.TRAITS]
    for index in range(size(traits)):
        source, value = _source_of(found, items(traits)[index]), get(m, items(traits)[index])
        if source[SourceField.READING] != Reading.NOTHING and not _says_nothing(source, value):
            name, reading = source[SourceField.NAME], _read_as(m, found, source[SourceField.READING], value)
            mention(m, found, Feature.TRAIT, name, reading, component if is_known else NONE, whose, zone)


@cfunc
def _describe_slot(m: Vm, found: Description, slot: Word) -> None:
    source, value = _source_of(found, slot), get(m, slot)
    reading, name = source[SourceField.READING], source[SourceField.NAME]
    if _says_nothing(source, value):
        return
    if reading == Reading.CELL:
        _describe_neighbours(m, found, slot, name)
    elif not is_tuple(value):
        mention(m, found, Feature.VALUE, name, _read_as(m, found, reading, value), 0, 0, 0)
    else:
        mention(m, found, Feature.LENGTH, name, rounded(size(value)), 0, 0, 0)
        for index in range(min(size(value), _MOST_ITEMS_DESCRIBED) if reading != Reading.LENGTH else 0):
            mention(m, found, Feature.VALUE, name, _read_as(m, found, reading, items(value)[index]), 0, 0, 0)


@cfunc
def _describe_neighbours(m: Vm, found: Description, cell: Word, board: Word) -> None:
    piece, neighbours = _known_top(m, found, cell), place_facts(m, cell)[PlaceField.NEIGHBOURS]
    for index in range(size(neighbours) if piece != NONE else 0):
        if items(neighbours)[index] > cell and (other := _known_top(m, found, items(neighbours)[index])) != NONE:
            looks = found.sight[SightField.LOOKS]
            whose, whose_other = _relation(found, owner_of(m, piece)), _relation(found, owner_of(m, other))
            mention(m, found, Feature.PAIR, board, item(looks, piece), whose, item(looks, other), whose_other)


@cfunc
@inline
def _known_top(m: Vm, found: Description, cell: Word) -> Word:
    pile = get(m, cell)
    return items(pile)[size(pile) - 1] if is_tuple(pile) and _is_known(m, found, items(pile)[size(pile) - 1]) else NONE


@cfunc
@inline
def _says_nothing(source: Words, value: Word) -> Truth:
    return value in (NONE, EMPTY, FALSE) or (value == 0 and source[SourceField.READING] == Reading.PLAIN)


@cfunc
def _read_as(m: Vm, found: Description, reading: Word, value: Word) -> Word:
    """In terms that mean the same for every seat and in every game."""
    if not is_number(value):
        return rounded(size(value)) if is_tuple(value) else value
    if reading == Reading.PLAYER:
        return _relation(found, value)
    if reading == Reading.PIECE:
        return piece_facts(m, value)[PieceField.COMPONENT] if seen_by(m, value) >> found.seat & 1 else NONE
    if reading == Reading.PLACE:
        where = _source_of(found, value)
        return where[SourceField.NAME] if where[SourceField.SITE] == NONE else where[SourceField.SITE]
    return rounded(value)
