"""Counts what the players do in one game, as it is played, for the lab. Counting changes no game."""

from typing import Any, Final

from rulewright.core.bytecode import PLAYER, TURN, Form, GameField, PieceField, PlaceField, PointField
from rulewright.core.c import NULL, Word, Words, cclass, cfunc, final, free, inline, memset
from rulewright.core.gathering import add_to, gathering_of, has
from rulewright.core.heap import WORD_BYTES, resized
from rulewright.core.options import as_action, is_any_time, with_any_time_actions
from rulewright.core.trails import span_of_frame
from rulewright.core.trials import solution_for
from rulewright.core.vm import FRAME, Vm, decode, piece_facts, place_facts, point_of, refuel, roll_back
from rulewright.core.words import EMPTY, NONE, item, items, size
from rulewright.values.faults import DeadEnd, Fault

# What is noted for each seat and piece. A *time* is one more than how many choices had been made, or 0 for never.
_TAKEN_AT: Final = 0
"""The time at which it first came into the player's zones or ownership."""
_PICKED_AT: Final = 1
_TIMES_PICKED: Final = 2
_NOTES: Final = 3


@final
@cclass
class PlayCounts:
    """What the players did in one game. What every game counts is kept in words, since Python's objects are slow."""

    players: Word
    cards: tuple[tuple[str, str, bool], ...]
    """For each piece, the ids of its kind and its component, and whether to pick it is to take it."""
    notes: Words
    turn_count: Word
    steps: Words
    choice_count: Word
    room: Word
    offered: dict[tuple[int, str], int]
    acted: dict[tuple[int, str], int]
    branched: dict[tuple[int, Any, str], int]
    listed: set[str]

    def __init__(self, players: Word, cards: tuple[tuple[str, str, bool], ...]) -> None:
        self.players, self.cards = players, cards
        self.offered, self.acted, self.branched, self.listed = {}, {}, {}, set()
        self.notes = resized(NULL, players * len(cards) * _NOTES + 1)
        memset(self.notes, 0, players * len(cards) * _NOTES * WORD_BYTES)

    def __dealloc__(self) -> None:
        free(self.notes)
        free(self.steps)

    @property
    def turns(self) -> int:
        return self.turn_count

    @property
    def choices(self) -> int:
        """Those of the players, also where there was only one option."""
        return self.choice_count

    @property
    def offers(self) -> dict[tuple[int, str], int]:
        """By seat and card, the choices in which it was a legal option."""
        return self.offered

    @property
    def actions(self) -> dict[tuple[int, str], int]:
        return self.acted

    @property
    def branches(self) -> dict[tuple[int, Any, str], int]:
        """By seat, the span of the `choose one of`, and its option."""
        return self.branched

    @property
    def menu(self) -> set[str]:
        """The actions that were ever on a player's list, whether or not they could be done."""
        return self.listed

    def steps_before(self, choice: Word) -> int:
        if not 0 <= choice < self.choice_count:
            raise IndexError
        return self.steps[choice]

    def hands(self) -> list[dict[str, dict[str, int]]]:
        """By seat, kind and card: how many choices had been made when that player first took it."""
        found = []
        for seat in range(self.players):
            hand: dict[str, dict[str, int]] = {}
            for piece in range(len(self.cards)):
                notes = _notes_on(self, seat, piece)
                time = notes[_TAKEN_AT]
                if notes[_PICKED_AT] and self.cards[piece][2] and not 0 < time < notes[_PICKED_AT]:
                    time = notes[_PICKED_AT]
                if time:
                    kind, card, _ = self.cards[piece]
                    if kind not in hand:
                        hand[kind] = {}
                    taken: dict[str, int] = hand[kind]
                    if taken.setdefault(card, time - 1) >= time:
                        taken[card] = time - 1
            found.append(hand)
        return found

    def used(self) -> set[str]:
        """The cards that anyone picked or took."""
        found = set()
        for piece in range(len(self.cards)):
            for seat in range(self.players):
                notes = _notes_on(self, seat, piece)
                if notes[_TAKEN_AT] or notes[_PICKED_AT]:
                    found.add(self.cards[piece][1])
        return found

    def picks(self) -> dict[tuple[int, str], int]:
        """By seat and card."""
        found: dict[tuple[int, str], int] = {}
        for seat in range(self.players):
            for piece in range(len(self.cards)):
                if times := _notes_on(self, seat, piece)[_TIMES_PICKED]:
                    key = seat, self.cards[piece][1]
                    found[key] = found.get(key, 0) + times
        return found


@cfunc
@inline
def _notes_on(counts: PlayCounts, seat: Word, piece: Word) -> Words:
    if not (0 <= seat < counts.players and 0 <= piece < len(counts.cards)):
        raise IndexError
    return counts.notes + (piece * counts.players + seat) * _NOTES


