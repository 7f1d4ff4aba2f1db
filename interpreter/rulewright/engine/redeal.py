"""Makes hidden pieces change places. All that is known of a hidden piece, such as its owner, stays with the place."""

from collections.abc import Hashable, Sequence
from typing import Any

from rulewright.chance import Dice
from rulewright.core import Machine
from rulewright.engine.session import Session
from rulewright.model.declarations import Kind
from rulewright.runtime import lookups
from rulewright.runtime.references import Substitution
from rulewright.runtime.static_tables import CONTENTS


def lookalike_groups(session: Session, seat: int, keeps_kinds: bool, keeps_for: int | None) -> list[list[int]]:
    """The pieces that the seat cannot tell apart, group by group, in the order of their places.

    With `keeps_kinds`, each subkind is a group of its own. The pieces that the player `keeps_for` knows are in none.
    """
    layout, machine, slots = session.program.layout, session.machine, session.machine.slots
    tables, seats = layout.tables, 1 << seat | (0 if keeps_for is None else 1 << keeps_for)
    groups: dict[Hashable, list[int]] = {}
    named = _named_by_state(session) if layout.has_disguises else {}
    for piece in lookups.by_place(machine, 0, len(layout.pieces)) if any(tables.concealable) else ():
        shows_its_shape = piece in tables.shaped and tables.board[slots[tables.place + piece]] is not None
        if not slots[tables.seen + piece] & seats and not shows_its_shape:
            key: Hashable = layout.backs[piece], slots[tables.pool + piece]
            if layout.has_disguises:
                kind, place = layout.pieces[piece].component.kind, layout.places[slots[tables.place + piece]]
                # Its place, what names it, or what lies on it may show more of its kind than its back does.
                shown = [kind if keeps_kinds else None, place.zone and place.zone.holds, *named.get(piece, ())]
                shown += [one for one, slot in layout.piece_slots(piece) if slots[slot] != tables.initial[slot]]
                key = key, next(one for one in kind.lineage if one in shown or one is kind.apparent)
            groups.setdefault(key, []).append(piece)
    return [group for group in groups.values() if len(group) > 1]


def _named_by_state(session: Session) -> dict[int, list[Kind | None]]:
    layout = session.program.layout
    found: dict[int, list[Kind | None]] = {}
    for slot in layout.tables.referring.keys() & layout.variables.keys():
        type_, value = layout.variables[slot][0].type, session.machine.slots[slot]
        item, pieces = (type_.item, value or ()) if type_.kind == "list" else (type_, [value])
        for piece in pieces if item.kind == "piece" else ():
            found.setdefault(piece, []).append(item.declaration)
    return found


def _is_in_a_bag(machine: Machine, piece: int) -> bool:
    place = machine.slots[machine.tables.place + piece]
    return not machine.tables.viewers[place] and machine.tables.zone_owner[place] is None


class Redeal(Substitution):
    def __init__(self, session: Session, groups: Sequence[Sequence[int]], dice: Dice) -> None:
        layout = self._layout = session.program.layout
        pairs = (pair for group in groups for pair in zip(group, dice.shuffled(sorted(group)), strict=True))
        super().__init__(layout.tables, dict(pairs))
        self._moved: dict[int, int] = {}
        """For each slot that belongs to one of the pieces, that of the piece that takes its place."""
        for old, new in self.pieces.items():
            for handles, column in (*layout.columns_of_pieces, (layout.ranges[None], self.tables.pool)):
                if old in handles and new in handles:
                    self._moved[column + old] = column + new
        for old in self._moved.keys() & self.tables.cells.keys():
            self._moved.update(zip(self.tables.cells[old], self.tables.cells[self._moved[old]], strict=True))
        self.owners: dict[int, int | None] = {}
        """In a bag or a deck that nobody sees into, who owns a piece is part of the secret."""
        for group in groups:
            self._draw_owners(session.machine, group, dice)

    def _draw_owners(self, machine: Machine, group: Sequence[int], dice: Dice) -> None:
        owners = {one: machine.slots[self.tables.owner + one] for one in group if _is_in_a_bag(machine, one)}
        if len(owners) == len(group):
            self.owners |= owners
        elif len(seats := set(owners.values())) > 1:  # those that were drawn have lost theirs
            ordered = sorted(seats, key=lambda seat: -1 if seat is None else seat)
            self.owners |= {self.pieces[one]: ordered[dice.below(len(ordered))] for one in owners}

    def of_write(self, slot: int, value: Any) -> tuple[int, Any]:
        """A slot with its value, as they are after the redeal."""
        tables, moved = self.tables, self._moved
        if slot in tables.cells:
            value = tuple([moved.get(cell, cell) for cell in value])
        elif slot in self._layout.places:
            value = self.in_value(CONTENTS.type, value)
        elif slot in tables.referring:
            value = self.in_value(tables.referring[slot], value)
        elif slot - tables.place in self._layout.ranges[None]:
            value = moved.get(value, value)
        return moved.get(slot, slot), value

    def of_slots(self, slots: list[Any]) -> list[Any]:
        place, dealt = self.tables.place, slots.copy()
        for old, new in self._moved.items():
            dealt[new] = slots[old]
        rewritten = {*self.tables.referring, *[slots[place + piece] for piece in self.pieces]}
        if self._layout.has_carriers:
            rewritten |= {*self._moved, *[place + piece for piece in self._layout.ranges[None]]}
        for slot in rewritten if self.pieces else ():
            new, value = self.of_write(slot, slots[slot])
            dealt[new] = value
        return dealt
