"""The primitives behind the language's indexing, its `is` tests, and its reading of what may be hidden."""

from collections.abc import Sequence
from typing import Annotated, Any

from rulewright.core import Machine
from rulewright.ir.primitives import Handle, T, in_core, primitive
from rulewright.ir.value_types import NAME
from rulewright.runtime.static_tables import StaticTables
from rulewright.values.faults import Fault


@primitive("key")
def key_of(tables: StaticTables, zone: int) -> Annotated[Any, NAME]:
    return tables.key[zone]


@primitive(is_total=True)
def team_of(tables: StaticTables, seat: int) -> int:
    """The number of the team whose state and zones a seat uses."""
    return seat % (max(tables.teams[: tables.players]) + 1)


@primitive("board []")
def cell_at(tables: StaticTables, board: int, address: T) -> int | None:
    """The address is a number, a list of two, or a name."""
    return tables.addresses[board].get(address)


@primitive("full")
@in_core
def is_full(machine: Machine, place: int) -> bool: ...


@primitive("board full")
@in_core
def board_is_full(machine: Machine, board: int) -> bool: ...


@primitive()
@in_core
def contents_of(machine: Machine, places: Sequence[int]) -> Sequence[Handle]:
    """What lies in these zones or cells, as one list."""


@primitive()
def wrong_kind(value: int | None, wanted: str) -> None:
    """A piece or a cell stands where one of another kind is needed."""
    if value is not None:
        raise Fault(f"This has to be {wanted}, and at this point of the game it is something else.")


@primitive(reads_secrets=True)
@in_core
def peek(machine: Machine, piece: Handle) -> Handle:
    """The piece, once it is noted that the rules read what it is."""


@primitive(reads_secrets=True)
@in_core
def peek_all(machine: Machine, pieces: Sequence[Handle]) -> Sequence[Handle]: ...


@primitive(reads_secrets=True)
@in_core
def secretly_read(machine: Machine, base: int, index: int) -> int:
    """The index, once it is noted that the rules read that slot of a column of hidden state."""


@primitive()
@in_core
def by_place(machine: Machine, first: int, stop: int) -> Sequence[Handle]:
    """Pieces in the order of the places where they lie, since the order of their handles could give a secret away."""


@primitive()
@in_core
def lying_at(machine: Machine, place: int | None, first: int, stop: int, by_handle: bool) -> Sequence[Handle]:
    """Those of a run of pieces that lie in one place, in the order in which `every` lists them."""