@final
@cclass
class Counting:
    counts: PlayCounts
    followed: Any
    """The ids of the only cards whose offers are counted, since finding the legal options is slow. With None, all are,
    and so are actions and branches."""


@cfunc
def count_choice(m: Vm, counting: Counting, answer: Word) -> None:
    """Before a player's answer."""
    counts, frame = counting.counts, m.roots[FRAME]
    form, seat = point_of(m, frame)[PointField.FORM], item(frame, PLAYER)
    if counts.choice_count == counts.room:
        counts.steps, counts.room = resized(counts.steps, 2 * counts.room + 512), 2 * counts.room + 512
    counts.steps[counts.choice_count] = m.step_number
    counts.choice_count += 1
    if counting.followed is None and (form == Form.ACTION or m.game[GameField.ANY_TIME] != NONE):
        options = with_any_time_actions(m, frame)
        for index in range(size(options)):
            if form == Form.ACTION or is_any_time(items(options)[index]):
                counts.listed.add(_name_of(m, items(options)[index]))
    if form == Form.ACTION or is_any_time(answer):
        if counting.followed is None:
            _count(counts.acted, (seat, _name_of(m, answer)))
    elif form == Form.BRANCH and answer != NONE and counting.followed is None:
        _count(counts.branched, (seat, span_of_frame(m, frame), decode(m, answer)))
    elif form == Form.PIECE:
        if counting.followed is None or len(counting.followed) > 0:
            _count_offers(m, counting, seat, answer)
        if answer != NONE:
            notes = _notes_on(counts, seat, answer)
            notes[_PICKED_AT] = notes[_PICKED_AT] or counts.choice_count + 1
            notes[_TIMES_PICKED] += 1


@cfunc
def _count_offers(m: Vm, counting: Counting, seat: Word, picked: Word) -> None:
    frame, offered = m.roots[FRAME], gathering_of(m, EMPTY)
    try:
        options = with_any_time_actions(m, frame)
        for index in range(-1, size(options)):
            piece = picked if index < 0 else items(options)[index]
            if piece == NONE or is_any_time(piece) or has(offered, piece_facts(m, piece)[PieceField.COMPONENT]):
                continue
            if counting.followed is None or _card_of(m, piece) in counting.followed:
                refuel(m)
                if index < 0 or solution_for(m, frame, piece, NONE, 0, NONE) != NONE:
                    add_to(offered, piece_facts(m, piece)[PieceField.COMPONENT])
    except (DeadEnd, Fault):  # a playout never tried the other options, so a fault in one is no fault of this game
        m.depth, m.stop = 0, 0
        roll_back(m, 0)
    for index in range(offered.count):
        _count(counting.counts.offered, (seat, decode(m, offered.values[index])))


@cfunc
def count_writes(m: Vm, counting: Counting) -> None:
    """At the end of a step. A value that a slot has had in it is either in the journal, or still in the slot."""
    counts, places, owners = counting.counts, m.game[GameField.PLACE_COLUMN], m.game[GameField.OWNER_COLUMN]
    count = m.piece_count
    for index in range(0, m.written, 2):
        slot, before = m.journal[index], m.journal[index + 1]
        if 0 <= slot - places < count or 0 <= slot - owners < count:
            _note_holder(m, counts, slot, before)
            _note_holder(m, counts, slot, m.state[slot])
        elif slot == TURN and before == NONE and _value_after(m, index) != NONE:
            counts.turn_count += 1


@cfunc
def _note_holder(m: Vm, counts: PlayCounts, slot: Word, value: Word) -> None:
    """For a piece's place or owner. What goes back to where it started, as between the games of a campaign, is not
    taken."""
    if value == NONE or value == item(m.game[GameField.INITIAL], slot):
        return
    piece, seat = slot - m.game[GameField.OWNER_COLUMN], value
    if not 0 <= piece < m.piece_count:
        piece, seat = slot - m.game[GameField.PLACE_COLUMN], place_facts(m, value)[PlaceField.OWNER]
    if seat != NONE and seat < counts.players:
        notes = _notes_on(counts, seat, piece)
        notes[_TAKEN_AT] = notes[_TAKEN_AT] or counts.choice_count + 1


@cfunc
def _value_after(m: Vm, index: Word) -> Word:
    """The journal has the value before each write, so this shows at the slot's next one."""
    for later in range(index + 2, m.written, 2):
        if m.journal[later] == m.journal[index]:
            return m.journal[later + 1]
    return m.state[m.journal[index]]


@cfunc
def _name_of(m: Vm, action: Word) -> Any:
    return decode(m, item(as_action(m, action) if is_any_time(action) else action, 0))


@cfunc
def _card_of(m: Vm, piece: Word) -> Any:
    return decode(m, piece_facts(m, piece)[PieceField.COMPONENT])


@cfunc
def _count(counts: dict[Any, int], key: object) -> None:
    counts[key] = counts.get(key, 0) + 1
