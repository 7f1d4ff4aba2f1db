"""A question's options before any is tried. Those that make no difference to a player are merged into one."""

from rulewright.core.bytecode import CHOICE, CONTEXT, PLAYER, Form, GameField, PieceField, PlaceField, PointField
from rulewright.core.c import NULL, Bits, Truth, Word, Words, cast, cfunc, inline
from rulewright.core.gathering import add_to, gathering_of, sort_by_keys
from rulewright.core.heap import allocate, as_tuple, copy_words, pair, triple, whole
from rulewright.core.interpreter import advance, call, call_on_frame
from rulewright.core.lists import distinct
from rulewright.core.mentions import mentions_in_plans, mentions_in_play
from rulewright.core.operators import concatenated
from rulewright.core.reading import place_of, seen_by
from rulewright.core.vm import DEAD_END, FRAME, OFFERING, Vm, get, piece_facts, place_facts, point_of, roll_back
from rulewright.core.words import (
    ANY_TIME,
    EMPTY,
    NONE,
    SYMBOLS,
    TRUE,
    contains,
    digest_of,
    folded,
    is_tuple,
    item,
    items,
    size,
)


@cfunc
@inline
def candidates(m: Vm, frame: Word) -> Word:
    return without_repeats(m, frame, as_listed(m, frame))


@cfunc
@inline
def as_listed(m: Vm, frame: Word) -> Word:
    point = point_of(m, frame)
    options = point[PointField.FIXED]
    options = worked_out(m, point[PointField.OPTIONS], frame, NONE) if options == EMPTY else options
    return EMPTY if m.stop else options


@cfunc
@inline
def worked_out(m: Vm, function: Word, frame: Word, argument: Word) -> Word:
    """By one of a question's functions. What abilities note for the log meanwhile is taken back."""
    written = m.written
    result = call_on_frame(m, function, frame, argument)
    roll_back(m, written)
    return result


@cfunc
def passes_the_check(m: Vm, frame: Word, option: Word) -> Truth:
    worked_out(m, point_of(m, frame)[PointField.CHECK], frame, option)
    if m.stop != DEAD_END:
        return not m.stop
    m.stop = 0
    return False


@cfunc
@inline
def without_repeats(m: Vm, frame: Word, options: Word) -> Word:
    point = point_of(m, frame)
    if point[PointField.IS_DISTINCT] or size(options) < 2 or point[PointField.WAITS_FOR] != CHOICE:
        return options
    if point[PointField.FORM] not in (Form.PIECE, Form.ACTION):
        return distinct(m, options)
    return options if _plainly_differ(m, point[PointField.FORM], options) else _merged(m, frame, options)


@cfunc
def _plainly_differ(m: Vm, form: Word, options: Word) -> Truth:
    """Usually an action's name, or a piece's component and place, tell it from all the others."""
    keys = allocate(m, size(options))
    sieve: Bits = 0
    for index in range(size(options)):
        key = items(options)[index]
        if form == Form.ACTION:
            key = item(key, 0)
        elif key != NONE:
            key = (piece_facts(m, key)[PieceField.COMPONENT] - SYMBOLS << 24) + place_of(m, key)
        bit: Bits = cast(Bits, 1) << (folded(0, key) >> 58)
        for earlier in range(index if sieve & bit else 0):
            if keys[earlier] == key:
                return False
        keys[index], sieve = key, sieve | bit
    return True


@cfunc
@inline
def _piece_in(form: Word, option: Word) -> Word:
    return item(option, 1) if form == Form.ACTION else option


@cfunc
def appearance(m: Vm, player: Word, form: Word, option: Word) -> Word:
    """A digest that is equal for the options that a player sees to be alike. Hidden pieces all differ."""
    piece = _piece_in(form, option) if form in (Form.PIECE, Form.ACTION) else NONE
    if (
        piece == NONE
        or not seen_by(m, piece) >> player & 1
        or place_facts(m, place_of(m, piece))[PlaceField.IS_ORDERED]
    ):
        return digest_of(option) >> 1  # without one of its bits, a digest is sure to be a number
    facts = piece_facts(m, piece)
    traits = facts[PieceField.TRAITS]
    digest = folded(folded(7, item(option, 0) if form == Form.ACTION else NONE), facts[PieceField.COMPONENT])
    for index in range(size(traits)):
        digest = folded(digest, digest_of(get(m, items(traits)[index])))
    return digest >> 1


