"""The tables that never change during a game."""

from __future__ import annotations

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field
from typing import TYPE_CHECKING, Any, Literal

if TYPE_CHECKING:
    from rulewright.runtime.payment import Economy

Audience = Literal["everyone", "owner", "others", "nobody"]

# The slots that every game has. Zones and cells follow them, then the columns of pieces, then declared state.
CONTEXT = 0
"""What is running, outermost first: names of events, and `(source, piece)` for the rule of a card."""
NOTE = 1
"""Written only so that the journal carries a line for the log: `told`, `shown`, `shuffled` or `modified`."""
TURN = 2
WINNERS = 3
SEED = 4
DRAWS = 5
BOX = 6
"""The zone of the pieces that are out of the game."""


QUIET = "(quiet)"
"""In the context while the log leaves changes out."""


def seats_of(audience: Audience, owner: int | None, everyone: int) -> int:
    """An audience as one bit for each seat."""
    if audience == "everyone":
        return everyone
    own = 0 if owner is None else 1 << owner
    return own if audience == "owner" else everyone & ~own if audience == "others" else 0


@dataclass
class World:
    players: int
    economy: Economy
    automata: tuple[bool, ...] = ()
    """For each seat after the players', whether it picks at random."""

    # Slots: the value for piece or seat n is at column + n.
    place: int = 0
    owner: int = 0
    seen: int = 0
    design: int = 0
    passed: int = 0

    # By piece.
    faces: list[Audience] = field(default_factory=list)
    concealable: list[bool] = field(default_factory=list)
    traits: list[Callable[[list[Any]], tuple[Any, ...]]] = field(default_factory=list)
    """Reads its place, who has seen it, and everything else in which it could differ from a copy."""

    # By zone, cell or board.
    capacity: list[int | None] = field(default_factory=list)
    accepts: list[range] = field(default_factory=list)
    viewers: list[int] = field(default_factory=list)
    keeper: list[int | None] = field(default_factory=list)
    board: list[int | None] = field(default_factory=list)
    host: list[int | None] = field(default_factory=list)
    """The piece that carries a zone."""
    key: list[Any] = field(default_factory=list)
    ordered: frozenset[int] = frozenset()
    """The places in which identical copies are separate options."""
    entrances: list[tuple[Any, ...]] = field(default_factory=list)
    """All that a move needs of its target: the first and the stop of the handles that it accepts, and its host,
    capacity, board, keeper and viewers."""

    # By cell.
    neighbours: dict[int, tuple[int, ...]] = field(default_factory=dict)
    around: dict[int, tuple[int | None, ...]] = field(default_factory=dict)
    """The next cell in each direction, clockwise; none off the board."""
    axes: dict[int, tuple[tuple[int | None, ...], ...]] = field(default_factory=dict)
    """For each straight line through a cell, the next cell one way and the other."""
    x: dict[int, int] = field(default_factory=dict)
    y: dict[int, int] = field(default_factory=dict)

    # By board.
    cells: dict[int, tuple[int, ...]] = field(default_factory=dict)
    columns: dict[int, tuple[tuple[int, ...], ...]] = field(default_factory=dict)
    rows: dict[int, tuple[tuple[int, ...], ...]] = field(default_factory=dict)
    addresses: dict[int, dict[Any, int]] = field(default_factory=dict)
    distances: dict[int, Callable[[int], Mapping[int, int]]] = field(default_factory=dict)
    """From the nth cell of the board, the number of steps to each cell, again by its position on the board."""

    def __post_init__(self) -> None:
        self.seats = self.players + len(self.automata)
        self.everyone = (1 << self.seats) - 1
