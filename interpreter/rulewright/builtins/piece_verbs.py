"""Verbs"""

from collections.abc import Sequence

from rulewright import ir
from rulewright.builtins.declaration import Effect, RuleAssembler, verb
from rulewright.core import Machine
from rulewright.ir import Expr, op
from rulewright.ir.primitives import in_core, primitive
from rulewright.ir.value_types import PIECE, list_of
from rulewright.runtime.static_tables import CONTENTS

Pieces = Sequence[int | None]
_PLACES, _SHUFFLES = Effect.MOVES | Effect.NEEDS_ROOM, Effect.MOVES | Effect.CHANCE


@verb("move <piece> to <zone>", "move top(stock) to grid[1, 1]", _PLACES, "moved", "target")
@in_core
def move(machine: Machine, piece: int | None, target: int | None) -> None:
    """Put a piece on top of a zone or cell. The move is not offered if there is no piece, or no room."""


@verb("move <list of piece> to <zone>", "move last(deck, 2) to hand", _PLACES, "moved", "target")
@in_core
def move_all(machine: Machine, items: Pieces, target: int | None) -> None:
    """Move several pieces, or all of a zone, keeping their order."""


@verb("move <piece> to bottom of <zone>", "move top(deck) to bottom of deck", _PLACES, "moved", "target")
@in_core
def move_under(machine: Machine, piece: int | None, target: int | None) -> None:
    """Put a piece under those that are there."""


@verb("move <list of piece> to bottom of <zone>", "move hand to bottom of deck", _PLACES, "moved", "target")
@in_core
def move_all_under(machine: Machine, items: Pieces, target: int | None) -> None:
    """Put several pieces underneath, keeping their order."""


@verb("draw <number> from <zone> to <zone>", "draw 2 from deck to hand", Effect.MOVES, "count", "source", "target")
@in_core
def draw(machine: Machine, count: int, source: int, target: int) -> None:
    """Move pieces one by one from the top of a zone: as many of them as there are, and as fit."""


@verb(
    "draw <number> from <zone> to <zone> reshuffling <zone>",
    "draw 9 from deck to hand reshuffling played",
    _SHUFFLES,
    "count",
    "refilled",
    "target",
    "recycled",
    draws_pieces=True,
)
def draw_reshuffling(a: RuleAssembler, me: Expr, count: Expr, source: Expr, target: Expr, discards: Expr) -> None:
    """The same, but if the zone runs out, the discards are shuffled into it and the drawing goes on."""
    a.call_routine(_draw_reshuffling, me, count, source, target, discards)


def _draw_reshuffling(a: RuleAssembler, me: Expr, count: Expr, source: Expr, target: Expr, discards: Expr) -> None:
    lacking = a.let(op("-", count, op("length", ir.load(CONTENTS, source))))
    a.run(draw, count, source, target)
    has_run_out = ir.both(op(">", lacking, 0), op("empty", ir.load(CONTENTS, source)))
    with a.when(ir.both(has_run_out, op("not", op("empty", ir.load(CONTENTS, discards))))):
        a.run(recycle, discards, source)
        a.call_routine(_shuffle, me, source)
        a.run(draw, lacking, source, target)


@primitive()
def positions(count: int) -> Sequence[int]:
    """The outcomes of one draw of a shuffle."""
    return tuple(range(count))


@primitive()
@in_core
def reorder(machine: Machine, zone: int, pieces: Sequence[int]) -> None:
    """The end of a shuffle."""


@primitive()
@in_core
def recycle(machine: Machine, discards: int, source: int) -> None: ...


@verb("fill <list of zone> from <zone>", "fill first(grid.rows) from stock", Effect.MOVES, "target", "source")
@in_core
def fill(machine: Machine, places: tuple[int, ...], source: int) -> None:
    """Draw one piece onto each of these cells or zones that is empty, in order, while the pieces last."""


@verb("slide <list of cell>", "slide first(grid.rows)", Effect.MOVES, english="close the gaps in")
@in_core
def slide(machine: Machine, cells: tuple[int, ...]) -> None:
    """Close the gaps in a row of cells, or a track: what is on them moves towards the first, keeping its order."""


@verb(
    "circulate <list of zone>",
    "circulate player.hand for player in players",
    Effect.MOVES,
    "target",
    english="pass round the contents of",
)
@in_core
def circulate(machine: Machine, zones: tuple[int, ...]) -> None:
    """Pass all that is in each zone to the next, and from the last to the first, at the same time. Whoever passes a
    hand still knows it."""


@verb("remove <piece>", "remove top(deck)", Effect.MOVES, "moved")
@in_core
def remove(machine: Machine, piece: int | None) -> None:
    """Put a piece back in the `box`, unseen. It loses its owner. Removing none does nothing."""


@verb("remove <list of piece>", "remove hand", Effect.MOVES, "moved")
@in_core
def remove_all(machine: Machine, items: Pieces) -> None:
    """Put several pieces back in the `box`."""


@verb("shuffle <zone>", "shuffle deck", _SHUFFLES, "shuffled", draws_pieces=True)
def shuffle(a: RuleAssembler, me: Expr, zone: Expr) -> None:
    """Put a zone in random order. Players who cannot see into it lose track of its pieces."""
    a.call_routine(_shuffle, me, zone)


def _shuffle(a: RuleAssembler, me: Expr, zone: Expr) -> None:
    """One draw of chance for each piece but the last."""
    rest, drawn = a.let(ir.load(CONTENTS, zone)), a.let(ir.list_(), list_of(PIECE))
    with a.when(op(">", op("length", rest), 1)):
        with a.while_(lambda: op(">", op("length", rest), 1)):
            traits = ir.QuestionTraits(form="number", is_chance=True, secret=True, is_shuffle=True)
            position = a.ask(me, traits, lambda: op(positions, op("length", rest)), lambda: ir.phrase("Shuffle"))
            a.extend(drawn, ir.list_(op("at", rest, position)))
            a.assign(rest, op("without_position", rest, position))
        a.run(reorder, zone, op("concatenated", drawn, rest))


@verb("reveal <piece>", "reveal top(deck)", Effect.REVEALS, "revealed")
@in_core
def reveal(machine: Machine, piece: int | None) -> None:
    """Show a piece to everyone. They go on knowing it until it is shuffled or hidden."""


@verb("reveal <list of piece>", "reveal hand", Effect.REVEALS, "revealed")
@in_core
def reveal_all(machine: Machine, items: Pieces) -> None:
    """Show several pieces to everyone."""


@verb("reveal <piece> to <player>", "reveal top(deck) to me", Effect.REVEALS, "revealed", "audience")
@in_core
def reveal_to(machine: Machine, piece: int | None, player: int) -> None:
    """Show a piece to one player."""


@verb("reveal <list of piece> to <player>", "reveal hand to next(me)", Effect.REVEALS, "revealed", "audience")
def reveal_all_to(machine: Machine, items: Pieces, player: int) -> None:
    """Show several pieces to one player."""
    for piece in items:
        reveal_to(machine, piece, player)


@verb("hide <piece>", "hide top(deck)", Effect.REVEALS, "hidden", english="turn face down")
@in_core
def hide(machine: Machine, piece: int | None) -> None:
    """Turn a piece face down again: only those who can see it where it lies still know it."""