@cfunc
def _merged(m: Vm, frame: Word, options: Word) -> Word:
    """Keep the first of each set of options that look alike.

    A copy that the rules have singled out stays apart, such as one that was picked a moment ago or whose ability has
    been used. It follows the ordinary copy. A copy that is in someone's secret plan does not stay apart, but gives
    way to one that is free.
    """
    form, count, looks = point_of(m, frame)[PointField.FORM], size(options), gathering_of(m, EMPTY)
    found, groups = allocate(m, count), allocate(m, count)
    for index in range(count):
        found[index] = items(options)[index]
        groups[index] = add_to(looks, appearance(m, item(frame, PLAYER), form, found[index]))
    sort_by_keys(m, found, groups, count)
    named: Words = NULL
    planned: Words = NULL
    kept: Word = 0
    start: Word = 0
    while start < count:
        stop = start + 1
        while stop < count and groups[stop] == groups[start]:
            stop += 1
        different: Word = 1
        piece = _piece_in(form, found[start]) if stop - start > 1 else NONE
        if piece != NONE and not piece_facts(m, piece)[PieceField.IS_INTERCHANGEABLE]:
            if named == NULL:
                named = mentions_in_play(m, frame)
                planned = NULL if m.game[GameField.OPENING_CHOOSERS] == NONE else mentions_in_plans(m, frame)
            different = _keep_singled_out(m, form, found + start, stop - start, named, planned)
        copy_words(found + kept, found + start, different)
        kept, start = kept + different, stop
    return as_tuple(found, kept)


@cfunc
def _keep_singled_out(m: Vm, form: Word, alike: Words, count: Word, named: Words, planned: Words) -> Word:
    """Bring one option for each way of being named to the front, the least named first. Gives their number."""
    keys, ways = allocate(m, count), gathering_of(m, EMPTY)
    if planned != NULL:
        for index in range(count):
            keys[index] = min(planned[2 * _piece_in(form, alike[index])], 1)
        sort_by_keys(m, alike, keys, count)
    for index in range(count):
        piece, kept = _piece_in(form, alike[index]), ways.count
        if add_to(ways, named[2 * piece + 1] >> 1) == kept:
            alike[kept], keys[kept] = alike[index], named[2 * piece]
    sort_by_keys(m, alike, keys, ways.count)
    return ways.count


# ---- Any-time actions


@cfunc
@inline
def is_any_time(option: Word) -> Truth:
    return is_tuple(option) and items(option)[0] == ANY_TIME


@cfunc
@inline
def is_free(point: Words, option: Word) -> Truth:
    """Whether the question is asked again after this option."""
    return is_any_time(option) or is_among(point[PointField.FREE], option)


@cfunc
@inline
def is_among(names: Word, action: Word) -> Truth:
    return names != EMPTY and contains(names, item(action, 0))


@cfunc
def with_any_time_actions(m: Vm, frame: Word) -> Word:
    """All the candidates of a question that is really asked. A trial does not count on the any-time actions."""
    own = candidates(m, frame)
    return concatenated(m, own, any_time_actions(m, frame, own))


@cfunc
def any_time_actions(m: Vm, frame: Word, own: Word) -> Word:
    """Those that stand beside a question's own candidates."""
    point = point_of(m, frame)
    if m.game[GameField.ANY_TIME] == NONE or point[PointField.WAITS_FOR] != CHOICE:
        return EMPTY
    is_a_decision = size(own) > 1 or point[PointField.IS_ALWAYS_ASKED] != 0
    if not is_a_decision or item(frame, PLAYER) >= m.game[GameField.PLAYERS] or point[PointField.IS_SIMULTANEOUS]:
        return EMPTY
    if contains(get(m, CONTEXT), m.game[GameField.IN_FREE_ACTION]):
        return EMPTY
    beside = candidates(m, offering_any_time_actions(m, frame))
    start = allocate(m, size(beside))
    count: Word = 0
    for index in range(size(beside)):
        action = items(beside)[index]
        if point[PointField.FORM] != Form.ACTION or not contains(own, action):
            start[count], count = triple(m, ANY_TIME, item(action, 0), item(action, 1)), count + 1
    return as_tuple(start, count)


@cfunc
@inline
def among_actions(m: Vm, options: Word, names: Word, is_wanted: Truth) -> Word:
    """The options that are actions of these names, or else those that are not."""
    if names == EMPTY:
        return EMPTY if is_wanted else options
    start = allocate(m, size(options))
    count: Word = 0
    for index in range(size(options)):
        if is_among(names, items(options)[index]) == is_wanted:
            start[count], count = items(options)[index], count + 1
    return as_tuple(start, count)


@cfunc
def offering_any_time_actions(m: Vm, frame: Word) -> Word:
    """The question that an any-time action really answers. It returns to the given one."""
    if frame == m.roots[FRAME] and m.roots[OFFERING] != NONE:
        return m.roots[OFFERING]
    player, resuming = item(frame, PLAYER), allocate(m, 4)
    resuming[0], resuming[1], resuming[2], resuming[3] = m.game[GameField.RESUMING], frame, TRUE, player
    offering = advance(m, call(m, m.game[GameField.ANY_TIME], 2, whole(resuming), player), False)
    if frame == m.roots[FRAME]:
        m.roots[OFFERING] = offering
    return offering


@cfunc
@inline
def as_action(m: Vm, any_time_action: Word) -> Word:
    return pair(m, item(any_time_action, 1), item(any_time_action, 2))
