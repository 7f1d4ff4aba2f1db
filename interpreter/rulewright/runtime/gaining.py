"""The questions of `gain`: which alternative, which resource for a wildcard, and onto which piece.

This is written as frames, as compiled rules are, so a game can be copied or saved between any two of its questions.
A frame's locals here are the amounts still to gain, the piece named by `on`, and the first member of the wildcard
that is still allowed: picks come in the declared order, so that each result is reached in only one way.
"""

from collections.abc import Sequence

from rulewright.runtime import holdings
from rulewright.runtime.bundles import Amounts, Bundle
from rulewright.runtime.frames import CHOICE, RISKY, Frame, Point, QuestionSpec, Slots
from rulewright.runtime.machine import Machine
from rulewright.runtime.payment import Counter
from rulewright.runtime.signals import Message


def gain(machine: Machine, parent: Frame, me: int, bundle: Bundle, piece: int | None = None) -> Frame:
    if len(bundle) > 1:
        return (_WHICH_ALTERNATIVE, parent, parent[RISKY], me, bundle, piece)
    if piece is None and (plain := machine.world.economy.plain_amounts[bundle[0]]) is not None:
        for counter, count in plain:
            holdings.gain_plain(machine, counter, me, count)
        return parent
    return _go_on(machine, parent, me, bundle[0], piece, 0)


def _go_on(machine: Machine, parent: Frame, me: int, todo: Amounts, piece: int | None, floor: int) -> Frame:
    while todo:
        name, count = todo[0]
        members = machine.world.economy.members[name]
        if len(members) > 1:
            if _fitting(machine, members[floor:], me, piece):
                return (_WHICH_RESOURCE, parent, parent[RISKY], me, todo, piece, floor)
        elif members[0].piece_column is None and piece is None:
            holdings.gain_plain(machine, members[0], me, count)
        elif piece is not None:
            holdings.change(machine, members[0], me, piece, holdings.room(machine, members[0], me, piece, count))
        elif _with_room(machine, members[0], me):
            return (_WHICH_PIECE, parent, parent[RISKY], me, todo, None, 0, members[0].id)
        todo, floor = todo[1:], 0
    return parent


def _with_room(machine: Machine, counter: Counter, me: int) -> list[int]:
    return [
        piece for piece in holdings.pieces_of(machine, counter, me) if holdings.room(machine, counter, me, piece, 1)
    ]


def _fitting(machine: Machine, members: Sequence[Counter], me: int, piece: int | None) -> list[str]:
    found = []
    holders: dict[range, list[int]] = {}
    for counter in members:
        places: Sequence[int | None] = (piece,)
        if counter.piece_column is not None and piece is None:
            if counter.holders not in holders:
                holders[counter.holders] = holdings.pieces_of(machine, counter, me)
            places = holders[counter.holders]
        for on in places:
            if not counter.ceilings or holdings.room(machine, counter, me, on, 1):
                found.append(counter.id)
                break
    return found


def _after_one_unit(machine: Machine, frame: Frame, floor: int) -> Frame:
    _, parent, _, me, todo, piece = frame[:6]
    name, count = todo[0]
    if count == 1:
        return _go_on(machine, parent, me, todo[1:], piece, 0)
    return _go_on(machine, parent, me, ((name, count - 1), *todo[1:]), piece, floor)


def _take_alternative(_: Slots, machine: Machine, frame: Frame, chosen: Bundle) -> Frame:
    return _go_on(machine, frame[1], frame[3], chosen[0], frame[5], 0)


def _resources(_: Slots, machine: Machine, frame: Frame) -> list[str]:
    """A pick rules out the earlier members, so it is offered only if as much fits without them."""
    me, todo, piece, floor = frame[3:]
    name, count = todo[0]
    members = machine.world.economy.members[name][floor:]
    if count > 1 and (members[-1].ceilings or members[-1].piece_column is not None):
        fit = [_units_that_fit(machine, members[first:], me, piece, count) for first in range(len(members))]
        members = members[: fit.count(fit[0])]
    return _fitting(machine, members, me, piece)


def _units_that_fit(machine: Machine, members: Sequence[Counter], me: int, piece: int | None, count: int) -> int:
    """Ceilings can be shared, so this fills the members in turn, and takes it all back."""
    mark, left = len(machine.journal), count
    for counter in members:
        is_placed = counter.piece_column is None or piece is not None
        for on in [piece] if is_placed else holdings.pieces_of(machine, counter, me):
            units = holdings.room(machine, counter, me, on, left)
            holdings.change(machine, counter, me, on, units)
            left -= units
    machine.roll_back(mark)
    return count - left


def _resource_prompt(_: Slots, __: Machine, frame: Frame) -> Message:
    count = frame[4][0][1]
    return ("Gain which resource?" if count == 1 else f"Gain {count} resources, in the order listed. Which first?",)


def _take_resource(_: Slots, machine: Machine, frame: Frame, chosen: str) -> Frame:
    _, parent, risky, me, todo, piece, _ = frame
    counter = machine.world.economy.counters[chosen]
    floor = machine.world.economy.members[todo[0][0]].index(counter)
    if counter.piece_column is not None and piece is None:
        return (_WHICH_PIECE, parent, risky, me, todo, None, floor, chosen)
    holdings.change(machine, counter, me, piece, 1)
    return _after_one_unit(machine, frame, floor)


def _take_piece(_: Slots, machine: Machine, frame: Frame, chosen: int) -> Frame:
    holdings.change(machine, machine.world.economy.counters[frame[7]], frame[3], chosen, 1)
    return _after_one_unit(machine, frame, frame[6])


_WHICH_ALTERNATIVE = Point(
    CHOICE,
    _take_alternative,
    QuestionSpec("bundle", lambda _, __, frame: [(amounts,) for amounts in frame[4]], lambda *_: ("Gain which?",)),
)
_WHICH_RESOURCE = Point(CHOICE, _take_resource, QuestionSpec("name", _resources, _resource_prompt))
_WHICH_PIECE = Point(
    CHOICE,
    _take_piece,
    QuestionSpec(
        "piece",
        lambda _, machine, frame: _with_room(machine, machine.world.economy.counters[frame[7]], frame[3]),
        lambda _, __, frame: ("Put the ", ("name", frame[7]), " where?"),
    ),
)
