"""Pieces and zones"""

from typing import Any

from rulewright.runtime import bundles, holdings
from rulewright.runtime.builtins.table import function
from rulewright.runtime.machine import Machine
from rulewright.runtime.world import CONTEXT, World


@function("top(pile: zone of P) -> maybe P", "top(deck) == last(deck)")
def top(machine: Machine, pile: int) -> Any:
    """The piece on top of a zone or cell: the one that came last."""
    pieces = machine.slots[pile]
    return pieces[-1] if pieces else None


@function("bottom(pile: zone of P) -> maybe P", "bottom(deck) == first(deck)")
def bottom(machine: Machine, pile: int) -> Any:
    """The piece at the bottom of a zone or cell."""
    pieces = machine.slots[pile]
    return pieces[0] if pieces else None


@function("owner(item: P) -> maybe player", "top(stock).owner == me", table="owner")
def owner(machine: Machine, item: int) -> Any:
    """The last player in whose zone or on whose board the piece lay. It can be set: `piece.owner = none`."""
    return machine.slots[machine.world.owner + item]


@function("owner(pile: zone of P) -> maybe player", "stock.owner == me", table="keeper")
def keeper(world: World, pile: int) -> int | None:
    """The player whose zone or cell this is; none if it is the table's."""
    return world.keeper[pile]


@function("mine(items: list of P) -> list of P", "count(mine(every(hut))) == 4")
def mine(machine: Machine, me: int, items: tuple[int, ...]) -> tuple[int, ...]:
    """Those of the pieces that I own."""
    slots, column = machine.slots, machine.world.owner
    return tuple([piece for piece in items if piece is not None and slots[column + piece] == me])


@function("place(item: P) -> zone of P", "top(deck).place == deck", table="place")
def place(machine: Machine, item: int) -> Any:
    """The zone or cell in which a piece lies."""
    return machine.slots[machine.world.place + item]


@function("cell(item: P) -> maybe C", "top(deck).cell is none")
def cell(machine: Machine, item: int) -> Any:
    """The cell on which a piece lies; none if it is on no board."""
    where = machine.slots[machine.world.place + item]
    return None if machine.world.board[where] is None else where


@function("running(item: P) -> truth", "top(deck) is not running")
def running(machine: Machine, item: int) -> bool:
    """Whether an effect or an ability of this piece is running. It keeps cards that copy each other from looping."""
    return any(isinstance(marker, tuple) and marker[1] == item for marker in machine.slots[CONTEXT])


@function("resources(item: P) -> bundle", "top(stock).resources is empty")
def resources_on(machine: Machine, item: int) -> bundles.Bundle:
    """The resources that lie on a piece."""
    lying = (counter for counter in machine.world.economy.lying if item in counter.holders)
    return bundles.of((counter.id, machine.slots[holdings.slot_of(counter, 0, item)]) for counter in lying)
