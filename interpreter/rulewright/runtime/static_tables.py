"""The tables that never change during a game."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import Any, ClassVar, Literal, NamedTuple

from rulewright.core.bytecode import CONTEXT, FIRST_PLAYER, TURN, WINNERS
from rulewright.ir import value_types as vt
from rulewright.ir.ops import Column
from rulewright.runtime.economy import Economy
from rulewright.values.audience import Audience
from rulewright.values.poses import Pose

QUIET = ("quiet", "", None)
"""In the context while the log leaves changes out."""
IN_FREE_ACTION = ("free action", "", None)
"""In the context during a free or an any-time action, inside which no other is offered."""
MARKER = vt.record_of(vt.NAME, vt.NAME, vt.maybe(vt.PIECE))

CONTEXT_COLUMN = Column("context", CONTEXT, vt.list_of(MARKER))
TURN_COLUMN = Column("turn", TURN, vt.maybe(vt.INT))
FIRST_PLAYER_COLUMN = Column("first player", FIRST_PLAYER, vt.maybe(vt.INT))
WINNERS_COLUMN = Column("winners", WINNERS, vt.maybe(vt.list_of(vt.INT)))
CONTENTS = Column("contents", 0, vt.list_of(vt.PIECE))
"""A place's number is its slot. That of a zone or a cell holds its pieces."""
OCCUPIED = Column("occupied", 0, vt.list_of(vt.INT))
"""That of a board holds its occupied cells."""


class Tile(NamedTuple):
    """A piece that can be turned."""

    rotation: int
    """The slot that has it."""
    mirrored: int | None
    poses: tuple[Pose, ...]
    has_a_shape: bool


@dataclass
class StaticTables:
    ACCESS: ClassVar = "tables"

    players: int
    automata: tuple[bool, ...] = ()
    """For each seat after the players', whether it picks at random."""

    teams: tuple[int, ...] = ()
    """For each seat, the first seat of its team."""

    economy: Economy = field(default_factory=Economy)
    initial: list[Any] = field(default_factory=lambda: [(), None, None, None, None, 0])
    """The slots at the start of a game."""
    secret_slots: dict[int, int] = field(default_factory=dict)
    """For each slot of hidden state, the seats that see it."""

    any_time: int | None = None
    """Which of the program's callbacks offers the any-time actions, if the game has any."""
    opening_choosers: int | None = None
    """In a game with `simultaneously`, the slot that is not empty at the first question of each such block."""

    referring: dict[int, vt.IrType] = field(default_factory=lambda: {CONTEXT: CONTEXT_COLUMN.type})
    """The slots, other than places, whose values can name pieces, with their types."""
    boxed: dict[int, vt.IrType] = field(default_factory=dict)
    """The type of each boxed record, by the number that is kept beside it."""
    secret_delays: frozenset[int] = frozenset()
    """The slots of the waiting blocks that can hold something that was worked out from a secret."""
    unordered: set[int] = field(default_factory=set)
    """The slots that hold a list whose order makes no difference to a player."""

    # Slots: the value for piece or seat n is at column + n.
    place: int = 0
    owner: int = 0
    seen: int = 0
    pool: int = 0
    """Hidden pieces have the same number here if they have been mixed, so that one could be in the other's place."""
    passed: int = 0

    # By piece.
    component_ids: list[str] = field(default_factory=list)
    labels: list[str] = field(default_factory=list)
    interchangeable: list[bool] = field(default_factory=list)
    faces: list[Audience] = field(default_factory=list)
    concealable: list[bool] = field(default_factory=list)
    traits: list[tuple[int, ...]] = field(default_factory=list)
    """The slots of its place, of who has seen it, and of all else in which it could differ from a copy."""

    tiles: dict[int, Tile] = field(default_factory=dict)
    shaped: frozenset[int] = frozenset()
    """The pieces that cover several cells. On a board, such a piece is in the pile of each of them."""
    flips: dict[int, tuple[int, tuple[Any, ...]]] = field(default_factory=dict)
    """For a piece that can be flipped, the slot that changes, and the values that it goes through."""
    face_labels: dict[int, dict[str, str]] = field(default_factory=dict)
    """For a piece with faces, the label of each."""

    # By zone, cell or board.
    capacity: list[int | None] = field(default_factory=list)
    accepts: list[range] = field(default_factory=list)
    viewers: list[int] = field(default_factory=list)
    zone_owner: list[int | None] = field(default_factory=list)
    board: list[int | None] = field(default_factory=list)
    host: list[int | None] = field(default_factory=list)
    """The piece that carries a zone."""
    key: list[Any] = field(default_factory=list)
    ordered: frozenset[int] = frozenset()
    """The places in which identical copies are separate options."""
    mixing: frozenset[int] = frozenset()
    """The places in which those who cannot see into them lose track of the pieces."""

    # By cell.
    neighbours: dict[int, tuple[int, ...]] = field(default_factory=dict)
    around: dict[int, tuple[int | None, ...]] = field(default_factory=dict)
    """The next cell in each direction, clockwise; none off the board."""
    axes: dict[int, tuple[tuple[int | None, ...], ...]] = field(default_factory=dict)
    """For each straight line through a cell, the next cell one way and the other."""
    touching: dict[str, dict[int, tuple[int, ...]]] = field(default_factory=dict)
    """For each of `cells`, `edges` and `corners`, those that touch a cell, an edge or a corner."""
    walls: dict[int, dict[int, int]] = field(default_factory=dict)
    """For each neighbour across a side, the edge on which a piece blocks the way there."""
    x: dict[int, int] = field(default_factory=dict)
    y: dict[int, int] = field(default_factory=dict)

    # By board.
    cells: dict[int, tuple[int, ...]] = field(default_factory=dict)
    columns: dict[int, tuple[tuple[int, ...], ...]] = field(default_factory=dict)
    rows: dict[int, tuple[tuple[int, ...], ...]] = field(default_factory=dict)
    addresses: dict[int, dict[Any, int]] = field(default_factory=dict)
    sides: dict[int, tuple[tuple[int, int], ...]] = field(default_factory=dict)
    """The steps across a cell's sides, clockwise from the top."""
    growing: dict[int, tuple[int, str]] = field(default_factory=dict)
    """For a board that grows, its grid, and which of `cells`, `edges` and `corners` it has."""
    distances: dict[int, Callable[[int], Mapping[int, int]]] = field(default_factory=dict)
    """From the nth cell of the board, the number of steps to each cell, again by its position on the board."""

    def __post_init__(self) -> None:
        self.seats = self.players + len(self.automata)
        self.teams = self.teams or tuple(range(self.seats))
        self.everyone = (1 << self.seats) - 1

    def column(self, name: Literal["place", "owner", "seen", "passed"]) -> Column:
        return Column(name, getattr(self, name), {"owner": vt.maybe(vt.INT), "passed": vt.BOOL}.get(name, vt.INT))
