"""Counts what the players do in one game, as it is played, for the lab. Counting changes no game."""

from typing import Any

from rulewright.core.bytecode import PLAYER, TURN, Form, GameField, PieceField, PlaceField, PointField
from rulewright.core.c import Word, cclass, cfunc, final
from rulewright.core.gathering import add_to, gathering_of, has
from rulewright.core.options import as_action, is_any_time, with_any_time_actions
from rulewright.core.trails import span_of_frame
from rulewright.core.trials import solution_for
from rulewright.core.vm import FRAME, Vm, decode, piece_facts, place_facts, point_of, refuel, roll_back
from rulewright.core.words import EMPTY, NONE, item, items, size
from rulewright.values.faults import DeadEnd, Fault
from rulewright.values.play_counts import PlayCounts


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
    counts.choices.append(m.step_number)
    if counting.followed is None and (form == Form.ACTION or m.game[GameField.ANY_TIME] != NONE):
        options = with_any_time_actions(m, frame)
        for index in range(size(options)):
            if form == Form.ACTION or is_any_time(items(options)[index]):
                counts.menu.add(_name_of(m, items(options)[index]))
    if form == Form.ACTION or is_any_time(answer):
        if counting.followed is None:
            _count(counts.actions, (seat, _name_of(m, answer)))
    elif form == Form.BRANCH and answer != NONE and counting.followed is None:
        _count(counts.branches, (seat, span_of_frame(m, frame), decode(m, answer)))
    elif form == Form.PIECE:
        if counting.followed is None or len(counting.followed) > 0:
            _count_offers(m, counting, seat, answer)
        if answer != NONE:
            _count(counts.picks, (seat, _card_of(m, answer)))
            counts.first_picks.setdefault((seat, answer), len(counts.choices))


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
        _count(counting.counts.offers, (seat, decode(m, offered.values[index])))


@cfunc
def count_writes(m: Vm, counting: Counting) -> None:
    """At the end of a step. What goes back to where it started, as between the games of a campaign, is not taken."""
    places, owners = m.game[GameField.PLACE_COLUMN], m.game[GameField.OWNER_COLUMN]
    count = m.piece_count
    for index in range(0, m.written, 2):
        slot, before = m.journal[index], m.journal[index + 1]
        is_move, is_handover = 0 <= slot - places < count, 0 <= slot - owners < count
        if not (is_move or is_handover or slot == TURN) or (after := _value_after(m, index)) in (before, NONE):
            continue
        if slot == TURN:
            counting.counts.turns += before == NONE
        elif after != item(m.game[GameField.INITIAL], slot):
            seat = place_facts(m, after)[PlaceField.OWNER] if is_move else after
            if seat != NONE and seat < m.game[GameField.PLAYERS]:
                card = _card_of(m, slot - (places if is_move else owners))
                counting.counts.taken.setdefault((seat, card), len(counting.counts.choices))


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
