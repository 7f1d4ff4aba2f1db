"""Verbs"""

from rulewright.runtime import gaining, holdings, paying, pieces
from rulewright.runtime.builtins.table import verb
from rulewright.runtime.bundles import Bundle
from rulewright.runtime.frames import CHOICE, END, PARENT, RISKY, RUNNING, Frame, Point, QuestionSpec, Slots
from rulewright.runtime.guards import present
from rulewright.runtime.machine import Machine
from rulewright.runtime.signals import Message
from rulewright.runtime.world import BOX, CONTEXT, NOTE, QUIET, WINNERS

Pieces = tuple[int, ...]


@verb("gain <bundle>", "gain 2 wood, 1 any")
def gain(machine: Machine, parent: Frame, me: int, amount: Bundle) -> Frame:
    """Take resources, as far as their bounds allow. The player picks for each wildcard and each `or`, and says
    where to put a resource that lies on pieces."""
    return gaining.gain(machine, parent, me, amount, None)


@verb("gain <bundle> on <piece>", "gain 1 damage on top(stock)")
def gain_on(machine: Machine, parent: Frame, me: int, amount: Bundle, piece: int) -> Frame:
    """Put resources on one piece."""
    return gaining.gain(machine, parent, me, amount, present(piece))


@verb("pay <bundle>", "pay 1 wood or 2 stone", can_fail=True)
def pay(machine: Machine, parent: Frame, me: int, amount: Bundle) -> Frame:
    """Give up resources. A move that the player could not pay for is not offered."""
    return paying.give_up(machine, parent, me, amount, None, False)


@verb("pay <bundle> from <piece>", "if possible: pay 1 damage from top(stock)", can_fail=True)
def pay_from(machine: Machine, parent: Frame, me: int, amount: Bundle, piece: int) -> Frame:
    """Pay with the resources on one piece."""
    return paying.give_up(machine, parent, me, amount, present(piece), False)


@verb("lose <bundle>", "lose 99 wood")
def lose(machine: Machine, parent: Frame, me: int, amount: Bundle) -> Frame:
    """Give up resources, or as many of them as the player has."""
    return paying.give_up(machine, parent, me, amount, None, True)


@verb("lose <bundle> from <piece>", "lose top(stock).resources from top(stock)")
def lose_from(machine: Machine, parent: Frame, me: int, amount: Bundle, piece: int) -> Frame:
    """Take resources off one piece."""
    return paying.give_up(machine, parent, me, amount, present(piece), True)


@verb("move <piece> to <zone>", "move top(stock) to grid[1, 1]", can_fail=True)
def move(machine: Machine, piece: int | None, target: int | None) -> None:
    """Put a piece on top of a zone or cell. The move is not offered if there is no piece, or no room."""
    pieces.move(machine, piece, target)


@verb("move <list of piece> to <zone>", "move last(deck, 2) to hand", can_fail=True)
def move_all(machine: Machine, items: Pieces, target: int | None) -> None:
    """Move several pieces, or all of a zone, keeping their order."""
    for piece in items:
        pieces.move(machine, piece, target)


@verb("move <piece> to bottom of <zone>", "move top(deck) to bottom of deck", can_fail=True)
def move_under(machine: Machine, piece: int | None, target: int | None) -> None:
    """Put a piece under those that are there."""
    pieces.move(machine, piece, target, to_bottom=True)


@verb("move <list of piece> to bottom of <zone>", "move hand to bottom of deck", can_fail=True)
def move_all_under(machine: Machine, items: Pieces, target: int | None) -> None:
    """Put several pieces underneath, keeping their order."""
    for piece in reversed(items):
        pieces.move(machine, piece, target, to_bottom=True)


@verb("draw <number> from <zone> to <zone>", "draw 2 from deck to hand")
def draw(machine: Machine, count: int, source: int, target: int) -> None:
    """Move pieces one by one from the top of a zone: as many of them as there are, and as fit."""
    slots, capacity = machine.slots, machine.world.capacity[target]
    if capacity is not None:
        count = min(count, capacity - len(slots[target]))
    if count > 0:
        for _ in slots[source][:count]:
            pieces.move(machine, slots[source][-1], target)


@verb("draw <number> from <zone> to <zone> reshuffling <zone>", "draw 9 from deck to hand reshuffling played")
def draw_reshuffling(
    machine: Machine, parent: Frame, me: int, count: int, source: int, target: int, discards: int
) -> Frame:
    """The same, but if the zone runs out, the discards are shuffled into it and the drawing goes on."""
    slots = machine.slots
    lacking = count - len(slots[source])
    draw(machine, count, source, target)
    if lacking <= 0 or slots[source] or not slots[discards]:
        return parent
    move_all(machine, slots[discards], source)
    return pieces.shuffle(machine, (_DRAW_THE_REST, parent, parent[RISKY], me, lacking, source, target), me, source)


def _draw_the_rest(_: Slots, machine: Machine, frame: Frame, __: None) -> Frame:
    draw(machine, *frame[4:])
    parent: Frame = frame[PARENT]
    return parent


_DRAW_THE_REST = Point(RUNNING, _draw_the_rest)


@verb("fill <list of zone> from <zone>", "fill first(grid.rows) from stock")
def fill(machine: Machine, places: tuple[int, ...], source: int) -> None:
    """Draw one piece onto each of these cells or zones that is empty, in order, while the pieces last."""
    for place in places:
        if not machine.slots[place]:
            draw(machine, 1, source, place)


@verb("slide <list of cell>", "slide first(grid.rows)")
def slide(machine: Machine, cells: tuple[int, ...]) -> None:
    """Close the gaps in a row of cells, or a track: what is on them moves towards the first, keeping its order."""
    piles = [machine.slots[cell] for cell in cells if machine.slots[cell]]
    with_gaps = any(machine.slots[cell] is not pile for cell, pile in zip(cells, piles, strict=False))
    context = machine.slots[CONTEXT]
    if with_gaps:
        machine.put(CONTEXT, (*context, QUIET))
        for cell, pile in zip(cells, piles, strict=False):
            move_all(machine, pile, cell)
        machine.put(CONTEXT, context)


@verb("remove <piece>", "remove top(deck)")
def remove(machine: Machine, piece: int | None) -> None:
    """Put a piece back in the `box`, unseen. It loses its owner. Removing none does nothing."""
    if piece is not None:
        holdings.set_owner(machine, piece, None)
        pieces.move(machine, piece, BOX)


@verb("remove <list of piece>", "remove hand")
def remove_all(machine: Machine, items: Pieces) -> None:
    """Put several pieces back in the `box`."""
    for piece in items:
        remove(machine, piece)


@verb("shuffle <zone>", "shuffle deck")
def shuffle(machine: Machine, parent: Frame, me: int, zone: int) -> Frame:
    """Put a zone in random order. Players who cannot see into it lose track of its pieces."""
    return pieces.shuffle(machine, parent, me, zone)


@verb("reveal <piece>", "reveal top(deck)")
def reveal(machine: Machine, piece: int | None) -> None:
    """Show a piece to everyone. They go on knowing it until it is shuffled or hidden."""
    if piece is not None:
        pieces.show(machine, piece, machine.world.everyone)
        machine.put(NOTE, ("shown", piece, None))


@verb("reveal <list of piece>", "reveal hand")
def reveal_all(machine: Machine, items: Pieces) -> None:
    """Show several pieces to everyone."""
    for piece in items:
        reveal(machine, piece)


@verb("reveal <piece> to <player>", "reveal top(deck) to me")
def reveal_to(machine: Machine, piece: int | None, player: int) -> None:
    """Show a piece to one player."""
    if piece is not None:
        pieces.show(machine, piece, 1 << player)
        machine.put(NOTE, ("shown", piece, player))


@verb("reveal <list of piece> to <player>", "reveal hand to next(me)")
def reveal_all_to(machine: Machine, items: Pieces, player: int) -> None:
    """Show several pieces to one player."""
    for piece in items:
        reveal_to(machine, piece, player)


@verb("hide <piece>", "hide top(deck)")
def hide(machine: Machine, piece: int | None) -> None:
    """Turn a piece face down again: only those who can see it where it lies still know it."""
    if piece is not None:
        pieces.forget(machine, piece)


@verb("tell <text>", 'tell "{me} has {wood} wood."')
def tell(machine: Machine, words: Message) -> None:
    """Write a line in everyone's log. A piece in it is named only to those who know it."""
    machine.put(NOTE, ("told", words, None))


@verb("tell <text> to <player>", 'tell "The top card is {top(deck)}." to me')
def tell_one(machine: Machine, words: Message, player: int) -> None:
    """Write a line in one player's log."""
    machine.put(NOTE, ("told", words, player))


@verb("wait <text>", 'wait "The chapter is over."')
def wait(machine: Machine, parent: Frame, me: int, words: Message) -> Frame:
    """Show me a text, and ask to go on, although there is no choice. A game can be saved there."""
    return (_GO_ON, parent, parent[RISKY], me, words)


_GO_ON = Point(
    CHOICE,
    lambda _, __, frame, ___: frame[PARENT],
    QuestionSpec(
        "branch", lambda *_: ("done",), lambda _, __, frame: frame[4], lambda *_: ("Go on",), always_asked=True
    ),
)


@verb("pass", "pass")
def pass_(machine: Machine, me: int) -> None:
    """Mark me as having passed, for a phase whose turns go on until all pass."""
    machine.put(machine.world.passed + me, True)


@verb("win", "win")
def win(machine: Machine, parent: Frame, me: int) -> Frame:
    """End the game at once, with me as its only winner."""
    machine.put(WINNERS, (me,))
    return END
